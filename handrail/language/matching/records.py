"""Which of their records the customer means.

Words give clues, each the set of records that it fits. A firm clue (a thing's name, a day, a place) rules the
others out. A loose one (a colour, a count, a price) only ranks those that are left, as people misremember.
"""

import re
from itertools import pairwise
from zoneinfo import ZoneInfo

from handrail.domain.base import Json
from handrail.domain.finding import Match, Search
from handrail.domain.pack import RecordSlot
from handrail.language.matching import dates, numbers
from handrail.language.matching.fields import described
from handrail.language.matching.finder import NONE, SILENT, Finder, offer, one_of
from handrail.language.matching.keys import Typed, typed_keys
from handrail.language.matching.lexicon import Lexicon, tokens
from handrail.language.matching.mentions import Mention, Thing, Vocabulary
from handrail.language.matching.phrases import KEPT, RETRACTS, SEPARATOR, Phrase, blank, phrases
from handrail.language.matching.strays import names_absent_thing

Clue = set[str]

# In these patterns, RECORD stands for the pack's words for one.
NEWEST = (
    r"\b(?:latest|newest|most recent|newer|more recent|just (?:placed|ordered|bought)|last RECORD)"
    r"|最新[的一那下买]|最近[的一那]|刚刚?[下拍][的了]|(?:上一|最后一?)个?RECORD"
)
OLDEST = r"\b(?:oldest|earliest|older|earlier one|first RECORD)|最早|早一?点的|较早"
SAME = (
    r"\b(?:same|that|this) (?:RECORD|one\W*$)|(?:刚才|刚刚|同一|这|那)[那的]?[个一笔]?RECORD|刚才那|\bit\b|它"
)
OTHER = r"(?:\b(?:other|another|different|wrong|not th..) |(?:另外?一?|别的|其他|不是[这那])个?的?)RECORD"
OTHER_ONE = r"^\W*(?:no\W+|不是?\W*)?(?:the other one|not (?:this|that) one|是?另外?一个)\W*$"
POINTS = r"RECORD|\bthe one (?:with|from)\b|[买下寄]\w+的那个"
NTH = r"(?:first|second|third|\d(?:st|nd|rd|th)|第.个?) ?RECORD"
EACH = r"\b(?:both|all)\b[\w' ]* RECORD(?<=s)|(?:[两三]个?|所有的?|全部的?)RECORD都?|RECORD[都全]"
ALL_OFFERED = r"^\W*(?:both|all|[这那]?[两三]?个?都[是要]?|全部)(?: of them)?(?: please)?[了吧]?\W*$"
BRIEF = 10  # tokens, as in "And the lamp from that one too."
PRICE = re.compile(r"[$¥] ?(\d+(?:\.\d+)?)|(\d+(?:\.\d+)?) ?(?:元|块|yuan|dollars?|usd|cny|rmb)")


def _each(words: dict[str, str]) -> Match:
    """The first record for this task, and a task for each of the rest. `#` marks a short key as one."""
    own, *others = (f"{'#' if len(key) < 6 else ''}{key} {said}".strip() for key, said in words.items())
    return Match(outcome="picked", keys=list(words)[:1], own=own if others else None, others=others)


class RecordFinder(Finder):
    def __init__(self, search: Search, slot: RecordSlot, lexicon: Lexicon, zone: ZoneInfo) -> None:
        super().__init__(search, lexicon)
        self.records = {str(record[slot.key]): record for record in search.candidates}
        self.raw_parts: dict[str, list[Json]] = {}
        self.fields, self.moments = {}, {}
        for key, record in self.records.items():
            # A record with no parts, such as a loan or a booking, goes by its own name and options.
            parts = record.get(slot.parts) if slot.parts else [record]
            # One malformed record must not keep the customer from the others.
            self.raw_parts[key] = (
                [it for it in parts if isinstance(it, dict)] if isinstance(parts, list) else []
            )
            self.fields[key] = [str(record[name]) for name in slot.described_by if record.get(name)]
            self.moments[key] = dates.moment_of(record.get(slot.date or ""), zone)
        self.parts = {key: [Thing.of(part, slot) for part in parts] for key, parts in self.raw_parts.items()}
        self.vocabulary = Vocabulary([part for parts in self.parts.values() for part in parts], lexicon)

    def _says(self, pattern: str, text: str) -> bool:
        return bool(re.search(pattern.replace("RECORD", self.lexicon.record), text))

    def read(self, text: str) -> Match:
        if re.match(r"\[[^\]]+\]", text):  # a part's words, split from a request whose record was settled
            return SILENT
        typed = typed_keys(text, self.hint.words, self.records, self.lexicon, self.asked)
        contrasts = len(typed) > 1 or re.search(self.lexicon.verb, text)
        kept = [each for each in typed if contrasts and KEPT.match(text, each.end)]
        if wanted := [each for each in typed if not each.negated and each not in kept]:
            return self._by_key(text, wanted)
        for each in typed:
            text = blank(text, each.start, each.end)
        if self.asked_another and not (self._says(POINTS, text) or self._names_another(text)):
            return SILENT
        return self._by_position(text) or self._by_description(text, {k for each in typed for k in each.keys})

    def _names_another(self, text: str) -> bool:
        meant = RETRACTS.search(text) or re.search(self.lexicon.verb, text)
        return bool(meant) and any(each.names for each in self.vocabulary.read(text))

    def _by_key(self, text: str, typed: list[Typed]) -> Match:
        keys = list(dict.fromkeys(key for each in typed for key in each.keys))
        between = text[typed[0].end : typed[-1].start]
        if len(keys) <= 1:
            return one_of(keys)
        if any(len(each.keys) != 1 for each in typed) or re.search(r"\bor\b|或|还是", between):
            return offer([key for key in keys if key in self.records])
        if len(typed) == 2 and re.search(r"\b(?:sorry|i mean|no wait)\b|不对|[说打]错了", between):
            return one_of(keys[1:])
        # "The lamp from A and..." puts things before their id, and "in A the lamp, and..." after it.
        things_first = any(each.names and each.start < typed[0].start for each in self.vocabulary.read(text))
        starts = [0]
        for before, after in pairwise(typed):
            cuts = list(SEPARATOR.finditer(text, before.end, after.start))
            stops = [cut for cut in cuts if cut[0] in ".。!?\n"]
            starts.append((stops[-1:] or cuts)[0 if things_first else -1].end() if cuts else after.start)
        words = dict.fromkeys(keys, "")
        for each, start, end in zip(typed, starts, [*starts[1:], len(text)], strict=True):
            words[each.keys[0]] += f"{text[start : each.start]} {text[each.end : end]}"
        if self.lexicon.disagree(words.values()):  # "cancel A, exchange B" must not cancel B
            return offer([key for key in keys if key in self.records])
        if re.search(r"[.!?] |[。\n]", between):
            # A long sentence with no verb that the pack knows may ask for anything, so it gets no write.
            words = {
                key: said
                for key, said in words.items()
                if re.search(self.lexicon.verb, said) or len(tokens(said)) <= BRIEF
            }
        return _each(words) if words else offer([key for key in keys if key in self.records])

    def _by_position(self, text: str) -> Match | None:
        shown = self.numbered
        if not shown or not (self.asked or self._says(NTH, text)) or dates.period(text, self.search.today):
            return None
        bare = re.sub(f"{self.lexicon.record}|{self.lexicon.verb}", " ", text)
        if numbers.NEITHER.search(bare):
            return offer([key for key in self.records if key not in shown])
        if re.search(ALL_OFFERED, bare):
            return _each(dict.fromkeys(shown, ""))
        if chosen := numbers.positions(bare, len(shown)):
            if not all(1 <= at <= len(shown) for at in chosen):
                return offer(shown)
            return _each({shown[at - 1]: "" for at in chosen})
        if refused := numbers.refused_positions(bare, len(shown)):
            return one_of([key for at, key in enumerate(shown, 1) if at not in refused])
        return None

    def _by_description(self, text: str, ruled_out: set[str]) -> Match:
        mentions = self.vocabulary.read(text)
        found = phrases(text, mentions)
        named = [phrase for phrase in found if phrase.name and not phrase.excluded]
        known = self.current[0] if self.current else None
        # With several parts on the record, a bare "the other one" is about them.
        other_one = self._says(OTHER_ONE, text) and (self.asked or len(self.parts.get(known or "", [])) < 2)
        if (other_one or self._says(OTHER, text)) and (last := known or self.search.previous):
            ruled_out.add(last)
        elif not known and self._says(SAME, text):
            known = self.search.previous
        if self.asked:
            ruled_out.update(key for phrase in found if phrase.excluded for key in self._holding(phrase))

        firm = [*map(self._holding, named), *self._made_in(text), *self._described(text, mentions)]
        loose = [clue for phrase in found if not phrase.excluded for clue in self._details(phrase)]
        loose += self._costing(text) + (self._made_at(text) if firm or self.asked else [])
        newest, oldest = self._says(NEWEST, text), self._says(OLDEST, text)
        if not (firm or any(loose) or newest or oldest or ruled_out):
            if names_absent_thing(text, mentions, self.lexicon, self.asked):
                return NONE
            return one_of([known]) if known and not self.current else SILENT

        pool = [key for key in self.records if key not in ruled_out]
        fitting = [key for key in pool if all(key in clue for clue in firm)]
        if not fitting:
            return self._partly(pool, firm, named)
        if ruled_out or not self.current:
            fitting = [key for key in fitting if key in self.offered] or fitting
        if self._says(EACH, text) and not ruled_out:
            return _each(dict.fromkeys(fitting, ""))
        best = max(sum(key in clue for clue in loose) for key in fitting)
        fitting = [key for key in fitting if sum(key in clue for clue in loose) == best]
        if newest or oldest:
            return one_of(self._by_age(fitting, newest))
        return one_of([known] if known in fitting else fitting)

    def _by_age(self, keys: list[str], newest: bool) -> list[str]:
        moments = {key: moment for key in keys if (moment := self.moments[key])}
        if len(moments) < len(keys):
            return keys
        extreme = (max if newest else min)(moments.values())
        return [key for key in keys if moments[key] == extreme]

    def _partly(self, pool: list[str], firm: list[Clue], named: list[Phrase]) -> Match:
        """No record fits all that was said. Things that each have one record of their own are split."""
        homes = [[key for key in pool if key in self._holding(phrase)] for phrase in named]
        if len(firm) == len(named) > 1 and all(len(home) == 1 for home in homes):
            words: dict[str, str] = {}
            for phrase, (key,) in zip(named, homes, strict=True):
                words[key] = f"{words.get(key, '')}{phrase.words}; "
            return _each(words)
        near = [key for key in pool if any(key in clue for clue in firm)]
        return offer(sorted(near, key=lambda key: -sum(key in clue for clue in firm)))

    def _holding(self, phrase: Phrase) -> Clue:
        return {key for key, parts in self.parts.items() if phrase.closest(parts)}

    def _described(self, text: str, mentions: list[Mention]) -> list[Clue]:
        for mention in mentions:
            if mention.names:
                text = blank(text, mention.start, mention.end)
        return described(text, self.fields, self.lexicon, self.asked)

    def _details(self, phrase: Phrase) -> list[Clue]:
        pointing = not self.current and re.search(r"\bone\b|的", phrase.shape)
        if not (phrase.name or self.asked or pointing):
            return []
        closest = {key: phrase.closest(parts) for key, parts in self.parts.items()}
        clues = [
            {key for key, parts in closest.items() if parts and value.fits(parts[0])}
            for value in phrase.values
        ]
        if (count := phrase.count) and (phrase.name or self.asked):
            # "One keyboard" may be one of two, unless it is said to tell the records apart.
            exact = self.asked or re.search(r"买了|\b(?:bought|ordered|with)\b", phrase.shape)
            sizes = {key: len(parts) for key, parts in closest.items()}
            clues.append(
                {key for key, size in sizes.items() if size == count or (size > count and not exact)}
            )
        return clues

    def _made_in(self, text: str) -> list[Clue]:
        period = dates.period(text, self.search.today)
        if not period or not any(self.moments.values()):
            return []
        return [{key for key, at in self.moments.items() if not at or period[0] <= at.date() <= period[1]}]

    def _made_at(self, text: str) -> list[Clue]:
        hours = dates.hours(text)
        return [{key for key, at in self.moments.items() if not at or at.hour in hours}] if hours else []

    def _costing(self, text: str) -> list[Clue]:
        amounts = [float(found[1] or found[2]) for found in PRICE.finditer(text)]
        return [
            {
                key
                for key, parts in self.raw_parts.items()
                if any(abs(n - amount) < 1 for n in _figures(parts))
            }
            for amount in amounts
        ]


def _figures(parts: list[Json]) -> list[float]:
    """The numbers on some parts, and the total of each field. One of them is what they cost."""
    fields: dict[str, list[float]] = {}
    for part in parts:
        for name, value in part.items():
            if type(value) in (int, float):
                fields.setdefault(name, []).append(value)
    return [figure for values in fields.values() for figure in (*values, sum(values))]
