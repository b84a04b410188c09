"""The match of two agents."""

import copy
from contextlib import closing

import gymnasium
import numpy as np
import pytest

from recreo_gym import RecreoParallelEnv


def test_the_agent_that_plays_low_outlasts_the_one_that_plays_high():
    with closing(RecreoParallelEnv(render_mode="rgb_array")) as env:
        observations, _ = env.reset(seed=1)
        height = env.feature_names.index("landingHeight")
        while env.agents:
            actions = {}
            for agent, choose in zip(env.agents, [np.argmax, np.argmin], strict=True):
                assert observations[agent] in env.observation_space(agent)
                allowed = np.flatnonzero(observations[agent]["action_mask"])
                actions[agent] = allowed[choose(env.features(agent)[:, height])]
            observations, rewards, terminated, _, infos = env.step(actions)
        assert rewards == {"player_0": -1, "player_1": 1}
        assert terminated == {"player_0": True, "player_1": True}
        assert [info["status"] for info in infos.values()] == ["lost", "won"]
        assert env.render().shape[2] == 3
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(actions)


def test_a_copy_goes_on_and_a_missing_action_is_refused():
    actions = {"player_0": 4, "player_1": 1}
    with closing(RecreoParallelEnv(actions="keys")) as env:
        env.reset(seed=1)
        env.step(actions)
        with pytest.raises(ValueError, match="for each of"):
            env.step({"player_0": 0})
        with closing(copy.deepcopy(env)) as twin:
            np.testing.assert_equal(twin.step(actions), env.step(actions))
