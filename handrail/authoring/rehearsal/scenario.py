"""A past conversation as a scenario, with invented personal details."""

from collections.abc import Callable

from handrail.authoring.rehearsal.hiding import hider
from handrail.authoring.rehearsal.past import Past
from handrail.domain import signals, stating
from handrail.domain.base import Json, Mode
from handrail.domain.events import Received
from handrail.domain.machines import TaskState
from handrail.domain.pack import Pack
from handrail.domain.state import State
from handrail.domain.terms import Edited
from handrail.language.masking import Disguise, shapes_of


def scenario(past: Past, pack: Pack, demo: str) -> tuple[Json, list[str]]:
    """The file's content, and what it could not hold. `demo` is the text of the demo shop's data."""
    first, last = past.steps[0], past.steps[-1].after
    hide = hider(past, pack, Disguise(pack.region, shapes_of(pack)), demo)
    turns: list[Json] = []
    notes: set[str] = set()
    terms = stating.values(pack, Edited())
    for step in past.steps:
        for event in step.events:
            if not isinstance(event, Received) or event in step.refused:
                continue
            if turn := _turn(event.signal, step.before, hide):
                turns.append(turn)
            elif isinstance(event.signal, signals.StaffAction | signals.Notice | signals.CustomerMessage):
                notes.add(f"A `{signals.NAMES[type(event.signal)]}` is left out: scenarios have none.")
        state = step.after
        now = stating.values(pack, state.terms)
        if turns and (changed := {name: value for name, value in now.items() if value != terms[name]}):
            turns[-1]["terms"], terms = turns[-1].get("terms", {}) | changed, now
        for job in step.jobs:
            if job.kind == "write" and turns:
                turns[-1]["write"] = {"tool": job.label}
        if turns and not (state.working or state.closed) and step.events:
            turns[-1].setdefault("state", _standing(state))
    if any(hide(key) != key for key in last.past.records):
        notes.add("Its records are not the demo shop's. Name like ones of the demo's, or add `shop` edits.")
    content: Json = {"anonymous": True} if last.customer.anonymous else {}
    if pack.demo and last.customer.id in pack.demo.others:
        content["customer"] = last.customer.id
    if first.before.mode is not Mode.AI_AUTO:
        content["settings"] = {"mode": first.before.mode.value}
    return content | {"turns": turns}, sorted(notes)


def _turn(signal: object, state: State, hide: Callable[[str], str]) -> Json | None:
    match signal:
        case signals.CustomerMessage():
            choices = (each for message in state.recent for each in message.choices)
            if label := next((each.label for each in choices if each.id == signal.choice_id), None):
                return {"choose": hide(label)}
            return {"say": hide(signal.text)} if signal.text.strip() else None
        case signals.Takeover() | signals.Resume():
            return {"staff": signals.NAMES[type(signal)]}
        case signals.DecideDraft() | signals.DecideProposal() if signal.action not in (
            "done",
            "not_done",
            "told",
        ):
            return {"staff": signal.action}
    return None


def _standing(state: State) -> Json:
    """Where a turn ended. Replies are not expected word for word, since they quote the customer's records."""
    task = state.open_task or next(
        (it for it in state.tasks if it.state is TaskState.AWAITING_APPROVAL), None
    )
    standing: Json = {"mode": state.mode.value}
    if task or not state.tasks:
        standing["task"] = task and {"flow": task.flow, "state": task.state.value}
    return standing
