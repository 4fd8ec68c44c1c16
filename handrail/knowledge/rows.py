"""Questions and answers as they stand in a table: a CSV file or an Excel workbook."""

import csv
import io
import logging
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from handrail.errors import Problem
from handrail.knowledge.cells import shown
from handrail.knowledge.files import MAX_ROWS, Row, check_unpacked_size, decode, with_address
from handrail.language.text import normalise

log = logging.getLogger(__name__)

MAX_COLUMNS = 50
HEADER_ROWS = 20
COLUMNS = {
    "id": {"id", "编号"},
    "question": {"question", "questions", "问题"},
    "answer": {"answer", "answers", "答案", "回答"},
}
# What other products call them. These count only where the table has no column with the plain name.
OTHER_NAMES = {
    "id": {"问题编号", "问题id", "知识id"},
    "question": {"标准问题", "标准问", "标准问法", "standardquestion"},
    "answer": {"标准答案", "标准回答", "标准回复", "回复内容", "答案内容", "standardanswer"},
}
SIMILAR = re.compile(r"((相似|扩展)问[法题]?|(similar|alternat(iv)?e)questions?|phrasings?)\d*")
HINT = re.compile(r"[(\[【].*")
BETWEEN_SIMILAR = re.compile(r"\|+|##|[;；]")
LINK_FORMULA = re.compile(r'HYPERLINK\(\s*(?:"([^"]+)"|(\$?[A-Z]+\$?\d+))\s*[,)]', re.IGNORECASE)
FAILED_FORMULA = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!"}
NO_HEADER = f"no header with question and answer (or 问题 and 答案) columns in the first {HEADER_ROWS} rows"


def csv_rows(data: bytes, name: str) -> Iterator[Row]:
    text = decode(data, name)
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


def xlsx_rows(data: bytes, name: str) -> Iterator[Row]:
    import openpyxl

    try:
        check_unpacked_size(data)
        book = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
        # openpyxl gives a cell's value or its formula, never both, and a formula may hold a link.
        formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
        sheets = {
            sheet.title: _cells(sheet, formulas[sheet.title], name)
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise Problem(f"{name}: cannot be read as an Excel workbook with no password: {error}.") from error
    tables = {title for title, cells in sheets.items() if any(map(_columns, cells[:HEADER_ROWS]))}
    if not tables:
        raise Problem(f"{name}: {NO_HEADER} of any sheet.")
    for title, cells in sheets.items():
        if title in tables:
            yield from _table(cells, f"{name}, sheet {title}")
        elif any(map(any, cells)):
            log.warning("Skipped %s, sheet %s: %s.", name, title, NO_HEADER)


def _cells(sheet: Any, formulas: Any, name: str) -> list[list[str]]:
    # The sheet's own `max_row` counts rows that are only formatted, and walking to it would create them all.
    height = max((row for (row, _), cell in sheet._cells.items() if cell.value is not None), default=1)
    if height > MAX_ROWS:
        raise Problem(f"{name}, sheet {sheet.title}: more than {MAX_ROWS:,} rows, counting empty ones.")
    width = min(sheet.max_column, MAX_COLUMNS)
    cells = [[shown(cell) for cell in row] for row in sheet.iter_rows(max_row=height, max_col=width)]
    if header := next(filter(_columns, cells[:HEADER_ROWS]), None):
        at = (_columns(header) or {})["answer"][0]
        written = formulas.iter_rows(max_row=height, min_col=at + 1, max_col=at + 1, values_only=True)
        for number, (row, (formula,)) in enumerate(zip(cells, written, strict=False), 1):
            if row != header:
                row[at] = with_address(row[at], _address(sheet.cell(number, at + 1), formula))
    # An id or an answer that is merged down over several questions belongs to each of them.
    for merged in sheet.merged_cells.ranges:
        if merged.min_col <= width:
            for row in cells[merged.min_row : merged.max_row]:
                row[merged.min_col - 1] = cells[merged.min_row - 1][merged.min_col - 1]
    return cells


def _address(cell: Any, formula: object) -> str | None:
    if link := cell.hyperlink:
        return f"{link.target}#{link.location}" if link.target and link.location else link.target
    if str(formula).startswith("=") and (found := LINK_FORMULA.search(str(formula))):
        return found[1] or shown(cell.parent[found[2].replace("$", "")])
    return None


def _columns(cells: list[str]) -> dict[str, list[int]] | None:
    """Where each column is, if these cells are a header."""
    titles = ["".join(normalise(cell).split()).strip("*:") for cell in cells]
    bare = [HINT.sub("", title).strip("*:") for title in titles]
    found = {
        key: [at for at, title in enumerate(titles) if title in names]
        or [at for at, title in enumerate(bare) if title in names | OTHER_NAMES[key]]
        for key, names in COLUMNS.items()
    }
    found["similar"] = [at for at, title in enumerate(bare) if SIMILAR.fullmatch(title)]
    return found if found["question"] and found["answer"] else None


def _table(records: Iterable[list[str]], name: str) -> Iterator[Row]:
    header: list[str] = []
    columns: dict[str, list[int]] = {}
    above = ("", "")
    for number, cells in enumerate(records, 1):
        source = f"{name}, row {number}"
        if not header:
            if found := _columns(cells):
                header, columns = cells, found
                if twice := [key for key in COLUMNS if len(columns[key]) > 1]:
                    raise Problem(f"{source}: two {twice[0]} columns. Give each wording a row of its own.")
        elif any(cell.strip() for cell in cells[len(header) :]):
            raise Problem(f"{source}: more cells than the header has. Quote text that holds the separator.")
        elif cells != header:
            id_, question, answer, similar = (
                "\n".join(cells[at] for at in places if at < len(cells)).strip()
                for places in columns.values()
            )
            if id_ or question or answer:
                above = id_, answer
            if above[1] in FAILED_FORMULA:
                log.warning("Skipped %s: its answer is the formula error %s", source, above[1])
                continue
            # A row with nothing but similar questions goes on from the row above.
            lines = [*question.splitlines(), *BETWEEN_SIMILAR.sub("\n", similar).splitlines()]
            for phrasing in [line.strip() for line in lines if line.strip()] or [""] * bool(answer):
                yield Row(above[0], phrasing, above[1], source)
