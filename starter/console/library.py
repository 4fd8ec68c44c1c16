"""The knowledge as the console sees it: the pack's files under the log of changes, with no index."""

import asyncio
import logging
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fastapi import Request

from handrail.domain.base import Language
from handrail.domain.edits import Change, in_force
from handrail.errors import Problem
from handrail.knowledge.entries import Entry, Stamp
from handrail.knowledge.exported import Files, read_files, stamp
from handrail.knowledge.overlay import Overlaid, Translations, by_id
from handrail.language.text import normalise
from handrail.store import edits

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Library:
    stamp: Stamp
    files: Files
    problem: str  # why the files are not the latest, if they are not
    log: list[Change]
    overlaid: Overlaid

    @cached_property
    def entries(self) -> dict[str, Translations]:
        return by_id(self.overlaid.entries)

    @cached_property
    def in_files(self) -> dict[str, Translations]:
        return by_id(self.files.entries)

    @cached_property
    def latest(self) -> dict[str, int]:
        """For each entry that a change in force touches, how late the last of them came."""
        return {id_: at for at, change in enumerate(in_force(self.log)) for id_ in change.entry_ids}

    @property
    def unmarked(self) -> int:
        return sum(self.overlaid.audiences[name] == "unmarked" for name in self.overlaid.uploads)

    @cached_property
    def searchable(self) -> list[tuple[Entry, str, str]]:
        """Each entry, retired ones too, with its questions and with all its text, normalised."""
        found = []
        for entry in [*self.overlaid.entries, *self.overlaid.retired]:
            asked = normalise("\n".join(entry.questions))
            found.append((entry, asked, f"{asked}\n{normalise(entry.answer)}"))
        return found


def _read(path: Path, languages: list[Language], changes: list[Change], last: Library | None) -> Library:
    now = stamp(path)
    files, problem = (last.files, last.problem) if last else (Files([], []), "")
    if last is None or last.stamp != now:
        try:
            files, problem = read_files(path, languages), ""
        except Problem as error:
            log.error("The console keeps the knowledge's last good files, because %s", error)
            problem = str(error)
    elif last.log is changes:
        return last
    return Library(now, files, problem, changes, files.under(changes))


async def library_of(request: Request) -> Library:
    state = request.app.state
    packs = state.console.packs
    path = state.conversations.settings.knowledge_path(packs.folder, packs.current().knowledge)
    changes = await edits.changes(state.conversations.store)
    last = getattr(state, "library", None)
    state.library = library = await asyncio.to_thread(_read, path, packs.current().languages, changes, last)
    return library
