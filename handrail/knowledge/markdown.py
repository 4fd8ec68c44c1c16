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
FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
UNPUBLISHED = re.compile(
    r"^((draft|hidden|disabled|archived): *(true|yes)|(published|enabled): *(false|no)"
    r"|status: *(draft|disabled|archived))\b",
    re.MULTILINE | re.IGNORECASE,
)
# The marks that hide text, and those of code, inside which the others are only letters.
MARK = re.compile(
    r"(?P<code>^ {0,3}(?P<fence>```+|~~~+).*?(?:^ {0,3}(?P=fence)|\Z)|(?P<ticks>`+)[^\n]+?(?P=ticks)|\\.)"
    r"|<!--.*?(?:-->|\Z)|^\[[^]\n]*\]: *(?:#|<>) [^\n]*"
    r"|(?<!~)~~(?![\s~])(?:(?!\n\n).)+?(?<![\s~])~~(?!~)"
    r"|<(?P<tag>[a-z][a-z0-9]*)(?:\s[^<>]*)?>",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
GONE = "\ufdd0"  # stands where text was left out. Unicode sets it aside for a program's own use.
GAP = re.compile(f"(?:[*_]{{1,2}}{GONE}+[*_]{{1,2}}|{GONE})(?: ?{GONE})*")


class _Heading(NamedTuple):
    level: int
    title: str
    start: int  # the index of its first line
    end: int  # the index of the first line after it


def markdown_rows(data: bytes, name: str) -> Iterator[Row]:
    """Read each heading as a question, and the text under it as the answer.

    Several headings of one level with no text between them are different wordings of one question.
    """
    text = decode(data, name)
    if front := FRONT_MATTER.match(text):
        if UNPUBLISHED.search(front[0]):
            return
        text = "\n" * front[0].count("\n") + text[front.end() :]
    text = "".join(_seen(text))
    lines = [TIGHT_HEADING.sub(r"\1 ", line).rstrip() for line in text.split("\n")]
    headings = _headings(lines, PurePath(name))
    id_, asked = "", list[Row]()
    titles: dict[int, str] = {}
    struck = 0  # the level of the struck-out heading that this one is under
    following = [*headings[1:], _Heading(0, "", len(lines), 0)]
    for (level, title, start, end), (next_level, _, stop, _) in zip(headings, following, strict=True):
        source = f"{name}, line {start + 1}"
        if marked := HEADING_ID.search(title):
            id_, title = marked[1], title[: marked.start()].strip()
        struck = struck if 0 < struck < level else 0
        written = "\n".join(lines[end:stop]).strip().removesuffix("---").strip()
        if GONE in title and not _tidy(title).strip("?？") and not (asked or struck):
            struck = level
        title = _tidy(title)
        titles = {above: text for above, text in titles.items() if above < level} | {level: title}
        if title.strip("?？") and not struck:
            asked.append(Row("", title, "", source))
        if asked and title and len(titles) > 1 and not title.endswith(("?", "？")):
            # Add the parent heading, so that "Warranty" under "Kettles" differs from that under "Lamps".
            asked.append(Row("", " ".join(list(titles.values())[-2:]), "", source))
        if answer := _tidy(written):
            yield from (row._replace(id=id_, answer=answer) for row in asked)
        elif written:  # all of it is struck out or hidden
            pass
        elif next_level == level:
            continue
        elif next_level < level and title.endswith(("?", "？")):
            raise Problem(f"{source}: this question has no answer under it.")
        id_, asked = "", []


def _seen(text: str) -> Iterator[str]:
    """The text without what a page made from it would hide or strike out. Its lines keep their numbers."""
    done = 0
    while mark := MARK.search(text, done):
        end = _hidden_until(mark) if mark["tag"] else None if mark["code"] else mark.end()
        if end is None:
            yield text[done : mark.end()]
        else:
            comment = mark[0].startswith(("<!--", "["))
            lines = text.count("\n", mark.start(), end)
            yield text[done : mark.start()] + GONE * (not comment) + "\n" * lines
        done = end or mark.end()
    yield text[done:]


def _hidden_until(opening: re.Match[str]) -> int | None:
    """Where an HTML element ends, if it is one that is hidden or struck out."""
    from lxml.html import document_fromstring

    from handrail.knowledge.documents.web_style import Styles

    tag, page = opening["tag"].lower(), document_fromstring(f"<body>{opening[0]}")
    styles, element = Styles(page), [*page.iter()][-1]
    if tag in ("script", "style", "template") or styles.strike(element) or styles.hide(element):
        depth = 0
        for each in re.compile(rf"<(/?){tag}\b[^<>]*>", re.IGNORECASE).finditer(
            opening.string, opening.start()
        ):
            if not (depth := depth + (-1 if each[1] else 1)):
                return each.end()
    return None


def _tidy(text: str) -> str:
    """Close the gaps, and drop a list's item of which only the marker is left."""
    lines = []
    for line in text.split("\n"):
        if GONE not in line:
            lines.append(line)
        elif (rest := GAP.sub(GONE, line).replace(f" {GONE} ", " ").replace(GONE, "")).strip(" -*+>|"):
            lines.append(rest.rstrip())
    return "\n".join(lines).strip()


def _headings(lines: list[str], file: PurePath) -> list[_Heading]:
    tokens = MarkdownIt().disable("inline").parse("\n".join(lines))
    headings = [
        _Heading(int(token.tag[1]), tokens[at + 1].content, token.map[0], token.map[1])
        for at, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
    ]
    if not headings or _tidy("\n".join(lines[: headings[0].start])):
        # Text that comes before any heading takes the file's name as its heading.
        headings.insert(0, _Heading(1, re.sub("[-_]", " ", file.stem), 0, 0))
    return headings
