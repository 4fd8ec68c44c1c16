"""Drives the pure core with arbitrary events, arbitrary model output among them, and checks its promises."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import takewhile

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

from handrail.domain import core, signals
from handrail.domain import understanding as u
from handrail.domain.base import Mode
from handrail.domain.core import view
from handrail.domain.events import Finished, Received
from handrail.domain.knowledge import Composition, Evidence, Passage, Summary, ToolUse
from handrail.domain.options import Options
from handrail.domain.records import Committed, ListedWrite, Loaded, Progress, Setup, Synced
from handrail.domain.tools import Attempts, Failure, ToolResult
from handrail.language.understanding.consent import read_consent
from handrail.packfiles import find_pack, load_pack

PACK = load_pack(find_pack("retail"))
DEFINITION = PACK.definition()


def order(order_id, customer, price):
    item = {"item_id": "red", "product_id": "p", "name": "Lamp", "options": {"colour": "red"}, "price": price}
    fields = {"status": "pending", "address": "here", "currency": "CNY", "items": [item]}
    return {"order_id": order_id, "customer_id": customer, **fields}


ORDERS = {"small": order("small", "me", 10), "large": order("large", "me", 900)}
ORDERS["theirs"] = order("theirs", "them", 10)
VARIANTS = [
    {"item_id": c, "options": {"colour": c}, "price": 10, "available": c != "grey"} for c in ("blue", "grey")
]

OTHER_WORDS = ["no", "?", "ok", "great, thanks", "it works now"]
flows = st.sampled_from([*PACK.flows, "unknown"])
keys = st.sampled_from([*ORDERS, "red", "blue", "grey", "nothing"])
commands = st.one_of(
    st.builds(u.Start, flow=flows, words=keys, first=st.booleans()),
    st.builds(u.SetSlot, slot=st.sampled_from([*PACK.slots, "consent"]), value=keys | st.just(True)),
    st.builds(u.Refer, words=keys),
    st.builds(u.Fallback, flow=flows),
    st.builds(u.Cancel, flow=st.none() | flows),
    st.builds(u.Continue, flow=st.none() | flows),
    st.builds(u.Question, words=keys),
    st.builds(u.Chat),
    st.builds(u.Escalate),
)
extractions = st.builds(u.Extraction, commands=st.lists(commands, max_size=3), confidence=st.floats(0, 1))
passages = st.just([Passage(id="1", question="q", answer="a", source="faq", score=1)])
calls = st.lists(
    st.builds(ToolUse, tool=st.sampled_from(["get_order", "refund_items"]), arguments=st.just({}))
)
ARBITRARY = {
    "extract": extractions,
    "match": st.builds(
        u.Match, keys=st.lists(keys, max_size=2), own=st.none() | keys, others=st.lists(keys, max_size=1)
    ),
    "lookup": st.sampled_from(
        [{}, {"order": ORDERS["theirs"], "orders": [ORDERS["theirs"]]}, {"orders": 1}]
    ).map(lambda data: ToolResult(data=data)),
    "write": st.builds(
        Attempts,
        last=st.sampled_from(
            [ToolResult(data=data) for data in ({"ok": False}, {"ok": "true"}, {"error": "x"}, {})]
            + [Failure(cause=cause) for cause in ("NotSent", "ToolError", "timeout")]
        ),
        in_doubt=st.booleans(),
    ),
    "retrieve": st.builds(Evidence, passages=passages),
    "compose": st.builds(
        Composition, text=st.sampled_from(["", "text"]), calls=calls, answered=st.booleans()
    ),
    "summarise": st.builds(Summary),
}


class Conversation(RuleBasedStateMachine):
    """The rest of the world, as simply as it can be put. A message's text says how the rules read it."""

    totals = Counter()

    @initialize(
        assist=st.sampled_from([False, False, True]), hold=st.sampled_from([0, 0, 5]), key=st.booleans()
    )
    def begin(self, assist, hold, key):
        options = Options(mode=Mode.AI_ASSIST if assist else Mode.AI_AUTO, hold_seconds=hold)
        self.setup = Setup(version="1", definition=DEFINITION, options=options, model=key)
        self.now = datetime(2030, 1, 1, 4, tzinfo=UTC)
        self.state = core.begin("c", "nonce", Loaded(setup=self.setup), self.now)
        self.jobs, self.alarm, self.paused = [], None, False
        self.outbox, self.claims, self.said, self.proposals = {}, {}, [], {}
        self.writes, self.succeeded, self.approved = [], 0, set()
        self.recorded = {"mode": self.state.mode, "reply": self.state.reply_state}
        self.taken_over_at, self.held_since = self.now, {}

    def step(self, *events):
        self.now += timedelta(milliseconds=10)
        before = self.state
        frozen = before.model_dump_json()
        outcome = core.step(before, events, self.setup, self.now)
        assert before.model_dump_json() == frozen, "step changed its input"
        self.state, self.alarm = outcome.state, outcome.alarm
        self.jobs += outcome.jobs
        view.snapshot(self.state, self.setup.options)
        if self.state.with_staff:
            self.taken_over_at = self.now
        for task in self.state.tasks:
            if task.proposal:
                assert (
                    self.proposals.setdefault(task.proposal.id, task.proposal).arguments
                    == task.proposal.arguments
                )
        for event in events:
            decision = getattr(event, "signal", None)
            if getattr(decision, "action", None) == "approve" and event not in outcome.refusals:
                self.approved.add(decision.proposal)
        for job in outcome.jobs:
            if job.kind == "write":
                self.check_write(job.request)
            assert job.kind != "lookup" or job.request.tool != "refund_items"
        self.check_audit(before, outcome.journal.audit if outcome.journal else [])
        if outcome.journal:
            self.store(outcome.journal)

    def store(self, journal):
        for message in journal.messages:
            assert "rder theirs" not in message.text and "theirs |" not in message.text  # promise 5
            if message.kind == "auto":  # promise 4
                assert not self.state.with_staff or message.epoch < self.state.epoch
            if "Done." in message.text:  # promise 2
                assert self.succeeded
            self.outbox[message.id] = message.model_copy()
        for message_id in journal.retries:
            self.outbox[message_id].status, self.outbox[message_id].kind = "queued", "staff"
        for message_id, status in journal.statuses.items():
            self.outbox[message_id].status = status
        if voided := self.void(lambda m: m.kind in ("auto", "draft") and m.epoch < self.state.epoch):
            self.step(Committed(voided=voided))

    def void(self, condition):
        voided = [m for m in self.outbox.values() if m.status == "queued" and condition(m)]
        for message in voided:
            message.status = "voided"
        return [message.id for message in voided]

    def check_write(self, call):
        arguments = dict(call.arguments)
        proposal = self.proposals[arguments.pop("idempotency_key")]
        approved = proposal.id in self.approved
        # Promise 1: these very arguments were shown, and a plain yes was written after that.
        assert (call.tool, arguments) == (proposal.tool, proposal.arguments)
        shown = [m for m in self.outbox.values() if m.proposal_id == proposal.id and m.id in self.claims]
        assert all(proposal.summary in message.text for message in shown)
        first_shown = min(self.claims[message.id] for message in shown)
        since = [(at, text) for at, text in self.said if at > first_shown]
        opening = list(takewhile(lambda said: said[1] == "ok", since))  # only then is a bare ok a yes
        yeses = [at for at, text in since if text == "yes" or (at, text) in opening]
        assert yeses
        assert approved or (self.said[-1][1] in ("yes", "ok") and yeses[-1] > self.taken_over_at)
        unknown = [task.proposal for task in self.state.tasks if task.state == "OUTCOME_UNKNOWN"]
        assert arguments["order_id"] not in [each.arguments["order_id"] for each in unknown]
        assert approved or (call.tool, arguments["order_id"]) != ("refund_items", "large")
        assert proposal.id not in self.writes  # promise 2
        assert approved or not self.state.with_staff  # promise 4
        assert arguments["order_id"] != "theirs"  # promise 5
        self.writes.append(proposal.id)
        self.totals["approved" if approved else "agreed"] += 1

    def check_audit(self, before, events):
        """Promise 7: the recorded moves lead, with no gap, from the old states to the new."""
        tasks = Counter((task.flow, task.state) for task in before.tasks)
        for event in events:
            assert event.trigger and event.reason
            if event.machine in self.recorded:
                assert self.recorded[event.machine] == event.before
                self.recorded[event.machine] = event.to
            elif event.machine == "task":
                tasks.subtract([(event.subject, event.before)])
                tasks.update([(event.subject, event.to)])
        assert self.recorded == {"mode": self.state.mode, "reply": self.state.reply_state}
        assert {key: n for key, n in tasks.items() if n and key[1] != "IDLE"} == Counter(
            (task.flow, task.state) for task in self.state.tasks
        )

    def signal(self, signal):
        self.step(Received(signal, self.now + timedelta(milliseconds=5)))

    def usual_result(self, job):
        request = job.request
        match job.kind:
            case "sync":
                recall = request.recall or request.messages or self.paused
                self.void(lambda m: m.kind == "auto" and recall)
                for message_id in request.expire:
                    message = self.outbox[message_id]
                    message.status = {"queued": "failed", "leased": "unknown"}.get(
                        message.status, message.status
                    )
                progress = {
                    each: Progress(status=self.outbox[each].status, claimed_at=self.claims.get(each))
                    for each in request.watch
                }
                fresh = [message.receipt for message in request.messages]
                writes = [
                    ListedWrite(
                        **dict(w), conversation_id="c", since=self.held_since.setdefault(w.id, self.now)
                    )
                    for w in request.statement.writes
                ]
                return Synced(
                    fresh=fresh, deliveries=progress, paused=self.paused, version="1", writes=writes
                )
            case "understand":
                lines = request.text.split("\n")
                found = [
                    each
                    for line in lines
                    if line[0] == "{"
                    for each in u.Extraction.model_validate_json(line).commands
                ]
                consent, bare = read_consent(request.text)
                extraction, unsure = u.Extraction(commands=found), "?" in lines
                return u.Reading(
                    extraction=extraction, consent=consent, bare=bare, language="en", unsure=unsure
                )
            case "match":
                named = [hint.words for hint in request.hints if hint.words in str(request.candidates)]
                named = [each for each in named if (each in ORDERS) == (request.slot_name == "order")]
                return u.Match(outcome="picked", keys=named[-1:]) if named else u.Match(outcome="silent")
            case "lookup":
                one = ORDERS.get(request.arguments.get("order_id"))
                return ToolResult(data={"orders": list(ORDERS.values()), "order": one, "variants": VARIANTS})
            case "write":
                self.succeeded += 1
                return Attempts(last=ToolResult(data={"ok": True}))
        return Failure(cause="timeout")

    @rule(text=st.sampled_from(["yes", "yes", *OTHER_WORDS]) | extractions.map(u.Extraction.model_dump_json))
    def customer_writes(self, text):
        self.said.append((self.now + timedelta(milliseconds=5), text))
        self.signal(
            signals.CustomerMessage(message_id=str(len(self.said)), customer_id="me", text=text, channel="c")
        )

    @rule(
        flow=st.sampled_from(["refund", "refund", "cancel_order", "exchange"]),
        key=st.sampled_from(["small", "large"]),
        steps=st.integers(0, 6),
        twist=st.sampled_from([None, None, "approved", "unclaimed", "claimed late", "taken over"]),
        aside=st.none() | st.sampled_from(OTHER_WORDS),
        assent=st.sampled_from(["yes", "ok"]),
    )
    def customer_asks_and_agrees(self, flow, key, steps, twist, aside, assent):
        """Chance alone would seldom come as far as a write."""
        request = [
            u.Start(flow=flow, words=key),
            u.Refer(words="blue"),
            u.SetSlot(slot="reason", value="why"),
        ]
        self.customer_writes(u.Extraction(commands=request).model_dump_json())
        self.jobs_finish(30)
        self.staff_decide("send")
        if twist not in ("unclaimed", "claimed late"):
            self.gateway_claims()
        if aside:
            self.customer_writes(aside)
            self.jobs_finish(30)
            self.gateway_claims()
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
        for _ in range(count):
            if self.jobs:
                job = self.jobs.pop(0)
                self.step(Finished(job, self.usual_result(job)))

    @precondition(lambda self: any(job.kind in ARBITRARY for job in self.jobs))
    @rule(data=st.data())
    def a_job_gives_anything(self, data):
        job = next(job for job in self.jobs if job.kind in ARBITRARY)
        self.jobs.remove(job)
        timeout = st.nothing() if job.kind == "write" else st.just(Failure(cause="timeout"))
        self.step(Finished(job, data.draw(ARBITRARY[job.kind] | timeout)))

    @rule()
    def gateway_claims(self):
        self.now += timedelta(milliseconds=10)
        for message in self.outbox.values():
            if message.status == "queued":
                assert message.kind != "auto" or not self.state.with_staff  # promise 4
                message.status = "leased"
                self.claims.setdefault(message.id, self.now)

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
        | st.builds(
            signals.StaffReply, message_id=st.uuids().map(str), text=st.just("hello"), delivered=st.booleans()
        )
    )
    def staff_act(self, action):
        self.signal(action)

    @rule(
        action=st.sampled_from(
            ["send", "edit", "discard", "approve", "approve", "reject", "done", "retry", "dismiss"]
        )
    )
    def staff_decide(self, action):
        if action in ("send", "edit", "discard") and self.state.draft:
            text, decision = "other words" if action == "edit" else None, action.replace("edit", "send")
            self.signal(signals.DecideDraft(draft=self.state.draft.id, action=decision, text=text))
        for wait in list(view.waits(self.state)):
            if action in ("approve", "reject", "done") and wait.kind in ("approval", "unknown_write"):
                self.signal(signals.DecideProposal(proposal=wait.id, action=action))
            elif action in ("retry", "dismiss") and wait.kind.endswith("send"):
                self.signal(signals.DecideDelivery(id=wait.id, action=action))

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
        if self.said and not (self.jobs or state.closed):
            assert not state.working and not state.parts
            assert self.alarm or list(view.waits(state)) or state.reply_state == "HUMAN_ACTIVE"
            assert state.reply_state != "AI_GENERATING"
            assert not state.unread or state.with_staff


def test_the_promises_hold_whatever_happens():
    quick = settings(
        max_examples=150,
        stateful_step_count=30,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Conversation, settings=quick)
    assert Conversation.totals["agreed"] > 20 and Conversation.totals["approved"] > 0, Conversation.totals
