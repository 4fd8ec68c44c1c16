"""The console's changes as files in a pack: writing them, and reading a pack that has them.

New answers become an ordinary workbook. What a table cannot say, such as that another file's entry is
retired, goes into a file of changes, which is laid over the pack's entries just as the log in Redis is.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from handrail.domain.base import Language, Model
from handrail.domain.edits import Change, in_force
from handrail.domain.languages import UNNAMED
from handrail.errors import Problem
from handrail.knowledge.entries import Entry, Stamp, read_entries, stamp_files
from handrail.knowledge.overlay import Overlaid, overlay

SUFFIX = ".edits.json"


class Export(Model):
    covers: list[str]  # the ids of the changes that this file and its workbook stand for
    changes: list[Change]


@dataclass(frozen=True)
class Files:
    """What a pack's knowledge folder holds."""

    entries: list[Entry]
    exports: list[Export]

    def under(self, log: Sequence[Change]) -> Overlaid:
        """The knowledge in use. A change that is both exported and in the log counts once."""
        logged = {change.id for change in log}
        earlier = [change for it in self.exports for change in it.changes if change.id not in logged]
        return overlay(self.entries, [*sorted(earlier, key=lambda change: change.at), *log])


def _exports(path: Path) -> list[Path]:
    return sorted(path.rglob(f"[!.]*{SUFFIX}")) if path.is_dir() else []


def stamp(path: Path) -> Stamp:
    """It changes when anything that `read_files` reads does."""
    stats = {str(file): file.stat() for file in _exports(path)}
    return (*stamp_files(path), *((n, it.st_size, it.st_mtime_ns, it.st_ctime_ns) for n, it in stats.items()))


def read_files(path: Path, languages: Collection[Language] = UNNAMED) -> Files:
    exports = []
    for file in _exports(path):
        try:
            exports.append(Export.model_validate_json(file.read_bytes()))
        except (ValidationError, OSError) as error:
            raise Problem(f"{file.name}: not as `handrail knowledge export` wrote it.") from error
    return Files(read_entries(path, languages), exports)


def export(files: Files, log: Sequence[Change], folder: Path) -> tuple[list[Path], list[Change]]:
    """Write what the pack does not have yet. Gives the files, and the changes that no table could hold."""
    covered = {id_ for it in files.exports for id_ in it.covers}
    fresh = [change for change in in_force(log) if change.id not in covered]
    if not fresh:
        return [], []
    entries = files.under(log).entries
    # A document's passage, or what is for staff only, would in a table become an answer for customers.
    apart = {it.id for it in [*files.entries, *files.under([]).entries]}
    apart |= {it.id for it in entries if it.excerpt or it.audience == "staff"}
    table = [entry for entry in entries if entry.id not in apart]
    tabled = {entry.id for entry in table}
    rest = [
        change.model_copy(update={"entries": [it for it in change.entries if it.id not in tabled]})
        for change in fresh
        if (change.subject in covered if change.kind == "undo" else change.subject not in tabled)
    ]
    # Named after the last change, so that a later export never overwrites an earlier one.
    name = f"console-{fresh[-1].at:%Y%m%d-%H%M%S}-{fresh[-1].id[:4]}"
    written = [folder / f"{name}.xlsx"] * bool(table) + [folder / f"{name}{SUFFIX}"]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if table:
            _workbook(table, written[0])
        record = Export(covers=[change.id for change in fresh], changes=rest)
        written[-1].write_text(record.model_dump_json(indent=1, exclude_defaults=True), encoding="utf-8")
    except OSError as error:
        raise Problem(f"{error.filename}: {error.strerror}.") from error
    return written, rest


def _workbook(entries: list[Entry], file: Path) -> None:
    import openpyxl

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.append(["id", "question", "answer", "language"])
    for entry in entries:
        for asked in entry.questions:
            sheet.append([entry.id, asked, entry.answer, entry.language])
    for row in sheet.iter_rows():
        for cell in row:
            cell.data_type, cell.number_format = "s", "@"  # or text that begins with = would be a formula
    sheet.column_dimensions["B"].width, sheet.column_dimensions["C"].width = 50, 90
    book.save(file)
