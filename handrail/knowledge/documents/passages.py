"""Cutting a document's paragraphs into passages. None runs over a heading or a page's end."""

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import PurePath
from typing import Literal, NamedTuple

from handrail.domain.base import digest
from handrail.errors import Problem
from handrail.knowledge.files import Row

MAX_TEXT = 2_000_000
PASSAGE = 800  # characters: enough for one rule with its exceptions, and few enough to read in a chat
HEADING = 200
GUESSED = 9  # the level of a heading that is known only by its looks
ASKED = 10  # and that of a question which is a paragraph by itself
CELL = " | "
AFTER_SENTENCE = re.compile(r"(?<=[。！？\n])|(?<=[.!?] )")
INVISIBLE = dict.fromkeys(map(ord, "\0\xad\u200b\ufeff"))

RowKind = Literal["", "head", "body"]


class Block(NamedTuple):
    """A paragraph, a table's row, or with a level, a heading."""

    text: str
    level: int = 0
    page: int | None = None
    row: RowKind = ""


class Document(NamedTuple):
    blocks: list[Block]
    title: str = ""
    url: str | None = None


def could_head(text: str) -> bool:
    """Whether a line that stands out is a heading, and not a sentence with emphasis."""
    return 0 < len(text.strip()) <= 100 and not text.rstrip().endswith(tuple(".。,，;；!！"))


def asks(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))


def passages(document: Document, name: str) -> Iterator[Row]:
    if sum(len(block.text) for block in document.blocks) > MAX_TEXT:
        raise Problem(f"{name}: more than {MAX_TEXT:,} characters of text. Split it.")
    title = _tidy(document.title)[:HEADING] or re.sub("[-_]", " ", PurePath(name).stem)
    headings, places = Counter[str](), Counter[str]()
    for (titles, page), section in groupby(_under_headings(document.blocks), key=lambda each: each[:2]):
        heading = titles[-1] if titles else title
        # The parent heading tells "Warranty" under "Kettles" from that under "Lamps".
        within = " ".join(titles[-2:]) if titles else heading
        place = ", ".join([name, *([f"page {page}"] if page else []), *titles[-1:]])
        for text in _cut([(paragraph, header) for _, _, paragraph, header in section]):
            headings[within] += 1
            places[place] += 1
            # The id does not depend on the text, so an entry that was retired stays so after an update.
            id_ = digest(name, within, headings[within])[:12]
            source = place if places[place] == 1 else f"{place} ({places[place]})"
            for question in dict.fromkeys([heading, within]):
                yield Row(id_, question, text, source, excerpt=True, url=document.url)


def _tidy(text: str) -> str:
    lines = unicodedata.normalize("NFC", text).translate(INVISIBLE).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def _levelled(blocks: list[Block]) -> Iterator[Block]:
    """Settle the headings that a file does not mark, which are judged by their neighbours."""
    before, edge = Block(""), [Block("")]
    for above, block, below in zip(edge + blocks, blocks, blocks[1:] + edge, strict=False):
        text, level = block.text, block.level
        if level in (0, GUESSED) and not block.row:
            if before.level and asks(before.text) and not (before.level >= GUESSED and asks(text)):
                level = 0  # an answer, however short or bold
            elif (
                asks(text) and (level or could_head(text)) and CELL not in text and not text.startswith("- ")
            ):
                level = ASKED
            elif above.level == below.level == GUESSED and not asks(below.text):
                level = 0  # in a run of short lines, only the first and the last can head anything
        yield (before := block._replace(level=level))


def _under_headings(blocks: list[Block]) -> Iterator[tuple[tuple[str, ...], int | None, str, str]]:
    """Each paragraph with its headings and its page, and for a table's row, the table's header."""
    blocks = list(_levelled([block._replace(text=text) for block in blocks if (text := _tidy(block.text))]))
    titles: dict[int, str] = {}
    header = ""
    for at, (text, level, page, row) in enumerate(blocks):
        if row == "head":
            header = f"{header}\n{text}" if at and blocks[at - 1].row == "head" else text
        # A heading with nothing under it is kept as text, or its words would be lost.
        has_text = at + 1 < len(blocks) and not 0 < blocks[at + 1].level <= level
        if level and has_text and len(text) <= HEADING:
            titles = {above: title for above, title in titles.items() if above < level}
            titles[level] = text.replace("\n", " ")
        else:
            yield (
                tuple(titles.values()),
                page,
                text,
                header if row == "body" and len(header) <= PASSAGE else "",
            )


def _cut(paragraphs: list[tuple[str, str]]) -> Iterator[str]:
    """Cut between paragraphs where that is enough, and otherwise between sentences.

    A row's figures mean nothing without the table's header, so that goes before them in every passage.
    """
    text = ""
    for paragraph, header in paragraphs:
        sentences = [paragraph] if len(paragraph) <= PASSAGE else AFTER_SENTENCE.split(paragraph)
        for sentence in sentences:
            for piece in textwrap.wrap(sentence, PASSAGE, replace_whitespace=False, drop_whitespace=False):
                missing = "" if header in text else f"{header}\n"
                if len(text) + len(missing) + len(piece) > PASSAGE and text.strip() not in ("", header):
                    yield text.strip()
                    text, missing = "", header and f"{header}\n"
                text += missing + piece
        text += "\n"
    if text.strip():
        yield text.strip()
