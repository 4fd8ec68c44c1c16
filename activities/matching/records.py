"""Which of their records the customer means."""

import re
from zoneinfo import ZoneInfo

from activities.matching import dates, numbers
from activities.matching.fields import described
from activities.matching.keys import Typed, typed_keys
from activities.matching.lexicon import Lexicon
from activities.matching.mentions import Thing, Vocabulary
from activities.matching.parts import ADDS
from activities.matching.phrases import SEPARATOR, Phrase, blank, phrases
from activities.matching.strays import names_absent_thing
from activities.text import normalise
from domain.pack import RecordSlot
from domain.understanding import Hint, Match, Search

SILENT = Match(outcome="silent")
NEWEST = re.compile(
    r"\b(?:latest|newest|most recent|newer|more recent|just (?:placed|ordered|bought))\b|最[新近](?:的|一|那|下|买)"
)
OLDEST = re.compile(r"\b(?:oldest|earliest|older|earlier one)\b|最早|早一?点的|较早")
PRICE = re.compile(r"[$¥] ?(\d+(?:\.\d+)?)|(\d+(?:\.\d+)?) ?(?:元|块|yuan|dollars?|usd|cny|rmb)")


def find_record(search: Search, slot: RecordSlot, lexicon: Lexicon, zone: ZoneInfo) -> Match:
    finder = Finder(search, slot, lexicon, zone)
    result = SILENT
    for hint in search.hints:
        match = finder.read(hint)
        if match.outcome != "silent":
            result = match
            finder.follow(match)
    return result


def _one_of(keys: list[str]) -> Match:
    return Match(outcome="none" if not keys else "picked" if len(keys) == 1 else "several", keys=keys)


def _each(keys: list[str], words: list[str]) -> Match:
    if len(keys) == 1:
        return _one_of(keys)
    return Match(outcome="picked", keys=keys[:1], own=words[0], others=words[1:])


class Finder:
    def __init__(self, search: Search, slot: RecordSlot, lexicon: Lexicon, zone: ZoneInfo) -> None:
        self.search, self.slot, self.lexicon, self.zone = search, slot, lexicon, zone
        self.records = {str(record[slot.key]): record for record in search.candidates}
        self.parts = {
            key: [Thing.of(part, slot) for part in record.get(slot.parts or "") or []]
            for key, record in self.records.items()
        }
        self.vocabulary = Vocabulary([part for parts in self.parts.values() for part in parts], lexicon)
        self.current = next(iter(search.current), None)
        self.offered = [] if self.current else search.offered

    def follow(self, match: Match) -> None:
        self.current = match.keys[0] if match.outcome == "picked" else None
        self.offered = match.keys if match.outcome == "several" else []

    def read(self, hint: Hint) -> Match:
        text = normalise(hint.words)
        if re.match(r"\[[^\] ]+\]", text):  # a part's words, split from a request whose record is settled
            return SILENT
        asked = hint.answering == self.search.slot_name
        typed = typed_keys(text, hint.words, self.records, self.lexicon, asked)
        if wanted := [key for key in typed if not key.negated]:
            return self._by_key(text, wanted)
        for key in typed:
            text = blank(text, key.start, key.end)
        named = re.search(self.lexicon.record, text)
        if (
            hint.answering
            and not asked
            and not (named or re.search(r"\bthe one (?:with|from)\b|[买下寄]\w+的那个", text))
        ):
            return SILENT
        if hint is self.search.hints[-1] and (match := self._by_position(text, asked)):
            return match
        return self._by_description(text, asked, {key for each in typed for key in each.keys})

    def _by_key(self, text: str, typed: list[Typed]) -> Match:
        keys = list(dict.fromkeys(key for each in typed for key in each.keys))
        if len(keys) <= 1:
            return _one_of(keys)
        if any(len(each.keys) != 1 for each in typed) or re.search(
            r"\bor\b|或|还是", text[typed[0].end : typed[-1].start]
        ):
            return _one_of([key for key in keys if key in self.records])
        if len(typed) == 2 and re.search(
            r"\b(?:sorry|i mean|no wait)\b|不对|错了", text[typed[0].end : typed[1].start]
        ):
            return _one_of(keys[1:])
        # "The lamp from A and..." puts things before their id, and "in A the lamp, and..." after it.
        names = [mention for mention in self.vocabulary.read(text) if mention.names]
        things_first = any(name.start < typed[0].start for name in names)
        starts = [0]
        for before, after in zip(typed, typed[1:], strict=False):
            cuts = list(SEPARATOR.finditer(text, before.end, after.start))
            stops = [cut for cut in cuts if cut[0] in ".;。\n"]
            starts.append((stops or cuts)[0 if things_first else -1].end() if cuts else after.start)
        words: dict[str, str] = {}
        for each, start, end in zip(typed, starts, [*starts[1:], len(text)], strict=True):
            piece = text[start : each.start] + each.keys[0] + text[each.end : end]
            words[each.keys[0]] = f"{words.get(each.keys[0], '')} {piece}".strip()
        return _each(keys, list(words.values()))

    def _by_position(self, text: str, asked: bool) -> Match | None:
        offered = self.search.offered
        if not offered or dates.period(text, self.search.today):
            return None
        bare = re.sub(f"{self.lexicon.record}|{self.lexicon.verb}", " ", text)
        if asked:
            chosen = numbers.positions(bare, len(offered))
            if not chosen and re.fullmatch(
                r"\W*(?:both|all|[这那]?[两三]?个?都[是要]?|全部)(?: of them)?(?: please)?[了吧]?\W*", bare
            ):
                chosen = list(range(1, len(offered) + 1))
        elif re.search(rf"(?:first|second|third|\d(?:st|nd|rd|th)|第.个?) ?{self.lexicon.record}", text):
            chosen = numbers.ordinals(text, len(offered))
        else:
            return None
        if re.search(r"\bnot\b|不是(?![,。 ])", text) and chosen:
            rest = (
                chosen[1:]
                if len(chosen) == 2 and re.match(r"\W*(?:no\W+)?(?:not|不是)", text)
                else chosen[:1]
                if len(chosen) == 2
                else []
            )
            chosen = rest or [at for at in range(1, len(offered) + 1) if at not in chosen]
            return _one_of([offered[at - 1] for at in chosen if 1 <= at <= len(offered)])
        if not chosen:
            return None
        if not all(1 <= position <= len(offered) for position in chosen):
            return Match(outcome="several", keys=offered)
        keys = [offered[position - 1] for position in chosen]
        return _each(keys, [f"#{key.lstrip('#')}" if key.isdigit() else key for key in keys])

    def _by_description(self, text: str, asked: bool, ruled_out: set[str]) -> Match:
        record = self.lexicon.record
        mentions = self.vocabulary.read(text)
        found = [phrase for phrase in phrases(text, mentions) if not phrase.excluded]
        named = [phrase for phrase in found if phrase.name]
        if (
            self.current
            and ADDS.search(text)
            and not re.search(record, text)
            and self.search.hints[0].answering
        ):
            return SILENT
        other = rf"(?:\b(?:other|another|different|wrong|not (?:this|that)) |(?:另外?一?|别的|其他|不是[这那])个?的?){record}"
        pointing = r"^\W*(?:no\W+|不是?\W*)?(?:the other one|not (?:this|that) one|是?另外?一个)\W*$"
        elsewhere = re.search(other, text) or (
            re.search(pointing, text) and (asked or len(self.parts.get(self.current or "", [])) < 2)
        )
        if elsewhere and (last := self.current or self.search.previous):
            ruled_out = ruled_out | {last}
        firm = [self._holding(phrase) for phrase in named]
        if days := self._made_in(text):
            firm.append(days[0])
        blanked = text
        for mention in mentions:
            if mention.names:
                blanked = blank(blanked, mention.start, mention.end)
        fields = {
            key: [str(r[name]) for name in self.slot.described_by if r.get(name)]
            for key, r in self.records.items()
        }
        firm += described(blanked, fields, self.lexicon, asked)
        loose = [clue for phrase in found for clue in self._details(phrase, asked)] + self._costing(text)
        newest = NEWEST.search(text) or re.search(
            rf"\blast {record}|上一个?{record}|最后一?个?{record}", text
        )
        oldest = OLDEST.search(text) or re.search(rf"\bfirst {record}", text)
        same = rf"\b(?:same|that|this) (?:{record}|one\W*$)|(?:刚才|刚刚|同一|这|那)[那的]?[个一笔]?{record}|刚才那|\bit\b|它"
        previous = self.search.previous if re.search(same, text) and not elsewhere else None

        if not (firm or any(loose) or newest or oldest or ruled_out):
            if names_absent_thing(text, mentions, self.lexicon, asked) and not self._is_field_word(text):
                return Match(outcome="none")
            return _one_of([previous]) if previous and not self.current else SILENT
        pool = [key for key in self.records if key not in ruled_out]
        fitting = [key for key in pool if all(key in clue for clue in firm)]
        if not fitting:
            return self._partly(pool, firm, named)
        shown = self.offered or (self.search.offered if elsewhere else [])
        fitting = [key for key in fitting if key in shown] or fitting
        best = max(sum(key in clue for clue in loose) for key in fitting)
        fitting = [key for key in fitting if sum(key in clue for clue in loose) == best]
        if newest or oldest:
            return self._by_age(fitting, bool(newest))
        for known in (self.current, previous):
            if known in fitting:
                return _one_of([known])
        if elsewhere and len(fitting) == 1 and not self.current and not self.search.previous:
            return Match(outcome="several", keys=fitting)
        return _one_of(fitting)

    def _is_field_word(self, text: str) -> bool:
        """A status is a known word too, but names no thing."""
        values = {
            key: [str(r.get(name) or "") for name in self.slot.described_by]
            for key, r in self.records.items()
        }
        return bool(described(text, values, self.lexicon, asked=True))

    def _by_age(self, keys: list[str], newest: bool) -> Match:
        if not self.slot.date or not all(self.records[key].get(self.slot.date) for key in keys):
            return _one_of(keys)
        stamps = [self.records[key][self.slot.date] for key in keys]
        return _one_of(
            [key for key, stamp in zip(keys, stamps, strict=True) if stamp == stamps[0 if newest else -1]]
        )

    def _partly(self, pool: list[str], firm: list[set[str]], named: list[Phrase]) -> Match:
        """No record fits all that was said."""
        homes = [[key for key in pool if key in self._holding(phrase)] for phrase in named]
        if len(firm) == len(named) > 1 and all(len(home) == 1 for home in homes):
            words: dict[str, list[str]] = {}
            for phrase, (key,) in zip(named, homes, strict=True):
                words.setdefault(key, []).append(phrase.words)
            return _each(list(words), [f"{key}: {', '.join(said)}" for key, said in words.items()])
        near = [key for key in pool if any(key in clue for clue in firm)]
        near.sort(key=lambda key: -sum(key in clue for clue in firm))
        return Match(outcome="several" if near else "none", keys=near)

    def _holding(self, phrase: Phrase) -> set[str]:
        return {key for key, parts in self.parts.items() if phrase.closest(parts)}

    def _details(self, phrase: Phrase, asked: bool) -> list[set[str]]:
        """Options and counts tell records apart, but rule none out: a customer may misremember them."""
        if not phrase.name and not asked and (self.current or not re.search(r"\bone\b|的", phrase.shape)):
            return []
        closest = {key: phrase.closest(parts) for key, parts in self.parts.items()}
        clues = [
            {key for key, parts in closest.items() if parts and value.fits(parts[0])}
            for value in phrase.values
        ]
        count = phrase.count
        if count and (phrase.name or asked):
            # "One keyboard" may be one of two, unless it is said to tell the records apart.
            exact = asked or re.search(r"买了|\b(?:bought|ordered|with)\b", phrase.shape)
            sizes = {key: len(parts) for key, parts in closest.items()}
            clues.append({key for key, size in sizes.items() if (size == count if exact else size >= count)})
        return clues

    def _made_in(self, text: str) -> list[set[str]]:
        days = {
            key: dates.day_of(record.get(self.slot.date or ""), self.zone)
            for key, record in self.records.items()
        }
        period = dates.period(text, self.search.today)
        if not period or not any(days.values()):
            return []
        return [{key for key, day in days.items() if not day or period[0] <= day <= period[1]}]

    def _costing(self, text: str) -> list[set[str]]:
        """An amount of money fits a number on one of the parts, or that number's total."""
        clues = []
        for found in PRICE.finditer(text):
            amount, keys = float(found[1] or found[2]), set()
            for key, record in self.records.items():
                parts = record.get(self.slot.parts or "") or []
                for name in {
                    name for part in parts for name, value in part.items() if type(value) in (int, float)
                }:
                    figures = [part.get(name) or 0 for part in parts]
                    if any(abs(figure - amount) < 1 for figure in (*figures, sum(figures))):
                        keys.add(key)
            clues.append(keys)
        return clues
