"""The console's changes, laid over the entries of a pack's files. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from handrail.domain.base import Language, digest
from handrail.domain.edits import Change, in_force
from handrail.knowledge.entries import Entry, language_of

Translations = dict[Language, Entry]


@dataclass
class Overlaid:
    entries: list[Entry] = field(default_factory=list)
    retired: list[Entry] = field(default_factory=list)
    examples: dict[str, list[str]] = field(default_factory=dict)  # by flow
    taught: list[str] = field(default_factory=list)  # the questions that the files' entries lack
    # By a change's id. `left`: its entry is gone, so it does nothing. `changed`: the files' entry is no
    # longer the one that it overrode, and it still overrides it.
    stale: dict[str, Literal["left", "changed"]] = field(default_factory=dict)
    # By an entry's id: the languages that were left as they were when its answer changed in another.
    outdated: dict[str, set[Language]] = field(default_factory=dict)


def fingerprint(entries: Iterable[Entry]) -> str:
    return digest(sorted((entry.language, entry.answer, entry.questions) for entry in entries))


def by_id(entries: Iterable[Entry]) -> dict[str, Translations]:
    found: dict[str, Translations] = {}
    for entry in entries:
        found.setdefault(entry.id, {})[entry.language] = entry
    return found


def overlay(entries: Sequence[Entry], changes: Sequence[Change]) -> Overlaid:
    """`changes` is the whole log, oldest first. Laying it over its own result gives the same entries."""
    files, now, result = by_id(entries), by_id(entries), Overlaid()
    retired: dict[str, Translations] = {}
    uploads: dict[str, set[str]] = {}
    for change in in_force(changes):
        subject = change.subject
        if change.kind in ("edit", "phrasings", "retire") and subject not in now:
            result.stale[change.id] = "left"
            continue
        match change.kind:
            case "examples":
                result.examples.setdefault(subject, []).extend(change.texts)
            case "retire":
                retired[subject] = now.pop(subject)
            case "phrasings":
                _add_phrasings(now[subject], change.texts)
            case "upload":
                # A file takes the place of an earlier one of its name.
                for id_ in uploads.get(subject, set()) - change.entry_ids - files.keys():
                    now.pop(id_, None)
                uploads[subject] = change.entry_ids
        for it in change.entries:
            if it.id in change.bases and it.id not in files:
                result.stale[change.id] = "left"
            else:
                entry = Entry(language=language_of(it.answer), **it.model_dump())
                now.setdefault(it.id, {})[entry.language] = entry
        _note_outdated(result.outdated, change, now)
        for id_, base in change.bases.items():
            if id_ in files and fingerprint(files[id_].values()) not in (
                base,
                fingerprint(now.get(id_, {}).values()),  # the files have caught up with it
            ):
                result.stale[change.id] = "changed"
    result.entries = [entry for each in now.values() for entry in each.values()]
    result.retired = [entry for id_, each in retired.items() if id_ not in now for entry in each.values()]
    result.outdated = {
        id_: languages for id_, languages in result.outdated.items() if languages and id_ in now
    }
    known = {asked for entry in entries for asked in entry.questions}
    result.taught = [q for it in result.entries if not it.excerpt for q in it.questions if q not in known]
    return result


def _note_outdated(outdated: dict[str, set[Language]], change: Change, now: dict[str, Translations]) -> None:
    """A new answer outdates the entry's other languages, unless it is itself catching up with them.

    Saving a language just as it stands says that it is still right. New phrasings alone say nothing.
    """
    before = {(it.id, language_of(it.answer)): it for it in change.before}
    written = [(it, language_of(it.answer)) for it in change.entries if it.id in now]
    current = []
    for new, language in written:
        old = before.get((new.id, language), new)
        reworded = old.answer.split() != new.answer.split()
        if reworded or " ".join(old.questions).split() == " ".join(new.questions).split():
            current.append((new.id, language, reworded and language not in outdated.get(new.id, ())))
    for id_ in (id_ for id_, _, leads in current if leads):
        outdated[id_] = set(now[id_])
    for id_, language, _ in current:
        outdated.get(id_, set()).discard(language)


def _add_phrasings(translations: Translations, questions: list[str]) -> None:
    for asked in questions:
        entry = translations.get(language_of(asked)) or next(iter(translations.values()))
        if not any(asked in each.questions for each in translations.values()):
            translations[entry.language] = replace(entry, questions=[*entry.questions, asked])
