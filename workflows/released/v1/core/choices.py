"""Choice slots: settling which record, parts or variant the customer means."""

from typing import Any

from workflows.released.v1 import hours
from workflows.released.v1.base import Json
from workflows.released.v1.core import lookups, tasks, writes
from workflows.released.v1.core.lookups import Pause
from workflows.released.v1.core.run import Run
from workflows.released.v1.pack import Ask, ChoiceSlot, PartsSlot, RecordSlot, VariantSlot
from workflows.released.v1.state import Part, Task
from workflows.released.v1.templates import PackFault, evaluate, render
from workflows.released.v1.understanding import Hint, Match, Search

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
    candidates = _candidates(run, task, slot, values)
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
    writes.void(run, task, f"{name} is not there")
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


def _record(run: Run, task: Task, name: str, slot: RecordSlot, values: Json) -> Json | None:
    key = task.slots[name]
    one = lookups.call_for(run, slot.one.tool, slot.one.args, values | {"key": key})
    listing = lookups.fact_name(lookups.call_for(run, slot.all.tool, slot.all.args, values))
    if listing in task.facts and (listed := _pick(slot, _candidates(run, task, slot, values), [key])):
        task.facts[lookups.fact_name(one)] = {slot.one.result: listed[0]}
        del task.facts[listing]  # only the chosen one is worth carrying
    record: Json = lookups.fact(run, task, one).get(slot.one.result)
    if not _owned(run, slot, record):
        return None
    if key not in run.state.records:
        run.state.records = [*run.state.records[-19:], key]
    return record


def _candidates(run: Run, task: Task, slot: Choice, values: Json) -> list[Json]:
    if isinstance(slot, RecordSlot):
        call = lookups.call_for(run, slot.all.tool, slot.all.args, values)
        things = lookups.fact(run, task, call).get(slot.all.result) or []
    else:
        things = evaluate(slot.among, values) or []
    if not isinstance(things, list) or not all(isinstance(it, dict) and slot.key in it for it in things):
        raise PackFault(f"expected a list of things with a {slot.key!r}")
    if isinstance(slot, RecordSlot):
        things = [record for record in things if _owned(run, slot, record)]
        things.sort(key=lambda record: str(record.get(slot.date) or ""), reverse=True)
    return things


def _search(
    run: Run, task: Task, step: Ask, slot: Choice, candidates: list[Json], hints: list[Hint], values: Json
) -> Search:
    like = evaluate(slot.like, values) if isinstance(slot, VariantSlot) and slot.like else None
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


def _offer(run: Run, task: Task, step: Ask, slot: Choice, candidates: list[Json], values: Json) -> Part:
    language = run.state.language
    things = _pick(slot, candidates, task.offered.get(step.ask, [])) or candidates
    shown = things[:MAX_OFFERED]
    task.asking, task.offered[step.ask] = step.ask, [str(thing[slot.key]) for thing in shown]
    lines = [render((step.text or slot.ask).of(language), values)]
    for number, thing in enumerate(shown, 1):
        lines.append(f"{number}. {render(slot.label.of(language), values | {'it': thing})}")
    if len(things) > len(shown):
        lines.append(run.wording("more", count=len(things) - len(shown)))
    if isinstance(slot, RecordSlot) and task is run.state.open_task:
        run.turn.reply.clarifies = True
        run.turn.reply.content.clear_subject = run.pack.policy.clarifications == "auto"
    return Part(kind="prompt", text="\n".join([*lines, run.wording("choose")]))
