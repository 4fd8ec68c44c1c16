"""Requests to one site. Every one, a redirect included, is checked against the site and its robots.txt."""

import gzip
import io
import time
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import httpx2
from defusedxml import ElementTree
from protego import Protego
from w3lib.url import url_query_cleaner

from handrail.errors import Problem

AGENT = "Handrail"
MAX_BYTES = 5_000_000
MAX_SECONDS = 30
MAX_REDIRECTS = 5
MAX_SITEMAPS = 20
TRACKING = [f"utm_{name}" for name in ("source", "medium", "campaign", "term", "content")]


class Unreached(Problem):
    """It may well be there next time."""


class Absent(Problem):
    """The site says that there is no such page for us."""


class Reply(NamedTuple):
    url: str  # after redirects
    content_type: str
    body: bytes


class Site:
    def __init__(self, client: httpx2.Client, url: str) -> None:
        try:
            self.home = httpx2.URL(url.strip())
        except httpx2.InvalidURL as error:
            raise Problem(f"{url} is not a web address: {error}") from error
        if self.home.scheme not in ("http", "https") or not self.home.host or self.home.userinfo:
            raise Problem("Give an address that starts with https:// or http://, with no password in it.")
        self._client, self._robots, self._next_at = client, Protego.parse(""), 0.0
        try:
            self._robots = Protego.parse(
                self.get(self._at("/robots.txt")).body.decode("utf-8-sig", "replace")
            )
        except Absent:
            return

    def _at(self, path: str) -> str:
        return str(self.home.join(path))

    def own(self, url: str) -> str | None:
        """The address in one spelling, if it is on this site."""
        try:
            parsed = httpx2.URL(url_query_cleaner(url.strip(), TRACKING, remove=True, unique=False))
        except (httpx2.InvalidURL, ValueError):
            return None
        if (parsed.host, parsed.port) != (self.home.host, self.home.port) or parsed.userinfo:
            return None
        if parsed.scheme not in ("http", "https"):
            return None
        scheme = "https" if self.home.scheme == "https" else parsed.scheme
        return str(parsed.copy_with(scheme=scheme, raw_path=parsed.raw_path))

    def allows(self, url: str) -> bool:
        return self._robots.can_fetch(url, AGENT)

    def get(self, url: str, only_html: bool = False) -> Reply:
        for _ in range(MAX_REDIRECTS + 1):
            if not self.allows(url):
                raise Absent(f"{url}: robots.txt forbids it.")
            time.sleep(max(0, self._next_at - time.monotonic()))
            self._next_at = time.monotonic() + (self._robots.crawl_delay(AGENT) or 0)
            try:
                with self._client.stream("GET", url, follow_redirects=False) as response:
                    if not response.next_request:
                        return _reply(url, response, only_html)
                    target = str(response.next_request.url)
            except (httpx2.HTTPError, httpx2.InvalidURL) as error:
                raise Unreached(f"{url}: {str(error) or type(error).__name__}.") from error
            if not (own := self.own(target)):
                raise Unreached(f"{url}: it leads to another site, {target}.")
            url = own
        raise Unreached(f"{url}: more than {MAX_REDIRECTS} redirects.")

    def listed(self, notes: list[str]) -> Iterator[str]:
        """The pages that the sitemaps name. `notes` is told of a sitemap that cannot be read."""
        sitemaps = [*filter(None, map(self.own, self._robots.sitemaps))] or [self._at("/sitemap.xml")]
        for sitemap in sitemaps:  # an index adds to the list as it is read
            try:
                body = self.get(sitemap).body
                if body.startswith(b"\x1f\x8b"):
                    body = gzip.GzipFile(fileobj=io.BytesIO(body)).read(MAX_BYTES)
                root = ElementTree.fromstring(body.strip())
            except Absent:
                continue
            except (Unreached, ElementTree.ParseError, ValueError, OSError, EOFError, zlib.error) as error:
                notes.append(f"The sitemap {sitemap} was not read: {error}")
                continue
            for url in filter(None, (self.own(place.text or "") for place in root.iterfind("*/{*}loc"))):
                if not root.tag.endswith("sitemapindex"):
                    yield url
                elif url not in sitemaps and len(sitemaps) < MAX_SITEMAPS:
                    sitemaps.append(url)


def _reply(url: str, response: httpx2.Response, only_html: bool) -> Reply:
    status, content_type = response.status_code, response.headers.get("content-type", "text/html")
    # A refusal to show robots.txt or a sitemap means that there is none. For a page it may be a fault.
    if status in (404, 410) or (not only_html and status in (401, 403)):
        raise Absent(f"{url}: the site answered {status}.")
    if status != 200:
        raise Unreached(f"{url}: the site answered {status}.")
    if only_html and "html" not in content_type.lower():
        raise Unreached(f"{url}: not a web page, but {content_type}.")
    body, deadline = bytearray(), time.monotonic() + MAX_SECONDS
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_BYTES:
            raise Unreached(f"{url}: larger than {MAX_BYTES // 10**6} MB.")
        if time.monotonic() > deadline:
            raise Unreached(f"{url}: it took more than {MAX_SECONDS} seconds.")
    return Reply(url, content_type, bytes(body))
