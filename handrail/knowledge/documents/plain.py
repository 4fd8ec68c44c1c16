"""Plain text. A heading is a short line after an empty one, with a gap, a rule or a sentence under it."""

from handrail.knowledge.documents.passages import GUESSED, Block, Document, asks, could_head
from handrail.knowledge.files import decode

WRAPPED = 55  # a shorter line was not wrapped. It counts UTF-8 bytes, since Chinese is wider.


def read(data: bytes, name: str) -> Document:
    lines = ["", *(line.strip() for line in decode(data, name).splitlines()), ""]
    paragraphs: list[tuple[list[str], int]] = []
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        if not line.strip("=-"):
            continue
        leads = len(line.encode()) < WRAPPED and (asks(after) or not could_head(after))
        heads = not before and could_head(line) and (leads or not after.strip("=-"))
        if paragraphs and _runs_on(before, line):
            paragraphs[-1][0].append(line)
        elif heads and not line.startswith("- "):
            paragraphs.append(([line.lstrip("# ")], GUESSED))
        else:
            paragraphs.append(([line], 0))
    return Document([Block(" ".join(parts), level) for parts, level in paragraphs])


def _runs_on(before: str, line: str) -> bool:
    return len(before.encode()) >= WRAPPED and before[-1] not in ".。?？!！:：=-" and line[0].islower()
