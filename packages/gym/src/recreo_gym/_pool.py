"""Servers that share some games, and are asked together."""

import itertools
import json
import os
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from recreo_gym._command import default_command
from recreo_gym._server import Server

# With fewer games than this, a server costs more in messages than it saves.
_GAMES_PER_PROCESS = 64


class Pool:
    def __init__(
        self,
        count: int,
        arguments: Sequence[str],
        processes: int | None,
        command: Sequence[str] | None,
    ) -> None:
        cores = _list_cores()
        if processes is None:
            processes = min(len(cores), count // _GAMES_PER_PROCESS)
        processes = max(1, min(processes, count))
        bounds = [count * i // processes for i in range(processes + 1)]
        # The games of each server.
        self.shares = [slice(*pair) for pair in itertools.pairwise(bounds)]
        words = [command] if isinstance(command, str) else command or default_command()
        self._servers = [
            Server(words, [f"--count={share.stop - share.start}", *arguments])
            for share in self.shares
        ]
        # Only now, so that they start side by side.
        self.spec = [server.greeting() for server in self._servers][-1]
        if len(cores) == processes > 1:
            for server, core in zip(self._servers, cores, strict=True):
                server.keep_on(core)
        self._in_exchange = False

    @property
    def is_open(self) -> bool:
        return self._servers[0].is_open and not self._in_exchange

    def check_usable(self) -> None:
        # An interrupted exchange may have left half an answer in a pipe, or half an update.
        if self._in_exchange:
            self.close()
        self._servers[0].check_usable()

    def begin(self, kind: bytes, bodies: Sequence[bytes | None]) -> list[Server]:
        """Sends each server its request, if it has one. Call `end` once all have answered."""
        self.check_usable()
        self._in_exchange = True
        for server, body in zip(self._servers, bodies, strict=True):
            if body is not None:
                server.send(kind, body)
        return self._servers

    def end(self) -> None:
        self._in_exchange = False

    def ask(self, kind: bytes, bodies: Sequence[bytes | None]) -> list[bytearray]:
        """The answers of the servers that have a request. A refusal raises `ValueError`."""
        asked = itertools.compress(self.begin(kind, bodies), [it is not None for it in bodies])
        answers = []
        refusal = None
        for server in asked:
            try:
                answers.append(server.receive())
            except ValueError as error:
                refusal = error
        self.end()
        if refusal:
            raise refusal
        return answers

    def ask_all(self, kind: bytes, value: object) -> list[bytearray]:
        return self.ask(kind, [encode(value)] * len(self.shares))

    def ask_about(self, kind: bytes, index: int) -> Any:
        bodies = [
            b"%d" % (index - share.start) if share.start <= index < share.stop else None
            for share in self.shares
        ]
        if not any(bodies):
            raise IndexError(f"There is no game {index} among {self.shares[-1].stop}.")
        return json.loads(self.ask(kind, bodies)[0])

    def close(self) -> None:
        for server in self._servers:
            server.close()


def encode(value: object) -> bytes:
    return json.dumps(value, default=_to_plain).encode()


def _to_plain(value: object) -> Any:
    """What `json` cannot write by itself: NumPy's numbers and arrays, and other mappings."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"The options must be JSON, which {value!r} is not.")


def _list_cores() -> list[int]:
    """A job on a cluster may use few of its machine's."""
    if sys.platform == "linux":
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))
