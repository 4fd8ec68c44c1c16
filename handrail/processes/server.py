"""A server as a child process that cannot outlive us."""

import os
import random
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from itertools import chain
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from handrail.errors import Problem
from handrail.processes.disk import require_room

HOST = "127.0.0.1"
START_SECONDS = 90
STOP_SECONDS = 5

# The guard is a small shell that kills the server when Handrail exits, even by `kill -9`. It reads a pipe
# from this process, and when the pipe closes it kills its own process group, which the server is in. Ctrl-C
# at the terminal does not reach that group. Linux's parent-death signal would not do, because it fires as
# soon as the thread that started the server ends.
GUARD = ["/bin/sh", "-c", "read _; kill -s KILL 0"]


class Server(ABC):
    """Ports are chosen once, so a restarted server is where its clients expect it."""

    def __init__(self, name: str, folder: Path, ports: list[int]) -> None:
        self.name = name
        self.folder = folder.absolute()
        self.log = self.folder / f"{name}.log"
        self._ports = ports
        self._process: subprocess.Popen[bytes] | None = None
        self._held = ExitStack()

    @abstractmethod
    def _command(self) -> list[str | Path]: ...

    @abstractmethod
    def _answers(self) -> bool:
        """Whether the server is ready. Raising OSError or HTTPException also means that it is not."""

    def _prepare(self) -> None:  # noqa: B027
        """Runs before each start, once no other server can be using the folder."""

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def pid(self) -> int | None:
        """None unless it is running."""
        return self._process.pid if self._process and self._process.poll() is None else None

    def start(self) -> None:
        """Returns once the server answers."""
        with starting_meanwhile([self]):
            pass

    def starting(self) -> Generator[float]:
        """Yields how long to pause, until the server answers. Closing it before then kills the server."""
        if self.pid:
            return
        self.kill()  # clears up after a server that died by itself
        try:
            self._spawn()
            yield from self._wait_for_answer()
        except BaseException as error:
            self.kill()
            if isinstance(error, OSError):
                raise Problem(f"could not start {self.name}: {error}") from error
            raise

    def stop(self) -> None:
        try:
            if self._process:
                self._process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(STOP_SECONDS)
        finally:
            self.kill()

    def kill(self) -> None:
        self._held.close()
        self._process = None

    def _spawn(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            self._held.enter_context(FileLock(self.log.with_suffix(".lock"), timeout=0, thread_local=False))
        except Timeout:
            raise Problem(f"another {self.name} is already using {self.folder}") from None
        self._prepare()
        command = self._command()
        for port in self._ports:
            if not _is_free(port):  # another program on this port would be mistaken for our server
                raise Problem(f"could not start {self.name}: port {port} is in use")
        # Settings for Temporal's clients would be read by its server too.
        env = {name: value for name, value in os.environ.items() if not name.startswith("TEMPORAL_")}
        env["COLUMNS"] = "300"  # or an MCP server folds its tracebacks into a narrow column
        with suppress(FileNotFoundError):
            self.log.replace(self.log.with_suffix(".previous.log"))
        with self.log.open("wb") as log:
            guard = subprocess.Popen(GUARD, stdin=subprocess.PIPE, stdout=log, stderr=log, process_group=0)
            self._held.enter_context(guard)
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=env, process_group=guard.pid
            )
        self._held.callback(self._process.wait)
        # The guard is not yet reaped, so its id cannot have passed to another process.
        self._held.callback(os.killpg, guard.pid, signal.SIGKILL)

    def _wait_for_answer(self) -> Generator[float]:
        deadline = time.monotonic() + START_SECONDS
        while self.pid and time.monotonic() < deadline:
            with suppress(OSError, HTTPException):
                if self._answers():
                    return
            yield 0.03
        require_room(self.folder)  # on a full disk, the server could not log why it failed
        what = f"did not answer in {START_SECONDS} s" if self.pid else f"{self.ending()} as it started"
        raise Problem(f"{self.name} {what}. {self.log} {self.last_words(15)}")

    def ending(self) -> str:
        """How a server that died by itself ended."""
        status = self._process.returncode if self._process else 0
        return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"

    def last_words(self, lines: int) -> str:
        try:
            tail = self.log.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-lines:]
        except OSError as error:
            return f"cannot be read: {error.strerror}."
        return "\n  ".join(["ends:", *tail]) if tail else "is empty."


@contextmanager
def starting_meanwhile(servers: Iterable[Server]) -> Iterator[None]:
    """They all start while the block runs, which ends once they answer. The caller stops them."""
    with ExitStack() as exits:
        starts = [exits.enter_context(closing(server.starting())) for server in servers]
        for start in starts:
            next(start, None)
        yield
        for seconds in chain(*starts):
            time.sleep(seconds)


def free_port(usual: int | None = None) -> int:
    """`usual` if it is free, or else a random port below the range that outgoing connections use."""
    if usual and _is_free(usual):
        return usual
    for port in random.SystemRandom().sample(range(15_000, 32_000), 100):
        if _is_free(port):
            return port
    raise Problem(f"found no free port on {HOST}")


def _is_free(port: int) -> bool:
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        return False
    return True


def http_status(port: int, path: str) -> int:
    connection = HTTPConnection(HOST, port, timeout=2)
    try:
        connection.request("GET", path)
        return connection.getresponse().status
    finally:
        connection.close()
