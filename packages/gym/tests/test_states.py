"""States, copies and pickles."""

import copy
import pickle
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from common import WALK, make, make_vec
from gymnasium.utils.env_checker import data_equivalence

SAMPLES = Path(__file__).parents[1] / "samples"


def play(env, steps):
    """Random steps, through the ends of episodes."""
    seen = []
    for _ in range(steps):
        seen.append(env.step(env.action_space.sample()))
        if isinstance(env, gymnasium.Env) and any(seen[-1][2:4]):
            seen.append(env.reset())
    return tuple(seen)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(
    "start",
    [
        lambda: make("Arkanoid", ticks_per_step=20, max_episode_steps=9),
        lambda: make("Custom", engine=WALK),
        lambda: make_vec("Minesweeper", 3, processes=2, max_episode_steps=4),
        lambda: make_vec("Tetris", 2, max_steps=9, autoreset_mode="SameStep"),
    ],
)
def test_a_copy_goes_on_from_the_same_position(start, clone):
    with closing(start()) as env:
        env.reset(seed=1)
        env.action_space.seed(1)
        play(env, 12)
        with closing(clone(env)) as twin:
            assert twin.unwrapped.replay() == env.unwrapped.replay()
            expected = play(env, 30)
            env.close()
            assert data_equivalence(play(twin, 30), expected, exact=True)
            assert twin.np_random.random() == env.np_random.random()


def test_a_search_goes_back_to_a_state():
    with make("SameGame", options={"board": ["ABBAA"]}).unwrapped as env:
        env.reset()
        root = env.get_state()
        outcomes = []
        for moves in [[3, 1], [1, 0]]:
            observation, info = env.set_state(root)
            assert (observation.tolist(), info["status"]) == ([[1, 2, 2, 1, 1]], "playing")
            outcomes.append([env.step(move)[4]["status"] for move in moves])
        assert outcomes == [["playing", "lost"], ["playing", "won"]]


def test_a_vector_takes_all_its_states_or_none():
    with closing(make_vec("Arkanoid", 2, processes=2)) as envs:
        first, _ = envs.reset(seed=1)
        states = envs.get_state()
        with pytest.raises(ValueError, match="not valid"):
            envs.set_state([states[1], {}])
        assert envs.get_state() == states
        np.testing.assert_equal(envs.set_state([states[1], None])[0], first[[1, 1]])


def test_opens_the_pickles_of_each_version():
    with pickle.loads((SAMPLES / "env-1.pickle").read_bytes()) as env:
        assert env.reset()[0].tolist() == [[1, 2, 2, 1]]
    with pickle.loads((SAMPLES / "env-2.pickle").read_bytes()) as env:
        # The Bs of ABBA are gone.
        assert env.render() == "AA.."
        assert env.step(0)[4]["status"] == "won"
        with pytest.raises(ValueError, match="version 3"):
            env.__setstate__({"version": 3})
