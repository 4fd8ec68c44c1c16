"""Which variant the customer wants: the options that they name, and the rest as before."""

import re

from activities.matching import numbers
from activities.matching.lexicon import COLOURS, Lexicon, colours_in, fold, is_han, stems
from activities.matching.mentions import COLOUR_WORDS, Mention, Thing, Vocabulary
from activities.matching.phrases import BECOMES, blank
from activities.text import normalise
from domain.understanding import Hint, Match, Search

SILENT = Match(outcome="silent")
SIZES = ["xxs", "xs", "s", "small", "m", "medium", "l", "large", "xl", "xxl", "2.xl", "xxxl", "3.xl"]
UP = re.compile(
    r"大一[码号]|[换要]个?大点|大一点|\b(?:size (?:up|bigger|larger)|(?:bigger|larger|next) (?:size|one))\b"
)
DOWN = re.compile(r"小一[码号]|[换要]个?小点|小一点|\b(?:size (?:down|smaller)|smaller (?:size|one))\b")
AGAIN = re.compile(
    r"同款|一样的|同样的|原样|换[个一台件]*新的|\b(?:(?:the|exact) same (?:one|item|model|version|thing|again)|identical|like for like)\b"
)
COMPLAINT = re.compile(
    r"(?:\b(?:too|so|very|bit|from|sent|got|received|came in)(?: me)?(?: an?| the)? |太|发成了?|收到的?是?|不要|不喜欢)$"
)
CORRECTS = re.compile(r"\b(?:actually|instead|rather|make it|prefer)\b|还是|[换改][成为]")

Wanted = list[Mention]


def find_variant(search: Search, lexicon: Lexicon) -> Match:
    things = [Thing.of(candidate, search.slot) for candidate in search.candidates]
    finder = Finder(search, things, lexicon)
    result = SILENT
    for hint in search.hints:
        match = finder.read(hint)
        if match.outcome != "silent":
            result = match
            finder.follow(match)
    return result


class Finder:
    def __init__(self, search: Search, things: list[Thing], lexicon: Lexicon) -> None:
        self.search, self.things = search, things
        present = Thing("", "", search.like)
        self.vocabulary = Vocabulary([*(Thing("", "", thing.options) for thing in things), present], lexicon)
        self.base = next((thing.options for thing in things if thing.key in search.current), search.like)
        self.offered = search.offered

    def follow(self, match: Match) -> None:
        if match.outcome == "picked":
            self.base = next(thing.options for thing in self.things if thing.key in match.keys)
        elif match.outcome == "several":
            self.offered = match.keys

    def read(self, hint: Hint) -> Match:
        text = re.sub(r"\[[^\[\] ]+\] ?", "", normalise(hint.words)) or normalise(hint.words)
        asked = hint.answering == self.search.slot_name
        pivot = BECOMES.search(text)
        if hint.answering and not asked and not (pivot or CORRECTS.search(text)):
            return SILENT
        if asked and hint is self.search.hints[-1] and (match := self._by_position(text)):
            return match
        if typed := [
            t.key
            for t in self.things
            if len(t.key) >= 5 and normalise(t.key) in re.findall(r"[a-z0-9-]+", text)
        ]:
            if fresh := [t.key for t in self.things if t.key in typed and t.options != self.search.like]:
                return Match(outcome="picked" if len(fresh) == 1 else "several", keys=fresh)
        mentions = [m for m in self.vocabulary.read(text) if not COMPLAINT.search(text[: m.start])]
        start = pivot.end() if pivot else 0
        if not any(mention.values and mention.start >= start for mention in mentions) and not self._lacking(
            text, start, mentions
        ):
            start = 0 if asked or not pivot or pivot[0] in ("to", "for") else start
        mentions = [mention for mention in mentions if mention.start >= start]
        if (
            (asked or start)
            and (not hint.answering or asked or CORRECTS.search(text))
            and self._lacking(text, start, mentions)
        ):
            return Match(outcome="none")
        wanted = self._without_old([mention for mention in mentions if mention.values])
        if step := bool(UP.search(text)) - bool(DOWN.search(text)):
            if not any(self._is_new(mention) and self._size() in dict(mention.values) for mention in wanted):
                if not (size := self._next_size(step)):
                    return Match(outcome="none") if self._size() else SILENT
                wanted = [mention for mention in wanted if self._size() not in dict(mention.values)] + [size]
        if any(map(self._is_new, wanted)) or (wanted and self.base != self.search.like and (asked or start)):
            return self._closest(wanted, asked)
        present = [thing.key for thing in self.things if thing.options == self.search.like]
        if AGAIN.search(text) and present:
            return Match(outcome="picked", keys=present[:1])
        return self._closest(wanted, asked) if asked and wanted else SILENT

    def _by_position(self, text: str) -> Match | None:
        offered = self.search.offered
        chosen = numbers.positions(text, len(offered)) if offered else []
        sized = [t.key for t in self.things if text.strip(" .。") in t.options.values()]
        if not chosen:
            return None
        if len(chosen) == 1 and 1 <= chosen[0] <= len(offered):
            return Match(outcome="picked", keys=[offered[chosen[0] - 1]])
        if sized:  # a bare 42 is past the end of the list, so it is a size
            values = {pair for t in self.things for pair in t.options.items() if pair[1] == str(chosen[0])}
            return self._closest([Mention(0, 0, "", values=values)], asked=True)
        return Match(outcome="several", keys=offered)

    def _is_new(self, mention: Mention) -> bool:
        if mention.negated:
            return bool(mention.values & self.search.like.items())
        return bool(mention.values - self.search.like.items()) and not (
            len({option for option, _ in mention.values}) == 1 and mention.values & self.search.like.items()
        )

    def _without_old(self, wanted: Wanted) -> Wanted:
        """Where an option is given two values, the present one is the old one."""
        changed = [{option for option, _ in m.values} for m in wanted if self._is_new(m) and not m.negated]
        return [m for m in wanted if self._is_new(m) or {option for option, _ in m.values} not in changed]

    def _lacking(self, text: str, start: int, mentions: list[Mention]) -> bool:
        """Whether the words after `start` ask for a value that no variant has."""
        values = {value for thing in self.things for value in thing.options.values()}
        rest = blank(text, 0, start)
        for mention in mentions:
            if mention.start < start:
                continue
            if mention.stray and mention.word in COLOUR_WORDS and not mention.negated:
                return True
            if mention.values:
                rest = blank(rest, mention.start, mention.end, "§")
        labels = [m.label.start for m in mentions if m.label]
        for mention in mentions:
            if (
                mention.options
                and mention.start >= start
                and mention.start not in labels
                and not mention.values
            ):
                if re.match(r" *[:=] *\w| +(?:\d+|x*[sml])\b", rest[mention.end :]):
                    return True
        units = {words[1] for value in values if len(words := stems(value)) > 1 and words[0][0].isdigit()}
        words = stems(rest.strip()) if rest.strip() else ()
        if any(a[0].isdigit() and b in units for a, b in zip(words, words[1:], strict=False)):
            return True
        endings = "".join(
            value[-1] for value in values if is_han(value) and colours_in(value) and len(value) == 2
        )
        return bool(
            (endings and re.search(f"[{''.join(COLOURS.values())}茶][{endings}]", rest))
            or re.search(r"(?:\d+|(?<![a-z])x*[sml]) ?码|(?<![a-z])x+[sl](?![a-z])", rest)
        )

    def _size(self) -> str | None:
        """The option that holds a size, if there is just one."""
        sizes = [
            option
            for option, value in self.base.items()
            if fold(value).removesuffix("码") in SIZES or re.search("size|尺|码", option.lower())
        ]
        return sizes[0] if len(sizes) == 1 else None

    def _next_size(self, step: int) -> Mention | None:
        if not (option := self._size()):
            return None

        def rank(value: str) -> float:
            word, digits = fold(value).removesuffix("码"), re.search(r"\d+(?:\.\d+)?", value)
            return step * (SIZES.index(word) if word in SIZES else float(digits[0]) if digits else 0)

        present = rank(self.search.like.get(option, self.base[option]))
        beyond = [
            t.options[option]
            for t in self.things
            if option in t.options and rank(t.options[option]) > present
        ]
        return Mention(0, 0, "", values={(option, min(beyond, key=rank))}) if beyond else None

    def _closest(self, wanted: Wanted, asked: bool) -> Match:
        others = [thing for thing in self.things if thing.options != self.search.like]
        fitting = [thing for thing in others if all(mention.fits(thing) for mention in wanted)]
        if not fitting:
            best = max((sum(mention.fits(thing) for mention in wanted) for thing in others), default=0)
            near = [thing.key for thing in others if sum(mention.fits(thing) for mention in wanted) == best]
            return Match(outcome="several", keys=near) if best else Match(outcome="none")
        shown = [thing for thing in fitting if thing.key in self.offered]
        narrowing = asked and shown

        def changes(thing: Thing) -> int:
            """Options that differ though nobody asked. One word changes one option."""
            differing = {pair for pair in thing.options.items() if self.base.get(pair[0], pair[1]) != pair[1]}
            for mention in wanted:
                named = {option for option, _ in mention.values}
                covered = {
                    pair
                    for pair in differing
                    if (pair[0] in named if mention.negated else pair in mention.values)
                }
                differing -= set(sorted(covered)[:1])
            return len(differing)

        pool = shown if narrowing else fitting
        exact = [thing for thing in pool if not changes(thing)]
        if len(exact) == 1 or (narrowing and len(pool) == 1):
            return Match(outcome="picked", keys=[(exact or pool)[0].key])
        return Match(outcome="several", keys=[thing.key for thing in exact or sorted(pool, key=changes)])
