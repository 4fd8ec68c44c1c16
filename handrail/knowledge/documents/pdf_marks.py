"""What a PDF lays over its letters: lines that strike them out, links, tick boxes and filled-in fields."""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from itertools import groupby
from typing import Any

from pdfminer.layout import LTChar, LTCurve, LTRect
from pdfminer.pdftypes import dict_value, int_value, list_value, num_value, resolve1, str_value
from pdfminer.utils import Rect, apply_matrix_rect, decode_text

from handrail.knowledge.documents.boxes import EMPTY, TICKED
from handrail.knowledge.documents.pdf_page import Page
from handrail.knowledge.files import with_address

NOT_SHOWN = 2 | 32  # an annotation's flags
PUSH_BUTTON, PASSWORD = 1 << 16, 1 << 13  # a field's flags


def marked_letters(page: Page) -> list[LTChar]:
    """A struck letter is left out, and a link's address follows its last letter."""
    letters = [it for it in page.drawn if isinstance(it, LTChar)]
    rows = defaultdict[int, list[LTChar]](list)
    for letter in letters:
        rows[round(_middle(letter))].append(letter)

    def within(left: float, bottom: float, right: float, top: float) -> list[LTChar]:
        near = [letter for middle, row in rows.items() if bottom <= middle <= top for letter in row]
        return [it for it in near if left <= it.x0 + it.width / 2 <= right and it.get_text().strip()]

    notes = list(_annotations(page))
    struck = [it for kind, _, box in notes if kind == "StrikeOut" for it in within(*box)]
    rules = [it.bbox for it in page.drawn if isinstance(it, LTCurve) and it.height < 2 < it.width]
    for left, bottom, right, top in rules:
        near = within(left, bottom - 6, right, top + 6)
        crossed = sorted(
            (it for it in near if abs(_middle(it) - (bottom + top) / 2) < it.size / 5), key=lambda it: it.x0
        )
        # A table's border may cross text too, but it does not start and end with it.
        if crossed and right - left - (crossed[-1].x1 - crossed[0].x0) < crossed[0].size:
            struck += crossed
    for letter in struck:
        letter._text = ""
    links = [(str_value(dict_value(note.get("A")).get("URI")), box) for _, note, box in notes]
    for address, boxes in groupby(links, key=lambda link: link[0]):  # a box for each line of a link
        if address and (linked := [letter for _, box in boxes for letter in within(*box)]):
            text = "".join(letter.get_text() for letter in linked)
            linked[-1]._text += with_address(text, address.decode(errors="replace")).removeprefix(text)
    added = [(text, box) for kind, note, box in notes if (text := _filled_in(kind, note))]
    for shape in page.drawn:
        if _is_box(shape) and not within(*shape.bbox) and not any(_meets(shape, box) for _, box in added):
            inset = shape.width / 4
            inside = shape.x0 + inset, shape.y0 + inset, shape.x1 - inset, shape.y1 - inset
            if not page.picture.is_blank(*inside):
                added.append((TICKED, shape.bbox))
            elif (page.picture.of(*inside) > 200).all():
                added.append((EMPTY, shape.bbox))
    for text, box in added if letters else []:
        _insert(letters, text, box)
    return letters


def _middle(letter: LTChar) -> float:
    """From the baseline, since many fonts misstate how far below it they reach."""
    return letter.matrix[5] + letter.size * 0.3


def _annotations(page: Page) -> Iterator[tuple[str, dict[str, Any], Rect]]:
    """One that runs over several lines comes once for each."""
    for note in map(dict_value, list_value(page.source.annots)):
        if int_value(note.get("F", 0)) & NOT_SHOWN:
            continue
        corners = [num_value(it) for it in list_value(note.get("QuadPoints") or note.get("Rect"))]
        for at in range(0, len(corners) - 3, 8):
            xs, ys = corners[at : at + 8 : 2], corners[at + 1 : at + 8 : 2]
            box = apply_matrix_rect(page.matrix, (min(xs), min(ys), max(xs), max(ys)))
            yield _name(note.get("Subtype")), note, box


def _name(value: Any) -> str:
    return str(getattr(resolve1(value), "name", ""))


def _filled_in(kind: str, note: dict[str, Any]) -> str:
    field = dict_value(note.get("Parent")) | note
    if kind not in ("Widget", "FreeText") or int_value(field.get("Ff", 0)) & (PUSH_BUTTON | PASSWORD):
        return ""
    if _name(field.get("FT")) == "Btn":
        return EMPTY if _name(field.get("AS", field.get("V"))) in ("", "Off") else TICKED
    return " ".join(decode_text(str_value(field.get("V" if kind == "Widget" else "Contents"))).split())


def _is_box(shape: Any) -> bool:
    square = isinstance(shape, LTRect) and 6 <= shape.width <= 16 and abs(shape.width - shape.height) < 1
    return bool(square and shape.stroke)


def _meets(shape: Any, box: Rect) -> bool:
    return bool(shape.x0 < box[2] and box[0] < shape.x1 and shape.y0 < box[3] and box[1] < shape.y1)


def _insert(letters: list[LTChar], text: str, box: Rect) -> None:
    """As one more letter, beside the nearest on its line."""
    left, bottom, right, top = box

    def distance(letter: LTChar) -> tuple[bool, float]:
        apart = abs(letter.y0 + letter.y1 - bottom - top) / 2
        return apart > letter.size, min(abs(letter.x0 - right), abs(letter.x1 - left)) + apart

    at = min(range(len(letters)), key=lambda at: distance(letters[at]))
    new = copy(beside := letters[at])
    new._text = f" {text} "
    off_line = distance(beside)[0]
    new.set_bbox(
        (left, bottom, right, bottom + beside.size) if off_line else (left, beside.y0, right, beside.y1)
    )
    letters.insert(at + (beside.x0 < left), new)
