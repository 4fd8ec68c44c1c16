"""What the model is shown of a conversation, and what its words are checked against. All of it is bounded."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from handrail.domain import hours
from handrail.domain.base import Json
from handrail.domain.core import candidates, outbox, picks
from handrail.domain.core.run import Run
from handrail.domain.machines import TaskState
from handrail.domain.pack import RecordSlot
from handrail.domain.speech import Menu
from handrail.domain.talk import CALCULATE, SEARCH, Briefing, Talk, TaskNote
from handrail.domain.task import Task
from handrail.domain.tools import OLDER, Failure, ToolResult, reports_error
from handrail.domain.understanding import SetSlot
from handrail.domain.vetting import Calculation, Draft

WINDOW = 10  # lines, which is five turns
DIGEST = 14_000  # characters of whole records, over all record slots
LABELS = 40  # older records, of which only the label is shown
RESULT, RESULTS = 20_000, 50_000  # characters of one tool's result, and of all in a turn
_ADDRESS = re.compile(r"https?://[!#-&(-;=?-Z_a-z~]+")
_STATUS = {
    TaskState.AWAITING_APPROVAL: "agreed, and waiting for staff to approve it",
    TaskState.DISPATCHING_MCP: "being carried out",
    TaskState.OUTCOME_UNKNOWN: "sent, and staff are checking whether it took effect",
    TaskState.WAITING: "about to be carried out",
}
_WAITING = "begun, and waiting for the shop before the rest is done. Where it stands: "


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _lean(value: Any, hidden: set[str]) -> Any:
    if isinstance(value, dict):
        kept = {name: it for name, it in value.items() if name not in hidden and it not in (None, "", [], {})}
        return {name: _lean(it, hidden) for name, it in kept.items()}
    return [_lean(it, hidden) for it in value] if isinstance(value, list) else value


def digest_of(run: Run, slot: RecordSlot, result: ToolResult | Failure) -> list[Any] | str:
    """The newest records whole, and then a label for each."""
    listed = result.data.get(slot.all.field) if isinstance(result, ToolResult) else None
    if (
        isinstance(result, Failure)
        or not isinstance(listed, list)
        or (not listed and reports_error(result.data))
    ):
        return "could not be read"
    own = candidates.newest_first(slot, [it for it in listed if candidates.owned(run, slot, it)])
    room, shown = DIGEST // len(run.pack.records), list[Any]()
    for record in own:
        if (room := room - len(_text(lean := _lean(record, {*run.pack.owners})))) < 0:
            break
        shown.append(lean)
    for record in own[len(shown) :][:LABELS]:
        label = candidates.label(run, slot.label, record, str(record[slot.key]), run.given())
        shown.append({slot.key: record[slot.key], "in brief": label[:200]})
    more = len(shown) < len(own) or result.data.get(OLDER)
    return shown + ["older ones are left out, and can be used by their id"] * bool(more)


def within_room(talk: Talk, data: Json) -> Json:
    room = min(RESULT, RESULTS - sum(len(_text(it.result)) for it in talk.results))
    # Half of a number would read as another number.
    return (
        data
        if len(text := _text(data)) <= room
        else {"cut": text[: max(room, 0)].rstrip("0123456789.") + "…"}
    )


def _note(run: Run, task: Task) -> TaskNote:
    if task.sequel and task.sequel.watch:
        status = _WAITING + task.sequel.watch.wait.status
    elif task.sequel and task.begun:
        status = f"partly done. Still to do: {task.sequel.in_hand.summary} That is {_STATUS[task.state]}"
    elif task.state in _STATUS:
        status = _STATUS[task.state]
    elif task is not run.state.open_task:
        status = "queued"
    elif task.proposal:
        status = f"open, not done yet. Proposed: {task.proposal.summary}"
    elif run.state.customer.verifying and run.state.account is None:
        status = "open, waiting for proof of identity"
    else:
        status = "open, proposal declined" if task.declined else f"open, needs {task.asking or 'nothing yet'}"
    slots = picks.shown(run.flow_of(task), task)
    return TaskNote(id=task.id, flow=task.flow, status=status, slots=slots, fallback=task.fallback)


def _notes(run: Run) -> list[TaskNote]:
    """This conversation's tasks, and those that wait in the customer's others."""
    elsewhere = [
        TaskNote(
            id=it.wait.task,  # with none, a command about it would be taken for the open task
            flow=it.flow,
            status=_WAITING + it.wait.status,
            slots={"records": it.records, "parts": it.parts},
        )
        for it in run.state.redis.listed
        if it.wait and it.conversation_id != run.state.id
    ]
    return [_note(run, task) for task in run.state.tasks] + elsewhere


def _listed(menu: Menu | None) -> list[Json]:
    return [
        {"line": f"{number}. {offer.label}"} | ({"values": values} if values else {})
        for number, offer in enumerate(menu.offers if menu else [], 1)
        for values in [[*offer.keys, *(it.value for it in offer.commands if isinstance(it, SetSlot))]]
    ]


def _about_to_say(run: Run) -> list[str]:
    parts = run.state.speech.statements + run.state.speech.of("prompt")
    return [part.text.partition("\n1. ")[0] if part.menu else part.text for part in parts]


def _profile(run: Run) -> str:
    person = run.state.customer.person
    return person.profile if person else ""


def briefing(run: Run, talk: Talk, may_call: bool) -> Briefing:
    state, again = run.state, talk.again
    return Briefing(
        message=run.turn.words,
        now=run.now,
        language=state.language,
        terms=state.terms,
        guest=state.account is None,
        records=talk.records,
        stage=state.dialogue.stage,
        remembered=state.memory,
        tasks=_notes(run),
        finished=state.past.finished,
        listed=_listed(state.speech.menu if again else state.on_offer),
        summary=state.summary,
        profile=_profile(run),
        lines=outbox.earlier_lines(run)[-WINDOW:],
        results=talk.results,
        passages=talk.passages,
        again=again,
        coming=_about_to_say(run) if again else [],
        unsent=talk.say,
        held=talk.held,
        may_call=may_call,
    )


def _links(value: Any, fields: list[str]) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (it for name, it in value.items() if name in fields and isinstance(it, str))
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _links(each, fields)


def draft(run: Run, talk: Talk) -> Draft:
    """What code said is evidence but approves no link, since it may quote a record."""
    state, lines = run.state, outbox.earlier_lines(run)[-WINDOW:]
    read = [it for it in talk.results if it.tool not in (SEARCH, CALCULATE) and it.result is not None]
    found = [talk.records, *(it.result for it in read)]
    notes = [*_notes(run), *state.past.finished]
    context = {
        "requests": [note.model_dump(exclude={"id"}, exclude_defaults=True) for note in notes],
        "remembered": state.memory,
        "said beside it": [part.text for part in state.speech.parts],
        "said earlier": [line.text for line in lines if line.role != "customer"],
    }
    passages = {it.id: it for it in [*state.past.cited, *talk.passages]}.values()
    return Draft(
        text=talk.say,
        language=state.language,
        message=run.turn.words,
        lines=lines,
        notes=[it for it in (state.summary, _profile(run)) if it],
        today=hours.local(run.pack, run.now).date(),
        terms=state.terms,
        records=[*filter(None, found), _lean(context, set())],
        passages=[f"{it.question}\n{it.answer}\n{it.url or ''}".strip() for it in passages],
        calculations=[
            Calculation(expression=str(it.arguments.get("expression")), result=it.result["value"])
            for it in talk.results
            if it.tool == CALCULATE and it.result and "value" in it.result
        ],
        arguments=[it.arguments for it in read],
        links=[*_links(found, run.pack.links), *_addresses_in(run.setup.definition)],
    )


@lru_cache(maxsize=16)
def _addresses_in(definition: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_ADDRESS.findall(definition)))
