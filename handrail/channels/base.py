"""What every channel offers, and the three ways in which a request to one goes wrong."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, Self

import httpx2
from pydantic import PositiveFloat, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from handrail.domain.base import Choice, Model
from handrail.errors import Problem

# Who has a conversation in the channel's desk, which is the channel's own inbox for staff.
Holder = Literal["bot", "human", "closed"]

_BREAK = re.compile(r"[\n。！？；]|[.!?;]\s")


class ChannelError(Problem):
    """The message is shown to staff and logged, so it holds no URL, token or customer's text."""


class NotSent(ChannelError):
    """The channel certainly did nothing, and may work later."""


class Unsure(ChannelError):
    """The request may have taken effect."""


class Refused(ChannelError):
    """The channel works, and will not do this."""


class QuotaSpent(Refused):
    pass


class Address(Model):
    """Where a conversation's messages go, and the channel's rules for them."""

    channel: str
    account: str
    peer: str
    limit: int  # the longest that one part of a message may be, in the channel's own unit
    window_hours: int | None = None  # how long after the customer's last message we may still send
    quota: int | None = None  # how many parts we may send in that time
    buttons: bool = False  # whether the customer can be shown choices to tap
    kind: str = ""  # the kind of inbox, where a channel has several

    @property
    def conversation_id(self) -> str:
        return f"{self.channel}-{self.account}-{self.peer}"


class ChannelSettings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, str_strip_whitespace=True)

    timeout_seconds: PositiveFloat = 8

    @classmethod
    def given(cls) -> Self | None:
        """None if the environment says nothing of this channel."""
        try:
            return cls()
        except ValidationError as error:
            faults = error.errors()
        if all(fault["type"] == "missing" and not fault["input"] for fault in faults):
            return None
        prefix = cls.model_config["env_prefix"]
        causes = (
            f"{prefix}{str(fault['loc'][0]).upper()}"
            + (" is not set" if fault["type"] == "missing" else f": {fault['msg']}")
            for fault in faults
        )
        raise Problem(f"{'; '.join(causes)}. Mend that, or unset every {prefix}* setting")


class Channel(Protocol):
    name: str
    repeatable: bool  # whether a send is safe to repeat, because the channel drops a key that it has seen
    announces_moves: bool  # whether our own `move` comes back to us as a webhook

    @property
    def settings(self) -> ChannelSettings: ...

    def split(self, to: Address, text: str) -> list[str]: ...

    async def send(self, to: Address, text: str, key: str, choices: Sequence[Choice] = ()) -> None:
        """Choices that the channel cannot show are left out, since the text stands alone."""

    async def note(self, to: Address, text: str) -> None:
        """Show staff something in the channel's desk, if it has a place for that."""

    async def move(self, to: Address, holder: Holder) -> Holder:
        """Hand the conversation over in the channel's desk. Gives who has it now. Safe to repeat."""

    async def check(self) -> str:
        """Test the settings without sending a message, and say what works. Raises ChannelError if not."""

    async def close(self) -> None: ...


async def request(http: httpx2.AsyncClient, who: str, method: str, path: str, **how: Any) -> httpx2.Response:
    """Make one request. Raises NotSent if the channel certainly did nothing, or Unsure if it may have acted.

    A 4xx other than 429 is returned, for the caller to interpret.
    """
    try:
        response = await http.request(method, path, **how)
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout, httpx2.ProxyError) as error:
        raise NotSent(f"cannot reach {who} ({type(error).__name__})") from None
    except httpx2.RequestError as error:
        raise Unsure(f"{who} did not answer ({type(error).__name__})") from None
    if response.status_code in (429, 503) or response.is_redirect:
        raise NotSent(f"{who} answered {response.status_code}")
    if response.is_server_error:
        raise Unsure(f"{who} answered {response.status_code}")
    return response


def numbered(choices: Sequence[Choice]) -> list[str]:
    """The lines with which a message's text lists its choices. A proposal's text has none."""
    return [f"{number}. {choice.label}" for number, choice in enumerate(choices, 1)]


def split(text: str, limit: int, size: Callable[[str], int] = len) -> list[str]:
    """As few parts as will hold the text, ending at sentences or words where that costs no extra part."""

    def cut(breaks: re.Pattern[str] | None) -> list[str]:
        parts, rest = [], text.strip()
        while rest:
            end = min(limit, len(rest))
            while size(rest[:end]) > limit:
                end -= 1
            if breaks and end < len(rest):
                end = max((found.end() for found in breaks.finditer(rest, 0, end)), default=end)
            parts.append(rest[:end].rstrip())
            rest = rest[end:].lstrip()
        return parts

    return min(cut(_BREAK), cut(re.compile(r"[\s，、]")), cut(None), key=len)
