"""Proposals: making one, putting it to the customer, and taking their consent."""

from collections.abc import Callable

from handrail.domain.base import Json, digest
from handrail.domain.core import holds, screens, sequels, standing, tasks, writes
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Ended, Waiting
from handrail.domain.machines import Agreement, AgreementTrigger, TaskState, TaskTrigger
from handrail.domain.pack import Pack, RecordSlot, ValueSlot, Write
from handrail.domain.payloads import Inbound
from handrail.domain.speech import Part
from handrail.domain.task import WHOLE, Proposal, Task
from handrail.domain.understanding import Chat, Continue, Start


def expire(run: Run, task: Task) -> str:
    tasks.end(run, task, TaskTrigger.CANCEL, "not confirmed in time")
    run.state.dialogue.lapsed = task.flow
    return standing.nothing_changed(run, "expired", task)


def take_consent(run: Run, task: Task, bare: bool) -> None:
    """The turn's messages are a yes. It counts if they were written with the proposal in view."""
    proposal, messages = task.proposal, run.turn.messages
    if proposal is None or task.state is not TaskState.AWAITING_CONFIRM:
        return
    # Where a message does not say what was in view, the times must tell.
    timed = [message for message in messages if not screens.shows_the_question(run.state, message)]
    if any(message.proposal_id not in (None, proposal.id) for message in messages):
        run.audit("consent", "refused", "it names another proposal", subject=proposal.id)
    elif not all(_holds(run, it, proposal) for it in messages if it.sender):
        run.audit("consent", "refused", "it answers no mail that held the proposal", subject=proposal.id)
    elif proposal.claimed_at is None or any(m.written_at <= proposal.claimed_at for m in timed):
        run.audit("consent", "refused", "written before the proposal went out", subject=proposal.id)
    elif _last_saw_a_list(run) and not all(message.proposal_id for message in messages):
        run.audit("consent", "refused", "the last choices that went out were a list's", subject=proposal.id)
    elif bare and proposal.agreement is not Agreement.SHOWN:
        run.audit("consent", "refused", "a bare ok, after something else was said", subject=proposal.id)
    else:
        run.audit("consent", "given", f"in message {messages[-1].message_id}", subject=proposal.id)
        proposal.move(AgreementTrigger.AGREE)
        task.unasked = False
        task.facts = {}  # so the preconditions are read again


def _holds(run: Run, letter: Inbound, proposal: Proposal) -> bool:
    ours = screens.answered(run.state, letter)
    return ours is not None and ours.proposal_id == proposal.id


def _last_saw_a_list(run: Run) -> bool:
    """A yes that closely follows a tap comes before the proposal is shown again, and is about the list."""
    seen = [each for each in run.state.recent if each.choices and each.status not in ("voided", "failed")]
    return bool(seen) and seen[-1].proposal_id is None


def records_of(run: Run, task: Task, values: Json) -> list[str]:
    """The keys, as the shop spells them, of the records chosen so far."""
    slots = {name: run.pack.slots[name] for name in run.pack.flows[task.flow].asks if values.get(name)}
    return [str(values[name][slot.key]) for name, slot in slots.items() if isinstance(slot, RecordSlot)]


def stop_if_blocked(run: Run, task: Task, records: list[str]) -> None:
    """End a task as soon as it turns out to be about a blocked record, before it asks anything more."""
    write = holds.blocker(run, records)
    if write is None or (task.proposal and task.proposal.consented):
        return
    run.answer(f"{holds.why_blocked(run, task, write)}\n{run.wording('ask_later')}")
    tasks.end(run, task, TaskTrigger.FAIL, "another write on its record is not settled")
    raise Ended


def stop_if_taken(run: Run, task: Task, records: list[str], chosen: list[str], among: list[str]) -> None:
    if text := standing.taken(run, task, records or [f"flow:{task.flow}"], chosen, among):
        (run.outcome if task.proposal and task.proposal.consented else run.answer)(text)
        run.refused()
        tasks.end(run, task, TaskTrigger.FAIL, "an earlier request for the same thing is not over")
        raise Ended


def _later_arguments(run: Run, step: Write, values: Json) -> str:
    """A digest of all that goes into the later calls' arguments, but for the earlier steps' results."""
    later = [it.index for it in sequels.agreed_steps(run, step, values) if it.index is not None]
    return digest([sequels.agreed_call(run, step, it, values) for it in later]) if later else ""


def _follows_from(run: Run, proposal: Proposal, step: Write, values: Json) -> bool:
    language = proposal.language if proposal.consented else run.state.language
    same_call = (proposal.tool, proposal.arguments) == (step.write, sequels.arguments(run, step, values))
    same_call = same_call and proposal.later == _later_arguments(run, step, values)
    values = values | {"language": language}
    shown = [
        sequels.summary(run, step, values),
        run.render_for_staff(step.amount, values) if step.amount else None,
    ]
    return same_call and shown == [proposal.reworded or proposal.summary, proposal.amount]


def reach(run: Run, task: Task, step: Write, values: Json, values_at: Callable[[str], Json]) -> Part:
    """The walk has come to the write. Gives what to ask the customer, unless they have agreed.

    `values_at` gives the values with `now` set back. A proposal that only the clock has changed stands, or
    one that shows the hours left could never be agreed to.
    """
    if task.unasked and not task.form and (task.declined or _refused(run, task.proposal)):
        standing.cancel(run, task)
        raise Ended
    stop_if_taken(run, task, records_of(run, task, values), [WHOLE], [WHOLE])
    proposal, arguments = task.proposal, sequels.arguments(run, step, values)
    shown = values
    if proposal and not _follows_from(run, proposal, step, values):
        shown = values_at(proposal.now) if proposal.now and proposal.now != values.get("now") else values
        if shown is values or not _follows_from(run, proposal, step, shown):
            void(run, task, "its details changed")
            proposal = None
    if proposal and proposal.consented:
        writes.proceed(run, task, proposal, step, values, shown)
        raise Waiting
    if _refused(run, proposal):
        tasks.hold_off(run, task)
    if task.declined:
        return Part(kind="prompt", text=standing.nothing_changed(run, "declined", task))
    proposal = proposal or _propose(run, task, step, arguments, values)
    task.asking = None
    if task.shown == proposal.gist:
        proposal.move(AgreementTrigger.SHOW_AGAIN)
    return Part(kind="prompt", text=_put(run, task, proposal), proposal_id=proposal.id)


def _refused(run: Run, proposal: Proposal | None) -> bool:
    """Whether the turn said no to it, and what followed the no has corrected nothing."""
    turn = run.state.turn
    if not (proposal and turn and turn.reading):
        return False
    return turn.unclear_at == proposal.id and turn.reading.consent == "no"


def _propose(run: Run, task: Task, step: Write, arguments: Json, values: Json) -> Proposal:
    # A flow that has no record, such as a booking, is serial for each customer.
    records = records_of(run, task, values) or [f"flow:{task.flow}"]
    if standing.repeats(run, task):
        raise Ended
    stop_if_blocked(run, task, records)
    if run.state.with_staff != bool(task.form) or not (task.form or task is run.state.open_task):
        raise Waiting
    task.proposal = Proposal(
        id=run.new_id(),
        tool=step.write,
        arguments=arguments,
        later=_later_arguments(run, step, values),
        summary=sequels.summary(run, step, values),
        language=run.state.language,
        amount=run.render_for_staff(step.amount, values) if step.amount else None,
        records=records,
        now=run.given()["now"],
        terms={} if run.state.terms.lost else run.terms(),
        gist=gist(run.pack, task),
    )
    for line in standing.lines(run, task, records):
        run.remark(line)
    run.move_task(task, TaskTrigger.PROPOSE, f"{step.write}, proposal {task.proposal.id}")
    return task.proposal


def gist(pack: Pack, task: Task) -> str:
    """Free text is left out, because any aside may be taken for a reason: "no need, because it works now"."""
    free = {name for name, slot in pack.slots.items() if isinstance(slot, ValueSlot) and slot.type == "text"}
    return digest({name: value for name, value in task.slots.items() if tasks.slot_of(name) not in free})


def _put(run: Run, task: Task, proposal: Proposal) -> str:
    """The summary, with a question that answers what the customer has just said."""
    turn = run.state.turn
    lead = [run.wording("letter_proposal")] if run.state.channel_can.by_letter else []
    reading = turn.reading if turn else None
    commands = (turn.extraction or reading.extraction).commands if turn and reading else []
    consent, again = reading and reading.consent, proposal.agreement is not Agreement.SHOWN
    if again and (consent == "courtesy" or any(isinstance(command, Chat) for command in commands)):
        proposal.move(AgreementTrigger.QUERY)
        question = "still_wanted"
    elif turn and turn.unclear_at == proposal.id:
        question = "yes_or_no"
        # To ask for the same thing again is clear enough, and a yes has a sentence of its own.
        repeats = any(isinstance(it, Start | Continue) and it.flow == task.flow for it in commands)
        lead = lead if repeats or turn.unheeded else [run.wording("not_understood")]
    else:
        question = "yes_or_no" if again and consent in ("yes", "ambiguous") else "confirm"
    return "\n".join([*lead, proposal.summary, run.wording(question, title=run.title(task.flow))])


def void(run: Run, task: Task, reason: str) -> None:
    """The facts no longer support the proposal. A customer who had agreed is told that nothing was done."""
    if task.proposal and task.proposal.consented:
        run.outcome(run.wording("changed"))
    tasks.withdraw(run, task, reason)
