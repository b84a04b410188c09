"""The games of one server, as NumPy arrays and Gymnasium spaces."""

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from recreo_gym._server import Server


class Step(NamedTuple):
    """Each array has a row for each game. The order is that of the server's answer."""

    rewards: NDArray[np.float64]
    scores: NDArray[np.float64]
    observations: NDArray[Any]
    masks: NDArray[np.bool_]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Part(TypedDict):
    name: str
    shape: list[int]
    low: float
    high: float


class Games:
    def __init__(
        self,
        game: str,
        count: int,
        *,
        options: Mapping[str, Any] | None = None,
        actions: str | None = None,
        ticks_per_step: int | None = None,
        max_steps: int | None = None,
        command: Sequence[str] = ("recreo",),
    ) -> None:
        flags = {
            "count": count,
            "options": None if options is None else json.dumps(options),
            "actions": actions,
            "ticks-per-step": ticks_per_step,
            "max-steps": max_steps,
        }
        arguments = [f"--{name}={value}" for name, value in flags.items() if value is not None]
        self._server = Server(
            [command] if isinstance(command, str) else command, [game, *arguments]
        )

        observation = self._server.spec["observation"]
        action_count = self._server.spec["actionCount"]
        shape, dtype = tuple(observation["shape"]), np.dtype(observation["dtype"])
        self._parts: list[Part] = observation["parts"]
        sizes = [math.prod(part["shape"]) for part in self._parts]
        low = np.repeat([part["low"] for part in self._parts], sizes).astype(dtype)
        high = np.repeat([part["high"] for part in self._parts], sizes).astype(dtype)
        self.observation_space = spaces.Box(
            low.reshape(shape), high.reshape(shape), dtype=dtype.type
        )
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(action_count)
        self._layout = np.dtype(
            [
                ("rewards", "<f8", (count,)),
                ("scores", "<f8", (count,)),
                ("observations", dtype, (count, *shape)),
                ("masks", "?", (count, action_count)),
                ("terminated", "?", (count,)),
                ("truncated", "?", (count,)),
            ]
        )
        self._masks: NDArray[np.bool_] | None = None

    @property
    def started(self) -> bool:
        return self._masks is not None

    def reset(self, seeds: Sequence[int | None]) -> Step:
        # As text, since JavaScript would round a large number.
        texts = [None if seed is None else str(seed) for seed in seeds]
        return self._advance(b"R", json.dumps(texts).encode())

    def step(self, actions: ArrayLike) -> Step:
        given = np.asarray(actions)
        narrow = given.astype("<i4") if given.dtype.kind in "iu" else None
        if narrow is None or (narrow != given).any():
            raise ValueError(f"Actions must be whole numbers of the action space, not {given!r}.")
        return self._advance(b"S", narrow.tobytes())

    def masks(self) -> NDArray[np.bool_]:
        if self._masks is None:
            raise ValueError("The environment must first be reset.")
        return self._masks.copy()

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        batch = observations.shape[: observations.ndim - len(self.observation_space.shape)]
        ends = np.cumsum([math.prod(part["shape"]) for part in self._parts])
        pieces = np.split(observations.reshape(*batch, -1), ends[:-1], axis=-1)
        return {
            part["name"]: piece.reshape(*batch, *part["shape"])
            for part, piece in zip(self._parts, pieces, strict=True)
        }

    def replay(self, index: int) -> dict[str, Any]:
        return dict(json.loads(self._server.ask(b"P", b"%d" % index)))

    def text(self, index: int) -> str:
        return str(json.loads(self._server.ask(b"T", b"%d" % index)))

    def close(self) -> None:
        self._server.close()

    def _advance(self, kind: bytes, body: bytes) -> Step:
        # Each answer has a buffer of its own, so what the caller keeps never changes.
        record = np.frombuffer(self._server.ask(kind, body), self._layout)
        fields = {name: record[name][0] for name in Step._fields}
        # A caller who keeps only the rewards should not keep the observations alive with them.
        step = Step(
            **{name: a if name == "observations" else a.copy() for name, a in fields.items()}
        )
        self._masks = step.masks.copy()
        return step
