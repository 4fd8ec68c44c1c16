"""The words that count in a conversation: its language's own, and those of the languages that it mixes with.

A word that is yes in one language may be "if" or "already" in another, so nothing here reads all languages
at once.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from handrail import locales
from handrail.domain.base import Json, Language
from handrail.domain.pack import Pack
from handrail.language.text import normalise
from handrail.language.understanding.vocabulary import Vocabulary, whole


class Phrasebook:
    def __init__(self, found: Mapping[Language, Json]) -> None:
        """`found` has each language's locale, the conversation's first."""
        self.languages, self._locales = list(found), list(found.values())
        self.own = self._locales[0]
        self._spelling = [pair for each in self.sections("spelling") for pair in each.items()]
        self._vocabularies: dict[tuple[str, tuple[str, ...]], Vocabulary] = {}
        self._patterns: dict[tuple[str, ...], re.Pattern[str]] = {}
        self._stems: dict[tuple[str, ...], list[str]] = {}

    def spelt(self, text: str) -> str:
        """One spelling for all the ways in which this language's writers type a word."""
        text = normalise(text).replace("’", "'").replace("-", " ")
        for typed, plain in self._spelling:
            text = text.replace(typed, plain)
        return text.replace("'", "")

    def sections(self, name: str) -> list[Any]:
        return [locale[name] for locale in self._locales if name in locale]

    def listed(self, section: str, kind: str) -> list[Any]:
        return [it for each in self.sections(section) for it in each.get(kind, [])]

    def phrases(self, section: str) -> dict[str, list[str]]:
        return {kind: self.listed(section, kind) for each in self.sections(section) for kind in each}

    def vocabulary(self, section: str, verbs: Sequence[str] = ()) -> Vocabulary:
        if (key := (section, tuple(verbs))) not in self._vocabularies:
            self._vocabularies[key] = Vocabulary(self.phrases(section) | {"verb": verbs}, self.spelt)
        return self._vocabularies[key]

    def finder(self, phrases: Iterable[str]) -> re.Pattern[str]:
        """Finds any of the phrases in text that is `spelt`."""
        if (key := tuple(phrases)) not in self._patterns:
            prefixes = [it for each in self.sections("prefixes") for it in each]
            self._patterns[key] = re.compile(whole(map(self.spelt, key), prefixes))
        return self._patterns[key]

    def holds(self, phrases: Iterable[str], spelt: str) -> bool:
        """A `finder` takes milliseconds to compile, so it is made only for text that has a phrase's stem."""
        if (key := tuple(phrases)) not in self._stems:
            self._stems[key] = [max(self.spelt(it).split("*"), key=len) for it in key]
        return any(it in spelt for it in self._stems[key]) and bool(self.finder(key).search(spelt))

    def negated(self, text: str) -> bool:
        """Whether the text has a negation anywhere."""
        rest = self.finder(self.listed("negations", "except")).sub(" ", self.spelt(text))
        return bool(self.finder(self.listed("negations", "words")).search(rest))


def phrasebook(language: Language, pack: Pack | None = None) -> Phrasebook:
    return _phrasebook(language, json.dumps(pack.locales if pack else {}))


def phrasebooks(pack: Pack) -> list[Phrasebook]:
    return [phrasebook(language, pack) for language in pack.languages]


@lru_cache(maxsize=64)
def _phrasebook(language: Language, packs_own: str) -> Phrasebook:
    own = json.loads(packs_own)
    mixed = locales.locale(language, own).get("mixes_with", [])
    return Phrasebook({it: locales.locale(it, own) for it in (language, *mixed)})
