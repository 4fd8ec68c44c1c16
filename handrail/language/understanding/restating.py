"""The rules' key to consent in a longer reply: it opens with a yes, and then only restates the proposal.

This is a whitelist, as in `consent`. Each word must be one of the locales' phrases or one of the summary's,
and the summary's words must keep their parts: the same things, all of them, in the same direction. The key
must be safe by itself, since the model that holds the other one may approve of anything.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from handrail.domain.pack import Flow, Pack
from handrail.domain.understanding import Reading, Scene
from handrail.language.understanding.consent import Assent
from handrail.language.understanding.phrasebook import Phrasebook, phrasebook
from handrail.language.understanding.shown import PAUSES, Phrase, Sense, Shown, longest, words

LONGEST = 400  # characters

_YES = {"clear", "affirm", "bare"}
_ACTS = {"clear", "go", "verb", "swap"}
_TOWARD = {"toward", "swap"}
_GLUE = {"filler", "joint"}
_FORBIDDEN = {None, "veto", "quoted", "foreign", "relief", "doubt", "abort"}
_NUMBERS = {"one": 1, "a": 1, "two": 2, "both": 2, "three": 3, "four": 4, "five": 5}


class Term(NamedTuple):
    text: Phrase
    kind: str | None  # of the vocabulary, "shown" if it is the summary's, or None if it is unknown
    senses: frozenset[Sense] = frozenset()
    plural: bool = False

    def can_be(self, *roles: str) -> bool:
        return any(sense.role in roles for sense in self.senses)

    def only(self, *roles: str) -> bool:
        return bool(self.senses) and all(sense.role in roles for sense in self.senses)


class Mention(NamedTuple):
    """The things that a clause may be about."""

    things: frozenset[int]
    every: bool  # it is about all of those, and not just one


def with_rules_key(reading: Reading, scene: Scene, pack: Pack) -> Reading:
    """The reading, marked for a model to look at if the message turns the key. It is still no consent."""
    flow = pack.flows.get(scene.flow or "")
    if not (flow and scene.proposal) or scene.listed or reading.consent in ("yes", "no"):
        return reading
    text = scene.text if reading.text is None else reading.text
    consent, bare = read_longer_yes(text, scene.proposal, flow, pack, phrasebook(scene.language, pack))
    return (
        reading.model_copy(update={"leads_with_yes": True, "bare": bare, "unsure": True})
        if consent
        else reading
    )


def read_longer_yes(text: str, summary: str, flow: Flow, pack: Pack, book: Phrasebook) -> Assent:
    """A yes if the reply turns the rules' key. It is bare if it has no word of the `clear` kind."""
    if "longer_consent" not in book.own:
        return Assent(None)
    if len(text) > LONGEST or ".." in text or "…" in text or "。。" in text:
        return Assent(None)
    alike = [group for groups in book.sections("alike") for group in groups]
    verbs = [*flow.verbs, *map(flow.title.of, book.languages)]
    verbs += [word for group in alike if set(group) & set(verbs) for word in group]
    kinds = _vocabulary(
        book, tuple(verbs), tuple(verb for each in pack.flows.values() for verb in each.verbs)
    )
    shown = Shown(summary, kinds, [*pack.synonyms, *alike])
    terms = list(_terms(words(text), kinds, shown))
    if any(term.kind in _FORBIDDEN for term in terms) or not _opens_with_yes(terms):
        return Assent(None)
    said = {term.kind for term in terms}
    if "settled" in said and not said & {"go", "verb", "swap"} and not _says_yes_twice(terms):
        return Assent(None)
    if "just" in said and max(shown.counts, default=1) > 1:
        return Assent(None)
    ends = ("pause", "and")
    clauses = [list(group) for end, group in groupby(terms, lambda term: term.kind in ends) if not end]
    clauses = [clause for clause in _with_asides(clauses) if not _only_approves(clause)]
    if not all(_well_formed(clause, shown) and _same_direction(clause, shown) for clause in clauses):
        return Assent(None)
    if not _same_things(clauses, shown):
        return Assent(None)
    return Assent("yes", bare=not any(term.kind in ("clear", "go") for term in terms))


@lru_cache(maxsize=64)
def _vocabulary(book: Phrasebook, verbs: tuple[str, ...], foreign: tuple[str, ...]) -> dict[Phrase, str]:
    """Of two kinds with one phrase, the later has it."""
    longer = book.phrases("longer_consent")
    endings = longer.pop("endings")
    forms = [stem + end for verb in verbs for stem in (verb, verb.removesuffix("e")) for end in endings]
    changes = longer.pop("change")
    forms += [word for word in changes if any(verb.startswith(word) for verb in verbs)]
    listed = [
        ("foreign", foreign),
        *book.phrases("consent").items(),
        ("change", changes),
        ("verb", [*verbs, *forms]),
        *longer.items(),
        ("pause", PAUSES),
    ]
    kinds = {words(phrase): kind for kind, phrases in listed for phrase in phrases}
    # 换 is both the action and the way to its result.
    return kinds | {phrase: "swap" for phrase in map(words, verbs) if kinds[phrase] == "toward"}


def _terms(text: Phrase, kinds: dict[Phrase, str], shown: Shown) -> Iterator[Term]:
    at = 0
    while at < len(text):
        phrase = longest(text, at, kinds, shown.senses)
        at += len(phrase)
        singular = (*phrase[:-1], phrase[-1].removesuffix("s"))
        if phrase in kinds:
            yield Term(phrase, kinds[phrase])
        elif phrase in shown.senses:
            yield Term(phrase, "shown", frozenset(shown.senses[phrase]))
        elif names := frozenset(it for it in shown.senses.get(singular, ()) if it.role == "name"):
            yield Term(phrase, "shown", names, plural=True)
        elif kinds.get(singular) == "verb" and sum(shown.counts) > 1:
            yield Term(phrase, "verb")
        else:
            yield Term(phrase, "digit" if len(phrase[0]) == 1 and phrase[0].isdecimal() else None)


def _opens_with_yes(terms: list[Term]) -> bool:
    """An "ok" may only acknowledge, so it needs something more: a yes, the action, or the action's result."""
    said = [term for term in terms if term.kind not in ("pause", "link", *_GLUE)]
    if not said or said[0].kind not in _YES or terms[-1].kind in ("link", "and", "toward"):
        return False
    return any(term.kind in {*_ACTS, "affirm"} or term.can_be("new") for term in said)


def _says_yes_twice(terms: list[Term]) -> bool:
    return len({term.text for term in terms if term.kind == "clear"}) > 1


def _with_asides(clauses: list[list[Term]]) -> list[list[Term]]:
    """In "the shirt (black, M) for L", the options and their result belong to the shirt."""
    joined: list[list[Term]] = []
    for clause in clauses:
        aside = clause[0].kind in _TOWARD or all(it.senses and not it.can_be("name") for it in clause)
        if aside and joined and any(term.senses for term in joined[-1]):
            joined[-1] += [Term((), "joint"), *clause]
        else:
            joined.append(clause)
    return joined


def _only_approves(clause: list[Term]) -> bool:
    """In "all of it is correct", "all" counts nothing."""
    kinds = {term.kind for term in clause} - {"all", "whole", "link", "is", "today", *_GLUE}
    praises = kinds & {"affirm", "bare", "thanks"}
    return bool(praises) and kinds <= {*praises, "toward", "a"} and clause[0].kind != "is"


def _well_formed(clause: list[Term], shown: Shown) -> bool:
    """Whether the known words are in an order that asks nothing and makes no new value."""
    kinds = {term.kind for term in clause}
    acts = kinds & {"go", "verb", "wants", *_TOWARD}
    if clause[0].kind == "is" or ("suppose" in kinds and not acts):  # "is it black", 黑色的吧
        return False
    if "today" in kinds or ("now" in kinds and not (acts or "clear" in kinds)):
        return False
    if "aspect" in kinds and not any(term.can_be("option", "old", "new") for term in clause):
        return False
    if ("whole" in kinds and not shown.whole) or (kinds & {"change", "target"} and not shown.changes):
        return False
    brings = any(term.can_be("new") or term.kind == "target" for term in clause)
    if "change" in kinds and not brings:
        return False
    # "The mouse is fine" keeps the mouse.
    if kinds & {"thanks", "bare"} and not (acts or brings) and any(map(_things, clause)):
        return False
    for before, term, after in _with_neighbours(clause):
        if term.kind == "right" and (after.only("reason") or (after.kind, before.kind) == ("one", "pause")):
            return False
        if term.kind == "back" and not before.only("plain"):
            return False
    return not any(_recombined(first, second) for first, second in pairwise(clause))


def _recombined(first: Term, second: Term) -> bool:
    """Two of the summary's phrases that it does not have side by side: "Apt 12" from "12 Oak St, Apt 4"."""
    if not (first.senses and second.senses):
        return False
    if _things(first) and _things(second):
        return any(len(it.text) == 1 and not it.text[0].isascii() for it in (first, second)) and not any(
            it.can_be("name") for it in (first, second)
        )
    numbered = first.text[-1][0].isdecimal() or second.text[0][0].isdecimal()
    return numbered and not all(it.can_be("plain") for it in (first, second))


def _same_direction(clause: list[Term], shown: Shown) -> bool:
    """Whether what is old is only named as a source, and what is new only as a result."""
    side = None
    for at, term in enumerate(clause):
        rest = clause[at + 1 :]
        if term.kind in ("verb", "change", "former"):
            side = "source"
        elif term.kind == "rather":
            side = "replaced"
        elif term.kind in _TOWARD:
            side = "result"
        elif term.kind == "wants":  # "I want the mouse" may keep it
            side = "result"
            acts = any(it.kind in {*_ACTS, "target"} for it in rest)
            if not (acts or any(it.can_be("new") for it in rest or clause)):
                return False
        leads_on = any(
            it.kind in _TOWARD and any(later.can_be("new") for later in rest[index:])
            for index, it in enumerate(rest)
        )
        if term.kind == "former" and not leads_on:
            return False
        if term.only("old"):
            names_it = side == "replaced" or (side == "source" and any(it.can_be("name") for it in rest))
            if side == "result" or not (leads_on or names_it):
                return False
        if term.only("new") and side != "result" and (side or leads_on):
            return False
    return True


def _things(term: Term) -> frozenset[int]:
    return frozenset(sense.thing for sense in term.senses if sense.thing is not None)


def _same_things(clauses: list[list[Term]], shown: Shown) -> bool:
    """Whether the reply names all of the things or none, each with its own options and count."""
    named = [clause for clause in clauses if any(map(_things, clause))]
    # "The shirt and the bottle in white" gives the shirt the bottle's result.
    results = {any(term.can_be("new") for term in clause) for clause in named}
    if len(results) > 1 and len(shown.counts) > 1:
        return False
    mentions = []
    for clause in clauses:
        if (mention := _mention(clause, shown)) is None:
            return False
        if clause in named:
            mentions.append(mention)
    covered = {thing for it in mentions if it.every or len(it.things) == 1 for thing in it.things}
    return not mentions or len(covered) == len(shown.counts)


def _mention(clause: list[Term], shown: Shown) -> Mention | None:
    """None if the clause fits none of the summary's things."""
    everything = frozenset(range(len(shown.counts)))
    things = named = everything
    result = False
    for term in clause:
        result = term.kind in _TOWARD or (result and term.kind not in ("verb", "rather"))
        if _things(term) and not term.can_be("plain", "reason"):
            things &= {it.thing for it in term.senses if not (result and it.role == "old")}
            named &= _things(term) if term.can_be("name") else everything
    numbers = list(_numbers(clause))
    universal = any(term.kind in ("all", "both") for term in clause)
    if len(everything) > len(things) == 1 and not numbers and _things(clause[0]):
        universal = False  # in A和B都退, 都 is about both clauses
    every = universal or any(term.plural for term in clause) or any(number > 1 for number in numbers)
    units = sum(shown.counts[thing] for thing in things)
    if ((everything or numbers) and not things) or any(
        number not in (units, len(things)) for number in numbers
    ):
        return None
    if 1 in numbers and all(shown.counts[thing] > 1 for thing in things):
        return None
    # "Make it two" counts no thing in particular.
    if numbers and len(things) > 1 and not (universal or any(map(_things, clause))):
        return None
    if every and not (shown.whole and universal and not numbers) and (units < 2 or things != named):
        return None
    # "All of the order", where the proposal is for some of it.
    if universal and not (shown.whole or numbers) and any(term.only("plain") for term in clause):
        return None
    return Mention(things, every)


def _numbers(clause: list[Term]) -> Iterator[int]:
    """What the clause counts. -1 stands for a count of something that is not one of the things."""
    for before, term, after in _with_neighbours(clause):
        word = "".join(term.text)
        pronoun = word == "one" and (_things(before) or before.kind == "target")
        if pronoun or _things(term) or (term.kind == "a" and not _things(after)):
            continue
        number = int(word) if len(word) == 1 and word.isdecimal() else _NUMBERS.get(term.kind or "")
        if number is not None:
            beside = (before, after) if word.isdecimal() else (after,)  # "Apt 2", "two orders"
            foreign = any(it.kind == "aspect" or (it.senses and not _things(it)) for it in beside)
            yield -1 if foreign else number


def _with_neighbours(clause: list[Term]) -> Iterator[tuple[Term, Term, Term]]:
    edge = Term((), "pause")
    return zip([edge, *clause], clause, [*clause[1:], edge], strict=False)
