"""An HTML mail as the plain text that its writer saw: ">" before quoted lines, and "--" before a signature.

The kept converters lose the marks by which mail programs show those two, and where each picture stands.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import unquote

from lxml import etree

_UNSHOWN = {"title", "script", "style", "template", "xml", "svg", "s", "strike", "del"}
_BLOCKS = {"div", "p", "blockquote", "pre", "table", "tr", "ul", "ol", "li", "dl", "dt", "dd", "hr", "center"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "header", "footer", "address", "sign"}
_HIDDEN = re.compile(
    r"(?:^|;)(?:display:none|visibility:hidden|mso-hide:all|opacity:0|max-height:0(?:px)?)(?:!important)?(?:;|$)"
)
_QUOTE = re.compile(r"cite|quote|replycontent|border-left:(?!none|0)")


@dataclass(frozen=True)
class Picture:
    line: int
    quoted: bool
    in_signature: bool
    alt: str
    height: int | None  # as shown


@dataclass(frozen=True)
class _Within:
    hidden: bool = False
    quoted: bool = False
    signature: bool = False
    preformatted: bool = False


class Page:
    """Takes the parser's events, so that no depth of nesting builds a tree or a stack of calls."""

    def __init__(self, html: str) -> None:
        self.lines: list[str] = []
        self.pictures: dict[str, Picture] = {}  # by address, where each is first shown
        self._line: list[str] = []
        self._within = [_Within()]
        self._counts: list[int | None] = []  # for each open list, if it is numbered
        self._spaced: list[bool] = []  # for each open paragraph, whether a gap follows it
        parser = etree.HTMLParser(target=self, encoding="utf-8", huge_tree=True)
        etree.fromstring(html.replace("\0", "").encode() or b" ", parser)
        self.complete = not parser.error_log.filter_from_fatals()

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        outer = within = self._within[-1]
        style = "".join(attributes.get("style", "").lower().split())
        names = f"{attributes.get('id', '')} {attributes.get('class', '')}".lower()
        if tag in _UNSHOWN or "hidden" in attributes or _HIDDEN.search(style) or "preheader" in names:
            within = replace(within, hidden=True)
        # A blockquote with none of these marks is the writer's own indent.
        if tag == "blockquote" and _QUOTE.search(f"{attributes.get('type', '')} {names} {style}"):
            within = replace(within, quoted=True)
        if tag == "sign" or ("signature" in names and "beginningof" not in names):
            within = replace(within, signature=True)
        if tag == "pre" or "white-space:pre" in style:
            within = replace(within, preformatted=True)
        if not within.hidden:
            if tag in _BLOCKS or tag == "br":
                self._break(always=tag == "br")
            if within.signature and not (outer.signature or within.quoted or self._line):
                self.lines.append("--")
            if tag == "img":
                self._picture(attributes, within)
        self._within.append(within)
        if tag == "p":
            self._spaced.append("mso" not in names and "margin" not in style)
        elif tag in ("ol", "ul"):
            self._counts.append(0 if tag == "ol" else None)
        elif tag == "li" and self._counts and (count := self._counts[-1]) is not None:
            self._counts[-1] = count + 1
            self.data(f"{count + 1}. ")

    def end(self, tag: str) -> None:
        spaced = tag == "p" and self._spaced.pop()
        if tag in ("ol", "ul"):
            self._counts.pop()
        if tag in ("td", "th"):
            self.data(" ")
        if tag in _BLOCKS and not self._within[-1].hidden:
            self._break()
            if spaced:
                self._break(always=True)
        self._within.pop()

    def data(self, text: str) -> None:
        within = self._within[-1]
        if within.hidden:
            return
        first, *others = text.split("\n") if within.preformatted else [text]
        if self._line or first.strip(" \t\r\n"):
            self._line.append(first)
        for line in others:
            self._break(always=True)
            self._line += [line] if line else []

    def close(self) -> None:
        self._break()

    def _break(self, always: bool = False) -> None:
        if self._line or always:
            self.lines.append("> " * self._within[-1].quoted + " ".join("".join(self._line).split()))
            self._line = []

    def _picture(self, attributes: Mapping[str, str], within: _Within) -> None:
        alt = attributes.get("alt", "")
        if 0 < len(alt) <= 2 and not (alt.isascii() or alt.isalnum()):  # an emoji, sent as a picture
            self.data(alt)
        stated = f"{attributes.get('style', '')};height:{attributes.get('height', '')}px"
        height = re.search(r"(?<![\w-])height: ?(\d{1,5})px", stated)
        picture = Picture(len(self.lines), within.quoted, within.signature, alt, height and int(height[1]))
        self.pictures.setdefault(unquote(attributes.get("src", "")), picture)
