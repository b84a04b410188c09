"""The two Gymnasium classes: one game, and a vector of them."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from recreo_gym._games import Games, Step

Array = NDArray[Any]
Info = dict[str, Any]

_METADATA = {"render_modes": ["ansi"], "render_fps": 60}


class RecreoEnv(gymnasium.Env[Array, np.int64], EzPickle):
    """One game: a built-in one, or that of the module `engine`. The README lists the `settings`."""

    metadata = _METADATA

    def __init__(
        self, game: str | None = None, render_mode: str | None = None, **settings: Any
    ) -> None:
        EzPickle.__init__(self, game, render_mode, **settings)
        self.render_mode = _check_render_mode(render_mode)
        self._games = Games(game, 1, **settings)
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """Deals the game of `seed`. Without one, deals `SEED-1`, `SEED-2`… of the last seed."""
        _check_no_options(options)
        super().reset(seed=seed)
        step = self._games.reset([seed], self.np_random)
        return step.observations[0], self._info(step)

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, Info]:
        if self._games.ended[0]:
            raise gymnasium.error.ResetNeeded("No episode is in play. Call reset().")
        step = self._games.step(action)
        terminated = bool(step.terminated[0])
        truncated = bool(step.truncated[0])
        return step.observations[0], float(step.rewards[0]), terminated, truncated, self._info(step)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions the rules would accept now."""
        return np.asarray(self._games.masks()[0])

    def split(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation, each in its own shape."""
        return self._games.split(observation)

    def replay(self) -> dict[str, Any]:
        """The episode so far. As JSON, it is a file for `recreo verify`."""
        return self._games.replay(0)

    def render(self) -> Any:
        return self._games.text(0) if self.render_mode else None

    def close(self) -> None:
        self._games.close()

    @staticmethod
    def _info(step: Step) -> Info:
        return {"score": float(step.scores[0]), "action_mask": step.masks[0].view(np.int8)}


class RecreoVectorEnv(VectorEnv[Array, Array, Array]):
    """Many games in a few `processes`. One that ends starts anew in the next step."""

    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str | None = None,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **settings: Any,
    ) -> None:
        self.num_envs = num_envs
        self.render_mode = _check_render_mode(render_mode)
        self._games = Games(game, num_envs, max_episode_steps=max_episode_steps, **settings)
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """Game i gets `seed + i`, or its own from a list."""
        _check_no_options(options)
        seeds: Sequence[int | None]
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        step = self._games.reset(seeds, self.np_random)
        return step.observations, self._info(step)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        step = self._games.step(actions)
        return step.observations, step.rewards, step.terminated, step.truncated, self._info(step)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions the rules would accept now, a row for each game."""
        return self._games.masks()

    def split(self, observations: Array) -> dict[str, Array]:
        """The named parts of the observations, each with a row for each game."""
        return self._games.split(observations)

    def replay(self, index: int = 0) -> dict[str, Any]:
        """A game's episode so far. It is whole between the step that ends it and the next."""
        return self._games.replay(index)

    def render(self) -> Any:
        return tuple(map(self._games.text, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium closes a vector that failed to start, too.
        if hasattr(self, "_games"):
            self._games.close()

    def _info(self, step: Step) -> Info:
        # Gymnasium pairs each key with one that says which games have it.
        return {
            "score": step.scores,
            "_score": np.ones(self.num_envs, bool),
            "action_mask": step.masks.view(np.int8),
            "_action_mask": np.ones(self.num_envs, bool),
        }


def _check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ValueError(f"render_mode must be 'ansi' or None, not {mode!r}.")
    return mode


def _check_no_options(options: Info | None) -> None:
    if options:
        raise ValueError("A game's options are given to make(), since they fix its spaces.")
