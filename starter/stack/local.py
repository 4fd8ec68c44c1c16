"""Running all of Handrail and its servers locally, and finding that stack from another terminal."""

import json
import logging
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout
from pydantic import SecretStr

from handrail.domain.base import Json, Mode
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.packfiles.loader import pack_name
from handrail.processes.demo_shop import DemoShop
from handrail.processes.disk import require_room
from handrail.processes.server import HOST, Server, starting_meanwhile
from handrail.settings import NO_BACKEND, QUICK_FAILOVER, Settings
from starter.cli.lifetime import interruptible
from starter.stack.servers import RedisServer, TemporalServer
from starter.stack.watch import watching

if TYPE_CHECKING:
    from starter.client.conversations import Conversations

log = logging.getLogger(__name__)

TOKENS = ("gateway_token", "admin_token", "widget_secret")
SHARED = {"temporal_address", "temporal_ui_url", "redis_url", "mcp_url", "mode", "task_queue", "redis_prefix"}
SHARED |= {"openapi", "api_url", "embedding_model", *QUICK_FAILOVER}


@dataclass(frozen=True)
class Local:
    conversations: "Conversations"
    url: str


def folder_of(settings: Settings) -> Path:
    """Each pack has its own servers' data, since one namespace serves one pack."""
    return settings.data_dir.expanduser() / pack_name(find_pack(settings.pack))


def _lock(folder: Path) -> FileLock:
    return FileLock(folder / "stack.lock", timeout=0)


def _write_private(file: Path, content: Json) -> None:
    draft = file.with_suffix(".new")
    try:
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(content, indent=2))
    except OSError as error:
        raise Problem(f"cannot write {file}: {error.strerror}") from error
    draft.replace(file)


def find(settings: Settings) -> Json | None:
    """The addresses of the local stack, if one is running on this data folder."""
    folder = folder_of(settings)
    if not (folder / "stack.json").exists():
        return None
    try:
        with _lock(folder):
            return None  # left behind by one that was killed
    except Timeout:
        found: Json = json.loads((folder / "stack.json").read_text())
        return found


def attached(settings: Settings) -> Settings:
    """The settings, with what they leave open taken from the running local stack."""
    shared = {name: value for name, value in (find(settings) or {}).items() if name in SHARED}
    if settings.has_backend:  # which may be of the other kind
        shared = {name: value for name, value in shared.items() if name not in NO_BACKEND}
    return Settings(**shared | {name: getattr(settings, name) for name in settings.model_fields_set})


def _tokens(settings: Settings, folder: Path) -> dict[str, SecretStr]:
    file = folder / "tokens.json"
    made = json.loads(file.read_text()) if file.exists() else {}
    if missing := [name for name in TOKENS if name not in made]:  # an older folder keeps those that it has
        made |= {name: secrets.token_urlsafe(32) for name in missing}
        _write_private(file, made)
    return {name: getattr(settings, name) or SecretStr(made[name]) for name in TOKENS}


def _servers(settings: Settings, folder: Path, api_port: int) -> tuple[list[Server], dict[str, Any]]:
    """Each server that the settings give no address for, and the settings that reach them."""
    servers: list[Server] = []
    found: dict[str, Any] = {}
    if not settings.temporal_address:
        codec = f"http://{HOST}:{api_port}/codec" if settings.encryption_keys else None
        temporal = TemporalServer(folder, settings.cache_dir, usual_ports=True, codec_endpoint=codec)
        servers.append(temporal)
        found |= {"temporal_address": temporal.address, "temporal_ui_url": temporal.ui_url}
        found |= {name: it for name, it in QUICK_FAILOVER.items() if name not in settings.model_fields_set}
    if not settings.redis_url:
        servers.append(redis := RedisServer(folder, settings.cache_dir, usual_ports=True))
        found["redis_url"] = redis.url
    pack_folder = find_pack(settings.pack)
    pack = load_pack(pack_folder)
    if pack.demo and not settings.has_backend:
        servers.append(shop := DemoShop(pack_folder, pack, folder / "shop.json"))
        found |= shop.settings
    return servers, found


def _claim(folder: Path, exits: AsyncExitStack) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        exits.enter_context(_lock(folder).acquire(timeout=0.5))
    except Timeout:
        raise Problem(f"a local stack is already running on {folder}") from None
    except OSError as error:
        raise Problem(f"cannot use the data folder {folder}: {error.strerror}") from error
    (folder / "stack.json").unlink(missing_ok=True)


@asynccontextmanager
async def running(settings: Settings, listener: socket.socket) -> AsyncIterator[Local]:
    async with AsyncExitStack() as exits:
        with interruptible():
            folder = folder_of(settings)
            _claim(folder, exits)
            require_room(folder)

            servers, changes = _servers(settings, folder, listener.getsockname()[1])
            changes |= _tokens(settings, folder)
            for server in servers:
                exits.push(server)
            with starting_meanwhile(servers):  # these imports take as long as the servers do
                from handrail.language import embedding
                from starter.client import logs

                logs.configure(settings.for_terminal())
                if embedding.needs_download(settings):
                    log.warning("Handrail understands less for a few minutes, while it fetches a model.")
                else:
                    embedding.load_meanwhile(settings)

                import worker
                from starter.api.app import create_app
                from starter.api.server import serving
                from starter.client.conversations import connected

            if "mode" not in settings.model_fields_set:
                changes["mode"] = Mode.AI_AUTO
            settings = settings.model_copy(update=changes)
            conversations = await exits.enter_async_context(connected(settings))
            demo = next((each for each in servers if isinstance(each, DemoShop)), None)
            app = create_app(conversations, local=True, demo=demo)
            await exits.enter_async_context(worker.running(settings, conversations.temporal, hasty=True))
        url = await exits.enter_async_context(serving(app, listener))
        _write_private(folder / "stack.json", settings.model_dump(mode="json", include=SHARED) | {"url": url})
        exits.callback((folder / "stack.json").unlink, missing_ok=True)
        async with watching(servers, folder):
            yield Local(conversations, url)
