"""A guest who has gone quiet may have left a shared computer, so their proof lapses and the chat locks.

The conversation stays theirs, and a write that they agreed to goes on. But the channel shows only messages
marked `public`, and whoever writes is heard only here, with no turn, until they prove the same account.
"""

from datetime import datetime, timedelta

from handrail.domain.core import desk, identity, outbox, replies, unanswered
from handrail.domain.core.run import Run
from handrail.domain.events import Alarm
from handrail.domain.payloads import Inbound
from handrail.domain.state import Lock
from handrail.domain.tools import Failure, ToolResult
from handrail.domain.understanding import Reading, Scene

MAX_MESSAGES = 10


def _is_guest(run: Run) -> bool:
    customer = run.state.customer
    return customer.anonymous and not customer.signed_in and run.state.channel_can.locks_when_idle


def _idle(run: Run) -> timedelta:
    return timedelta(seconds=run.options.guest_seconds)


def due(run: Run) -> Alarm | None:
    state, person = run.state, run.state.customer.person
    if not (_is_guest(run) and person and person.until) or state.customer.lock or state.inbox or state.closed:
        return None
    return Alarm(person.until, "idle guest")


def lapse(run: Run) -> None:
    run.state.customer.lock, run.state.customer.proof = Lock(), {}
    run.audit("identity", "lapsed", "the guest was idle")


def _open_until(run: Run) -> datetime | None:
    """The last message decides where no time is stored: for part of a proof, or an earlier release's."""
    if (person := run.state.customer.person) and person.until:
        return person.until
    return next((m.at + _idle(run) for m in reversed(run.state.recent) if m.role == "customer"), None)


def stops(run: Run, message: Inbound) -> bool:
    """Whether a new message meets the lock. One that comes in time keeps the proof alive."""
    if not _is_guest(run):
        return False
    customer, until = run.state.customer, _open_until(run) or message.at
    if run.state.account is None:
        customer.proof = customer.proof if message.at < until else {}
        return False
    if message.at < until and not customer.lock:
        run.change_person(until=max(until, message.at + _idle(run)))
        return False
    if not customer.lock:
        run.change_person(until=until)
        lapse(run)
    assert customer.lock is not None
    if customer.lock.tried_at and message.at - customer.lock.tried_at >= _idle(run):
        customer.lock, customer.proof = Lock(), {}  # whoever tried before has left too
    customer.lock.unread = [*customer.lock.unread[1 - MAX_MESSAGES :], message]
    customer.lock.tried_at, customer.lock.owed = message.at, True
    return True


def attend(run: Run) -> bool:
    """Do the next thing for whoever is at the lock, if there is anything."""
    state, lock = run.state, run.state.customer.lock
    if lock and state.customer.signed_in:
        run.audit("identity", "linked", "the customer signed in")
        _open(run, lock)
    elif lock is None or not lock.owed:
        return False
    elif lock.unread:
        # The widget asks by itself, and a pack's own proofs are read only as an answer.
        asked = lock.asked or bool(run.pack.verify and run.pack.verify.proofs)
        scene = Scene(
            text=lock.unread[0].text,
            now=run.now,
            language=state.language,
            verifying=asked,
            has_key="key" in state.customer.proof,
        )
        run.start("understand", scene, subject=identity.PROOF)
    elif (step := identity.check(run)) == "incomplete":
        _say(run, lock, "locked", "verify")
    elif step == "barred":
        _say(run, lock, "locked_out")
    return True


def on_reading(run: Run, lock: Lock, result: Reading | Failure) -> None:
    message, reading = lock.unread.pop(0), result if isinstance(result, Reading) else Reading()
    run.state.language = reading.language or run.state.language
    if not identity.note(run, reading) or (
        reading.extraction.commands and not (reading.contacts or reading.proofs)
    ):
        lock.held = [*lock.held[1 - MAX_MESSAGES :], message]


def on_checked(run: Run, lock: Lock, result: ToolResult | Failure) -> None:
    account = identity.verdict(run, result)
    if account is None:
        _say(run, lock, "locked_outage")
    elif account is False:
        _say(run, lock, "verify_failed", "verify")
    elif account != run.state.account:
        run.audit("identity", "refused", "the proof is another customer's")
        lock.held = []
        _say(run, lock, "locked_other")
    else:
        identity.link(run, account)
        outbox.send(run, "notice", run.wording("unlocked"))
        _open(run, lock)


def _say(run: Run, lock: Lock, *wordings: str) -> None:
    """As a notice, which needs no staff in any mode."""
    lock.owed, lock.asked = False, True
    outbox.send(run, "notice", "\n".join(map(run.wording, wordings)), public=True)


def _open(run: Run, lock: Lock) -> None:
    state = run.state
    state.customer.lock = None
    state.unread += lock.held + lock.unread
    unanswered.mark(state, [each.message_id for each in state.unread], needs_reply=True)
    desk.interrupt(run, "the chat was locked since it was shown")
    if not state.with_staff and (state.open_task or state.unread):
        replies.wake(run, "the chat was unlocked")
