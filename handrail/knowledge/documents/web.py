"""A web page's own text, without the menus and footers that every page of its site repeats."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any
from urllib.parse import urljoin

import lxml.html
from lxml.etree import ParserError
from w3lib.encoding import html_to_unicode

from handrail.errors import Problem
from handrail.knowledge.documents.passages import (
    CELL,
    GUESSED,
    HEADING,
    Block,
    Document,
    RowKind,
    asks,
    could_head,
)
from handrail.knowledge.documents.web_style import Styles
from handrail.knowledge.files import with_address

# Not `head`: on a page with no body tag, the parser leaves the content there.
UNSHOWN = {"title", "script", "style", "noscript", "template", "svg", "iframe", "select", "textarea"}
MAX_SPAN = 50
FURNITURE = {"nav", "footer", "dialog", "navigation", "banner", "contentinfo", "search", "complementary"}
NAMED_FURNITURE = re.compile(
    r"((site|page|main|top|global)[-_]?)?(footer|nav|navbar|navigation|breadcrumbs?)|cookie[-_](banner|notice|bar)"
)
NAMED_MENU = re.compile(r"((site|page|main|top|side)[-_]?)?(menu|sidebar|header)")
HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"summary": 7, "dt": 7}
INLINE = {"a", "abbr", "b", "bdi", "big", "cite", "code", "em", "font", "i", "img", "ins", "kbd", "label"}
INLINE |= {"mark", "q", "small", "span", "strong", "sub", "sup", "time", "u", "wbr", "br", "input"}


def read(data: bytes, name: str) -> Document:
    page = parse(data, name)
    canonical = page.xpath("string(//link[@rel='canonical']/@href)").strip()
    return content(page, canonical if canonical.startswith(("https://", "http://")) else None)


def parse(data: bytes, name: str, content_type: str | None = None) -> Any:
    encoding, text = html_to_unicode(content_type, data)
    if "\0" in text or text.count("\ufffd") > data.count("\ufffd".encode()):
        raise Problem(f"{name}: not valid {encoding} text. Save it as UTF-8.")
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    try:
        page = lxml.html.document_fromstring(text.encode(), parser)
    except ParserError as error:
        raise Problem(f"{name}: there is no text in it.") from error
    if fatal := parser.error_log.filter_from_fatals():  # the parser has dropped the rest of the page
        raise Problem(f"{name}, line {fatal[0].line}: cannot be read as HTML: {fatal[0].message}")
    return page


def address(base: str | None, href: str) -> str:
    try:
        return urljoin(base or "", href.strip())
    except ValueError:
        return ""


def content(page: Any, url: str | None) -> Document:
    """It takes the page apart as it reads."""
    title = page.findtext(".//title") or ""
    base = address(url, page.xpath("string(//base/@href)"))
    styles = Styles(page)
    opened = set(" ".join(page.xpath("//@aria-controls")).split())
    opened |= {it[1:] for it in page.xpath("//@href | //@data-target | //@data-bs-target") if it[:1] == "#"}
    unseen = [
        each
        for each in page.iterdescendants()
        if _is_furniture(each)
        or styles.strike(each)
        or (styles.hide(each) and not _is_folded(each, opened, styles))
    ]
    for element in unseen:
        if element.tag in ("td", "th") and styles.strike(element):  # or the cells after it would shift
            element.text, element[:] = "", []
        elif element.getparent() is not None:
            element.drop_tree()
    for box in page.xpath("//input[@type='checkbox' or @type='radio']"):
        box.text = "☐ " if box.get("checked") is None else "☑ "
    for link in page.iter("a"):
        text, href = link.text_content(), link.get("href", "#")
        if text.strip() and not href.startswith("#") and not any(map(_level, link.iterancestors())):
            link.tail = with_address(text, address(base, href)).removeprefix(text) + (link.tail or "")
    _repeat_merged_cells(page)
    _mark_rows(page)
    _number_lists(page)
    main = page.xpath("(//main | //*[@role='main'])[normalize-space()]")
    return Document(list(_blocks(main[0] if len(main) == 1 else page)), title, url)


def _number(element: Any, attribute: str, default: int) -> int:
    value = element.get(attribute, "").strip()
    return int(value) if value.isdecimal() and len(value) < 10 else default


def _repeat_merged_cells(page: Any) -> None:
    """A cell that is merged over several rows or columns belongs to each, or the others would shift."""
    for cell in page.xpath("//tr/*[@rowspan or @colspan]"):
        text, row = _flat(cell), cell.getparent()
        if len(text) > HEADING or len(row) > MAX_SPAN:  # such a table only lays the page out
            continue
        height, width = (min(_number(cell, span, 1), MAX_SPAN) or 1 for span in ("rowspan", "colspan"))
        at = row.index(cell)
        for _ in range(width - 1 if len(row) > 1 else 0):
            cell.addnext(_cell(text))
        for below in islice(row.itersiblings("tr"), height - 1):
            below[at:at] = [_cell(text) for _ in range(width)]


def _mark_rows(page: Any) -> None:
    """The header is the first row of several cells, with any that the page marks as one after it."""
    for table in page.iter("table"):
        rows = table.xpath("(tr | */tr)[normalize-space()]")
        heading, begun = True, False
        for row in rows:
            heading &= not begun or row.getparent().tag == "thead" or not row.xpath("td[normalize-space()]")
            row.set("data-row", "head" if heading else "body")
            begun |= len(row) > 1
        if not begun:
            for row in rows:
                del row.attrib["data-row"]


def _cell(text: str) -> Any:
    cell = lxml.html.Element("td")
    cell.text = "".join(filter(str.isprintable, text))  # lxml reads control characters, but will not set them
    return cell


def _number_lists(page: Any) -> None:
    for listed in page.iter("ol"):
        number = _number(listed, "start", 1)
        for item in listed.iterchildren("li"):
            item.set("value", str(number := _number(item, "value", number)))
            number += 1


def _is_folded(element: Any, opened: set[str], styles: Styles) -> bool:
    """An FAQ often hides each answer until its question is clicked. It is then all that stands under it."""
    if element.get("id") in opened or element.get("role") == "tabpanel":
        return True
    before = element.getprevious()
    if before is None or styles.hide(before) or element.tag in ("tr", "td", "li") or not _heads(before):
        return False
    shown = (it for it in element.itersiblings() if it.text_content().strip() and not styles.hide(it))
    after = next((it for it in shown if not _is_furniture(it)), None)
    return not ((before.tail or "") + (element.tail or "")).strip() and (after is None or _heads(after))


def _heads(element: Any) -> bool:
    return element.tag == "button" or any(map(_level, element.iter())) or asks(element.text_content())


def _is_furniture(element: Any) -> bool:
    tag = element.tag
    if tag in UNSHOWN or (tag == "button" and not _level(element) and not _level(element.getparent())):
        return True
    if tag in ("body", "main") or tag in INLINE or tag in HEADINGS:
        return False
    names = f"{element.get('class', '')} {element.get('id', '')}".lower().split()
    if FURNITURE & {tag, element.get("role")} or any(map(NAMED_FURNITURE.fullmatch, names)):
        return not element.xpath(".//main | .//article[.//h1]")
    if tag in ("header", "aside"):
        return not element.xpath(
            "ancestor::main | ancestor::article | ancestor::section | self::*[not(.//a)]//h1"
        )
    if tag in ("ul", "ol") or any(map(NAMED_MENU.fullmatch, names)):
        linked = [len("".join(link.text_content().split())) for link in element.iter("a")]
        share = 0.95 if tag in ("ul", "ol") else 0.6
        return len(linked) > 1 and sum(linked) > share * len("".join(element.text_content().split()))
    return False


def _level(element: Any) -> int:
    if element.tag == "button" and element.get("aria-expanded") and element.get("aria-haspopup") is None:
        return HEADINGS["summary"]
    return HEADINGS.get(element.tag, 0)


def _flat(element: Any) -> str:
    return " ".join(" ".join(block.text for block in _blocks(element)).split())


def _blocks(element: Any) -> Iterator[Block]:
    """Only `pre` keeps the source's line breaks. Elsewhere they are spaces, and `br` makes a line."""
    if element.tag == "pre":
        yield Block(element.text_content())
        return
    text = ""
    for piece in _pieces(element):
        if isinstance(piece, str):
            text += piece
            continue
        if text.strip():
            yield Block(text)
        text = ""
        yield from _child(piece)
    if text.strip():
        bold = [each.text_content() for each in element.iter("b", "strong")]
        stands_out = element.tag == "p" and could_head(text) and "".join(bold).split() == text.split()
        yield Block(text, GUESSED if stands_out else 0)


def _child(element: Any) -> Iterator[Block]:
    if level := _level(element):
        yield Block(_flat(element).rstrip(" ¶#"), level)
    elif element.tag == "tr" and not element.xpath(".//table | .//h1 | .//h2 | .//h3"):
        yield Block(CELL.join(map(_flat, element)), row=_row(element))
    elif element.tag == "p" and _row(element):  # as a fetched page was saved
        yield Block(_flat(element), row=_row(element))
    elif element.tag == "li":
        mark = f"{element.get('value')}." if element.getparent().tag == "ol" else "-"
        for at, block in enumerate(_blocks(element)):
            yield block if at or block.level else block._replace(text=f"{mark} {block.text}")
    else:
        yield from _blocks(element)


def _row(element: Any) -> RowKind:
    mark = element.get("data-row")
    return "head" if mark == "head" else "body" if mark == "body" else ""


def _pieces(element: Any) -> Iterator[Any]:
    """An element's running text, and the children that break it."""
    yield (element.text or "").replace("\n", " ")
    for child in element:
        if child.tag == "br":
            yield "\n"
        elif child.tag in INLINE:
            yield "^" * (child.tag == "sup" and child.text_content().isdigit())  # or 10² would read as 102
            yield from _pieces(child)
        else:
            yield child
        yield (child.tail or "").replace("\n", " ")
