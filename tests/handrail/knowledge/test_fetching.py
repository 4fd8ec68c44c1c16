"""`handrail knowledge fetch`, against a site on loopback."""

import gzip
import shutil
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from handrail.errors import Problem
from handrail.knowledge import read_entries
from handrail.knowledge.fetching import fetch_site
from handrail.knowledge.fetching.site import MAX_BYTES
from handrail.packfiles import find_pack
from starter.cli.knowledge import app


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, body = self.server.always or self.server.pages.get(self.path, (404, ""))
        self.send_response(status)
        self.send_header(*(("Location", body) if status == 302 else ("Content-Type", "text/html")))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body.encode() if isinstance(body, str) else body)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.asked, server.pages, server.always = [], {}, None
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def page(heading, text, *links):
    menu = "".join(f'<a href="{link}">Menu</a>' for link in links)
    return 200, f"<nav>{menu}</nav><h1>{heading}</h1><p>{text}</p><footer>© Shop</footer>"


def sitemap(kind, *urls):
    places = "".join(f"<url><loc>{url}</loc></url>" for url in urls)
    return f'<{kind} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{places}</{kind}>'.encode()


@pytest.fixture
def site():
    with serving() as site, serving() as other:
        links = ["returns#top", "/returns?utm_source=a", "/staff/pay", "/away", "/sneak", "/huge", other.url]
        site.pages = {
            "/robots.txt": (200, f"User-agent: *\nDisallow: /staff/*\nSitemap: {site.url}/maps.xml"),
            "/maps.xml": (200, sitemap("sitemapindex", f"{site.url}/map.gz", f"{other.url}/map.xml")),
            "/map.gz": (200, gzip.compress(sitemap("urlset", f"{site.url}/unlinked", f"{other.url}/page"))),
            "/": page("Help", "Ask us.", *links, "http://[broken"),
            "/returns": page("Returns", "Within 7 days &lt;b&gt;."),
            "/unlinked": page("保修", "一年。"),
            "/staff/pay": page("Pay", "Secret."),
            "/away": (302, other.url),
            "/sneak": (302, "/staff/pay"),
            "/huge": (200, "a" * (MAX_BYTES + 1)),
        }
        yield site
        assert not other.asked and "/staff/pay" not in site.asked


def fetch(site, folder):
    return fetch_site(site.url, folder, 50, lambda *_: None)


def answers(folder):
    return {entry.questions[0]: entry.answer for entry in read_entries(folder)}


def test_a_site_is_saved_and_then_follows_its_changes(site, tmp_path):
    first = fetch(site, tmp_path)
    assert answers(tmp_path) == {"Help": "Ask us.", "Returns": "Within 7 days <b>.", "保修": "一年。"}
    assert {entry.url for entry in read_entries(tmp_path)} == {
        site.url + path for path in ("/", "/returns", "/unlinked")
    }
    assert "another site" in first.notes[0] and "larger than 5 MB" in first.notes[1]
    assert site.asked.count("/returns") == 1

    (first.folder / "mine.html").write_text("<h1>Mine</h1>Kept.")
    next(first.folder.glob("index-*")).write_text("<h1>Help</h1>Edited.")
    site.pages["/returns"] = page("Returns", "Within 30 days.")
    del site.pages["/unlinked"]
    assert fetch(site, tmp_path).counts == {"updated": 1, "removed": 1}
    assert answers(tmp_path) == {"Help": "Edited.", "Mine": "Kept.", "Returns": "Within 30 days."}


def test_nothing_is_lost_while_the_site_is_down(site, tmp_path):
    fetch(site, tmp_path)
    before = answers(tmp_path)
    site.pages["/returns"] = (503, "")
    assert fetch(site, tmp_path).stale == 1
    for site.always in [(503, ""), (404, ""), (200, ""), page("Back soon", "We are down.")]:
        with pytest.raises(Problem, match="Nothing was changed"):
            fetch(site, tmp_path)
    assert answers(tmp_path) == before


def test_the_command_stops_at_its_limit_and_says_so(site, tmp_path):
    pack = shutil.copytree(find_pack("retail"), tmp_path / "pack")
    result = CliRunner().invoke(app, ["knowledge", "fetch", site.url, "--pack", str(pack), "--limit", "2"])
    assert result.exit_code == 0 and "2 new" in result.output and "Raise it with --limit" in result.output
    assert "2/2" in result.output and len(list(pack.glob("knowledge/*/*.html"))) == 2
