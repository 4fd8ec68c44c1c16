"""PDF, Word, HTML and plain text, as passages that keep their heading and page."""

from importlib import import_module
from pathlib import PurePath

from handrail.errors import Problem
from handrail.knowledge.documents.passages import Document, passages
from handrail.knowledge.files import Row

MAX_BYTES = 20_000_000
# Each reader is imported when it is first needed, so a pack with no documents loads no parser.
READERS = {".pdf": "pdf", ".docx": "word", ".html": "web", ".htm": "web", ".txt": "plain"}


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise Problem(f"{name}: larger than {MAX_BYTES // 10**6} MB. Split it, or save it without pictures.")


def document_rows(data: bytes, name: str) -> list[Row]:
    check_size(len(data), name)
    reader = import_module(f"{__name__}.{READERS[PurePath(name).suffix.lower()]}")
    document: Document = reader.read(data, name)
    if rows := list(passages(document, name)):
        return rows
    raise Problem(f"{name}: there is no text in it.")
