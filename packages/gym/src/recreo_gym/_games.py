"""Games that are shared out among servers, as NumPy arrays and Gymnasium spaces."""

import itertools
import json
import math
import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from recreo_gym._server import Server

# With fewer games than this, a server costs more in messages than it saves.
_GAMES_PER_PROCESS = 64


class Step(NamedTuple):
    """Each array has a row for each game."""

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
        game: str | None,
        count: int,
        *,
        engine: str | os.PathLike[str] | None = None,
        options: Mapping[str, Any] | None = None,
        actions: str | None = None,
        ticks_per_step: int | None = None,
        max_steps: int | None = None,
        max_episode_steps: int | None = None,
        processes: int | None = None,
        command: Sequence[str] = ("recreo",),
    ) -> None:
        if game is None and engine is None:
            raise TypeError("Name a built-in game, or give the path of a module as engine=.")
        flags = {
            "engine": None if engine is None else os.fspath(engine),
            "options": None if options is None else json.dumps(options, default=_to_plain),
            "actions": actions,
            "ticks-per-step": ticks_per_step,
            "max-steps": max_steps,
        }
        arguments = [f"--{name}={value}" for name, value in flags.items() if value is not None]
        arguments += [game] if game else []
        if processes is None:
            processes = min(os.cpu_count() or 1, count // _GAMES_PER_PROCESS)
        processes = max(1, min(processes, count))
        bounds = [count * i // processes for i in range(processes + 1)]
        self._count = count
        self._shares = [slice(*pair) for pair in itertools.pairwise(bounds)]
        counts = [share.stop - share.start for share in self._shares]
        words = [command] if isinstance(command, str) else command

        def start(*more: str) -> list[Server]:
            return [Server(words, [f"--count={n}", *arguments, *more]) for n in counts]

        self._time_limit = _check_time_limit(max_episode_steps)
        self._servers = start()
        # Only a server knows the game's own limit, which a time limit may shorten and not extend.
        if self._time_limit and self._time_limit < self._servers[0].spec["maxSteps"]:
            self.close()
            self._servers = start(f"--max-steps={self._time_limit}")

        observation = self._servers[0].spec["observation"]
        action_count = self._servers[0].spec["actionCount"]
        shape = tuple(observation["shape"])
        dtype = np.dtype(observation["dtype"])
        self._parts: list[Part] = observation["parts"]
        sizes = [math.prod(part["shape"]) for part in self._parts]
        low = np.repeat([part["low"] for part in self._parts], sizes).astype(dtype)
        high = np.repeat([part["high"] for part in self._parts], sizes).astype(dtype)
        self.observation_space = spaces.Box(
            low.reshape(shape), high.reshape(shape), dtype=dtype.type
        )
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(action_count)
        # The steady end of each observation is sent only when it changes, so it is kept here.
        self._steady = np.zeros((count, sum(sizes)), dtype)
        self._head = sum(sizes) - observation["steady"]
        self._layouts = [
            np.dtype(
                [
                    ("rewards", "<f8", (n,)),
                    ("scores", "<f8", (n,)),
                    ("observations", dtype, (n, self._head)),
                    ("masks", "?", (n, action_count)),
                    ("terminated", "?", (n,)),
                    ("truncated", "?", (n,)),
                    ("changed", "?", (n,)),
                ]
            )
            for n in counts
        ]
        self._masks: NDArray[np.bool_] | None = None
        # Which games have no episode in play, and how many steps each episode has had.
        self.ended = np.ones(count, bool)
        self._steps = np.zeros(count, int)
        self._in_exchange = False

    def reset(self, seeds: Sequence[int | None], random: np.random.Generator) -> Step:
        # A game that has never had a seed gets one by chance.
        if self._masks is None:
            seeds = [int(random.integers(2**63)) if seed is None else seed for seed in seeds]
        if len(seeds) != self._count:
            raise ValueError(f"There must be {self._count} seeds, not {len(seeds)}.")
        # As text, since JavaScript would round a large number.
        texts = [None if seed is None else str(seed) for seed in seeds]
        return self._advance(b"R", [json.dumps(texts[share]).encode() for share in self._shares])

    def step(self, actions: ArrayLike) -> Step:
        # Checked here, since one server's refusal would leave the others a step ahead.
        self._check_started()
        given = np.asarray(actions).reshape(-1)
        limit = int(self.action_space.n)
        is_list = given.dtype.kind in "iu" and len(given) == self._count
        if not is_list or given.min() < 0 or given.max() >= limit:
            raise ValueError(f"Each game takes an action from 0 to {limit - 1}, not {actions!r}.")
        narrow = given.astype("<i4")
        return self._advance(b"S", [narrow[share].tobytes() for share in self._shares])

    def masks(self) -> NDArray[np.bool_]:
        if self._in_exchange:
            self._begin_exchange()
        return self._check_started().copy()

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        batch = observations.shape[: observations.ndim - len(self.observation_space.shape)]
        ends = np.cumsum([math.prod(part["shape"]) for part in self._parts])
        pieces = np.split(observations.reshape(*batch, -1), ends[:-1], axis=-1)
        return {
            part["name"]: piece.reshape(*batch, *part["shape"])
            for part, piece in zip(self._parts, pieces, strict=True)
        }

    def replay(self, index: int) -> dict[str, Any]:
        return dict(self._ask_about(b"P", index))

    def text(self, index: int) -> str:
        return str(self._ask_about(b"T", index))

    def close(self) -> None:
        for server in self._servers:
            server.close()

    def _check_started(self) -> NDArray[np.bool_]:
        if self._masks is None:
            raise ResetNeeded("The environment must first be reset.")
        return self._masks

    def _begin_exchange(self) -> None:
        # One that was interrupted may have left half an answer in a pipe, or half an update here.
        if self._in_exchange:
            self.close()
        self._servers[0].check_usable()
        self._in_exchange = True

    def _ask_about(self, kind: bytes, index: int) -> Any:
        for server, share in zip(self._servers, self._shares, strict=True):
            if share.start <= index < share.stop:
                self._begin_exchange()
                server.send(kind, b"%d" % (index - share.start))
                try:
                    answer = server.receive()
                except ValueError:
                    self._in_exchange = False
                    raise
                self._in_exchange = False
                return json.loads(answer)
        raise IndexError(f"There is no game {index} among {self._count}.")

    def _advance(self, kind: bytes, bodies: Sequence[bytes]) -> Step:
        self._begin_exchange()
        for server, body in zip(self._servers, bodies, strict=True):
            server.send(kind, body)
        # While the servers work. The caller gets copies, so what it keeps never changes.
        observations = self._steady.copy()
        records = []
        for server, layout, share in zip(self._servers, self._layouts, self._shares, strict=True):
            answer = server.receive()
            record = np.frombuffer(answer, layout, 1)[0]
            records.append(record)
            observations[share, : self._head] = record["observations"]
            if len(answer) > layout.itemsize:
                games = share.start + record["changed"].nonzero()[0]
                ends = np.frombuffer(answer, observations.dtype, offset=layout.itemsize)
                where = np.s_[games, self._head :]
                observations[where] = self._steady[where] = ends.reshape(len(games), -1)

        names = (name for name in Step._fields if name != "observations")
        arrays = {name: np.concatenate([record[name] for record in records]) for name in names}
        if self._time_limit:
            # Gymnasium's TimeLimit also truncates a game that is over in its last step.
            self._steps = np.where(self.ended | (kind == b"R"), 0, self._steps + 1)
            arrays["truncated"] |= self._steps >= self._time_limit
        self._masks = arrays["masks"].copy()
        self.ended = arrays["terminated"] | arrays["truncated"]
        self._in_exchange = False
        return Step(observations=observations.reshape(-1, *self.observation_space.shape), **arrays)


def _check_time_limit(steps: int | None) -> int | None:
    if steps is None or steps == -1:
        return None
    if not isinstance(steps, int | np.integer) or steps < 1:
        raise ValueError(f"max_episode_steps must be a positive integer or -1, not {steps!r}.")
    return steps


def _to_plain(value: object) -> Any:
    """What `json` cannot write by itself: NumPy's numbers and arrays, and other mappings."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"The options must be JSON, which {value!r} is not.")
