"""Some games as NumPy arrays, with a row for each agent."""

import functools
import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from recreo_gym._layout import Layout
from recreo_gym._pool import Pool, encode

Array = NDArray[Any]
State = dict[str, Any]

_STATUSES = np.array(["playing", "won", "lost", "ended"], object)
_TERMINATED, _TRUNCATED, _CHANGED, _STATUS = range(4)


class Step(NamedTuple):
    """The caller may keep these arrays, since nothing else has them."""

    observations: Array
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float64]
    scores: NDArray[np.float64]
    statuses: NDArray[np.object_]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]

    def info(self, row: int) -> dict[str, Any]:
        return {
            "score": float(self.scores[row]),
            "status": self.statuses[row],
            "action_mask": self.masks[row].view(np.int8),
        }


class Games:
    def __init__(
        self,
        game: str | None,
        count: int,
        agents: int = 1,
        *,
        engine: str | os.PathLike[str] | None = None,
        options: Mapping[str, Any] | None = None,
        actions: str | None = None,
        ticks_per_step: int | None = None,
        opponent: str | None = None,
        pace: float | None = None,
        obs_type: str = "state",
        render_size: tuple[int, int] | None = None,
        max_steps: int | None = None,
        max_episode_steps: int | None = None,
        processes: int | None = None,
        command: Sequence[str] | None = None,
    ) -> None:
        if game is None and engine is None:
            raise TypeError("Name a built-in game, or give the path of a module as engine=.")
        if obs_type not in ("state", "rgb"):
            raise ValueError(f"obs_type must be 'state' or 'rgb', not {obs_type!r}.")
        flags = {
            "engine": None if engine is None else os.fspath(engine),
            "options": None if options is None else encode(options).decode(),
            "actions": actions,
            "ticks-per-step": ticks_per_step,
            "agents": agents,
            "opponent": opponent,
            "pace": pace,
            "max-steps": max_steps,
        }
        arguments = [f"--{name}={value}" for name, value in flags.items() if value is not None]
        arguments += [game] if game else []
        size = None if render_size is None else _check_size(render_size)
        self._time_limit = _check_time_limit(max_episode_steps)
        self._open_pool = functools.partial(Pool, count, arguments, processes, command)
        self.pool = self._open_pool()
        # Only a server knows the game's own limit, which a time limit may shorten and not extend.
        if self._time_limit and self._time_limit < self.pool.spec["maxSteps"]:
            self.pool.close()
            arguments.append(f"--max-steps={self._time_limit}")
            self.pool = self._open_pool()
        self._was_closed = False

        self.layout = Layout(self.pool.spec)
        self.count = count
        self._agents = agents
        self._frame_size = size or self.layout.frame_size
        self._observes_frames = obs_type == "rgb"
        self._rows = [slice(it.start * agents, it.stop * agents) for it in self.pool.shares]

        # Each server's answer is read into its record, so these views always have the last step.
        records = [np.zeros(1, self.layout.record(it.stop - it.start)) for it in self._rows]
        self._buffers = [record.view(np.uint8).data for record in records]
        names = records[0].dtype.names or ()
        self._fields = {name: [record[name][0] for record in records] for name in names}
        self._steady = np.zeros((count * agents, self.layout.length), self.layout.dtype)

        self.is_started = False
        # Which agents have no episode in play, and how many steps each episode has had.
        self.ended = np.ones(count * agents, bool)
        self._steps = np.zeros(count * agents, int)

    def observation_space(self) -> spaces.Box:
        if self._observes_frames:
            return spaces.Box(0, 255, (*self._frame_size[::-1], 3), np.uint8)
        return self.layout.observation_space()

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self.layout.action_count)

    def reset(
        self,
        seeds: Sequence[int | str | None],
        options: Mapping[str, Any],
        mask: NDArray[np.bool_] | None = None,
    ) -> Step:
        if mask is not None and not mask.all():
            self._check_started()
        texts = self._to_texts(seeds)
        chosen = np.ones(self.count, bool) if mask is None else mask
        how = {"options": options} if options else {}
        requests = [{"seeds": texts[it], "mask": chosen[it], **how} for it in self.pool.shares]
        self._advance(b"R", [encode(request) for request in requests], 0, chosen)
        return self._gather()

    def seed(self, seeds: Sequence[int]) -> None:
        """Gives the seeds of the next episodes."""
        texts = self._to_texts(seeds)
        self.pool.ask(b"D", [encode(texts[share]) for share in self.pool.shares])

    def step(self, actions: ArrayLike) -> Step:
        # Checked here, since one server's refusal would leave the others a step ahead.
        self._check_started()
        given = np.asarray(actions).reshape(-1)
        limit = self.layout.action_count
        is_list = given.dtype.kind in "iu" and len(given) == len(self.ended)
        # As an unsigned number, a negative one is too large.
        if not is_list or given.astype(np.uint64).max() >= limit:
            raise ValueError(f"Each game takes an action from 0 to {limit - 1}, not {actions!r}.")
        narrow = given.astype("<i4")
        self._advance(b"S", [narrow[rows].tobytes() for rows in self._rows])
        return self._gather()

    def get_states(self, history: bool = True) -> list[State]:
        self._check_started()
        answers = self.pool.ask_all(b"G", {"history": history})
        return [state for answer in answers for state in json.loads(answer)]

    def set_states(self, states: Sequence[State | None]) -> Step:
        if not isinstance(states, Sequence) or len(states) != self.count:
            raise ValueError(f"There must be a list of {self.count} states.")
        if None in states:
            self._check_started()
        # One server may take its states while another refuses, and must then be set back.
        before = self.get_states() if self.is_started and len(self._rows) > 1 else None
        try:
            self._load(states)
        except ValueError:
            if before:
                self._load(before)
            raise
        return self._gather()

    def masks(self) -> NDArray[np.bool_]:
        self._check_started()
        self.pool.check_usable()
        return self._join("masks")

    def features(self) -> NDArray[np.float32]:
        self._check_started()
        numbers = np.frombuffer(bytearray().join(self.pool.ask_all(b"F", None)), np.float32)
        return numbers.reshape(-1, len(self.layout.feature_names))

    def frames(self) -> NDArray[np.uint8]:
        self._check_started()
        width, height = self._frame_size
        answers = self.pool.ask_all(b"I", {"width": width, "height": height})
        return np.frombuffer(bytearray().join(answers), np.uint8).reshape(-1, height, width, 3)

    def render(self, mode: str | None) -> Sequence[Any]:
        """Something for each game, as its first agent sees it."""
        if mode == "rgb_array":
            return list(self.frames()[:: self._agents])
        return [mode and self.pool.ask_about(b"T", index) for index in range(self.count)]

    def replay(self, index: int) -> dict[str, Any]:
        return dict(self.pool.ask_about(b"P", index))

    def close(self) -> None:
        self.pool.close()
        self._was_closed = True

    def reopen(self) -> None:
        """Starts new servers after a `close`. Stable-Baselines3's checker goes on after one."""
        if self._was_closed:
            self.pool = self._open_pool()
            self._was_closed = self.is_started = False

    def _check_started(self) -> None:
        if not self.is_started:
            raise ResetNeeded("The environment must first be reset.")

    def _to_texts(self, seeds: Sequence[int | str | None]) -> list[str | None]:
        """JavaScript would round a large number."""
        if len(seeds) != self.count:
            raise ValueError(f"There must be {self.count} seeds, not {len(seeds)}.")
        return [None if seed is None else str(seed) for seed in seeds]

    def _load(self, states: Sequence[State | None]) -> None:
        bodies = [encode(list(states[share])) for share in self.pool.shares]
        steps = [state.get("steps") if isinstance(state, Mapping) else 0 for state in states]
        self._advance(b"L", bodies, steps, [state is not None for state in states])

    def _advance(
        self, kind: bytes, bodies: Sequence[bytes], steps: Any = None, where: ArrayLike = True
    ) -> None:
        """Takes in the answers to a step, or to a request that sets games to so many `steps`."""
        refusal = None
        for i, server in enumerate(self.pool.begin(kind, bodies)):
            try:
                ends = server.receive(self._buffers[i])
            except ValueError as error:
                refusal = error
                continue
            if ends:
                rows = self._rows[i].start + self._fields["flags"][i][_CHANGED].nonzero()[0]
                numbers = np.frombuffer(ends, self.layout.dtype).reshape(len(rows), -1)
                self._steady[rows, self.layout.head :] = numbers
        if not refusal:
            self.is_started = True
            if self._time_limit:
                counted = np.where(self.ended, 0, self._steps + 1)
                self._steps = counted if steps is None else np.where(where, steps, self._steps)
        self._flags = np.concatenate(self._fields["flags"], axis=1)
        self.ended = (self._flags[_TERMINATED] | self._flags[_TRUNCATED]).view(bool)
        self.pool.end()
        if refusal:
            raise refusal

    def _gather(self) -> Step:
        amounts = np.concatenate(self._fields["amounts"], axis=1)
        flags = self._flags.view(bool)
        truncated = flags[_TRUNCATED]
        if self._time_limit:
            # Gymnasium's TimeLimit also truncates a game that is over in its last step.
            truncated |= self._steps >= self._time_limit
        return Step(
            self.frames() if self._observes_frames else self._join_observations(),
            self._join("masks"),
            amounts[0],
            amounts[1],
            _STATUSES.take(self._flags[_STATUS]),
            flags[_TERMINATED],
            truncated,
        )

    def _join(self, name: str) -> Array:
        return np.concatenate(self._fields[name])

    def _join_observations(self) -> Array:
        layout = self.layout
        if layout.head == layout.length:
            return self._join("heads").reshape(-1, *layout.shape)
        np.concatenate(self._fields["heads"], out=self._steady[:, : layout.head])
        return self._steady.reshape(-1, *layout.shape).copy()


def _check_time_limit(steps: int | None) -> int | None:
    if steps is None or steps == -1:
        return None
    if not isinstance(steps, int | np.integer) or steps < 1:
        raise ValueError(f"max_episode_steps must be a positive integer or -1, not {steps!r}.")
    return steps


def _check_size(size: tuple[int, int]) -> tuple[int, int]:
    sides = np.asarray(size)
    if sides.shape != (2,) or sides.dtype.kind not in "iu" or sides.min() < 1:
        raise ValueError(f"render_size must be a width and a height in pixels, not {size!r}.")
    return int(sides[0]), int(sides[1])
