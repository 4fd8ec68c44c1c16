"""A shop that takes returns, around the pure core. Each call must keep the promises."""

from copy import deepcopy
from datetime import timedelta
from pathlib import Path

from handrail.domain import signals
from handrail.domain import understanding as u
from handrail.domain.base import Mode
from handrail.domain.core import view
from handrail.domain.options import Options
from handrail.domain.tools import ToolResult
from handrail.packfiles import load_pack
from tests.handrail.domain.world import ORDERS, World, reads_as

RETURNS = load_pack(Path(__file__).with_name("returns"))
FOLLOWS = {"refund_items": "start_return", "set_status": "pay_back"}


class Returning(World):
    def start(self):
        self.open(Options(mode=Mode.AI_AUTO), definition=RETURNS.definition())
        self.order, self.parcel, self.answers = deepcopy(ORDERS["small"]), "requested", {}
        self.calls, self.made, self.polls, self.journals = [], [], 0, 0
        self.seen = None  # what the last poll showed
        return self

    def check_write(self, call):
        task = next(it for it in self.state.tasks if it.dispatch)
        reviewed = task.proposal.approved_by is not None
        shown = [m.text for m in self.outbox.values() if m.proposal_id == task.proposal.id]
        assert reviewed or any(task.proposal.summary in text for text in shown)  # promise 1
        assert reviewed or not (self.state.with_staff or self.state.redis.paused)  # promise 4
        assert reviewed or (task.id, call.tool) not in self.writes  # promise 2
        if call.tool in FOLLOWS:
            assert (task.id, FOLLOWS[call.tool]) in self.writes
        if call.tool == "refund_items":
            assert reviewed or self.seen == "received"
        if call.tool == "start_return":
            assert not any(it.begun and it.flow == task.flow for it in self.state.tasks)
        self.writes.append((task.id, call.tool))
        self.calls.append(call)
        self.totals[f"{call.tool} approved" if reviewed else call.tool] += 1

    def store(self, journal):
        self.journals += 1
        for message in journal.messages:
            assert "Refunded" not in message.text or "refund_items" in self.made  # promise 2
        super().store(journal)

    def usual_result(self, job):
        if job.kind == "sync":
            self.unspent = job.request.statement.unspent
        if job.kind == "poll":
            self.polls, self.seen = self.polls + 1, self.parcel
            return self.answers.get("get_return") or ToolResult(data={"status": self.parcel})
        if job.kind in ("lookup", "check"):
            return ToolResult(data={"orders": [self.order], "order": self.order})
        if job.kind == "write":
            if answer := self.answers.pop(job.request.tool, None):
                return answer
            self.made.append(job.request.tool)
            return ToolResult(data={"ok": True, "id": "R1"})
        return super().usual_result(job)

    def settle(self):
        """Gives what the customer is sent."""
        self.finish()
        sent = [message for message in self.outbox.values() if message.status == "queued"]
        self.claim()
        for message in sent:
            message.status = "sent"
            self.signal(signals.DeliveryResult(id=message.id, outcome="sent", claimed_at=self.now))
        self.finish()
        return "\n".join(message.text for message in sent)

    def says(self, text):
        self.send(text, text=text)
        return self.settle()

    def asks(self, flow):
        return self.says(reads_as(u.Start(flow=flow, words="small"), u.Refer(words="red")))

    def days_pass(self, days):
        end, said = self.now + timedelta(days=days), []
        while self.alarm and self.alarm.at <= end:
            self.now = max(self.now, self.alarm.at)
            self.step()
            said.append(self.settle())
        self.now = max(self.now, end)
        return "\n".join(filter(None, said))

    def nudged(self):
        self.signal(signals.Nudge(name="return_updated", key="R1"))
        return self.settle()

    def staff(self, action):
        for wait in list(view.waits(self.state)):
            if wait.kind in ("approval", "unknown_write"):
                self.signal(signals.DecideProposal(proposal=wait.id, action=action))
        return self.settle()
