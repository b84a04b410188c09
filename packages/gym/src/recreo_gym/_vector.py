"""Many games as one of Gymnasium's vectors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from recreo_gym._base import METADATA, Base, Info, check_render_mode
from recreo_gym._games import Array, Games, State, Step

_SHARED = ("spec", "metadata", "render_mode", "feature_names", "np_random", "np_random_seed")


class RecreoVectorEnv(Base, VectorEnv[Array, Array, Array]):
    """Many games in a few `processes`. By default, one that ends starts anew in the next step."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str | None = None,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        **settings: Any,
    ) -> None:
        self.num_envs = num_envs
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        check_render_mode(render_mode)
        settings["max_episode_steps"] = max_episode_steps
        own = {"game": game, "num_envs": num_envs, "autoreset_mode": self.autoreset_mode.value}
        self._start(Games(game, num_envs, **settings), render_mode, {**own, **settings})
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = self._games.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._all = np.ones(num_envs, bool)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """Game i gets `seed + i`, or its own from a list. `options` may have a `reset_mask`."""
        changes = dict(options or {})
        mask = changes.pop("reset_mask", None)
        if mask is not None:
            mask = np.asarray(mask)
            if mask.shape != (self.num_envs,) or mask.dtype != bool:
                raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {mask!r}.")
        step = self._reset(seed, changes, mask)
        return step.observations, _info(step, self._all)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        games = self._games
        if self.autoreset_mode is not AutoresetMode.NEXT_STEP and games.ended.any():
            raise ResetNeeded("A game has no episode in play. Call reset() with a reset_mask.")
        self._use_new_generator()
        step = games.step(actions)
        if self.autoreset_mode is AutoresetMode.SAME_STEP and games.ended.any():
            observations, info = self._start_anew(step, games.ended)
        else:
            observations, info = step.observations, _info(step, self._all)
        return observations, step.rewards, step.terminated, step.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions the rules would accept now, a row for each game."""
        return self._games.masks()

    def features(self) -> NDArray[np.float32]:
        """A row for each action that the masks allow, game after game, of the `feature_names`."""
        return self._games.features()

    def get_state(self, history: bool = True) -> list[State]:
        """Each game as JSON. Without its `history` it stays small, and gives no `replay`."""
        return self._get_states(history)

    def set_state(self, states: Sequence[State | None]) -> tuple[Array, Info]:
        """Sets each game to a state, or leaves it for `None`. It answers as `reset` does."""
        step = self._set_states(states)
        return step.observations, _info(step, self._all)

    def replay(self, index: int = 0) -> dict[str, Any]:
        """A game's episode so far. It is whole between the step that ends it and its reset."""
        return self._games.replay(index)

    def render(self) -> Any:
        return tuple(self._games.render(self.render_mode)) if self.render_mode else None

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """What a method or an attribute of a single game gives, for each game."""
        if name in ("action_masks", "get_state"):
            return tuple(getattr(self, name)(*args, **kwargs))
        if name == "render":
            return tuple(self._games.render(self.render_mode))
        if name == "replay":
            return tuple(map(self.replay, range(self.num_envs)))
        if name == "features":
            return tuple(np.split(self.features(), self.action_masks().sum(axis=1).cumsum()[:-1]))
        if name == "split":
            return (self.split(*args, **kwargs),) * self.num_envs
        if name in ("observation_space", "action_space"):
            return (getattr(self, f"single_{name}"),) * self.num_envs
        if name in _SHARED:
            return (getattr(self, name),) * self.num_envs
        raise AttributeError(f"A game of this vector has no {name!r} to call.")

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium closes a vector that failed to start, too.
        if hasattr(self, "_games"):
            self._games.close()

    def _start_anew(self, last: Step, ended: NDArray[np.bool_]) -> tuple[Array, Info]:
        first = self._games.reset([None] * self.num_envs, {}, ended)
        final = np.full(self.num_envs, None)
        for index in ended.nonzero()[0]:
            final[index] = last.observations[index].copy()
        # As in Gymnasium's own vectors, the games that go on have no final info.
        blanked = {
            "scores": last.scores * ended,
            "statuses": np.where(ended, last.statuses, np.array(None)),
            "masks": last.masks & ended[:, None],
        }
        return first.observations, {
            **_info(first, self._all),
            "final_obs": final,
            "_final_obs": ended.copy(),
            "final_info": _info(last._replace(**blanked), ended),
            "_final_info": ended.copy(),
        }

    def _spaces(self) -> Sequence[Any]:
        singles = [self.single_action_space, self.single_observation_space]
        return [self.action_space, self.observation_space, *singles]


def _info(step: Step, present: NDArray[np.bool_]) -> Info:
    # Gymnasium pairs each key with one that says which games have it.
    return {
        "score": step.scores,
        "_score": present.copy(),
        "status": step.statuses,
        "_status": present.copy(),
        "action_mask": step.masks.view(np.int8),
        "_action_mask": present.copy(),
    }
