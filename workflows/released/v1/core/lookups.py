"""Read-only tool calls on behalf of a task, and proving who the customer is."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from workflows.released.v1.base import Json, digest
from workflows.released.v1.core import handoff, tasks
from workflows.released.v1.core.run import Run
from workflows.released.v1.events import Failure
from workflows.released.v1.pack import RecordSlot
from workflows.released.v1.state import Part, Running, Task
from workflows.released.v1.templates import evaluate
from workflows.released.v1.tools import ToolCall, ToolResult

MAX_FACTS = 8
PROOF = "proof"


class Pause(Exception):
    """The walk stops here: for a job, for the customer's answer to `prompt`, or because the task ended."""

    def __init__(self, prompt: Part | None = None) -> None:
        self.prompt = prompt


def call_for(run: Run, tool: str, args: Mapping[str, str], values: Json) -> ToolCall:
    arguments = {name: evaluate(source, values) for name, source in args.items()}
    return ToolCall(tool=tool, arguments=arguments, owners=run.pack.owners, customer_id=run.state.account)


def fact_name(call: ToolCall) -> str:
    return digest(call.tool, call.arguments)


def fact(run: Run, task: Task, call: ToolCall) -> Any:
    """The call's result if the task has it. If not, the call is started and the walk pauses."""
    name = fact_name(call)
    if name not in task.facts:
        run.start("lookup", call, task, name, call.tool)
        raise Pause
    return task.facts[name]


def on_lookup(run: Run, job: Running, task: Task, result: ToolResult | Failure) -> None:
    if isinstance(result, Failure):
        _outage(run, task)
    elif job.subject == PROOF:
        _on_proof(run, task, result.data)
    else:
        # The oldest go, but never so many that one walk could not keep all that it reads.
        spare = len(run.pack.flows[task.flow].steps) + MAX_FACTS
        task.facts = dict([*task.facts.items(), (job.subject, result.data)][-spare:])
        run.turn.reply.content.tools = run.turn.reply.content.tools is not False


def _outage(run: Run, task: Task) -> None:
    if task.proposal and task.proposal.approved_by:
        task.proposal.approved_by = None
        run.audit("approval", "needed_again", "the shop could not be reached", subject=task.proposal.id)
        return
    tasks.withdraw(run, task, "the shop could not be reached")
    run.turn.walked = True
    run.turn.reply.parts = [Part(kind="prompt", text=run.wording("outage"))]


def require_identity(run: Run, task: Task) -> None:
    """A channel's user id opens no record. They must first give a record's key and the contact on it."""
    state, verify = run.state, run.pack.verify
    state.verifying = state.account is None
    if not state.verifying:
        return
    if verify is None or len(_recent_attempts(run)) >= run.options.verify_attempts:
        handoff.hand_off(run, "IDENTITY_UNVERIFIED")
        raise Pause
    if state.proof.keys() != {"key", "contact"}:
        raise Pause(Part(kind="prompt", text=run.wording("verify")))
    call = call_for(run, verify.tool, verify.args, state.proof)
    run.start("lookup", call.model_copy(update={"owners": []}), task, PROOF, call.tool)
    raise Pause


def _recent_attempts(run: Run) -> list[Any]:
    attempts = run.state.person.attempts if run.state.person else []
    return [at for at in attempts if run.now - at < timedelta(days=1)]


def _on_proof(run: Run, task: Task, data: Json) -> None:
    assert run.pack.verify is not None
    proof, run.state.proof = run.state.proof, {}
    if account := data.get(run.pack.verify.result):
        run.change_person(linked=str(account), attempts=[])
        run.audit("identity", "linked", "the key and contact match")
        for name in tasks.slots_of(run, task, RecordSlot):
            task.slots.setdefault(name, proof["key"])
    else:
        run.change_person(attempts=[*_recent_attempts(run), run.now])
        run.audit("identity", "refused", "the key and contact do not match")
        run.answer(run.wording("verify_failed"))
