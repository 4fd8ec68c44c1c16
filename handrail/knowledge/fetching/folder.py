"""The folder that holds one site's pages, and the record of which files in it are ours."""

import hashlib
import re
from collections import Counter
from html import escape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pydantic import TypeAdapter, ValidationError

from handrail.domain.base import digest
from handrail.errors import Problem
from handrail.knowledge.documents.passages import GUESSED, Block, Document
from handrail.knowledge.fetching.crawl import Crawl

RECORD = TypeAdapter(dict[str, str])  # each page's address, and the hash of the file that was written for it


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self._record = path, path / ".fetched.json"
        try:
            self.written = RECORD.validate_json(self._record.read_bytes()) if self._record.exists() else {}
        except ValidationError as error:
            raise Problem(
                f"{self._record} is damaged. Restore it, or delete its folder and fetch again."
            ) from error

    def update(self, crawl: Crawl) -> Counter[str]:
        """Gives how many pages were new, updated, unchanged and removed."""
        counts = Counter[str]()
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            for url in [*crawl.pages, *sorted(crawl.gone & self.written.keys())]:
                file = self.path / _name(url)
                old = file.read_bytes() if file.exists() else None
                new = _html(crawl.pages[url]) if url in crawl.pages else None
                if old is not None and old != new and _hash(old) != self.written.get(url):
                    crawl.notes.append(f"Left {file.name} alone, because somebody has edited it.")
                elif new is None:
                    file.unlink(missing_ok=True)
                    del self.written[url]
                    counts["removed"] += 1
                else:
                    if old != new:
                        _replace(file, new)
                    self.written[url] = _hash(new)
                    counts["unchanged" if old == new else "updated" if old else "new"] += 1
        finally:
            _replace(self._record, RECORD.dump_json(self.written, indent=2))
        return counts


def _name(url: str) -> str:
    words = re.findall(r"[^\W_]+", unquote(urlsplit(url).path).lower().removesuffix(".html"))
    return f"{'-'.join(words)[-50:].strip('-') or 'index'}-{digest(url)[:8]}.html"


def _hash(data: bytes) -> str:
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()  # Git on Windows changes line ends


def _replace(file: Path, data: bytes) -> None:
    """A worker may read the folder at any moment, and must not find half a page."""
    hidden = file.with_name(f".{file.name}.part")
    hidden.write_bytes(data)
    hidden.replace(file)


def _html(document: Document) -> bytes:
    head = f'<!doctype html>\n<meta charset="utf-8">\n<title>{escape(document.title.strip())}</title>\n'
    head += f'<link rel="canonical" href="{escape(document.url or "")}">\n'
    return (head + "".join(map(_element, document.blocks))).encode()


def _element(block: Block) -> str:
    text = "<br>".join(
        escape(" ".join(line.split()), quote=False) for line in block.text.strip().splitlines()
    )
    if block.row:
        return f'<p data-row="{block.row}">{text}</p>\n'
    if block.level == GUESSED:
        return f"<p><b>{text}</b></p>\n"
    tag = "p" if not block.level else f"h{block.level}" if block.level <= 6 else "dt"
    return f"<{tag}>{text}</{tag}>\n"
