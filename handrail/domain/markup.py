"""Markdown, read once into plain text and the spans by which a channel that can may style it.

The text stands alone: it has no marks, and gives each link's address after its words. Its spans, joined,
are that same text, so nothing that draws them has anything to parse.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.tree import SyntaxTreeNode

from handrail.domain.base import Model

Style = Literal["strong", "em", "code"]
STYLES: dict[str, Style] = {"strong": "strong", "em": "em", "heading": "strong", "th": "strong"}
LINKABLE = re.compile(r"https?://|mailto:|tel:|/", re.IGNORECASE)
MARKS = re.compile(r"\*+|_+")


class Span(Model):
    text: str
    styles: list[Style] = []
    href: str | None = None
    spare: bool = False  # it spells out the address of the link before it


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url  # as it was typed, since customers read it

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        """Or the line "[Note]: fragile" would define a link, and vanish."""
        return bool(re.match(r"[!-~]*[/.:#]", url))


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark's rule, except that it would eat the stars of 30*40*50, 138****0000 and a web address.

    It would also leave those of **注意：**请, since Chinese has no space after them.
    """
    if silent or not (marks := MARKS.match(state.src, state.pos, state.posMax)):
        return False
    before = state.src[marks.start() - 1] if marks.start() else " "
    after = state.src[marks.end() : marks.end() + 1] or " "
    in_word = (before + after).isalnum() and (len(marks[0]) != 2 or (before + after).isascii())
    in_address = "://" in state.pending.rpartition(" ")[2] and re.match(r"[\w/=&]", after, re.ASCII)
    if in_word or in_address or len(marks[0]) > 3:
        state.pending, state.pos = state.pending + marks[0], marks.end()
        return True
    emphasis.tokenize(state, silent)
    if marks[0] == "**" and not (before + after).isascii():
        for delimiter in state.delimiters[-2:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


PARSER = _Parser("commonmark", {"html": False}).enable("table").disable("code")
PARSER.inline.ruler.at("emphasis", _emphasis)


def read(markdown: str, links: bool = True) -> tuple[str, list[Span]]:
    """Its text, and its spans if any has a style. Without `links`, no address is hidden behind words."""
    try:
        spans = list(_spans(SyntaxTreeNode(PARSER.parse(markdown)), [], ""))
    except RecursionError:  # the parser limits how deep everything but emphasis may nest
        return markdown, []
    merged = _merged(it if links else Span(text=it.text, styles=it.styles) for it in spans)
    return _text(merged) or markdown, merged if any(it.styles or it.href for it in merged) else []


def within(text: str, spans: list[Span]) -> list[Span]:
    """The spans of a text that quotes these. None, if it does not."""
    if not spans or _text(spans) not in text:
        return []
    before, _, after = text.rpartition(_text(spans))
    return _merged([Span(text=before), *spans, Span(text=after)])


def lines(parts: list[tuple[str, list[Span]]], gap: str = "\n") -> list[Span]:
    """The spans of these texts, with the gap between them."""
    if not any(spans for _, spans in parts):
        return []
    each = [span for text, spans in parts for span in [Span(text=gap), *(spans or [Span(text=text)])]]
    return _merged(each[1:])


def _text(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def _merged(spans: Iterable[Span]) -> list[Span]:
    runs = groupby((it for it in spans if it.text), lambda it: (it.styles, it.href, it.spare))
    return [
        Span(text=_text(run), styles=styles, href=href, spare=spare) for (styles, href, spare), run in runs
    ]


def _spans(node: SyntaxTreeNode, styles: list[Style], indent: str) -> Iterator[Span]:
    match node.type:
        case "text" | "text_special":
            yield Span(text=node.content, styles=styles)
        case "code_inline" | "fence":
            yield Span(text=node.content.removesuffix("\n"), styles=[*styles, "code"])
        case "softbreak" | "hardbreak":
            yield Span(text=f"\n{indent}")
        case "link" | "image":
            yield from _link(
                str(node.attrs.get("href", node.attrs.get("src"))), _inside(node, styles, indent)
            )
        case "list_item" if node.parent:
            number = int(node.parent.attrs.get("start", 1)) + node.parent.children.index(node)
            marker = f"{number}{node.markup} " if node.parent.type == "ordered_list" else "- "
            yield Span(text=marker)
            yield from _inside(node, styles, indent + " " * len(marker))
        case kind:
            style = STYLES.get(kind)
            yield from _inside(node, [*styles, style] if style and style not in styles else styles, indent)


def _inside(node: SyntaxTreeNode, styles: list[Style], indent: str) -> list[Span]:
    spans, children = [], [child for child in node.children if child.type != "hr"]
    for previous, child in zip([None, *children], children, strict=False):
        if previous and child.type in ("th", "td"):
            spans.append(Span(text=" | "))
        elif previous and previous.map and child.map:
            apart = child.type != "list_item" and node.type != "table" and _end(previous) < child.map[0]
            spans.append(Span(text="\n" * (1 + apart) + indent))
        spans += _spans(child, styles, indent)
    return spans


def _end(block: SyntaxTreeNode) -> int:
    """The line after its last words. A list's own end takes in the blank lines that follow."""
    return [it.map[1] for it in block.walk() if it.map][-1]


def _link(address: str, inside: list[Span]) -> Iterator[Span]:
    href = address if LINKABLE.match(address) else None
    words = [it for it in inside if it.text and not it.spare] or [Span(text=address)]
    yield from (it.model_copy(update={"href": href}) for it in words)
    if address and _text(words) not in (
        address,
        address.removeprefix("mailto:"),
        address.removeprefix("tel:"),
    ):
        yield Span(text=f" ({address})", href=href, spare=bool(href))
