"""PDF. It holds only letters and their places, so headings are known by their size and weight."""

import io
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LAParams, LTChar, LTFigure, LTImage, LTPage
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage

from handrail.errors import Problem
from handrail.knowledge.documents.passages import CELL, GUESSED, Block, Document, could_head
from handrail.knowledge.documents.pdf_marks import Link, links, marked_letters

log = logging.getLogger(__name__)
logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of every oddity in a font

MAX_PAGES = 500
MARGIN = 0.08  # the share of a page's height, at each end, in which running heads and page numbers stand
LAYOUT = LAParams(char_margin=1000)  # so wide that a table's row stays one line
UNKNOWN_LETTER = re.compile(r"\(cid:\d+\)|\x00")
# Fonts give ligatures for letters, and radicals for the characters that look the same. Unicode's own
# normalisation mends only the traditional radicals.
LOOK_ALIKES = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in [*range(0x2F00, 0x2FD6), *range(0xFB00, 0xFB07)]
} | str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⼾",
    "民虎西见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟户",
)
BULLET = re.compile(r"[•●·*-]|\d+[.)、]")
MARKER = re.compile(r"\W|\d+[.)、][\d.]*")
SCAN = "Run it through text recognition (OCR), or use the file that it was printed from."


class Line(NamedTuple):
    text: str
    size: int
    bold: bool
    top: float
    right: float
    in_margin: bool
    page: int


def read(data: bytes, name: str) -> Document:
    lines, scanned = list[Line](), list[int]()
    try:
        for page, page_links in _pages(data, name):
            found = list(_lines(page, page_links))
            lines += found
            if all(line.in_margin for line in found) and any(isinstance(it, LTImage) for it in _drawn(page)):
                scanned.append(page.pageid)
    except PDFEncryptionError as error:
        raise Problem(f"{name}: it is locked with a password. Save a copy with none.") from error
    except Problem:
        raise
    except Exception as error:  # pdfminer lets through whatever its parsers raise.
        raise Problem(f"{name}: cannot be read as a PDF, and may be damaged: {error}") from error
    if all(line.page in scanned for line in lines):
        raise Problem(f"{name}: there is no text in it, so it is probably a scan. {SCAN}")
    if garbled := next((line for line in lines if len(UNKNOWN_LETTER.findall(line.text)) > 2), None):
        raise Problem(f"{name}, page {garbled.page}: its font does not say which letters it draws. {SCAN}")
    if scanned:
        log.warning(
            "%s: no text on page %s, which may be a scan. %s", name, ", ".join(map(str, scanned)), SCAN
        )
    return Document(_blocks(_without_running_heads(lines)))


def _pages(data: bytes, name: str) -> Iterator[tuple[LTPage, list[Link]]]:
    pages = list(PDFPage.get_pages(io.BytesIO(data), maxpages=MAX_PAGES + 1))
    if not pages:
        raise ValueError("it has no pages.")
    if len(pages) > MAX_PAGES:
        raise Problem(f"{name}: more than {MAX_PAGES} pages. Split it.")
    resources = PDFResourceManager()
    device = PDFPageAggregator(resources)
    for page in pages:
        PDFPageInterpreter(resources, device).process_page(page)
        yield device.get_result(), list(links(page))


def _drawn(container: Any) -> Iterator[Any]:
    for item in container:
        yield from _drawn(item) if isinstance(item, LTFigure) else [item]


def _lines(page: LTPage, page_links: list[Link]) -> Iterator[Line]:
    """In the order in which they are drawn, which keeps columns apart."""
    drawn = marked_letters(list(_drawn(page)), page_links)
    for line in page.group_objects(LAYOUT, drawn) if drawn else []:
        if letters := [it for it in line if isinstance(it, LTChar) and it.get_text().strip()]:
            yield Line(
                text=_text(line),
                size=Counter(round(letter.size) for letter in letters).most_common(1)[0][0],
                bold=all("bold" in str(letter.fontname).lower() for letter in letters),
                top=line.y1,
                right=line.x1,
                in_margin=not MARGIN < (line.y0 + line.y1) / 2 / page.height < 1 - MARGIN,
                page=page.pageid,
            )


def _text(line: Any) -> str:
    """A gap far wider than a space parts a table's cells, unless it follows a list's number."""
    text, last = "", None
    for item in line:
        if isinstance(item, LTChar) and item.get_text().strip():
            if last and item.x0 - last.x1 > item.size * 1.15 and not MARKER.fullmatch(text.strip()):
                text = text.rstrip() + CELL
            elif last and item.size < last.size * 0.9 and item.y0 > last.y0 + last.size / 4:
                text += "^" * item.get_text().isdigit()  # or 10² would read as 102
            last = item
        elif isinstance(item, LTChar) and not item.get_text():  # struck out, which leaves no gap
            last = None
        text += item.get_text()
    return text.translate(LOOK_ALIKES).strip()


def _without_running_heads(lines: list[Line]) -> list[Line]:
    """Leave out what stands in the margin of most pages, the same but for the page's number."""

    def shapes(line: Line) -> set[tuple[str, int]]:
        numbers = re.finditer(rf"(?<!\d){line.page}(?!\d)", line.text)
        texts = [line.text, *(f"{line.text[: it.start()]}#{line.text[it.end() :]}" for it in numbers)]
        return {(text, round(line.top)) for text in texts}

    counts = Counter(shape for line in lines if line.in_margin for shape in shapes(line))
    most = max(1, lines[-1].page / 2)
    return [line for line in lines if all(counts[shape] <= most for shape in shapes(line))]


def _blocks(lines: list[Line]) -> list[Block]:
    sizes = Counter[int]()
    for line in lines:
        sizes[line.size] += len(line.text)
    body = max(sizes, key=lambda size: sizes[size], default=0)
    larger = sorted((size for size in sizes if size > body * 1.1), reverse=True)
    edge = max((line.right for line in lines), default=0)
    blocks: list[Block] = []
    for before, line in zip([None, *lines], lines, strict=False):
        text = UNKNOWN_LETTER.sub("\ufffd", line.text)
        if before and _runs_on(before, line, edge, line.size in larger):
            last = blocks[-1].text
            tight = last.endswith("-") or unicodedata.east_asian_width(last[-1]) in "WF"
            blocks[-1] = blocks[-1]._replace(text=last + ("" if tight else " ") + text)
        elif line.size in larger:
            blocks.append(Block(text, min(larger.index(line.size) + 1, GUESSED - 1), line.page))
        else:
            heads = CELL not in text and could_head(text) and line.bold
            blocks.append(Block(text, GUESSED if heads else 0, line.page))
    return blocks


def _runs_on(before: Line, line: Line, edge: float, large: bool) -> bool:
    """Whether the line before ended only because it reached the edge of the text."""
    alike = (before.page, before.size, before.bold) == (line.page, line.size, line.bold)
    close = 0 < before.top - line.top < line.size * 1.8
    full = before.right > edge * 0.85 and not before.text.endswith(tuple(".。?？"))
    apart = BULLET.match(line.text) or CELL in before.text + line.text
    return alike and close and (large or full or line.text[0].islower()) and not apart
