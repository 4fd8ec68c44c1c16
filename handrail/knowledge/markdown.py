"""Questions and answers as they stand in a Markdown file."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from markdown_it import MarkdownIt

from handrail.errors import Problem
from handrail.knowledge.files import Row, decode

HEADING_ID = re.compile(r"\{#([^{}\s]+)\}$")
TIGHT_HEADING = re.compile(r"^(#{1,6})(?=[^\x00-\x7f])")  # Chinese is typed with no space after the marks
UNSHOWN = re.compile(r"\A---\n.*?\n---\n|<!--.*?(?:-->|\Z)", re.DOTALL)  # front matter and comments


class _Heading(NamedTuple):
    level: int
    title: str
    start: int  # the index of its first line
    end: int  # the index of the first line after it


def markdown_rows(data: bytes, name: str) -> Iterator[Row]:
    """Read each heading as a question, and the text under it as the answer.

    Several headings of one level with no text between them are different wordings of one question.
    """
    text = UNSHOWN.sub(lambda hidden: "\n" * hidden[0].count("\n"), decode(data, name))
    lines = [TIGHT_HEADING.sub(r"\1 ", line).rstrip() for line in text.split("\n")]
    headings = _headings(lines, PurePath(name))
    id_, asked = "", list[Row]()
    titles: dict[int, str] = {}
    following = [*headings[1:], _Heading(0, "", len(lines), 0)]
    for (level, title, start, end), (next_level, _, stop, _) in zip(headings, following, strict=True):
        source = f"{name}, line {start + 1}"
        if marked := HEADING_ID.search(title):
            id_, title = marked[1], title[: marked.start()].strip()
        titles = {above: text for above, text in titles.items() if above < level} | {level: title}
        asked.append(Row("", title, "", source))
        if len(titles) > 1 and not title.endswith(("?", "？")):
            # Add the parent heading, so that "Warranty" under "Kettles" differs from that under "Lamps".
            asked.append(Row("", " ".join(list(titles.values())[-2:]), "", source))
        answer = "\n".join(lines[end:stop]).strip().removesuffix("---").strip()
        if answer:
            yield from (row._replace(id=id_, answer=answer) for row in asked)
        elif next_level == level:
            continue
        elif next_level < level and title.endswith(("?", "？")):
            raise Problem(f"{source}: this question has no answer under it.")
        id_, asked = "", []


def _headings(lines: list[str], file: PurePath) -> list[_Heading]:
    tokens = MarkdownIt().disable("inline").parse("\n".join(lines))
    headings = [
        _Heading(int(token.tag[1]), tokens[at + 1].content, token.map[0], token.map[1])
        for at, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
    ]
    if not headings or any(lines[: headings[0].start]):
        # Text that comes before any heading takes the file's name as its heading.
        headings.insert(0, _Heading(1, re.sub("[-_]", " ", file.stem), 0, 0))
    return headings
