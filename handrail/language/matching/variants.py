"""Which variant the customer wants: the options that they name, and the rest as before."""

import re
from itertools import pairwise

from handrail.domain.finding import Match, Search
from handrail.language.matching import numbers
from handrail.language.matching.finder import NONE, SILENT, Finder, offer, one_of
from handrail.language.matching.lexicon import COLOUR_WORDS, Lexicon, fold, stems
from handrail.language.matching.mentions import Mention, Thing, Vocabulary
from handrail.language.matching.phrases import blank, pivots
from handrail.language.text import normalise

SIZES = ["xxs", "xs", "s", "small", "m", "medium", "l", "large", "xl", "xxl", "2.xl", "xxxl", "3.xl"]
UP = re.compile(
    r"大一[码号点]|[换要]个?大点|\bsize (?:up|bigger|larger)|\b(?:bigger|larger|next) (?:size|one)\b"
)
DOWN = re.compile(r"小一[码号点]|[换要]个?小点|\bsize (?:down|smaller)|\bsmaller (?:size|one)\b")
AGAIN = re.compile(
    r"同款|一样的|同样的|原样|换[个一台件]*新的"
    r"|\b(?:same (?:one|item|model|version|kind|thing|again)|identical|like for like)\b"
)
# What is wrong with the present one is not what is wanted.
COMPLAINT = re.compile(
    r"(?:\b(?:too|so|very|bit|runs|it's|it is|they're|from|sent|got|received|came in)(?: me)?(?: an?| the)? "
    r"|太|发成了?|收到的?是?|不要|不喜欢)$"
)
CORRECTS = re.compile(r"\b(?:actually|instead|rather|make it|prefer)\b|还是|[换改][成为]")
OR = re.compile(r"\b(?:or|otherwise|else)\b|或|也行|也可以|不行就|没有就")
ANY_SIZE = re.compile(r"(?:\d+|(?<![a-z])x*[sml]) ?码|(?<![a-z])x+[sl](?![a-z])")


def _options(mention: Mention) -> set[str]:
    return {option for option, _ in mention.values}


class VariantFinder(Finder):
    def __init__(self, search: Search, lexicon: Lexicon) -> None:
        super().__init__(search, lexicon)
        things = [Thing.of(candidate, search.slot) for candidate in search.candidates]
        self.things = [Thing(thing.key, "", thing.options) for thing in things]
        self.like = search.like
        self.others = [thing for thing in self.things if thing.options != self.like]
        self.vocabulary = Vocabulary([*self.things, Thing("", "", self.like)], lexicon)

    @property
    def base(self) -> dict[str, str]:
        """The options that hold unless others are named."""
        return next((thing.options for thing in self.things if thing.key in self.current), self.like)

    def read(self, text: str) -> Match:
        text = re.sub(r"^(?:\[[^\]]+\] ?)+", "", text)  # the parts' keys, in a request that was split
        turns = pivots(text)
        meant = not self.asked_another or bool(CORRECTS.search(text))
        if not meant and not turns:
            return SILENT
        if match := self._by_position(text) or self._by_key(text):
            return match
        mentions = self.vocabulary.read(text)
        complaints = [each for each in mentions if COMPLAINT.search(text[: each.start])]
        mentions = [each for each in mentions if each not in complaints]
        for each in complaints:
            text = blank(text, each.start, each.end)
        if meant and (turns or self.asked) and self._lacking(text, turns[0] if turns else 0, mentions):
            return NONE
        wanted = [each for each in mentions if each.values]
        after = [each for each in wanted if turns and each.start > turns[0]]
        wanted = self._without_old(after or wanted)
        if (sized := self._resized(text, wanted)) is None:
            return NONE
        plain = bool(after) or self.asked
        if any(map(self._is_new, sized)) or (sized and plain and self.base != self.like):
            return self._closest(sized, text)
        present = [thing.key for thing in self.things if thing.options == self.like][:1]
        restated = {pair for each in wanted for pair in each.values} >= self.like.items() and len(wanted) > 1
        if present and (AGAIN.search(text) or (restated and plain)):
            return one_of(present)
        if not (self.asked and wanted):
            return SILENT
        # Only present options were named: they narrow a list, but ask for no change.
        fitting = [thing.key for thing in self.things if all(each.fits(thing) for each in wanted)]
        return one_of([key for key in fitting if key in self.offered] or fitting)

    def _by_position(self, text: str) -> Match | None:
        shown = self.numbered
        chosen = numbers.positions(text, len(shown)) if self.asked and shown else []
        if not chosen:
            return None
        if len(chosen) == 1 and 1 <= chosen[0] <= len(shown):
            return one_of([shown[chosen[0] - 1]])
        # A bare 42 is past the end of the list, so it may be a size.
        values = {
            pair for thing in self.things for pair in thing.options.items() if pair[1] == str(chosen[0])
        }
        return self._closest([Mention(0, 0, "", values=values)], text) if values else offer(shown)

    def _by_key(self, text: str) -> Match | None:
        codes = [word for word in re.findall(r"[a-z0-9-]{5,}", text) if not word.isalpha()]
        keys = [thing.key for thing in self.others if normalise(thing.key) in codes]
        return one_of(keys) if keys else None

    def _is_new(self, mention: Mention) -> bool:
        present = {option for option, _ in mention.values & self.like.items()}
        return bool(present if mention.negated else _options(mention) - present)

    def _without_old(self, wanted: list[Mention]) -> list[Mention]:
        """Where an option is given two values, the present one is the old one."""
        settled = {option for each in wanted if len(_options(each)) == 1 for option in _options(each)}
        for each in wanted:  # in "size M, medium" the second word is some other option's
            each.values = {pair for pair in each.values if pair[0] not in settled} or each.values
        new = [each for each in wanted if self._is_new(each) and not each.negated]
        changed = [_options(each) for each in new]
        return [each for each in wanted if each in new or _options(each) not in changed]

    def _lacking(self, text: str, start: int, mentions: list[Mention]) -> bool:
        """Whether the words after `start` ask for a value that no variant has."""
        mentions = [each for each in mentions if each.start >= start]
        rest = blank(text, 0, start)
        for each in mentions:
            if each.values:
                rest = blank(rest, each.start, each.end, "§")
        labels = [each.label for each in mentions if each.label and each.values]
        for each in mentions:
            if each.stray and each.word in COLOUR_WORDS and not each.negated:
                return True
            unmet = each.options and not each.values and each not in labels
            if unmet and re.match(r" *[:=] *\w| +(?:\d+|x*[sml])\b", rest[each.end :]):
                return True
        amounts = [stems(value) for thing in self.things for value in thing.options.values()]
        units = {words[1] for words in amounts if len(words) > 1 and words[0][0].isdigit()}
        return bool(ANY_SIZE.search(rest)) or any(
            unit in units and figure[0].isdigit() for figure, unit in pairwise(stems(rest.strip()))
        )

    def _resized(self, text: str, wanted: list[Mention]) -> list[Mention] | None:
        """Turns "a size up" into that size. None if there is no such size."""
        step = bool(UP.search(text)) - bool(DOWN.search(text))
        sizes = [
            option
            for option, value in self.like.items()
            if fold(value).removesuffix("码") in SIZES or re.search("size|尺|码", option.lower())
        ]
        if (
            not step
            or len(sizes) != 1
            or any(self._is_new(each) and sizes[0] in _options(each) for each in wanted)
        ):
            return wanted
        (option,) = sizes

        def rank(value: str) -> float:
            word, digits = fold(value).removesuffix("码"), re.search(r"\d+(?:\.\d+)?", value)
            return step * (SIZES.index(word) if word in SIZES else float(digits[0]) if digits else 0)

        values = {thing.options[option] for thing in self.things if option in thing.options}
        if not (beyond := [value for value in values if rank(value) > rank(self.like[option])]):
            return None
        size = Mention(0, 0, "", values={(option, min(beyond, key=rank))})
        return [*(each for each in wanted if option not in _options(each)), size]

    def _changes(self, thing: Thing, wanted: list[Mention]) -> int:
        """Options that differ though nobody asked. One word changes one option."""
        differing = {pair for pair in thing.options.items() if self.base.get(pair[0], pair[1]) != pair[1]}
        for each in wanted:
            asked = [
                pair
                for pair in differing
                if (pair[0] in _options(each) if each.negated else pair in each.values)
            ]
            differing -= set(sorted(asked)[:1])
        return len(differing)

    def _closest(self, wanted: list[Mention], text: str) -> Match:
        met = {thing.key: sum(each.fits(thing) for each in wanted) for thing in self.others}
        if len(wanted) > 1 and OR.search(text, wanted[0].end):
            return offer([key for key in met if met[key]])
        fitting = [thing for thing in self.others if met[thing.key] == len(wanted)]
        if not fitting:
            return offer([key for key in met if met[key] == max(met.values()) > 0])
        shown = [thing for thing in fitting if self.asked and thing.key in self.offered]
        pool = sorted(shown or fitting, key=lambda thing: self._changes(thing, wanted))
        exact = [thing.key for thing in pool if not self._changes(thing, wanted)]
        keys = [thing.key for thing in pool]
        return one_of(exact or keys) if exact or shown else offer(keys)
