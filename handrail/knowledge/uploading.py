"""Fitting an uploaded file to the knowledge as it stands, and telling what that would change. Pure."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import asdict
from difflib import SequenceMatcher
from pathlib import PurePath
from typing import Literal, NamedTuple

from handrail.domain.base import Language, digest
from handrail.domain.edits import Written
from handrail.domain.knowledge import Passage
from handrail.errors import Problem
from handrail.knowledge.entries import Entry
from handrail.knowledge.index import Index
from handrail.knowledge.languages import written_in
from handrail.knowledge.overlay import Overlaid, by_id
from handrail.language.text import normalise

ALIKE = 0.8
Key = tuple[str, Language]


class Clash(Problem):
    """It cannot be told which existing entry one of the file's replaces."""


class Fitted(NamedTuple):
    entries: list[Written]
    unchanged: dict[str, list[Language]]
    replaced: list[str]  # a question of each entry that it changes or removes


class Difference(NamedTuple):
    kind: Literal["changed", "removed", "added", "corrected", "retired", "same"]
    before: Entry | None
    after: Entry | None


def _letters(question: str) -> str:
    return "".join(filter(str.isalnum, normalise(question))) or question


def _owners(entries: Iterable[Entry]) -> dict[str, Entry]:
    """The approved answers that customers can get, by the letters of each of their questions."""
    answers = (it for it in entries if not it.excerpt and it.audience != "staff")
    return {_letters(asked): it for it in answers for asked in it.questions}


def lookalikes(name: str, found: list[Entry], now: Overlaid) -> list[str]:
    """The uploaded files that this one may be a new version of, by its name or by its text."""
    ours, answers = _letters(PurePath(name).stem), {it.answer for it in found}

    def alike(other: str) -> bool:
        theirs = _letters(PurePath(other).stem)
        shared = answers & {it.answer for it in now.uploads[other].entries}
        named = ours in theirs or theirs in ours or SequenceMatcher(None, ours, theirs).ratio() >= ALIKE
        return named or len(shared) >= len(answers) / 2

    return list(filter(alike, now.uploads))


def overlaps(written: list[Entry], after: Overlaid, name: str) -> list[tuple[Entry, list[Passage]]]:
    """Each of these entries of a file whose heading also finds entries from elsewhere, with those."""
    own = after.ids_from(name)
    index = Index([it for it in after.entries if it.id not in own] if written else [], None)
    found = ((it, index.search(it.questions[0], it.language).passages) for it in written)
    return [(entry, others) for entry, others in found if others]


def fit(name: str, found: list[Entry], now: Overlaid, replaces: str | None, for_staff: bool) -> Fitted:
    """An entry that asks what an existing one asks takes its place, and keeps its phrasings.

    The file's own ids are not used, because an unrelated file may also number its rows from 1.
    """
    earlier = now.uploads[replaces].entries if replaces else []
    last = {(it.id, written_in(it)): it for it in earlier}
    standing, taken = by_id(now.entries), {it.id for it in [*now.entries, *now.retired]} | {*now.origins}
    # What is for staff must not take an answer away from customers.
    ids = _successors(found, earlier) if for_staff else _takeovers(found, earlier, now)
    written: dict[Key, Written] = {}
    unchanged: dict[str, list[Language]] = {}
    replaced = []
    for entry in found:
        id_ = ids.get(entry.id) or _new_id(name, entry.id, taken)
        if (key := (id_, entry.language)) in written:
            other = written[key].source
            raise Clash(f"{entry.source}: it would replace the same entry as {other}. Keep one of them.")
        questions, before = entry.questions, standing.get(id_, {}).get(entry.language)
        if key in last and _text(last[key]) == _text(entry) and last[key].excerpt == entry.excerpt:
            unchanged.setdefault(id_, []).append(entry.language)
        elif before:
            replaced += before.questions[:1] if _text(before) != _text(entry) else []
            if not (entry.excerpt and before.excerpt):
                questions = list(dict.fromkeys([*questions, *before.questions]))
        written[key] = Written(**asdict(entry) | {"id": id_, "questions": questions})
    replaced += [it.questions[0] for key, it in last.items() if key not in written]
    return Fitted(list(written.values()), unchanged, replaced)


def _text(entry: Entry | Written) -> str:
    """Saved again, a document may break its lines elsewhere."""
    return " ".join(entry.answer.split())


def _new_id(name: str, own: str, taken: set[str]) -> str:
    id_ = f"u{digest(name, own)[:10]}"
    return _new_id(name, id_, taken) if id_ in taken else id_


def _takeovers(found: list[Entry], earlier: list[Written], now: Overlaid) -> dict[str, str]:
    # A row that the last version had just so takes over nothing, since staff may have written a better one.
    known = {(_text(it), question) for it in earlier for question in it.questions}
    asked, ids = _owners(now.entries), dict[str, str]()
    for entry in (it for it in found if not it.excerpt):
        if all((_text(entry), question) in known for question in entry.questions):
            continue
        for owner in filter(None, (asked.get(_letters(question)) for question in entry.questions)):
            if ids.setdefault(entry.id, owner.id) != owner.id:
                raise Clash(f"{entry.source}: its questions belong to two entries. Split it.")
    claimed = set(ids.values())
    rest = [it for it in found if it.id not in ids]
    return ids | _successors(rest, [it for it in earlier if it.id not in claimed])


def _successors(found: list[Entry], earlier: list[Written]) -> dict[str, str]:
    """For the file's own ids, those that the same entries have from its last version.

    A paragraph put in at the top renumbers all below it, so each is known by its text, or else its title.
    """
    marks: list[Callable[[Entry | Written], Hashable]] = [
        lambda it: (_text(it), *it.questions),
        _text,
        lambda it: tuple(it.questions),
        lambda it: _letters(it.questions[0]),
    ]
    ids, used = dict[str, str](), set[str]()
    for mark in marks:
        waiting: defaultdict[Hashable, list[str]] = defaultdict(list)
        for it in reversed(earlier):
            waiting[mark(it)].append(it.id)
        for entry in found:
            candidates = waiting[mark(entry)]
            while candidates and entry.id not in ids:
                if (id_ := candidates.pop()) not in used:
                    ids[entry.id] = id_
                    used.add(id_)
    return ids


def differences(before: Overlaid, after: Overlaid, name: str) -> Iterator[Difference]:
    """What becomes of each entry that the file holds or held. `after` has the upload laid over it."""
    old, new = ({(it.id, it.language): it for it in each.entries} for each in (before, after))
    retired = {(it.id, it.language): it for it in after.retired}
    uploaded = {(it.id, written_in(it)): it for it in after.uploads[name].entries}
    for key in {**uploaded, **old, **new}:
        was, now = old.get(key), new.get(key)
        if was and now and _text(was) == _text(now):
            if key in uploaded:
                yield Difference("same" if _text(now) == _text(uploaded[key]) else "corrected", was, now)
        elif was or now:
            yield Difference("changed" if was and now else "removed" if was else "added", was, now)
        elif key in retired:
            yield Difference("retired", None, retired[key])
