"""Deciding what a turn amounts to: a handoff, consent, proof or requests.

Commands may come from a model, so none is trusted.
"""

import json

from handrail.domain.core import (
    handoff,
    identity,
    menus,
    photos,
    proposals,
    requests,
    screens,
    standing,
    taps,
    tasks,
    unanswered,
)
from handrail.domain.core.run import Run
from handrail.domain.machines import Agreement
from handrail.domain.pack import RecordSlot, ValueSlot
from handrail.domain.postal import text_of
from handrail.domain.task import AGREED, Task
from handrail.domain.understanding import (
    Cancel,
    Chat,
    Command,
    Continue,
    Decline,
    Escalate,
    Extraction,
    Fallback,
    Question,
    Reading,
    Refer,
    SetSlot,
    Speak,
    Start,
)

MAX_COMMANDS = 64
MAX_VALUE = 500


def describe(run: Run, reading: Reading, extraction: Extraction) -> list[str]:
    """How a turn was read, for the audit trail. It holds none of the customer's words."""
    said = [f"consent: {reading.consent}" + (" (bare)" if reading.bare else "")] if reading.consent else []
    for command in extraction.commands[:MAX_COMMANDS]:
        subject = getattr(command, "flow", None) or getattr(command, "slot", None)
        said.append(f"{command.do} {subject}" if subject and _known(run, command) else command.do)
    return said


def apply(run: Run, reading: Reading, extraction: Extraction) -> None:
    state = run.state
    run.turn.fresh = False
    state.speech.drop("prompt")
    filed, state.dialogue.filed = state.dialogue.filed, None
    commands = [it for it in map(_within_size, extraction.commands[:MAX_COMMANDS]) if _known(run, it)]
    if (rest := screens.without_late_answers(run, reading, commands)) is not None:
        reading, commands = reading.model_copy(update={"consent": None}), rest
        if not (commands or any(each.attachments for each in run.turn.messages)):
            taps.again(run, state.on_offer)
            return
    if filed and not state.open_task:  # a "never mind" straight after the filing can mean nothing else
        commands = [Cancel(task=filed) if isinstance(it, Cancel) and it.bare else it for it in commands]
    chosen = taps.take(run, reading, commands)
    if chosen is not None:  # so a yes was meant for the list, and is no consent
        reading, commands = Reading(), [command for command in chosen if _known(run, command)]
        if not commands or state.with_staff:
            return
    attached = any(each.attachments for each in run.turn.messages)
    asked = photos.asked_of(run, state.open_task)
    if attached and (photos.kept(run) or photos.wanted(run, commands)):
        attached = False
        run.answer(run.wording("photo", busy=bool(state.open_task or run.turn.text.strip())))
        if asked:  # "here it is" asks for nothing more
            commands = [it for it in commands if _stands_beside_a_photo(run, it)]
        if not run.turn.text.strip() or (asked and not commands):
            return
    elif asked and state.open_task and reading.consent == "no" and commands in ([], [Decline()]):
        photos.go_without(run, state.open_task, asked)
        return
    if reason := "ATTACHMENT" if attached else requests.escalation(run, commands):
        commands = _escalate(run, reason, commands)
        if not commands:
            return
    lapsed, state.dialogue.lapsed, task = state.dialogue.lapsed, None, state.open_task
    if task and _expired_first(run, task) and reading.consent:
        return
    if not (_answers_a_proposal(run, reading, commands, lapsed) or _gives_proof(run, reading)):
        _request(
            run,
            task,
            reading,
            extraction,
            commands or (_about_a_key(run, " ".join(reading.keys)) if reading.keys else []),
        )


def _stands_beside_a_photo(run: Run, command: Command) -> bool:
    if isinstance(command, Question):
        return run.state.channel_can.by_letter and any(mark in command.words for mark in "?？؟")
    return isinstance(command, Start | Cancel | Escalate | SetSlot | Speak)


def _escalate(run: Run, reason: str, commands: list[Command]) -> list[Command]:
    """Hand off, unless staff have seen these messages and handed back. Gives the commands that remain."""
    if run.state.desk.resumed_at and run.turn.messages[-1].at <= run.state.desk.resumed_at:
        return [command for command in commands if not requests.escalation(run, [command])]
    handoff.hand_off(run, reason)
    return []


def _expired_first(run: Run, task: Task) -> bool:
    """End the task if its proposal ran out before the message came, even though no timer has fired yet."""
    end = task.proposal.expiry(run.options, run.state.channel_can) if task.proposal else None
    if end is None or end > run.turn.messages[-1].at:
        return False
    run.answer(proposals.expire(run, task))
    return True


def _request(
    run: Run, task: Task | None, reading: Reading, extraction: Extraction, commands: list[Command]
) -> None:
    turn = run.turn
    if (
        task
        and task.proposal
        and reading.consent != "ambiguous"
        and all(_only_restates(command, task, extraction) for command in commands)
    ):
        turn.unclear_at = task.proposal.id
    elif not commands:
        if reading.consent and not task:
            run.remark(run.wording("chat"))
        else:
            menus.not_understood(run)
    if not commands:
        return
    run.state.speech.content.confidence = extraction.confidence
    turn.commands = list(commands)
    if not (turn.small_talk or any(isinstance(it, Question | Speak) for it in commands)):
        run.state.dialogue.misses = 0
    requests.Requests(run).carry_out(commands)


def _only_restates(command: Command, task: Task, extraction: Extraction) -> bool:
    """Whether a command shows that the message was understood only if it changes the task's proposal."""
    if isinstance(command, Continue):  # the classifier gives this for any talk of the same subject
        return extraction.tier == "classifier"
    return isinstance(command, Refer | SetSlot) or (isinstance(command, Start) and command.flow == task.flow)


def _within_size(command: Command) -> Command:
    if (
        isinstance(command, SetSlot)
        and len(json.dumps(text_of(command.value), ensure_ascii=False)) > MAX_VALUE
    ):
        return command.model_copy(update={"value": None, "flaw": "too_long"})
    return command


def _known(run: Run, command: Command) -> bool:
    match command:
        case Start() | Fallback():
            return command.flow in run.pack.flows
        case Cancel() | Continue():
            return command.flow is None or command.flow in run.pack.flows
        case SetSlot():  # a choice slot is given only as a pick, which the walk checks
            slot = run.pack.slots.get(command.slot)
            return isinstance(slot, ValueSlot) and command.value not in ("", [], {})
    return True


def _answers_a_proposal(run: Run, reading: Reading, commands: list[Command], lapsed: str | None) -> bool:
    """Consent comes from the rules' reading of the message, or from a button. Never from commands."""
    said = [command for command in commands if not isinstance(command, Chat | Decline)]
    refuses = reading.consent == "no" or (bool(commands) and all(isinstance(it, Decline) for it in commands))
    approved = run.state.approved_task if refuses else None
    task = approved or run.state.open_task
    if reading.consent == "yes":
        _agree(run, task, reading, lapsed)
        return True
    if task is None or (task.proposal is None and not task.declined):
        return False
    # "No, the blue one" is a correction. As a refusal it would be declined, and the colour lost.
    if refuses and not (any(isinstance(command, Cancel) for command in said) if approved else said):
        _decline(run, task)
        return True
    if refuses and task.unasked and all(_turns_elsewhere(command, task) for command in said):
        tasks.hold_off(run, task)  # the walk then ends it
    return reading.consent in ("ambiguous", "courtesy") and not (said and run.turn.talk)


def _turns_elsewhere(command: Command, task: Task) -> bool:
    return isinstance(command, Question) or (isinstance(command, Start) and command.flow != task.flow)


def _agree(run: Run, task: Task | None, reading: Reading, lapsed: str | None) -> None:
    buttons = {message.proposal_id for message in run.turn.messages} - {None}
    if task and (task.proposal or (task.declined and not buttons)):
        if buttons and task.proposal and buttons != {task.proposal.id}:
            taps.stale(run)
        task.declined = task.declined and reading.bare
        proposals.take_consent(run, task, reading.bare)
        if task.proposal and task.proposal.consented:
            tasks.credit(run, task, AGREED)
            unanswered.mark_consent(run.state, [each.message_id for each in run.turn.messages])
    elif lapsed and lapsed in run.pack.flows:
        run.remark(run.wording("expired", title=run.title(lapsed)))
    elif buttons:
        taps.stale(run)
    elif (
        task is None and run.state.channel_can.by_letter and not (reading.bare and run.turn.messages[-1].seen)
    ):
        # It may be from someone on Cc, who must not think it done.
        run.remark("\n".join([run.wording("nothing_to_confirm"), *standing.lines(run)]))
    elif task is None:
        run.remark(standing.nothing_open(run))


def _decline(run: Run, task: Task) -> None:
    """A first no asks what should be different. A second drops it.

    So does a no to "do you still want it?", or to what the business proposed.
    """
    proposal = task.proposal
    if task.declined or task.unasked or (proposal and proposal.agreement is Agreement.QUERIED):
        standing.cancel(run, task)
    else:
        tasks.hold_off(run, task)


def _gives_proof(run: Run, reading: Reading) -> bool:
    state = run.state
    proves = state.account is None and identity.note(run, reading) and state.customer.verifying
    return proves and not run.turn.talk


def _about_a_key(run: Run, words: str) -> list[Command]:
    """A bare id answers the open task, or else asks about that record."""
    if run.state.open_task:
        return [Refer(words=words)]
    for name, flow in sorted(run.pack.flows.items(), key=lambda item: item[0] != run.pack.bare_id):
        if not flow.writes and any(isinstance(run.pack.slots[slot], RecordSlot) for slot in flow.asks):
            return [Start(flow=name, words=words)]
    return []
