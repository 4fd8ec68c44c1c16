"""Keeping on disk what is slow to make from a pack's files. Nothing of a customer's belongs here."""

import os
import pickle
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

MAX_BYTES = 128 * 1024 * 1024  # of one folder
SUFFIX = ".kept"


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
