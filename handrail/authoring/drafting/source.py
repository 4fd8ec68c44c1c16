"""Listing the tools of the backend that `--from` names. No tool is called."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import urlsplit

from mcp.types import Tool

from handrail.authoring.check import open_shop
from handrail.authoring.drafting.writing import plain
from handrail.domain.pack import Pack
from handrail.errors import Problem
from handrail.settings import Settings

CONFIGURED = "settings"


async def list_tools(source: str, settings: Settings) -> tuple[Mapping[str, Tool], str]:
    """The tools, and the setting that should name this source: none if the settings already do."""
    if source == CONFIGURED:
        if not settings.has_backend:
            raise Problem("set HANDRAIL_MCP_URL, HANDRAIL_MCP_COMMAND or HANDRAIL_OPENAPI first")
        with _last_words():
            async with open_shop(settings, _no_pack) as shop:
                return await shop.tools(), ""
    causes = []
    for kind in _kinds(source):
        named = dict.fromkeys(("shop", "mcp_url", "mcp_command", "openapi")) | {kind: source}
        try:
            async with open_shop(settings.model_copy(update=named), _no_pack) as shop:
                return await shop.tools(), f"HANDRAIL_{kind.upper()}"
        except Problem as problem:
            causes.append(str(problem))
    raise Problem("; and ".join(causes))


def _no_pack() -> Pack:
    """The settings' own pack would lend its idempotency keys to operations of the same name."""
    return Pack(name="draft", flows={}, wording={})


@contextmanager
def _last_words() -> Iterator[None]:
    """A stdio server shares our stderr, and crashes anew at each attempt. Only its last line is told."""
    with tempfile.TemporaryFile("w+", errors="replace") as said:
        terminal = os.dup(2)
        os.dup2(said.fileno(), 2)
        try:
            yield
        except Problem as problem:
            said.seek(0)
            if last := said.read().strip().rpartition("\n")[2]:
                raise Problem(f"{problem}; it last said: {plain(last, 300)}") from None
            raise
        finally:
            os.dup2(terminal, 2)
            os.close(terminal)


def _kinds(source: str) -> list[str]:
    """MCP's greeting is a POST, so it goes last, and never to an address that plainly names a document."""
    try:
        url = urlsplit(source)
    except ValueError:
        raise Problem("--from is neither a URL nor a path") from None
    if url.scheme not in ("http", "https") or url.path.lower().endswith((".json", ".yaml", ".yml")):
        return ["openapi"]
    return ["mcp_url"] if url.path.rstrip("/").endswith("/mcp") else ["openapi", "mcp_url"]
