"""Which of their records the customer means. Each clue in the words scores for the records that it fits."""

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
from handrail.language.matching.mentions import (
    MODIFIERS,
    Mention,
    between,
    listed,
    mentions_in,
    names_absent_thing,
    swapping,
)
from handrail.language.matching.results import tells_results_apart
from handrail.language.matching.vocabulary import (
    PIVOTS,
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
from handrail.language.understanding.words import PUNCTUATION

WHOLE = ("whole", "entire", "everything", "整 个", "整")  # all of one record, not all records
ADDING = (*MODIFIERS, *SEPARATORS, "name", "id", "record", "also", "filler")  # "and the lamp from A, too"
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
        self.vocabulary = Vocabulary([part for parts in self.parts.values() for part in parts], lexicon)
        for key, record in records.items():
            for name in slot.described_by:
                self.vocabulary.add(str(record.get(name) or ""), ("field", key, ""))

    def read(self, text: str) -> Match:
        ids, doubtful = self._ids(text)
        said = self.vocabulary.read(text, ids)
        adds = (has(said, "also") or has(said[:1], "and")) and not has(said, "sorry", "only", "not")
        match = self._read(text, said, ids, doubtful, adds)
        return match.model_copy(update={"adds": True}) if adds and match.outcome == "picked" else match

    def _read(self, text: str, said: list[Word], ids: list[Word], doubtful: list[Word], adds: bool) -> Match:
        words = [word for word in said if not _gives_a_value(said, word)]
        points = (
            adds or has(words, "sorry", "record", *VERBS) or (has(words, "name") and has(words[:1], "not"))
        )
        if self.asked_another and not (
            points or any(word.keys & {*self.keys} for word in ids if word in words)
        ):
            return SILENT
        about_a_result = self.lexicon.takes_results and not has(words, "id", "name", "field", "other")
        if self.current and about_a_result and tells_results_apart(text):
            return SILENT  # "no, the morning one" corrects the result that was chosen, and keeps the record
        ids = [word for word in words if word.kind == "id"]
        denied = [word for word in ids if _is_denied(words, word)]
        if wanted := [word for word in ids if word not in denied]:
            return self._by_id(text, words, wanted)
        match = self._by_description(text, words, {key for word in denied for key in word.keys})
        earlier = ([it for it in said if it.end <= token.start][-1:] for token in doubtful)
        if match is SILENT and not self.shape and any(has(it, *VERBS) for it in earlier):
            return ASK  # "refund 1999" must not stay on the record that is in hand
        if match is not SILENT or self.current or self.asked_another:
            return match
        # "Cancel ZZ9ZZ9" must not settle on their only booking. "Move me to HAT300" may.
        wished = (has([it for it in said if it.end <= token.start], *PIVOTS, "headed") for token in doubtful)
        if not all(self.lexicon.takes_results and each for each in wished) or has(
            set(said) - set(words), "id", "name"
        ):
            return ASK
        return self._by_name(text, words)

    def named(self, text: str) -> list[set[str]]:
        words = self.vocabulary.read(text)
        return [self._holding(words, it) for it in mentions_in(words)]

    def _ids(self, text: str) -> tuple[list[Word], list[Word]]:
        """The ids in the words, and the tokens that only might be one."""
        ids = record_ids(text, self.hint.words, self.keys, self.lexicon, self.asked)
        if not self.shape:
            return ids, lookalikes(text, self.keys, ids, self.held)
        shape, typed = id_shapes.compiled(self.shape), {it: text[it.start : it.end] for it in ids}
        # Of these, only the declared shape can say that they are ids.
        loose = [
            it
            for it, token in typed.items()
            if shape.fullmatch(token) and not (ID.fullmatch(token) or token.isdigit())
        ]
        ids = [it for it in ids if it.keys <= {*self.keys} or it not in loose]
        return shaped_ids(text, self.shape, ids, self.held, self.lexicon, self.asked)

    def _among(self, keys: set[str]) -> Match:
        return Match(outcome="several", keys=[key for key in self.keys if key in keys])

    def _as_typed(self, text: str) -> str:
        return self.hint.words if len(self.hint.words) == len(text) else text

    def _holding(self, words: list[Word], mention: Mention) -> set[str]:
        """The records with such a part. Its options and its count narrow them, where any fits."""
        keys = {key for key, parts in self.parts.items() if mention.among(parts)}
        swaps = swapping(words) and not self.asked and mention.role == "meant"
        keys = {key for key in keys if mention.fitting(self.parts[key], swapping=swaps)} or keys
        least = before(words, mention.name, "value", "link").number
        return {key for key in keys if len(mention.among(self.parts[key])) >= least} or keys

    def _by_id(self, text: str, words: list[Word], ids: list[Word]) -> Match:
        keys = {key for word in ids for key in word.keys}
        if not keys:
            return NONE
        if _points_elsewhere(words, has(words, "name")) or any(
            before(words, it, "record", "the").kind == "limit" for it in ids
        ):
            return ASK
        for mention in mentions_in(words) if keys <= {*self.keys} else []:
            homes = {key for key, parts in self.parts.items() if mention.among(parts)}
            wished = before(words, mention.name, "link", "value").kind in PIVOTS
            if not (homes & keys or wished or mention.role == "excluded"):
                return self._among(keys | homes)
        if len(keys) == 1:
            return one_of(list(keys))
        return self._each(text, words, ids) if all(len(word.keys) == 1 for word in ids) else self._among(keys)

    def _each(self, text: str, words: list[Word], marks: list[Word]) -> Match:
        """Several records, each marked by its id or a part's name. Those that are asked for are picked."""
        keys, typed = [next(iter(mark.keys)) for mark in marks], self._as_typed(text)
        verbs, pieces = [it for it in words if it.kind in VERBS], _pieces(words, marks)
        last = clause_of(words[words.index(marks[-1]) :], marks[-1])
        flows = {self.lexicon.flows.get(it.text) for it in verbs} - {None}
        if len(flows) > 1 or not pieces or has(words, "except", "limit"):
            return self._among(set(keys))
        first = clause_of(words[: words.index(marks[0])], marks[0])
        remarked = verbs and has(first, *UNREAD) and not has(first, *VERBS)  # "love the lamp and…"
        one_list = all(listed(words, a, b) for a, b in pairwise(marks)) and not remarked
        if one_list and not has(words, "value", "had", "not") and not has(last, "is", "want", *UNREAD):
            shares = [
                typed[: marks[0].start] + typed[it.start : it.end] + typed[marks[-1].end :] for it in marks
            ]
            return Match(outcome="picked", keys=list(dict.fromkeys(keys)), words=_joined(keys, shares))
        verb = typed[verbs[0].start : verbs[0].end] if verbs else ""  # a piece with none takes the first's
        mine, shares, rest = [], [], []
        for key, mark, piece in zip(keys, marks, pieces, strict=True):
            said = typed[piece[0].start : piece[-1].end]
            acts = has(piece if has(piece, "name") else clause_of(piece, mark), "becomes", *VERBS)
            only_adds = (
                has(piece, "and", "also") and has(piece, "name") and all(it.kind in ADDING for it in piece)
            )
            if acts or (verbs and only_adds):
                mine.append(key)
                shares.append(said if acts else f"{verb} {said}")
            else:
                rest.append(said.strip(PUNCTUATION))
        if not mine or any(has(piece, "not") and has(piece, *VERBS) for piece in pieces):
            return self._among(set(keys))
        return Match(outcome="picked", keys=list(dict.fromkeys(mine)), words=_joined(mine, shares), rest=rest)

    def _by_description(self, text: str, words: list[Word], ruled_out: set[str]) -> Match:
        follows = _refers_back(words) or (self.search.follows_up and not has(words, "record"))
        known = next(iter(self.current), self.search.previous if follows else None)
        found = mentions_in(words)
        named = [it for it in found if it.role != "excluded" or self.hint.drops]
        if self.asked or has(words, "record"):
            ruled_out |= {key for it in found if it not in named for key in self._holding(words, it)}
        if _points_elsewhere(
            words, bool(found) or (not self.asked and len(self.parts.get(known or "", [])) > 1)
        ):
            if named or not (last := known or self.search.previous):
                return ASK
            ruled_out.add(last)
        homes = [self._holding(words, it) for it in named]
        clues = [*homes, *(clue for word in words if (clue := self._clue(words, word)) is not None)]
        if not (clues or ruled_out):
            if names_absent_thing(words, self.asked):
                return NONE
            if _unplaced(words):
                return ASK
            return one_of([known]) if known and not self.current else SILENT
        scores = {key: sum(key in clue for clue in clues) for key in self.keys if key not in ruled_out}
        fitting = [key for key, score in scores.items() if score == len(clues)]
        if (
            not fitting
            and len(clues) == len(homes) > 1
            and all(len(it) == 1 for it in homes)
            and not ruled_out
        ):
            for mention, home in zip(named, homes, strict=True):
                mention.name.keys = home
            return self._each(text, words, [it.name for it in named])
        if not fitting:
            return (
                self._among({key for key, score in scores.items() if score})
                if any(clues) or not clues
                else NONE
            )
        if ruled_out or not self.current:
            fitting = [key for key in fitting if key in self.offered] or fitting
        every = [it for it in words if it.kind in ("both", "all") and it.text not in WHOLE]
        if every and not named and has(words, "record") and (len(fitting) == 2 or not has(every, "both")):
            return Match(outcome="picked", keys=fitting)  # "both of yesterday's orders"
        return one_of([known] if known and known in fitting else fitting)

    def _clue(self, words: list[Word], word: Word) -> set[str] | None:
        """A day, a place or a status counts only where it describes a record: "has it shipped?" does not."""
        clause = clause_of(words, word)
        if word.kind == "day" and any(self.days.values()):
            if not (
                self.asked or has(clause, "made") or (has(clause, "record", "one") and not has(clause, "had"))
            ):
                return None
            least, most = DAYS[word.text]
            keys = {
                key
                for key, day in self.days.items()
                if not day or least <= (self.search.today - day).days <= most
            }
        elif word.keys and word.kind in ("field", "had"):
            opener, noun = before(words, word, "field", "the"), after(words, word, "field")
            chinese = not word.text.isascii() and (noun.kind == "the" or noun.text == "的")
            qualifies = word.kind == "field" and (noun.kind in ("record", "one") or noun.text == "'s")
            answers = (
                self.asked
                and word.kind == "field"
                and (has(clause, "one", "record") or not has(clause, "want", *PIVOTS))
            )
            # "My trip to Rome" describes it. After "change", or in a pack with addresses, Rome may be a wish.
            earlier = clause[: clause.index(word)]
            bound = opener.kind == "to" and not (
                self.lexicon.takes_addresses or has(earlier, "swap", "becomes", "had")
            )
            if not (chinese or qualifies or answers or bound or opener.kind == "headed"):
                return None
            keys = word.keys
        elif self.asked and not has(words, "name", *PIVOTS):  # "the black one", "19.99"
            keys = {key for key, parts in self.parts.items() if any(map(word.fits, parts))}
            if word.kind == "unknown" and len(word.text) > 2 and not word.text.isalpha():
                keys = {key for key, data in self.data.items() if holds(data, word.text)}
            if not keys:
                return None
        else:
            return None
        denied = before(words, word, "field", "headed", "to", "filler", *MODIFIERS).kind in ("not", "except")
        return set(self.keys) - keys if denied else keys

    def _by_name(self, text: str, words: list[Word]) -> Match:
        """A name that the pack does not know: "Bella's booking" is not the one record that they have."""
        names = [text[it.start : it.end] for it in words if _is_a_name(self._as_typed(text), words, it)]
        if not names:
            return SILENT
        keys = [key for key, data in self.data.items() if all(holds(data, name) for name in names)]
        return one_of(keys) if keys else ASK if self.has_parts else NONE  # it may be a part's brand


def _joined(keys: list[str], shares: list[str]) -> dict[str, str]:
    return {
        key: " ".join(dict.fromkeys(s for k, s in zip(keys, shares, strict=True) if k == key)) for key in keys
    }


def _is_a_name(typed: str, words: list[Word], word: Word) -> bool:
    """An unknown word that owns something, or has a capital where a record's name would stand."""
    if word.kind != "unknown" or not word.text.isalpha() or word.text in NO_NAMES:
        return False
    previous = before(words, word)
    capital = typed[word.start : word.end].istitle() and previous.kind != "stop" and not typed.istitle()
    # A verb that the pack does not list is known by coming first, unlike "Ann" in a closing "Ann Lee".
    commands = previous.kind == "unknown" and not has(
        words[: words.index(previous)], "record", *VERBS, *UNREAD
    )
    acted_on = commands or previous.kind in VERBS or previous.text == "for"
    if after(words, word).text == "'s":  # but "my dog's booking" names no dog
        return capital or acted_on
    return capital and (acted_on or after(words, word).kind == "record")


def _is_denied(words: list[Word], key: Word) -> bool:
    """As in "not A" and "A is fine"."""
    return (
        before(words, key, "the", "record").kind in ("not", "except")
        or after(words, key, "is", "record", "the").kind == "keep"
    )


def _gives_a_value(words: list[Word], word: Word) -> bool:
    """In "send it to the address on my lamp order", the lamp's order is not the one to change."""
    clause = clause_of(words, word)
    pivots = [at for at, it in enumerate(clause[: clause.index(word)]) if it.kind in (*PIVOTS, "same")]
    rest = clause[pivots[0] :] if pivots else []
    return word.kind != "address" and has(rest, "address") and not has(rest, *VERBS)


def _refers_back(words: list[Word]) -> bool:
    pointers = [
        it for it in words if it.kind == "same" or it.text in ("that", "thi", "那", "这", "那 个", "这 个")
    ]
    pointed = any(after(words, word, "the").kind in ("record", "one") for word in pointers)
    return pointed or (any(word.text in ("it", "它") for word in words) and not has(words, "record", *UNREAD))


def _points_elsewhere(words: list[Word], has_parts: bool) -> bool:
    """Where parts are in question, "the other one" may be a part, and only "the other order" is a record."""
    nouns = ("record",) if has_parts else ("record", "one", "stop")
    return any(
        after(words, word, "filler", "link", "the").kind in nouns
        for word in words
        if word.kind == "other"
        or (word.kind == "not" and after(words, word).text in ("that", "thi", "这 个", "那 个"))
    )


def _unplaced(words: list[Word]) -> bool:
    """Whether words that score for no record still point at one: "my latest order", "cancel the gizmo"."""
    for word in words:
        earlier, later = (
            before(words, word, "the", "link"),
            after(words, word, "the", "link", "made", "filler"),
        )
        if word.kind in ("record", "one") and not has(words[: words.index(word)], *PIVOTS):
            described = earlier.kind in UNREAD and (
                before(words, earlier).kind == "the" or not earlier.text.isascii()
            )
            if (
                described
                or earlier.kind in ("limit", "all", "both")
                or after(words, word).text == "from"
                or (later.kind in UNREAD and has(between(words, word, later), "made", "link"))
            ):
                return earlier.text not in WHOLE
        acted_on = word.kind in UNREAD and before(words, word).kind == "the" and earlier.kind in VERBS
        if acted_on and not has(clause_of(words, word), "record", "address", "becomes"):
            return True
    return False


def _pieces(words: list[Word], marks: list[Word]) -> list[list[Word]]:
    """The words about each mark. Things may follow it ("in A, the lamp") or lead it ("the lamp from A")."""
    things_first = marks[0].kind == "id" and has(words[: words.index(marks[0])], "name")
    cuts = []
    for left, right in pairwise(marks):
        span = range(words.index(left), words.index(right))
        gap = [at for at in span if words[at].kind in SEPARATORS] or [
            at for at in span if words[at].kind in VERBS
        ]
        if not gap:
            return []
        cuts.append(next((at for at in gap if words[at].kind == "stop"), gap[0 if things_first else -1]))
    return [words[start:end] for start, end in pairwise([0, *cuts, len(words)])]
