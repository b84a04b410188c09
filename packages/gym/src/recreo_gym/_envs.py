"""One game as a Gymnasium environment. Pickles name this module."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from recreo_gym._base import METADATA, Info, OneGame, check_render_mode
from recreo_gym._games import Array, Games, State


class RecreoEnv(OneGame, gymnasium.Env[Array, np.int64]):
    """One game: a built-in one, or that of the module `engine`. The README lists the `settings`."""

    metadata = METADATA

    def __init__(
        self, game: str | None = None, render_mode: str | None = None, **settings: Any
    ) -> None:
        check_render_mode(render_mode)
        self._start(Games(game, 1, **settings), render_mode, {"game": game, **settings})
        self.observation_space = self._games.observation_space()
        self.action_space = self._games.action_space()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """Deals the game of `seed`. Without one, deals `SEED-1`, `SEED-2`… of the last seed.

        `options` change the game's for this episode, as with a `board`, or give a `seed` as text.
        """
        step = self._reset(seed, options)
        return step.observations[0], step.info(0)

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, Info]:
        if self._games.ended[0]:
            raise gymnasium.error.ResetNeeded("No episode is in play. Call reset().")
        step = self._games.step(action)
        terminated = bool(step.terminated[0])
        truncated = bool(step.truncated[0])
        return step.observations[0], float(step.rewards[0]), terminated, truncated, step.info(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions the rules would accept now."""
        return np.asarray(self._games.masks()[0])

    def features(self) -> NDArray[np.float32]:
        """A row for each action that the mask allows, in order, of the `feature_names`."""
        return self._games.features()

    def set_state(self, state: State) -> tuple[Array, Info]:
        """Goes on from a state, the seeds of later episodes included. Answers as `reset` does."""
        step = self._set_states([state])
        return step.observations[0], step.info(0)

    def _spaces(self) -> Sequence[Any]:
        return [self.action_space, self.observation_space]
