"""Messaging channels that Handrail connects to by itself. Each is on when its settings are given."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from handrail.channels.base import Channel
from handrail.channels.chatwoot import Chatwoot, ChatwootSettings
from handrail.channels.mail.settings import MailSettings
from handrail.channels.wecom import WeCom, WeComSettings
from handrail.store.channels import ChannelFacts, channel_facts
from handrail.store.connection import stop
from starter.api.auth import AnyStaff, Desk
from starter.api.gateway import PathId
from starter.channels import chatwoot, wecom
from starter.channels.loops import Loop, keep_running
from starter.channels.push import Pusher
from starter.channels.wecom_pull import Puller
from starter.client.conversations import Conversations

log = logging.getLogger(__name__)


async def channel(id: PathId, desk: Desk, _: AnyStaff) -> ChannelFacts | None:
    """The channel's window and quota, and how each part of each message fared. Null on the pull API."""
    await desk.view(id)
    return await channel_facts(desk.store, id)


def install(app: FastAPI, conversations: Conversations) -> None:
    channels: list[Channel] = []
    loops: list[Loop] = []
    if chatwoot_settings := ChatwootSettings.given():
        channels.append(bot := Chatwoot(chatwoot_settings))
        app.include_router(chatwoot.routes(conversations, bot))
    if wecom_settings := WeComSettings.given():
        channels.append(client := WeCom(wecom_settings))
        app.include_router(wecom.routes(conversations, client))
        loops += [Puller(conversations, client, account).run for account in wecom_settings.accounts]
        if not wecom_settings.accounts:
            log.warning("HANDRAIL_WECOM_OPEN_KFID is not set, so no WeCom customer will be answered")
    if mail_settings := MailSettings.given():
        from starter.channels import mail, mail_pull  # slow, so only if it is on

        channels.append(post := mail.Mail(mail_settings, conversations.store, app.state.console.packs))
        loops.append(mail_pull.Puller(conversations, post, app.state.console.shop).run)
    pushers = [Pusher(conversations, each) for each in channels]
    loops += [loop for pusher in pushers for loop in (pusher.run, pusher.probe)]

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(keep_running(loop)) for loop in loops]
        try:
            yield
        finally:
            await asyncio.gather(*map(stop, tasks))
            await asyncio.gather(*(pusher.close() for pusher in pushers))

    router = APIRouter(lifespan=lifespan)
    router.add_api_route("/v1/conversations/{id}/channel", channel, tags=["staff"])
    app.include_router(router)
