"""What a customer had before them when they wrote, which their message's `seen` names.

A yes, a no or a number means nothing without its question. One that was held up on its way, or sent twice,
may arrive when another question is open, and must not answer that.
"""

from handrail.domain.core import tasks
from handrail.domain.core.run import Run
from handrail.domain.payloads import Inbound
from handrail.domain.records import Message
from handrail.domain.state import State
from handrail.domain.understanding import Cancel, Choose, Command, Decline, Reading, SetSlot


def _split(state: State, seen: str | None) -> tuple[list[Message], list[Message]]:
    """Our messages that were on the screen, and those that were not. An unknown id has seen none."""
    ours = [m for m in state.recent if m.role != "customer" and m.status not in ("voided", "failed")]
    for place, message in reversed(list(enumerate(state.recent))):
        if message.id == seen and message.role == "customer" and message.seen is not None:
            seen = message.seen  # their own words appear at once, whatever has yet to reach them
        elif message.id == seen and (message.role == "customer" or message in ours):
            count = sum(each in ours for each in state.recent[: place + 1])
            return ours[:count], ours[count:]
    return [], ours


def _last_offer(shown: list[Message]) -> Message | None:
    return next((message for message in reversed(shown) if message.choices), None)


def answered(state: State, letter: Inbound) -> Message | None:
    """Our mail that a letter replies to. Unlike a screen, it shows nothing of those before it."""
    return next((each for each in _split(state, letter.seen)[0] if each.id == letter.seen), None)


def shows_the_question(state: State, message: Inbound) -> bool:
    """Whether its writer had seen what is being asked now. A list or a proposal may be shown many times."""
    shown, missed = _split(state, message.seen)
    offer, task = answered(state, message) if message.sender else _last_offer(shown), state.open_task
    if menu := state.on_offer:
        return bool(offer and [it.id for it in offer.choices] == [it.id for it in menu.offers])
    if task and task.proposal:
        return bool(offer and offer.proposal_id == task.proposal.id)
    return bool(shown) and all(each.kind == "notice" for each in missed)


def _behind(run: Run) -> list[Inbound]:
    """A tap names what it answers, so only typed messages can be."""
    state = run.state
    typed = [m for m in run.turn.messages if m.seen is not None and not (m.choice_id or m.proposal_id)]
    return [m for m in typed if (state.open_task or state.on_offer) and not shows_the_question(state, m)]


def listed(run: Run) -> list[str]:
    """The list by which to read a number. Without the one that was seen, it would be taken for a value."""
    if menu := run.state.on_offer:
        return [offer.label for offer in menu.offers]
    last = [each for message in _behind(run) for each in _split(run.state, message.seen)[0][-1:]]
    return next(([it.label for it in each.choices] for each in last if not each.proposal_id), [])


def without_late_answers(run: Run, reading: Reading, commands: list[Command]) -> list[Command] | None:
    """What a turn says apart from answering an earlier question. None if it answers no such question."""
    if not _behind(run):
        return None
    task, words = run.state.open_task, run.turn.words.strip()
    asked = tasks.slot_of(task.asking) if task and task.asking else None
    terse = reading.consent in ("yes", "no") or (words.isdigit() and len(words) <= 2)

    def answers(command: Command) -> bool:
        if isinstance(command, SetSlot):
            return command.slot == asked and (terse or isinstance(command.value, bool))
        return isinstance(command, Choose | Decline) or (isinstance(command, Cancel) and not command.flow)

    rest = [command for command in commands if not answers(command)]
    if rest == commands and not reading.consent:
        return None
    if rest != commands or reading.consent in ("yes", "no"):
        subject = task.proposal.id if task and task.proposal else None
        why = "written before the open question was seen"
        run.audit("consent" if subject else "choice", "refused", why, subject=subject)
        run.remark(run.wording("crossed"))
    return rest
