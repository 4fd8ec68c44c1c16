"""A limit on the tools' results that a conversation keeps.

All state is carried through continue-as-new in one payload, and Temporal refuses one over 2 MB. The
conversation could then never move on. Messages, the pack and what the model reads have limits of their own.
"""

from typing import Any

from pydantic_core import to_json

from handrail.domain.base import Json
from handrail.domain.core.run import Run
from handrail.domain.pack import Ask, Let, Lookup, Pack, PartsSlot, RecordSlot, Step, Text, Wait, Write
from handrail.domain.state import State
from handrail.domain.task import Task
from handrail.domain.templates import PackFault, names_in
from handrail.domain.tools import MAX_RESULT_BYTES

MAX_BYTES = 3 * MAX_RESULT_BYTES
TOO_MUCH = f"the conversation would have to keep over {MAX_BYTES // 1024} KB of results"


def kept_bytes(state: State) -> int:
    kept = [[task.facts, task.values] for task in [*state.tasks, *state.watched]]
    return len(to_json(kept))


def fits(state: State, more: Any) -> bool:
    return kept_bytes(state) + len(to_json(more)) <= MAX_BYTES


def make_room(run: Run, reader: Task | None) -> None:
    """Before a lookup, forget what can be read again. `reader` keeps what its walk has needed so far."""
    if kept_bytes(run.state) + MAX_RESULT_BYTES > MAX_BYTES:
        for task in run.state.tasks:
            needed = run.facts_read if task is reader else ()
            task.facts = {name: found for name, found in task.facts.items() if name in needed}


def names_read(*sources: str | Text | float | None) -> set[str]:
    templates = [each for it in sources if isinstance(it, Text) for _, each in it]
    templates += [f"{{{{ {it} }}}}" for it in sources if it and isinstance(it, str)]
    return set[str]().union(*map(names_in, templates))


def _read_once_sent(step: Write) -> set[str]:
    check = [step.check.shows, *step.check.args.values()] if step.check else []
    return names_read(step.succeeded, step.refused, step.reason, step.done, *check)


def _read_later(step: Write | Wait) -> set[str]:
    if isinstance(step, Write):
        return _read_once_sent(step) | names_read(step.summary, step.provided, step.why, *step.args.values())
    texts = step.status, step.reminder, step.lapsed
    return names_read(step.until, step.failed, step.key, step.days, *texts, *step.args.values())


def behind(pack: Pack, task: Task) -> tuple[list[Step], set[str]]:
    """The steps from which a task's later calls follow, in order, and all the names that are read."""
    *before, first = pack.flows[task.flow].steps[: task.ending + 1]
    assert isinstance(first, Write)
    names, steps = set[str]().union(*map(_read_later, first.next)), list[Step]()
    for step in reversed(before):
        match step:
            case Let() if names & step.let.keys():
                kept: dict[str, str] = {}
                for name, source in reversed(step.let.items()):
                    if name in names:
                        kept, names = {name: source} | kept, names | names_read(source)
                step = Let(let=kept, when=step.when)
            case Lookup() if step.name in names:
                names |= names_read(*step.args.values())
            case Ask() if isinstance(slot := pack.slots[step.ask], RecordSlot | PartsSlot):
                names |= {step.ask} | names_read(slot.among if isinstance(slot, PartsSlot) else None)
            case _:
                continue
        names |= names_read(step.when)
        steps.insert(0, step)
    return steps, names


def needed_after(run: Run, task: Task, step: Write, values: Json) -> Json:
    """The values that a write's step reads once the write has been sent. These cannot be read again."""
    names = set(run.given()) | _read_once_sent(step) | (behind(run.pack, task)[1] if step.next else set())
    needed = {name: value for name, value in values.items() if name in names}
    make_room(run, None)
    if not fits(run.state, needed):
        raise PackFault(TOO_MUCH)
    return needed
