"""Which units of a record the customer means."""

import re
from collections import Counter
from dataclasses import dataclass

from activities.matching import numbers
from activities.matching.lexicon import Lexicon
from activities.matching.mentions import Mention, Thing, Vocabulary
from activities.matching.phrases import BECOMES, Phrase, blank, phrases
from activities.matching.strays import names_absent_thing
from activities.text import normalise
from domain.understanding import Hint, Match, Search

SILENT = Match(outcome="silent")
ADDS = re.compile(r"\b(?:also|too\W*$|as well\W*$|add|plus)|也|还有|加上|再加")
CORRECTS = re.compile(
    r"\b(?:just|only|not|both|all|actually|meant?|instead|except|keep|also|add)\b|[只也都]|不是|其中|除了|全部"
)
EXCEPT = re.compile(
    r"\b(?:except|but not|all but|everything but|other than|apart from)\b|除了|除外|[以之]外|其[他它余]|\bthe rest\b"
)
OTHER = re.compile(r"\bthe other\b(?! §)|另外?一[个台件]")


@dataclass
class Pick:
    """What one phrase chose. If it is not `sure`, the units are those that it might mean."""

    units: list[Thing]
    sure: bool = True
    words: str = ""


def find_parts(search: Search, lexicon: Lexicon) -> Match:
    things = [Thing.of(candidate, search.slot) for candidate in search.candidates]
    finder = Finder(search, things, lexicon)
    result = SILENT
    for hint in search.hints:
        match = finder.read(hint)
        if match.outcome != "silent":
            result = match
            finder.follow(match)
    return result


def _keys(units: list[Thing]) -> list[str]:
    return [unit.key for unit in units]


class Finder:
    def __init__(self, search: Search, things: list[Thing], lexicon: Lexicon) -> None:
        self.search, self.things, self.lexicon = search, things, lexicon
        self.vocabulary = Vocabulary(things, lexicon)
        self.current = self._units(search.current)
        self.offered = self._units(search.offered)

    def follow(self, match: Match) -> None:
        if match.outcome == "picked":
            self.current = self._units(match.keys)
        elif match.outcome == "several":
            self.offered = self._units(match.keys)

    def _units(self, keys: list[str]) -> list[Thing]:
        """Never more of a kind than there are."""
        left, units = Counter(keys), []
        for thing in self.things:
            if left[thing.key] > 0:
                left[thing.key] -= 1
                units.append(thing)
        return units

    def read(self, hint: Hint) -> Match:
        text = self._without_record(normalise(hint.words))
        asked = hint.answering == self.search.slot_name
        if hint.answering and not asked and not self._corrects(text):
            return SILENT
        if hint is self.search.hints[-1] and (match := self._by_position(text, asked)):
            return match
        if typed := self._by_key(text):
            return self._picked([Pick(typed)])
        mentions = self.vocabulary.read(text)
        found = phrases(text, mentions)
        absent = names_absent_thing(text, mentions, self.lexicon, asked)
        if not found[0].name:
            return Match(outcome="none") if absent else self._unnamed(found[0], text, asked)
        if absent:
            return Match(outcome="several", keys=_keys(self.things))
        return self._named(found, text, asked)

    def _without_record(self, text: str) -> str:
        """In "the mouse from the order with the lamp", the lamp only says which record."""
        record = self.lexicon.record
        describing = (
            rf"{record},? (?:with|containing|(?:that|which) (?:has|had|contains|includes))\b"
            rf".*?(?=[,.;:?]|{self.lexicon.verb}|$)|(?:买了|有|包含)[^,。]*?的那?[个一]?{record}"
            rf"|(?:\b(?:the )?(?:other|first|second|third|last)|另外?一个?|第.个?) ?{record}"
        )
        for found in re.finditer(describing, text):
            text = blank(text, *found.span())
        return text

    def _corrects(self, text: str) -> bool:
        """While something else is being asked, "both are broken" is no correction but "just one" is."""
        if re.search(self.lexicon.verb, text):
            return True
        for mention in self.vocabulary.read(text):
            text = blank(text, mention.start, mention.end)
        rest = re.sub(
            rf"{numbers.NUMBER}{numbers.MEASURE}?|\b(?:of|them|wait|my)\b|[不对等]",
            " ",
            CORRECTS.sub(" ", text),
        )
        return bool(CORRECTS.search(text)) and not numbers.FILLER.sub("", rest)

    def _by_position(self, text: str, asked: bool) -> Match | None:
        offered = self.search.offered
        if not offered or any(mention.names for mention in self.vocabulary.read(text)):
            return None
        text = BECOMES.split(re.sub(r"(?<=\d) to (?=\d)", "-", text))[0] or text
        excepting = EXCEPT.search(text)
        listed = re.sub(self.lexicon.verb, " ", numbers.EVERY.sub(" ", EXCEPT.sub(" ", text)))
        chosen = numbers.positions(listed, len(offered)) if asked else numbers.ordinals(listed, len(offered))
        if not chosen or not (asked or len(text) < 30) or (not asked and self.search.hints[-1].answering):
            return None
        if not all(1 <= position <= len(offered) for position in chosen):
            return Match(outcome="several", keys=offered)
        keys = [key for position, key in enumerate(offered, 1) if (position in chosen) != bool(excepting)]
        if self.current and ADDS.search(text):
            keys += _keys(self.current)
        return self._picked([Pick(self._units(keys))])

    def _by_key(self, text: str) -> list[Thing]:
        """Keys in brackets, as `_one_kind_each` writes them, or keys that are plainly typed codes."""
        known = {normalise(thing.key): thing.key for thing in self.things}
        typed = re.findall(r"\[([^\]]+)\]", text) or re.findall(r"(?=[a-z-]*\d)[a-z0-9-]{5,}", text)
        return self._units([known[word] for word in typed if word in known])

    def _named(self, found: list[Phrase], text: str, asked: bool) -> Match:
        wanted = [phrase for phrase in found if not phrase.excluded]
        if excepting := EXCEPT.search(text):
            # "Except the lamp and the mouse" leaves out both.
            wanted = [phrase for phrase in wanted if phrase.name and phrase.name.end <= excepting.start()]
            if re.match(r"其[他它余]|the rest", excepting[0]):
                kept = re.search(r"留|不[退换动]|\b(?:keep|fine)\b", text[excepting.start() :])
                wanted = [phrase for phrase in found if not phrase.excluded] if kept else []
        out = {unit.key for phrase in found if phrase not in wanted for unit in phrase.closest(self.things)}
        if not wanted:
            whole = excepting or numbers.EVERY.search(text)
            rest = [
                unit
                for unit in (self.things if whole else self.current or self.things)
                if unit.key not in out
            ]
            if rest and (whole or self.current):
                return self._picked([Pick(rest)])
            return Match(
                outcome="several",
                keys=_keys(rest or [u for u in self.things if u.key not in out] or self.things),
            )
        picks: list[Pick] = []
        for phrase in wanted:
            pool = [unit for unit in self.things if unit.key not in out] or self.things
            if asked and phrase.closest(self.offered) and not phrase.values:
                pool = self.offered
            pick = self._choose(phrase, phrase.closest(pool), len(wanted) > 1)
            # A thing that is named again, with nothing new, is the same thing.
            same = [
                at for at, earlier in enumerate(picks) if set(_keys(earlier.units)) & set(_keys(pick.units))
            ]
            if not same or (pick.sure and self._another(phrase, pick, picks)):
                picks.append(pick)
            else:
                earlier = picks[same[0]]
                better = pick if pick.sure and (phrase.count or not earlier.sure) else earlier
                picks[same[0]] = Pick(better.units, better.sure, f"{earlier.words}, {pick.words}")
        if self.current and ADDS.search(text):
            named = {unit.key for pick in picks for unit in pick.units}
            picks.insert(0, Pick([unit for unit in self.current if unit.key not in named]))
        if all(pick.sure for pick in picks):
            return self._picked(picks)
        if self.current and len(picks) == 1 and set(_keys(self.current)) <= set(_keys(picks[0].units)):
            if not wanted[0].count:
                return SILENT
        possible = {unit.key for pick in picks for unit in pick.units}
        return Match(outcome="several", keys=[thing.key for thing in self.things if thing.key in possible])

    def _another(self, phrase: Phrase, pick: Pick, picks: list[Pick]) -> bool:
        """As in "one lamp for a white one, and one lamp for a black one"."""
        keys = [unit.key for each in (*picks, pick) for unit in each.units]
        enough = all(each.sure for each in picks) and len(self._units(keys)) == len(keys)
        return enough and bool(re.search(r"\b(?:one|another|other|second)\b|另", phrase.shape))

    def _choose(self, phrase: Phrase, units: list[Thing], listed: bool = False) -> Pick:
        kinds = len(set(_keys(units)))
        count = phrase.count
        if re.search(r"\b(?:another|the other) §|另外?一", phrase.shape) and listed:
            count = 1
        if listed and count == 2 and len(units) == 1 and numbers.BOTH.search(phrase.shape):
            count = 1  # "both the lamp and the mouse"
        if count:
            sure = count == len(units) or (kinds == 1 and count < len(units))
            return Pick(units[:count] if sure else units, sure, phrase.words)
        everything = phrase.plural or numbers.EVERY.search(phrase.shape)
        return Pick(units, len(units) == 1 or bool(everything) or _each_named(phrase, units), phrase.words)

    def _unnamed(self, phrase: Phrase, text: str, asked: bool) -> Match:
        names = {unit.name for unit in self.current}
        kin = [thing for thing in self.things if thing.name in names]
        pool = (self.offered if asked else kin) or self.things
        pointing = asked or re.search(r"\bones?\b|的|把", phrase.shape) or BECOMES.search(text)
        if phrase.values and pointing and any(map(phrase.score, pool)):
            pick = self._choose(phrase, phrase.closest(pool))
            if not pick.sure and self.current and all(unit in pick.units for unit in self.current):
                return SILENT
        elif OTHER.search(phrase.shape) and self.current:
            others = [thing for thing in kin if thing not in self.current] or [
                t for t in self.things if t not in self.current
            ]
            pick = Pick(others or self.things, len(others) == 1)
            if ADDS.search(text):
                pick = Pick(kin, len(kin) == len(self.current) + 1)
        elif count := phrase.count:
            pick = self._counted(count, phrase, pool)
        elif self._everything(phrase.shape, asked):
            pick = Pick(self.offered if asked and self.offered else self.things)
        else:
            return SILENT
        return self._picked([pick]) if pick.sure else Match(outcome="several", keys=_keys(pick.units))

    def _everything(self, shape: str, asked: bool) -> bool:
        """都 and "all" are common words: 我都等了三天 and "it's all wrong" choose nothing."""
        verb = self.lexicon.verb
        return bool(
            numbers.EVERY.search(shape)
            if asked
            else re.search(
                rf"\beverything\b|\ball (?:of|the|my|items)\b|\b(?:it|them) all\b|\b(?:whole|entire) (?:{self.lexicon.record}|lot|thing)"
                rf"|全部|所有|整个|整单|[都全]要?{verb}|{verb} all\b|^\W*(?:all|都要?)\W*$",
                shape,
            )
        )

    def _counted(self, count: int, phrase: Phrase, pool: list[Thing]) -> Pick:
        if len(pool) == count:
            return Pick(pool)
        sizes = Counter(_keys(pool))
        several = [key for key, size in sizes.items() if size >= max(count, 2)]
        among_twins = (
            len(sizes) == 1
            or count > 1
            or re.search(r"其中|\bof (?:them|the two|those)\b|一[台只双]", phrase.shape)
        )
        if len(several) == 1 and among_twins:
            return Pick([unit for unit in pool if unit.key == several[0]][:count])
        return Pick(pool if len(pool) > count else self.things, sure=False)

    def _picked(self, picks: list[Pick]) -> Match:
        picks = [pick for pick in picks if pick.units]
        if not picks:
            return Match(outcome="several", keys=_keys(self.things))
        if not self.search.alike:
            return Match(
                outcome="picked", keys=_keys(self._units([u.key for pick in picks for u in pick.units]))
            )
        tasks = [task for pick in picks for task in _one_kind_each(pick)]
        if len(tasks) == 1:
            return Match(outcome="picked", keys=_keys(tasks[0].units))
        own, *others = (task.words for task in tasks)
        return Match(outcome="picked", keys=_keys(tasks[0].units), own=own, others=others)


def _each_named(phrase: Phrase, units: list[Thing]) -> bool:
    """As in "the red keyboard and the white one"."""
    fitted: list[list[Mention]] = [[value for value in phrase.values if value.fits(unit)] for unit in units]
    starts = [value.start for values in fitted for value in values]
    return (
        all(fitted) and len(set(starts)) == len(starts) and bool(re.search(r"\band\b|[和跟、]", phrase.shape))
    )


def _one_kind_each(pick: Pick) -> list[Pick]:
    """Each task's words name its units by key, so that they cannot be read differently a second time."""
    becomes = BECOMES.search(pick.words)
    kinds = [[unit for unit in pick.units if unit.key == key] for key in dict.fromkeys(_keys(pick.units))]
    said = pick.words if len(kinds) == 1 else pick.words[becomes.start() :] if becomes else ""
    return [
        Pick(units, words=" ".join([*(f"[{unit.key}]" for unit in units), said]).strip()) for units in kinds
    ]
