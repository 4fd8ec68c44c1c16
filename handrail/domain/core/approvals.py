"""Whether a write that the customer has agreed to needs staff as well, and why."""

from collections import Counter, defaultdict

from handrail.domain import money
from handrail.domain.base import Json
from handrail.domain.core.run import Run
from handrail.domain.languages import COMMON
from handrail.domain.pack import Write
from handrail.domain.records import Why
from handrail.domain.task import Proposal, Share
from handrail.domain.templates import PackFault, over_limit


def needed(run: Run, proposal: Proposal, step: Write, values: Json) -> Why | None:
    if (task := run.state.proposer(proposal.id)) and not all(task.photos.values()):
        return Why(cause="no_photo")
    if run.pack.policy.writes == "staff":
        return Why(cause="policy")
    if run.state.redis.paused:
        return Why(cause="paused")
    if step.agree == "staff":
        return Why(cause="staff")
    if run.state.terms.lost and run.pack.terms and not proposal.terms:
        return Why(cause="terms")
    if not step.provided or run.evaluate(step.provided, values):
        return _without_room(run, proposal)
    why = Why(cause="condition")
    if sides := over_limit(step.provided, values):
        why = Why(cause="limit", value=sides[0], limit=sides[1])
        if proposal.amount and why.value in proposal.amount.split():  # which names the currency
            why.value = proposal.amount
    if step.why:
        why.words = {
            each: run.render_for_staff(step.why, values | {"language": each})
            for each in dict.fromkeys([*run.pack.languages, COMMON])
        }
    return why


def share_of(run: Run, step: Write, values: Json) -> Share | None:
    if (allowance := step.allowance) is None:
        return None
    found = {name: run.evaluate(source, values) for name, source in allowance.expressions.items()}
    try:
        currency = found["currency"].upper()
        amount, limit = (money.minor_units(it, currency) for it in (found["amount"], found["limit"] or 0))
    except (ArithmeticError, AttributeError, TypeError, ValueError):
        raise PackFault(f"the allowance {allowance.name!r} needs numbers and a currency's code") from None
    share = Share(name=allowance.name, currency=currency, amount=amount, limit=limit, days=allowance.days)
    share.tag = str(found["tag"]) if found.get("tag") else None
    return share if amount > 0 else None


def tag_totals(run: Run, besides: Proposal | None) -> Json:
    """A share is taken before this is last read, so of two writes that race, one at least sees the other."""
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for proposal, share in run.state.redis.tagged.items():
        if besides is None or proposal != besides.id:
            totals[share.tag][share.currency] += share.amount
    return {
        tag: {currency: float(money.from_minor_units(units, currency)) for currency, units in each.items()}
        for tag, each in totals.items()
    }


def _without_room(run: Run, proposal: Proposal) -> Why | None:
    """Redis answers this once the write is stated as `writing`, which is the last thing before it starts."""
    write = next((it for it in run.state.redis.listed if it.id == proposal.id), None)
    if write is None or (share := write.share) is None:
        return None
    if write.uncounted:
        return Why(cause="uncounted", days=share.days)
    if write.over is None:
        return None
    value, limit = (
        money.money(money.from_minor_units(units, share.currency), share.currency)
        for units in (write.over, share.limit or 0)
    )
    return Why(cause="allowance", value=value, limit=limit, days=share.days)


def for_audit(why: Why, step: Write) -> str:
    return {
        "policy": "policy.writes is staff",
        "paused": "automation is paused",
        "staff": f"staff must agree to {step.write}",
        "no_photo": "the customer sent no photo",
        "limit": f"{why.value} is over the limit of {why.limit}",
        "allowance": f"{why.value} in {why.days} days is over the customer's limit of {why.limit}",
        "uncounted": f"the customer's total for the last {why.days} days was lost",
        "terms": "the edited terms were lost",
        "condition": why.words.get(COMMON) or "it is beyond what the customer may agree to alone",
    }[why.cause]
