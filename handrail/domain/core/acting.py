"""Staff run a flow for the customer. It is an ordinary task, so there is no second way to write.

Such a task has a `Form`. It is never the open task, so no word of the customer's can change it or agree to
it, and what the walk would ask or answer goes to the form. Only outcomes are spoken, through the gate.
Running a flow takes the conversation over. When that ends, so does every form that nobody has agreed to.
"""

from handrail.domain.base import Json
from handrail.domain.core import desk, given, replies, tasks
from handrail.domain.core.run import Refused, Run
from handrail.domain.core.walk import walk
from handrail.domain.forms import Form
from handrail.domain.machines import AgreementTrigger, TaskState, TaskTrigger
from handrail.domain.pack import RecordSlot
from handrail.domain.signals import Agree, DropTask, RunFlow
from handrail.domain.speech import Part
from handrail.domain.task import Task

UNVERIFIED = "the customer has not proved who they are"
DROPPED = "staff dropped it"


def run_flow(run: Run, action: RunFlow) -> None:
    task = _continued(run, action, given.checked(run.pack, action.flow, action.slots))
    slots = given.prepared(run.pack, action.flow, action.slots, task.slots if task else {})
    desk.respect_holder(run, action)
    if task is None:
        given.require_room(run)
    _take_over(run, action.agent)
    known = task is not None and (task.form is None or task.form.known)
    if task:
        given.give(run, task, slots)
    else:
        task = given.start(run, action.flow, action.slots, "staff started it")
    for other in run.state.tasks:  # or the caller would be answered with a like request that is under way
        if other.form and other.form.request == action.request:
            other.form.request = ""
    task.form = Form(agent=action.agent, request=action.request, known=known)
    task.facts, task.declined, task.unplaced = {}, False, []
    run.audit("staff", "filled", ", ".join(action.slots) or "the form was opened", subject=task.flow)
    run.state.redis.stale = True  # for the customer's account, and their other writes


def _continued(run: Run, action: RunFlow, slots: Json) -> Task | None:
    """The request that these slots are for. Else the AI would take it up again, after staff had served it."""
    talking = [task for task in run.state.tasks if task.flow == action.flow and task.undecided]
    if action.task:
        if named := next((task for task in talking if task.id == action.task), None):
            return named
        raise Refused("that request is no longer open")
    records = [name for name in slots if isinstance(run.pack.slots[name], RecordSlot)]
    fitting = (it for it in talking if all(it.slots.get(name) in (None, slots[name]) for name in records))
    return next(fitting, None)


def _take_over(run: Run, agent: str) -> None:
    if not (run.state.handoff and run.state.handoff.status == "active"):
        desk.give_to(run, agent)


def _unverified(run: Run, task: Task) -> bool:
    """A guest whose proof has lapsed is still the owner, until someone writes who may be a stranger."""
    lock = run.state.customer.lock
    needed = run.pack.flows[task.flow].verified or bool(tasks.slots_of(run, task, RecordSlot))
    return needed and (run.state.account is None or bool(lock and lock.tried_at))


def agree(run: Run, action: Agree) -> None:
    """The proposal may also be one that the AI made, which the customer agreed to by phone, say."""
    task = run.state.proposer(action.proposal)
    if not (task and task.proposal and task.undecided) or (task.form and task.form.walking):
        raise Refused("that proposal is not waiting for agreement")
    if _unverified(run, task):
        raise Refused(UNVERIFIED)
    desk.respect_holder(run, action)
    desk.require_read(run, action.seen)
    task.form = task.form or Form(agent=action.agent, known=True, walking=False)
    _take_over(run, action.agent)
    task.proposal.move(AgreementTrigger.AGREE)
    task.proposal.agreed_by, task.form.said, task.unasked = action.agent, [], False
    task.facts = {}  # so the preconditions are read again
    run.audit("consent", "given", f"by {action.agent}, for the customer", subject=task.proposal.id)


def drop(run: Run, action: DropTask) -> None:
    state = run.state
    task = next((task for task in state.tasks if task.id == action.task), None)
    if task is None:
        raise Refused("that request is no longer open")
    if task.state not in (*tasks.TALKING, TaskState.AWAITING_APPROVAL, TaskState.WAITING):
        raise Refused("that request is with the shop, and cannot be dropped")
    known, asked = task.form is None or task.form.known or task.begun, task is state.open_task
    state.jobs = {name: job for name, job in state.jobs.items() if job.task != task.id}
    for line in tasks.drop(run, task, DROPPED, "closed_by_staff"):
        if known:
            run.outcome(line)
    if asked and not state.with_staff:  # a waiting draft may hold its question
        state.speech.drop("prompt")
        replies.wake(run, "staff dropped a request")


def advance(run: Run) -> bool:
    """Bring one form up to date."""
    task = next((task for task in run.state.tasks if task.form and task.form.walking), None)
    if task is None or task.form is None:
        return False
    if _unverified(run, task):
        _give_back(run, task, UNVERIFIED)
        return True
    # A list of records is dear to read, and no slot changes it.
    task.form.fields = [field for field in task.form.fields if field.type == "record"]
    if walk_for_staff(run, task):
        task.form.walking = False
        run.audit("staff", "asked", task.asking or "to agree", subject=task.flow)
    elif task.state is TaskState.IDLE and task.form.known:
        # Their own request has ended. They hear why, if staff hand back without a word.
        run.state.speech.parts += [Part(kind="answer", text=text) for text in task.form.said]
    return True


def walk_for_staff(run: Run, task: Task) -> bool:
    """True if the walk has come to a question or a proposal."""
    run.for_staff = task
    prompt = walk(run, task)
    run.for_staff = None
    return prompt is not None


def lapse(run: Run) -> bool:
    """End a form that staff have left."""
    task = next((task for task in run.state.tasks if task.form and task.undecided), None)
    if task is None or run.state.with_staff:
        return False
    _give_back(run, task, "staff handed the conversation back")
    return True


def _give_back(run: Run, task: Task, reason: str) -> None:
    """The customer's own request goes on with the AI, which must show them a proposal of its own."""
    assert task.form is not None
    if not task.form.known:
        tasks.end(run, task, TaskTrigger.CANCEL, reason)
        return
    tasks.withdraw(run, task, reason)
    tasks.note_attempt(run, task, reason)
    task.form, task.facts, task.in_focus = None, {}, False
    run.audit("staff", "left", reason, subject=task.flow)
    if not run.state.with_staff:
        replies.wake(run, "taking up the open task")
