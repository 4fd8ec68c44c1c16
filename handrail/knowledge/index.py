"""Scores entries against a question, and gives the verdict.

Nothing is trained ahead of time. A search takes the texts most like the question and fits a kernel ridge
regression to those alone, to predict which entry each belongs to. That learns what tells neighbouring
entries apart, predicts nothing far from all of them, and costs the same however many entries there are.

Each language is searched apart, so that adding one changes no other's answers.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np

from handrail.domain.base import Language, digest
from handrail.domain.knowledge import Evidence, Passage
from handrail.domain.languages import UNNAMED, near, nearest
from handrail.domain.pack import Pack
from handrail.domain.stating import MENTION
from handrail.knowledge.entries import MAX_QUESTION, Entry
from handrail.knowledge.languages import everyday, listed
from handrail.knowledge.overlay import by_id
from handrail.knowledge.similarity import UNSPACED, Similarity, is_unspaced, plain
from handrail.language.embedding import Embedder

NEIGHBOURS = 200
RIDGE = 0.3
# The scores needed for the verdicts `weak` and `trusted`. With no embedder only spelling is compared, which
# is less reliable, so the bars are higher.
BARS = (0.33, 0.63)
BARS_WITHOUT_EMBEDDER = (0.4, 0.66)
SAME_QUESTION = 0.75
# If the entry and everyday remarks account for less of a message than this, it is about something more.
COVERED = 0.55
CLOSE = 0.1
# Questions spelt this alike may score within CLOSE of each other, once their meaning is counted too.
INDISTINCT = 0.83
PASSAGES = 3
NEAR, OFFERED = 0.2, 4

SENTENCE_END = re.compile(r"[。；！\n]|[.;!؛] ")
SHORTEST_SENTENCE = 8  # "Yes." says nothing of what it answers.
NUMBER = re.compile(r"[a-z]*\d+")
EITHER_WAY = re.compile(r"([^ -~])[不没]\1")  # 能不能 and 有没有 ask, and deny nothing


class Text(NamedTuple):
    """One indexed text: an entry's question, a sentence of its answer, or a background phrase.

    Only a question has `question`, and a background phrase has no `entry`.
    """

    words: str
    entry: Entry | None = None
    question: str = ""


class Candidate(NamedTuple):
    """An entry near the customer's question, represented by the one of its texts that is most like it."""

    text: Text
    likeness: float
    vote: float


class Hit(NamedTuple):
    score: float
    trusted: bool
    entry: Entry


class Index:
    def __init__(self, entries: list[Entry], embedder: Embedder | None, pack: Pack | None = None) -> None:
        """With no pack, its languages are those of the entries."""
        self._languages = pack.languages if pack else sorted({*UNNAMED, *(it.language for it in entries)})
        # What no search can find reaches neither a reply, a list of choices, a draft nor a model.
        entries = [it for it in entries if it.audience != "staff" and it.language in self._languages]
        self._entries = by_id(entries)
        self._together = {
            it: tuple(sorted({it, *listed("searched_with", [it], pack)} & {*self._languages}))
            for it in self._languages
        }
        self._shelves = {
            languages: _shelf(self._serving(entries, languages), languages, embedder, pack)
            for languages in dict.fromkeys(self._together.values())
        }
        # As they were embedded, so the cache has them. A heading such as "Refunds" is no question, and would
        # teach the classifier that asking for a refund is one.
        self.questions = [
            (it.language, plain(asked)) for it in entries if not it.excerpt for asked in it.questions
        ]

    def _serving(self, entries: list[Entry], languages: Sequence[Language]) -> list[Entry]:
        """Those in these languages, and the nearest translation of each that has none in them."""

        def serves(entry: Entry) -> bool:
            has = self._entries[entry.id].keys()
            lacks = has.isdisjoint(languages)
            return entry.language == nearest(languages[0], has) if lacks else entry.language in languages

        return list(filter(serves, entries))

    def search(self, text: str, language: Language) -> Evidence:
        shelf = self._shelves[self._together[nearest(language, self._languages)]]
        words = plain(text[:MAX_QUESTION])
        candidates, like_background = shelf.candidates(words)
        matches = [
            self._in_language(it, language) for it in shelf.matches(words, candidates, like_background)
        ]
        matches.sort(key=lambda match: (-match.score, match.entry.language != language))
        if any(match.trusted and not match.entry.excerpt for match in matches):
            matches.sort(key=lambda match: match.entry.excerpt)  # an approved answer outranks a document
        if matches and _is_foreign(matches[0].entry, language):
            # One as good that the customer can read comes first. Any other is only offered.
            floor = matches[0].score - CLOSE
            matches.sort(key=lambda match: not (match.trusted and match.score >= floor))
        if not matches or not (best := matches[0]).trusted:
            return Evidence(
                verdict="weak" if matches else "missing",
                passages=_passages(matches[:PASSAGES], language),
                near=self._near(candidates, like_background, language),
            )
        if rivals := [match for match in matches if _contradicts(match, best)]:
            return Evidence(verdict="conflicting", passages=_passages([best, *rivals][:PASSAGES], language))
        return Evidence(verdict="trusted", passages=_passages(matches[:PASSAGES], language))

    def fetch(self, id_: str, language: Language) -> Evidence:
        """One entry, in that language if it has it."""
        hits = [Hit(1, True, entry) for entry in self._entries.get(id_, {}).values()]
        found = [self._in_language(hit, language) for hit in hits[:1]]
        return Evidence(verdict="trusted" if found else "missing", passages=_passages(found, language))

    def _near(self, candidates: list[Candidate], like_background: float, language: Language) -> list[Passage]:
        """A wrong line in a list costs the customer little, so the bar is far lower than for an answer."""
        hits = [
            Hit(round((vote + likeness) / 2, 3), False, text.entry)
            for text, likeness, vote in candidates
            if text.entry
        ]
        hits.sort(key=lambda hit: -hit.score)
        if not hits or hits[0].score < max(NEAR, like_background / 2):
            return []
        close = [self._in_language(hit, language) for hit in hits[:OFFERED] if hit.score >= hits[0].score / 3]
        return _passages(close, language)

    def _in_language(self, match: Hit, language: Language) -> Hit:
        translations = self._entries[match.entry.id]
        entry = translations[nearest(language, translations, match.entry.language)]
        return Hit(match.score, match.trusted and not _is_foreign(entry, language), entry)


class Shelf:
    """The texts that a question in one of these languages is compared with."""

    def __init__(
        self,
        entries: list[Entry],
        languages: Sequence[Language],
        embedder: Embedder | None,
        pack: Pack | None,
    ) -> None:
        self._languages, self._negations = languages, _negations(languages, pack)
        self._weak, self._trusted = BARS if embedder else BARS_WITHOUT_EMBEDDER
        self._texts = [Text(plain(asked), entry, asked) for entry in entries for asked in entry.questions]
        self._texts += [
            Text(sentence, entry)
            for entry in entries
            for sentence in map(plain, SENTENCE_END.split(MENTION.sub("", entry.answer)))
            if len(sentence) >= SHORTEST_SENTENCE
        ]
        background = [plain(text) for text in everyday(languages, pack)]
        self._texts += map(Text, background)
        self._rows: dict[str | None, list[int]] = defaultdict(list)
        for row, text in enumerate(self._texts):
            self._rows[text.entry.id if text.entry else None].append(row)
        words = [text.words for text in self._texts]
        self._similarity = Similarity(words, background, embedder) if entries else None

    def matches(self, words: str, candidates: list[Candidate], like_background: float) -> Iterator[Hit]:
        """The entries that reach the bar for `weak`."""
        # Entries that hold the same question split the vote between them. Each is given the highest of their
        # votes, so that none wins by chance and a conflict between their answers is noticed.
        votes: dict[str, float] = {}
        for text, likeness, own_vote in candidates:
            vote = votes.setdefault(text.words, own_vote) if text.question else own_vote
            same = bool(text.question) and likeness >= SAME_QUESTION
            # When many entries look alike, each gets only a small vote. Half the likeness is therefore a
            # floor, so that the nearest can still be offered as a guess.
            score = likeness if same else min(max(vote, likeness / 2), SAME_QUESTION)
            trusted = (same or (vote + likeness) / 2 >= self._trusted) and likeness >= like_background
            if _differ_in_number(words, text.words):
                score, trusted = min(score, self._trusted), False
            elif is_unspaced(words) != is_unspaced(text.words) or (
                text.entry and text.entry.language not in self._languages
            ):
                # Across languages no spelling is shared, so meaning alone has to make the guess.
                score = max(score, min(likeness * 2, self._trusted))
            if text.entry and score >= self._weak:
                yield Hit(round(score, 3), trusted and self._asks_no_more(words, text), text.entry)

    def _asks_no_more(self, words: str, text: Text) -> bool:
        """An entry on coupons is very like "Can I use two coupons?", and may well not answer it."""
        assert self._similarity and text.entry
        covered = self._similarity.covered(words, self._rows[text.entry.id] + self._rows[None])
        agree = _denies(words, self._negations) == _denies(text.words, self._negations)
        return covered >= COVERED and (not text.question or agree)

    def candidates(self, words: str) -> tuple[list[Candidate], float]:
        """The entries nearby, with the most votes first, and the likeness of the nearest background."""
        if not self._similarity or not words:
            return [], 0
        likeness = self._similarity.to(words)
        count = min(NEIGHBOURS, len(likeness))
        rows = np.argpartition(-likeness, count - 1)[:count]
        weights = np.linalg.solve(self._similarity.among(rows) + RIDGE * np.eye(count), likeness[rows])

        voters: dict[str, list[Candidate]] = defaultdict(list)
        like_background = 0.0
        for row, weight in zip(rows, weights.tolist(), strict=True):
            text, alike = self._texts[row], round(float(likeness[row]), 3)
            if text.entry:
                # An entry with few phrasings has few voters, so each counts for more.
                vote = weight * (1 + 1 / len(text.entry.questions))
                voters[text.entry.id].append(Candidate(text, alike, vote))
            else:
                like_background = max(like_background, alike)
        candidates = [
            max(group, key=lambda voter: voter.likeness)._replace(vote=sum(voter.vote for voter in group))
            for group in voters.values()
        ]
        return sorted(candidates, key=lambda candidate: -candidate.vote), like_background


_in_use: WeakValueDictionary[tuple[str, Embedder | None], Shelf] = WeakValueDictionary()


def _shelf(
    entries: list[Entry], languages: Sequence[Language], embedder: Embedder | None, pack: Pack | None
) -> Shelf:
    """One that another index has is shared, so an edit rebuilds only the languages that it touches."""
    key = digest(repr(entries), languages, pack.locales if pack else {}), embedder
    return _in_use.get(key) or _in_use.setdefault(key, Shelf(entries, languages, embedder, pack))


def already_asked(entries: list[Entry], questions: list[str]) -> str | None:
    """The first of the questions that a search could not tell from one of these entries' own."""
    known = [plain(asked) for entry in entries if not entry.excerpt for asked in entry.questions]
    if not known or not questions:
        return None
    languages = sorted({entry.language for entry in entries})
    similarity = Similarity(known, [plain(text) for text in everyday(languages)], None)
    negations = _negations(languages, None)
    for asked in questions:
        words = plain(asked)
        for row in np.flatnonzero(similarity.to(words) >= INDISTINCT):
            if not _differ_in_number(words, known[row]) and _denies(words, negations) == _denies(
                known[row], negations
            ):
                return asked
    return None


def _contradicts(other: Hit, best: Hit) -> bool:
    return (
        other.trusted
        and other.score >= best.score - CLOSE
        and other.entry.language == best.entry.language
        and other.entry.answer.split() != best.entry.answer.split()
        and not (
            other.entry.excerpt and (not best.entry.excerpt or other.entry.section == best.entry.section)
        )
    )


def _differ_in_number(first: str, second: str) -> bool:
    """Whether each text has a number that the other lacks.

    Questions about the X200's size and the X300's are spelt almost alike, but have different answers.
    """
    ours, theirs = set(NUMBER.findall(first)), set(NUMBER.findall(second))
    return bool(ours - theirs and theirs - ours)


def _negations(languages: Sequence[Language], pack: Pack | None) -> list[str]:
    """Each as it is sought in a text with a space at either end: whole, if its script has spaces."""
    words = map(plain, listed("negations", languages, pack))
    return [it if re.match(f"[{UNSPACED}]", it) else f" {it} " for it in words]


def _denies(words: str, negations: list[str]) -> bool:
    words = EITHER_WAY.sub(r"\1", f" {words} ")
    return any(it in words for it in negations)


def _is_foreign(entry: Entry, language: Language) -> bool:
    return not near(language, [entry.language])


def _passages(matches: list[Hit], language: Language) -> list[Passage]:
    """Each goes by its entry's first question. The others may be what another customer wrote."""
    return [
        Passage(
            id=entry.id,
            question=entry.questions[0],
            answer=answer,
            spans=spans,
            source=entry.source,
            score=score,
            language=entry.language,
            foreign=_is_foreign(entry, language),
            excerpt=entry.excerpt,
            url=entry.url,
            audience=entry.audience,
        )
        for score, _, entry in matches
        for answer, spans in [entry.styled()]
    ]
