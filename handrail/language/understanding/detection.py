"""Which of a pack's languages a message shows.

The script comes first. Among languages that share one, fastText's small model is weak on a few words, so
its guess is weighed with the words that each locale and the pack's examples list.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from babel.core import get_global

from handrail import locales
from handrail.domain.base import Json, Language
from handrail.domain.languages import COMMON, near, nearest, script_of
from handrail.domain.pack import Pack
from handrail.language.guessing import CHARACTER_SETS, chance, fitting_scripts, guesses
from handrail.language.understanding.tone import is_gibberish
from handrail.language.understanding.vocabulary import WORD, whole
from handrail.language.understanding.words import HAN, KANA, fold

SURE = 0.8  # of the model, for words that no list knows
STAYING = 0.4  # what the conversation's language is ahead by: "cancelar pedido" is Spanish and Portuguese
LONGEST = 400  # characters that are looked at
_LATIN_WORD = re.compile(r"(?<![a-zß-ɏ\d_-])[a-zß-ɏ]+(?:'[a-zß-ɏ]+)?(?![a-zß-ɏ\d_]|-\d)")
_OK = re.compile(r"ok+|okay")


@dataclass(frozen=True)
class Shown:
    language: Language  # one of the pack's
    foreign: bool = False  # it only stands in for the message's own, which the pack lacks
    grammar: int = 0  # how many more of its grammar words there are than of the conversation's language


class _Words:
    """What is known to be said in one language."""

    def __init__(self, locale: Json, examples: Json) -> None:
        flows, phrases = examples.get("flows", {}).values(), locale.get("set_phrases", {})
        self.grammar = re.compile(whole(map(fold, locale.get("grammar_words", []))))
        courtesies = [it for kind in ("greeting", "thanks", "person") for it in phrases.get(kind, [])]
        self.cues = re.compile(whole(map(fold, courtesies + [it for flow in flows for it in flow["verbs"]])))
        self._said = [*examples.get("questions", []), *(it for flow in flows for it in flow["examples"])]

    @cached_property
    def familiar(self) -> set[str]:
        return set(WORD.findall(fold(" ".join(self._said))))


class Detector:
    def __init__(self, pack: Pack | None = None) -> None:
        """With no pack, it chooses among the languages that Handrail ships."""
        self._pack, self._known = pack, dict[Language, _Words]()
        self._languages = pack.languages if pack else locales.shipped()
        things = [word for group in (pack.synonyms if pack else []) for word in group]
        self._things = {piece for word in things for piece in fold(word).split("-")}

    def shown(self, prose: str, current: Language) -> Shown | None:
        """`prose` is as typed, less ids, contacts and addresses. None if it shows no language."""
        prose = unicodedata.normalize("NFKC", prose[:LONGEST]).encode(errors="replace").decode()
        text = fold(prose)
        words = [it for it in _LATIN_WORD.findall(text) if len(it) > 1 and not _OK.fullmatch(it)]
        others = "".join(it for it in prose if it.isalpha() and ord(it) > 0x2FF)
        found = [
            self._in_another_script(prose, others, current) if others else None,
            self._in_latin(prose, words, current) if words else None,
        ]
        # Grammar words decide between scripts, since names of things are borrowed from any language.
        counts = {it: self._grammar(it.language, text, it.foreign) for it in found if it}
        if not counts:
            return None
        best = max(counts, key=counts.__getitem__)
        ours = 0 if best.language == current else self._grammar(current, text, False)
        return Shown(best.language, best.foreign, counts[best] - ours)

    def _words(self, language: Language) -> _Words:
        if language not in self._known:
            own, examples = (self._pack.locales, self._pack.examples) if self._pack else ({}, {})
            self._known[language] = _Words(locales.locale(language, own), examples.get(language, {}))
        return self._known[language]

    def _grammar(self, language: Language, text: str, foreign: bool) -> int:
        return 0 if foreign else len(self._words(language).grammar.findall(text))

    def _written_in(self, *scripts: str) -> list[Language]:
        return [it for it in self._languages if script_of(it) in scripts]

    def _for(self, tag: str) -> Shown:
        return Shown(
            nearest(tag, self._languages, self._pack.language if self._pack else None),
            not near(tag, self._languages),
        )

    def _in_another_script(self, prose: str, letters: str, current: Language) -> Shown | None:
        han, kana = re.findall(f"[{HAN}]", letters), re.findall(f"[{KANA}]", letters)
        if len(letters) == 1 and not han:  # the face in ¯\_(ツ)_/¯
            return None
        if len(han) + len(kana) <= len(letters) / 2:
            ranked = guesses(prose if len(letters) > len(prose) / 2 else letters)
            # A short greeting in Arabic is as likely taken for Persian, so the script is enough.
            tags = [tag for tag in ranked if script_of(tag) not in ("Latn", *CHARACTER_SETS)]
            ours = self._written_in(script_of(tags[0]) or "") if tags else []
            if ours:
                return Shown(max(ours, key=lambda it: chance(ranked, it) + STAYING * (it == current)))
            return self._for(tags[0]) if tags else None
        fitting = fitting_scripts(letters)
        if script_of(current) in fitting:
            return Shown(current)
        if ours := self._written_in(*fitting):
            text = fold(prose)
            return Shown(max(ours, key=lambda it: self._by_characters(it, text)))
        return self._for(_likeliest_in(fitting[0]))

    def _by_characters(self, language: Language, text: str) -> tuple[bool, int]:
        """For characters that several scripts have. They are not Japanese, whose 取消 is Chinese too."""
        return script_of(language) != "Jpan", len(self._words(language).cues.findall(text))

    def _in_latin(self, prose: str, words: list[str], current: Language) -> Shown | None:
        own = [it for it in words if it not in self._things]  # products keep their names in any language
        text, ours = " ".join(own), self._written_in("Latn")
        if not own or " ".join(words) in self._things:
            return None
        ranked, pieces = guesses(text), set(WORD.findall(text))
        known = {it: self._words(it) for it in ours}
        signs = {tag: len(it.grammar.findall(text)) + len(it.cues.findall(text)) for tag, it in known.items()}
        # One letter shows no language, but a listed pair does: "o pedido" is not Spanish.
        pairs = re.findall(r"(?<![\w'])[a-z] [^\W\d]+", fold(prose))
        for tag, words_of in known.items():
            signs[tag] += 2 * sum(bool(words_of.grammar.fullmatch(it)) for it in pairs)
        familiar = {tag: len(pieces & it.familiar) / len(pieces) for tag, it in known.items()}

        def score(language: Language) -> float:
            listed = signs[language] / len(own) + familiar[language]
            return chance(ranked, language) + listed + STAYING * (language == current)

        best, likeliest = max(ours, key=score, default=""), next(iter(ranked))
        if len(text) <= 3 and sum(map(bool, familiar.values())) > 1:  # "no" and "hi" are said in several
            common = near(COMMON, [it for it in ours if familiar[it]])
            return Shown(common) if common and current not in ours else None
        usual = familiar.get(best, 0) >= SURE
        a_name = _is_a_name(prose) and not (usual and own == words)
        if not signs.get(best) and (a_name or is_gibberish(text)):
            return None
        if ranked[likeliest] >= SURE and len(own) > 2 and not (usual or near(likeliest, ours)):
            return self._for(likeliest)
        if not best or best == current or signs[best] > signs.get(current, 0):
            return Shown(best) if best else None
        if current in ours:
            ahead = familiar[best] - familiar[current]
            sure = (usual and ahead > 0) or (chance(ranked, best) >= SURE and ahead >= 0)
            return Shown(best) if sure else None
        # They have left their script, so only which language it is can be in doubt.
        clear = familiar[best] or chance(ranked, best) >= 0.5
        return Shown(best if clear else near(COMMON, ours) or best)


def _likeliest_in(script: str) -> str:
    return str(get_global("likely_subtags")[f"und_{script}"])


def _is_a_name(prose: str) -> bool:
    """As "AirPods Pro" and "iPhone" are. One capital may be only the keyboard's, and all of them a shout."""
    words = re.findall(r"[A-Za-zÀ-ɏ]+", prose)
    capitals = len(words) > 1 and all(it != it.lower() for it in words) and not prose.isupper()
    return capitals or (len(words) == 1 and bool(re.search("[a-z][A-Z]", words[0])))
