"""The way in to conversations, for the API, the console, the channels and the command line."""

import asyncio
import logging
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from redis.exceptions import RedisError
from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest
from temporalio.client import (
    Client,
    WithStartWorkflowOperation,
    WorkflowQueryFailedError,
    WorkflowUpdateFailedError,
    WorkflowUpdateRPCTimeoutOrCancelledError,
)
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.service import RPCError, RPCStatusCode

from activities import signalling
from handrail.domain import signals
from handrail.domain.base import digest
from handrail.domain.machines import Delivery
from handrail.domain.records import AuditEvent, Message, Snapshot, View
from handrail.errors import Problem
from handrail.settings import Settings
from handrail.store import Store, ingress, integrity, outbox, reading, writes
from handrail.store.outbox import Item
from starter.client.temporal import connect
from workflows.witness import Witness

log = logging.getLogger(__name__)

# What a dependency that is down raises. The caller should try again.
OUTAGES = (RedisError, RPCError)


def down(outage: Exception) -> str:
    """Whose it is. Their own words, such as "Timeout expired", often do not say."""
    return "Redis" if isinstance(outage, RedisError) else "Temporal"


class NotFound(Problem):
    pass


class Conflict(Problem):
    pass


class TooMany(Problem):
    pass


class Unavailable(Problem):
    pass


class Conversations:
    def __init__(self, settings: Settings, temporal: Client, store: Store) -> None:
        self.settings, self.temporal, self.store = settings, temporal, store

    async def signal(self, conversation_id: str, signal: signals.Signal) -> None:
        await signalling.signal(self.temporal, self.settings, conversation_id, signal)

    async def deliver(self, conversation_id: str, message: signals.CustomerMessage) -> bool:
        """Take a customer's message, and say whether it is new. Once this returns, it cannot be lost."""
        per_minute = self.settings.messages_per_minute
        admission = await ingress.admit(self.store, conversation_id, message, per_minute)
        if admission == "owner_lost":
            admission = "other_customer"
            if await self._owner(conversation_id) in (None, message.customer_id):
                admission = await ingress.admit(self.store, conversation_id, message, per_minute, True)
        match admission:
            case "other_customer":
                raise Conflict("this conversation belongs to another customer")
            case "too_fast":
                raise TooMany(f"a conversation takes at most {per_minute} messages a minute")
            case "full":
                raise TooMany("too many of this conversation's messages are still waiting to be handled")
            case "seen":
                return False
        # A worker may read it much later. Consent depends on when it was written.
        now = datetime.now(UTC)
        stamped = message.model_copy(update={"sent_at": min(now, message.sent_at or now)})
        try:
            await self.signal(conversation_id, stamped)
        except RPCError:
            await ingress.withdraw(self.store, conversation_id, message)
            raise
        return admission == "new"

    async def _owner(self, conversation_id: str) -> str | None:
        """According to its workflow, which takes a worker to answer."""
        handle = self.temporal.get_workflow_handle(signals.WORKFLOW_PREFIX + conversation_id)
        try:
            found: Snapshot = await handle.query(
                "snapshot", result_type=Snapshot, rpc_timeout=timedelta(seconds=4)
            )
        except WorkflowQueryFailedError as error:
            raise Unavailable(integrity.CAUSES["redis_lost"]) from error
        except RPCError as error:
            if error.status is RPCStatusCode.NOT_FOUND:
                return None
            raise
        return found.customer_id

    async def converse(
        self, conversation_id: str, message: signals.CustomerMessage, seconds: float
    ) -> list[Message] | None:
        """Deliver a message and take its replies as sent. None if the turn has not settled in time."""
        deadline = time.monotonic() + seconds
        await outbox.mark_online(self.store, message.channel)
        with self.store.watching(f"conversation:{conversation_id}") as watch:
            new = await self.deliver(conversation_id, message)
            while (ids := await reading.replies_to(self.store, conversation_id, message.message_id)) is None:
                if time.monotonic() >= deadline:
                    return None
                await watch.changed(deadline - time.monotonic())
                if seconds > 30:
                    await outbox.mark_online(self.store, message.channel)
        taken = await self.collect(conversation_id, message.channel)
        if new and message.channel != signals.SIGNAL_CHANNEL:
            return taken  # if several callers' messages were answered at once, only one gets the reply
        # A caller that lost the answer and asks again is given the same replies.
        again = [each for each in await reading.messages(self.store, ids) if each.status is Delivery.SENT]
        return list({each.id: each for each in sorted(taken + again, key=lambda each: each.at)}.values())

    async def collect(self, conversation_id: str, channel: str, lease_seconds: float = 30) -> list[Message]:
        """Take whatever waits for one conversation as sent, for a caller that shows it at once."""
        items = await self.claim(channel, 50, lease_seconds, conversation_id=conversation_id)
        for item in items:
            with suppress(RPCError):  # Redis has the outcome, and the workflow will read it there
                await self.ack(item.id, item.lease, "sent")
        return await reading.messages(self.store, [item.id for item in items])

    async def claim(
        self,
        channel: str,
        limit: int = 10,
        lease_seconds: float = 30,
        wait_seconds: float = 0,
        gone: Callable[[], Awaitable[bool]] | None = None,
        **how: Any,
    ) -> list[Item]:
        """`how` is as for `outbox.claim`. `gone` says whether the caller has hung up while waiting."""
        deadline = time.monotonic() + wait_seconds
        with self.store.watching(f"channel:{channel}") as watch:
            while True:
                claimed = await outbox.claim(self.store, channel, limit, lease_seconds, **how)
                await self.refresh(claimed.changed)
                if claimed.items or time.monotonic() >= deadline:
                    return claimed.items
                await watch.changed(deadline - time.monotonic())
                if gone and await gone():
                    return []

    async def ack(
        self,
        item_id: str,
        lease: str,
        outcome: signals.SendOutcome | Literal["later"],
        delay_seconds: float = 0,
    ) -> None:
        acked = await outbox.ack(self.store, item_id, lease, outcome, delay_seconds)
        if acked == "missing":
            raise NotFound("no such outbox item")
        if acked == "stale":
            raise Conflict("that lease is not the item's latest")
        if outcome != "later" and acked.status == outcome and not acked.cue:
            result = signals.DeliveryResult(id=item_id, outcome=outcome, claimed_at=acked.claimed_at)
            await self.signal(acked.conversation_id, result)

    async def act(
        self, conversation_id: str, action: signals.StaffAction | signals.Notice, key: str | None = None
    ) -> None:
        """Returns once the action has taken effect, reopening an idle conversation for it if need be.

        A caller that may try again gives the same `key` each time, and the action then happens once.
        """
        await self.view(conversation_id)
        await self._require_worker()
        start: WithStartWorkflowOperation[Any, None] = WithStartWorkflowOperation(
            signals.WORKFLOW,
            **signalling.start_options(self.settings, conversation_id),
            id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
        )
        name = next(name for name, kind in signals.SIGNALS.items() if isinstance(action, kind))
        update_id = digest(key or uuid.uuid4(), name, action.model_dump())
        try:
            async with asyncio.timeout(10):
                verdict: signals.Verdict = await self.temporal.execute_update_with_start_workflow(
                    name, action, id=update_id, start_workflow_operation=start, result_type=signals.Verdict
                )
        except (TimeoutError, WorkflowUpdateRPCTimeoutOrCancelledError) as error:
            raise Unavailable("no worker answered in time; the action may still take effect") from error
        except WorkflowUpdateFailedError as error:  # its run was terminated, as adoption does
            raise Unavailable("the conversation was restarted; the action may still take effect") from error
        if verdict.refusal:
            raise Conflict(verdict.refusal)

    async def pause(self, agent: str | None) -> None:
        """Turn all automation to drafts in an agent's name, queued sends too. None turns it on again."""
        if agent is None:
            await integrity.check(self.store)
        await self.refresh(await outbox.set_paused(self.store, agent))
        if agent is not None:
            try:
                await Witness(self.settings, self.temporal, self.store).advance()
            except OUTAGES:
                log.warning("Automation is paused, but restoring a backup of the last minute would undo that")

    async def release(self, proposal_id: str, agent: str) -> None:
        """Let writes go ahead on the records that a write of unknown outcome blocks."""
        conversation_id = await writes.release(self.store, proposal_id, agent)
        if conversation_id is None:
            raise Conflict("that write blocks no record")
        await self.refresh([conversation_id])

    async def refresh(self, conversation_ids: Iterable[str]) -> None:
        for conversation_id in conversation_ids:
            with suppress(RPCError):  # it reads Redis at the delivery deadline anyway
                await self.signal(conversation_id, signals.Refresh())

    async def view(self, conversation_id: str) -> View:
        view = await reading.view(self.store, conversation_id, self.settings.mode)
        if view is None:
            await integrity.check(self.store)
            raise NotFound("no such conversation")
        return view

    async def snapshot(self, conversation_id: str, limit: int = 500, skip: int = 0) -> Snapshot:
        view = await self.view(conversation_id)
        return Snapshot(
            **dict(view), messages=await reading.transcript(self.store, conversation_id, limit, skip)
        )

    async def audit(self, conversation_id: str, start: int = 0, limit: int = 1000) -> list[AuditEvent]:
        count = (await self.view(conversation_id)).audit_count
        return await reading.audit(self.store, conversation_id, range(start, min(count, start + limit)))

    async def _require_worker(self) -> None:
        if fault := await integrity.fault(self.store):  # first, since workers report through Redis
            raise Unavailable(integrity.CAUSES[fault])
        if not await ingress.has_worker(self.store):
            raise Unavailable("no worker is running")

    async def check_health(self) -> None:
        """Raises unless a message would be handled."""
        await self._require_worker()
        # Not gRPC's own health check: Temporal Cloud refuses that to a key that belongs to one namespace.
        request = DescribeNamespaceRequest(namespace=self.temporal.namespace)
        await self.temporal.workflow_service.describe_namespace(request, timeout=timedelta(seconds=2))


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Conversations]:
    async with Store(settings) as store:
        client = await connect(settings)
        async with Witness(settings, client, store).watching():
            yield Conversations(settings, client, store)
