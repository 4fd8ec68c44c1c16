"""Word, as it would read with every tracked change accepted. Hidden and struck text is left out."""

from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from handrail.errors import Problem
from handrail.knowledge.documents.passages import CELL, GUESSED, Block, Document, RowKind, could_head
from handrail.knowledge.documents.word_text import IS_JOINED_TO_NEXT, ON, SHOWN, Wording, path
from handrail.knowledge.office import repacked

MAX_COLUMNS = 63  # Word's own limit

PARAGRAPHS_AND_ROWS = path(f"(.//w:p | .//w:tr){SHOWN}")
IS_BOLD = path(f"boolean(w:rPr/w:b{ON})")
OUTLINE = path("string(w:pPr/w:outlineLvl/@w:val)")
CONTINUES = path("boolean(w:tcPr/w:vMerge[not(@w:val='restart')])")
# A row whose cells hold little is data. Any other table only lays the page out.
IS_DATA = path(
    "self::w:tr and count(.//w:tc) > 1 and not(.//w:tbl) and (count(.//w:p) <= 3 * count(.//w:tc)"
    " or not(.//w:pStyle[starts-with(@w:val, 'Heading')]) and string-length() < 600)"
)
CELLS = path(f".//w:tc{SHOWN}")
SKIPPED_CELLS = path("sum(w:trPr/w:gridBefore/@w:val)")
REPEATS = path(f"boolean(w:trPr/w:tblHeader{ON})")
RENDERED_BREAKS = path(".//w:lastRenderedPageBreak")
TYPED_BREAKS = path(f".//w:br[@w:type='page'] | .//w:pageBreakBefore{ON}")
TEXT_BEFORE = path("boolean((. | ..)/preceding-sibling::*/descendant-or-self::w:t)")


def read(data: bytes, name: str) -> Document:
    try:
        document = docx.Document(repacked(data))
        if next(document.element.iter(qn("w:altChunk")), None) is not None:
            raise ValueError("some of its text is in an embedded file. Open it in Word, and save it again")
        return Document(list(_blocks(document)))
    except Exception as error:  # python-docx lets through whatever its parsers raise.
        raise Problem(f"{name}: cannot be read as a Word document with no password: {error}.") from error


def _blocks(document: Any) -> Iterator[Block]:
    body = document.element.body
    levels = {style.style_id: _style_level(style) for style in document.styles}
    wording, cells = Wording(document), list[str]()
    # The file has no pages, only marks of where Word last broke them. With no marks, no page is cited.
    breaks = RENDERED_BREAKS if RENDERED_BREAKS(body) else TYPED_BREAKS
    paged, page, taken = bool(breaks(body)), 1, set[Any]()
    tables, carried = set[Any](), ""
    last: RowKind = ""
    for element in PARAGRAPHS_AND_ROWS(body):
        row: RowKind = ""
        if IS_DATA(element):
            taken.update(element.iter(qn("w:p")))
            cells = _cells(element, wording, cells)
            text, level = CELL.join(cells) * any(cells), 0
            table = next(element.iterancestors(qn("w:tbl")))
            # A header of two rows has cells that are merged over both.
            second = last == "head" and any(map(CONTINUES, CELLS(element)))
            row = last = "head" if table not in tables or REPEATS(element) or second else "body"
            if text:
                tables.add(table)
            marks = max((breaks(cell) for cell in element.iter(qn("w:tc"))), key=len)
        elif element.tag == qn("w:p") and element not in taken:
            text, marks, carried = carried + wording.text(element), breaks(element), ""
            following = element.getnext()
            if IS_JOINED_TO_NEXT(element) and (not text or getattr(following, "tag", "") == element.tag):
                carried = text  # the paragraph's end was deleted
                continue
            level = _outline_level(element) or levels.get(element.style, 0)
            marker, bold = (
                wording.marker(element),
                all(IS_BOLD(it) for it in wording.runs(element) if (it.text or "").strip()),
            )
            if not level and could_head(text) and bold:
                level = GUESSED
            elif not level and text:
                text = marker + text
        else:
            continue
        early = sum(not TEXT_BEFORE(mark) for mark in marks)
        yield Block(text, level, page + early if paged else None, row)
        page += len(marks)


def _cells(row: Any, wording: Wording, above: list[str]) -> list[str]:
    """A cell that is merged over several rows or columns belongs to each."""
    cells = [""] * min(int(SKIPPED_CELLS(row)), MAX_COLUMNS)
    for cell in CELLS(row):
        lines = ((wording.marker(it), wording.text(it)) for it in cell.iter(qn("w:p")))
        text = " ".join(" ".join(marker + line for marker, line in lines if line).split())
        if CONTINUES(cell) and len(cells) < len(above):
            text = above[len(cells)]
        cells += [text] * min(cell.grid_span, MAX_COLUMNS)
    return cells


def _outline_level(element: Any) -> int:
    """Word counts these from 0, and 9 is body text. Here level 1 is left for the title."""
    level = OUTLINE(element)
    return min(int(level) + 2, GUESSED - 1) if level and level != "9" else 0


def _style_level(style: Any) -> int:
    for _ in range(10):  # styles can be based on each other in a ring
        if style is None:
            break
        if level := 1 if style.name == "Title" else _outline_level(style.element):
            return level
        style = getattr(style, "base_style", None)
    return 0
