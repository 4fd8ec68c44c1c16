"""Listing the tools of the backend that `--from` names. No tool is called."""

from urllib.parse import urlsplit

from mcp.types import Tool

from handrail.authoring.check import open_shop
from handrail.errors import Problem
from handrail.settings import Settings

CONFIGURED = "settings"


async def list_tools(source: str, settings: Settings) -> tuple[dict[str, Tool], str]:
    """The tools, and the setting that should name this source: none if the settings already do."""
    if source == CONFIGURED:
        if not settings.has_backend:
            raise Problem("set HANDRAIL_MCP_URL, HANDRAIL_MCP_COMMAND or HANDRAIL_OPENAPI first")
        async with open_shop(settings) as shop:
            return await shop.tools(), ""
    causes = []
    for kind in _kinds(source):
        named = dict.fromkeys(("shop", "mcp_url", "mcp_command", "openapi")) | {kind: source}
        try:
            async with open_shop(settings.model_copy(update=named)) as shop:
                return await shop.tools(), f"HANDRAIL_{kind.upper()}"
        except Problem as problem:
            causes.append(str(problem))
    raise Problem("; and ".join(causes))


def _kinds(source: str) -> list[str]:
    """MCP's greeting is a POST, so it goes last, and never to an address that plainly names a document."""
    try:
        url = urlsplit(source)
    except ValueError:
        raise Problem("--from is neither a URL nor a path") from None
    if url.scheme not in ("http", "https") or url.path.lower().endswith((".json", ".yaml", ".yml")):
        return ["openapi"]
    return ["mcp_url"] if url.path.rstrip("/").endswith("/mcp") else ["openapi", "mcp_url"]
