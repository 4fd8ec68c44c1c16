"""Chatwoot's agent bot API, and the signature on its webhooks."""

import hmac
import re
from collections.abc import Sequence
from typing import Any

import httpx2
from pydantic import HttpUrl, PositiveInt, SecretStr
from pydantic_settings import SettingsConfigDict

from handrail.channels.base import (
    Address,
    ChannelSettings,
    Holder,
    NotSent,
    Refused,
    request,
    split,
)
from handrail.domain.base import Choice, Json

NAME = "chatwoot"
# Each part that we send carries its key under this name in `content_attributes`. Chatwoot sends our own
# messages back as webhooks, and the key tells which part such an echo is.
MARK = "handrail_key"
SIGNS_FROM = (4, 13)
# Characters in one message, by the kind of inbox. Chatwoot passes a longer one on whole, and it fails there.
LIMITS = {
    "Channel::Instagram": 1000,
    "Channel::Sms": 1600,
    "Channel::TwilioSms": 1600,
    "Channel::FacebookPage": 2000,
    "Channel::Line": 2000,
    "Channel::Telegram": 4096,
    "Channel::Whatsapp": 4096,
}
# Chatwoot renders what we post as a Liquid template, and notifies whoever a note mentions.
_MARKUP = re.compile(r"(?<=\{)(?=[{%])|(?<=mention:)(?=//)")


class ChatwootSettings(ChannelSettings):
    model_config = SettingsConfigDict(env_prefix="HANDRAIL_CHATWOOT_")

    url: HttpUrl
    account_id: PositiveInt
    token: SecretStr
    secret: SecretStr


def _inert(text: str) -> str:
    return _MARKUP.sub("\N{ZERO WIDTH SPACE}", text)


class Chatwoot:
    name = NAME
    repeatable = False
    announces_moves = True

    def __init__(self, settings: ChatwootSettings) -> None:
        self.settings = settings
        self._http = httpx2.AsyncClient(
            base_url=str(settings.url),
            headers={"api_access_token": settings.token.get_secret_value()},
            timeout=settings.timeout_seconds,
        )

    def address(self, conversation: int, inbox_kind: str | None) -> Address:
        return Address(
            channel=NAME,
            account=str(self.settings.account_id),
            peer=str(conversation),
            limit=LIMITS.get(inbox_kind or "", 10_000),
            window_hours=24 if inbox_kind == "Channel::Whatsapp" else None,
            # Other inboxes drop the buttons, or report a tap as text that may answer any message.
            buttons=inbox_kind == "Channel::WebWidget",
        )

    def signed(self, signature: str, timestamp: str, body: bytes) -> bool:
        secret = self.settings.secret.get_secret_value().encode()
        expected = "sha256=" + hmac.new(secret, timestamp.encode() + b"." + body, "sha256").hexdigest()
        return hmac.compare_digest(signature.encode(), expected.encode())

    def split(self, to: Address, text: str) -> list[str]:
        return split(_inert(text), to.limit)

    async def send(self, to: Address, text: str, key: str, choices: Sequence[Choice] = ()) -> None:
        fields: Json = {"content_attributes": {MARK: key}}
        if choices and to.buttons:
            items = [{"title": choice.label, "value": choice.id} for choice in choices]
            fields = {"content_type": "input_select", "content_attributes": {MARK: key, "items": items}}
        await self._message(to, content=text, private=False, **fields)

    async def note(self, to: Address, text: str) -> None:
        await self._message(to, content=_inert(text), private=True)

    async def move(self, to: Address, holder: Holder) -> Holder:
        _accepted(await self._post(to.peer, "toggle_status", status="pending" if holder == "bot" else "open"))
        return holder

    async def check(self) -> str:
        about = await request(self._http, "Chatwoot", "GET", "api")
        found = re.search(r'"version":\s*"v?(\d+)\.(\d+)', about.text)
        if not found:
            raise NotSent("HANDRAIL_CHATWOOT_URL does not lead to Chatwoot; give its address with no path")
        version = f"{found[1]}.{found[2]}"
        if (int(found[1]), int(found[2])) < SIGNS_FROM:
            raise Refused(f"Chatwoot {version} does not sign a bot's webhooks; upgrade to 4.13 or later")
        # A bot's token can read almost nothing, so it is tested with a write. No conversation is numbered 0,
        # so the write changes nothing.
        await self._post("0", "toggle_status", status="pending")
        return f"version {version} takes the bot's token"

    async def close(self) -> None:
        await self._http.aclose()

    async def _message(self, to: Address, **fields: Any) -> None:
        _accepted(await self._post(to.peer, "messages", message_type="outgoing", **fields))

    async def _post(self, conversation: str, action: str, **body: Any) -> httpx2.Response:
        path = f"api/v1/accounts/{self.settings.account_id}/conversations/{conversation}/{action}"
        response = await request(self._http, "Chatwoot", "POST", path, json=body)
        if response.status_code in (401, 403):
            raise NotSent(
                "Chatwoot refuses the bot; check HANDRAIL_CHATWOOT_TOKEN and HANDRAIL_CHATWOOT_ACCOUNT_ID, "
                "and that its proxy passes on headers with underscores"
            )
        return response


def _accepted(response: httpx2.Response) -> None:
    if response.status_code == 404:
        raise Refused("Chatwoot no longer has this conversation")
    if not response.is_success:
        raise Refused(f"Chatwoot refused it with {response.status_code}")
