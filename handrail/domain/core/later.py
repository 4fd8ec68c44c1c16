"""Making a later call, once its records are held. It is made as it was agreed, or else staff decide."""

from collections.abc import Iterator

from handrail.domain.base import Json
from handrail.domain.core import budget, candidates, lookups, sequels, writes
from handrail.domain.core.lookups import ToolError
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Waiting
from handrail.domain.machines import TaskState
from handrail.domain.pack import Ask, Let, Lookup, PartsSlot, RecordSlot, Write
from handrail.domain.records import Why
from handrail.domain.task import Proposal, Task
from handrail.domain.templates import PackFault

ALREADY = "the shop already shows this as done"
GONE = "what it is about is no longer in the shop as it was"


def carry_out(run: Run, task: Task, proposal: Proposal) -> None:
    try:
        _carry_out(run, task, proposal, run.write_step(task))
    except Waiting:
        return
    except ToolError as error:
        sequels.leave_to_staff(run, task, f"{error.tool} answered with an error")
    except PackFault as fault:
        sequels.leave_to_staff(run, task, str(fault))


def _carry_out(run: Run, task: Task, proposal: Proposal, step: Write) -> None:
    sequel, values, gone = sequels.of(task), dict(task.values), False
    reviewed = task.state is TaskState.AWAITING_APPROVAL  # staff have approved this very call
    if sequel.just_waited:  # otherwise the records have changed by this task's own doing
        gone = not _read_again(run, task, values)
    call = (
        sequels.arguments(run, step, values),
        run.render(step.summary, values | {"language": proposal.language}),
    )
    shown = (sequel.just_waited or reviewed) and _shown_already(run, task, step)
    doubt = ALREADY if shown else GONE if gone else None
    sequel.maybe_made |= doubt is not None
    attended = proposal.approved_by or (proposal.agreed_by and not sequel.has_waited)
    if doubt and not (reviewed and proposal.note == doubt):
        sequels.leave_to_staff(run, task, doubt)
    elif call != (proposal.arguments, proposal.summary) and not doubt:
        sequels.leave_to_staff(run, task, f"it now differs from what was agreed: {sequel.in_hand.summary}")
        (proposal.arguments, proposal.summary), proposal.amount = call, None
    elif not reviewed and step.provided and not run.evaluate(step.provided, values):
        why = run.render(step.why, values) if step.why else f"not met: {step.provided}"
        sequels.leave_to_staff(run, task, why)
    elif run.state.with_staff and not attended:
        sequels.leave_to_staff(run, task, "staff have the conversation")
    elif run.state.redis.paused and not proposal.approved_by:
        sequels.leave_to_staff(run, task, "automation is paused", why=Why(cause="paused"))
    elif writes.cleared(run, proposal):
        task.values = task.values if doubt else values
        writes.send(run, task, proposal, step)


def _shown_already(run: Run, task: Task, step: Write) -> bool:
    if step.check is None:
        return False
    values = task.values | {"proposal_id": task.key}
    try:
        result = lookups.fact(run, task, lookups.call_for(run, step.check.tool, step.check.args, values))
        return bool(run.evaluate(step.check.shows, values | {"result": result}))
    except (ToolError, PackFault):  # many tools raise for what does not exist yet
        return False


def _read_again(run: Run, task: Task, values: Json) -> bool:
    """Bring the values up to date with the shop. The clock, the terms and the answers stay as agreed.

    False if any of the chosen parts can no longer be chosen.
    """
    return all(list(_take_again(run, task, values)))


def _take_again(run: Run, task: Task, values: Json) -> Iterator[bool]:
    pack = run.pack_of(task)
    for step in budget.behind(pack, task)[0]:
        if step.when and not run.evaluate(step.when, values):
            continue
        match step:
            case Let():
                for name, source in step.let.items():
                    values[name] = run.evaluate(source, values)
            case Lookup():
                call = lookups.call_for(run, step.lookup, step.args, values)
                values[step.name] = lookups.fact(run, task, call)
            case Ask() if isinstance(slot := pack.slots[step.ask], RecordSlot) and step.ask in task.slots:
                if (record := candidates.chosen_record(run, task, step.ask, slot, values)) is None:
                    raise PackFault("its record can no longer be read as this customer's")
                values[step.ask] = record
            case Ask() if isinstance(slot, PartsSlot) and (keys := task.slots.get(step.ask)):
                found = candidates.having_keys(
                    slot, candidates.of_slot(run, task, step.ask, slot, values), keys
                )
                yield len(found) == len(keys)
                values[step.ask] = found if len(found) == len(keys) else values[step.ask]
