"""Plain text. A heading is a question, or a short line that stands alone."""

from handrail.knowledge.documents.passages import GUESSED, Block, Document, could_head
from handrail.knowledge.files import decode


def read(data: bytes, name: str) -> Document:
    lines = ["", *(line.strip() for line in decode(data, name).splitlines()), ""]
    blocks: list[Block] = []
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        if not line.strip("=-"):
            continue
        alone = not before and not after.strip("=-")
        asks = line.endswith(("?", "？")) and (not before or not could_head(before))
        if could_head(line) and (asks or alone):
            blocks.append(Block(line.lstrip("# "), GUESSED + asks))
        else:
            blocks.append(Block(line))
    return Document(blocks)
