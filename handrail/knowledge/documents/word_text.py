"""A Word paragraph as text, with what the file keeps elsewhere: list numbers, addresses and footnotes."""

import re
from itertools import groupby
from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import nsmap, qn
from lxml.etree import XPath

from handrail.knowledge.files import with_address


def path(expression: str) -> Any:
    return XPath(expression, namespaces=nsmap)


ON = "[not(@w:val='0' or @w:val='false')]"
# A text box is stored twice, the second time as a fallback for old readers.
SHOWN = "[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name()='Fallback'])]"
RUNS = path(f".//w:r{SHOWN}[not((w:rPr/w:vanish | w:rPr/w:strike | w:rPr/w:dstrike){ON})]")
IS_RAISED = path("boolean(w:rPr/w:vertAlign[@w:val='superscript'])")
LINK = path("string(ancestor::w:hyperlink/@r:id)")
FIELD = path("string(w:instrText | parent::w:fldSimple/@w:instr)")
FIELD_GOES_ON = path("not(w:fldChar[@w:fldCharType='end'] or parent::w:fldSimple)")
LINK_FIELD = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')
NOTES = path("w:footnoteReference | w:endnoteReference")
LIST = path("string(w:pPr/w:numPr/w:numId/@w:val)")
DEPTH = path("string(w:pPr/w:numPr/w:ilvl/@w:val)")
LIST_LEVEL = path("w:abstractNum[@w:abstractNumId=../w:num[@w:numId=$id]/w:abstractNumId/@w:val]/w:lvl")
IS_NUMBERED = path("boolean(w:numFmt[@w:val!='bullet' and @w:val!='none'])")
START = path("string(w:start/@w:val)")


def runs(paragraph: Any) -> list[Any]:
    """A text box's paragraphs lie inside another paragraph, and are read by themselves."""
    return [run for run in RUNS(paragraph) if next(run.iterancestors(qn("w:p"))) is paragraph]


class Wording:
    def __init__(self, document: Any) -> None:
        relations = document.part.rels
        parts = {
            it.reltype.rpartition("/")[2]: it.target_part for it in relations.values() if not it.is_external
        }
        self._links = {id_: it.target_ref for id_, it in relations.items() if it.is_external}
        self._notes = {
            (qn(f"w:{kind}Reference"), note.get(qn("w:id"))): "".join(run.text for run in RUNS(note)).strip()
            for kind in ("footnote", "endnote")
            if f"{kind}s" in parts
            for note in parse_xml(parts[f"{kind}s"].blob)
        }
        self._numbering = parts["numbering"].element if "numbering" in parts else None
        self._style_lists = {style.style_id: LIST(style.element) for style in document.styles}
        self._counts: dict[str, dict[int, int]] = {}

    def text(self, paragraph: Any) -> str:
        pieces: list[tuple[str | None, str]] = []
        field = ""  # WPS, and Word for pasted text, write a link as a field that spans several runs
        for run in runs(paragraph):
            field += FIELD(run)
            address = found[1] if (found := LINK_FIELD.match(field)) else self._links.get(LINK(run))
            text = "^" * (IS_RAISED(run) and run.text.isdigit()) + run.text  # or 10² would read as 102
            notes = [self._notes.get((mark.tag, mark.get(qn("w:id")))) for mark in NOTES(run)]
            pieces.append((address, text + "".join(f" ({note})" for note in notes if note)))
            field *= FIELD_GOES_ON(run)
        return "".join(
            with_address("".join(text for _, text in linked), address)
            for address, linked in groupby((it for it in pieces if it[1]), key=lambda piece: piece[0])
        )

    def marker(self, paragraph: Any) -> str:
        """What starts a list's item. It counts the items, so ask once for each paragraph, in order."""
        id_, depth = LIST(paragraph) or self._style_lists.get(paragraph.style), int(DEPTH(paragraph) or 0)
        if not id_ or id_ == "0" or self._numbering is None:
            return ""
        levels = LIST_LEVEL(self._numbering, id=id_)
        if depth >= len(levels) or not IS_NUMBERED(levels[depth]):
            return "- "
        counts = {above: count for above, count in self._counts.get(id_, {}).items() if above <= depth}
        counts[depth] = counts[depth] + 1 if depth in counts else int(START(levels[depth]) or 1)
        self._counts[id_] = counts
        return ".".join(map(str, counts.values())) + ". "
