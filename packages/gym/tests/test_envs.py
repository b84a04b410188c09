"""Against the real Gymnasium and the built server. The command must be on the PATH too."""

import json
import subprocess
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from common import SETTINGS, WALK, make, make_vec
from gymnasium.utils.env_checker import check_env, data_equivalence

import recreo_gym


@pytest.mark.parametrize(("name", "settings"), SETTINGS)
def test_passes_check_env(name, settings):
    with make(name, render_size=(48, 32), **settings) as env:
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
    assert (verdict["result"]["score"], verdict["status"]) == (info["score"], info["status"])
    assert total == (-1 if name == "TetrisVersus" else info["score"])


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize("name", ["Tetris", "Arkanoid"])
def test_the_native_vector_is_gymnasiums_own_of_single_games(name, mode):
    settings = {"max_steps": 30, "ticks_per_step": 9, "processes": 2}

    native = make_vec(name, 3, autoreset_mode=mode, **settings)
    sync = make_vec(name, 3, "sync", {"autoreset_mode": mode}, **settings)
    with closing(native), closing(sync):
        assert isinstance(native, recreo_gym.RecreoVectorEnv)
        assert native.observation_space == sync.observation_space
        native.action_space.seed(0)
        ours = [native.reset(seed=5)]
        theirs = [sync.reset(seed=5)]
        for _ in range(100):
            actions = native.action_space.sample()
            ours.append(native.step(actions))
            theirs.append(sync.step(actions))
        assert data_equivalence(tuple(ours), tuple(theirs), exact=True)
        for asked in ["replay", "action_masks", "get_state", "action_space", "feature_names"]:
            np.testing.assert_equal(native.call(asked), sync.call(asked))
        with pytest.raises(AttributeError, match="'lives'"):
            native.call("lives")


def test_a_vector_without_autoreset_waits_for_a_reset_mask():
    settings = {"options": {"board": ["AAB"]}, "autoreset_mode": "Disabled", "processes": 2}
    with closing(make_vec("SameGame", 3, **settings)) as envs:
        envs.reset(seed=1)
        *_, terminated, _, info = envs.step(np.array([2, 0, 0]))
        assert info["status"].tolist() == ["playing", "lost", "lost"]
        with pytest.raises(gymnasium.error.ResetNeeded):
            envs.step(np.array([0, 0, 0]))
        with pytest.raises(ValueError, match="3 booleans"):
            envs.reset(options={"reset_mask": [1, 2]})
        with pytest.raises(ValueError, match="does not fit"):
            envs.reset(options={"reset_mask": terminated, "board": ["CC"]})
        observations, _ = envs.reset(options={"reset_mask": terminated, "board": ["CCC"]})
        assert observations[:, 0].tolist() == [[1, 1, 2], [3, 3, 3], [3, 3, 3]]
        assert envs.step(np.array([0, 0, 2]))[4]["status"].tolist() == ["lost", "won", "won"]


def test_an_assigned_generator_deals_the_next_episodes():
    first, second = (str(seed) for seed in np.random.default_rng(3).integers(2**63, size=2))
    with make("Tetris") as env, closing(make_vec("Tetris", 2, max_steps=1)) as envs:
        env.reset(seed=1)
        env.np_random = np.random.default_rng(3)
        env.reset()
        assert env.unwrapped.replay()["options"]["seed"] == first
        env.reset(options={"seed": "daily"})
        assert env.unwrapped.replay()["options"]["seed"] == "daily"

        envs.reset(seed=1)
        envs.np_random = np.random.default_rng(3)
        for _ in range(2):
            envs.step(np.array([0, 0]))
        assert [it["options"]["seed"] for it in envs.call("replay")] == [first, second]


def test_observes_the_frames_that_it_renders():
    settings = {"obs_type": "rgb", "render_size": (84, 60), "render_mode": "rgb_array"}
    with (
        make("Arkanoid", ticks_per_step=4, **settings) as env,
        closing(make_vec("Arkanoid", 2, processes=2, **settings)) as envs,
    ):
        assert env.metadata["render_fps"] == 15
        frame, _ = env.reset(seed=2)
        assert frame.shape == (60, 84, 3)
        assert frame.max() > 200
        frames, _ = envs.reset(seed=1)
        np.testing.assert_equal([env.render(), frames[1], envs.render()[1]], [frame] * 3)


def test_a_linear_policy_clears_lines_by_the_features():
    weights = {"landingHeight": -1, "erodedCells": 1, "holes": -4, "wells": -1}
    weights |= {"rowTransitions": -1, "columnTransitions": -1}
    with closing(make_vec("Tetris", 3, actions="placements", processes=2)) as envs:
        envs.reset(seed=1)
        vector = [weights.get(name, 0) for name in envs.feature_names]
        for _ in range(100):
            masks = envs.action_masks()
            values = np.full(masks.shape, -np.inf)
            values[masks] = envs.features() @ vector
            *_, info = envs.step(values.argmax(axis=1))
        # 100 pieces fill 40 rows, and a line is worth 100 points or more.
        assert (info["score"] > 3000).all()
        assert list(map(len, envs.call("features"))) == envs.action_masks().sum(axis=1).tolist()


def test_a_reset_starts_a_closed_environment_again():
    with make("SameGame").unwrapped as env:
        first, _ = env.reset(seed=1)
        env.close()
        with pytest.raises(recreo_gym.ServerError, match="closed"):
            env.step(0)
        np.testing.assert_equal(env.reset(seed=1)[0], first)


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


@pytest.mark.parametrize("action", [8, -1, 2**32 + 1, 1.5, [1, 2]])
def test_a_bad_action_is_refused_and_the_game_goes_on(action):
    with make("Tetris").unwrapped as env:
        env.reset(seed=1)
        with pytest.raises(ValueError, match=r"(?i)action"):
            env.step(action)
        env.step(0)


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
