"""WeCom's callback, and the route through which staff open its files."""

import time
from typing import Annotated
from urllib.parse import quote

from defusedxml import ElementTree
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse

from handrail.channels import wecom_crypto
from handrail.channels.base import ChannelError, Refused
from handrail.channels.wecom import WeCom, WeComSettings
from handrail.domain.base import Model
from handrail.store import channels
from starter.api.auth import AnyStaff
from starter.api.gateway import PathId
from starter.channels.inbound import is_fresh
from starter.channels.wecom_pull import MEDIA
from starter.client.conversations import Conversations, NotFound, Unavailable

ANSWER_SECONDS = 4  # WeCom hangs up after five
MAX_CALLBACK = 16 * 1024


class _Seal(Model):
    msg_signature: str = ""
    timestamp: str = ""
    nonce: str = ""

    def open(self, settings: WeComSettings, ciphertext: str) -> bytes:
        token = settings.token.get_secret_value()
        if not wecom_crypto.signed(token, self.msg_signature, self.timestamp, self.nonce, ciphertext):
            raise HTTPException(401, "the signature does not match HANDRAIL_WECOM_TOKEN")
        if not is_fresh(self.timestamp):
            raise HTTPException(401, "the signature's time is over five minutes from ours")
        try:
            return wecom_crypto.decrypt(settings.aes_key.get_secret_value(), settings.corp_id, ciphertext)
        except ValueError:
            raise HTTPException(401, "it is not for HANDRAIL_WECOM_AES_KEY and _CORP_ID") from None


Seal = Annotated[_Seal, Depends()]


def _fields(xml: bytes) -> dict[str, str]:
    if len(xml) > MAX_CALLBACK:
        raise HTTPException(413, f"a callback is at most {MAX_CALLBACK} bytes")
    try:
        return {each.tag: each.text or "" for each in ElementTree.fromstring(xml, forbid_dtd=True)}
    except (ElementTree.ParseError, ValueError, LookupError):
        raise HTTPException(400, "the body is not plain XML") from None


def routes(conversations: Conversations, wecom: WeCom) -> APIRouter:
    router, store = APIRouter(tags=["channels"]), conversations.store

    @router.get("/webhooks/wecom", response_class=PlainTextResponse)
    async def wecom_url_check(seal: Seal, echostr: str = "") -> bytes:
        """What WeCom asks when the callback's address is saved."""
        return seal.open(wecom.settings, echostr)

    @router.post("/webhooks/wecom", response_class=PlainTextResponse)
    async def wecom_callback(seal: Seal, request: Request) -> str:
        """It only says that there is news. The answer is `success` once that has been pulled and stored."""
        event = _fields(seal.open(wecom.settings, _fields(await request.body()).get("Encrypt", "")))
        account = event.get("OpenKfId", "")
        if event.get("Event") == "kf_msg_or_event" and account in wecom.settings.accounts:
            deadline = time.monotonic() + ANSWER_SECONDS
            with store.watching(f"cursor:{account}") as watch:
                number = await channels.ask_for_pull(store, account, event.get("Token", ""))
                while (await channels.read_cursor(store, account)).served < number:
                    if time.monotonic() >= deadline:
                        raise Unavailable("the messages have not all been stored yet")
                    await watch.changed(deadline - time.monotonic())
        return "success"

    @router.get(MEDIA + "{id}", response_class=Response)
    async def wecom_media(id: PathId, _: AnyStaff) -> Response:
        """A customer's photo, voice note or file. Always a download: it must not run as a page of ours."""
        try:
            name, content = await wecom.media(id)
        except ChannelError as error:
            raise (NotFound if isinstance(error, Refused) else Unavailable)(str(error)) from None
        headers = {
            "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store",
        }
        return Response(content, media_type="application/octet-stream", headers=headers)

    return router
