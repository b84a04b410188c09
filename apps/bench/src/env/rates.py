"""Prints, as JSON, the steps a second of vectors of 256 under random actions.

The contenders take turns over several rounds, so that a slow spell of the machine falls on all, and
each gets the median of its rounds. Ours use a server on each core, unless it says otherwise.
"""

import json
import statistics
import time

import gymnasium
import numpy as np

import recreo_gym  # noqa: F401

COUNT = 256
ROUNDS = 5
SECONDS = 0.5


def recreo(name, **settings):
    return gymnasium.make_vec(f"recreo/{name}-v0", COUNT, **settings)


def measure(envs, random):
    """Only `step` is timed: not the drawing of an action that the mask allows."""
    steps = 0
    spent = 0.0
    while spent < SECONDS:
        preferences = random.random((COUNT, envs.single_action_space.n), np.float32) + 1
        if hasattr(envs, "action_masks"):
            preferences *= envs.action_masks()
        actions = preferences.argmax(axis=1)
        start = time.perf_counter()
        envs.step(actions)
        spent += time.perf_counter() - start
        steps += COUNT
    return steps / spent


contenders = {
    "CartPole-v1, synchronous": gymnasium.make_vec("CartPole-v1", COUNT, vectorization_mode="sync"),
    "Tetris by keys": recreo("Tetris"),
    "Arkanoid": recreo("Arkanoid"),
    "SameGame": recreo("SameGame"),
    "Minesweeper": recreo("Minesweeper"),
    "Tetris by keys, in one process": recreo("Tetris", processes=1),
    "Arkanoid, in one process": recreo("Arkanoid", processes=1),
    "Tetris by keys, guideline rules": recreo("Tetris", options={"rules": "guideline"}),
    "Tetris by placements": recreo("Tetris", actions="placements"),
    "The research game": recreo("TetrisResearch"),
    "The match, against attack:1": recreo("TetrisVersus", opponent="attack:1"),
    "Arkanoid, as 84 by 84 pixels": recreo("Arkanoid", obs_type="rgb", render_size=(84, 84)),
}
random = np.random.default_rng(0)
rates = {name: [] for name in contenders}
for envs in contenders.values():
    envs.reset(seed=0)
    # The servers compile their code as they go.
    for _ in range(3):
        measure(envs, random)
for _ in range(ROUNDS):
    for name, envs in contenders.items():
        rates[name].append(measure(envs, random))
print(json.dumps({name: statistics.median(rounds) for name, rounds in rates.items()}))
