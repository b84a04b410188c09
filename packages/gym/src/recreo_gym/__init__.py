"""Recreo's games as Gymnasium environments. Importing this package registers them.

The rules are in the `recreo` command, which each environment starts and talks to over a pipe.
"""

import gymnasium

from recreo_gym._envs import RecreoEnv, RecreoVectorEnv
from recreo_gym._server import ServerError

__all__ = ["RecreoEnv", "RecreoVectorEnv", "ServerError"]

# Gymnasium needs the names before any server runs. The tests compare them with the command's.
_GAMES = {
    "SameGame": "samegame",
    "Tetris": "tetris",
    "Minesweeper": "minesweeper",
    "Arkanoid": "arkanoid",
    "TetrisResearch": "tetris-research",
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
