"""Scoring predictions against labelled JSON Lines."""

import json
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from handrail.domain.base import Json
from handrail.errors import Problem

Label = str | None
MAX_BYTES = 50_000_000
CONFUSIONS = 8


@dataclass(frozen=True)
class Row:
    line: int
    text: str
    label: Label
    fields: Json  # the row as it was, for the predictions file


def read_rows(path: Path) -> list[Row]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Problem(f"{path} is over the limit of {MAX_BYTES // 1_000_000} MB")
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise Problem(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise Problem(f"{path} is not UTF-8; save it as UTF-8") from error
    rows = [_row(path, number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if not rows:
        raise Problem(f"{path} has no rows")
    return rows


def _row(path: Path, number: int, line: str) -> Row:
    where = f"{path}:{number}"
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too large or too deep")
        raise Problem(f"{where}: not JSON ({cause}); each line must be one object") from error
    if not isinstance(fields, dict) or not {"text", "label"} <= fields.keys():
        raise Problem(f'{where}: each line must be an object with "text" and "label"')
    text, label = fields["text"], fields["label"]
    if not isinstance(text, str):
        raise Problem(f'{where}: "text" must be a string')
    if isinstance(label, bool) or not isinstance(label, str | int | None):
        raise Problem(f'{where}: "label" must be a string, a whole number or null')
    return Row(number, text, None if label is None else str(label).strip(), fields)


def labels_among(path: Path, rows: list[Row], allowed: Sequence[str]) -> list[Label]:
    """The rows' labels, each of which must be allowed. A misspelt one would otherwise count as a miss."""
    spelling = {label.casefold(): label for label in allowed}
    for row in rows:
        if row.label is None or row.label.casefold() not in spelling:
            raise Problem(f"{path}:{row.line}: the label {row.label!r} is not one of: {', '.join(allowed)}")
    return [spelling[str(row.label).casefold()] for row in rows]


def write_predictions(path: Path, rows: list[Row], predicted: list[Label], more: list[Json]) -> None:
    lines = (
        json.dumps(row.fields | {"predicted": label} | extra, ensure_ascii=False) + "\n"
        for row, label, extra in zip(rows, predicted, more, strict=True)
    )
    try:
        path.write_text("".join(lines), encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise Problem(f"cannot write {path}: {error.strerror}") from error


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The 95% interval of a proportion."""
    z, p = 1.96, hits / total
    centre = p + z**2 / (2 * total)
    spread = z * math.sqrt(p * (1 - p) / total + z**2 / (4 * total**2))
    return max(0, (centre - spread) / (1 + z**2 / total)), min(1, (centre + spread) / (1 + z**2 / total))


def share(outcomes: Sequence[bool]) -> str:
    if not outcomes:
        return "-"
    hits, total = sum(outcomes), len(outcomes)
    low, high = wilson(hits, total)
    return f"{hits}/{total} {hits / total:.1%} ({low:.1%}-{high:.1%})"


def report(title: str, pairs: list[tuple[Label, Label]], headlines: dict[str, list[bool]]) -> None:
    """Prints figures for pairs of label and prediction."""
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"{title}, with 95% Wilson intervals", style="bold", soft_wrap=True)
    for name, outcomes in ({"accuracy": [label == got for label, got in pairs]} | headlines).items():
        console.print(f"{name}: {share(outcomes)}", soft_wrap=True)
    table = Table("label", "recall", "precision", box=None, padding=(0, 2, 0, 0))
    for each in sorted({label for pair in pairs for label in pair}, key=_shown):
        recall = [got == each for label, got in pairs if label == each]
        precision = [label == each for label, got in pairs if got == each]
        table.add_row(Text(_shown(each)), share(recall), share(precision))
    console.print("", table, sep="\n")
    if confusions := Counter(pair for pair in pairs if pair[0] != pair[1]).most_common(CONFUSIONS):
        console.print("\nWorst confusions")
        for (label, got), count in confusions:
            console.print(f"{count:5}  {_shown(label)} read as {_shown(got)}", soft_wrap=True)
    console.print()


def _shown(label: Label) -> str:
    return "null" if label is None else label
