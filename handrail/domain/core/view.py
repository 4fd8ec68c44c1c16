"""A conversation as people see it.

The rule of the queue: a customer who is owed something is always with the AI or in a queue, with a timer.
`waits` lists what staff owe, and `timers` makes each wait overdue, or ends it, when its time is up.
"""

from collections.abc import Iterator

from handrail.domain import gate
from handrail.domain.core import unanswered
from handrail.domain.machines import Delivery, TaskState
from handrail.domain.options import Options
from handrail.domain.records import DraftView, ProposalView, Snapshot, TaskView, View, Wait
from handrail.domain.speech import Draft
from handrail.domain.state import State
from handrail.domain.task import Task


def awaits_staff(state: State) -> bool:
    """Whether the customer's next reply must come from a person."""
    pending = state.handoff is not None and (state.handoff.status == "pending" or state.handoff.owed)
    drafted = state.left or (state.draft and not state.draft.sends_at)
    return bool(pending or drafted or unanswered.needs_staff(state))


def _reply_waits(state: State) -> Iterator[Wait]:
    if since := state.desk.waiting_since:
        if state.handoff and state.handoff.status == "pending":
            yield Wait(kind="handoff", since=since, overdue=state.desk.overdue)
        elif unanswered.needs_staff(state) or (state.handoff and state.handoff.owed):
            yield Wait(kind="reply", since=since, overdue=state.desk.overdue)
        if state.draft and not state.draft.sends_at:
            yield Wait(kind="draft", since=since, id=state.draft.id, overdue=state.desk.overdue)
        for draft in state.left:
            yield Wait(kind="draft", since=draft.since or since, id=draft.id, overdue=state.desk.overdue)
    if state.draft and state.draft.sends_at:  # staff can stop only what they can see
        yield Wait(kind="draft", since=state.life.active_at, id=state.draft.id)


def waits(state: State) -> Iterator[Wait]:
    yield from _reply_waits(state)
    for task in state.tasks:
        if (proposal := task.proposal) and proposal.filed_at:
            if task.state is TaskState.OUTCOME_UNKNOWN:
                yield Wait(
                    kind="unknown_write",
                    since=proposal.filed_at,
                    id=proposal.staff_id,
                    overdue=proposal.staff_id in state.desk.late,
                )
            elif task.state is TaskState.AWAITING_APPROVAL and not proposal.approved_by:
                yield Wait(
                    kind="approval",
                    since=proposal.filed_at,
                    id=proposal.staff_id,
                    overdue=proposal.staff_id in state.desk.late,
                )
    for outgoing in state.outgoing:
        late = outgoing.id in state.desk.late
        if outgoing.status is Delivery.FAILED:
            yield Wait(kind="failed_send", since=outgoing.since, id=outgoing.id, overdue=late)
        elif outgoing.status is Delivery.UNKNOWN:
            yield Wait(kind="unknown_send", since=outgoing.since, id=outgoing.id, overdue=late)


def _task(state: State, task: Task, options: Options) -> TaskView:
    shown = TaskView(
        id=task.id,
        flow=task.flow,
        state=task.state,
        slots=state.memory | task.slots,
        labels=task.labelled,
        fallback=task.fallback,
        form=task.form,
        rest=task.sequel.rest if task.sequel else [],
    )
    if proposal := task.proposal:
        shown.proposal = ProposalView(**dict(proposal) | {"id": proposal.staff_id})
        shown.proposal.photos = [each.file for held in task.photos.values() for each in held]
        if task.state in (TaskState.AWAITING_CONFIRM, TaskState.AWAITING_APPROVAL):
            shown.proposal.expires_at = proposal.expiry(options, state.channel_can)
    return shown


def _draft(state: State, draft: Draft) -> DraftView:
    task = state.proposer(draft.reply.proposal_id)
    return DraftView(
        id=draft.id,
        text=draft.reply.text,
        question=draft.reply.question,
        reasons=gate.failed(draft.checks),
        checks=draft.checks,
        findings=draft.reply.findings,
        passages=draft.reply.passages,
        fixed=task.proposal.summary if task and task.proposal else None,
        owed="\n".join(part.text for part in draft.reply.owed) or None,
        sends_at=draft.sends_at,
    )


def view(state: State, options: Options) -> View:
    tasks = [_task(state, task, options) for task in state.tasks]
    dispatched = next((task for task in state.tasks if task.state is TaskState.DISPATCHING_MCP), None)
    foremost = dispatched or state.open_task
    task = tasks[state.tasks.index(foremost) if foremost else 0] if tasks else None
    questions = [_draft(state, draft) for draft in state.left]
    return View(
        id=state.id,
        customer_id=state.customer.id,
        anonymous=state.customer.anonymous,
        account=state.account,
        locked=state.customer.lock is not None,
        sender=state.customer.sender,
        channel=state.customer.channel,
        language=state.language,
        mode=state.mode,
        resume_mode=state.desk.resume_mode,
        reply_state=state.reply_state,
        stage=state.dialogue.stage,
        slots=state.memory,
        task=task,
        tasks=tasks,
        attempts=state.past.attempts,
        proposal=next((each.proposal for each in [task, *tasks] if each and each.proposal), None),
        draft=_draft(state, state.draft) if state.draft else next(iter(questions), None),
        questions=questions,
        handoff=state.handoff,
        waits=list(waits(state)),
        unanswered=[each.id for each in unanswered.for_staff(state)],
        approved=state.past.approved,
        proposals=state.past.proposals,
        outcomes_in=state.past.outcomes_in if state.channel_can.by_letter else {},
        offered=[offer.id for offer in menu.offers] if (menu := state.on_offer) else [],
        unheard=state.customer.unheard,
        notice=state.customer.notice,
        unsent=state.desk.unsent,
        served=state.tally.served,
        staffed=state.tally.staffed,
        records=state.past.records,
        summary=state.summary,
        tokens=state.counts.tokens,
        refused=state.counts.refused,
        working=state.working,
        closed=state.closed,
        epoch=state.desk.epoch,
        audit_count=state.counts.audits,
    )


def snapshot(state: State, options: Options) -> Snapshot:
    return Snapshot(**dict(view(state, options)), messages=state.recent)
