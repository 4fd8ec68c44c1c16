"""PDF. It holds only letters and their places, so headings are known by their size and weight."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from typing import Any, NamedTuple

from pdfminer.layout import LAParams, LTChar, LTImage, LTPage, LTTextLineHorizontal
from pdfminer.pdfdocument import PDFEncryptionError

from handrail.errors import Problem
from handrail.knowledge.documents.passages import CELL, GUESSED, Block, Document, could_head
from handrail.knowledge.documents.pdf_marks import marked_letters
from handrail.knowledge.documents.pdf_page import Page, pages
from handrail.knowledge.documents.pdf_tables import Cell, ruled_tables

log = logging.getLogger(__name__)
logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of every oddity in a font

MAX_WRAPPED = 4  # lines in a cell of a table with no lines. More are a column of the page.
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
    spans: tuple[tuple[float, float], ...] = ()  # where each cell starts and ends, if gaps part them
    ruled: int = 0  # its place among the rows of a table with lines, from 1


def read(data: bytes, name: str) -> Document:
    lines, scanned = list[Line](), list[int]()
    try:
        for page in pages(data, name):
            found = list(_page_lines(page))
            lines += found
            if all(line.in_margin for line in found) and any(isinstance(it, LTImage) for it in page.drawn):
                scanned.append(page.layout.pageid)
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


def _page_lines(page: Page) -> Iterator[Line]:
    """In the order in which they are drawn, which keeps columns apart."""
    letters = marked_letters(page)
    tables = list(ruled_tables(page.drawn, letters))
    table_of = {it: at for at, rows in enumerate(tables) for row in rows for cell in row for it in cell}
    for at, run in groupby(letters, key=table_of.get):
        if at is None:
            yield from _with_wrapped_cells(_lines(page.layout, list(run)))
        else:
            yield from _rows(page.layout, tables[at])
            tables[at] = []


def _rows(page: LTPage, rows: list[list[Cell]]) -> Iterator[Line]:
    for number, row in enumerate(rows, 1):
        cells = [list(_lines(page, cell)) for cell in row]
        texts = [reduce(_joined, (line.text.replace(CELL, " ") for line in cell), "") for cell in cells]
        if first := next((cell[0] for cell in cells if cell), None):
            yield first._replace(text=CELL.join(texts), in_margin=False, spans=(), ruled=number)


def _lines(page: LTPage, drawn: list[LTChar]) -> Iterator[Line]:
    for as_drawn in page.group_objects(LAYOUT, drawn) if drawn else []:
        # Letters of another font, such as tick boxes, may be drawn after the rest of their line.
        line = LTTextLineHorizontal(LAYOUT.word_margin)
        line.extend(sorted((it for it in as_drawn if isinstance(it, LTChar)), key=_place))
        if letters := [it for it in line if isinstance(it, LTChar) and it.get_text().strip()]:
            text, spans = _text(line)
            yield Line(
                text=text,
                size=Counter(round(letter.size) for letter in letters).most_common(1)[0][0],
                bold=all("bold" in str(letter.fontname).lower() for letter in letters),
                top=line.y1,
                right=line.x1,
                in_margin=not MARGIN < (line.y0 + line.y1) / 2 / page.height < 1 - MARGIN,
                page=page.pageid,
                spans=spans,
            )


def _place(letter: LTChar) -> float:
    """An accent has no width, and stays after its letter."""
    return letter.x0 if letter.width else letter.x0 - 0.5


def _with_wrapped_cells(lines: Iterator[Line]) -> list[Line]:
    """A cell's lines are drawn before the next cell, which starts back up at the top of the row."""
    done: list[Line] = []
    for line in lines:
        for back in range(2, min(len(done), MAX_WRAPPED) + 1):
            first, *rest = cell = done[-back:]
            if abs(first.top - line.top) < 1 and all(it.right < line.spans[0][0] for it in cell):
                text = reduce(_joined, (it.text for it in rest), first.text) + CELL + line.text
                line = first._replace(text=text, right=line.right, spans=first.spans + line.spans)
                del done[-back:]
                break
        done.append(line)
    return done


def _text(line: Any) -> tuple[str, tuple[tuple[float, float], ...]]:
    """A gap far wider than a space parts a table's cells, unless it follows a list's number."""
    text, last, spans = "", None, list[tuple[float, float]]()
    for item in line:
        if isinstance(item, LTChar) and item.get_text().strip():
            listed = MARKER.fullmatch(text.strip()) and not item.get_text().isdigit()
            if last and item.x0 - last.x1 > item.size * (3 if listed else 1.15):
                text = text.rstrip() + CELL
                spans.append((item.x0, item.x1))
            elif last and item.size < last.size * 0.9 and item.y0 > last.y0 + last.size / 4:
                text += "^" * item.get_text().isdigit()  # or 10² would read as 102
            last, spans[-1:] = item, [(spans[-1][0] if spans else item.x0, item.x1)]
        elif isinstance(item, LTChar) and not item.get_text() and last:  # struck out, which leaves no gap
            last = item if item.x0 - last.x1 <= item.size * 1.15 else last
        text += item.get_text()
    return text.translate(LOOK_ALIKES).strip(), tuple(spans)


def _joined(before: str, text: str) -> str:
    tight = not before or before.endswith("-") or unicodedata.east_asian_width(before[-1]) in "WF"
    return before + ("" if tight else " ") + text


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
    header: Line | None = None
    for before, line in zip([None, *lines], lines, strict=False):
        text = UNKNOWN_LETTER.sub("\ufffd", line.text)
        if header and before and _goes_on(header, before, line):
            if line.text != header.text:
                blocks.append(Block(_under(header, line, text), 0, line.page, "body"))
            continue
        header = line if line.ruled or (len(line.spans) > 1 and line.size not in larger) else None
        if header:
            blocks.append(Block(text, 0, line.page, "head"))
        elif before and not blocks[-1].row and _runs_on(before, line, edge, line.size in larger):
            blocks[-1] = blocks[-1]._replace(text=_joined(blocks[-1].text, text))
        elif line.size in larger:
            blocks.append(Block(text, min(larger.index(line.size) + 1, GUESSED - 1), line.page))
        else:
            heads = CELL not in text and could_head(text) and line.bold
            blocks.append(Block(text, GUESSED if heads else 0, line.page))
    return blocks


def _goes_on(header: Line, before: Line, line: Line) -> bool:
    """Whether the line is one more row of the table, on this page or at the top of the next."""
    if header.ruled or line.ruled:
        alike = bool(header.ruled and line.ruled) and line.text.count(CELL) == header.text.count(CELL)
        return alike and (line.ruled > 1 or line.page > before.page)
    close = line.page > before.page or before.top - line.top < line.size * 3.5
    if len(line.spans) > 1:
        return close
    # A cell's second line, or a row with one cell, keeps clear of the other columns.
    (start, end), second = line.spans[0], header.spans[1][0]
    wrapped = 0 <= before.top - line.top < line.size * 1.4 and end < second
    return close and line.size == before.size and (start > header.spans[0][1] or wrapped)


def _under(header: Line, line: Line, text: str) -> str:
    """In a table with no lines, an empty cell is known only by where the others stand."""
    texts = text.split(CELL)
    if len(texts) != len(line.spans) or len(texts) >= len(header.spans):
        return text
    cells = [""] * len(header.spans)
    for cell, (start, end) in zip(texts, line.spans, strict=True):
        gaps = [max(start - right, left - end) for left, right in header.spans]
        at = gaps.index(min(gaps))
        cells[at] = _joined(cells[at], cell)
    return CELL.join(cells)


def _runs_on(before: Line, line: Line, edge: float, large: bool) -> bool:
    """Whether the line before ended only because it reached the edge of the text."""
    alike = (before.page, before.size, before.bold) == (line.page, line.size, line.bold)
    close = 0 < before.top - line.top < line.size * 1.8
    full = before.right > edge * 0.85 and not before.text.endswith(tuple(".。?？"))
    apart = BULLET.match(line.text) or CELL in before.text + line.text
    return alike and close and (large or full or line.text[0].islower()) and not apart
