"""What a failed scenario prints, for a pack's author. It is told from the audit trail."""

from collections.abc import Iterable, Iterator

from handrail.authoring.scenarios.checks import plain
from handrail.domain.machines import TaskState
from handrail.domain.records import AuditEvent, DraftView, Message
from handrail.domain.tools import ToolCall

Line = tuple[str, str]  # a label, and its text

FAILED_CONDITIONS = {
    "policy": "the pack's `policy.auto_send` or `policy.draft_flows` keeps this reply for staff",
    "mode": "the conversation is not in AI_AUTO",
    "no_takeover": "staff have the conversation",
    "confidence": "the message was read with less than `min_confidence`",
    "clear_subject": "it is unclear which record is meant",
    "evidence": "the knowledge has no trusted answer",
    "no_conflict": "entries in the knowledge disagree",
    "tools": "a tool failed",
    "safety": "the model's answer failed the safety check",
    "channel_online": "the channel is offline",
}
HANDOFFS = {
    "HUMAN_REQUESTED": "the customer asked for a person",
    "HIGH_RISK": "the message is about a high-risk topic, such as a complaint",
    "POLICY_BAN": "the message is about a topic that the pack bans",
    "KNOWLEDGE_MISSING": "the knowledge had no answer, twice in a row",
    "NO_PROGRESS": "the customer's third try at one question failed",
    "UNDELIVERABLE": "a reply could not be delivered",
    "IDENTITY_UNVERIFIED": "the customer could not prove who they are",
    "SHOP_LACKS_TOOL": "the flow writes with an optional tool that the shop lacks",
    "FAULT": "a flow could not go on, because of the pack fault above",
}
# These repeat what other lines say, or are the same in every turn.
UNTOLD = ("reply", "delivery", "draft", "staff", "signal")


def happenings(audit: Iterable[AuditEvent]) -> Iterator[Line]:
    trigger = ""
    for event in audit:
        if event.machine in UNTOLD or event.to == TaskState.IDLE:
            continue
        if event.trigger != trigger and event.trigger.startswith("timer: "):
            yield "timer", event.trigger.removeprefix("timer: ")
        trigger = event.trigger
        yield _told(event)


def _told(event: AuditEvent) -> Line:
    reason, flow = event.reason, f"{event.subject}: " if event.subject else ""
    match event.machine, event.to:
        case "understanding", reader:
            return "read", f"by {reader}: {reason}"
        case "gate", "AUTO_SEND":
            return "gate", f"passed: {reason}"
        case "gate", "AI_DRAFT" | "SKIPPED":
            outcome = "kept as a draft" if event.to == "AI_DRAFT" else "not sent"
            failed = (f"\n- {name}: {FAILED_CONDITIONS.get(name, 'failed')}" for name in reason.split(", "))
            return "gate", f"{outcome}, because these conditions failed:{''.join(failed)}"
        case "gate", "HANDOFF":
            return "handoff", f"{reason}: {HANDOFFS.get(reason, 'a flow in the pack has this `handoff`')}"
        case "policy", "not_met":
            return "require", f"{flow}not met: {reason}"
        case "pack", "fault":
            return "pack fault", flow + reason
        case "task", state:
            return "task", f"{flow}{state} ({reason})"
    return event.machine, f"{event.to.replace('_', ' ') if event.to.islower() else event.to}: {reason}"


def outputs(writes: list[ToolCall], replies: list[Message], draft: DraftView | None) -> Iterator[Line]:
    yield from (("write", f"{call.tool} with {plain(call.arguments)}") for call in writes)
    yield from (("reply", message.text) for message in replies)
    if draft:
        yield "draft", draft.text
    elif not replies:
        yield "reply", "(none)"


def layout(turns: list[list[Line]]) -> str:
    """Every line is indented, so that no customer's words can pass for an `ok` or `FAIL` line."""
    rows = []
    for number, lines in enumerate(turns, 1):
        rows.append(f"  turn {number}")
        for label, text in lines:
            first, *rest = text.splitlines() or [""]
            rows += [f"    {label:<10} {first}", *(f"{'':15}{line}" for line in rest)]
    return "\n".join(row.rstrip() for row in rows)
