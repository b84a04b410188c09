"""A match of two agents, with PettingZoo's parallel interface."""

import importlib.util
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from recreo_gym._base import METADATA, Info, OneGame, check_render_mode
from recreo_gym._games import Array, Games, State, Step

# PettingZoo is not needed, but its wrappers demand an instance of its class.
if not TYPE_CHECKING and importlib.util.find_spec("pettingzoo"):
    from pettingzoo import ParallelEnv
else:

    class ParallelEnv:
        pass


_AGENTS = ("player_0", "player_1")

Observations = dict[str, dict[str, Array]]


class RecreoParallelEnv(OneGame, ParallelEnv):
    """The Tetris match, or that of the module `engine`. The README lists the `settings`."""

    metadata = {**METADATA, "name": "recreo_v0", "is_parallelizable": True}  # noqa: RUF012

    def __init__(
        self, game: str | None = None, render_mode: str | None = None, **settings: Any
    ) -> None:
        check_render_mode(render_mode)
        name = game or (None if settings.get("engine") else "tetris-versus")
        self._start(Games(name, 1, 2, **settings), render_mode, {"game": game, **settings})
        games = self._games
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: games.action_space() for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=games.observation_space(),
                action_mask=spaces.Box(0, 1, (games.layout.action_count,), np.int8),
            )
            for agent in _AGENTS
        }

    @property
    def agents(self) -> list[str]:
        """Both, or none once the match is over."""
        return [] if self._games.ended[0] else list(_AGENTS)

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(_AGENTS)

    @property
    def unwrapped(self) -> "RecreoParallelEnv":
        return self

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observations, dict[str, Info]]:
        # PettingZoo's checker gives this key, which means nothing, and allows no error.
        changes = {key: value for key, value in (options or {}).items() if key != "options"}
        step = self._reset(seed, changes)
        return _observations(step), _infos(step)

    def step(
        self, actions: Mapping[str, np.int64 | int]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        """Takes an action of each agent. That of one whose mask is empty is ignored."""
        if not self.agents:
            raise ResetNeeded("No episode is in play. Call reset().")
        if set(actions) != set(_AGENTS):
            raise ValueError(f"A step takes an action for each of {_AGENTS}, not {actions!r}.")
        step = self._games.step(np.array([actions[agent] for agent in _AGENTS]))
        rewards, terminated, truncated = (
            _by_agent(array.tolist()) for array in (step.rewards, step.terminated, step.truncated)
        )
        return _observations(step), rewards, terminated, truncated, _infos(step)

    def features(self, agent: str) -> NDArray[np.float32]:
        """A row for each action that an agent's mask allows, in order, of the `feature_names`."""
        halves = np.split(self._games.features(), [self._games.masks()[0].sum()])
        return halves[_AGENTS.index(agent)]

    def set_state(self, state: State) -> tuple[Observations, dict[str, Info]]:
        """Goes on from a state, the seeds of later episodes included. Answers as `reset` does."""
        step = self._set_states([state])
        return _observations(step), _infos(step)

    def _spaces(self) -> Sequence[Any]:
        return list(self.action_spaces.values())


def _by_agent(values: Sequence[Any]) -> dict[str, Any]:
    return dict(zip(_AGENTS, values, strict=True))


def _observations(step: Step) -> Observations:
    rows = zip(step.observations, step.masks.astype(np.int8), strict=True)
    return _by_agent([{"observation": seen, "action_mask": mask} for seen, mask in rows])


def _infos(step: Step) -> dict[str, Info]:
    return _by_agent([step.info(0), step.info(1)])
