"""What a PDF lays over its letters: lines that strike them out, and links."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from pdfminer.layout import LTChar, LTCurve
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import dict_value, list_value, num_value, str_value
from pdfminer.utils import Rect

from handrail.knowledge.files import with_address

Link = tuple[str, Rect]


def links(page: PDFPage) -> Iterator[Link]:
    x, y, _, _ = page.mediabox
    for annotation in map(dict_value, list_value(None if page.rotate else page.annots)):
        address = str_value(dict_value(annotation.get("A")).get("URI"))
        if address and len(box := list_value(annotation.get("Rect"))) == 4:
            left, bottom, right, top = map(num_value, box)
            yield address.decode(errors="replace"), (left - x, bottom - y, right - x, top - y)


def marked_letters(drawn: list[Any], page_links: list[Link]) -> list[LTChar]:
    """A struck letter is left out, and a link's address follows its last letter."""
    letters = [it for it in drawn if isinstance(it, LTChar)]
    rows = defaultdict[int, list[LTChar]](list)
    for letter in letters:
        rows[round(letter.y0 + letter.height / 2)].append(letter)

    def within(left: float, bottom: float, right: float, top: float) -> list[LTChar]:
        near = [letter for middle, row in rows.items() if bottom <= middle <= top for letter in row]
        return [it for it in near if left <= it.x0 + it.width / 2 <= right and it.get_text().strip()]

    for rule in (it for it in drawn if isinstance(it, LTCurve) and it.height < 2 < it.width):
        crossed = within(rule.x0, rule.y0 - 2, rule.x1, rule.y1 + 2)
        # A table's border may cross text too, but it does not start and end with it.
        if crossed and rule.width - (crossed[-1].x1 - crossed[0].x0) < crossed[0].size:
            for letter in crossed:
                letter._text = ""
    for address, boxes in groupby(page_links, key=lambda link: link[0]):  # a box for each line of a link
        if linked := [letter for _, box in boxes for letter in within(*box)]:
            text = "".join(letter.get_text() for letter in linked)
            linked[-1]._text += with_address(text, address).removeprefix(text)
    return letters
