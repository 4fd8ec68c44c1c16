"""Choice slots: settling which record, parts or variant the customer means."""

from typing import Any

from handrail.domain import hours
from handrail.domain.base import Json
from handrail.domain.core import lookups, proposals, tasks
from handrail.domain.core.lookups import Pause, ToolError
from handrail.domain.core.run import Run
from handrail.domain.finding import Hint, Match, Search
from handrail.domain.outcomes import as_text, looks_failed
from handrail.domain.pack import Ask, ChoiceSlot, PartsSlot, RecordSlot, VariantSlot
from handrail.domain.state import Part, Task
from handrail.domain.templates import PackFault
from handrail.domain.tools import ToolCall

MAX_OFFERED = 20
Choice = RecordSlot | PartsSlot | VariantSlot


def choose(run: Run, task: Task, step: Ask, slot: Choice, values: Json) -> Any:
    """The chosen thing, or list of parts. Pauses the walk until that is settled."""
    name = step.ask
    hints = [hint for hint in task.hints[task.tried.get(name, 0) :] if hint.words]
    if isinstance(slot, RecordSlot):
        lookups.require_identity(run, task)
        if name in task.slots and not hints:
            if record := _record(run, task, name, slot, values):
                return record
            _lose(run, task, name, slot)
    candidates = _candidates(run, task, name, slot, values)
    if hints:
        run.start("match", _search(run, task, step, slot, candidates, hints, values), task, name)
        raise Pause
    if name in task.slots:
        keys = _keys(task.slots[name])
        if len(things := _pick(slot, candidates, keys)) == len(keys):
            return things if isinstance(slot, PartsSlot) else things[0]
        _lose(run, task, name, slot)
    if not candidates:
        text = run.text(slot.empty if isinstance(slot, RecordSlot) else slot.missing)
        run.answer(text)
        tasks.fail(run, task, text, f"no {name} to choose from")
        raise Pause
    if len(candidates) == 1 and name not in task.offered:
        _set(run, task, name, slot, [str(candidates[0][slot.key])])
        return choose(run, task, step, slot, values)
    raise Pause(_offer(run, task, step, slot, candidates, values))


def on_match(run: Run, task: Task, name: str, match: Match) -> None:
    slot = run.pack.slots[name]
    assert isinstance(slot, ChoiceSlot)
    if match.own is not None:
        _split(run, task, name, match.own, match.others)
    task.tried[name] = len(task.hints)
    if match.outcome == "picked" and match.keys:
        _set(run, task, name, slot, match.keys)
    elif match.outcome == "several":
        tasks.set_slot(run, task, name, None)
        task.offered[name] = match.keys
    elif match.outcome == "none":
        _lose(run, task, name, slot)
        if isinstance(slot, VariantSlot) and task.fallback:
            tasks.fail(run, task, run.text(slot.missing), f"no such {name}")


def _split(run: Run, task: Task, name: str, own: str, others: list[str]) -> None:
    choices = tasks.slots_of(run, task, ChoiceSlot)
    earlier = choices[: choices.index(name)]
    task.hints, task.tried = [Hint(words=own)], dict.fromkeys(earlier, 1)
    position = run.state.tasks.index(task) + 1
    for offset, words in enumerate(others):
        if sibling := tasks.start(run, task.flow, position + offset, "split from one request"):
            sibling.slots = {k: v for k, v in task.slots.items() if k in earlier or k not in choices}
            sibling.hints, sibling.tried = [Hint(words=words)], dict.fromkeys(earlier, 1)
            sibling.fallback = task.fallback


def _keys(value: Any) -> list[str]:
    return value if isinstance(value, list) else [value]


def _set(run: Run, task: Task, name: str, slot: ChoiceSlot, keys: list[str]) -> None:
    tasks.set_slot(run, task, name, sorted(keys) if isinstance(slot, PartsSlot) else keys[0])


def _lose(run: Run, task: Task, name: str, slot: ChoiceSlot) -> None:
    proposals.void(run, task, f"{name} is not there")
    run.answer(run.text(slot.missing))
    tasks.set_slot(run, task, name, None)
    task.offered[name] = []  # offer them all: even a single one is not what was asked for


def _pick(slot: ChoiceSlot, candidates: list[Json], keys: list[str]) -> list[Json]:
    """One candidate for each key. Identical units share a key, and each is taken once."""
    left, picked = list(candidates), []
    for key in keys:
        if thing := next((each for each in left if str(each[slot.key]) == key), None):
            left.remove(thing)
            picked.append(thing)
    return picked


def _owned(run: Run, slot: RecordSlot, record: Any) -> bool:
    return (
        isinstance(record, dict) and slot.key in record and str(record.get(slot.owner)) == run.state.account
    )


def _read(run: Run, task: Task, call: ToolCall, field: str) -> Any:
    """The wanted field of a result. An error in its place must not read as "there is none"."""
    data = lookups.fact(run, task, call)
    if not data.get(field) and looks_failed(data):
        raise ToolError(call.tool, as_text(data))
    return data.get(field)


def _record(run: Run, task: Task, name: str, slot: RecordSlot, values: Json) -> Json | None:
    key = task.slots[name]
    as_given = int(key) if name in run.state.numbered and key.isdecimal() else key
    one = lookups.call_for(run, slot.one.tool, slot.one.args, values | {"key": as_given})
    fact = lookups.fact_name(one)
    listing = lookups.fact_name(lookups.call_for(run, slot.all.tool, slot.all.args, values))
    if fact not in task.facts and listing in task.facts:
        for listed in _pick(slot, _candidates(run, task, name, slot, values), [key]):
            task.facts[fact] = {slot.one.result: listed}
            task.abridged = True
            del task.facts[listing]  # only the chosen one is worth carrying
    try:
        record: Json = _read(run, task, one, slot.one.result)
    except ToolError:
        # Many tools raise for an unknown key, and that must read just like another customer's record.
        if _pick(slot, _candidates(run, task, name, slot, values), [key]):
            raise
        return None
    if not _owned(run, slot, record):
        return None
    if key not in run.state.records:
        run.state.records = [*run.state.records[-19:], key]
    return record


def _candidates(run: Run, task: Task, name: str, slot: Choice, values: Json) -> list[Json]:
    if isinstance(slot, RecordSlot):
        return _own_records(run, task, name, slot, values)
    things = run.evaluate(slot.among, values) or []
    if not isinstance(things, list) or not all(isinstance(it, dict) and slot.key in it for it in things):
        raise PackFault(f"expected a list of things with a {slot.key!r}")
    return things


def _own_records(run: Run, task: Task, name: str, slot: RecordSlot, values: Json) -> list[Json]:
    """The customer's records, newest first."""
    things = _read(run, task, lookups.call_for(run, slot.all.tool, slot.all.args, values), slot.all.result)
    if things is None and not run.pack.strict:
        return []
    listed: list[Any] = things if isinstance(things, list) else [None]
    records = [it for it in listed if _owned(run, slot, it) and it[slot.key] is not None]
    # Of a malformed list, "you have none" might be false.
    if not records and any(_malformed(slot, it) for it in listed):
        raise PackFault(f"expected {slot.all.result!r} to list records with {slot.key!r} and {slot.owner!r}")
    if name not in run.state.numbered and records and all(type(it[slot.key]) is int for it in records):
        run.state.numbered.append(name)
    return sorted(records, key=lambda record: str(record.get(slot.date or "") or ""), reverse=True)


def _malformed(slot: RecordSlot, record: Any) -> bool:
    return not (isinstance(record, dict) and {slot.key, slot.owner} <= record.keys())


def _search(
    run: Run, task: Task, step: Ask, slot: Choice, candidates: list[Json], hints: list[Hint], values: Json
) -> Search:
    like = run.evaluate(slot.like, values) if isinstance(slot, VariantSlot) and slot.like else None
    return Search(
        slot_name=step.ask,
        slot=slot,
        candidates=candidates,
        hints=hints,
        today=hours.local(run.pack, run.now).date(),
        current=_keys(task.slots.get(step.ask, [])),
        offered=task.offered.get(step.ask, []),
        previous=run.state.previous.get(step.ask),
        like={name: str(value) for name, value in like.items()} if isinstance(like, dict) else {},
        alike=step.alike,
    )


def _label(run: Run, slot: Choice, thing: Json, values: Json) -> str:
    try:
        return run.render(slot.label, values | {"it": thing})
    except PackFault as fault:  # one malformed thing must not keep the customer from the others
        run.audit("pack", "fault", str(fault))
        return str(thing[slot.key])


def _offer(run: Run, task: Task, step: Ask, slot: Choice, candidates: list[Json], values: Json) -> Part:
    things = _pick(slot, candidates, task.offered.get(step.ask, [])) or candidates
    shown = things[:MAX_OFFERED]
    task.asking, task.offered[step.ask] = step.ask, [str(thing[slot.key]) for thing in shown]
    lines = [run.render(step.text or slot.ask, values)]
    for number, thing in enumerate(shown, 1):
        lines.append(f"{number}. {_label(run, slot, thing, values)}")
    if len(things) > len(shown):
        lines.append(run.wording("more", count=len(things) - len(shown)))
    if isinstance(slot, RecordSlot) and task is run.state.open_task:
        run.turn.reply.clarifies = True
        run.turn.reply.content.clear_subject = run.pack.policy.clarifications == "auto"
    return Part(kind="prompt", text="\n".join([*lines, run.wording("choose")]))
