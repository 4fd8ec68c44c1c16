"""Plain text. A heading is a short line after an empty one, with a gap, a rule or a sentence under it."""

from handrail.knowledge.documents.passages import CELL, GUESSED, Block, Document, asks, could_head
from handrail.knowledge.files import decode

WRAPPED = 55  # a shorter line was not wrapped. It counts UTF-8 bytes, since Chinese is wider.


def read(data: bytes, name: str) -> Document:
    lines = ["", *(line.strip() for line in decode(data, name).splitlines()), ""]
    blocks: list[Block] = []
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        if not line.strip("=-+|: "):
            continue
        leads = len(line.encode()) < WRAPPED and (asks(after) or not could_head(after))
        heads = not before and could_head(line) and (leads or not after.strip("=-"))
        if _has_cells(line) and before and blocks and blocks[-1].row:
            blocks.append(Block(line.replace("\t", CELL), row="body"))
        elif _has_cells(line) and (_has_cells(after) or after.startswith(("+-", "--"))):
            blocks.append(Block(line.replace("\t", CELL), row="head"))
        elif blocks and _runs_on(before, line):
            blocks[-1] = blocks[-1]._replace(text=f"{blocks[-1].text} {line}")
        elif heads and not line.startswith("- "):
            blocks.append(Block(line.lstrip("# "), GUESSED))
        else:
            blocks.append(Block(line))
    return Document(blocks)


def _has_cells(line: str) -> bool:
    return "\t" in line or "|" in line or "   " in line


def _runs_on(before: str, line: str) -> bool:
    return len(before.encode()) >= WRAPPED and before[-1] not in ".。?？!！:：=-" and line[0].islower()
