"""Which of their records the customer means. Words give clues, each the set of records that it fits."""

import calendar
from datetime import date
from itertools import pairwise
from zoneinfo import ZoneInfo

from handrail.domain import id_shapes, moments
from handrail.domain.base import Json
from handrail.domain.finding import Match, Search
from handrail.domain.pack import RecordSlot
from handrail.language.matching.finder import ASK, NONE, SILENT, Finder, one_of
from handrail.language.matching.keys import ID, holds, lookalikes, record_ids, shaped_ids
from handrail.language.matching.lexicon import DAYS, Lexicon, fold
from handrail.language.matching.phrases import MODIFIERS, Phrase, listed, names_absent_thing, phrases
from handrail.language.matching.results import tells_results_apart
from handrail.language.matching.tagging import (
    BREAKS,
    SEPARATORS,
    UNREAD,
    VERBS,
    Thing,
    Vocabulary,
    Word,
    after,
    before,
    clause_of,
    has,
)

DOUBTS = ("not", "except", "limit", "other", "aside")
FINE = ("fine", "stay", "留", "没 问 题")
WHOLE = ("whole", "entire", "everything", "整 个", "整")  # all of one record, not all records
MADE = ("bought", "ordered", "placed", "purchased", "买", "拍", "下 单")
# These have a capital or an 's, and are nobody's name.
NO_NAMES = {
    fold(word)
    for word in (*calendar.day_name, *calendar.day_abbr, *calendar.month_name, *calendar.month_abbr)
} | {"tomorrow", "tonight", "week", "weekend", "month", "year", "he", "she"}


def _day(stamp: object, zone: ZoneInfo) -> date | None:
    try:
        return moments.read(stamp, zone).date()
    except ValueError:
        return None


def _parts(record: Json, slot: RecordSlot) -> list[Thing]:
    """A record with no parts, such as a loan, goes by its own name. A malformed one goes by nothing."""
    parts = record.get(slot.parts) if slot.parts else [record]
    return [Thing.of(it, slot) for it in parts if isinstance(it, dict)] if isinstance(parts, list) else []


class RecordFinder(Finder):
    def __init__(self, search: Search, slot: RecordSlot, lexicon: Lexicon, zone: ZoneInfo) -> None:
        super().__init__(search)
        records = {str(record[slot.key]): record for record in search.candidates}
        self.lexicon, self.keys, self.shape = lexicon, list(records), slot.id
        self.data = {key: str(record).lower() for key, record in records.items()}
        self.held, self.has_parts = " ".join(self.data.values()), bool(slot.parts)
        self.parts = {key: _parts(record, slot) for key, record in records.items()}
        self.days = {key: _day(record.get(slot.date or ""), zone) for key, record in records.items()}
        self.things = [part for parts in self.parts.values() for part in parts]
        self.vocabulary = Vocabulary(self.things, lexicon)
        for key, record in records.items():
            for name in slot.described_by:
                self.vocabulary.add(str(record.get(name) or ""), ("field", key, ""))

    def read(self, text: str) -> Match:
        ids = record_ids(text, self.hint.words, self.keys, self.lexicon, self.asked)
        if self.shape:
            ids = [it for it in ids if it.keys <= {*self.keys} or not self._is_loose(text[it.start : it.end])]
            ids, doubtful = shaped_ids(text, self.shape, ids, self.held, self.lexicon, self.asked)
        else:
            doubtful = lookalikes(text, self.keys, ids, self.held)
        said = self.vocabulary.read(text, ids)
        match = self._read(text, said)
        if match is SILENT and not (self.current or self.asked_another):
            # "Cancel ZZ9ZZ9" must not settle on their only booking. "Move me to HAT300" may.
            for token in doubtful:
                earlier = [it for it in said if it.end <= token.start]
                if not (self.lexicon.takes_results and has(earlier, "to", "becomes", "headed")):
                    return ASK
            return self._by_name(text, said)
        return match

    def _by_name(self, text: str, words: list[Word]) -> Match:
        """A name that the pack does not know: "Bella's booking" is not the one record that they have."""
        names = [it for it in words if _is_a_name(self._as_typed(text), words, it)]
        if not names:
            return SILENT
        keys = [
            key
            for key, data in self.data.items()
            if all(holds(data, text[it.start : it.end]) for it in names)
        ]
        if keys:
            return one_of(keys)
        return ASK if self.has_parts else NONE  # it may be a part's brand

    def _is_loose(self, token: str) -> bool:
        """Whether only the declared shape can say that it is an id."""
        fits = self.shape and id_shapes.compiled(self.shape).fullmatch(token)
        return bool(fits) and not (ID.fullmatch(token) or token.isdigit())

    def _read(self, text: str, said: list[Word]) -> Match:
        words = [word for word in said if not _gives_a_value(said, word)]
        ids = [word for word in words if word.kind == "id"]
        points = has(words, "sorry", "record", *VERBS) or (has(words, "name") and has(words[:1], "not"))
        if self.asked_another and not (points or any(word.keys & {*self.keys} for word in ids)):
            return SILENT
        about_a_result = self.lexicon.takes_results and not has(words, "id", "name", "field", "other")
        if self.current and about_a_result and tells_results_apart(text):
            return SILENT  # "no, the morning one" corrects the result that was chosen, and keeps the record
        found = phrases(words, self.things)
        denied = [word for word in ids if before(words, word, "the", "record").kind in ("not", "except")]
        if has(words, *VERBS) and (len(ids) > 1 or found):
            denied += [word for word in ids if after(words, word, "is").text in FINE]
        ruled_out = {key for word in denied for key in word.keys}
        if wanted := [word for word in ids if word not in denied]:
            return self._by_id(text, words, wanted, found)
        match = self._by_description(text, words, found, ruled_out)
        dropped = has((word for word in said if word not in words), "id", "name")
        return ASK if match is SILENT and dropped and not self.asked_another and not self.current else match

    def _among(self, keys: set[str]) -> Match:
        return Match(outcome="several", keys=[key for key in self.keys if key in keys])

    def _holding(self, words: list[Word], phrase: Phrase) -> set[str]:
        """The records with such a part, and as many of it as are named."""
        keys = {key for key, parts in self.parts.items() if phrase.among(parts)}
        if phrase.tells_twins_apart(words, self.asked):
            keys = {key for key in keys if phrase.fitting(self.parts[key])} or keys
        count = before(words, phrase.name, "value", "filler")
        least = count.number if count.kind == "number" else 1
        return {key for key in keys if len(phrase.among(self.parts[key])) >= least} or keys

    def _by_id(self, text: str, words: list[Word], ids: list[Word], found: list[Phrase]) -> Match:
        keys = {key for word in ids for key in word.keys}
        if not keys:
            return NONE
        if _points_elsewhere(words, bool(found)) or any(_is_kept(words, word) for word in ids):
            return ASK
        for phrase in found:
            homes = {key for key, parts in self.parts.items() if phrase.among(parts)}
            in_wish = (
                before(words, phrase.name, "a", "value").kind in ("to", "becomes") and phrase is not found[0]
            )
            if keys <= {*self.keys} and not homes & keys and phrase.role != "excluded" and not in_wish:
                return self._among(keys | homes)
        if len(keys) == 1:
            return one_of(list(keys))
        return self._each(text, words, ids) if all(len(word.keys) == 1 for word in ids) else self._among(keys)

    def _each(self, text: str, words: list[Word], marks: list[Word]) -> Match:
        """Several records, each marked by its id or its part's name, if the request is plainly about each."""
        keys = [next(iter(mark.keys)) for mark in marks]
        if all(listed(words, a, b) for a, b in pairwise(marks)) and not has(words, "with", "value"):
            shares = _listed_shares(self._as_typed(text), words, marks)
        else:
            shares = self._own_shares(text, words, marks)
        if not shares:
            return self._among(set(keys))
        said = {
            key: " ".join(dict.fromkeys(s for k, s in zip(keys, shares, strict=True) if k == key))
            for key in keys
        }
        return Match(outcome="picked", keys=list(said), words=said)

    def _own_shares(self, text: str, words: list[Word], marks: list[Word]) -> list[str] | None:
        cuts = [_cut(words, marks[0], a, b) for a, b in pairwise(marks)]
        if None in cuts:
            return None
        shares = [words[start:end] for start, end in pairwise([0, *cuts, len(words)])]
        verbs = [
            {self.lexicon.flows.get(it.text, it.kind) for it in share if it.kind in VERBS} for share in shares
        ]
        for mark, share, own in zip(marks, shares, verbs, strict=True):
            held = {part.name for key in mark.keys for part in self.parts.get(key, [])}
            clause = clause_of(share, mark)
            head = clause[
                : next(
                    (
                        at
                        for at, it in enumerate(clause)
                        if it.kind in ("to", "becomes") and at > clause.index(mark)
                    ),
                    None,
                )
            ]
            plain = has(share, "name") and not has(head, *UNREAD)
            if (own != verbs[0] if own else not plain) or has(head, "not", "except", "limit", "sorry"):
                return None
            if any(word.kind == "name" and not word.names & held for word in share):
                return None
        starts = [0, *(share[0].end for share in shares[1:])]
        ends = [*(share[0].start for share in shares[1:]), len(text)]
        # A share with no verb of its own is read as the first one's request.
        verb = next((text[it.start : it.end] for it in shares[0] if it.kind in VERBS), "")
        original = self._as_typed(text)
        return [
            f"{'' if own else verb} {original[a:b]}".strip()
            for own, a, b in zip(verbs, starts, ends, strict=True)
        ]

    def _as_typed(self, text: str) -> str:
        """A share may hold an address, which must keep its capitals."""
        return self.hint.words if len(self.hint.words) == len(text) else text

    def _by_description(
        self, text: str, words: list[Word], found: list[Phrase], ruled_out: set[str]
    ) -> Match:
        known = next(iter(self.current), self.search.previous if _refers_back(words) else None)
        named = [it for it in found if it.role != "excluded"]
        if self.asked or not named or has(words, "record"):
            kept = [it for it in found if it.role == "excluded" and (self.asked or has(it.tail, "record"))]
            ruled_out |= {key for it in kept for key in self._holding(words, it)}
        has_parts = not self.asked and len(self.parts.get(known or "", [])) > 1
        if _points_elsewhere(words, has_parts or bool(found)):
            if named or not (last := known or self.search.previous):
                return ASK
            ruled_out.add(last)
        homes = [self._holding(words, it) for it in named]
        clues = [*homes, *filter(lambda clue: clue is not None, (self._clue(words, word) for word in words))]
        if not clues and names_absent_thing(words, self.asked):
            return NONE
        if _unread_description(words) or any(_is_kept(words, it.name) for it in named):
            return ASK
        every = (
            has(words, "all", "both")
            and has(words, "record")
            and not named
            and not any(it.text in WHOLE for it in words)
        )
        if every or (found and not clues and not ruled_out and has(words, "one")):
            return ASK
        if not clues and not ruled_out:
            return one_of([known]) if known and not self.current else SILENT
        fitting = [
            key for key in self.keys if key not in ruled_out and all(key in (it or ()) for it in clues)
        ]
        if not fitting:
            if len(clues) == len(homes) > 1 and all(len(home) == 1 for home in homes) and not ruled_out:
                for phrase, home in zip(named, homes, strict=True):
                    phrase.name.keys = home
                return self._each(text, words, [it.name for it in named])
            return ASK if any(clues) or not clues else NONE
        if ruled_out or not self.current:
            fitting = [key for key in fitting if key in self.offered] or fitting
        return one_of([known] if known in fitting and known else fitting)

    def _clue(self, words: list[Word], word: Word) -> set[str] | None:
        """A day, a place or a status counts only where it describes a record: "has it shipped?" does not."""
        clause = clause_of(words, word)
        if word.kind == "day" and any(self.days.values()):
            made = any(it.text in MADE for it in clause) or (
                has(clause, "record", "one") and not has(clause, "had")
            )
            if not (made or self.asked):
                return None
            least, most = DAYS[word.text]
            keys = {
                key
                for key, day in self.days.items()
                if not day or least <= (self.search.today - day).days <= most
            }
        elif word.keys and word.kind in ("field", "had"):
            opener = before(words, word, "field", "the")
            noun = after(words, word, "field", "filler", "the")
            chinese = after(words, word, "field", "filler").kind == "the" and not word.text.isascii()
            owns = after(words, word, "field").text == "'s"
            qualifies = ((noun.kind in ("record", "one") or owns) and word.kind == "field") or chinese
            answers = self.asked and word.kind == "field" and not has(clause, "becomes", "want", "to")
            # "My trip to Rome" describes it. After "change", or in a pack with addresses, Rome may be a wish.
            bound = opener.kind == "to" and not has(clause[: clause.index(word)], "swap", "becomes", "had")
            headed = opener.kind == "headed" or (bound and not self.lexicon.takes_addresses)
            if not (qualifies or answers or headed):
                return None
            keys = word.keys
        else:
            return None
        denied = before(words, word, "field", "headed", "to", *MODIFIERS).kind in ("not", "except")
        return set(self.keys) - keys if denied else keys


def _is_a_name(typed: str, words: list[Word], word: Word) -> bool:
    """An unknown word that owns something, or has a capital where a record's name would stand."""
    if word.kind != "unknown" or not word.text.isalpha() or word.text in NO_NAMES:
        return False
    previous, following = before(words, word), after(words, word)
    capital = typed[word.start : word.end].istitle() and previous.kind != "stop" and not typed.istitle()
    if following.text == "'s":  # but "my dog's booking" names no dog
        return capital or previous.kind in (*VERBS, "to") or _is_command(words, previous)
    commanded = _is_command(words, previous) and not has(words, "record")
    placed = previous.kind in VERBS or previous.text == "for" or commanded
    return capital and (placed or after(words, word, "filler").kind == "record")


def _is_command(words: list[Word], word: Word) -> bool:
    """A verb that the pack does not list is known by coming first."""
    return word.kind == "unknown" and all(
        it.kind in ("filler", "want", *BREAKS) for it in words[: words.index(word)]
    )


def _gives_a_value(words: list[Word], word: Word) -> bool:
    """In "send it to the address on my lamp order", the lamp's order is not the one to change."""
    clause = clause_of(words, word)
    pivots = [
        at for at, it in enumerate(clause[: clause.index(word)]) if it.kind in ("to", "becomes", "same")
    ]
    rest = clause[pivots[0] :] if pivots else []
    return (
        word.kind in ("id", "name", "record", "other", "field")
        and has(rest, "address")
        and not has(rest, *VERBS)
    )


def _refers_back(words: list[Word]) -> bool:
    pointers = [
        word
        for word in words
        if word.kind == "same" or word.text in ("that", "thi", "那", "这", "那 个", "这 个")
    ]
    pointed = any(after(words, word, "the").kind in ("record", "one") for word in pointers)
    return pointed or (any(word.text in ("it", "它") for word in words) and not has(words, "record", *UNREAD))


def _points_elsewhere(words: list[Word], has_parts: bool) -> bool:
    """Where parts are in question, "the other one" may be a part, and only "the other order" is a record."""
    nouns = ("record",) if has_parts else ("record", "one", "stop")
    return any(
        after(words, word, "filler", "a", "the").kind in nouns
        for word in words
        if word.kind == "other"
        or (word.kind == "not" and after(words, word).text in ("that", "thi", "这 个", "那 个"))
    )


def _is_kept(words: list[Word], mark: Word) -> bool:
    """As in "B is fine", "the order before B" and 台灯那单留着."""
    following = after(words, mark, "is", "record", "the", "filler")
    compared = before(words, mark, "record", "the").text in ("before", "after", "than")
    return compared or (following.kind in ("limit", "except") and following.clause == mark.clause)


def _unread_description(words: list[Word]) -> bool:
    """Whether a record is pointed out by words that were not read: "my latest order", "the one from May"."""
    for word in words:
        if word.kind in ("record", "one"):
            earlier = before(words, word, "filler", "the", "had", "field")
            later = after(words, word, "filler", "with", "had", "the", "a")
            if later.kind == "number" and after(words, later, "value").kind == "name":
                continue
            opened = earlier.kind in UNREAD and (
                before(words, earlier).kind == "the" or "的" in _texts(words, earlier, word)
            )
            described = earlier.kind == "limit" or opened
            linked = later.kind in (*UNREAD, "limit", "number") and _texts(words, word, later) & {
                "from",
                "with",
                *MADE,
            }
            if (described or linked) and not has(words[: words.index(word)], "to", "becomes"):
                return True
        elif word.kind in UNREAD and before(words, word).kind == "the":
            if (
                word.text.isascii() and after(words, word).kind == "name"
            ):  # "the air cleaner" is no vacuum cleaner
                return True
            opener = before(words, word, "the")
            unnamed = opener.kind in VERBS and not has(
                clause_of(words, word), "name", "record", "address", "becomes"
            )
            if unnamed or (opener.kind == "and" and after(words, word, *UNREAD).kind == "record"):
                return True
    return False


def _texts(words: list[Word], first: Word, last: Word) -> set[str]:
    return {word.text for word in words if first.end <= word.start < last.start}


def _listed_shares(text: str, words: list[Word], marks: list[Word]) -> list[str] | None:
    """In "cancel A and B" both share the words around the list. In "cancel A and B is fine", B does not."""
    rest = [it for it in clause_of(words, marks[-1]) if it.start >= marks[-1].end]
    rest = rest[: next((at for at, it in enumerate(rest) if it.kind in ("to", "becomes")), None)]
    earlier = words[: words.index(marks[0])]
    joined = before(words, marks[-1], "the", "record").kind == "and"
    if has(rest, "is", *UNREAD) or (has(earlier, *VERBS) and has(words[words.index(marks[-1]) :], *VERBS)):
        return None
    if (
        has(words, *DOUBTS)
        or has(earlier, "had")
        or not (joined or after(words, marks[-1], "filler").kind in ("stop", "comma", *VERBS))
    ):
        return None
    return [text[: marks[0].start] + text[mark.start : mark.end] + text[marks[-1].end :] for mark in marks]


def _cut(words: list[Word], first: Word, left: Word, right: Word) -> int | None:
    """The separator at which one record's words end and the next one's begin."""
    start, end = words.index(left), words.index(right)
    stops = [at for at in range(start, end) if words[at].kind == "stop"]
    earlier = words[: words.index(first)]
    things_first = first.kind == "id" and has(earlier, "name")  # "the lamp from A", not "in A, the lamp"
    if things_first:
        end = next((at for at in range(start, end) if words[at].kind == "name"), end)
        stops = [at for at in stops if at < end]
    separators = stops or [at for at in range(start, end) if words[at].kind in SEPARATORS]
    return separators[-1] if separators else None
