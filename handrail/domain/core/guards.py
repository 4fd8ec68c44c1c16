"""Trying a flow's guards on the things in a list, so that it offers none that would be refused."""

from contextlib import suppress
from itertools import takewhile

from handrail.domain.base import Json
from handrail.domain.core.descriptions import Asking
from handrail.domain.core.run import Run
from handrail.domain.pack import Each, HandOff, Let, Require, Say, Stage, Step
from handrail.domain.templates import PackFault


def _following(run: Run, asking: Asking) -> list[Step]:
    """The steps after the `ask`, up to the first that needs an answer, a lookup or consent."""
    steps = run.pack.flows[asking.task.flow].steps
    for block in [steps, *(it.steps for it in steps if isinstance(it, Each))]:
        for at, step in enumerate(block, 1):
            if step is asking.step:
                return list(
                    takewhile(lambda it: isinstance(it, Let | Require | Stage | Say | HandOff), block[at:])
                )
    return []


def objection(run: Run, asking: Asking, thing: Json) -> str | None:
    """What the flow would say in refusing this thing. Any doubt is left for the walk to settle."""
    values = asking.values | {asking.step.ask: thing}
    with suppress(PackFault):
        for step in _following(run, asking):
            if step.when and not run.evaluate(step.when, values):
                continue
            if isinstance(step, Let):
                for name, source in step.let.items():
                    values[name] = run.evaluate(source, values)
            elif isinstance(step, Say | HandOff):
                return None
            elif isinstance(step, Require) and not run.evaluate(step.require, values):
                return run.render(step.otherwise, values) if step.retry in (None, asking.step.ask) else None
    return None
