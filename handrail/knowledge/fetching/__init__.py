"""Saving a help site's pages into a pack's knowledge."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import httpx2

from handrail.errors import Problem
from handrail.knowledge.fetching.crawl import crawl
from handrail.knowledge.fetching.folder import Folder
from handrail.knowledge.fetching.site import AGENT, Site

TIMEOUT = 15


class Fetched(NamedTuple):
    folder: Path
    counts: Counter[str]
    notes: list[str]
    unvisited: int
    stale: int  # the pages that were saved before and failed this time


def fetch_site(url: str, knowledge: Path, limit: int, progress: Callable[[int, int], None]) -> Fetched:
    """No file changes until the whole site has been read."""
    if knowledge.is_file():
        raise Problem(f"the pack's knowledge is the one file {knowledge}. Name a folder in pack.yaml.")
    try:
        with httpx2.Client(headers={"User-Agent": AGENT}, timeout=TIMEOUT) as client:
            site = Site(client, url)
            folder = Folder(knowledge / re.sub(r"[^\w.]+", "-", site.home.netloc.decode()))
            found = crawl(site, folder.written.keys(), limit, progress)
        if not found.pages and not folder.written:
            causes = found.notes[:1] or ["A site that draws its pages with JavaScript cannot be read."]
            raise Problem(f"{url}: no text was found in the pages that were asked for. {causes[0]}")
        counts = folder.update(found)
    except Problem as problem:
        raise Problem(f"{problem} Nothing was changed.") from problem
    except OSError as error:
        raise Problem(f"{error.filename}: {error.strerror}.") from error
    return Fetched(
        folder.path, counts, found.notes, found.unvisited, len(found.failed & folder.written.keys())
    )
