"""Chatwoot's agent bot API, and the signature on its webhooks."""

import hmac
import re
from collections.abc import Sequence
from typing import Any

import httpx2
from pydantic import HttpUrl, PositiveInt, SecretStr
from pydantic_settings import SettingsConfigDict

from handrail.channels.base import Address, ChannelSettings, Holder, NotSent, Refused, request, split
from handrail.channels.chatwoot_text import WIDGET, as_posted, as_shown
from handrail.domain.base import Choice, Json

NAME = "chatwoot"
# Each part that we send carries its key under this name in `content_attributes`. Chatwoot sends our own
# messages back as webhooks, and the key tells which part such an echo is.
MARK = "handrail_key"
SIGNS_FROM = (4, 13)
# In older versions, a signed-in visitor could change their contact's identifier with no signature.
VOUCHES_FROM = (4, 17)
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


class ChatwootSettings(ChannelSettings):
    model_config = SettingsConfigDict(env_prefix="HANDRAIL_CHATWOOT_")

    url: HttpUrl
    account_id: PositiveInt
    token: SecretStr
    secret: SecretStr
    identity_inbox: PositiveInt | None = None  # the website inbox whose identity validation is trusted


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
        self._vouches = False

    def address(self, conversation: int, inbox_kind: str | None) -> Address:
        return Address(
            channel=NAME,
            account=str(self.settings.account_id),
            peer=str(conversation),
            limit=LIMITS.get(inbox_kind or "", 10_000),
            window_hours=24 if inbox_kind == "Channel::Whatsapp" else None,
            # Other inboxes drop the buttons, or report a tap as text that may answer any message.
            buttons=inbox_kind == WIDGET,
            kind=inbox_kind or "",
        )

    def signed(self, signature: str, timestamp: str, body: bytes) -> bool:
        secret = self.settings.secret.get_secret_value().encode()
        expected = "sha256=" + hmac.new(secret, timestamp.encode() + b"." + body, "sha256").hexdigest()
        return hmac.compare_digest(signature.encode(), expected.encode())

    def split(self, to: Address, text: str) -> list[str]:
        return split(as_shown(text, to.kind), to.limit)

    async def send(self, to: Address, text: str, key: str, choices: Sequence[Choice] = ()) -> None:
        fields: Json = {"content_attributes": {MARK: key}}
        if choices and to.buttons:
            items = [{"title": choice.label, "value": choice.id} for choice in choices]
            fields = {"content_type": "input_select", "content_attributes": {MARK: key, "items": items}}
        await self._message(to, content=as_posted(text, to.kind), private=False, **fields)

    async def note(self, to: Address, text: str) -> None:
        await self._message(to, content=as_posted(text, WIDGET), private=True)  # rendered alike

    async def move(self, to: Address, holder: Holder) -> Holder:
        _accepted(await self._post(to.peer, "toggle_status", status="pending" if holder == "bot" else "open"))
        return holder

    async def vouches(self) -> bool:
        """Whether this Chatwoot is new enough for its identity validation to be trusted."""
        self._vouches = self._vouches or await self._version() >= VOUCHES_FROM
        return self._vouches

    async def check(self) -> str:
        found = await self._version()
        version = f"{found[0]}.{found[1]}"
        if found < SIGNS_FROM:
            raise Refused(f"Chatwoot {version} does not sign a bot's webhooks; upgrade to 4.13 or later")
        if self.settings.identity_inbox and found < VOUCHES_FROM:
            raise Refused(f"HANDRAIL_CHATWOOT_IDENTITY_INBOX needs Chatwoot 4.17 or later, not {version}")
        # A bot's token can read almost nothing, so it is tested with a write. No conversation is numbered 0,
        # so the write changes nothing.
        await self._post("0", "toggle_status", status="pending")
        return f"version {version} takes the bot's token"

    async def close(self) -> None:
        await self._http.aclose()

    async def _version(self) -> tuple[int, int]:
        about = await request(self._http, "Chatwoot", "GET", "api")
        found = re.search(r'"version":\s*"v?(\d+)\.(\d+)', about.text)
        if not found:
            raise NotSent("HANDRAIL_CHATWOOT_URL does not lead to Chatwoot; give its address with no path")
        return int(found[1]), int(found[2])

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
