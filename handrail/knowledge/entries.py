"""A pack's knowledge as entries: approved answers with their phrasings, and passages of documents."""

import logging
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePath

from handrail.domain import markup
from handrail.domain.base import Language, digest
from handrail.domain.knowledge import Audience
from handrail.domain.languages import UNNAMED
from handrail.errors import Problem
from handrail.knowledge import documents
from handrail.knowledge.files import MAX_ROWS, Row
from handrail.knowledge.languages import kept_as, language_of, language_of_answer, of_column, of_file
from handrail.knowledge.markdown import markdown_rows
from handrail.knowledge.rows import csv_rows
from handrail.knowledge.status import today
from handrail.knowledge.workbook import xlsx_rows

log = logging.getLogger(__name__)

MAX_BYTES = 20_000_000
MAX_QUESTION = 500
MAX_ANSWER = 4000
READERS = {".csv": csv_rows, ".tsv": csv_rows, ".xlsx": xlsx_rows, ".md": markdown_rows}
# Files of these kinds were probably meant as knowledge, so their author is told that they are not read.
UNREADABLE = {".xls", ".ods", ".numbers", ".et", ".doc", ".odt", ".rtf", ".wps", ".pages", ".mht", ".mhtml"}
UNREADABLE |= {".xlsm", ".docm", ".ppt", ".pptx"}
SUFFIXES = [*READERS, *documents.READERS]

Stamp = tuple[tuple[str, int, int, int], ...]


@dataclass
class Entry:
    """Entries that share an id are translations of each other."""

    id: str
    language: Language
    answer: str
    source: str
    questions: list[str] = field(default_factory=list)
    excerpt: bool = False  # a document's passage, which nobody approved; its questions are headings
    url: str | None = None  # the page that it is from
    audience: Audience | None = None  # that of the uploaded file that it is from
    markdown: bool = False  # it is from such a file, or is an edit of one that was

    def __post_init__(self) -> None:
        self.markdown |= ".md, line " in self.source.lower()

    def styled(self) -> tuple[str, list[markup.Span]]:
        """The answer as plain text, and its spans."""
        return markup.read(self.answer) if self.markdown else (self.answer, [])

    @property
    def section(self) -> tuple[str, ...]:
        """A long section of a document is several passages, which have this in common."""
        return self.source.partition(", ")[0], *self.questions


def knowledge_files(path: Path) -> dict[str, Path]:
    """The files to read, by the name that sources cite. Hidden files and Excel's locks are not among them."""
    if not path.is_dir():
        return {path.name: path} if path.exists() else {}
    return {
        file.relative_to(path).as_posix(): file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in {*SUFFIXES, *UNREADABLE}
        and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
        and file.is_file()
    }


def stamp_files(path: Path) -> Stamp:
    """It changes when any of the files does, and each day, since a row may have come to its last."""
    stats = {name: file.stat() for name, file in knowledge_files(path).items()}
    files = ((name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in stats.items())
    return (("", today().toordinal(), 0, 0), *files)


def read_entries(path: Path, languages: Collection[Language] = UNNAMED) -> list[Entry]:
    """Read a folder or one file, in a pack's languages. A mistake raises `Problem`, with its file and row."""
    try:
        return _entries(_folder_rows(path, languages), languages)
    except OSError as error:
        raise Problem(f"{error.filename}: {error.strerror}.") from error


def read_file(name: str, data: bytes, languages: Collection[Language] = UNNAMED) -> list[Entry]:
    """Read an uploaded file, of the kind that its name says. Any mistake raises `Problem`."""
    documents.check_size(len(data), name)
    if not _is_wanted(name, languages):
        raise Problem(f"{name}: its name says that it is in a language which the pack does not answer in.")
    return _entries(_labelled(_file_rows(data, name), name, languages), languages)


def _is_wanted(name: str, languages: Collection[Language]) -> bool:
    return not (language := of_file(name, languages)) or bool(kept_as(language, languages))


def _labelled(rows: Iterable[Row], name: str, languages: Collection[Language]) -> Iterator[Row]:
    """Each with the language that its column or its file's name gives, unless the pack lacks that one."""
    usual = of_file(name, languages)
    for row in rows:
        if not (language := of_column(row.language, languages) or usual):
            yield row._replace(language="")
        elif kept := kept_as(language, languages):
            yield row._replace(language=kept)


def _entries(rows: Iterable[Row], languages: Collection[Language]) -> list[Entry]:
    groups: dict[str, list[Row]] = {}
    for count, row in enumerate(rows, 1):
        if count > MAX_ROWS:
            raise Problem(f"{row.source}: the knowledge has more than {MAX_ROWS:,} questions.")
        row = row._replace(question=_composed(row.question), answer=_composed(row.answer))
        if len(row.question) > MAX_QUESTION:
            raise Problem(f"{row.source}: the question is longer than {MAX_QUESTION} characters.")
        if len(row.answer) > MAX_ANSWER:
            raise Problem(f"{row.source}: the answer is over {MAX_ANSWER:,} characters. Split it.")
        if not row.id and not row.answer:
            raise Problem(
                f"{row.source}: no answer. Write one, or give the row the id of an entry that has one."
            )
        # Without ids, the rows that share an answer are the phrasings of one entry.
        id_ = unicodedata.normalize("NFKC", row.id) or digest(row.answer.split())[:8]
        groups.setdefault(id_, []).append(row)
    return [entry for id_, rows in groups.items() for entry in _translations(id_, rows, languages)]


def _composed(text: str) -> str:
    """macOS may store an accent apart from its letter."""
    return unicodedata.normalize("NFC", text)


def _file_rows(data: bytes, name: str) -> Iterable[Row]:
    suffix = PurePath(name).suffix.lower()
    if suffix in READERS:
        return READERS[suffix](data, name)
    if suffix in documents.READERS:
        return documents.document_rows(data, name)
    raise Problem(f"{name}: this kind of file is not read. Save it as .xlsx, .csv, .md, .docx or .pdf.")


def _folder_rows(path: Path, languages: Collection[Language]) -> Iterator[Row]:
    files = {name: file for name, file in knowledge_files(path).items() if _is_wanted(name, languages)}
    approved = {name: file for name, file in files.items() if file.suffix.lower() in READERS}
    if sum(file.stat().st_size for file in approved.values()) > MAX_BYTES:
        raise Problem(f"{path.name}: the knowledge is larger than {MAX_BYTES // 10**6} MB.")
    room = MAX_ROWS
    for name, file in approved.items():
        for row in _labelled(_file_rows(file.read_bytes(), name), name, languages):
            room -= 1
            yield row
    for name, file in files.items():
        if name in approved:
            continue
        # One bad document must not take the approved answers down with it.
        try:
            stat = file.stat()
            documents.check_size(stat.st_size, name)
            rows = _document_rows(file, name, (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
            if len(rows) > room:
                raise Problem(f"{name}: with it the knowledge would have more than {MAX_ROWS:,} questions.")
        except (Problem, OSError) as problem:
            if file == path:
                raise
            log.warning("Skipped %s", problem)
        else:
            room -= len(rows)
            yield from _labelled(rows, name, languages)


@lru_cache(maxsize=4096)
def _document_rows(file: Path, name: str, _stamp: tuple[int, ...]) -> list[Row]:
    """A long PDF takes seconds, so it is not read again when some other file changes."""
    return list(_file_rows(file.read_bytes(), name))


def _translations(id_: str, rows: list[Row], languages: Collection[Language]) -> list[Entry]:
    entries: dict[Language, Entry] = {}
    found: dict[tuple[str, str], Language] = {}  # by a row's label and answer
    for row in rows:
        if row.answer:
            if (key := (row.language, row.answer)) not in found:
                found[key] = row.language or language_of_answer(row.answer, row.question, languages)
            language = found[key]
            new = Entry(id_, language, row.answer, row.source, excerpt=row.excerpt, url=row.url)
            entry = entries.setdefault(language, new)
            if entry.answer.split() != row.answer.split():
                raise Problem(
                    f"{row.source}: id {id_} already has a different answer ({entry.source}). "
                    "Keep one of them, or give this one an id of its own."
                )
    withdrawn = any(row.withdrawn for row in rows)
    if withdrawn and not entries:
        return []
    if not entries:
        raise Problem(f"{rows[0].source}: no row with id {id_} has an answer.")
    for row in rows:
        stated = found.get((row.language, row.answer), row.language)
        entry = entries.get(stated) or entries[language_of(row.question, entries)]
        if row.question:
            entry.questions.append(row.question)
    for entry in entries.values():
        entry.questions = list(dict.fromkeys(entry.questions))
        if not entry.questions and not withdrawn:
            raise Problem(f"{entry.source}: this answer has no question.")
    return [entry for entry in entries.values() if entry.questions]
