"""Against the real Gymnasium and the real command, which must be on the PATH as `recreo`."""

import copy
import itertools
import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import recreo_gym

WALK = Path(__file__).with_name("walk.mjs")

SETTINGS = [
    ("SameGame", {}),
    ("Tetris", {}),
    ("Tetris", {"actions": "placements", "options": {"variant": {"columns": 6, "hold": True}}}),
    ("Minesweeper", {}),
    ("Arkanoid", {"ticks_per_step": 4}),
    ("TetrisResearch", {}),
    ("Custom", {"engine": WALK}),
]


def make(name, **settings):
    return gymnasium.make(f"recreo/{name}-v0", **settings)


@pytest.mark.parametrize(("name", "settings"), SETTINGS)
def test_passes_check_env(name, settings):
    with make(name, **settings) as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize(("name", "settings"), SETTINGS)
def test_an_episode_has_a_replay_that_verifies(name, settings):
    with make(name, **settings) as env:
        env.action_space.seed(0)
        _, info = env.reset(seed=2**70 + 1)
        total = 0
        terminated = False
        while not terminated:
            assert np.array_equal(info["action_mask"], env.unwrapped.action_masks())
            action = env.action_space.sample(info["action_mask"])
            observation, reward, terminated, _, info = env.step(action)
            assert observation in env.observation_space
            total += reward
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(0)
        replay = env.unwrapped.replay()

    assert replay["options"]["seed"] == str(2**70 + 1)
    verify = ["recreo", "verify", "-", "--json", *(["--engine", WALK] if name == "Custom" else [])]
    verdict = json.loads(subprocess.check_output(verify, input=json.dumps(replay), text=True))
    assert verdict["result"]["score"] == total == info["score"]


@pytest.mark.parametrize("name", ["Tetris", "Arkanoid"])
def test_the_native_vector_is_gymnasiums_own_of_single_games(name):
    settings = {"max_steps": 30, "ticks_per_step": 9, "processes": 2}

    def vector(mode):
        return gymnasium.make_vec(f"recreo/{name}-v0", 3, vectorization_mode=mode, **settings)

    with closing(vector(None)) as native, closing(vector("sync")) as sync:
        assert isinstance(native, recreo_gym.RecreoVectorEnv)
        assert native.observation_space == sync.observation_space
        native.action_space.seed(0)
        ours = [native.reset(seed=5)]
        theirs = [sync.reset(seed=5)]
        for _ in range(100):
            actions = native.action_space.sample()
            ours.append(native.step(actions))
            theirs.append(sync.step(actions))
        np.testing.assert_equal(ours, theirs)
        assert native.replay(2) == sync.envs[2].unwrapped.replay()


def test_makes_a_vector_of_a_users_game():
    with closing(gymnasium.make_vec("recreo/Custom-v0", 2, engine=WALK)) as envs:
        assert envs.reset(seed=1)[1]["action_mask"].tolist() == [[0, 1], [0, 1]]
        assert envs.step(np.array([0, 1]))[0].tolist() == [[1, 0, 0, 0], [0, 1, 0, 0]]
    with pytest.raises(TypeError, match="engine="):
        make("Custom")


def test_renders_text_and_splits_observations():
    options = {"board": ["AB", "AA"]}
    with make("SameGame", render_mode="ansi", options=options) as env:
        observation, _ = env.reset()
        assert observation.tolist() == [[1, 2], [1, 1]]
        assert "AB\nAA" in env.render()
    with closing(gymnasium.make_vec("recreo/Tetris-v0", 2, render_mode="ansi")) as envs:
        parts = envs.split(envs.reset(seed=[1, None])[0])
        assert parts["board"].shape == (2, 24, 10)
        assert (parts["board"] == 2).sum(axis=(1, 2)).tolist() == [4, 4]
        assert [text.count("@") for text in envs.render()] == [4, 4]


def test_a_copy_has_a_server_of_its_own():
    with make("Minesweeper") as env, copy.deepcopy(env.unwrapped) as twin:
        env.close()
        assert (twin.reset()[0] == 9).all()


@pytest.mark.parametrize("action", [8, -1, 2**32 + 1, 1.5, [1, 2]])
def test_a_bad_action_is_refused_and_the_game_goes_on(action):
    with make("Tetris").unwrapped as env:
        env.reset(seed=1)
        with pytest.raises(ValueError, match=r"(?i)action"):
            env.step(action)
        env.step(0)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"command": ["no-such-recreo"]}, "was not found on the PATH"),
        ({"command": [sys.executable, "-c", "print('Hello there')"]}, "not the protocol"),
        ({"options": {"speed": 9}}, 'ended with code 1.*"speed"'),
    ],
)
def test_a_server_that_does_not_start_says_why(settings, message):
    with pytest.raises(recreo_gym.ServerError, match=message):
        make("Tetris", **settings)


def start_watched(tmp_path):
    """An environment, and the id of its server's process."""
    note = tmp_path / "pid"
    command = ["sh", "-c", f'echo $$ > "{note}"; exec recreo "$@"', "sh"]
    env = recreo_gym.RecreoEnv("tetris", command=command)
    env.reset(seed=1)
    return env, int(note.read_text())


def test_a_server_that_dies_is_an_exception(tmp_path):
    env, pid = start_watched(tmp_path)
    os.kill(pid, signal.SIGKILL)
    with pytest.raises(recreo_gym.ServerError, match="ended with code"):
        env.step(0)
    with pytest.raises(recreo_gym.ServerError, match="closed"):
        env.reset()


def test_a_forgotten_environment_ends_its_server(tmp_path):
    env, pid = start_watched(tmp_path)
    del env
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def step_until(env, last_line):
    """Takes a step, with a Ctrl-C after so many lines of Python. True if it came in time."""
    lines = itertools.count()

    def trace(_frame, event, _argument):
        if event == "line" and next(lines) == last_line:
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        env.step(3)
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
    return False


def test_a_ctrl_c_anywhere_in_a_step_closes_the_environment_or_leaves_it_right():
    def start():
        # The first ball that is fired breaks a brick in this step.
        env = recreo_gym.RecreoEnv("arkanoid", ticks_per_step=100)
        env.reset(seed=1)
        return env

    def look(env):
        return env.split(env.step(0)[0])["bricks"].tolist()

    with start() as untouched, start() as stepped:
        stepped.step(3)
        right = [look(untouched), look(stepped)]
    assert right[0] != right[1]
    closed = 0
    for line in itertools.count(step=4):
        with start() as env:
            if not step_until(env, line):
                break
            try:
                fired = bool(env.replay()["actions"])
                assert look(env) == right[fired]
            except recreo_gym.ServerError:
                closed += 1
    assert closed > 0


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_cannot_play_its_parents_game():
    with make("Tetris").unwrapped as env:
        env.reset(seed=1)
        child = os.fork()
        if child == 0:
            try:
                env.step(4)
            except recreo_gym.ServerError:
                env.close()
                os._exit(7)
            finally:
                os._exit(0)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7
        assert env.replay()["actions"] == []


def test_takes_numpy_values_as_settings():
    options = {"rows": np.int64(3), "columns": np.uint8(4), "variant": {"offsets": np.arange(2)}}
    with make("SameGame", options=options, max_steps=np.int32(5)) as env:
        assert env.observation_space.shape == (3, 4)


@pytest.mark.parametrize("limit", [-1, 2, 3, 100])
def test_max_episode_steps_means_the_same_to_make_and_make_vec(limit):
    settings = {"options": {"board": ["AAB"]}, "max_episode_steps": limit}
    modes = [None, "sync"]
    native, sync = (gymnasium.make_vec("recreo/SameGame-v0", 2, m, **settings) for m in modes)
    with closing(native), closing(sync):
        np.testing.assert_equal(native.reset(seed=1), sync.reset(seed=1))
        # Action 2 only uses up a step, and action 0 ends the game.
        for actions in [[2, 2], [0, 2], *[[2, 2]] * 6]:
            np.testing.assert_equal(native.step(np.array(actions)), sync.step(np.array(actions)))


def test_a_vector_samples_from_a_tuple_of_its_masks():
    settings = {"options": {"board": ["ABCC"]}}
    with closing(gymnasium.make_vec("recreo/SameGame-v0", 8, **settings)) as envs:
        _, info = envs.reset(seed=1)
        assert (envs.action_space.sample(tuple(info["action_mask"])) >= 2).all()
