from pathlib import Path

import gymnasium

WALK = Path(__file__).with_name("walk.mjs")

SETTINGS = [
    ("SameGame", {}),
    ("Tetris", {}),
    ("Tetris", {"actions": "placements", "options": {"variant": {"columns": 6, "hold": True}}}),
    ("Minesweeper", {}),
    ("Arkanoid", {"ticks_per_step": 4}),
    ("TetrisResearch", {}),
    ("TetrisVersus", {"opponent": "attack:1"}),
    ("Custom", {"engine": WALK}),
]


def make(name, **settings):
    return gymnasium.make(f"recreo_gym:recreo/{name}-v0", **settings)


def make_vec(name, *arguments, **settings):
    return gymnasium.make_vec(f"recreo_gym:recreo/{name}-v0", *arguments, **settings)
