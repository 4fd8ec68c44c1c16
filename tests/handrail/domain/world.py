"""All that surrounds the pure core, as simply as it can be put. Each step must keep the promises."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import takewhile

from handrail.domain import core, signals
from handrail.domain import understanding as u
from handrail.domain.core import view
from handrail.domain.events import Cancelled, Finished, Received
from handrail.domain.finding import Match
from handrail.domain.knowledge import Evidence, Passage
from handrail.domain.machines import Delivery
from handrail.domain.payloads import Committed, ListedWrite, Progress, Setup, Synced
from handrail.domain.tools import Failure, ToolResult
from handrail.domain.vetting import Verdict
from handrail.language.understanding.consent import read_consent
from handrail.language.understanding.phrasebook import phrasebook
from handrail.packfiles import find_pack, load_pack

PACK = load_pack(find_pack("retail"))
DEFINITION = PACK.definition()


def order(order_id, customer, price, units=1):
    item = {"item_id": "red", "product_id": "p", "name": "Lamp", "options": {"colour": "red"}, "price": price}
    fields = {"status": "pending", "address": "here", "currency": "CNY", "items": [item] * units}
    return {"order_id": order_id, "customer_id": customer, **fields}


ORDERS = {"small": order("small", "me", 10), "large": order("large", "me", 900)}
ORDERS["pair"] = order("pair", "me", 10, units=2)
ORDERS["theirs"] = order("theirs", "them", 10)
VARIANTS = [
    {"item_id": c, "options": {"colour": c}, "price": 10, "available": c != "grey"} for c in ("blue", "grey")
]

NUMBERS = ["1", "1", "2", "3", "1,3", "0", "99"]
ENTRY = Passage(id="1", question="q", answer="a", source="faq", score=1)


def reads_as(*commands):
    """A message's text says how the rules read it."""
    return u.Extraction(commands=list(commands)).model_dump_json()


def is_thanks(text):
    return read_consent(text, phrasebook("en")).consent == "courtesy"


class World:
    totals = Counter()
    channel = "c"

    def open(self, options, model=False, definition=DEFINITION):
        self.setup = Setup(version="1", definition=definition, options=options, model=model)
        self.now = datetime(2030, 1, 1, 4, tzinfo=UTC)
        self.state = core.begin("c", "nonce", self.setup, None, self.now)
        self.jobs, self.alarm, self.paused, self.online = [], None, False, True
        self.outbox, self.claims, self.said, self.proposals = {}, {}, [], {}
        self.writes, self.succeeded, self.approved = [], 0, set()
        self.recorded = {"mode": self.state.mode, "reply": self.state.reply_state}
        self.asked, self.answering = (
            [],
            {},
        )  # what the customer wrote, and how much of it each reply came after
        self.waived = 0  # how much of it staff or an operator chose to leave unanswered
        self.thanks = set()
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
            if task.proposal and not task.begun:
                assert (
                    self.proposals.setdefault(task.proposal.id, task.proposal).arguments
                    == task.proposal.arguments
                )
        for event in events:
            decision = getattr(event, "signal", None)
            if getattr(decision, "action", None) == "approve" and event not in outcome.refusals:
                self.approved.add(decision.proposal)
        for job in outcome.jobs:
            if job.kind == "write" and not any(
                t.dispatch and t.dispatch.call == job.request for t in before.tasks
            ):
                self.check_write(job.request)
            assert job.kind != "lookup" or job.request.tool != "refund_items"
        self.check_audit(before, outcome.journal.audit if outcome.journal else [])
        self.check_questions(before, events)
        self.check_outcomes(before, events, outcome)
        self.keep_accounts(events, outcome)
        if outcome.journal:
            self.store(outcome.journal)

    def keep_accounts(self, events, outcome):
        """Follow what the customer is owed from the messages alone, without asking the state."""
        seen = None
        for event in events:
            signal = getattr(event, "signal", None) if event not in list(outcome.refusals) else None
            if isinstance(event, Finished) and event.job.kind == "sync":
                self.asked += [message.message_id for message in event.job.request.messages]
                self.thanks |= {it.message_id for it in event.job.request.messages if is_thanks(it.text)}
            if isinstance(signal, signals.StaffReply) and signal.seen in self.asked:
                seen = self.asked.index(signal.seen) + 1
            closes = getattr(signal, "settled", False) or getattr(signal, "action", None) == "told"
            if isinstance(event, Cancelled) or closes:
                self.waived = len(self.asked)
        for message in outcome.journal.messages if outcome.journal else []:
            if message.kind != "notice" or "carry on helping" in message.text:
                self.answering[message.id] = seen if seen and message.kind == "staff" else len(self.asked)

    @property
    def owed(self):
        arrived = [n for each, n in self.answering.items() if self.outbox[each].status == "sent"]
        return bool(set(self.asked[max([self.waived, *arrived]) :]) - self.thanks)

    @property
    def busy(self):
        """A job is running, or a timer will start a write's next attempt."""
        pauses = [task.dispatch.again_at for task in self.state.tasks if task.dispatch]
        return bool(self.jobs) or any(at and self.alarm.at <= at for at in pauses)

    @property
    def sending(self):
        """A reply is in the outbox, or Redis has news of it that the core will read at its deadline."""
        under_way = [each for each in self.state.outgoing if each.status in ("queued", "leased")]
        answered = [self.answering[each.id] for each in under_way if each.id in self.answering]
        return any(set(self.asked[count:]) <= self.thanks for count in answered)

    def store(self, journal):
        for message in journal.messages:
            assert "rder theirs" not in message.text and "theirs |" not in message.text  # promise 5
            if message.kind == "auto":  # promise 4
                assert not self.state.with_staff or message.epoch < self.state.desk.epoch
            if "Done." in message.text:  # promise 2
                assert self.succeeded
            labels = [choice.label for choice in message.choices]
            assert len(labels) == len(set(labels)) == len({choice.id for choice in message.choices})
            if not message.proposal_id:  # a typed number means the line that the customer sees
                assert all(f"\n{n}. {label}" in message.text for n, label in enumerate(labels, 1))
            self.outbox[message.id] = message.model_copy()
        for message_id in journal.retries:
            self.outbox[message_id].status, self.outbox[message_id].kind = "queued", "staff"
        for message_id, status in journal.statuses.items():
            self.outbox[message_id].status = status
        if voided := self.void(lambda m: m.kind in ("auto", "draft") and m.epoch < self.state.desk.epoch):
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
        button = f"tap {shown[0].choices[0].id}"
        yeses = [at for at, text in since if text in ("yes", button) or (at, text) in opening]
        assert yeses
        assert approved or (self.said[-1][1] in ("yes", "ok", button) and yeses[-1] > self.taken_over_at)
        unknown = [task.proposal for task in self.state.tasks if task.state == "OUTCOME_UNKNOWN"]
        assert arguments["order_id"] not in [each.arguments["order_id"] for each in unknown]
        assert approved or (call.tool, arguments["order_id"]) != ("refund_items", "large")
        assert proposal.id not in self.writes  # promise 2
        assert approved or not self.state.with_staff  # promise 4
        assert arguments["order_id"] != "theirs"  # promise 5
        self.writes.append(proposal.id)
        self.totals["approved" if approved else "tapped" if self.said[-1][1] == button else "agreed"] += 1

    def check_questions(self, before, events):
        """Promise 6: staff can see each question that was left for them, and only they can end it."""
        earlier, left = ({draft.id for draft in state.left} for state in (before, self.state))
        by_staff = signals.DecideDraft | signals.StaffReply | signals.Resume | Cancelled
        assert earlier <= left or any(isinstance(getattr(it, "signal", it), by_staff) for it in events)
        assert left <= {wait.id for wait in view.waits(self.state)}
        self.totals["left"] += len(left - earlier)

    def check_outcomes(self, before, events, outcome):
        """Promise 6: an outcome is held until it is sent or kept, or a named agent says that they told it."""

        def held(state):
            unsent = [state.speech, *(it.reply for it in [state.draft, *state.outgoing] if it and it.reply)]
            return {part.text for reply in unsent for part in reply.owed}

        for text in held(before) - held(self.state):
            journal = outcome.journal
            said = [m for m in [*self.outbox.values(), *journal.messages] if text in m.text]
            told = any((it.machine, it.to) == ("outcome", "told") and it.agent for it in journal.audit)
            assert told or any(
                m in journal.messages
                or m.status == "sent"
                or m.untold
                or journal.statuses.get(m.id) == "sent"
                for m in said
            ), text

    def check_audit(self, before, events):
        """Promise 7: the recorded moves lead, with no gap, from the old states to the new."""
        tasks = Counter((task.flow, task.state) for task in before.tasks)
        for event in events:
            assert event.trigger and event.reason
            self.totals[f"{event.machine} {event.to}"] += 1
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
                    fresh=fresh, deliveries=progress, paused=self.paused, online=self.online, writes=writes
                )
            case "understand":
                lines = request.text.split("\n")
                found = [
                    each
                    for line in lines
                    if line.startswith("{")
                    for each in u.Extraction.model_validate_json(line).commands
                ]
                if request.listed and request.text in NUMBERS:
                    found = [u.Choose(numbers=request.text.split(","))]
                consent, bare = read_consent(request.text, phrasebook(request.language))
                extraction, unsure = u.Extraction(commands=found), "?" in lines
                return u.Reading(
                    extraction=extraction, consent=consent, bare=bare, language="en", unsure=unsure
                )
            case "match":
                named = [hint.words for hint in request.hints if hint.words in str(request.candidates)]
                named = [each for each in named if (each in ORDERS) == (request.slot_name == "order")]
                return Match(outcome="picked", keys=named[-1:]) if named else Match(outcome="silent")
            case "vet":
                return Verdict()
            case "retrieve" if request.text != "nothing":
                return Evidence(verdict="weak", passages=[ENTRY], near=[ENTRY])
            case "lookup":
                one = ORDERS.get(request.arguments.get("order_id"))
                return ToolResult(data={"orders": list(ORDERS.values()), "order": one, "variants": VARIANTS})
            case "write":
                self.succeeded += 1
                return ToolResult(data={"ok": True})
        return Failure(cause="timeout")

    def send(self, meaning, **fields):
        self.said.append((self.now + timedelta(milliseconds=5), meaning))
        self.signal(
            signals.CustomerMessage(
                message_id=str(len(self.said)), customer_id="me", channel=self.channel, **fields
            )
        )

    def offers(self):
        return [message for message in self.outbox.values() if message.choices]

    def finish(self, count=30):
        for _ in range(count):
            if self.jobs:
                job = self.jobs.pop(0)
                self.step(Finished(job, self.usual_result(job)))

    def claim(self):
        self.now += timedelta(milliseconds=10)
        for message in self.outbox.values():
            if message.status == "queued":
                assert message.kind != "auto" or not self.state.with_staff  # promise 4
                message.status = Delivery.LEASED
                self.claims.setdefault(message.id, self.now)
