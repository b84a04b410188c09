"""What the three kinds of environment share: seeds, frames, copies and pickles."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.utils import seeding

from recreo_gym._games import Array, Games, State, Step

Info = dict[str, Any]

METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 60}

_PICKLE_VERSION = 2


class Base:
    metadata: dict[str, Any]
    render_mode: str | None
    _np_random: np.random.Generator | None = None
    _np_random_seed: int | None = None

    def _start(self, games: Games, render_mode: str | None, arguments: Mapping[str, Any]) -> None:
        """`arguments` make another like this one."""
        self._games = games
        self._arguments = {**arguments, "render_mode": render_mode}
        self._has_new_generator = False
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": games.layout.steps_per_second}
        self.feature_names = games.layout.feature_names

    @property
    def np_random(self) -> np.random.Generator:
        """Draws the seeds of games that have none. Assign one, and it deals the next episodes."""
        if self._np_random is None:
            self._np_random, self._np_random_seed = seeding.np_random()
        return self._np_random

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random = generator
        # Gymnasium's sign for a seed that is not known.
        self._np_random_seed = -1
        self._has_new_generator = True

    def split(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation or of many, each in its own shape."""
        return self._games.layout.split(observation)

    def _reset(
        self,
        seed: int | Sequence[int | str | None] | None,
        options: Mapping[str, Any] | None,
        mask: Array | None = None,
    ) -> Step:
        """Game i gets `seed + i` or its own from a list, unless the `options` have one for all."""
        self._games.reopen()
        count = self._games.count
        changes = dict(options or {})
        seeds: Sequence[int | str | None]
        if isinstance(seed, int | np.integer):
            self._np_random, self._np_random_seed = seeding.np_random(int(seed))
            self._has_new_generator = False
            seeds = range(int(seed), int(seed) + count)
        elif seed is None or (
            isinstance(seed, Sequence | np.ndarray) and not isinstance(seed, str)
        ):
            seeds = [None] * count if seed is None else seed
        else:
            raise TypeError(
                f"A seed is a whole number, not {seed!r}. Give text as options['seed']."
            )
        if "seed" in changes:
            seeds = [changes.pop("seed")] * count
        if self._games.is_started:
            self._use_new_generator()
        else:
            seeds = [self._draw_seed() if seed is None else seed for seed in seeds]
            self._has_new_generator = False
        return self._games.reset(seeds, changes, mask)

    def _get_states(self, history: bool) -> list[State]:
        self._use_new_generator()
        return self._games.get_states(history)

    def _set_states(self, states: Sequence[State | None]) -> Step:
        self._use_new_generator()
        step = self._games.set_states(states)
        self._has_new_generator = False
        return step

    def _use_new_generator(self) -> None:
        if self._has_new_generator and self._games.is_started:
            self._games.seed([self._draw_seed() for _ in range(self._games.count)])
            self._has_new_generator = False

    def _draw_seed(self) -> int:
        return int(self.np_random.integers(2**63))

    def _spaces(self) -> Sequence[Any]:
        """Those whose generators a copy goes on with."""
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        is_in_play = self._games.is_started and self._games.pool.is_open
        return {
            "version": _PICKLE_VERSION,
            "arguments": self._arguments,
            "states": self._games.get_states() if is_in_play else None,
            "random": (self._np_random, self._np_random_seed, self._has_new_generator),
            "space_generators": [space.np_random for space in self._spaces()],
            "spec": getattr(self, "spec", None),
        }

    def __setstate__(self, stored: dict[str, Any]) -> None:
        start: Any = type(self).__init__
        # Version 1 had no number, and only the arguments.
        if "version" not in stored:
            start(self, *stored["_ezpickle_args"], **stored["_ezpickle_kwargs"])
            return
        if stored["version"] > _PICKLE_VERSION:
            raise ValueError(
                f"This is version {stored['version']} of a pickled environment; "
                f"this release reads up to {_PICKLE_VERSION}."
            )
        start(self, **stored["arguments"])
        if stored["states"]:
            self._games.set_states(stored["states"])
        self._np_random, self._np_random_seed, self._has_new_generator = stored["random"]
        for space, generator in zip(self._spaces(), stored["space_generators"], strict=True):
            space.np_random.bit_generator.state = generator.bit_generator.state
        self.spec = stored["spec"]


class OneGame(Base):
    def get_state(self, history: bool = True) -> State:
        """The game as JSON. Without its `history` it stays small, and gives no `replay`."""
        return self._get_states(history)[0]

    def replay(self) -> dict[str, Any]:
        """The episode so far. As JSON, it is a file for `recreo verify`."""
        return self._games.replay(0)

    def render(self) -> Any:
        return self._games.render(self.render_mode)[0]

    def close(self) -> None:
        self._games.close()


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi", "rgb_array"):
        raise ValueError(f"render_mode must be 'ansi', 'rgb_array' or None, not {mode!r}.")
    return mode
