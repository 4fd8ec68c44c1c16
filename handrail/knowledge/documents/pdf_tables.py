"""A PDF does not record its tables. pdfplumber finds the cells that its lines make."""

from collections.abc import Iterator
from typing import Any

from pdfminer.layout import LTChar, LTCurve, LTRect
from pdfminer.utils import Rect
from pdfplumber.table import cells_to_tables, edges_to_intersections, intersections_to_cells, merge_edges

SLACK = 3  # lines this near each other meet
MAX_EDGES = 1000  # more make a drawing
MAX_CELL = 600  # letters. A larger cell only lays the page out.

Cell = list[LTChar]


def ruled_tables(drawn: list[Any], letters: list[LTChar]) -> Iterator[list[list[Cell]]]:
    """Each table's rows, from the top. A merged cell stands in every row and column that it covers."""
    edges = merge_edges(list(_edges(drawn)), SLACK, SLACK, SLACK, SLACK)
    if len(edges) > MAX_EDGES:
        return
    for boxes in cells_to_tables(intersections_to_cells(edges_to_intersections(edges, SLACK, SLACK))):
        middles = [((it.x0 + it.x1) / 2, (it.y0 + it.y1) / 2, it) for it in letters]
        cells = {box: [it for x, y, it in middles if _holds(box, x, y)] for box in boxes}
        filled = [box for box, cell in cells.items() if cell]
        lefts, tops = sorted({box[0] for box in filled}), sorted({box[3] for box in filled}, reverse=True)
        if len(lefts) > 1 and max(map(len, cells.values())) <= MAX_CELL:
            yield [
                [next((cells[box] for box in filled if _holds(box, x + 1, y - 1)), []) for x in lefts]
                for y in tops
            ]


def _holds(box: Rect, x: float, y: float) -> bool:
    return box[0] <= x < box[2] and box[1] <= y < box[3]


def _edges(drawn: list[Any]) -> Iterator[dict[str, Any]]:
    """In pdfplumber's terms, except that `top` is the lower side, as y grows upwards here."""
    for shape in (it for it in drawn if isinstance(it, LTCurve)):
        x0, y0, x1, y1 = shape.bbox
        if min(shape.width, shape.height) < SLACK:
            lines = [(x0, y0, x1, y0) if shape.width > shape.height else (x0, y0, x0, y1)]
        elif isinstance(shape, LTRect) and shape.stroke:
            lines = [(x0, y0, x1, y0), (x0, y1, x1, y1), (x0, y0, x0, y1), (x1, y0, x1, y1)]
        else:
            continue
        for left, low, right, high in lines:
            edge = {"x0": left, "x1": right, "top": low, "bottom": high, "doctop": low}
            yield edge | {"width": right - left, "height": high - low, "orientation": "hv"[left == right]}
