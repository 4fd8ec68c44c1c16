"""Whether the data folder can still be written to."""

from pathlib import Path
from tempfile import TemporaryFile

from handrail.errors import Problem

ROOM = 1024 * 1024


def require_room(folder: Path) -> None:
    """It tries a write, since a count of free blocks would miss a quota or a disk that turned read-only."""
    try:
        with TemporaryFile(dir=folder) as trial:
            trial.write(bytes(ROOM))
    except OSError as error:
        raise Problem(
            f"cannot write to {folder}: {error.strerror}. Make room there, and start again."
        ) from error
