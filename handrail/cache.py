"""Keeping on disk what is slow to make from a pack's files. Nothing of a customer's belongs here."""

import os
import pickle
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from filelock import FileLock

MAX_BYTES = 128 * 1024 * 1024  # of one folder
SUFFIX = ".kept"
PATIENCE = 120  # seconds to wait for another process, which may be frozen


def recall(folder: Path, name: str) -> Any:
    """What was kept under this name, or None."""
    file = folder / f"{name}{SUFFIX}"
    try:
        value = pickle.loads(file.read_bytes())
    except (OSError, EOFError, pickle.UnpicklingError):  # a power cut can leave part of a file
        return None
    with suppress(OSError):
        os.utime(file)
    return value


def keep(folder: Path, name: str, value: object) -> None:
    """Drops those that were used longest ago, to make room. A folder that cannot be written keeps nothing."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        draft = folder / f"{uuid4().hex}{SUFFIX}"  # workers share the cache, so none may see half a file
        room = MAX_BYTES - draft.write_bytes(pickle.dumps(value))
        draft.replace(folder / f"{name}{SUFFIX}")
        others = [(file, file.stat()) for file in folder.glob(f"*{SUFFIX}") if file.stem != name]
        for file, stat in sorted(others, key=lambda it: -it[1].st_mtime):
            if (room := room - stat.st_size) < 0:
                file.unlink(missing_ok=True)


def made_once(folder: Path, name: str, make: Callable[[], object]) -> Any:
    """Processes that start together would each make it, on the same few cores. So one does, and they wait."""
    if (value := recall(folder, name)) is not None:
        return value
    with ExitStack() as exits:
        with suppress(OSError):  # which a timeout is too
            exits.enter_context(FileLock(lock := folder / f"{name}.lock", timeout=PATIENCE))
            exits.callback(lock.unlink, missing_ok=True)
        if (value := recall(folder, name)) is None:
            keep(folder, name, value := make())
    return value
