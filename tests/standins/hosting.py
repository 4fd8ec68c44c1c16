"""Running a channel's stand-in, and Handrail's web process pointed at it."""

import asyncio
import os
from contextlib import asynccontextmanager
from unittest.mock import patch

import httpx2

from starter.api.app import create_app
from starter.api.server import listen, serving
from tests.support import ADMIN, until


@asynccontextmanager
async def hosted(standin):
    """Gives the settings that lead to it."""
    async with standin.http, serving(standin.app, listen("127.0.0.1", 0)) as url:
        yield standin.environment(url)


@asynccontextmanager
async def web_process(conversations, standin, channel, environment):
    """Gives a staff client."""
    with patch.dict(os.environ, environment):
        app = create_app(conversations)
    async with serving(app, listen("127.0.0.1", 0)) as url:
        standin.webhooks.append(f"{url}/webhooks/{channel}")
        await until(lambda: conversations.store.redis.exists(conversations.store.key("online", channel)))
        async with httpx2.AsyncClient(base_url=url, headers=ADMIN, timeout=30) as client:
            yield client
        standin.webhooks.remove(f"{url}/webhooks/{channel}")


async def eventually(holds):
    """Wait for something in a stand-in."""
    return await until(lambda: asyncio.sleep(0, holds()))


async def shown(staff, cid, holds):
    """The conversation as staff see it, once `holds`."""

    async def read():
        return (await staff.get(f"/v1/conversations/{cid}")).json()

    return await until(read, lambda view: "mode" in view and holds(view))


async def settled(staff, cid, messages):
    """The conversation, once it has that many messages and nothing is under way."""

    def rests(view):
        moving = any(each["status"] in ("queued", "leased") for each in view["messages"])
        return len(view["messages"]) >= messages and not moving and not view["working"]

    return await shown(staff, cid, rests)


async def facts(staff, cid):
    return (await staff.get(f"/v1/conversations/{cid}/channel")).json()


async def part_states(staff, cid, message):
    return [part["state"] for part in (await facts(staff, cid))["parts"][message["id"]]]
