"""What `handrail init` left for a person to fill in: comments that begin with the mark."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from handrail.packfiles.document import Mistake
from handrail.packfiles.loader import pack_files

MARK = "TODO"  # it also begins the name of a field that could not be guessed


def marks(folder: Path) -> Iterator[Mistake]:
    """The pack must have loaded, so its files can be read."""
    for file in pack_files(folder):
        lines = [line.strip() for line in file.read_text(encoding="utf-8-sig").split("\n")]
        for at, line in enumerate(lines):
            if line.startswith(f"# {MARK}"):
                rest = takewhile(lambda it: it.startswith("# ") and MARK not in it[:7], lines[at + 1 :])
                yield Mistake(file, at + 1, " ".join(it[2:] for it in [line, *rest]))
