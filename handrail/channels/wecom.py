"""WeCom's customer service (微信客服) API."""

import asyncio
import logging
import time
from collections.abc import Sequence
from email.message import EmailMessage
from typing import Annotated, Any, Literal

import httpx2
from pydantic import AfterValidator, HttpUrl, PositiveFloat, SecretStr, ValidationInfo
from pydantic_settings import SettingsConfigDict

from handrail.channels.base import (
    Address,
    ChannelError,
    ChannelSettings,
    Holder,
    NotSent,
    QuotaSpent,
    Refused,
    Unsure,
    numbered,
    request,
    split,
)
from handrail.domain.base import Choice, Json

NAME = "wecom"
NEW, BOT, QUEUE, HUMAN, ENDED = range(5)  # a session's service_state
HOLDERS: dict[int, Holder] = {NEW: "bot", BOT: "bot", QUEUE: "human", HUMAN: "human", ENDED: "closed"}

MENU_ITEMS, ITEM_BYTES, AROUND_BYTES = 10, 128, 1024  # the last is for the text before the items, and after

STALE_TOKEN = (40001, 40014, 42001)  # 40001 means a wrong secret only when a token is asked for
REPEATED = 95033
_NOT_ALLOWED = "the app may not manage this account; allow it under 微信客服 > API"
ERRORS: dict[int, tuple[type[ChannelError], str]] = {
    -1: (Unsure, "it is busy"),
    40001: (NotSent, "the secret is wrong; check HANDRAIL_WECOM_SECRET"),
    40007: (Refused, "it has no such file; files are kept for three days"),
    40013: (NotSent, "the company id is wrong; check HANDRAIL_WECOM_CORP_ID"),
    40014: (NotSent, "it refuses its own access token"),
    42001: (NotSent, "it refuses its own access token"),
    45009: (NotSent, "too many requests"),
    45033: (NotSent, "too many requests at once"),
    48002: (NotSent, _NOT_ALLOWED),
    48007: (NotSent, _NOT_ALLOWED),
    60020: (NotSent, "this server's address is not among the app's trusted IPs (企业可信IP); add it"),
    95000: (Refused, "there is no such account; check HANDRAIL_WECOM_OPEN_KFID"),
    95001: (QuotaSpent, "the quota is spent until the customer writes again"),
    95002: (Refused, "the 48-hour window has closed"),
    95013: (Refused, "the session has ended"),
    95018: (Refused, "the session is in its own desk, or has ended"),
}


def _aes_key(key: SecretStr) -> SecretStr:
    text = key.get_secret_value()
    if not (len(text) == 43 and text.isascii() and text.isalnum()):
        raise ValueError("an EncodingAESKey is 43 letters and digits")
    return key


def _secret(secret: SecretStr, given: ValidationInfo) -> SecretStr:
    if given.data.get("open_kfid") and not secret:
        raise ValueError("it must be set once HANDRAIL_WECOM_OPEN_KFID is")
    return secret


class WeComSettings(ChannelSettings):
    """WeCom checks the callback's address before its API can be used. That check needs the first three."""

    model_config = SettingsConfigDict(env_prefix="HANDRAIL_WECOM_")

    corp_id: str
    token: SecretStr
    aes_key: Annotated[SecretStr, AfterValidator(_aes_key)]
    open_kfid: str = ""  # one account, or several with commas between
    secret: Annotated[SecretStr, AfterValidator(_secret)] = SecretStr("")
    handoff: Literal["console", "desk"] = "console"
    poll_seconds: PositiveFloat = 60
    url: HttpUrl = HttpUrl("https://qyapi.weixin.qq.com")

    @property
    def accounts(self) -> list[str]:
        return self.open_kfid.replace(",", " ").replace("，", " ").split()


class WeCom:
    name = NAME
    repeatable = True
    announces_moves = False

    def __init__(self, settings: WeComSettings) -> None:
        self.settings = settings
        # The client logs each URL, and WeCom takes its secret and its token in the query.
        logging.getLogger("httpx2").setLevel(logging.WARNING)
        self._http = httpx2.AsyncClient(base_url=str(settings.url), timeout=settings.timeout_seconds)
        self._token, self._token_until, self._renewing = "", 0.0, asyncio.Lock()

    def address(self, account: str, user: str) -> Address:
        return Address(channel=NAME, account=account, peer=user, limit=2048, window_hours=48, quota=5)

    def split(self, to: Address, text: str) -> list[str]:
        return split(text, to.limit, lambda part: len(part.encode()))

    async def send(self, to: Address, text: str, key: str, choices: Sequence[Choice] = ()) -> None:
        kind, body = ("msgmenu", menu) if (menu := _menu(text, choices)) else ("text", {"content": text})
        await self._post(
            "kf/send_msg", touser=to.peer, open_kfid=to.account, msgid=key, msgtype=kind, **{kind: body}
        )

    async def note(self, to: Address, text: str) -> None:
        """WeCom has no private notes. Staff find drafts and context in the console."""

    async def move(self, to: Address, holder: Holder) -> Holder:
        state, _ = await self.session(to)
        if holder == "human" and state in (NEW, BOT) and self.settings.handoff == "desk":
            state = await self.set_session(to, QUEUE)
        elif holder == "bot" and state == HUMAN:
            # WeCom cannot hand a session back to the bot. End it, and the next message opens a new one.
            state = await self.set_session(to, ENDED)
        return HOLDERS[state]

    async def session(self, to: Address) -> tuple[int, str | None]:
        """The session's state, and the id of the member of staff who has it, if any."""
        found = await self._post("kf/service_state/get", open_kfid=to.account, external_userid=to.peer)
        return found["service_state"], found.get("servicer_userid") or None

    async def set_session(self, to: Address, state: int) -> int:
        await self._post(
            "kf/service_state/trans", open_kfid=to.account, external_userid=to.peer, service_state=state
        )
        return state

    async def pull(self, account: str, cursor: str, token: str | None) -> Json:
        """Fetch one page of messages. Without a token from a callback, WeCom limits this call tightly."""
        given = {name: value for name, value in {"cursor": cursor, "token": token}.items() if value}
        return await self._post("kf/sync_msg", open_kfid=account, **given)

    async def media(self, media_id: str) -> tuple[str, bytes]:
        """A customer's file: its name, and its bytes."""
        response = await self._call("GET", "media/get", {"media_id": media_id})
        header = EmailMessage()
        header["Content-Disposition"] = response.headers.get("Content-Disposition", "attachment")
        return header.get_filename("attachment"), response.content

    async def check(self) -> str:
        if not self.settings.secret:
            raise Refused("HANDRAIL_WECOM_SECRET is not set, so only the callback's address can be checked")
        listed = (await self._post("kf/account/list", offset=0, limit=100)).get("account_list", [])
        known = {each["open_kfid"]: each for each in listed}
        if not self.settings.accounts:
            raise Refused(
                f"HANDRAIL_WECOM_OPEN_KFID is not set; WeCom has {', '.join(known) or 'no account'}"
            )
        for account in self.settings.accounts:
            if account not in known:
                raise Refused(f"HANDRAIL_WECOM_OPEN_KFID: no account {account}; WeCom has {', '.join(known)}")
            if not known[account].get("manage_privilege", True):
                raise Refused(f"{account}: {_NOT_ALLOWED}")
        return f"the app manages {', '.join(self.settings.accounts)}"

    async def close(self) -> None:
        await self._http.aclose()

    async def _post(self, path: str, **body: Any) -> Json:
        return _answer(await self._call("POST", path, {}, json=body))

    async def _call(self, method: str, path: str, query: dict[str, str], **how: Any) -> httpx2.Response:
        token = None
        for _ in range(2):
            token = await self._access_token(stale=token)
            params = query | {"access_token": token}
            response = await request(self._http, "WeCom", method, f"cgi-bin/{path}", params=params, **how)
            code = 0 if "Content-Disposition" in response.headers else _answer(response).get("errcode", 0)
            if code not in STALE_TOKEN:
                break
        if code not in (0, REPEATED):
            raise _error(code)
        return response

    async def _access_token(self, stale: str | None) -> str:
        async with self._renewing:
            if self._token == stale or time.monotonic() >= self._token_until:
                query = {
                    "corpid": self.settings.corp_id,
                    "corpsecret": self.settings.secret.get_secret_value(),
                }
                try:
                    found = _answer(
                        await request(self._http, "WeCom", "GET", "cgi-bin/gettoken", params=query)
                    )
                    if found.get("errcode"):
                        raise _error(found["errcode"])
                except ChannelError as error:
                    # Even if this request's outcome is unknown, the call that needed the token was not made.
                    raise NotSent(str(error)) from None
                self._token = found["access_token"]
                self._token_until = time.monotonic() + found["expires_in"] - 60
            return self._token


def _menu(text: str, choices: Sequence[Choice]) -> Json | None:
    """None if it would break a limit. If the text lists the choices, those lines become the menu's items."""
    if not 0 < len(choices) <= MENU_ITEMS:
        return None
    lines = numbered(choices)
    head, listed, tail = (each.strip() for each in text.partition("\n".join(lines)))
    labels = lines if listed else [choice.label for choice in choices]
    if any(len(each.encode()) > ITEM_BYTES for each in labels):
        return None
    if any(len(each.encode()) > AROUND_BYTES for each in (head, tail)):
        return None
    items = [
        {"type": "click", "click": {"id": choice.id, "content": label}}
        for choice, label in zip(choices, labels, strict=True)
    ]
    menu = {"head_content": head, "list": items, "tail_content": tail}
    return {name: value for name, value in menu.items() if value}


def _answer(response: httpx2.Response) -> Json:
    if not response.is_success:
        raise NotSent(f"WeCom answered {response.status_code}; check HANDRAIL_WECOM_URL")
    try:
        return dict(response.json())
    except (ValueError, TypeError):
        raise Unsure("WeCom's answer is not a JSON object") from None


def _error(code: int) -> ChannelError:
    kind, cause = ERRORS.get(code, (Refused, "see its list of error codes"))
    return kind(f"WeCom error {code}: {cause}")
