"""The workflow: one for each conversation. It holds the state, and knows no business rule.

Signals, updates and activities' results all go into one queue. The loop hands them to the local activity
`advance`, and carries out the decision that comes back: keep the state, run activities, set a timer, end the
run. Replay reads those decisions from the history, so the rules behind them may change with any release.
No handler changes the state or waits for an activity, so handlers cannot race.
"""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import accumulate
from typing import Any

from temporalio import workflow
from temporalio.common import RawValue, RetryPolicy, SearchAttributeKey, SearchAttributeUpdate
from temporalio.exceptions import ActivityError, ApplicationError, FailureError

from activities.contract import (
    ADVANCE,
    Advance,
    Call,
    Cancel,
    Decision,
    Ended,
    Heard,
    News,
    Rest,
    Timer,
    packed,
    unpacked,
)
from handrail.domain import pieces, signals
from handrail.domain.base import Json, Mode
from handrail.domain.core import holds, view
from handrail.domain.core.run import Run
from handrail.domain.payloads import OpenWrite, Origin
from handrail.domain.records import Snapshot
from handrail.domain.tools import Failure

BATCH, BATCH_BYTES = 200, 256 * 1024  # of news in one advance, which bound what it records
SECOND = timedelta(seconds=1)
ADVANCE_TIMEOUT = 30 * SECOND
FOR_EVER = RetryPolicy(initial_interval=SECOND / 4, maximum_interval=4 * SECOND)


# There is nothing here for a sandbox to guard, and making one would double the cost of taking up a run.
@workflow.defn(name=signals.WORKFLOW, sandboxed=False)
class Conversation:
    @workflow.init
    def __init__(self, carried: Any = None, rest: Rest | None = None) -> None:
        if carried and not isinstance(carried, bytes):
            raise pieces.OtherFormat("an earlier release began this run; it is about to be adopted")
        self._id = workflow.info().workflow_id.removeprefix(signals.WORKFLOW_PREFIX)
        self._pieces = unpacked(carried) if carried else {}
        self._news: list[News] = []  # that no advance has yet taken
        self._due = rest is None  # advance even with no news
        self._running: set[asyncio.Task[None]] = set()
        self._timer: tuple[datetime, asyncio.Task[None]] | None = None
        self._verdicts: dict[str, signals.Verdict] = {}  # by the update's id

    @workflow.run
    async def run(self, carried: Any = None, rest: Rest | None = None) -> None:
        if not carried:
            workflow.upsert_memo(signals.MEMO)
        if rest:
            workflow.set_current_details(rest.details)
            if rest.timer and not self._news:
                self._arm(rest.timer)
        # A cancellation would interrupt whatever the loop awaits, even a write. The core is told instead.
        living = asyncio.create_task(self._live())
        while not living.done():
            try:
                await workflow.wait([living])
            except asyncio.CancelledError:
                if workflow.cancellation_reason() is None:  # the worker is only evicting this run
                    raise
                self._news.append(Cancel())
        last = living.result()
        if last.ending == "continue":
            # A timer that has rung since, or news that has come, is work that the last decision did not see.
            at_rest = last.at_rest and not (self._due or self._news)
            rest = Rest(timer=last.timer, details=last.details) if at_rest else None
            workflow.continue_as_new(args=[packed(self._pieces), rest], memo=signals.MEMO)
        if last.ending == "cancel" and workflow.cancellation_reason() is not None:
            raise asyncio.CancelledError

    async def _live(self) -> Decision:
        """Gives the decision that ends the run."""
        ending: Decision | None = None

        def may_end() -> bool:
            return ending is not None and workflow.all_handlers_finished()

        while True:
            await workflow.wait_condition(lambda: bool(self._news) or self._due or may_end())
            if ending and may_end() and not self._news:
                return ending
            news = self._take()
            decision = await self._advance(news)
            await self._carry_out(decision)
            for place, each in enumerate(news):
                if isinstance(each, Heard) and each.update_id:
                    self._verdicts[each.update_id] = signals.Verdict(refusal=decision.refusals.get(place))
            ending = decision if decision.ending else None

    # Named handlers would wedge the workflow on a payload with a missing or extra argument.
    @workflow.signal(dynamic=True)
    def signal(self, name: str, arguments: Sequence[RawValue]) -> None:
        self._hear(name, arguments)

    @workflow.update(dynamic=True)
    async def update(self, name: str, arguments: Sequence[RawValue]) -> signals.Verdict:
        """A signal that answers once Redis holds its effects, or with why it was refused."""
        update = workflow.current_update_info()
        assert update is not None
        self._hear(name, arguments, update.id)
        await workflow.wait_condition(lambda: update.id in self._verdicts)
        return self._verdicts.pop(update.id)

    @workflow.query
    def snapshot(self) -> Snapshot:
        if not self._pieces:
            return Snapshot(id=self._id, mode=Mode.AI_ASSIST)
        carry = pieces.join(self._pieces)
        return view.snapshot(carry.conversation, carry.setup.options)

    @workflow.query
    def waits(self) -> list[OpenWrite]:
        """What its tasks wait for in the shop, since when, and until when."""
        if not self._pieces:
            return []
        carry = pieces.join(self._pieces)
        run = Run(carry.conversation, carry.setup, workflow.now(), draining=False)
        return [write for write in holds.open_writes(run) if write.wait]

    @workflow.query
    def state(self) -> Json | None:
        """All that `handrail rebuild` can restore."""
        return pieces.join(self._pieces).model_dump(mode="json") if self._pieces else None

    def _hear(self, name: str, arguments: Sequence[RawValue], update_id: str | None = None) -> None:
        payloads = [each.payload.data for each in arguments]
        self._news.append(Heard(name=name, payloads=payloads, at=workflow.now(), update_id=update_id))

    def _take(self) -> list[News]:
        """The next batch. It is empty until the conversation has been loaded."""
        waiting = self._news[:BATCH] if self._pieces else []
        sizes = accumulate(sum(map(len, it.payloads)) if isinstance(it, Heard) else 0 for it in waiting)
        news = waiting[: max(1, sum(size <= BATCH_BYTES for size in sizes))]
        self._news, self._due = self._news[len(news) :], False
        return news

    async def _advance(self, news: list[News]) -> Decision:
        """Nothing may go on without a decision, so this never gives up.

        A local activity is quick, but each failure of one adds to the history, and a long outage of Redis
        would fill it. The server retries a regular activity with no new events, so that takes over.
        """
        info = workflow.info()
        began, events = info.workflow_start_time.timestamp(), info.get_current_history_length()
        request = Advance(
            conversation_id=self._id,
            nonce=info.first_execution_run_id,
            pieces=self._pieces,
            news=news,
            more=bool(self._news),
            crowded=info.is_continue_as_new_suggested(),
            now=workflow.now(),
            origin=Origin(run=info.run_id, began=began, events=events),
        )
        how: dict[str, Any] = {"result_type": bytes, "start_to_close_timeout": ADVANCE_TIMEOUT}
        try:
            twice = RetryPolicy(initial_interval=SECOND / 10, maximum_attempts=2)
            decided = await workflow.execute_local_activity(ADVANCE, request, retry_policy=twice, **how)
        except FailureError:
            how |= {"retry_policy": FOR_EVER, "heartbeat_timeout": 5 * SECOND, "summary": "waiting to go on"}
            decided = await workflow.execute_activity(ADVANCE, request, **how)
        return Decision.model_validate(unpacked(decided))

    async def _carry_out(self, decision: Decision) -> None:
        self._pieces |= decision.changed
        for name in decision.dropped:
            del self._pieces[name]
        self._due |= decision.again
        for call in decision.calls:
            self._running.add(task := asyncio.create_task(self._run_beside(call)))
            task.add_done_callback(self._running.discard)
        if decision.store and (taken_back := await _execute(decision.store)):
            self._news.insert(0, Ended(call=decision.store, result=taken_back))
        if decision.timer and not (decision.ending or self._news or self._due):
            self._arm(decision.timer)
        _show(decision)

    async def _run_beside(self, call: Call) -> None:
        try:
            ended = Ended(call=call, result=await _execute(call))
        except ActivityError as error:
            ended = Ended(call=call, failure=failure_of(error.cause))
        self._news.append(ended)

    def _arm(self, timer: Timer) -> None:
        """Keep one timer. One that rings early does no harm, and leaving it saves two history events."""
        if self._timer and self._timer[0] <= timer.at:
            return
        if self._timer:
            self._timer[1].cancel()
        self._timer = timer.at, asyncio.create_task(self._ring(timer))

    async def _ring(self, timer: Timer) -> None:
        await workflow.sleep(max(timer.at - workflow.now(), SECOND / 100), summary=timer.summary)
        self._timer, self._due = None, True


async def _execute(call: Call) -> Json | None:
    limits: dict[str, Any] = {"start_to_close_timeout": call.seconds * SECOND, "retry_policy": FOR_EVER}
    if call.tries:
        retry = RetryPolicy(initial_interval=SECOND / 2, maximum_attempts=call.tries)
        limits = {"schedule_to_close_timeout": call.seconds * SECOND, "retry_policy": retry}
        limits["activity_id"] = f"job {call.id}"
    heartbeat = call.heartbeat_seconds * SECOND if call.heartbeat_seconds else None
    result: Json | None = await workflow.execute_activity(
        call.activity, call.request, summary=call.summary, heartbeat_timeout=heartbeat, **limits
    )
    return result


def failure_of(error: BaseException | None) -> Failure:
    if isinstance(error, ApplicationError):
        text = "".join(map(str, error.details[:1]))
        return Failure(cause=error.type or "error", text=text, wait=error.next_retry_delay or None)
    return failure_of(error.__cause__) if error and error.__cause__ else Failure(cause="timeout")


def _show(decision: Decision) -> None:
    workflow.set_current_details(decision.details)
    known = {each.key.name: each.value for each in workflow.info().typed_search_attributes}
    changes: list[SearchAttributeUpdate[Any]] = [
        SearchAttributeKey.for_keyword(name).value_set(value)
        if isinstance(value, str)
        else SearchAttributeKey.for_keyword_list(name).value_set(value)
        for name, value in decision.attributes.items()
        if known.get(name) != value
    ]
    if changes:
        workflow.upsert_search_attributes(changes)
