"""Passing the shop's events on to the conversations that wait for them."""

from datetime import timedelta

from temporalio.service import RPCError, RPCStatusCode

from handrail.domain import signals
from handrail.store import waits
from starter.client.conversations import Conversations


async def announce(desk: Conversations, event: waits.Event) -> list[str]:
    """Gives the conversations that wait for the event, once Temporal has stored a nudge for each.

    Its id is noted only then, so the retry of a call that failed half way is no repeat. An event that comes
    before its wait is not kept, since the wait has yet to read the shop.
    """
    settings, nudge = desk.settings, signals.Nudge(name=event.name, key=event.key)
    waiting = await waits.admit(desk.store, event, settings.events_per_minute, settings.messages_per_minute)
    for conversation_id in waiting:
        # Not signal-with-start, which would bring back a conversation that is being forgotten.
        handle = desk.temporal.get_workflow_handle(signals.WORKFLOW_PREFIX + conversation_id)
        try:
            await handle.signal(signals.NAMES[signals.Nudge], nudge, rpc_timeout=timedelta(seconds=4))
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:
                raise
    if waiting:
        await waits.mark_handled(desk.store, event)
    return waiting
