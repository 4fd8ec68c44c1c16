"""The letters that show on a PDF's page. The page is painted, since there are many ways to hide a letter."""

import io
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTFigure, LTImage, LTPage, LTRect
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import Matrix, Rect, apply_matrix_rect

from handrail.errors import Problem
from handrail.knowledge.documents.boxes import as_drawn

MAX_PAGES = 500
SCALE, MAX_PIXELS = 2, 4000  # pixels for each point, and along a page's longer side
CONTRAST = 12  # of 255
PDFIUM = threading.Lock()  # it is not thread-safe
WHITES = (1, (1,), (1, 1, 1), (0, 0, 0, 0))
NO_INK = (3, 7)  # among the modes of drawing text


class Picture(NamedTuple):
    pixels: Any
    box: Rect  # the part of the page that it shows

    def of(self, left: float, bottom: float, right: float, top: float) -> Any:
        x0, _, x1, y1 = self.box
        scale = self.pixels.shape[1] / (x1 - x0)
        a, b, c, d = (max(0, round(it * scale)) for it in (y1 - top, y1 - bottom, left - x0, right - x0))
        return self.pixels[a:b, c : d + (0 < c == d)]

    def is_blank(self, *box: float) -> bool:
        pixels = self.of(*box)
        return not pixels.size or bool(np.ptp(pixels, axis=(0, 1)).max() < CONTRAST)


class Page(NamedTuple):
    source: PDFPage
    layout: LTPage
    matrix: Matrix  # from the source's places to the layout's
    picture: Picture
    drawn: list[Any]  # in the order of drawing, without the letters that do not show


class _Device(PDFPageAggregator):
    """Notes what pdfminer's letters do not tell."""

    def begin_page(self, page: PDFPage, ctm: Matrix) -> None:
        self.matrix, self.inkless, self.unpaintable = ctm, set[Any](), set[Any]()
        super().begin_page(page, ctm)

    def render_string(self, textstate: Any, *others: Any, **named: Any) -> None:
        start, font = len(self.cur_item), textstate.font
        super().render_string(textstate, *others, **named)
        embedded = any(key.startswith("FontFile") for key in font.descriptor)
        for letter in self.cur_item._objs[start:]:
            assert isinstance(letter, LTChar)
            letter._text = as_drawn(letter.get_text(), str(letter.fontname))
            if textstate.render in NO_INK:
                self.inkless.add(letter)
            # This machine may lack the font, and a font of drawings does not say how large they are.
            if hasattr(font, "matrix") or not (embedded or letter.get_text().isascii()):
                self.unpaintable.add(letter)

    def handle_undefined_char(self, font: Any, cid: int) -> str:
        symbol = as_drawn(chr(cid), str(font.fontname))
        return symbol if symbol != chr(cid) else super().handle_undefined_char(font, cid)


def pages(data: bytes, name: str) -> Iterator[Page]:
    sources = list(PDFPage.get_pages(io.BytesIO(data), maxpages=MAX_PAGES + 1))
    if not sources:
        raise ValueError("it has no pages.")
    if len(sources) > MAX_PAGES:
        raise Problem(f"{name}: more than {MAX_PAGES} pages. Split it.")
    resources = PDFResourceManager()
    device = _Device(resources)
    with PDFIUM, closing(pypdfium2.PdfDocument(data)) as painter:
        for number, source in enumerate(sources):
            PDFPageInterpreter(resources, device).process_page(source)
            layout = device.get_result()
            with closing(painter[number]) as page:
                picture = _paint(page, source, device.matrix)
            drawn = list(_flat(layout))
            unseen = _unseen(drawn, picture, device)
            unseen |= _overdrawn([it for it in drawn if it not in unseen])
            yield Page(source, layout, device.matrix, picture, [it for it in drawn if it not in unseen])


def _paint(page: Any, source: PDFPage, matrix: Matrix) -> Picture:
    page.set_mediabox(*source.mediabox)
    page.set_cropbox(*source.cropbox)
    scale = min(SCALE, MAX_PIXELS / max(page.get_size()))
    with closing(page.render(scale=scale)) as bitmap:
        return Picture(bitmap.to_numpy()[:, :, :3].copy(), apply_matrix_rect(matrix, page.get_bbox()))


def _flat(container: Any) -> Iterator[Any]:
    for item in container:
        yield from _flat(item) if isinstance(item, LTFigure) else [item]


def _unseen(drawn: list[Any], picture: Picture, device: _Device) -> set[Any]:
    letters = [it for it in drawn if isinstance(it, LTChar)]
    images = [it for it in drawn if isinstance(it, LTImage)]

    def shows(letter: LTChar) -> bool:
        a, b, *_ = letter.matrix
        if min(abs(a), abs(b)) > max(abs(a), abs(b)) / 4:  # a watermark, slanted across the page
            return False
        if letter in device.inkless:  # text recognition lays such letters over a scan
            return any(_covers(image, letter) for image in images)
        inset = letter.width / 5  # clear of its neighbours
        box = letter.x0 + inset, letter.y0, letter.x1 - inset, letter.y1
        pixels = picture.of(*box)
        if not pixels.size:
            return letter in device.unpaintable and letter.size < 1
        if letter.graphicstate.ncolor in WHITES and letter.ncs.name != "Separation":
            return bool((pixels.min(axis=2) < 255 - CONTRAST).mean() > 0.25)
        return letter in device.unpaintable or (letter.size >= 1.5 and not picture.is_blank(*box))

    # A space or a point has little or no ink, so it goes with the letters on both sides of it.
    seen = {at: shows(it) for at, it in enumerate(letters) if it.width and it.get_text().isalnum()}
    unseen, before = set[Any](), None
    for at, letter in enumerate(letters):
        if at in seen:
            before = seen[at]
            hidden = not before
        else:
            after = next((seen[it] for it in range(at, min(at + 4, len(letters))) if it in seen), None)
            hidden = False in (before, after) and not (letter.get_text().strip() and shows(letter))
            hidden &= bool(letter.get_text().strip()) or not (before or after)
        if hidden:
            unseen.add(letter)
    return unseen


def _overdrawn(drawn: list[Any]) -> set[Any]:
    """A letter that is drawn again for bold or for a shadow, and one that is blanked out and typed over."""
    near = defaultdict[tuple[int, int], list[tuple[int, LTChar]]](list)
    patches = [
        (at, it) for at, it in enumerate(drawn) if isinstance(it, LTRect) and it.fill and it.height > 3
    ]
    gone = set[Any]()
    for at, letter in enumerate(drawn):
        if not isinstance(letter, LTChar):
            continue
        x, y = int(letter.x0 // 12), int(letter.y0 // 12)
        around = (it for dx in (-1, 0, 1) for dy in (-1, 0, 1) for it in near.get((x + dx, y + dy), ()))
        for then, old in around:
            if old in gone or abs(old.y0 - letter.y0) > letter.size / 2 or not old.is_hoverlap(letter):
                continue
            if any(then < when < at and _covers(patch, old) for when, patch in patches):
                gone.add(old)
            elif old.get_text() == letter.get_text() and old.hoverlap(letter) > letter.width * 0.55:
                gone.add(letter)
        near[x, y].append((at, letter))
    return gone


def _covers(shape: Any, letter: LTChar) -> bool:
    x, y = (letter.x0 + letter.x1) / 2, (letter.y0 + letter.y1) / 2
    return bool(shape.x0 <= x <= shape.x1 and shape.y0 <= y <= shape.y1)
