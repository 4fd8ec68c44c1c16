"""Questions and answers as they stand in a table, and reading a CSV file as one."""

import csv
import io
import logging
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import islice

from handrail.errors import Problem
from handrail.knowledge.files import Row, decode
from handrail.knowledge.status import DRAFT, in_use
from handrail.language.text import normalise

log = logging.getLogger(__name__)

HEADER_ROWS = 20
COLUMNS = {
    "id": {"id", "编号"},
    "question": {"question", "questions", "问题"},
    "answer": {"answer", "answers", "答案", "回答"},
    "language": {"language"},
}
# What other products call them. These count only where the table has no column with the plain name.
OTHER_NAMES = {
    "id": {"问题编号", "问题id", "知识id"},
    "question": {"标准问题", "标准问", "标准问法", "standardquestion"},
    "answer": {"标准答案", "标准回答", "标准回复", "回复内容", "答案内容", "standardanswer"},
    "language": {"语言"},
}
SIMILAR = re.compile(r"((相似|扩展)问[法题]?|(similar|alternat(iv)?e)questions?|phrasings?)\d*")
HINT = re.compile(r"[(\[【].*")
BETWEEN_SIMILAR = re.compile(r"\|+|##|[;；]")
FAILED_FORMULA = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!"}
NO_HEADER = f"no header with question and answer (or 问题 and 答案) columns in the first {HEADER_ROWS} rows"


@dataclass
class Record:
    """One row's cells. A column goes by its place, from 0."""

    cells: list[str]
    gone: set[int] = field(default_factory=set)  # the cells that are hidden or struck out
    hidden_columns: frozenset[int] = frozenset()
    days: dict[int, date] = field(default_factory=dict)  # the cells that hold a date, however it is shown


def csv_rows(data: bytes, name: str) -> Iterator[Row]:
    text = decode(data, name)
    for separator in ",;\t|":
        # The right separator is the one that splits a row into a header. This trial is not strict, because
        # under a wrong separator valid quotes would look like errors.
        try:
            top = list(islice(csv.reader(io.StringIO(text), delimiter=separator), HEADER_ROWS))
        except csv.Error:
            continue
        if any(columns_of(Record(cells)) for cells in top):
            return table_rows(map(Record, _records(text, separator, name)), name)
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


def _bare(text: str) -> str:
    return "".join(normalise(text).split()).strip("*:")


def _title(text: str) -> str:
    return HINT.sub("", _bare(text)).strip("*:")


def columns_of(record: Record) -> dict[str, list[int]] | None:
    """Where each column is, if these cells are a header. No id is shown, so that column may be hidden."""
    unseen = record.hidden_columns | record.gone
    titles = {
        at: (_bare(cell), title)
        for at, cell in enumerate(record.cells)
        if (title := _title(cell)) in COLUMNS["id"] | OTHER_NAMES["id"] or at not in unseen
    }
    found = {
        key: [at for at, (whole, _) in titles.items() if whole in names]
        or [at for at, (_, title) in titles.items() if title in names | OTHER_NAMES[key]]
        for key, names in COLUMNS.items()
    }
    found["similar"] = [at for at, (_, title) in titles.items() if SIMILAR.fullmatch(title)]
    return found if found["question"] and found["answer"] else None


def table_rows(records: Iterable[Record], name: str) -> Iterator[Row]:
    header: list[str] = []
    columns: dict[str, list[int]] = {}
    others: dict[int, str] = {}
    above, above_off, left_out = ("", "", ""), False, list[int]()
    drafts = list[int]()
    for number, record in enumerate(records, 1):
        source, cells = f"{name}, row {number}", record.cells
        if not header:
            if found := columns_of(record):
                header, columns = cells, found
                if twice := [key for key in COLUMNS if len(columns[key]) > 1]:
                    raise Problem(f"{source}: two {twice[0]} columns. Give each wording a row of its own.")
                known = {at for places in columns.values() for at in places}
                others = {at: _title(cell) for at, cell in enumerate(header) if at not in known}
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            raise Problem(f"{source}: more cells than the header has. Quote text that holds the separator.")
        id_, question, answer, language, similar = (
            "\n".join(
                cells[at] for at in places if at < len(cells) and (key != "similar" or at not in record.gone)
            ).strip()
            for key, places in columns.items()
        )
        if cells == header or not (id_ or question or answer or similar):
            continue
        off = _is_off(record, others, source)
        answer_gone = bool(answer) and columns["answer"][0] in record.gone
        question_gone = bool(question) and columns["question"][0] in record.gone
        if answer in FAILED_FORMULA and not (off or answer_gone):
            log.warning("Skipped %s: its answer is the formula error %s", source, answer)
            off = True
        elif off and answer and any(_bare(cell) in DRAFT for at, cell in enumerate(cells) if at in others):
            drafts.append(number)
        elif off or answer_gone or question_gone:
            left_out.append(number)
        # A row with nothing but similar questions goes on from the row above.
        if id_ or question or answer:
            above, above_off = (id_, answer, language), off or answer_gone or question_gone
        if off or above_off:
            if id_ and answer:
                # Where only this wording is struck out, the answer beside it still serves the id's others.
                kept = "" if off or answer_gone else answer
                yield Row(id_, "", kept, source, withdrawn=True, language=language)
            continue
        lines = [*question.splitlines(), *BETWEEN_SIMILAR.sub("\n", similar).splitlines()]
        for phrasing in [line.strip() for line in lines if line.strip()] or [""] * bool(answer):
            yield Row(above[0], phrasing, above[1], source, language=above[2])
    _report(name, drafts, left_out)


def _report(name: str, drafts: list[int], left_out: list[int]) -> None:
    if drafts:
        log.warning(
            "%s: %s, which no customer is told. To turn one on, such as row %d, review it and change "
            '"draft" to "enabled".',
            name,
            "1 answer is a draft" if len(drafts) == 1 else f"{len(drafts)} answers are drafts",
            drafts[0],
        )
    if left_out:
        listed = ", ".join(map(str, left_out[:10])) + " and more" * (len(left_out) > 10)
        log.warning("%s: left out as disabled, out of date, hidden or struck out: row %s", name, listed)


def _is_off(record: Record, titles: dict[int, str], source: str) -> bool:
    return not all(
        in_use(titles[at], normalise(cell).strip(), record.days.get(at), source)
        for at, cell in enumerate(record.cells)
        if at in titles and at not in record.gone
    )
