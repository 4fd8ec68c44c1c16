"""Read-only tool calls on behalf of a task."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json

from handrail.domain import calls, result_uses
from handrail.domain.base import Json, digest
from handrail.domain.core import budget, holds, sequels, standing, tasks
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Waiting
from handrail.domain.pack import Lookup
from handrail.domain.speech import Part
from handrail.domain.state import Running
from handrail.domain.talk import Talk
from handrail.domain.task import Task
from handrail.domain.templates import PackFault
from handrail.domain.tools import BAD_RESULT, OLDER, TOOL_ERROR, Failure, ToolCall, ToolResult

MAX_FACTS = 8
MAX_SHARED = 32 * 1024  # bytes. Each decision of the turn records them, so more are better read again.
SHOP_DOWN = "the shop could not be reached"
UNUSABLE = "a result cannot be used: "  # opens a fact that holds the cause in place of a result


class ToolError(Exception):
    """A read that the walk needs was answered with an error."""

    def __init__(self, tool: str, text: str) -> None:
        self.tool, self.text = tool, text


class Unusable(PackFault):
    """A read was answered with more than can be kept. Trying later would not help, so staff must."""


def call_for(run: Run, tool: str, args: Mapping[str, str], values: Json) -> ToolCall:
    arguments = {name: run.evaluate(source, values) for name, source in args.items()}
    return ToolCall(
        tool=tool,
        arguments=arguments,
        owners=run.pack.owners,
        opens=run.pack.opens,
        customer_id=run.state.account,
        read_as=result_uses.read_as(run.pack, tool),
    )


def fact_name(call: ToolCall) -> str:
    if call.records and not call.records.as_given:
        return digest(call.tool, call.arguments, call.records.model_dump())
    return digest(call.tool, call.arguments)


def fact(run: Run, task: Task, call: ToolCall) -> Any:
    """The call's result if the task has it. If not, the call is started and the walk waits."""
    name = fact_name(call)
    run.facts_read.add(name)
    take_shared(run, task, call)
    if name not in task.facts:
        budget.make_room(run, task)
        run.start("lookup", calls.with_used_fields(run.pack, call), task, name, call.tool)
        raise Waiting
    if isinstance(found := task.facts[name], str):
        raise Unusable(found) if found.startswith(UNUSABLE) else ToolError(call.tool, found)
    return found


def share(talk: Talk, call: ToolCall, data: Json) -> None:
    """Spare this turn's walks a call that was made for the model."""
    if len(to_json([talk.facts, data])) <= MAX_SHARED:
        talk.facts[fact_name(call)] = data


def take_shared(run: Run, task: Task, call: ToolCall) -> None:
    """Not once there is a proposal: this may be the read before its write, which the shop must answer."""
    talk = run.state.turn and run.state.turn.talk
    if talk and not task.proposal and (name := fact_name(call)) in talk.facts.keys() - task.facts.keys():
        budget.make_room(run, task)
        _keep(run, task, name, call.tool, ToolResult(data=talk.facts[name]))


def forget_shared(run: Run) -> None:
    if run.state.turn and run.state.turn.talk:
        run.state.turn.talk.facts = {}


def for_step(run: Run, task: Task, step: Lookup, values: Json) -> Any:
    """A flow's own lookup. One that lists a slot's records shares that result, which may be cut down."""
    for slot in run.pack.records.values():
        if (slot.all.tool, slot.all.args) == (step.lookup, step.args):
            call = calls.for_records(run.pack, slot, values, run.state.account, many=True)
            if call.records and call.records.as_given:
                found = fact(run, task, call)
                if OLDER in found and not _only_offered(run, task, step.name):
                    raise Unusable(
                        f"{UNUSABLE}{step.lookup}: the list is over 256 KB, and the flow needs it all"
                    )
                return found
    return fact(run, task, call_for(run, step.lookup, step.args, values))


def _only_offered(run: Run, task: Task, name: str) -> bool:
    """Part of a list will do for `known` choices. A count or a sum over it would be wrong."""
    steps = [it.model_dump_json(exclude={"known", "name"}) for it in run.pack.flows[task.flow].steps]
    return not re.search(rf"\b{re.escape(name)}\b", "".join(steps))


def is_outage(result: ToolResult | Failure) -> bool:
    return isinstance(result, Failure) and result.cause not in (TOOL_ERROR, BAD_RESULT)


def on_lookup(run: Run, job: Running, task: Task, result: ToolResult | Failure) -> None:
    if is_outage(result):
        outage(run, task)
    else:
        _keep(run, task, job.subject, job.label, result)


def _keep(run: Run, task: Task, name: str, tool: str, result: ToolResult | Failure) -> None:
    # The oldest go, but never so many that one walk could not keep all that it reads.
    units = [len(value) for value in task.slots.values() if isinstance(value, list)]
    spare = len(run.flow_of(task).steps) * max(units, default=1) + MAX_FACTS
    found = result.data if isinstance(result, ToolResult) else result.text
    if isinstance(result, Failure) and result.cause == BAD_RESULT:
        found = UNUSABLE + (result.text or f"{tool}: the result is over 256 KB")
    if not budget.fits(run.state, found):
        run.tool_failed(tool, budget.TOO_MUCH)
        found = UNUSABLE + budget.TOO_MUCH
    task.facts = dict([*task.facts.items(), (name, found)][-spare:])
    run.state.speech.content.tools = run.state.speech.content.tools is not False


def outage(run: Run, task: Task) -> None:
    if task.begun:
        sequels.leave_to_staff(run, task, "the shop could not be reached")
        return
    if task.proposal and task.proposal.approved_by:
        holds.approve_again(run, task.proposal, SHOP_DOWN)
        return
    tasks.withdraw(run, task, SHOP_DOWN)
    if task.form:
        task.form.walking, task.form.said = False, [SHOP_DOWN]
        return
    if run.state.turn:
        run.state.turn.began_with = None  # the try that failed was not the customer's
    run.say(Part(kind="prompt", text=standing.nothing_changed(run, "outage", task)))
