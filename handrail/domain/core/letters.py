"""One mail gets one reply.

What a chat would say in a notice of its own waits in `State.postscripts`, and joins the turn's reply. If that
reply does not go out, they are sent together as one notice.
"""

from datetime import datetime, timedelta
from itertools import takewhile

from handrail.domain.core import outbox, unanswered
from handrail.domain.core.run import Run
from handrail.domain.speech import Part, Reply

ACKNOWLEDGE_AFTER = timedelta(hours=1)
BARE_PROOF = 4  # characters beside a key


def notify(run: Run, text: str) -> None:
    """Send a notice about a turn, or keep it for the letter that is being written."""
    if not run.state.channel_can.by_letter:
        outbox.send(run, "notice", text)
    elif text not in run.state.postscripts:
        run.state.postscripts.append(text)


def take_postscripts(run: Run) -> list[Part]:
    texts, run.state.postscripts = run.state.postscripts, []
    return [Part(kind="answer", text=text) for text in texts]


def send_postscripts(run: Run) -> None:
    outbox.send(run, "notice", Reply(parts=take_postscripts(run), spaced=True).text)


def keeps_proposal(run: Run) -> bool:
    """Only a reply to a mail that holds it can consent. It gives way only to withdrawing a request."""
    offers = [offer for menu in run.state.speech.lists for offer in menu.offers]
    withdraws = any(command.do == "cancel" for offer in offers for command in offer.commands)
    return run.state.channel_can.by_letter and not withdraws


def with_how_to_reply(run: Run, part: Part) -> Part:
    """A mail has no buttons, so each list says what to do with it."""
    if not (part.menu and run.state.channel_can.by_letter):
        return part
    hints = [run.wording("choose"), run.wording("choose_several")]
    told = any(hint in part.text for hint in hints)
    return part if told else part.model_copy(update={"text": f"{part.text}\n{hints[0]}"})


def read_again(run: Run) -> None:
    """A mail that was read only for its proof may say more, such as which item and why."""
    state, turn = run.state, run.state.turn
    if not (state.channel_can.by_letter and state.account and turn and turn.reading):
        return
    rest = len(turn.words) - sum(map(len, turn.reading.keys))
    if turn.reading.keys and rest > BARE_PROOF and not (turn.commands or turn.talk):
        state.customer.verifying = False
        state.unread, turn.messages = turn.messages + state.unread, []


def acknowledgement_due(run: Run) -> datetime | None:
    """When to tell someone who has heard nothing that staff have their mail.

    It is once in a wait, however often they write, so that a robot cannot keep it going.
    """
    state = run.state
    if not (state.channel_can.by_letter and state.desk.waiting_since) or state.desk.acknowledged:
        return None
    said = [each for each in reversed(state.recent) if each.status != "voided"]
    since_ours = list(takewhile(lambda message: message.role == "customer", said))
    if not (since_ours and unanswered.has_written(state)) or state.working:
        return None
    return max(since_ours[-1].at, state.desk.waiting_since) + ACKNOWLEDGE_AFTER


def acknowledge(run: Run) -> None:
    run.state.desk.acknowledged = True
    outbox.send(run, "notice", run.notice("waiting"))
