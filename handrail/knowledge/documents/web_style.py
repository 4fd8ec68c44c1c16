"""What a page's styles do to its text. Linked style sheets are not at hand, so usual classes stand in."""

import re
from collections import defaultdict
from typing import Any

import cssselect2
import tinycss2
from tinycss2.color3 import parse_color

Style = dict[str, str]
USUAL = """
    [hidden], .hidden, .hide, .d-none, .is-hidden, .invisible, .sr-only, .visually-hidden { display: none }
    [class*=":block"], [class*=":flex"], [class*="md-block"], [class*="lg-block"] { display: block }
    del, s, strike, .line-through, .text-decoration-line-through, .strikethrough {
        text-decoration: line-through
    }
"""
NOTHING = re.compile(r"0(\.0*)?([a-z]*|%)")
FAR_OFF = re.compile(r"-\d{4,}[a-z]+|-\d{3,}r?em")
WHITE = parse_color("white")


class Styles:
    def __init__(self, page: Any) -> None:
        matcher = cssselect2.Matcher()
        sheets = page.xpath(
            "//style[not(@media) or @media='all' or @media='screen'][not(ancestor::noscript)]"
        )
        for sheet in [USUAL, *(each.text or "" for each in sheets)]:
            _add_rules(matcher, tinycss2.parse_stylesheet(sheet))
        self._linked = bool(page.xpath("//link[@rel='stylesheet']"))
        self._styles: dict[Any, Style] = defaultdict(dict)
        for node in cssselect2.ElementWrapper.from_html_root(page).iter_subtree():
            element = node.etree_element
            declared = [it for _, _, pseudo, rule in matcher.match(node) if not pseudo for it in rule]
            declared += [(False, "color", ink) for ink in element.xpath("self::font/@color")]
            declared += _declarations(element.get("style", ""))
            self._styles[element] = {name: value for _, name, value in sorted(declared, key=lambda it: it[0])}

    def strike(self, element: Any) -> bool:
        style = self._styles[element]
        return "line-through" in style.get("text-decoration-line", style.get("text-decoration", ""))

    def hide(self, element: Any) -> bool:
        if element.tag in ("html", "head", "body", "main"):  # hidden only until a script has run
            return False
        style = self._styles[element]
        moves = any(name.startswith(("transition", "animation", "transform")) for name in style)
        flat = any(NOTHING.fullmatch(style.get(name, "")) for name in ("height", "max-height", "width"))
        return bool(
            style.get("display") == "none"
            or style.get("visibility") in ("hidden", "collapse")
            or (NOTHING.fullmatch(style.get("opacity", "")) and not moves)
            or (NOTHING.fullmatch(style.get("font-size", "")) and not len(element))
            or (flat and style.get("overflow") == "hidden")
            or any(FAR_OFF.fullmatch(style.get(name, "")) for name in ("left", "top", "text-indent"))
            or ("color" in style and self._is_camouflaged(element))
        )

    def _is_camouflaged(self, element: Any) -> bool:
        inner = (name for each in element.iterdescendants() for name in self._styles[each])
        if any(name.startswith(("color", "background")) for name in inner) or element.xpath(".//@bgcolor"):
            return False
        ink = parse_color(self._styles[element]["color"])
        for each in [element, *element.iterancestors()]:
            style = self._styles[each]
            papers = [value for name, value in style.items() if name.startswith("background")]
            papers = [paper for paper in papers if paper not in ("transparent", "none")]
            if papers := papers or each.xpath("@bgcolor | @background"):
                return ink is not None and all(parse_color(paper) == ink for paper in papers)
        return ink == WHITE and not self._linked


def _add_rules(matcher: Any, rules: list[Any]) -> None:
    """As for a wide screen."""
    for rule in rules:
        if rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            media = tinycss2.serialize(rule.prelude).lower()
            if not any(word in media for word in ("print", "max-", "prefers", "<")):
                _add_rules(matcher, tinycss2.parse_rule_list(rule.content))
        elif rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:  # a browser skips such a rule too
                continue
            declared = _declarations(rule.content)
            for selector in selectors:
                matcher.add_selector(selector, declared)


def _declarations(css: Any) -> list[tuple[bool, str, str]]:
    return [
        (it.important, it.lower_name, tinycss2.serialize(it.value).strip().lower())
        for it in tinycss2.parse_blocks_contents(css)
        if it.type == "declaration"
    ]
