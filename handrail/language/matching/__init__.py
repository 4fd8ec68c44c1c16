"""Finds the record, parts or variant that a customer describes, or says that they must be asked.

A description is scored against the candidates' own words. One candidate that fits all of it is picked.
Otherwise those that fit best are listed, and the customer chooses.
"""

import asyncio
from zoneinfo import ZoneInfo

from handrail import locales
from handrail.domain.base import Language
from handrail.domain.finding import Match, Search
from handrail.domain.pack import Pack, PartsSlot, RecordSlot, ResultSlot
from handrail.language.matching.gist import with_gists
from handrail.language.matching.lexicon import Lexicon
from handrail.language.matching.parts import PartsFinder
from handrail.language.matching.records import RecordFinder
from handrail.language.matching.results import ResultFinder
from handrail.language.matching.variants import VariantFinder
from handrail.packfiles import PackSource
from handrail.packfiles.examples import in_language

__all__ = ["Matcher"]

INLINE_CANDIDATES = 25  # indexing more would hold up the event loop


class Matcher:
    def __init__(self, source: PackSource) -> None:
        self._source = source
        self._built: tuple[Pack, dict[Language, Lexicon]] | None = None

    def find(self, search: Search) -> Match:
        pack, built = self._source.current(), self._built
        if not built or built[0] is not pack:
            built = self._built = pack, {}
        language, lexicons = pack.nearest(search.language), built[1]
        parsed = locales.parser(language, pack)
        if language not in lexicons:
            lexicons[language] = Lexicon(in_language(pack, language) if parsed else pack)
        lexicon, search = lexicons[language], search if parsed else with_gists(search, pack, language)
        if isinstance(search.slot, RecordSlot):
            return RecordFinder(search, search.slot, lexicon, ZoneInfo(pack.timezone)).find()
        if isinstance(search.slot, PartsSlot):
            return PartsFinder(search, lexicon).find()
        if isinstance(search.slot, ResultSlot):
            return ResultFinder(search, search.slot, lexicon, pack).find()
        return VariantFinder(search, lexicon).find()

    async def match(self, search: Search) -> Match:
        if len(search.candidates) > INLINE_CANDIDATES:
            return await asyncio.to_thread(self.find, search)
        return self.find(search)
