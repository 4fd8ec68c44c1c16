"""Cuts a sentence into one phrase per thing, each with what it is now and what it should become."""

import re
from dataclasses import dataclass

from activities.matching import numbers
from activities.matching.mentions import COLOUR_WORDS, Mention, Thing

SEPARATOR = re.compile(
    r"[,;。!?、\n&和跟与及]|\.(?!\d)|\b(?:and|plus|also|as well as|then|but|except)\b|还有|另外|再把"
)
OPENS_PHRASE = re.compile(r" *(?:the|my|one|both|all|two|also|把)(?![a-z])")
BECOMES = re.compile(
    r"[换改调变](?:货?[成为到]|一?[个台件双条款])|换(?![货掉的了])|[-=]+>|→"
    r"|(?<!want )(?<!like )(?<!need )(?<!have )(?<!going )(?<!able )(?<!love )(?<!wish )(?<!possible )\bto\b"
    r"|\b(?:for|into|replace (?:it|them) with|make (?:it|them|that)|rather have|prefer)\b"
    r"|\b(?:want|need|like|get|send me)(?= (?:an?|it in|them in|one in|one with|size)\b)|想要|我要(?![退换把])"
)
# Without one of these, "for" and "to" before a thing's name only introduce it: "a refund for the red lamp".
SURELY_BECOMES = re.compile(
    r"[换改调变>→]|(?:\b(?:it|them|ones?|this|that|these|those) |\) ?)(?:to|for|into)\b|for an?\b"
)
KEPT = re.compile(
    r"[^,。;]{0,3}?(?:不[用要]?[退换动]|留着|留下|保留|除外|[以之]外)| (?:is|are) (?:fine|ok)\b| stays?\b"
)


@dataclass
class Phrase:
    words: str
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


def _outside_brackets(text: str) -> str:
    return re.sub(
        r"\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\]", lambda inner: "(".ljust(len(inner[0]) - 1) + ")", text
    )


def _cut(text: str, start: int, end: int) -> re.Match[str] | None:
    """Where one thing's words end and the next one's begin."""
    found = list(SEPARATOR.finditer(text, start, end))
    opening = [cut for cut in found if OPENS_PHRASE.match(text, cut.end())]
    firm = [cut for cut in found if cut[0] != ","]
    return (opening or firm or found or [None])[-1]


def _pivot(text: str, start: int, end: int, name: Mention | None, mentions: list[Mention]) -> int:
    for found in BECOMES.finditer(text, start, end):
        if name and found.start() >= name.end:
            return found.start()
        around = text[max(start, found.start() - 6) : found.end() + 3]
        after_value = any(
            m.values and not text[m.end : found.start()].strip() for m in mentions if m.end <= found.start()
        )
        # 换一台键盘 counts keyboards, where 换成白色 describes the new one.
        counting = name and re.fullmatch(r"换(?:一?[个台件双条款])?", found[0])
        if not counting and (not name or after_value or SURELY_BECOMES.search(around)):
            return found.start()
    return end


def phrases(text: str, mentions: list[Mention]) -> list[Phrase]:
    """At least one phrase; it has no name if the text names nothing."""
    mentions = [mention for mention in mentions if not mention.stray or mention.word in COLOUR_WORDS]
    outer = _outside_brackets(text)
    for mention in mentions:
        if outer[mention.start] != " ":
            outer = blank(outer, mention.start, mention.end, "§" * (mention.end - mention.start))
    named = [mention for mention in mentions if mention.names]
    heads: list[Mention] = []
    starts = [0]
    for mention in [name for name in named if outer[name.start] == "§"] or named:
        if not heads:
            heads.append(mention)
        elif cut := _cut(outer, heads[-1].end, mention.start):
            heads.append(mention)
            starts.append(cut.start())
        elif not BECOMES.search(outer, heads[-1].end, mention.start):
            if shared := mention.names & heads[-1].names:
                heads[-1].names = shared
            else:
                starts.append(heads[-1].end)
                heads.append(mention)
    names: list[Mention | None] = [*heads] or [None]
    spans = zip(names, starts, [*starts[1:], len(text)], strict=True)
    return [_phrase(text, outer, mentions, *span) for span in spans]


def _phrase(
    text: str, outer: str, mentions: list[Mention], name: Mention | None, start: int, end: int
) -> Phrase:
    pivot = _pivot(outer, start, end, name, mentions)
    values = [mention for mention in mentions if mention.values and start <= mention.start < pivot]
    shape = outer
    for mention in mentions:
        shape = blank(shape, mention.start, mention.end, "§" if mention is name else "")
    shape = re.sub(" +", " ", shape[start:pivot])
    if name:
        said = text[name.start : name.end]
        plural = said.endswith("s") and not any(full.lower().endswith("s") for full in name.names)
        leading = [value for value in values if value.start < name.start and value.negated]
        excluded = name.negated or bool(KEPT.match(text, name.end)) or bool(leading and len(values) == 1)
        if excluded:
            for value in leading:
                value.negated = False
    else:
        plural, excluded = bool(re.search(r"\b(?:ones|them|these|those)\b", shape)), False
    words = re.sub(rf"^(?:{SEPARATOR.pattern}| )+|(?:[,; ]|\band\b)+$", "", text[start:end])
    return Phrase(words, name, values, shape, plural, excluded)
