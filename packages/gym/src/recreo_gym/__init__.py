"""Recreo's games as Gymnasium environments. Importing this package registers them.

The rules are in a JavaScript server, which each environment starts and talks to over a pipe.
"""

import gymnasium

from recreo_gym._envs import RecreoEnv
from recreo_gym._parallel import RecreoParallelEnv
from recreo_gym._server import ServerError
from recreo_gym._vector import RecreoVectorEnv

__all__ = ["RecreoEnv", "RecreoParallelEnv", "RecreoVectorEnv", "ServerError"]

# Gymnasium needs the names before any server runs. The tests compare them with the command's.
_GAMES = {
    "SameGame": "samegame",
    "Tetris": "tetris",
    "Minesweeper": "minesweeper",
    "Arkanoid": "arkanoid",
    "TetrisResearch": "tetris-research",
    "TetrisVersus": "tetris-versus",
    # The game of the module that `engine=` names.
    "Custom": None,
}

for _name, _game in _GAMES.items():
    gymnasium.register(
        id=f"recreo/{_name}-v0",
        entry_point="recreo_gym:RecreoEnv",
        vector_entry_point="recreo_gym:RecreoVectorEnv",
        kwargs={"game": _game},
    )
