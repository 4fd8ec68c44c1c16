"""Questions and answers as they stand in a CSV, xlsx or Markdown file."""

import csv
import io
import logging
import re
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from markdown_it import MarkdownIt

from handrail.errors import Problem
from handrail.language.text import normalise

log = logging.getLogger(__name__)

MAX_ROWS = 100_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_COLUMNS = 50
HEADER_ROWS = 20
COLUMNS = {
    "id": {"id", "编号"},
    "question": {"question", "questions", "问题"},
    "answer": {"answer", "answers", "答案", "回答"},
}
NO_HEADER = f"no header with question and answer (or 问题 and 答案) columns in the first {HEADER_ROWS} rows"
HEADING_ID = re.compile(r"\{#([^{}\s]+)\}$")
TIGHT_HEADING = re.compile(r"^(#{1,6})(?=[^\x00-\x7f])")  # Chinese is typed with no space after the marks
UNSHOWN = re.compile(r"\A---\n.*?\n---\n|<!--.*?(?:-->|\Z)", re.DOTALL)  # front matter and comments


class Row(NamedTuple):
    id: str
    question: str
    answer: str
    source: str


class _Heading(NamedTuple):
    level: int
    title: str
    start: int  # the index of its first line
    end: int  # the index of the first line after it


def csv_rows(file: Path, name: str) -> Iterator[Row]:
    text = _text(file, name)
    for separator in ",;\t|":
        # The right separator is the one that splits a row into a header. This trial is not strict, because
        # under a wrong separator valid quotes would look like errors.
        try:
            top = list(islice(csv.reader(io.StringIO(text), delimiter=separator), HEADER_ROWS))
        except csv.Error:
            continue
        if any(map(_columns, top)):
            return _table(_records(text, separator, name), name)
    raise Problem(f"{name}: {NO_HEADER}.")


def _records(text: str, separator: str, name: str) -> Iterator[list[str]]:
    done = 0
    try:
        # Strict, or one unclosed quote would swallow the rest of the file into an answer.
        for record in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True):
            yield record
            done += 1
    except csv.Error as error:
        raise Problem(f"{name}, row {done + 1}: {error}. Check the quotes in that row.") from error


def xlsx_rows(file: Path, name: str) -> Iterator[Row]:
    import openpyxl

    try:
        with zipfile.ZipFile(file) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB")
        book = openpyxl.load_workbook(file, data_only=True)
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise Problem(f"{name}: cannot be read as an Excel workbook with no password: {error}.") from error
    sheets = {sheet.title: _cells(sheet, name) for sheet in book.worksheets if sheet.sheet_state == "visible"}
    tables = {title for title, cells in sheets.items() if any(map(_columns, cells[:HEADER_ROWS]))}
    if not tables:
        raise Problem(f"{name}: {NO_HEADER} of any sheet.")
    for title, cells in sheets.items():
        if title in tables:
            yield from _table(cells, f"{name}, sheet {title}")
        elif any(map(any, cells)):
            log.warning("Skipped %s, sheet %s: %s.", name, title, NO_HEADER)


def _cells(sheet: Any, name: str) -> list[list[str]]:
    if sheet.max_row > MAX_ROWS:
        raise Problem(f"{name}, sheet {sheet.title}: more than {MAX_ROWS:,} rows, counting empty ones.")
    width = min(sheet.max_column, MAX_COLUMNS)
    cells = [[_shown(cell) for cell in row] for row in sheet.iter_rows(max_col=width)]
    # An id or an answer that is merged down over several questions belongs to each of them.
    for merged in sheet.merged_cells.ranges:
        if merged.min_col <= width:
            for row in cells[merged.min_row : merged.max_row]:
                row[merged.min_col - 1] = cells[merged.min_row - 1][merged.min_col - 1]
    return cells


def _shown(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case int() | float() if cell.number_format.endswith("%"):
            return f"{cell.value * 100:.12g}%"
        case float():
            return f"{cell.value:.15g}"
        case datetime():
            return str(cell.value).removesuffix(" 00:00:00")
    # Excel writes a carriage return inside a cell this way.
    return str(cell.value).replace("_x000D_", "").replace("\xa0", " ")


def _columns(cells: list[str]) -> dict[str, list[int]] | None:
    """Where each column is, if these cells are a header."""
    titles = ["".join(normalise(cell).split()).strip("*:") for cell in cells]
    found = {key: [at for at, title in enumerate(titles) if title in names] for key, names in COLUMNS.items()}
    return found if found["question"] and found["answer"] else None


def _table(records: Iterable[list[str]], name: str) -> Iterator[Row]:
    header: list[str] = []
    columns: dict[str, list[int]] = {}
    for number, cells in enumerate(records, 1):
        source = f"{name}, row {number}"
        if not header:
            if found := _columns(cells):
                header, columns = cells, found
                if twice := [key for key, places in columns.items() if len(places) > 1]:
                    raise Problem(f"{source}: two {twice[0]} columns. Give each wording a row of its own.")
        elif any(cell.strip() for cell in cells[len(header) :]):
            raise Problem(f"{source}: more cells than the header has. Quote text that holds the separator.")
        elif cells != header:
            id_, question, answer = (
                "".join(cells[at] for at in places if at < len(cells)).strip() for places in columns.values()
            )
            if question or answer:
                yield Row(id_, question, answer, source)


def markdown_rows(file: Path, name: str) -> Iterator[Row]:
    """Read each heading as a question, and the text under it as the answer.

    Several headings of one level with no text between them are different wordings of one question.
    """
    text = UNSHOWN.sub(lambda hidden: "\n" * hidden[0].count("\n"), _text(file, name))
    lines = [TIGHT_HEADING.sub(r"\1 ", line).rstrip() for line in text.split("\n")]
    headings = _headings(lines, file)
    id_, asked = "", list[Row]()
    titles: dict[int, str] = {}
    following = [*headings[1:], _Heading(0, "", len(lines), 0)]
    for (level, title, start, end), (next_level, _, stop, _) in zip(headings, following, strict=True):
        source = f"{name}, line {start + 1}"
        if marked := HEADING_ID.search(title):
            id_, title = marked[1], title[: marked.start()].strip()
        titles = {above: text for above, text in titles.items() if above < level} | {level: title}
        asked.append(Row("", title, "", source))
        if len(titles) > 1 and not title.endswith(("?", "？")):
            # Add the parent heading, so that "Warranty" under "Kettles" differs from that under "Lamps".
            asked.append(Row("", " ".join(list(titles.values())[-2:]), "", source))
        answer = "\n".join(lines[end:stop]).strip().removesuffix("---").strip()
        if answer:
            yield from (row._replace(id=id_, answer=answer) for row in asked)
        elif next_level == level:
            continue
        elif next_level < level and title.endswith(("?", "？")):
            raise Problem(f"{source}: this question has no answer under it.")
        id_, asked = "", []


def _headings(lines: list[str], file: Path) -> list[_Heading]:
    tokens = MarkdownIt().disable("inline").parse("\n".join(lines))
    headings = [
        _Heading(int(token.tag[1]), tokens[at + 1].content, token.map[0], token.map[1])
        for at, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
    ]
    if not headings or any(lines[: headings[0].start]):
        # Text that comes before any heading takes the file's name as its heading.
        headings.insert(0, _Heading(1, re.sub("[-_]", " ", file.stem), 0, 0))
    return headings


def _text(file: Path, name: str) -> str:
    try:
        return file.read_text(encoding="utf-8-sig").replace("\xa0", " ")
    except UnicodeDecodeError as error:
        raise Problem(f'{name}: not UTF-8. Save it as UTF-8: in Excel, "CSV UTF-8" or .xlsx.') from error
