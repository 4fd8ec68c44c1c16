"""What an old run had said, or was about to say: its drafts, its unsent replies and the list on offer."""

import re

from handrail.adoption.remains import Remains
from handrail.domain import gate
from handrail.domain.base import Choice
from handrail.domain.core import menus, outbox
from handrail.domain.core.run import Run
from handrail.domain.knowledge import Evidence
from handrail.domain.machines import Delivery, TaskState
from handrail.domain.records import AuditEvent, DraftView, Message
from handrail.domain.speech import Draft, Menu, Offer, Outgoing, Part, Reply
from handrail.domain.understanding import HELP, Chat, Maybe

_NUMBERED = re.compile(r"^(\d+)\. (.+)$", re.MULTILINE)


class Speech:
    def __init__(self, run: Run, remains: Remains, prompt: Part | None) -> None:
        self._run, self._remains, self._prompt = run, remains, prompt
        # Redis may know more of a delivery than the run did. The first `sync` brings that news.
        self.statuses = {it.subject: Delivery(it.to) for it in remains.audit if it.machine == "delivery"}

    def outgoing(self) -> list[Outgoing]:
        view, found = self._remains.view, []
        unsettled = {wait.id: wait.since for wait in view.waits} if view else {}
        for message in (each for each in self._remains.messages if each.kind):
            status = self.statuses.get(message.id) or Delivery(message.status)
            if message.kind and (status in outbox.UNDER_WAY or message.id in unsettled):
                since = unsettled.get(message.id, self._run.now)
                each = Outgoing(
                    id=message.id, kind=message.kind, epoch=message.epoch, status=status, since=since
                )
                each.proposal_id = message.proposal_id
                if message.kind in ("auto", "draft"):
                    each.reply = self._reply(message.text, message.proposal_id)
                found.append(each)
        return found

    def draft(self, shown: DraftView) -> Draft:
        proposal = next(
            (
                it.proposal
                for it in self._run.state.tasks
                if it.proposal and it.proposal.summary == shown.fixed
            ),
            None,
        )
        reply = self._reply(shown.text, proposal.id if proposal else None, gate.doubts_content(shown.checks))
        reply.question, reply.passages, reply.findings = shown.question, shown.passages, shown.findings
        doubts = {name: False for name in gate.failed(shown.checks) if name in gate.Content.model_fields}
        reply.content = gate.Content.model_validate(doubts)
        return Draft(id=shown.id, reply=reply, checks=shown.checks, sends_at=shown.sends_at)

    def menu(self, text: str, choices: list[Choice]) -> Menu | None:
        """The numbered list in a reply, if it is known what each of its lines does."""
        lines = _NUMBERED.findall(text)
        start = max((at for at, (number, _) in enumerate(lines) if number == "1"), default=0)
        labels = [each.label for each in choices] or [label for _, label in lines[start:]]
        asked = self._prompt.menu if self._prompt else None
        for menu in filter(None, [asked, self._asides()]):
            # Format 1 gave each unit a line, where today's list counts them.
            known = {it.label.removeprefix("1 × "): it for it in menu.offers} | {
                it.label: it for it in menu.offers
            }
            if labels and all(label in known for label in labels):
                ids = [each.id for each in choices] or [self._run.new_id() for _ in labels]
                offers = [
                    known[it].model_copy(update={"id": id_, "label": it})
                    for id_, it in zip(ids, labels, strict=True)
                ]
                return menu.model_copy(update={"text": text, "offers": offers})
        return None

    def untold(self) -> list[Part]:
        """How writes ended, if the run stopped before it had made the reply that says so."""
        return [
            Part(kind="outcome", text=self._run.wording(name, title=self._run.title(event.subject or "")))
            for event in self._since_reply(
                *outbox.UNDER_WAY, Delivery.SENT, Delivery.FAILED, Delivery.UNKNOWN
            )
            if (name := _wording_of(event))
        ]

    def _since_reply(self, *statuses: Delivery) -> list[AuditEvent]:
        """What happened after the last reply of the AI's that now has one of these statuses."""
        audit, start = self._remains.audit, 0
        replies = {
            it.id for it in self._remains.messages if it.kind in ("auto", "draft") and it.status in statuses
        }
        for at, event in enumerate(audit):
            queued = event.machine == "delivery" and event.before is None and event.subject in replies
            courtesy = event.trigger == "timer: slow write"
            start = (
                at
                if (queued and not courtesy) or (event.machine, event.to) == ("draft", "discarded")
                else start
            )
        return audit[start:]

    def _reply(self, text: str, proposal_id: str | None, doubted: bool = False) -> Reply:
        """Only its text was stored. What comes before its question must not be lost, if it is an outcome."""
        task, menu = self._run.state.proposer(proposal_id), None if proposal_id else self.menu(text, [])
        opening = (
            task.proposal.summary if task and task.proposal else self._prompt.text if self._prompt else ""
        )
        at = text.find(opening.partition("\n")[0]) if opening else -1
        said, question = (
            (text[:at].rstrip(), text[at:]) if at >= 0 else ("", text) if menu or proposal_id else (text, "")
        )
        tells = any(map(_wording_of, self._since_reply(Delivery.SENT)))
        parts = [Part(kind="outcome" if tells else "remark" if doubted else "answer", text=said)]
        parts.append(Part(kind="prompt", text=question, proposal_id=proposal_id, menu=menu))
        return Reply(parts=[part for part in parts if part.text])

    def _asides(self) -> Menu:
        """Every line that a list which stands aside from the tasks can have had."""
        run, history = self._run, self._remains.run
        readings = history.results("understand", "extract", "read")
        commands = [it for reading in readings for it in reading.get("extraction", reading)["commands"]]
        question = next((it for it in commands[::-1] if it["do"] == "question"), {"words": ""})
        evidence = Evidence.model_validate([{"verdict": "missing"}, *history.results("retrieve")][-1])
        last = next((it.text for it in self._remains.messages[::-1] if it.kind == "auto"), "")
        maybe = [Maybe(flow=name) for name in run.pack.flows]
        if run.wording("help") not in last:
            maybe += [Maybe.model_validate(it) for it in question.get("maybe", [])]
        offers: list[Offer] = [menus.flow_offer(run, it) for it in maybe if it.flow in run.pack.flows]
        offers += [menus.offer(it.question or menus.quoted(it.answer), passage=it) for it in evidence.near]
        offers += [
            menus.offer(run.wording(it), refuses=True) for it in ("none_of_these", "no_thanks", "carry_on")
        ]
        offers += [
            menus.person(run),
            menus.offer(run.wording("what_can_you_do"), commands=[Chat(topic=HELP)]),
        ]
        unanswered = evidence if run.wording("none_of_these") in last else None
        return Menu(text="", offers=offers, words=question["words"], unanswered=unanswered)


def last_reply(remains: Remains) -> Message | None:
    """The last message that can have put a list on offer."""
    return next((it for it in remains.messages[::-1] if it.kind in ("auto", "draft", "staff")), None)


def _wording_of(event: AuditEvent) -> str | None:
    """The engine's words for this event, if it is news of a write."""
    sent = (
        event.before in (TaskState.DISPATCHING_MCP, TaskState.OUTCOME_UNKNOWN) and event.reason != "answered"
    )
    match event.machine, event.to:
        case "task", TaskState.RESOLVED | TaskState.FAILED | TaskState.OUTCOME_UNKNOWN if sent:
            return {"RESOLVED": "done", "FAILED": "failed"}.get(event.to, "unknown")
        case "task", TaskState.AWAITING_APPROVAL:
            return "filed"
        case "task", TaskState.CANCELLED if event.before == TaskState.AWAITING_APPROVAL:
            return {"rejected by staff": "rejected", "not reviewed in time": "approval_expired"}.get(
                event.reason
            )
    return None
