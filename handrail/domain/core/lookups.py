"""Read-only tool calls on behalf of a task, and proving who the customer is."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from handrail.domain import calls
from handrail.domain.base import Json, digest
from handrail.domain.core import budget, handoff, holds, standing, tasks
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Asks, Waiting
from handrail.domain.pack import Lookup, RecordSlot
from handrail.domain.shaping import wanted
from handrail.domain.speech import Part
from handrail.domain.state import Running
from handrail.domain.task import Task
from handrail.domain.templates import PackFault
from handrail.domain.tools import BAD_RESULT, OLDER, TOOL_ERROR, Failure, ToolCall, ToolResult

MAX_FACTS = 8
PROOF = "proof"
UNUSABLE = "a result cannot be used: "  # opens a fact that holds the cause in place of a result


class ToolError(Exception):
    """A read that the walk needs was answered with an error."""

    def __init__(self, tool: str, text: str) -> None:
        self.tool, self.text = tool, text


class Unusable(PackFault):
    """A read was answered with more than can be kept. Trying later would not help, so staff must."""


def call_for(run: Run, tool: str, args: Mapping[str, str], values: Json) -> ToolCall:
    arguments = {name: run.evaluate(source, values) for name, source in args.items()}
    return ToolCall(tool=tool, arguments=arguments, owners=run.pack.owners, customer_id=run.state.account)


def fact_name(call: ToolCall) -> str:
    if call.records and not call.records.as_given:
        return digest(call.tool, call.arguments, call.records.model_dump())
    return digest(call.tool, call.arguments)


def fact(run: Run, task: Task, call: ToolCall) -> Any:
    """The call's result if the task has it. If not, the call is started and the walk waits."""
    name = fact_name(call)
    run.facts_read.add(name)
    if name not in task.facts:
        budget.make_room(run, task)
        run.start("lookup", calls.with_used_fields(run.pack, call), task, name, call.tool)
        raise Waiting
    if isinstance(found := task.facts[name], str):
        raise Unusable(found) if found.startswith(UNUSABLE) else ToolError(call.tool, found)
    return found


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


def on_lookup(run: Run, job: Running, task: Task, result: ToolResult | Failure) -> None:
    if isinstance(result, Failure) and result.cause not in (TOOL_ERROR, BAD_RESULT):
        _outage(run, task)
    elif job.subject == PROOF:  # an error reads as a mismatch, or it would show which keys exist
        _on_proof(run, task, result.data if isinstance(result, ToolResult) else {})
    else:
        # The oldest go, but never so many that one walk could not keep all that it reads.
        units = [len(value) for value in task.slots.values() if isinstance(value, list)]
        spare = len(run.pack.flows[task.flow].steps) * max(units, default=1) + MAX_FACTS
        found = result.data if isinstance(result, ToolResult) else result.text
        if isinstance(result, Failure) and result.cause == BAD_RESULT:
            found = UNUSABLE + (result.text or f"{job.label}: the result is over 256 KB")
        if not budget.fits(run.state, found):
            run.tool_failed(job.label, budget.TOO_MUCH)
            found = UNUSABLE + budget.TOO_MUCH
        task.facts = dict([*task.facts.items(), (job.subject, found)][-spare:])
        run.state.speech.content.tools = run.state.speech.content.tools is not False


def _outage(run: Run, task: Task) -> None:
    if task.proposal and task.proposal.approved_by:
        holds.approve_again(run, task.proposal, "the shop could not be reached")
        return
    tasks.withdraw(run, task, "the shop could not be reached")
    if run.state.turn:
        run.state.turn.began_with = None  # the try that failed was not the customer's
    run.say(Part(kind="prompt", text=standing.nothing_changed(run, "outage", task)))


def require_identity(run: Run, task: Task) -> None:
    """A channel's user id opens no record. They must first give a record's key and the contact on it."""
    state, verify = run.state, run.pack.verify
    state.customer.verifying = state.account is None
    if not state.customer.verifying:
        return
    if verify is None or len(_recent_attempts(run)) >= run.options.verify_attempts:
        handoff.hand_off(run, "IDENTITY_UNVERIFIED")
        raise Waiting
    if state.customer.proof.keys() != {"key", "contact"}:
        raise Asks(Part(kind="prompt", text=run.wording("verify")))
    call = call_for(run, verify.tool, verify.args, state.customer.proof)
    run.start("lookup", call.model_copy(update={"owners": []}), task, PROOF, call.tool)
    raise Waiting


def _recent_attempts(run: Run) -> list[Any]:
    attempts = run.state.customer.person.attempts if run.state.customer.person else []
    return [at for at in attempts if run.now - at < timedelta(days=1)]


def _on_proof(run: Run, task: Task, data: Json) -> None:
    assert run.pack.verify is not None
    proof, run.state.customer.proof = run.state.customer.proof, {}
    if account := wanted(data, run.pack.verify.result):
        run.change_person(linked=str(account), attempts=[])
        run.audit("identity", "linked", "the key and contact match")
        sent = (str(run.evaluate(source, proof)) for source in run.pack.verify.args.values())
        key = next((it for it in sent if it.lstrip("#").upper() == proof["key"].upper()), proof["key"])
        for name in tasks.slots_of(run, task, RecordSlot):
            task.slots.setdefault(name, key)  # as the pack spelt it for the shop
    else:
        run.change_person(attempts=[*_recent_attempts(run), run.now])
        run.audit("identity", "refused", "the key and contact do not match")
        run.answer(run.wording("verify_failed"))
