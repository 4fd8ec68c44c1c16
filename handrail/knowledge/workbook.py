"""An Excel workbook's sheets, with what is hidden or struck out in them."""

import logging
import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from handrail.errors import Problem
from handrail.knowledge.cells import is_unseen, shown
from handrail.knowledge.files import MAX_ROWS, Row, with_address
from handrail.knowledge.office import name_of, repacked
from handrail.knowledge.rows import HEADER_ROWS, NO_HEADER, Record, columns_of, table_rows

log = logging.getLogger(__name__)

MAX_CELLS = 5_000_000
UNTITLED_COLUMNS = 50  # further right, only a column with a header is read
LINK_FORMULA = re.compile(r'HYPERLINK\(\s*(?:"([^"]+)"|(\$?[A-Z]+\$?\d+))\s*[,)]', re.IGNORECASE)
COMPARISON = re.compile(r'\$([A-Z]+)(\d+)(?:\s*(=|<>)\s*(?:"([^"]*)"|(\w+)))?')  # such as $D2="old"
# openpyxl refuses a file for any oddity, even in a border. It is given only these children and attributes.
KEPT = {
    "workbook": "workbookPr sheets",
    "workbookPr": "date1904",
    "sheet": "name sheetId state id",
    "styleSheet": "numFmts fonts fills cellXfs dxfs",
    "font": "strike color",
    "rPr": "strike vertAlign",
    "color": "rgb theme indexed tint",
    "fill": "patternFill gradientFill",
    "patternFill": "patternType fgColor",
    "gradientFill": "",
    "xf": "numFmtId fontId fillId",
    "dxf": "font",
    "si": "t r",
    "is": "t r",
    "worksheet": "cols sheetData mergeCells hyperlinks conditionalFormatting",
    "col": "min max hidden width",
    "row": "c r hidden ht",
    "hyperlink": "ref id location",
    "conditionalFormatting": "sqref cfRule",
    "cfRule": "type dxfId priority formula",
}
COLOUR = re.compile("([0-9A-F]{2}){3,4}", re.IGNORECASE)


def xlsx_rows(data: bytes, name: str) -> Iterator[Row]:
    import openpyxl

    try:
        copy = repacked(data, _pare)
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # of the styles pared away
            book = openpyxl.load_workbook(copy, data_only=True, rich_text=True)
            # openpyxl gives a cell's value or its formula, never both, and a formula may hold a link.
            formulas = openpyxl.load_workbook(copy)
        sheets = {
            sheet.title: _records(sheet, formulas[sheet.title], f"{name}, sheet {sheet.title}")
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise Problem(f"{name}: cannot be read as an Excel workbook with no password: {error}.") from error
    tables = {title for title, records in sheets.items() if any(map(columns_of, records[:HEADER_ROWS]))}
    if not tables:
        raise Problem(f"{name}: {NO_HEADER} of any sheet.")
    for title, records in sheets.items():
        if title in tables:
            yield from table_rows(records, f"{name}, sheet {title}")
        elif any(any(record.cells) for record in records):
            log.warning("Skipped %s, sheet %s: %s.", name, title, NO_HEADER)


def _pare(root: Any) -> None:
    if name_of(root) not in ("workbook", "styleSheet", "sst", "worksheet"):
        return
    for element in list(root.iter(*(f"{{*}}{name}" for name in KEPT))):
        kept = KEPT[name_of(element)].split()
        element[:] = [child for child in element if name_of(child) in kept]
        for key, value in element.items():
            if key.rpartition("}")[2] not in kept or not value:
                del element.attrib[key]
    for colour in root.iter("{*}color", "{*}fgColor"):
        if not COLOUR.fullmatch(colour.get("rgb", "000000")):
            del colour.attrib["rgb"]
    for fill in root.iter("{*}fill"):
        if not len(fill):
            fill.append(fill.makeelement(fill.tag.replace("}fill", "}patternFill")))


def _records(sheet: Any, formulas: Any, name: str) -> list[Record]:
    # The sheet's own `max_row` counts rows that are only formatted, and walking to it would create them all.
    filled = [place for place, cell in formulas._cells.items() if cell.value is not None]
    height = max((row for row, _ in filled), default=1)
    width = max((at for row, at in filled if row <= HEADER_ROWS or at <= UNTITLED_COLUMNS), default=1)
    if height > MAX_ROWS:
        raise Problem(f"{name}: more than {MAX_ROWS:,} rows, counting empty ones.")
    if height * width > MAX_CELLS:
        raise Problem(f"{name}: more than {MAX_CELLS:,} cells, counting empty ones.")
    grid = [list(row) for row in sheet.iter_rows(max_row=height, max_col=width)]
    # An id or an answer that is merged down over several questions belongs to each of them.
    for merged in sheet.merged_cells.ranges:
        for row in grid[merged.min_row : merged.max_row]:
            if merged.min_col <= len(row):
                row[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    hidden = frozenset(
        at
        for column in sheet.column_dimensions.values()
        if column.hidden or column.width == 0
        for at in range(column.min - 1, min(column.max, width))
    )
    records = [_record(row, sheet.row_dimensions[number], hidden) for number, row in enumerate(grid, 1)]
    if columns := next(filter(None, map(columns_of, records[:HEADER_ROWS])), None):
        for place, column in _struck_by_rules(
            sheet, height, [*columns["question"], *columns["answer"]], name
        ):
            records[place].gone.add(column)
        at = columns["answer"][0]
        for record, row in zip(records, grid, strict=True):
            if not columns_of(record):
                cell = row[at]
                address = _address(cell, formulas[cell.coordinate].value)
                record.cells[at] = with_address(record.cells[at], address)
    return records


def _record(row: list[Any], dimension: Any, hidden_columns: frozenset[int]) -> Record:
    hidden = dimension.hidden or dimension.height == 0
    return Record(
        cells=[shown(cell) for cell in row],
        gone={at for at, cell in enumerate(row) if hidden or is_unseen(cell)},
        hidden_columns=hidden_columns,
        days={at: cell.value.date() for at, cell in enumerate(row) if isinstance(cell.value, datetime)},
    )


def _struck_by_rules(sheet: Any, height: int, wanted: list[int], name: str) -> Iterator[tuple[int, int]]:
    """The places, from 0, that a conditional format strikes out. The file does not record its result."""
    for formatted in sheet.conditional_formatting:
        areas = formatted.sqref.ranges
        top = min(area.min_row for area in areas)
        places = [
            (row, at)
            for area in areas
            for at in wanted
            if area.min_col <= at + 1 <= area.max_col
            for row in range(area.min_row, min(area.max_row, height) + 1)
        ]
        for rule in formatted.rules:
            if not (places and rule.dxf and rule.dxf.font and rule.dxf.font.strike):
                continue
            if rule.type != "expression" or not (test := COMPARISON.fullmatch("".join(rule.formula))):
                raise Problem(
                    f"{name}: cannot tell which of {formatted.sqref} a conditional format strikes out. "
                    'Remove it, or give it a rule such as $D2="old".'
                )
            value = (test[4] if test[4] is not None else test[5] or "TRUE").lower()
            for row, at in places:
                if (shown(sheet[f"{test[1]}{int(test[2]) + row - top}"]).lower() == value) != (
                    test[3] == "<>"
                ):
                    yield row - 1, at


def _address(cell: Any, formula: object) -> str | None:
    if link := cell.hyperlink:
        return f"{link.target}#{link.location}" if link.target and link.location else link.target
    if str(formula).startswith("=") and (found := LINK_FORMULA.search(str(formula))):
        return found[1] or shown(cell.parent[found[2].replace("$", "")])
    return None
