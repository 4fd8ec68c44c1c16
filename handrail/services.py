"""The parts that do a conversation's jobs, built from the settings. The store is not among them."""

import asyncio
import copy
from collections.abc import Sequence
from typing import Self

from handrail.backend.inventory import Inventory
from handrail.backend.shop import Shop
from handrail.domain.base import digest
from handrail.domain.edits import Change
from handrail.domain.fitting import depends_on_shop, fitted, presumed
from handrail.domain.knowledge import Evidence, Query
from handrail.domain.pack import Pack
from handrail.domain.payloads import Setup
from handrail.knowledge.retrieval import Knowledge
from handrail.knowledge.terms import check_entries, with_terms
from handrail.language.embedding import Embedder, download_unwatched, load_embedder, needs_download
from handrail.language.matching import Matcher
from handrail.language.understanding.lessons import Faq, Lessons
from handrail.language.understanding.reader import Understanding
from handrail.models import Claude
from handrail.packfiles import PackSource, find_pack
from handrail.settings import Settings


class Services:
    def __init__(
        self,
        settings: Settings,
        changes: Sequence[Change] = (),
        patience: float | None = None,
        hasty: bool = False,
    ) -> None:
        """`changes` is the log of what was taught in the console. For `patience`, see `Knowledge`.

        If `hasty`, it reads by spelling alone while the embedding model downloads.
        """
        self._source = source = PackSource(find_pack(settings.pack))
        late = hasty and needs_download(settings)
        embedder = None if late else load_embedder(settings)
        self.matcher = Matcher(source)
        path = settings.knowledge_path(source.folder, source.current().knowledge)
        self.knowledge = Knowledge(path, embedder, changes, patience, source.current())
        check_entries(self.knowledge.in_files, source.current())
        self.understanding = Understanding(source, embedder, settings.cache_dir, *self._lessons())
        self._configure(settings)
        if late:
            download_unwatched(settings, self._use)

    def _use(self, embedder: Embedder) -> None:
        self.knowledge.use(embedder)
        self.understanding.use(embedder)

    def teach(self, changes: Sequence[Change]) -> None:
        """Take the log as it now is. This blocks until the index is rebuilt, but not the classifier."""
        self.knowledge.teach(changes)
        self.understanding.teach(*self._lessons())

    def _lessons(self) -> tuple[Faq, Lessons]:
        overlaid = self.knowledge.overlaid
        return self.knowledge.questions, Lessons(overlaid.taught, overlaid.examples)

    def _configure(self, settings: Settings) -> None:
        self._settings = settings
        self._latest: tuple[Pack, dict[str, list[str]], Setup] | None = None
        self.shop = Shop(settings, self._source.current)
        self._inventory = Inventory(self.shop)
        self.claude = Claude(settings, self._source, self.shop)

    def under(self, settings: Settings) -> Self:
        """The same pack with other options. The classifier and the index, slow to build, are shared."""
        other = copy.copy(self)
        other._configure(settings)  # the clients hold time limits, so they cannot be shared
        return other

    async def __aenter__(self) -> Self:
        await self.shop.__aenter__()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.claude.close()
        await self._inventory.close()
        await self.shop.__aexit__(*error)

    def pack(self) -> Pack:
        return self._source.current()

    async def retrieve(self, query: Query) -> Evidence:
        evidence = await self.knowledge.retrieve(query)
        return with_terms(evidence, await asyncio.to_thread(self.pack), query)

    async def setup(self) -> Setup:
        """The settings, and the pack as it is on disk just now, fitted to the tools that the shop has."""
        source = self._source
        pack = await asyncio.to_thread(source.current) if source.stale else source.current()
        tools = await self._inventory.tools(pack) if depends_on_shop(pack) else {}
        if self._latest is None or self._latest[0] is not pack or self._latest[1] != tools:
            unlisted = presumed(pack) if self._settings.has_backend else {}
            setup = Setup(
                version="",
                definition=fitted(pack, tools or unlisted).definition(),
                options=self._settings.options(),
                model=self._settings.has_model,
            )
            version = digest(setup.model_dump(mode="json"))[:12]
            self._latest = pack, tools, setup.model_copy(update={"version": version})
        return self._latest[2]
