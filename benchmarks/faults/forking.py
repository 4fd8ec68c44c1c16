"""Starting `handrail` from a process that has already imported its libraries.

Importing them takes most of a start, and a campaign makes hundreds. The parent has read no setting and opened
no connection, so each child begins with no more state than the command would.
"""

import multiprocessing.connection
import os
import sys
import threading
from pathlib import Path

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        __name__,
        "worker",
        "starter.api.app",
        "starter.channels.mail_pull",
        "starter.cli.processes",
        "sklearn.feature_extraction.text",
        "sklearn.linear_model",
    ]
)


class Forked:
    """As much of `subprocess.Popen` as a `Server` uses."""

    def __init__(self, arguments: list[str], env: dict[str, str], log: Path) -> None:
        self._process = _FORKS.Process(target=_run, args=(arguments, env, log), daemon=True)
        self._process.start()
        self.pid, self.terminate, self.kill = self._process.pid, self._process.terminate, self._process.kill
        self._asking = threading.Lock()  # two threads that read the exit status at once would spoil it

    @property
    def returncode(self) -> int | None:
        with self._asking:
            return self._process.exitcode

    def poll(self) -> int | None:
        return self.returncode

    def wait(self, seconds: float | None = None) -> None:
        multiprocessing.connection.wait([self._process.sentinel], seconds)
        self.poll()


def _run(arguments: list[str], env: dict[str, str], log: Path) -> None:
    from starter.cli import main

    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    threading.Thread(target=_end_with_the_campaign, daemon=True).start()
    os.environ.update(env)
    sys.argv = ["handrail", *arguments]
    main()


def _end_with_the_campaign() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
