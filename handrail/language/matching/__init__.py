"""Finds the record, parts or variant that a customer describes. Rules only, and no guess between equals.

A sentence is read in three steps: `mentions` tags the words for the candidates' names and options, `phrases`
groups them by thing and sets aside what each should become, and the slot's finder draws the conclusion.
"""

import asyncio
from zoneinfo import ZoneInfo

from handrail.domain.finding import Match, Search
from handrail.domain.pack import PartsSlot, RecordSlot
from handrail.language.matching.lexicon import Lexicon
from handrail.language.matching.parts import PartsFinder
from handrail.language.matching.records import RecordFinder
from handrail.language.matching.variants import VariantFinder
from handrail.packfiles import PackSource

__all__ = ["Matcher"]

INLINE_CANDIDATES = 25  # indexing more would hold up the event loop


class Matcher:
    def __init__(self, source: PackSource) -> None:
        self._source = source

    def find(self, search: Search) -> Match:
        pack = self._source.current()
        lexicon = Lexicon.of(pack)
        if isinstance(search.slot, RecordSlot):
            return RecordFinder(search, search.slot, lexicon, ZoneInfo(pack.timezone)).find()
        if isinstance(search.slot, PartsSlot):
            return PartsFinder(search, lexicon).find()
        return VariantFinder(search, lexicon).find()

    async def match(self, search: Search) -> Match:
        if len(search.candidates) > INLINE_CANDIDATES:
            return await asyncio.to_thread(self.find, search)
        return self.find(search)
