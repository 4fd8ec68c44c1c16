"""What the player needs of a conversation, wherever it runs."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, Protocol

from handrail.domain.records import AuditEvent, Message, View
from handrail.domain.signals import CustomerMessage, StaffAction
from handrail.domain.terms import Edited
from handrail.domain.tools import ToolCall
from handrail.processes.demo_shop import ShopEvent

CHANNEL = "api"


@dataclass
class News:
    audit: list[AuditEvent] = field(default_factory=list)
    writes: list[ToolCall] = field(default_factory=list)


class Talk(Protocol):
    """Those that act give the messages sent to the customer, once the conversation is at rest."""

    async def say(self, message: CustomerMessage) -> list[Message]: ...

    async def act(self, action: StaffAction) -> list[Message]: ...

    async def hear(self, event: ShopEvent) -> list[Message]: ...

    async def wait(self, seconds: float) -> list[Message]: ...

    async def wait_days(self, days: float) -> list[Message]: ...
    async def set_terms(self, edited: Edited) -> None: ...

    async def view(self) -> View | None:
        """None until the customer has written."""

    async def news(self) -> News:
        """What has happened since this was last called."""


# Opens a conversation that finds nothing left over from any other.
NewTalk = Callable[[], AbstractAsyncContextManager[Talk]]


class Way(Protocol):
    """Where scenarios are played: in this process, or on a stack."""

    virtual: bool  # its clock, so that days can pass

    def under(self, **overrides: Any) -> AbstractAsyncContextManager[NewTalk]:
        """`overrides` are settings."""
