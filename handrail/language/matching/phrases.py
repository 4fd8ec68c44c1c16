"""Cuts a sentence into one phrase per thing, and sets aside what each thing should become."""

import re
from dataclasses import dataclass

from handrail.language.matching import numbers
from handrail.language.matching.lexicon import COLOUR_WORDS
from handrail.language.matching.mentions import Mention, Thing

SEPARATOR = re.compile(
    r"[,;。!?、\n&和跟与及]|\.(?!\d)|\b(?:and|plus|also|as well as|then|but|except)\b|还有|另外|再把"
)
DESCRIBES = re.compile(r" *(?:the|my|one|both|all|two|把)(?:[ ,、§的]|and|of|the|my)*")
RENAMES = re.compile(r"\b(?:for|to|with) (?:an?|the) (?:(?!\b(?:the|my|and)\b)[^;])*$")
BRACKETS = re.compile(r"\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\]")
BECOMES = re.compile(
    r"[换改调变]货?[成为到]|换(?![货掉的了])|想要|(?<![不需主只])要(?![退换把])|[-=]+>|→"
    r"|(?<!want )(?<!like )(?<!need )(?<!have )(?<!going )(?<!able )(?<!love )(?<!wish )(?<!possible )\bto\b"
    r"|\b(?:for|into|make (?:it|them|that)|rather have|prefer|should|new ones?"
    r"|(?<!the )(?<!my )replacement|with(?= (?:an?|one)\b))\b"
    r"|\b(?:want|need|like|get|send me)(?= (?:an?|it in|them in|one in|one with|size)\b)"
    r"|\b(?:want|need|like|get|have|send me)(?= the [^.;]*\binstead\b)"
)
REPLACED = re.compile(r"\breplac\w+\b[^.;]*?\b(with|by)\b|\binstead of\b[^.;]*?\b(like|want|prefer)\b")
# Without one of these, a word before a thing's name only introduces it: "a refund for the red lamp".
SURELY_BECOMES = re.compile(
    r"[换改调变]货?[成为到]|[>→]|\b(?:it|them|ones?|this|that|these|those) (?:to|for|into)\b"
)
KEPT = re.compile(
    r"[^,。;]{0,3}?(?:不[用要]?[退换动]|留着|留下|保留|除外|[以之]外|没问题|挺好|很好)"
    r"| (?:is|are|works?) (?:fine|ok|okay|good|great|perfect)\b| stays?\b"
    r"| i (?:still want|(?:will |'ll )?keep)\b"
)
# Takes back what was said before: "oops, I meant the lamp".
RETRACTS = re.compile(
    r"不对|不是|[搞弄选说打]错了|我说的|\bi meant?\b|^(?:\W*\b(?:no|wait|sorry|oops|oh|actually)\b)+"
)
ADDS = re.compile(r"\b(?:also|too\W*$|as well\W*$|add\b|plus\b)|也|还有|加上|再加")


@dataclass
class Phrase:
    words: str
    becomes: str  # the end of the words, from "to" or 换成 on
    name: Mention | None
    values: list[Mention]  # of the thing as it is
    shape: str  # the words for the thing as it is, with § for its name and its values blanked
    plural: bool
    excluded: bool

    @property
    def count(self) -> int | None:
        return numbers.count(self.shape)

    def score(self, thing: Thing) -> int:
        return sum(value.fits(thing) for value in self.values)

    def closest(self, things: list[Thing]) -> list[Thing]:
        named = [thing for thing in things if not self.name or thing.name in self.name.names]
        best = max(map(self.score, named), default=0)
        return [thing for thing in named if self.score(thing) == best]


def blank(text: str, start: int, end: int, mark: str = "") -> str:
    """Offsets stay as they were."""
    return text[:start] + mark.ljust(end - start) + text[end:]


def pivots(text: str) -> list[int]:
    """Where the words may turn from what a thing is to what it should become."""
    turns = [found.start() for found in BECOMES.finditer(text)]
    return sorted(turns + [found.start(found.lastindex or 0) for found in REPLACED.finditer(text)])


def phrases(text: str, mentions: list[Mention]) -> list[Phrase]:
    """At least one phrase; it has no name if the text names nothing."""
    sentence = _Sentence(text, mentions)
    heads, starts = sentence.heads()
    if not heads:
        return [sentence.phrase(None, 0, len(text))]
    spans = zip(heads, starts, [*starts[1:], len(text)], strict=True)
    return [sentence.phrase(*span) for span in spans]


class _Sentence:
    def __init__(self, text: str, mentions: list[Mention]) -> None:
        self.text = text
        self.mentions = [mention for mention in mentions if not mention.stray or mention.word in COLOUR_WORDS]
        # Commas and small words inside brackets, names and values are no part of the grammar.
        self.frame = BRACKETS.sub(lambda inner: "(".ljust(len(inner[0]) - 1) + ")", text)
        for mention in self.mentions:
            if self.frame[mention.start] != " ":
                self.frame = blank(
                    self.frame, mention.start, mention.end, "§" * (mention.end - mention.start)
                )
        self.pivots = pivots(self.frame)

    def heads(self) -> tuple[list[Mention], list[int]]:
        """The names that each begin a phrase, and where those phrases start."""
        named = [mention for mention in self.mentions if mention.names]
        named = [name for name in named if self.frame[name.start] == "§"] or named
        heads, starts = named[:1], [0]
        for name in named[1:]:
            last = heads[-1]
            cut = self._cut(last.end, name.start)
            turned = any(last.end <= pivot < name.start for pivot in self.pivots)
            again = name.names & last.names and RENAMES.search(self.frame, last.end, name.start)
            if turned and (cut is None or again):
                continue  # "the red lamp for a small, white lamp"
            if cut is not None:
                heads.append(name)
                starts.append(cut)
            elif shared := name.names & last.names:
                last.names = shared
            else:
                heads.append(name)
                starts.append(last.end)
        return heads, starts

    def _cut(self, start: int, end: int) -> int | None:
        """At the last separator, unless that is inside "the large, black bag"."""
        found = list(SEPARATOR.finditer(self.frame, start, end))
        opening = [cut for cut in found if DESCRIBES.fullmatch(self.frame, cut.end(), end)]
        return (opening or found)[-1].start() if found else None

    def _pivot(self, name: Mention | None, start: int, end: int) -> int:
        values = [mention for mention in self.mentions if mention.values or mention.stray]
        for at in self.pivots:
            if not start <= at < end:
                continue
            if name and at >= name.end:
                return at
            sure = SURELY_BECOMES.search(self.frame, max(start, at - 6), at + 4)
            after_value = any(value.end <= at and not self.text[value.end : at].strip() for value in values)
            before_value = any(at < value.start for value in values) and not self._counts_next(at)
            if sure or after_value or (before_value and not name):
                return at
        return end

    def _counts_next(self, at: int) -> bool:
        """In "a refund for both red ones" the word leads to how many, not to what they should become."""
        return bool(re.match(r"(?:想?要|for )(?:两|全|both|all)", self.frame[at:]))

    def phrase(self, name: Mention | None, start: int, end: int) -> Phrase:
        pivot = self._pivot(name, start, end)
        values = [mention for mention in self.mentions if mention.values and start <= mention.start < pivot]
        shape = self.frame
        for mention in self.mentions:
            shape = blank(shape, mention.start, mention.end, "§" if mention is name else "")
        # 键盘换一台 counts the old ones as much as the new.
        counted = re.match(rf"换{numbers.NUMBER}{numbers.MEASURE}", shape[pivot:end])
        shape = re.sub(" +", " ", shape[start:pivot]) + (counted[0] if counted else "")
        plural, excluded = bool(re.search(r"\b(?:ones|them|these|those)\b", shape)), False
        if name:
            said = self.text[name.start : name.end]
            plural = said.endswith("s") and not any(full.lower().endswith("s") for full in name.names)
            # In "not the red lamp" the negation is the lamp's.
            leading = [value for value in values[:1] if value.start < name.start and value.negated]
            excluded = name.negated or bool(leading or KEPT.match(self.text, name.end))
            for value in leading:
                value.negated = False
        words = re.sub(rf"^(?:{SEPARATOR.pattern}| )+|(?:[,; ]|\band\b)+$", "", self.text[start:end])
        return Phrase(words, self.text[pivot:end], name, values, shape, plural, excluded)
