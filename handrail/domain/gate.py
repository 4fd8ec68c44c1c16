"""The gate: whether a reply may go out with nobody reading it first."""

from typing import Literal

from handrail.domain.base import Mode, Model

Decision = Literal["AUTO_SEND", "AI_DRAFT", "HANDOFF"]
# Each condition passes (True), fails (False) or does not apply (None).
Checks = dict[str, bool | None]


class Content(Model):
    """What is known of a reply's content. None does not apply, as for the pack's fixed notices."""

    policy: bool = True
    confidence: float | None = None
    clear_subject: bool | None = None
    evidence: bool | None = None
    no_conflict: bool | None = None
    tools: bool | None = None
    safety: bool | None = None


class Conditions(Model):
    mode: Mode
    taken_over: bool
    paused: bool
    online: bool
    min_confidence: float


def check(content: Content, conditions: Conditions) -> Checks:
    return {
        "policy": content.policy and not conditions.paused,
        "mode": conditions.mode is Mode.AI_AUTO,
        "no_takeover": not conditions.taken_over,
        "confidence": None if content.confidence is None else content.confidence >= conditions.min_confidence,
        "clear_subject": content.clear_subject,
        "evidence": content.evidence,
        "no_conflict": content.no_conflict,
        "tools": content.tools,
        "safety": content.safety,
        "channel_online": conditions.online,
    }


def failed(checks: Checks) -> list[str]:
    return [name for name, passed in checks.items() if passed is False]


def doubts_content(checks: Checks) -> bool:
    """Whether the words themselves are in doubt, and not only the right to send them now."""
    return bool(set(failed(checks)) - {"mode", "no_takeover", "channel_online"})
