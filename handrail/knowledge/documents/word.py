"""Word, as it would read with every tracked change accepted. Comments and hidden text are left out."""

import io
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import docx
from docx.oxml.ns import nsmap, qn
from lxml.etree import XPath

from handrail.errors import Problem
from handrail.knowledge.documents.passages import GUESSED, Block, Document, could_head
from handrail.knowledge.files import check_unpacked_size, with_address


def _path(expression: str) -> Any:
    return XPath(expression, namespaces=nsmap)


ON = "[not(@w:val='0' or @w:val='false')]"
# A text box is stored twice, the second time as a fallback for old readers.
SHOWN = "[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name()='Fallback'])]"
PARAGRAPHS_AND_ROWS = _path(f"(.//w:p | .//w:tr){SHOWN}")
RUNS = _path(f".//w:r{SHOWN}[not(w:rPr/w:vanish{ON})]")
IS_BOLD = _path(f"boolean(w:rPr/w:b{ON})")
LINK = _path("string(ancestor::w:hyperlink/@r:id)")
OUTLINE = _path("string(w:pPr/w:outlineLvl/@w:val)")
IS_LISTED = _path("boolean(w:pPr/w:numPr)")
# A row whose cells hold a paragraph each is data. Any other table only lays the page out.
IS_DATA = _path("self::w:tr and count(w:tc) > 1 and count(.//w:p) <= 3 * count(w:tc) and not(.//w:tbl)")
RENDERED_BREAKS = _path(".//w:lastRenderedPageBreak")
TYPED_BREAKS = _path(f".//w:br[@w:type='page'] | .//w:pageBreakBefore{ON}")
TEXT_BEFORE = _path("boolean((. | ..)/preceding-sibling::*/descendant-or-self::w:t)")


def read(data: bytes, name: str) -> Document:
    try:
        check_unpacked_size(data)
        return Document(list(_blocks(docx.Document(io.BytesIO(data)))))
    except Exception as error:  # python-docx lets through whatever its parsers raise.
        raise Problem(f"{name}: cannot be read as a Word document with no password: {error}.") from error


def _blocks(document: Any) -> Iterator[Block]:
    body = document.element.body
    levels = {style.style_id: _style_level(style) for style in document.styles}
    links = {id_: rel.target_ref for id_, rel in document.part.rels.items() if rel.is_external}
    # The file has no pages, only marks of where Word last broke them. With no marks, no page is cited.
    breaks = RENDERED_BREAKS if RENDERED_BREAKS(body) else TYPED_BREAKS
    paged, page, taken = bool(breaks(body)), 1, set[Any]()
    for element in PARAGRAPHS_AND_ROWS(body):
        if IS_DATA(element):
            cells = [list(cell.iter(qn("w:p"))) for cell in element.iter(qn("w:tc"))]
            taken.update(*cells)
            text, level = " | ".join(" ".join(_text(each, links) for each in cell) for cell in cells), 0
            marks = max((breaks(cell) for cell in element.iter(qn("w:tc"))), key=len)
        elif element.tag == qn("w:p") and element not in taken:
            text, marks = _text(element, links), breaks(element)
            level = _outline_level(element) or levels.get(element.style, 0)
            if (
                not level
                and could_head(text)
                and all(IS_BOLD(run) for run in _runs(element) if run.text.strip())
            ):
                level = GUESSED
            elif not level and text and IS_LISTED(element):
                text = f"- {text}"
        else:
            continue
        early = sum(not TEXT_BEFORE(mark) for mark in marks)
        yield Block(text, level, page + early if paged else None)
        page += len(marks)


def _runs(paragraph: Any) -> list[Any]:
    """A text box's paragraphs lie inside another paragraph, and are read by themselves."""
    return [run for run in RUNS(paragraph) if next(run.iterancestors(qn("w:p"))) is paragraph]


def _text(paragraph: Any, links: dict[str, str]) -> str:
    return "".join(
        with_address("".join(run.text for run in runs), links.get(link))
        for link, runs in groupby(_runs(paragraph), key=LINK)
    )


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
