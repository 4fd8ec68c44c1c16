"""Finds the record, parts or variant that a customer describes. Rules only, and it never guesses."""

from zoneinfo import ZoneInfo

from temporalio import activity

from activities.matching.lexicon import Lexicon
from activities.matching.parts import find_parts
from activities.matching.records import find_record
from activities.matching.variants import find_variant
from activities.packs import PackSource
from domain.pack import PartsSlot, RecordSlot
from domain.understanding import Match, Search

__all__ = ["Matcher"]


class Matcher:
    def __init__(self, source: PackSource) -> None:
        self._source = source

    def find(self, search: Search) -> Match:
        pack = self._source.current()
        lexicon = Lexicon.of(pack)
        if isinstance(search.slot, RecordSlot):
            return find_record(search, search.slot, lexicon, ZoneInfo(pack.timezone))
        if isinstance(search.slot, PartsSlot):
            return find_parts(search, lexicon)
        return find_variant(search, lexicon)

    @activity.defn(name="match")
    async def match(self, search: Search) -> Match:
        return self.find(search)
