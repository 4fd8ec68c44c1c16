"""Which of a lookup's results the customer wants: by id, name, time or price, or as the cheapest."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from handrail.domain.base import Json
from handrail.domain.finding import Match, Search
from handrail.domain.pack import Pack, RecordSlot, ResultSlot
from handrail.domain.templates import PackFault, evaluate_optional
from handrail.language.matching.finder import ASK, NONE, SILENT, Finder, one_of
from handrail.language.matching.keys import is_id, known_ids
from handrail.language.matching.lexicon import Lexicon, fold
from handrail.language.matching.vocabulary import BREAKS, PIVOTS, VERBS, Vocabulary
from handrail.language.understanding import mentions
from handrail.language.understanding.dates import find_date
from handrail.language.understanding.times import times_in
from handrail.language.understanding.words import Span, Unclear, any_of, blank

# "Change my 6am flight to the 9am" names what they have before this word, and what they want after it.
_PIVOT = re.compile(r"\b(?:on)?to\b|[改换]签?[成为]|到(?![达的])")
_CHEAPEST = r"\b(?:cheapest|least expensive|lowest (?:price|fare))\b|最便宜|价格最低|最低价"
_EXTREMES = {
    _CHEAPEST: ("price", min),
    r"\b(?:most expensive|dearest)\b|最贵": ("price", max),
    r"\bearliest\b|最早": ("moment", min),
    r"\blatest\b|最晚": ("moment", max),
}
_PERIODS = {
    r"(?<!good )\bmorning\b|(?:早上|上午|早晨)(?!好)|早班": ("00:00", "12:00"),
    r"(?<!good )\bafternoon\b|下午(?!好)": ("12:00", "18:00"),
    r"(?<!good )\bevening\b|晚上(?!好)|晚班": ("18:00", "24:00"),
}
_FIGURE = re.compile(
    r"(?P<sign>[$¥€£] ?)?(?<![a-z\d.])(?P<figure>\d{1,3}(?:,\d{3})+|\d+)(?P<cents>\.\d\d?)?"
    r"(?:(?P<unit> ?(?:dollars?|bucks|euros?|pounds?|yuan|usd|eur|gbp|cny|rmb|[美欧]?元|块钱?))|(?![a-z\d]))"
)
_CODE = re.compile(r"(?<![a-z\d])[a-z]+\d+(?![a-z\d])")
_FRAME = re.compile(
    r"\b(?:leaving|leaves|departing|departure|costs?|move|book|choose)\b|那?一?[班趟]|出发|起飞|订"
)
_ANOTHER = r"\b(?:other|another|different|earlier|later|cheaper)"
_HARMLESS = {
    "filler",
    "the",
    "one",
    "is",
    "link",
    "want",
    "only",
    "sorry",
    "record",
    *VERBS,
    *PIVOTS,
    *BREAKS,
}
_LIMITING = re.compile(
    r"\b(?:under|over|below|above|later|by|until|around|about)\b|[以之][前后上下内]|左右|[前后]的"
)


def tells_results_apart(text: str) -> bool:
    """Whether the words give a time of day, or ask for the cheapest."""
    with suppress(Unclear):
        return bool(re.search("|".join([*_PERIODS, _CHEAPEST]), text) or list(times_in(text)))
    return False


class Result(NamedTuple):
    key: str
    name: str
    moment: str  # its date and time as the business writes them, or only its time
    price: float | None

    @property
    def time(self) -> str:
        return self.moment[-5:]

    @classmethod
    def of(cls, thing: Json, slot: ResultSlot) -> "Result":
        price, moment, written = None, "", str(_field(thing, slot.time) or "")
        with suppress(TypeError, ValueError):
            price = float(_field(thing, slot.price))
        if clock := re.fullmatch(r"(\d\d?:\d\d)(?::\d\d)?", written):
            moment = clock[1].zfill(5)
        elif ":" in written:
            with suppress(ValueError):
                moment = f"{datetime.fromisoformat(written):%Y-%m-%d %H:%M}"
        return cls(str(thing[slot.key]), str(_field(thing, slot.name) or ""), moment, price)


def _field(thing: Json, source: str | None) -> Any:
    if source is None or source in thing:
        return thing.get(source or "")
    with suppress(PackFault):  # one malformed result can still be chosen by its number
        return evaluate_optional(source, thing)


class ResultFinder(Finder):
    def __init__(self, search: Search, slot: ResultSlot, lexicon: Lexicon, pack: Pack) -> None:
        super().__init__(search)
        self.results = [Result.of(thing | {"_zone": pack.timezone}, slot) for thing in search.candidates]
        self.lexicon, name = lexicon, search.slot_name
        self.nouns = any_of(mentions.nouns(pack, name) if name in pack.slots else [])
        beside = [pack.slots[it] for flow in pack.flows.values() if name in flow.asks for it in flow.asks]
        self.only_read = not any(flow.writes for flow in pack.flows.values() if name in flow.asks)
        self.replaces = any(isinstance(it, RecordSlot) for it in beside)

    def read(self, text: str) -> Match:
        direct = self.asked or (bool(self.search.current) and not self.asked_another)
        if (wish := self._wish(text, direct)) is None:
            return ASK if self.asked else SILENT
        text = wish
        tests, rest = self._tests(text)
        extremes = [extreme for pattern, extreme in _EXTREMES.items() if re.search(pattern, rest)]
        if not tests and not extremes:
            return (
                ASK
                if direct
                and re.search(
                    rf"{_ANOTHER} (?:one|{self.nouns})|另一|别的|换一|[早晚宜]一?点",
                    rest,
                )
                else SILENT
            )
        rest = re.sub(
            "|".join([*_EXTREMES, self.nouns, _FRAME.pattern, "^no(?:,| (?=the ))|^还是"]), " ", rest
        )
        kinds = {word.kind for word in Vocabulary([], self.lexicon).read(rest)}
        if (
            kinds & {"not", "except", "limit", "other", "unwanted", "keep"}
            or _LIMITING.search(rest)
            or len(extremes) > 1
        ):
            return ASK
        fitting = [it for it in self.results if all(it.key in keys for keys in tests)]
        if self.asked:  # "the cheapest" is of those that were just listed
            fitting = [it for it in fitting if it.key in self.offered] or fitting
        for field, best in extremes if fitting else []:
            known = [getattr(it, field) for it in fitting]
            if any(it in (None, "") for it in known) or not kinds <= _HARMLESS:
                return ASK
            fitting = [it for it in fitting if getattr(it, field) == best(known)]
        keys = list(dict.fromkeys(it.key for it in fitting))
        # The rest of "is AB12 on time?" is the question, and an answer names the result that it is about.
        if not kinds <= _HARMLESS and not self.only_read:
            return Match(outcome="several", keys=keys)
        return one_of(keys) if keys else NONE

    def _wish(self, text: str, direct: bool) -> str | None:
        """The words about the result that they want. Others may be about the one that they have."""
        if not (self.replaces or self.search.current):
            return text
        for pivot in _PIVOT.finditer(text):
            before, after = text[: pivot.start()], text[pivot.end() :]
            if re.match(r" (?:change|move|switch|swap|book|rebook|take|get|have|go|fly)\b", after):
                continue  # the "to" of a verb
            if re.search(r"\b(?:not|don'?t|never)\b|[不别](?!对)", before) or re.search(
                r"\bmy\b|我的|原", after
            ):
                return None
            if not direct or self._says_something(after):
                return after
        if direct:
            return text
        only_price = re.search(_CHEAPEST, text) and not self._says_something(re.sub(_CHEAPEST, " ", text))
        return text if only_price else None

    def _says_something(self, text: str) -> bool:
        return bool(self._tests(text)[0] or re.search("|".join(_EXTREMES), text))

    def _tests(self, text: str) -> tuple[list[set[str]], str]:
        """For each thing that the words say, the results that it fits. Also gives the words that are left."""
        tests: list[set[str]] = []

        def take(span: Span, fitting: list[Result]) -> None:
            nonlocal text
            tests.append({it.key for it in fitting})
            text = blank(text, [span])

        results = self.results
        for word in known_ids(text, {code for it in results for code in (it.key, it.name) if is_id(code)}):
            take((word.start, word.end), [it for it in results if word.keys & {it.key, it.name}])
        try:
            day = find_date(text, self.search.today, asked=False, held=None)
            for named in times_in(text):
                take(named.span, [it for it in results if it.time in named.readings])
        except Unclear:
            return tests, f"{text} or"  # it limits the choice in a way that cannot be read
        text = blank(text, [day[1]] if day else [])
        for span, fitting in self._names(text):
            take(span, fitting)
        for pattern, (start, end) in _PERIODS.items():
            if (period := re.search(pattern, text)) and any(it.time for it in results):
                take(period.span(), [it for it in results if it.time and start <= it.time < end])
        for figure in _FIGURE.finditer(text):
            digits, money = figure["figure"].replace(",", ""), figure["sign"] or figure["unit"]
            price = float(digits + (figure["cents"] or ""))
            numbered = [] if money else [it for it in results if re.sub(r"^\D+", "", it.name) == digits]
            fitting = numbered + [it for it in results if it.price == price]
            if fitting or money:
                take(figure.span(), fitting)
        shapes = {re.sub(r"\d+", "0", code.lower()) for it in results for code in (it.key, it.name)}
        for code in _CODE.finditer(text):
            if re.sub(r"\d+", "0", code[0]) in shapes:
                take(code.span(), [])
        # A day alone is the search's own, and chooses nothing.
        if day and (tests or re.search("|".join(_EXTREMES), text)):
            tests.append({it.key for it in results if it.moment[:-6] in ("", day[0].isoformat())})
        return tests, text

    def _names(self, text: str) -> list[tuple[Span, list[Result]]]:
        """Whole names, longest first, and then single words of names."""
        names = {it.name.lower() for it in self.results if it.name and not it.name.isdigit()}
        words = {word for name in names for word in re.findall(r"[^\W\d]{2,}", name)}
        words = {
            word
            for word in words
            if fold(word) not in self.lexicon.kinds and not re.fullmatch(self.nouns, word)
        }
        found = []
        for match in re.finditer(any_of(names | words), text):
            whole = [it for it in self.results if fold(it.name) == fold(match[0])]
            holding = [it for it in self.results if f" {fold(match[0])} " in f" {fold(it.name)} "]
            found.append((match.span(), whole or holding))
        return found
