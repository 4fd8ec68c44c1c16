"""Exporting the console's changes to the knowledge, and saying what to do with the files."""

import asyncio
from pathlib import Path

from redis.exceptions import RedisError

from handrail.domain.edits import Change
from handrail.errors import Problem
from handrail.knowledge.exported import export, read_files
from handrail.packfiles import find_pack, load_pack
from handrail.settings import Settings
from handrail.store import Store, edits
from starter.stack.local import attached


async def _changes(settings: Settings) -> list[Change]:
    try:
        async with Store(settings) as store:
            return await edits.changes(store)
    except RedisError as error:
        raise Problem(f"Redis is unavailable: {error}") from error


def export_changes(settings: Settings, folder: Path) -> list[str]:
    """Gives the lines to print."""
    settings = attached(settings)
    pack = load_pack(home := find_pack(settings.pack))
    path = home / pack.knowledge
    files = read_files(path, pack.languages)
    written, rest = export(files, asyncio.run(_changes(settings)), folder)
    if not written:
        return ["The pack already has every change that was made in the console."]
    lines = [f"Wrote {file}" for file in written]
    if path.is_file():
        lines.append(f"Put these in one folder with {path.name}, and name it as `knowledge` in pack.yaml.")
    elif not folder.resolve().is_relative_to(path.resolve()):
        lines.append(f"Put these in {path}.")
    overridden = {id_: it.kind for it in rest if it.kind != "phrasings" for id_ in it.entry_ids}
    now = files.under(rest).entries
    if own := [entry for entry in files.entries if entry.id in overridden and entry not in now]:
        lines.append(f"{written[-1].name} overrides these entries, so their files need no change:")
        for entry in own:
            done = "retired" if overridden[entry.id] == "retire" else "edited"
            lines.append(f"  {done}: {entry.id} ({entry.source})")
    return lines
