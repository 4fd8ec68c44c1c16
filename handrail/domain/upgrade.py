"""From the state that an earlier release's core reached to today's. See `workflows.released`."""

import json

from handrail.domain.base import Json
from handrail.domain.core.proposals import gist
from handrail.domain.machines import Agreement, AgreementTrigger, TaskState, TurnPhase
from handrail.domain.pack import RecordSlot
from handrail.domain.payloads import Setup
from handrail.domain.state import Carry, Menu, Offer, Proposal, State, Task


def from_format_1(carried: Json, current: Setup) -> Carry:
    """Open tasks keep the flows that they began with. Only wording that is new comes from `current`."""
    state, setup = State.model_validate(carried["state"]), Setup.model_validate(carried["setup"])
    pack = json.loads(setup.definition)
    pack["wording"] = json.loads(current.definition)["wording"] | pack["wording"]
    setup.definition = json.dumps(pack, ensure_ascii=False)
    _from_flags(state, carried["state"])
    _restart_jobs(state)
    if handoff := state.handoff:  # format 1 did not keep whether staff had written
        handoff.owed = not any(each.role == "staff" and each.at >= handoff.at for each in state.recent)
    for outgoing in state.outgoing:
        outgoing.proposal_id = outgoing.reply.proposal_id if outgoing.reply else None
    for task in state.tasks:
        if task.proposal:
            _proposal(state, setup, task, task.proposal)
    if (asker := state.open_task) and (name := asker.asking) and (keys := asker.offered.get(name)):
        # Format 1 kept only the keys of the list that it had shown.
        lines = [line.partition(". ")[2] for line in state.question.splitlines() if line[:1].isdigit()]
        offers = [
            Offer(id=f"{asker.id}-{at}", label=lines[at] if at < len(lines) else key, keys=[key])
            for at, key in enumerate(keys)
        ]
        state.menu = Menu(text=state.question, offers=offers, task=asker.id, slot=name)
    return Carry(conversation=state, setup=setup)


def _from_flags(state: State, stored: Json) -> None:
    """Format 1 kept flags where today there are two small machines."""
    if state.turn and not stored["turn"]["applied"]:
        state.turn.phase = TurnPhase.READING
    elif state.turn and stored["turn"]["walked"]:
        state.turn.phase = TurnPhase.REPLYING
    for task, was in zip(state.tasks, stored["tasks"], strict=True):
        if task.proposal and was["proposal"]["consented"]:
            task.proposal.agreement = Agreement.AGREED


def _restart_jobs(state: State) -> None:
    """Only a write is still awaited. Any other job is started again by whatever needed it."""
    state.jobs = {kind: job for kind, job in state.jobs.items() if kind == "write"}
    state.stale = True
    if turn := state.turn:
        # A yes that has caused nothing yet is read again, by today's rules.
        agreed = state.open_task.proposal if state.open_task else None
        if turn.phase is TurnPhase.READING or (agreed and agreed.consented):
            state.unread, turn.messages = turn.messages + state.unread, []
            turn.reading = turn.extraction = None
            if agreed and agreed.consented:
                agreed.move(AgreementTrigger.SUSPEND)


def _proposal(state: State, setup: Setup, task: Task, proposal: Proposal) -> None:
    keys = [key for name, key in task.slots.items() if isinstance(setup.pack.slots[name], RecordSlot)]
    proposal.records = keys or [f"flow:{task.flow}"]
    proposal.gist = gist(setup.pack, task)
    if task.state is TaskState.AWAITING_CONFIRM and proposal.claimed_at and not proposal.consented:
        task.shown = proposal.gist
        sent = [message for message in state.recent if message.role != "customer"]
        if not sent or sent[-1].id != proposal.shown_in:
            proposal.move(AgreementTrigger.SHOW_AGAIN)
