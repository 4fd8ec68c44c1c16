"""A Word paragraph as text, with what the file keeps elsewhere: list numbers, addresses and footnotes."""

import re
from itertools import groupby
from typing import Any

from cn2an import an2cn
from docx.oxml import parse_xml
from docx.oxml.ns import nsmap, qn
from lxml.etree import XPath

from handrail.knowledge.documents.boxes import EMPTY, TICKED, as_drawn
from handrail.knowledge.files import with_address


def path(expression: str) -> Any:
    return XPath(expression, namespaces=nsmap)


ON = "[not(@w:val='0' or @w:val='false' or @w:val='off')]"
# A text box is stored twice, the second time as a fallback for old readers.
SHOWN = """[not(ancestor-or-self::*[
    self::w:del or self::w:moveFrom or local-name()='Fallback' or self::w:rt
    or w:trPr/w:del or w:trPr/w:hidden or w:tcPr/w:cellDel or w:sdtPr/w:showingPlcHdr
])]"""
RUNS = path(f"(.//w:r | .//m:r){SHOWN}")
IS_ON = path(f"boolean(self::*{ON})")
IS_JOINED_TO_NEXT = path("boolean(w:pPr/w:rPr[w:del or w:moveFrom])")
SHADING = path("(w:rPr | ancestor::*/w:pPr | ancestor::*/w:tcPr | ancestor::*/w:tblPr)/w:shd/@w:fill")
# What else may lie behind a run, in a colour that the run cannot tell.
HAS_BACKDROP = path("""boolean(
    ancestor::w:txbxContent or ancestor::w:tbl/w:tblPr/w:tblStyle[@w:val!='TableGrid'] or /*/w:background
    or /*/w:body/w:p/w:r/w:drawing/wp:anchor[@behindDoc='1']
)""")
FORM = path("w:fldChar/w:ffData/*[self::w:checkBox or self::w:ddList]")
IS_TICKED = path(f"boolean(w:checked{ON} or (not(w:checked) and w:default{ON}))")
CHOSEN = path(
    "string(w:listEntry[1 + sum(../w:result/@w:val | ../w:default[not(../w:result)]/@w:val)]/@w:val)"
)
CONTROL = path("ancestor::w:sdt[1]/w:sdtPr/*[local-name()='checkbox']/*[local-name()='checked']/@*")
IS_RAISED = path("boolean(w:rPr/w:vertAlign[@w:val='superscript'])")
LINK = path("string(ancestor::w:hyperlink/@r:id)")
FIELD = path("string(w:instrText | parent::w:fldSimple/@w:instr)")
FIELD_GOES_ON = path("not(w:fldChar[@w:fldCharType='end'] or parent::w:fldSimple)")
LINK_FIELD = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')
NOTES = path("w:footnoteReference | w:endnoteReference")
LIST = path("string(w:pPr/w:numPr/w:numId/@w:val)")
DEPTH = path("string(w:pPr/w:numPr/w:ilvl/@w:val)")
LIST_LEVEL = path("w:abstractNum[@w:abstractNumId=../w:num[@w:numId=$id]/w:abstractNumId/@w:val]/w:lvl")
OWN_LEVEL = path("w:num[@w:numId=$id]/w:lvlOverride[@w:ilvl=$depth]")
VALUE = path("string(*[local-name()=$name]/@w:val)")
ROMAN = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]


def _numeral(count: int, form: str) -> str:
    """A list's number as it is shown, since the text may say "see (b)"."""
    if form.endswith("Letter"):
        text = chr(ord("a") + (count - 1) % 26) * ((count + 25) // 26)
    elif form.endswith("Roman") and count < 40:
        text = "x" * (count // 10) + ROMAN[count % 10]
    else:
        text = an2cn(count) if "Counting" in form else str(count)
    return text.upper() if form.startswith("upper") else text


class Wording:
    def __init__(self, document: Any) -> None:
        relations = document.part.rels
        parts = {
            it.reltype.rpartition("/")[2]: it.target_part for it in relations.values() if not it.is_external
        }
        self._links = {id_: it.target_ref for id_, it in relations.items() if it.is_external}
        self._styles = {style.get(qn("w:styleId")): style for style in document.styles.element}
        self._notes = {
            (qn(f"w:{kind}Reference"), note.get(qn("w:id"))): note
            for kind in ("footnote", "endnote")
            if f"{kind}s" in parts
            for note in parse_xml(parts[f"{kind}s"].blob)
        }
        self._numbering = parts["numbering"].element if "numbering" in parts else None
        self._style_lists = {style.style_id: LIST(style.element) for style in document.styles}
        self._counts: dict[str, dict[int, int]] = {}

    def runs(self, paragraph: Any) -> list[Any]:
        """A text box's paragraphs lie inside another paragraph, and are read by themselves."""
        own = (run for run in RUNS(paragraph) if next(run.iterancestors(qn("w:p"))) is paragraph)
        return [run for run in own if all(map(self._is_seen, [run, *run.iterancestors(qn("w:r"))]))]

    def _format(self, run: Any, name: str) -> Any:
        """A property of the run: its own, or else that of its style or of its paragraph's."""
        holders, paragraph = [run], next(run.iterancestors(qn("w:p")))
        for id_ in (*run.xpath("*/*[local-name()='rStyle']/@*"), paragraph.style):
            # Styles can be based on each other in a ring.
            while id_ and (style := self._styles.get(id_)) is not None and style not in holders:
                holders.append(style)
                id_ = VALUE(style, name="basedOn")
        found = (holder.find(f"{qn('w:rPr')}/{qn(f'w:{name}')}") for holder in holders)
        return next((it for it in found if it is not None), None)

    def _is_seen(self, run: Any) -> bool:
        marks = (self._format(run, name) for name in ("vanish", "strike", "dstrike"))
        if any(mark is not None and IS_ON(mark) for mark in marks):
            return False
        if (colour := run.find(f"{qn('w:rPr')}/{qn('w:color')}")) is None:
            return True
        ink, fills = colour.get(qn("w:val"), "").upper(), [it.upper() for it in SHADING(run) if it != "auto"]
        if ink != (fills[-1] if fills else "FFFFFF"):
            return True
        style = self._styles.get(next(run.iterancestors(qn("w:p"))).style or "")
        shaded = style is not None and style.find(f".//{qn('w:shd')}") is not None
        return shaded or self._format(run, "highlight") is not None or (not fills and HAS_BACKDROP(run))

    def _letters(self, run: Any) -> str:
        if run.tag == qn("m:r"):
            return "".join(run.itertext())
        fonts = self._format(run, "rFonts")
        text = as_drawn(run.text, "" if fonts is None else fonts.get(qn("w:ascii"), ""))
        for symbol in run.iterchildren(qn("w:sym")):
            code = int(symbol.get(qn("w:char"), "20"), 16)
            text += as_drawn(chr(code | 0xF000 * (code < 256)), symbol.get(qn("w:font"), ""))
        for form in FORM(run):
            text += CHOSEN(form) if form.tag == qn("w:ddList") else TICKED if IS_TICKED(form) else EMPTY
        if text.strip() and (state := CONTROL(run)):
            return TICKED if state[0] in ("1", "true") else EMPTY
        return "^" * (IS_RAISED(run) and text.isdigit()) + text  # or 10² would read as 102

    def _note(self, mark: Any) -> str:
        note = self._notes.get((mark.tag, mark.get(qn("w:id"))))
        runs = [] if note is None else [run for it in note.iter(qn("w:p")) for run in self.runs(it)]
        return "".join(map(self._letters, runs)).strip()

    def text(self, paragraph: Any) -> str:
        pieces: list[tuple[str | None, str]] = []
        field = ""  # WPS, and Word for pasted text, write a link as a field that spans several runs
        for run in self.runs(paragraph):
            field += FIELD(run)
            address = found[1] if (found := LINK_FIELD.match(field)) else self._links.get(LINK(run))
            text, notes = self._letters(run), map(self._note, NOTES(run))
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
        if depth >= len(levels):
            return "- "
        level, start = levels[depth], ""
        for own in OWN_LEVEL(self._numbering, id=id_, depth=depth):
            level, start = next(own.iter(qn("w:lvl")), level), VALUE(own, name="startOverride")
        pattern = VALUE(level, name="lvlText")
        if VALUE(level, name="numFmt") in ("bullet", "none", ""):
            bullet = as_drawn(
                pattern, " ".join(it.get(qn("w:ascii"), "") for it in level.iter(qn("w:rFonts")))
            )
            return f"{bullet} " if bullet and bullet in "☐☑☒✓✔✗✘" else "- "
        counts = {above: count for above, count in self._counts.get(id_, {}).items() if above <= depth}
        counts[depth] = (
            counts[depth] + 1 if depth in counts else int(start or VALUE(level, name="start") or 1)
        )
        self._counts[id_] = counts
        for above, each in enumerate([*levels[:depth], level]):
            pattern = pattern.replace(
                f"%{above + 1}", _numeral(counts.get(above, 1), VALUE(each, name="numFmt"))
            )
        return f"{pattern} "
