"""The widget's script, with the pack's look written into it, and the files that it loads when opened."""

import gzip
import json
import mimetypes
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from handrail.domain.base import digest
from handrail.domain.languages import nearest
from handrail.domain.signals import MAX_TEXT
from handrail.store.photos import SIGNATURES
from starter.api.auth import Desk
from starter.client.conversations import NotFound
from starter.console.pages import pack_of
from starter.widget import words

STATIC = {file.name: file.read_bytes() for file in sorted(Path(__file__).parent.glob("static/*.*"))}
VERSION = digest(STATIC)[:10]
HEADERS = {
    "Access-Control-Allow-Origin": "*",  # they hold nothing private, and so any cache may share them
    "Cross-Origin-Resource-Policy": "cross-origin",
    "X-Content-Type-Options": "nosniff",
    "Vary": "Accept-Encoding",
}

router = APIRouter()


@lru_cache(maxsize=32)
def _packed(content: bytes) -> tuple[bytes, str]:
    return gzip.compress(content, mtime=0), f'W/"{digest(content)}"'


def _file(name: str) -> bytes:
    if name not in STATIC:
        raise NotFound("no such file")
    return STATIC[name]


def _send(request: Request, name: str, content: bytes, caching: str) -> Response:
    packed, tag = _packed(content)
    headers = HEADERS | {"Cache-Control": caching, "ETag": tag}
    if request.headers.get("If-None-Match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        content, headers["Content-Encoding"] = packed, "gzip"
    return Response(content, headers=headers, media_type=mimetypes.guess_type(name)[0])


@router.get("/widget.js")
async def script(request: Request, desk: Desk) -> Response:
    pack = pack_of(request)
    config = {
        "colour": pack.widget.colour,
        "position": pack.widget.position,
        "launchers": {language: words.of_launcher(pack, language) for language in pack.languages},
        "otherwise": nearest(None, pack.languages, pack.language),
        "version": VERSION,
        "maxText": MAX_TEXT,
        "maxPhotoBytes": desk.settings.widget_photo_bytes,
        "photoTypes": list(SIGNATURES),
    }
    content = _file("widget.js").replace(b"HANDRAIL_CONFIG", json.dumps(config).encode(), 1)
    return _send(request, "widget.js", content, "max-age=300")


@router.get("/widget/{version}/words/{language}")
async def panel_words(language: str, request: Request) -> Response:
    """The pack may be edited, so they are kept no longer than the script is."""
    pack = pack_of(request)
    content = json.dumps(words.of_panel(pack, pack.nearest(language)), ensure_ascii=False).encode()
    return _send(request, "words.json", content, "max-age=300")


@router.get("/widget/{version}/{name}")
async def static_file(version: str, name: str, request: Request) -> Response:
    # During an upgrade an old process may be asked for a new script's files. Those must not be kept.
    caching = "max-age=31536000, immutable" if version == VERSION else "no-store"
    return _send(request, name, _file(name), caching)
