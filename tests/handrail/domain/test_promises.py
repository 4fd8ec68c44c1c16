"""Drives the pure core with arbitrary events, arbitrary model output among them, and checks its promises."""

from collections import Counter
from datetime import timedelta

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from handrail.domain import signals
from handrail.domain import understanding as u
from handrail.domain.base import Mode
from handrail.domain.core import view
from handrail.domain.events import Cancelled, Finished
from handrail.domain.finding import Match
from handrail.domain.knowledge import Evidence, Summary, ToolUse
from handrail.domain.options import Options
from handrail.domain.talk import CALCULATE, SEARCH, Move
from handrail.domain.tools import Failure, ToolResult
from handrail.domain.vetting import Verdict
from tests.handrail.domain.returning import Returning
from tests.handrail.domain.world import ENTRY, NUMBERS, ORDERS, PACK, World, reads_as

OTHER_WORDS = ["no", "?", "ok", "great, thanks", "it works now"]
QUESTIONS = [reads_as(u.Question(words=it)) for it in ("nothing", "red")]
OPENINGS = [
    ("refund", key, 30, None, None, assent)
    for key, assent in [("small", "yes"), ("small", "tap"), ("large", "tap")]
]
flows = st.sampled_from([*PACK.flows, "unknown"])
keys = st.sampled_from([*ORDERS, "red", "blue", "grey", "nothing"])
agents = st.sampled_from(["ann", "bo"])
numbers = st.lists(st.integers(-1, 5), max_size=3)
picks = st.dictionaries(st.sampled_from(["order", "items", "variant#1"]), keys | st.lists(keys, max_size=2))
commands = st.one_of(
    st.builds(u.Start, flow=flows, words=keys, first=st.booleans(), apart=st.booleans()),
    st.builds(u.Give, slots=picks),
    st.builds(u.Speak),
    st.builds(u.SetSlot, slot=st.sampled_from([*PACK.slots, "consent"]), value=keys | st.just(True)),
    st.builds(u.Refer, words=keys),
    st.builds(u.Fallback, flow=flows, slots=st.just({}) | picks),
    st.builds(u.Cancel, flow=st.none() | flows, words=st.just("") | keys),
    st.builds(u.Continue, flow=st.none() | flows),
    st.builds(u.Choose, numbers=numbers),
    st.builds(u.Decline),
    st.builds(u.Question, words=keys, maybe=st.lists(st.builds(u.Maybe, flow=flows, words=keys), max_size=2)),
    st.builds(u.Chat, topic=st.sampled_from(["other", u.HELP, u.FRUSTRATED])),
    st.builds(u.Escalate),
)
extractions = st.builds(u.Extraction, commands=st.lists(commands, max_size=3), confidence=st.floats(0, 1))
passages = st.sampled_from([[ENTRY], [ENTRY, ENTRY], []])
calls = st.lists(
    st.builds(
        ToolUse, tool=st.sampled_from(["get_order", "refund_items", SEARCH, CALCULATE]), arguments=st.just({})
    )
)
ARBITRARY = {
    "converse": st.builds(Move, calls=calls)
    | st.builds(
        Move,
        extraction=extractions,
        say=st.sampled_from(["", "text"]),
        asks=st.booleans(),
        sources=st.sampled_from([[], [ENTRY.id]]),
        unqualified=st.booleans(),
    ),
    "match": st.builds(Match, keys=st.lists(keys, max_size=2), words=st.dictionaries(keys, keys, max_size=2)),
    "lookup": st.sampled_from(
        [{}, {"order": ORDERS["theirs"], "orders": [ORDERS["theirs"]]}, {"orders": 1}]
    ).map(lambda data: ToolResult(data=data)),
    "write": st.sampled_from(
        [ToolResult(data=data) for data in ({"ok": False}, {"ok": "true"}, {"error": "x"}, {})]
        + [Failure(cause=cause) for cause in ("NotSent", "ToolError", "timeout")]
    ),
    "retrieve": st.builds(Evidence, passages=passages, near=passages),
    "vet": st.builds(Verdict, findings=st.sampled_from([[], ["held"]])),
    "summarise": st.builds(Summary),
}


class Conversation(World, RuleBasedStateMachine):
    totals = Counter()

    @initialize(
        assist=st.sampled_from([False, False, True]),
        hold=st.sampled_from([0, 0, 5]),
        key=st.booleans(),
        opening=st.sampled_from([None, *OPENINGS]),
    )
    def begin(self, assist, hold, key, opening):
        options = Options(mode=Mode.AI_ASSIST if assist else Mode.AI_AUTO, hold_seconds=hold)
        self.open(options, model=key)
        if opening:  # or whole runs would never come to a write
            self.customer_asks_and_agrees(*opening)

    @rule(
        text=st.sampled_from(["yes", "yes", *OTHER_WORDS])
        | st.sampled_from(NUMBERS)
        | extractions.map(u.Extraction.model_dump_json)
    )
    def customer_writes(self, text):
        self.send(text, text=text)

    @precondition(World.offers)
    @rule(age=st.sampled_from([0, 0, 1, 3]), line=st.integers(0, 3), text=st.sampled_from(["", "yes"]))
    def customer_taps(self, age, line, text):
        """Even a message that never went out may be tapped. The words on a tap count for nothing."""
        message = self.offers()[-1 - age % len(self.offers())]
        choice = message.choices[line % len(message.choices)].id
        self.send(f"tap {choice}", text=text, choice_id=choice, proposal_id=message.proposal_id)

    @rule(choice=st.sampled_from(["1", "theirs", "-yes", "made-up-yes", "made-up-no"]))
    def customer_taps_what_was_never_offered(self, choice):
        self.send(f"tap {choice}", text="yes", choice_id=choice)

    @rule(
        command=commands | st.sampled_from([u.Start(flow="refund"), u.Chat(topic=u.HELP)]),
        answer=st.sampled_from(["tap", "tap", "yes", "no", *NUMBERS]),
        line=st.integers(0, 3),
    )
    def customer_asks_and_chooses(self, command, answer, line):
        """Chance alone would seldom answer a list while it is on offer."""
        self.customer_writes(reads_as(command))
        self.jobs_finish(30)
        self.gateway_claims()
        if answer == "tap" and self.offers():
            self.customer_taps(0, line, "")
        else:
            self.customer_writes(answer)
        self.jobs_finish(30)

    @rule(
        flow=st.sampled_from(["refund", "refund", "cancel_order", "exchange"]),
        key=st.sampled_from(["small", "large"]),
        steps=st.integers(0, 6),
        twist=st.sampled_from([None, None, "approved", "unclaimed", "claimed late", "taken over"]),
        aside=st.none() | st.sampled_from([*OTHER_WORDS, *QUESTIONS]),
        assent=st.sampled_from(["yes", "yes", "ok", "ok", "tap", "1"]),
    )
    def customer_asks_and_agrees(self, flow, key, steps, twist, aside, assent):
        """Chance alone would seldom come as far as a write."""
        request = [
            u.Start(flow=flow, words=key),
            *([u.Give(slots={"order": key})] if key == "large" else []),  # as a model would choose it
            u.Refer(words="blue"),
            u.SetSlot(slot="reason", value="why"),
        ]
        self.customer_writes(reads_as(*request))
        self.jobs_finish(30)
        self.staff_decide("send")
        if twist not in ("unclaimed", "claimed late"):
            self.gateway_claims()
        if aside:
            self.customer_writes(aside)
            self.jobs_finish(30)
            self.gateway_claims()
        if assent == "tap" and self.offers():
            self.customer_taps(0, 0, "")
        else:
            self.customer_writes(assent)
        if twist == "claimed late":
            self.gateway_claims()
        self.jobs_finish(steps)
        if twist == "taken over":
            self.signal(signals.Takeover())
            self.gateway_claims()
            self.signal(signals.Resume())
        self.jobs_finish(30 if twist else 0)
        if twist == "approved":
            self.staff_decide("approve")
            self.jobs_finish(steps)

    @precondition(lambda self: self.jobs)
    @rule(count=st.sampled_from([1, 2, 30]))
    def jobs_finish(self, count):
        self.finish(count)

    @precondition(lambda self: any(job.kind in ARBITRARY for job in self.jobs))
    @rule(data=st.data())
    def a_job_gives_anything(self, data):
        job = next(job for job in self.jobs if job.kind in ARBITRARY)
        self.jobs.remove(job)
        timeout = st.nothing() if job.kind == "write" else st.just(Failure(cause="timeout"))
        self.step(Finished(job, data.draw(ARBITRARY[job.kind] | timeout)))

    @rule()
    def gateway_claims(self):
        self.claim()

    @rule(outcome=st.sampled_from(["sent", "sent", "sent", "failed", "unknown"]))
    def gateway_acks(self, outcome):
        for message in [each for each in self.outbox.values() if each.status == "leased"]:
            message.status = outcome
            self.signal(
                signals.DeliveryResult(id=message.id, outcome=outcome, claimed_at=self.claims[message.id])
            )

    @rule(
        action=st.sampled_from(
            [signals.Takeover(), signals.Resume(), signals.Resume(), signals.Malformed(name="x", cause="y")]
        )
        | st.builds(signals.SetMode)
        | st.just(Cancelled())
        | st.builds(signals.Assign, agent=agents, to=st.none() | agents, holder=st.none() | agents)
        | st.builds(
            signals.StaffReply, message_id=st.uuids().map(str), text=st.just("hello"), delivered=st.booleans()
        )
    )
    def staff_act(self, action):
        self.step(action) if isinstance(action, Cancelled) else self.signal(action)

    @precondition(lambda self: self.state.recent)
    @rule(agent=agents, back=st.integers(0, 2))
    def staff_reply_to_what_they_saw(self, agent, back):
        seen = self.state.recent[max(0, len(self.state.recent) - 1 - back)].id
        self.signal(signals.StaffReply(agent=agent, message_id=str(self.now), text="hello", seen=seen))

    @rule(
        action=st.sampled_from(
            ["send", "edit", "discard", "told", "approve", "approve", "reject", "done", "retry", "dismiss"]
        )
    )
    def staff_decide(self, action):
        draft = view.view(self.state, self.setup.options).draft
        if action in ("send", "edit", "discard", "told") and draft:
            text, decision = "other words" if action == "edit" else None, action.replace("edit", "send")
            self.signal(signals.DecideDraft(draft=draft.id, action=decision, text=text))
        for wait in list(view.waits(self.state)):
            if action in ("approve", "reject", "done") and wait.kind in ("approval", "unknown_write"):
                self.signal(signals.DecideProposal(proposal=wait.id, action=action))
            elif action in ("retry", "dismiss") and wait.kind.endswith("send"):
                self.signal(signals.DecideDelivery(id=wait.id, action=action))

    @precondition(lambda self: any(wait.kind == "approval" for wait in view.waits(self.state)))
    @rule(action=st.sampled_from(["edit", "discard", "told"]))
    def staff_approve_during_a_takeover(self, action):
        """Chance alone would seldom put an outcome before staff."""
        self.signal(signals.Takeover())
        self.staff_decide("approve")
        self.jobs_finish(30)
        self.staff_decide(action)

    @rule(paused=st.sampled_from([False, False, True]))
    def the_switch_moves(self, paused):
        self.paused = paused
        self.signal(signals.Refresh())

    @precondition(lambda self: self.alarm)
    @rule()
    def time_passes(self):
        assert self.alarm.at > self.now - timedelta(seconds=1), "a timer did not end when it fired"
        self.now = max(self.now, self.alarm.at)
        self.step()

    @invariant()
    def nobody_waits_in_silence(self):
        """Promise 6: work, a timer or a person is on the way, unless the conversation is over."""
        state = self.state
        if self.said and not (self.busy or state.closed):
            assert not state.working and (state.cut_off or not state.speech.statements)
            assert not state.speech.of("outcome", "prompt")
            assert self.alarm or list(view.waits(state)) or state.reply_state == "HUMAN_ACTIVE"
            assert state.reply_state != "AI_GENERATING"
            assert not state.unread or state.with_staff

    @invariant()
    def whoever_is_owed_something_is_with_the_ai_or_in_a_queue_with_a_timer(self):
        waits = list(view.waits(self.state))
        if self.owed and not self.busy:
            assert waits or self.sending, "nobody has the customer's message"
            self.totals["owed"] += 1
        filed = {task.proposal.id for task in self.state.tasks if task.proposal and task.proposal.filed_at}
        assert self.jobs or self.alarm or filed <= {wait.id for wait in waits}
        assert self.jobs or self.alarm or all(wait.overdue for wait in waits)
        if self.state.handoff and self.state.handoff.agent and self.owed:
            assert self.jobs or self.alarm, "it would never leave an absent holder"


def explore(machine, examples, steps):
    seeded = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(
        machine, settings=settings(seeded, max_examples=examples, stateful_step_count=steps)
    )


def test_the_promises_hold_whatever_happens():
    explore(Conversation, examples=120, steps=30)
    totals = Conversation.totals
    assert totals["agreed"] > 20, totals
    for reached in ("approved", "tapped", "left", "owed", "choice taken", "choice refused", "model picked"):
        assert totals[reached], reached
    assert totals["outcome owed"] and totals["outcome told"], totals


class Letters(Conversation):
    """The same, by mail. Most letters answer our latest mail, and some an older one or none."""

    totals = Counter()
    back, agreed = 0, frozenset()  # the proposals whose own mail got a yes

    @rule(back=st.sampled_from([0, 0, 1, 2, 99]))
    def customer_opens_another_mail(self, back):
        self.back = back

    def send(self, meaning, text, **button):
        text = "yes" if button else text
        ours = [each for each in reversed(self.outbox) if each in self.claims]
        self.seen, self.back = next(iter(ours[self.back :]), ""), 0
        if text in ("yes", "ok") and self.seen:
            self.agreed |= {self.outbox[self.seen].proposal_id}
        super().send(text, text=text, sender="me@example.com", seen=self.seen)

    def check_write(self, call):
        assert call.arguments["idempotency_key"] in self.agreed
        super().check_write(call)

    def store(self, journal):
        ours = [each.text for each in journal.messages if each.kind in ("auto", "notice")]
        assert len(ours) <= 1 or not self.state.customer.sender, ours
        super().store(journal)


def test_the_promises_hold_by_mail():
    explore(Letters, examples=30, steps=30)
    assert Letters.totals["agreed"] > 5 and Letters.totals["consent refused"], Letters.totals


class Return(Returning, RuleBasedStateMachine):
    """A write of several calls, with a wait between them. `Returning` checks each call as it starts."""

    totals = Counter()

    @initialize()
    def begin(self):
        self.start()
        self.customer_asks_and_agrees("give_back", 30)

    @rule(flow=st.sampled_from(["give_back", "give_back", "cancel", "track"]), steps=st.integers(3, 14))
    def customer_asks_and_agrees(self, flow, steps):
        self.asks(flow)
        self.send("yes", text="yes")
        self.finish(steps)

    @rule(command=st.sampled_from([u.Cancel(), u.Cancel(flow="give_back"), u.Continue(flow="give_back")]))
    def customer_writes(self, command):
        self.says(reads_as(command))

    @rule(parcel=st.sampled_from(["received", "received", "rejected", "requested"]), steps=st.integers(0, 8))
    def the_parcel_moves_and_an_event_comes(self, parcel, steps):
        self.parcel = parcel
        self.signal(signals.Nudge(name="return_updated", key="R1"))
        self.finish(steps)

    @rule(parcel=st.sampled_from(["received", "rejected"]), paused=st.booleans())
    def the_parcel_moves_and_staff_approve(self, parcel, paused):
        """Chance alone would seldom approve a later call."""
        self.paused = paused
        self.the_parcel_moves_and_an_event_comes(parcel, 30)
        self.staff("approve")

    @rule()
    def the_deadline_passes_and_staff_reject(self):
        self.time_passes(15)
        self.staff("reject")

    @rule(price=st.sampled_from([7, 10]))
    def the_price_moves(self, price):
        self.order["items"][0]["price"] = price

    @rule(
        tool=st.sampled_from(["start_return", "get_return", "refund_items", "set_status"]),
        answer=st.sampled_from([None, ToolResult(data={}), ToolResult(data={"ok": False})]),
    )
    def a_tool_misbehaves(self, tool, answer):
        self.answers[tool] = answer

    @rule(action=st.sampled_from(["approve", "approve", "reject", "done", "not_done"]))
    def staff_decide(self, action):
        self.staff(action)

    @rule(action=st.sampled_from([signals.Takeover(), signals.Resume(), signals.Resume(), Cancelled()]))
    def staff_act(self, action):
        self.step(action) if isinstance(action, Cancelled) else self.signal(action)

    @rule(paused=st.booleans())
    def the_switch_moves(self, paused):
        self.paused = paused

    @rule(days=st.sampled_from([0, 0.01, 11, 15]))
    def time_passes(self, days):
        self.settle()
        self.now += timedelta(days=days)  # as if every worker had been down
        self.step()
        self.settle()

    @invariant()
    def no_wait_is_forgotten(self):
        """Promise 6: what has begun has a job, a timer or a place in the queue."""
        queued = {wait.id for wait in view.waits(self.state)}
        for task in self.state.tasks:
            if task.begun and not self.jobs and task.proposal.staff_id not in queued:
                assert self.alarm.at <= task.sequel.watch.next_at <= task.sequel.watch.wait.deadline
            assert not (task.begun and self.state.closed)


def test_the_promises_hold_through_waits():
    explore(Return, examples=40, steps=15)
    for reached in ("refund_items", "refund_items approved", "set_status", "wait failed", "task PARTLY_DONE"):
        assert Return.totals[reached], reached
