"""A pack's knowledge as entries: each an approved answer, with the ways of asking for it."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from handrail.domain.base import Language, digest
from handrail.errors import Problem
from handrail.knowledge.rows import MAX_ROWS, Row, csv_rows, markdown_rows, xlsx_rows

log = logging.getLogger(__name__)

MAX_BYTES = 20_000_000
MAX_QUESTION = 500
MAX_ANSWER = 4000
READERS = {".csv": csv_rows, ".tsv": csv_rows, ".xlsx": xlsx_rows, ".md": markdown_rows}
# Files of these kinds were probably meant as knowledge, so their author is told that they are not read.
UNREADABLE = {".xls", ".ods", ".numbers", ".et", ".doc", ".docx", ".pdf", ".txt"}

Stamp = tuple[tuple[str, int, int, int], ...]


@dataclass
class Entry:
    """Entries that share an id are translations of each other."""

    id: str
    language: Language
    answer: str
    source: str
    questions: list[str] = field(default_factory=list)


def language_of(text: str) -> Language:
    """The language of most of the text, so that a Chinese name does not make an English answer Chinese."""
    return "zh" if len(re.findall("[\u3400-\u9fff]", text)) > len(re.findall("[A-Za-z]+", text)) / 2 else "en"


def knowledge_files(path: Path) -> dict[str, Path]:
    """The files to read, by the name that sources cite. Hidden files and Excel's locks are not among them."""
    if not path.is_dir():
        return {path.name: path} if path.exists() else {}
    return {
        file.relative_to(path).as_posix(): file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in READERS.keys() | UNREADABLE
        and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
        and file.is_file()
    }


def stamp_files(path: Path) -> Stamp:
    """It changes when any of the files does."""
    stats = {name: file.stat() for name, file in knowledge_files(path).items()}
    return tuple((name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in stats.items())


def read_entries(path: Path) -> list[Entry]:
    """Read a folder or one file. A mistake raises `Problem`, with its file and row."""
    groups: dict[str, list[Row]] = {}
    for row in _rows(path):
        if not row.id and not row.answer:
            raise Problem(
                f"{row.source}: no answer. Write one, or give the row the id of an entry that has one."
            )
        # Without ids, the rows that share an answer are the phrasings of one entry.
        id_ = unicodedata.normalize("NFKC", row.id) or digest(row.answer.split())[:8]
        groups.setdefault(id_, []).append(row)
    return [entry for id_, rows in groups.items() for entry in _translations(id_, rows)]


def _rows(path: Path) -> Iterator[Row]:
    count = 0
    try:
        files = knowledge_files(path)
        for name in [name for name, file in files.items() if file.suffix.lower() not in READERS]:
            message = f"{name}: this kind of file is not read. Save it as .xlsx, .csv or .md."
            if files.pop(name) == path:
                raise Problem(message)
            log.warning("Skipped %s", message)
        if sum(file.stat().st_size for file in files.values()) > MAX_BYTES:
            raise Problem(f"{path.name}: the knowledge is larger than {MAX_BYTES // 10**6} MB.")
        for name, file in files.items():
            for row in READERS[file.suffix.lower()](file, name):
                if (count := count + 1) > MAX_ROWS:
                    raise Problem(f"{row.source}: the knowledge has more than {MAX_ROWS:,} questions.")
                if len(row.question) > MAX_QUESTION:
                    raise Problem(f"{row.source}: the question is longer than {MAX_QUESTION} characters.")
                if len(row.answer) > MAX_ANSWER:
                    raise Problem(f"{row.source}: the answer is over {MAX_ANSWER:,} characters. Split it.")
                yield row
    except OSError as error:
        raise Problem(f"{error.filename}: {error.strerror}.") from error


def _translations(id_: str, rows: list[Row]) -> list[Entry]:
    entries: dict[Language, Entry] = {}
    for row in rows:
        if row.answer:
            language = language_of(row.answer)
            entry = entries.setdefault(language, Entry(id_, language, row.answer, row.source))
            if entry.answer.split() != row.answer.split():
                raise Problem(
                    f"{row.source}: id {id_} already has a different answer ({entry.source}). "
                    "Keep one of them, or give this one an id of its own."
                )
    if not entries:
        raise Problem(f"{rows[0].source}: no row with id {id_} has an answer.")
    for row in rows:
        entry = entries.get(language_of(row.answer or row.question)) or next(iter(entries.values()))
        if row.question:
            entry.questions.append(row.question)
    for entry in entries.values():
        entry.questions = list(dict.fromkeys(entry.questions))
        if not entry.questions:
            raise Problem(f"{entry.source}: this answer has no question.")
    return list(entries.values())
