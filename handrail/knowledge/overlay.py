"""The console's changes, laid over the entries of a pack's files. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from handrail.domain.base import Language, digest
from handrail.domain.edits import Change, Written, in_force
from handrail.domain.knowledge import Audience
from handrail.knowledge.entries import Entry
from handrail.knowledge.languages import language_of, written_in

Translations = dict[Language, Entry]
NARROWEST_FIRST: tuple[Audience, ...] = ("staff", "unmarked", "customers")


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
    uploads: dict[str, Change] = field(default_factory=dict)  # the latest version of each file, by its name
    audiences: dict[str, Audience] = field(default_factory=dict)  # by a file's name
    origins: dict[str, dict[Language, str]] = field(default_factory=dict)  # by id, the files that wrote it

    def audience_of(self, id_: str) -> Audience | None:
        """The narrowest of its files'. It holds for what staff wrote into the entry too."""
        found = {self.audiences[name] for name in self.origins.get(id_, {}).values()}
        return next((it for it in NARROWEST_FIRST if it in found), None)

    def ids_from(self, name: str) -> set[str]:
        return {id_ for id_, names in self.origins.items() if name in names.values()}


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
            case "mark":
                result.audiences[subject] = change.audience
                for id_ in change.ids:
                    if id_ in now and (subject not in result.uploads or id_ not in result.origins):
                        result.origins[id_] = dict.fromkeys(now[id_], subject)
            case "remove":  # as a new version that holds nothing
                _update(result, change.model_copy(update={"replaces": subject}), files, now, retired)
                del result.uploads[subject]
                for id_ in change.ids:
                    now.pop(id_, None)
                    retired.pop(id_, None)
            case "upload" if change.replaces:
                _update(result, change, files, now, retired)
            case "upload":
                if earlier := result.uploads.get(subject):
                    for id_ in earlier.entry_ids - change.entry_ids - files.keys():
                        now.pop(id_, None)
                result.uploads[subject], result.audiences[subject] = change, change.audience
        for it in [] if change.replaces else change.entries:
            if it.id in change.bases and it.id not in files:
                result.stale[change.id] = "left"
            else:
                entry = _entry(it)
                if change.kind == "edit":  # the form held the entry's marks
                    entry.markdown = any(each.markdown for each in now[subject].values())
                now.setdefault(it.id, {})[entry.language] = entry
                if change.kind == "upload":
                    result.origins.setdefault(it.id, {})[entry.language] = subject
        _note_outdated(result.outdated, change, now)
        for id_, base in change.bases.items():
            if id_ in files and fingerprint(files[id_].values()) not in (
                base,
                fingerprint(now.get(id_, {}).values()),  # the files have caught up with it
            ):
                result.stale[change.id] = "changed"
    for id_ in result.origins:
        for language, entry in (each := now.get(id_) or retired.get(id_, {})).items():
            each[language] = replace(entry, audience=result.audience_of(id_))
    result.entries = [entry for each in now.values() for entry in each.values()]
    result.retired = [entry for id_, each in retired.items() if id_ not in now for entry in each.values()]
    result.outdated = {
        id_: languages for id_, languages in result.outdated.items() if languages and id_ in now
    }
    known = {asked for entry in entries for asked in entry.questions}
    answers = [it for it in result.entries if not it.excerpt and it.audience != "staff"]
    result.taught = [asked for it in answers for asked in it.questions if asked not in known]
    return result


def _entry(written: Written) -> Entry:
    return Entry(language=written_in(written), **written.model_dump(exclude={"language"}))


def _note_outdated(outdated: dict[str, set[Language]], change: Change, now: dict[str, Translations]) -> None:
    """A new answer outdates the entry's other languages, unless it is itself catching up with them.

    Saving a language just as it stands says that it is still right. New phrasings alone say nothing.
    """
    before = {(it.id, written_in(it)): it for it in change.before}
    written = [(it, written_in(it)) for it in change.entries if it.id in now]
    current = []
    for new, language in written:
        if language in change.unchanged.get(new.id, []):
            continue
        old = before.get((new.id, language), new)
        reworded = old.answer.split() != new.answer.split()
        if reworded or " ".join(old.questions).split() == " ".join(new.questions).split():
            current.append((new.id, language, reworded and language not in outdated.get(new.id, ())))
    for id_ in (id_ for id_, _, leads in current if leads):
        outdated[id_] = set(now[id_])
    for id_, language, _ in current:
        outdated.get(id_, set()).discard(language)


def _update(
    result: Overlaid,
    change: Change,
    files: dict[str, Translations],
    now: dict[str, Translations],
    retired: dict[str, Translations],
) -> None:
    """A file's new version changes only what differs from the last. What was retired stays so."""
    assert change.replaces
    name, earlier = change.subject, result.uploads.pop(change.replaces, None)
    result.uploads[name], result.audiences[name] = change, change.audience
    before = {(it.id, written_in(it)): it for it in (earlier.entries if earlier else [])}
    after = {(it.id, written_in(it)): it for it in change.entries}

    def held(id_: str) -> Translations:
        return retired[id_] if id_ in retired and id_ not in now else now.setdefault(id_, {})

    for id_ in result.ids_from(change.replaces):
        names, translations = result.origins[id_], held(id_)
        for language in [it for it in names if names[it] == change.replaces]:
            names[language] = name
            if (id_, language) not in after:
                del names[language]
                translations.pop(language, None)
        if not names:  # a translation that staff added goes with it, and the pack's own entry comes back
            translations.clear()
            translations |= files.get(id_, {})
    for (id_, language), it in after.items():
        if id_ in change.bases and id_ not in files:
            result.stale[change.id] = "left"
            continue
        translations, names = held(id_), result.origins.setdefault(id_, {})
        current = translations.get(language)
        if current and not current.excerpt and language in change.unchanged.get(id_, []):
            source = it.source if current.answer == it.answer else current.source
            translations[language] = replace(current, source=source)
            asked = before[id_, language].questions if (id_, language) in before else []
            _add_phrasings(translations, [each for each in it.questions if each not in asked])
            names.setdefault(language, name)
        else:
            translations[language], names[language] = _entry(it), name
    for id_ in [id_ for id_, translations in now.items() if not translations]:
        del now[id_]


def _add_phrasings(translations: Translations, questions: list[str]) -> None:
    for asked in questions:
        entry = translations[language_of(asked, translations)]
        if not any(asked in each.questions for each in translations.values()):
            translations[entry.language] = replace(entry, questions=[*entry.questions, asked])
