"""Whether a write that the customer has agreed to needs staff as well, and why."""

from typing import get_args

from handrail.domain.base import Json, Language
from handrail.domain.core.run import Run
from handrail.domain.pack import Write
from handrail.domain.records import Why
from handrail.domain.task import Proposal
from handrail.domain.templates import over_limit


def needed(run: Run, proposal: Proposal, step: Write, values: Json) -> Why | None:
    if run.pack.policy.writes == "staff":
        return Why(cause="policy")
    if run.state.redis.paused:
        return Why(cause="paused")
    if step.agree == "staff":
        return Why(cause="staff")
    if not step.provided or run.evaluate(step.provided, values):
        return None
    why = Why(cause="condition")
    if sides := over_limit(step.provided, values):
        why = Why(cause="limit", value=sides[0], limit=sides[1])
        if proposal.amount and why.value in proposal.amount.split():  # which names the currency
            why.value = proposal.amount
    if step.why:
        why.words = {each: run.render(step.why, values | {"language": each}) for each in get_args(Language)}
    return why


def for_audit(why: Why, step: Write) -> str:
    return {
        "policy": "policy.writes is staff",
        "paused": "automation is paused",
        "staff": f"staff must agree to {step.write}",
        "limit": f"{why.value} is over the limit of {why.limit}",
        "condition": why.words.get("en") or "it is beyond what the customer may agree to alone",
    }[why.cause]
