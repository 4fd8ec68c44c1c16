"""Which units of a record the customer means."""

import re
from collections import Counter
from dataclasses import dataclass

from handrail.domain.finding import Match, Search
from handrail.language.matching import numbers
from handrail.language.matching.finder import NONE, SILENT, Finder, offer
from handrail.language.matching.lexicon import Lexicon
from handrail.language.matching.mentions import Thing, Vocabulary
from handrail.language.matching.phrases import ADDS, RETRACTS, SEPARATOR, Phrase, blank, phrases
from handrail.language.matching.strays import names_absent_thing
from handrail.language.text import normalise

CORRECTS = re.compile(
    r"\b(?:just|only|not|both|all|actually|meant?|instead|except|keep|also|add)\b|[只也都]|不是|其中|除了"
    r"|全部"
)
EXCEPT = re.compile(r"\b(?:except|but not|all but|everything but|other than|apart from)\b|除了|除外|[以之]外")
THE_REST = re.compile(r"其[他它余]|剩下|\b(?:the rest|everything else|the others)\b")
STAYS = re.compile(r"留|不[用要]?[退换动]|没问题|\b(?:keep|fine|ok)\b")
BARE = re.compile(r"(?:[\W就是和哦啊]|的(?= )|\b(?:the|my|and|it'?s|please)\b)*+")
OTHER = re.compile(r"\b(?:the other|another)\b|另外?一[个台件]")


@dataclass
class Pick:
    """What one phrase chose. If it is not `sure`, the units are those that it might mean."""

    units: list[Thing]
    sure: bool = True
    words: str = ""
    becomes: str = ""


def keys_of(units: list[Thing]) -> list[str]:
    return [unit.key for unit in units]


class PartsFinder(Finder):
    def __init__(self, search: Search, lexicon: Lexicon) -> None:
        super().__init__(search, lexicon)
        self.things = [Thing.of(candidate, search.slot) for candidate in search.candidates]
        self.vocabulary = Vocabulary(self.things, lexicon)

    def read(self, text: str) -> Match:
        text = self._without_record(text)
        if self.asked_another and not (self._corrects(text) or self._only_names(text)):
            return SILENT
        if typed := self._by_key(text):
            return self._conclude([Pick(typed)])
        mentions = self.vocabulary.read(text)
        found = phrases(text, mentions)
        absent = names_absent_thing(text, mentions, self.lexicon, self.asked)
        if found[0].name:
            return offer(keys_of(self.things)) if absent else self._named(found, text)
        if absent:
            return NONE
        if self.asked and numbers.NEITHER.search(text):
            return offer(keys_of(self.things))
        pick = self._by_position(text.removesuffix(found[0].becomes), found[0].becomes)
        pick = pick or self._unnamed(found[0])
        if pick and ADDS.search(text) and (OTHER.search(text) or not found[0].count):
            return self._conclude([Pick(self._units(self.current)), pick])
        return self._conclude([pick]) if pick else SILENT

    def _units(self, keys: list[str]) -> list[Thing]:
        """Never more of a kind than there are."""
        left, units = Counter(keys), []
        for thing in self.things:
            if left[thing.key] > 0:
                left[thing.key] -= 1
                units.append(thing)
        return units

    def _besides(self, units: list[Thing], taken: list[Thing]) -> list[Thing]:
        return self._units(list((Counter(keys_of(units)) - Counter(keys_of(taken))).elements()))

    def _without_record(self, text: str) -> str:
        """In "the mouse from the order with the lamp", the lamp only says which record."""
        record = self.lexicon.record
        describing = (
            rf"{record},? (?:with|containing|(?:that|which) (?:has|had|contains|includes))\b"
            rf".*?(?=[,.;:?]|{self.lexicon.verb}|$)|(?:买了|有|包含)[^,。]*?的那?[个一]?{record}"
            rf"|(?:\b(?:other|another|first|second|third|last|both|all my)"
            rf"|[另这那同]外?一个?|第.个?|两个) ?{record}"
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
        small = (
            rf"{CORRECTS.pattern}|{numbers.NUMBER}{numbers.MEASURE}?|\b(?:of|them|wait|my|other)\b|[不对等另]"
        )
        return bool(CORRECTS.search(text)) and not numbers.FILLER.sub("", re.sub(small, " ", text))

    def _only_names(self, text: str) -> bool:
        """Asked for a record, "the lamp" means the lamp itself, but "the lamp one" means its record."""
        names = [mention for mention in self.vocabulary.read(text) if not mention.stray]
        for mention in names:
            text = blank(text, mention.start, mention.end)
        answers = re.fullmatch(self.lexicon.record, self.hint.answering or "") or RETRACTS.search(text)
        return bool(answers and any(each.names for each in names) and BARE.fullmatch(RETRACTS.sub("", text)))

    def _by_key(self, text: str) -> list[Thing]:
        """Keys in brackets, as `_one_kind_each` writes them, or keys that are plainly typed codes."""
        known = {normalise(thing.key): thing.key for thing in self.things}
        codes = [word for word in re.findall(r"[a-z0-9-]{5,}", text) if not word.isalpha()]
        return self._units(
            [known[word] for word in re.findall(r"\[([^\]]+)\]", text) or codes if word in known]
        )

    def _by_position(self, text: str, becomes: str = "") -> Pick | None:
        listed = re.sub(f"{self.lexicon.verb}|{EXCEPT.pattern}|{numbers.EVERY.pattern}", " ", text)
        if self.asked:
            chosen = numbers.positions(listed, len(self.numbered))
        else:  # "No, the second one" corrects; a longer sentence may be counting anything.
            chosen = numbers.ordinals(listed, len(self.numbered)) if len(text) < 30 else []
        if not chosen or not self.numbered:
            return None
        if not all(1 <= position <= len(self.numbered) for position in chosen):
            return Pick(self._units(self.numbered), sure=False)
        excepting = bool(EXCEPT.search(text))
        keys = [key for at, key in enumerate(self.numbered, 1) if (at in chosen) != excepting]
        return Pick(self._units(keys), becomes=becomes)

    def _named(self, found: list[Phrase], text: str) -> Match:
        wanted = [phrase for phrase in found if not phrase.excluded]
        excepting, rest = EXCEPT.search(text), THE_REST.search(text)
        if excepting:  # "Except the lamp and the mouse" leaves out both.
            wanted = [phrase for phrase in wanted if phrase.name and phrase.name.end <= excepting.start()]
        out = {unit.key for phrase in found if phrase not in wanted for unit in phrase.closest(self.things)}
        pool = [unit for unit in self.things if unit.key not in out]
        rest_stays = any(THE_REST.search(each) and STAYS.search(each) for each in re.split("[,;。]", text))
        if not wanted:
            whole = (excepting or rest or numbers.EVERY.search(text)) and not rest_stays
            left = pool if whole else [unit for unit in self._units(self.current) if unit.key not in out]
            return self._conclude([Pick(left) if left else Pick(pool, sure=False)])
        picks = self._picks(wanted, pool or self.things)
        if self.asked:  # "1 and the bottle"
            pieces = [piece for piece in SEPARATOR.split(text) if numbers.bare_numbers(piece)]
            picks += filter(None, map(self._by_position, pieces))
        current = self._units(self.current)
        if ADDS.search(text):
            named = {unit.key for pick in picks for unit in pick.units}
            picks.insert(0, Pick([unit for unit in current if unit.key not in named]))
        elif len(picks) == 1 and not picks[0].sure and not wanted[0].count:
            # The twins were told apart earlier, and nothing new is said.
            return (
                SILENT
                if current and all(unit in picks[0].units for unit in current)
                else self._conclude(picks)
            )
        return self._conclude(picks)

    def _picks(self, wanted: list[Phrase], pool: list[Thing]) -> list[Pick]:
        """A thing that is named twice is one thing, unless the second is "the other lamp"."""
        picks: list[Pick] = []
        for phrase in wanted:
            shown = phrase.closest(self._units(self.offered)) if self.asked and not phrase.values else []
            pick = _choose(phrase, shown or phrase.closest(pool))
            targets = {each.becomes for each in wanted if each.becomes and each.closest(pool) == pick.units}
            if phrase.becomes and 1 < len(targets) <= len(pick.units):  # twins, and a target for each
                identical = len(set(keys_of(pick.units))) == 1
                picks.append(Pick(pick.units[:1] if identical else pick.units, identical, phrase.words))
                continue
            earlier = next((each for each in picks if any(unit in each.units for unit in pick.units)), None)
            further = earlier and earlier.sure and re.search(r"\b(?:one|another|other)\b|另", phrase.shape)
            if earlier and further and (twins := phrase.closest(self._besides(pool, earlier.units))):
                pick, earlier = _choose(phrase, twins), None
            if earlier is None:
                picks.append(pick)
                continue
            earlier.words += f", {pick.words}"
            if pick.sure and (phrase.count or not earlier.sure):
                earlier.units, earlier.sure = pick.units, True
        return picks

    def _unnamed(self, phrase: Phrase) -> Pick | None:
        current = self._units(self.current)
        kin = [thing for thing in self.things if thing.name in {unit.name for unit in current}]
        pool = (self._units(self.offered) if self.asked else kin) or self.things
        pointing = self.asked or phrase.becomes or re.search(r"\bones?\b|[的把那这]", phrase.shape)
        if pointing and any(map(phrase.score, pool)):
            pick = _choose(phrase, phrase.closest(pool))
            return None if not pick.sure and current and all(unit in pick.units for unit in current) else pick
        if OTHER.search(phrase.shape) and current:
            others = self._besides(kin, current) or self._besides(self.things, current)
            return Pick(others, sure=len(others) == 1)
        if phrase.count:
            return self._counted(phrase.count, phrase, pool)
        if numbers.EVERY.search(phrase.shape) if self.asked else self._says_everything(phrase.shape):
            return Pick(pool if self.asked else self.things, becomes=phrase.becomes)
        return None

    def _says_everything(self, shape: str) -> bool:
        """都 and "all" are common words: 我都等了三天 and "it's all wrong" choose nothing."""
        verb, record = self.lexicon.verb, self.lexicon.record
        english = (
            rf"everything|all (?:of (?:it|them)|(?:of )?(?:the |my )?items)|(?:it|them) all|{verb} all\W*$"
        )
        subject = rf"(?:^|[\W我就那把的些西品们全]|{record})"
        return bool(
            re.search(rf"\b(?:{english}|(?:whole|entire) (?:{record}|lot|thing))", shape)
            or re.search(rf"全部|所有|整[个单]|{subject}[都全]要?{verb}|^\W*(?:all|都要?)\W*$", shape)
        )

    def _counted(self, count: int, phrase: Phrase, pool: list[Thing]) -> Pick:
        """With no name, "one of them" is one of the only kind that there are several of."""
        if len(pool) == count:
            return Pick(pool, becomes=phrase.becomes)
        sizes = Counter(keys_of(pool))
        several = [key for key, size in sizes.items() if size >= max(count, 2)]
        twins = re.search(r"其中|\bof (?:them|the two|those)\b|一[台只双]", phrase.shape)
        if len(several) == 1 and (twins or count > 1 or len(sizes) == 1):
            return Pick(self._units(several * count))
        return Pick(pool if len(pool) > count else self.things, sure=False)

    def _conclude(self, picks: list[Pick]) -> Match:
        picks = [pick for pick in picks if pick.units]
        if not picks:
            return offer(keys_of(self.things))
        if False and len(tasks := [task for pick in picks for task in _one_kind_each(pick)]) > 1:
            own, *others = (task.words for task in tasks)
            keys = keys_of(tasks[0].units)
            return Match(outcome="picked" if tasks[0].sure else "several", keys=keys, own=own, others=others)
        keys = [unit.key for pick in picks for unit in pick.units]
        if all(pick.sure for pick in picks):
            return Match(outcome="picked", keys=keys_of(self._units(keys)))
        return offer([thing.key for thing in self.things if thing.key in keys])


def _choose(phrase: Phrase, units: list[Thing]) -> Pick:
    count = phrase.count
    if (
        len(units) == 1
        and numbers.BOTH.search(phrase.shape)
        and not re.search("both (?:of )?§|俩", phrase.shape)
    ):
        count = 1  # "both the lamp and the mouse"
    if count:
        sure = count == len(units) or (count < len(units) and len(set(keys_of(units))) == 1)
        return Pick(units[:count] if sure else units, sure, phrase.words, phrase.becomes)
    sure = (
        len(units) == 1
        or phrase.plural
        or bool(numbers.EVERY.search(phrase.shape))
        or _each_named(phrase, units)
    )
    return Pick(units, sure, phrase.words, phrase.becomes)


def _each_named(phrase: Phrase, units: list[Thing]) -> bool:
    """As in "the red keyboard and the white one"."""
    fitted = [[value.start for value in phrase.values if value.fits(unit)] for unit in units]
    starts = [start for each in fitted for start in each]
    return (
        all(fitted) and len(set(starts)) == len(starts) and bool(re.search(r"\band\b|[和跟、]", phrase.shape))
    )


def _one_kind_each(pick: Pick) -> list[Pick]:
    """Each task's words name its units by key, so that they cannot be read differently a second time."""
    if not pick.sure:
        return [pick]
    kinds = [[unit for unit in pick.units if unit.key == key] for key in dict.fromkeys(keys_of(pick.units))]
    said = (pick.words if len(kinds) == 1 else "") or pick.becomes
    return [
        Pick(units, words=" ".join([*(f"[{unit.key}]" for unit in units), said]).strip()) for units in kinds
    ]
