"""A hint in a language whose grammar the finders do not know, cut down to the words that name things."""

import re

from handrail.domain.base import Language, strings_in
from handrail.domain.finding import Hint, Search
from handrail.domain.pack import Pack
from handrail.language.understanding.phrasebook import phrasebook
from handrail.language.understanding.vocabulary import WORD, whole

LONGEST_NAME = 60
_ID = re.compile(r"#?(?<![a-z\d])(?=[a-z_-]*\d)[a-z\d_-]{3,}", re.IGNORECASE | re.ASCII)


def with_gists(search: Search, pack: Pack, language: Language) -> Search:
    """Each hint keeps its ids and the candidates' own words. A synonym becomes its group's first word."""
    book = phrasebook(language, pack)
    texts = (it for _, it in strings_in(search.candidates))
    names = {it for it in texts if len(it) <= LONGEST_NAME and not _ID.fullmatch(it)}
    names |= {word for name in names for word in WORD.findall(name) if len(word) > 3}
    meanings = {book.spelt(name): name for name in sorted(names)}
    groups = pack.examples.get(language, {}).get("synonyms", [])
    meanings |= {book.spelt(word): group[0] for group in groups for word in group}
    known = sorted((it for it in meanings if len(it) > 1 or not it.isascii()), key=len, reverse=True)
    prefixes = [it for each in book.sections("prefixes") for it in each]

    def gist(hint: Hint) -> Hint:
        text, found = book.spelt(hint.words), {}
        # In an answer or a correction, a negation may rule out the very thing that is named.
        if not ((hint.answering or search.current) and book.negated(hint.words)):
            for word in (it for it in known if it.strip("*") in text):
                pattern = re.compile(whole([word], prefixes))
                if match := pattern.search(text):
                    found[match.start()] = meanings[word]
                    text = pattern.sub(lambda it: " " * len(it[0]), text)
        ids = [it for it in _ID.findall(hint.words) if it not in found.values()]
        words = " ".join(dict.fromkeys([*ids, *hint.keys, *(found[at] for at in sorted(found))]))
        return hint.model_copy(update={"words": words})

    return search.model_copy(update={"hints": [it for it in map(gist, search.hints) if it.words]})
