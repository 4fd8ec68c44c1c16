"""Which of the customer's messages have had no answer.

It is read from the transcript, where each message of ours names those that it answers. So nothing that
happens to a draft, a delivery or a handoff can lose one: it ends only with an answer that goes out.
"""

from collections.abc import Collection
from datetime import datetime

from handrail.domain.machines import Delivery
from handrail.domain.records import Kind, Message
from handrail.domain.speech import Draft, Reply
from handrail.domain.state import State
from handrail.domain.understanding import Chat, Reading

CLOSING_TOPICS = ("thanks", "bye")


def _beyond(state: State, answers: list[Message]) -> list[Message]:
    """The customer's messages since the last that one of these answers, oldest first.

    One that was passed over stays among them until a message in staff's own words answers it.
    """
    by_staff = {name for answer in answers if answer.role == "staff" for name in answer.answers}
    answered, found = {name for answer in answers for name in answer.answers}, list[Message]()
    for message in state.recent:
        if message.role == "customer" and message.needs_reply:
            if message.id in (by_staff if message.passed_over else answered):
                found = [each for each in found if each.passed_over]
            else:
                found.append(message)
    return found


def so_far(state: State) -> list[Message]:
    """Those whose answer has not arrived."""
    return _beyond(state, [each for each in state.recent if each.status == Delivery.SENT])


def messages(state: State) -> list[Message]:
    """Those whose answer is not on its way either. One that staff must still retry or dismiss is."""
    outgoing = {each.id for each in state.outgoing}
    return _beyond(state, [it for it in state.recent if it.status == Delivery.SENT or it.id in outgoing])


def has_written(state: State) -> bool:
    """Whether any words of the customer's are still to be answered, by anyone."""
    return bool(state.unread or state.left or messages(state))


def needs_staff(state: State) -> bool:
    """Whether there is one that the AI is not answering, and that no draft stands for."""
    in_hand = state.turn or state.unread or state.draft or state.left
    return bool(messages(state)) and (state.with_staff or not in_hand)


def for_staff(state: State) -> list[Message]:
    """Those to point out to staff."""
    waiting = messages(state)
    return waiting if needs_staff(state) else [each for each in waiting if each.passed_over]


def to_keep(state: State) -> list[Message]:
    """Those that later messages must not push out of the state."""
    waiting = so_far(state)
    passed = [each for each in waiting if each.passed_over]
    return passed[:1] + passed[-1:] + waiting[-1:]


def asked_in(state: State, left_at: datetime) -> list[Message]:
    """The message of a question that was left for staff, if the state still has it."""
    return [each for each in state.recent if each.role == "customer" and each.at <= left_at][-1:]


def pass_over(state: State, draft: Draft) -> None:
    """Staff discarded it, and the AI's later replies will be about other things."""
    for message in asked_in(state, draft.since) if draft.since else answered_by(state, "draft", draft.reply):
        message.passed_over = not message.consents  # a yes is answered by its outcome


def answered_by(state: State, kind: Kind, reply: Reply | None) -> list[Message]:
    """What a message of the AI's answers. Notices and reminders answer nothing, and news only a yes."""
    if kind == "notice" or reply is None or reply.courtesy:
        return []
    unread = {each.message_id for each in state.unread}
    read = [each for each in so_far(state) if each.id not in unread and not each.passed_over]
    if reply.of("outcome") and not reply.question:
        return [each for each in read if each.consents or not each.text]  # a tap may have no words
    return read


def call_for_staff(state: State) -> list[Message]:
    """What "nobody could join" answers: a request for a person, and not a question that was passed to one."""
    handoff = state.handoff
    if handoff is None or handoff.reason != "HUMAN_REQUESTED":
        return []
    waiting = [each for each in so_far(state) if each.at <= handoff.at and not each.passed_over]
    return waiting if len(waiting) == 1 else []


def only_closes(reading: Reading) -> bool:
    """Whether it is a thank-you or a goodbye, and nothing else."""
    commands = reading.extraction.commands
    polite = all(isinstance(each, Chat) and each.topic in CLOSING_TOPICS for each in commands)
    return polite and (reading.consent == "courtesy" or (bool(commands) and reading.consent is None))


def mark(state: State, ids: Collection[str], *, needs_reply: bool) -> None:
    for message in state.recent:
        if message.role == "customer" and message.id in ids:
            message.needs_reply = needs_reply


def mark_consent(state: State, ids: Collection[str]) -> None:
    for message in state.recent:
        message.consents |= message.role == "customer" and message.id in ids


def close(state: State) -> None:
    """The conversation was closed on purpose, so nothing that was written before is owed a reply."""
    mark(state, [each.id for each in state.recent], needs_reply=False)
