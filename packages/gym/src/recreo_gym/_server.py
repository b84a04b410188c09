"""A `recreo env` process, and the frames that go to and from it."""

import contextlib
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Sequence
from typing import IO, Any, TypeVar

_HEADER = struct.Struct("<cI")
_PROTOCOL = ("recreo-env", 2)
_PIPE_BYTES = 1 << 20
_EXIT_SECONDS = 2

_Buffer = TypeVar("_Buffer", bytearray, memoryview)


class ServerError(RuntimeError):
    """The server is missing, would not start, has ended, or is another process's."""


class Server:
    """It ends when it is closed or collected, and when this process does, as its input closes."""

    def __init__(self, command: Sequence[str], arguments: Sequence[str]) -> None:
        program = shutil.which(command[0])
        if program is None:
            raise ServerError(
                f"{command[0]} was not found on the PATH. Install Recreo's command, "
                "or say how to run it, as in command=['node', 'path/to/main.js']."
            )
        # A file, since a pipe that nobody reads would fill up and block the server.
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            # In a session of its own, it survives a Ctrl-C that the caller catches.
            self._process = subprocess.Popen(
                [program, *command[1:], "env", f"--protocol={_PROTOCOL[1]}", *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                start_new_session=True,
            )
        except OSError as error:
            self._errors.close()
            raise ServerError(f"{program} could not be started: {error}") from error
        assert self._process.stdin and self._process.stdout
        self._requests = self._process.stdin
        self._answers = self._process.stdout
        self._owner = os.getpid()
        self._stop = weakref.finalize(self, _stop, self._process, self._errors, self._owner)
        _widen(self._answers)

    def greeting(self) -> dict[str, Any]:
        """The sizes of its environment, which it says before any request."""
        spec: dict[str, Any] = json.loads(self.receive())
        if (spec.get("format"), spec.get("version")) != _PROTOCOL:
            self.close()
            raise ServerError("The command speaks another version of the protocol than recreo_gym.")
        return spec

    def keep_on(self, core: int) -> None:
        """Stops the system from waking two servers on one core, or one before all are asked."""
        if sys.platform == "linux":
            with contextlib.suppress(OSError):
                os.sched_setaffinity(self._process.pid, {core})
                os.sched_setscheduler(self._process.pid, os.SCHED_BATCH, os.sched_param(0))

    @property
    def is_open(self) -> bool:
        return self._stop.alive

    def check_usable(self) -> None:
        if os.getpid() != self._owner:
            raise ServerError("The environment is the parent process's. Make one after the fork.")
        if not self.is_open:
            raise ServerError("The environment is closed.")

    def send(self, kind: bytes, body: bytes) -> None:
        """Makes a request, whose answer must be received before the next."""
        # A server that has ended is noticed by the end of its output.
        with contextlib.suppress(OSError):
            self._requests.write(_HEADER.pack(kind, len(body)) + body)
            self._requests.flush()

    def receive(self, start: memoryview | None = None) -> bytearray:
        """The answer to the last request, past what `start` takes. A refusal is a `ValueError`."""
        kind, length = _HEADER.unpack(self._fill(bytearray(_HEADER.size)))
        if kind not in b"OJBE":
            self.close()
            raise ServerError("What the command wrote is not the protocol of recreo env.")
        if start is not None and kind != b"E":
            length -= len(self._fill(start))
        answer = self._fill(bytearray(length))
        if kind == b"E":
            raise ValueError(json.loads(answer)["message"])
        return answer

    def close(self) -> None:
        self._stop()

    def _fill(self, buffer: _Buffer) -> _Buffer:
        if self._answers.readinto(buffer) == len(buffer):  # type: ignore[attr-defined]
            return buffer
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        self._errors.seek(0)
        said = self._errors.read().decode(errors="replace").strip()
        message = f"recreo env ended with code {self._process.returncode}. {said}".strip()
        self.close()
        raise ServerError(message)


def _stop(process: "subprocess.Popen[bytes]", errors: IO[bytes], owner: int) -> None:
    # A forked child has a copy of this object, but the server is still its parent's.
    if os.getpid() != owner:
        return
    for stream in (process.stdin, process.stdout, errors):
        with contextlib.suppress(OSError):
            if stream:
                stream.close()
    process.kill()
    process.wait()


def _widen(pipe: IO[bytes]) -> None:
    """Lets a step's observations through in one go, where the system allows it."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
