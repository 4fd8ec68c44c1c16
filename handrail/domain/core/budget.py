"""A limit on the tools' results that a conversation keeps.

All state is carried through continue-as-new in one payload, and Temporal refuses one over 2 MB. The
conversation could then never move on. Messages, the pack and what the model reads have limits of their own.
"""

from typing import Any

from pydantic_core import to_json

from handrail.domain.base import Json
from handrail.domain.core.run import Run
from handrail.domain.pack import Write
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


def needed_after(run: Run, step: Write, values: Json) -> Json:
    """The values that a write's step reads once the write has been sent. These cannot be read again."""
    expressions = [step.succeeded, step.refused, step.reason]
    if step.check:
        expressions += [step.check.shows, *step.check.args.values()]
    templates = [step.done.of("zh"), step.done.of("en"), *(f"{{{{ {it} }}}}" for it in expressions if it)]
    names = set(run.given()).union(*map(names_in, templates))
    needed = {name: value for name, value in values.items() if name in names}
    make_room(run, None)
    if not fits(run.state, needed):
        raise PackFault(TOO_MUCH)
    return needed
