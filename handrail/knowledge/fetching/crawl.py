"""Finding and reading a site's pages. Nothing is written here."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from heapq import heappop, heappush
from mimetypes import guess_type
from urllib.parse import urlsplit

from handrail.errors import Problem
from handrail.knowledge.documents import web
from handrail.knowledge.documents.passages import Block, Document
from handrail.knowledge.fetching.site import Absent, Site

MAX_ADDRESSES = 100_000
MAX_FAILURES_IN_A_ROW = 10
PICTURES_AND_FILMS = ("image/", "video/", "audio/")


@dataclass
class Crawl:
    pages: dict[str, Document] = field(default_factory=dict)
    gone: set[str] = field(default_factory=set)  # on the site's own word, and never for want of an answer
    failed: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    unvisited: int = 0


def crawl(site: Site, known: Collection[str], limit: int, progress: Callable[[int, int], None]) -> Crawl:
    """Ask for at most `limit` pages. `known` are those saved before, which are asked for first."""
    found, start = Crawl(), site.own(str(site.home)) or str(site.home)
    waiting: list[tuple[bool, bool, int, str]] = [(False, False, 0, start)]
    seen, texts, repeats = {start}, set[tuple[Block, ...]](), set[str]()

    def add(address: str) -> None:
        url = site.own(address)
        if url and url not in seen and len(seen) < MAX_ADDRESSES:
            seen.add(url)
            # On a shop's site, the pages under /help must not be crowded out by those of its products.
            elsewhere = not urlsplit(url).path.startswith(urlsplit(start).path.rstrip("/"))
            if not (guess_type(urlsplit(url).path)[0] or "").startswith(PICTURES_AND_FILMS):
                heappush(waiting, (url not in known, elsewhere, len(seen), url))

    for address in [*known, *site.listed(found.notes)]:
        add(address)
    asked = failures = 0
    while waiting and asked < limit:
        url = heappop(waiting)[-1]
        if url in found.pages:  # a redirect has led there
            continue
        if url != start and not site.allows(url):
            found.gone.add(url)
            continue
        try:
            document, links = _page(site, url)
        except Problem as problem:
            if url == start:
                raise
            if isinstance(problem, Absent):
                found.gone.add(url)
            else:
                found.notes.append(f"Skipped {problem}")
                found.failed.add(url)
                failures += url in known
                if failures == MAX_FAILURES_IN_A_ROW:
                    raise Problem(f"{problem} That is {failures} failures in a row.") from problem
        else:
            failures = 0
            for link in links:
                add(link)
            if (text := tuple(document.blocks)) in texts:
                repeats.add(url)
            elif text:
                texts.add(text)
                found.pages[document.url or url] = document
            if url not in found.pages:
                found.gone.add(url)
        asked += 1
        progress(asked, min(limit, asked + len(waiting)))
    if len(texts) <= 1 and (repeats if texts else found.gone).intersection(known):
        raise Problem(f"{start}: every page has the same text or none, as during maintenance.")
    found.gone -= found.pages.keys()
    found.unvisited = len(waiting)
    progress(asked, asked)  # some of those that were waiting were never asked for
    return found


def _page(site: Site, url: str) -> tuple[Document, list[str]]:
    """A page with nothing to save has no blocks."""
    reply = site.get(url, only_html=True)
    page = web.parse(reply.body, url, reply.content_type)
    wishes = " ".join(page.xpath("//meta[@name='robots' or @name='ROBOTS']/@content")).lower()
    base = web.address(reply.url, page.xpath("string(//base/@href)"))
    links = [] if "nofollow" in wishes else [web.address(base, href) for href in page.xpath("//a/@href")]
    document = web.content(page, reply.url)
    if "noindex" in wishes or all(block.level for block in document.blocks):
        return document._replace(blocks=[]), links
    return document, links
