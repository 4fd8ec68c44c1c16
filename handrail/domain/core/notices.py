"""The business speaks first, and the customer's answer is read in that light."""

import re

from handrail.domain import id_shapes
from handrail.domain.core import desk, outbox
from handrail.domain.core.run import Refused, Run
from handrail.domain.signals import Notice
from handrail.domain.understanding import HELP, Chat, Extraction, Reading

CURRENCIES = tuple("$¥￥€£")


def send(run: Run, notice: Notice) -> None:
    if is_new(run, notice):
        claim(run, notice)
        message_id = announce(run, notice)
        desk.interrupt(run, "the business wrote since it was shown")
        outbox.send(run, "notice", notice.text, message_id=message_id)


def is_new(run: Run, notice: Notice) -> bool:
    """Raises if it cannot be sent here."""
    state = run.state
    if state.customer.id and notice.customer_id not in (state.customer.id, state.account):
        raise Refused("this conversation belongs to another customer")
    if notice.name_in(state.id) in state.desk.message_ids:
        return False
    if len(state.outgoing) >= outbox.MAX_OUTGOING:
        raise Refused(f"{outbox.MAX_OUTGOING} messages are still undelivered")
    return True


def claim(run: Run, notice: Notice) -> None:
    """A conversation that is nobody's yet becomes this customer's."""
    customer = run.state.customer
    if customer.id is None:
        customer.id, customer.unheard = notice.customer_id, True
        customer.channel = notice.channel or customer.channel


def announce(run: Run, notice: Notice) -> str:
    """Make it what the customer's next words answer. Gives the id of its message."""
    state, message_id = run.state, notice.name_in(run.state.id)
    state.desk.message_ids = [*state.desk.message_ids[-49:], message_id]
    if notice.channel and notice.channel != state.customer.channel:
        state.customer.channel, state.customer.sender = notice.channel, None
    state.customer.notice, state.menu = notice.text, None
    return message_id


def named_in(run: Run, noun: str, keys: list[str]) -> str | None:
    """The one record that the last notice names, which "cancel it" is then about."""
    text = run.state.customer.notice.lower()
    labels = (
        noun.replace("_", " "),
        "#",
        *(it for each in run.pack.formats.values() for it in each.before_id),
    )

    def names(key: str) -> bool:
        """A key of one or two characters needs a label, since "2 nights" is not about booking 2."""
        earlier = [text[: it.start()].rstrip(" :：") for it in id_shapes.find(re.escape(key), text)]
        return any(it.endswith(labels) or (len(key) > 2 and not it.endswith(CURRENCIES)) for it in earlier)

    named = [key for key in keys if names(key.lstrip("#"))]
    return named[0] if len(named) == 1 else None


def in_context(run: Run, reading: Reading) -> Reading:
    """A yes to "Shall we rebook you?" is no consent. A model reads it, or else the flows are offered."""
    state, notice = run.state, run.state.customer.notice
    said = [message for message in state.recent if message.role != "customer"]
    answers = notice and (not said or said[-1].text == notice) and not state.open_task
    tapped = any(message.proposal_id for message in run.turn.messages)
    if answers and reading.consent == "yes" and not (reading.bare or tapped):
        offered = Extraction(commands=[Chat(topic=HELP)])
        return reading.model_copy(update={"consent": None, "unsure": True, "extraction": offered})
    return reading
