"""An environment's sizes, from a server's greeting, as Gymnasium spaces and NumPy types."""

import itertools
import math
from typing import Any, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray


class Part(TypedDict):
    name: str
    shape: list[int]
    low: float
    high: float


class Layout:
    def __init__(self, spec: dict[str, Any]) -> None:
        observation = spec["observation"]
        self.shape = tuple(observation["shape"])
        self.dtype = np.dtype(observation["dtype"])
        self.length = math.prod(self.shape)
        # The rest of an observation is sent only when it changes.
        self.head: int = self.length - observation["steady"]
        self.action_count: int = spec["actionCount"]
        self.feature_names: tuple[str, ...] = tuple(spec["features"])
        self.frame_size: tuple[int, int] = (spec["frame"]["width"], spec["frame"]["height"])
        self.steps_per_second: float = spec["stepsPerSecond"]
        self._parts: list[Part] = observation["parts"]
        self._sizes = [math.prod(part["shape"]) for part in self._parts]
        self._bounds = list(itertools.pairwise([0, *itertools.accumulate(self._sizes)]))

    def observation_space(self) -> spaces.Box:
        low = np.repeat([part["low"] for part in self._parts], self._sizes).astype(self.dtype)
        high = np.repeat([part["high"] for part in self._parts], self._sizes).astype(self.dtype)
        return spaces.Box(low.reshape(self.shape), high.reshape(self.shape), dtype=self.dtype.type)

    def record(self, rows: int) -> np.dtype[np.void]:
        """The start of the answer to a step of so many agents."""
        return np.dtype(
            [
                # The rewards and the scores.
                ("amounts", "<f8", (2, rows)),
                ("heads", self.dtype, (rows, self.head)),
                ("masks", "?", (rows, self.action_count)),
                # Terminated, truncated, changed and the status.
                ("flags", "u1", (4, rows)),
            ]
        )

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        batch = observations.shape[: observations.ndim - len(self.shape)]
        if observations.shape[len(batch) :] != self.shape:
            raise ValueError(f"Parts make up the shape {self.shape}, not {observations.shape}.")
        flat = observations.reshape(*batch, self.length)
        return {
            part["name"]: flat[..., start:end].reshape(*batch, *part["shape"])
            for part, (start, end) in zip(self._parts, self._bounds, strict=True)
        }
