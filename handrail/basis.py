"""Names for all that the local reader, the matcher and the knowledge depend on.

A worker puts the name on each result. A rehearsal that comes to the same name can reuse the result, and so
need not load the embedding model.
"""

import asyncio
import hashlib
import time
from collections.abc import Callable

from redis.exceptions import RedisError

from handrail.domain.base import digest
from handrail.domain.pack import Pack, Say
from handrail.errors import Problem
from handrail.packfiles import find_pack
from handrail.settings import Settings
from handrail.store import Store, edits

LOOK_SECONDS = 2
SETTLE_SECONDS = 600  # after an edit, the old classifier and index serve until the new ones are built


class Basis:
    def __init__(self, settings: Settings, pack: Callable[[], Pack], store: Store) -> None:
        self._settings, self._pack, self._store = settings, pack, store
        self._folder = find_pack(settings.pack)
        self._seen: object = None
        self._names: dict[str, str] = {}
        self._settled_at = 0.0

    def of(self, kind: str) -> str:
        """For a job of that kind. Empty while it is not certain, which matches nothing."""
        return self._names.get(kind, "") if time.monotonic() >= self._settled_at else ""

    async def look(self) -> None:
        await asyncio.to_thread(self._name, edits.head(await edits.changes(self._store)))

    async def follow(self) -> None:
        while True:
            try:
                await self.look()
            except (RedisError, OSError, Problem):
                self._seen, self._names = (), {}
            await asyncio.sleep(LOOK_SECONDS)

    def _name(self, edited: str) -> None:
        pack = self._pack()
        path = self._folder / pack.knowledge
        files = [it for it in (path, *sorted(path.rglob("*"))) if it.is_file()]
        stamps = [(it, it.stat().st_mtime_ns, it.stat().st_size) for it in files]
        if (seen := (pack, stamps, edited)) == self._seen:
            return
        contents = [(it.name, hashlib.sha256(it.read_bytes()).hexdigest()) for it in files]
        reading, knowledge = _as_read(pack), digest(contents, edited, self._settings.embedding_model)
        names = {"match": digest(reading), "retrieve": knowledge, "understand": digest(reading, knowledge)}
        names = {kind: name[:10] for kind, name in names.items()}
        if self._seen is not None and names != self._names:
            self._settled_at = time.monotonic() + SETTLE_SECONDS
        self._seen, self._names = seen, names


def _as_read(pack: Pack) -> str:
    """The pack without its wording, and with only the outline of its steps, which is all that readers see."""
    flows = {
        name: (
            dict(flow) | {"steps": None},
            (flow.asks, flow.per_unit, flow.writes, flow.handoff),
            any(isinstance(step, Say) and step.closes for step in flow.steps),
        )
        for name, flow in pack.flows.items()
    }
    return repr(dict(pack) | {"flows": flows, "wording": None, "widget": None, "demo": None})
