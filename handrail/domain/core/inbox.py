"""Customers' messages on their way in, and the news that comes back from Redis with them."""

from datetime import datetime

from handrail.domain.base import Mode
from handrail.domain.channels import abilities
from handrail.domain.core import deliveries, holds, locks, outbox, photos, replies, unanswered, untold
from handrail.domain.core.handoff import KEPT_FOR_RESUME
from handrail.domain.core.run import Refused, Run
from handrail.domain.formats import unmarked
from handrail.domain.machines import ReplyState, ReplyTrigger
from handrail.domain.payloads import Inbound, Sync, Synced
from handrail.domain.signals import INBOX_CHARACTERS, INBOX_MESSAGES, CustomerMessage
from handrail.domain.state import State
from handrail.domain.terms import Edited

MAX_UNREAD = 20
TERMS_SECONDS = 4


def receive(run: Run, message: CustomerMessage, at: datetime) -> None:
    state, customer = run.state, run.state.customer
    # Counted even when refused: a receipt must not depend on how signals fall into workflow tasks.
    state.counts.arrivals += 1
    if customer.id not in (None, message.customer_id):
        raise Refused("this conversation belongs to another customer")
    if any(each.message_id == message.message_id for each in state.inbox):
        return
    size = message.size + sum(each.size for each in state.inbox)
    if len(state.inbox) >= INBOX_MESSAGES or size > INBOX_CHARACTERS:
        raise Refused(f"the inbox is full: {INBOX_MESSAGES} messages or {INBOX_CHARACTERS} characters")
    if customer.id is None or customer.unheard:  # a notice does not know which kind of id it was given
        customer.id, customer.anonymous, customer.unheard = message.customer_id, message.anonymous, False
        customer.channel, customer.person, state.tally.first_message_at = message.channel, None, at
        customer.sender = message.sender
        if message.language and not state.tasks:  # a request that the business opened has its own
            state.language = run.pack.nearest(message.language)
    inbound = Inbound(**dict(message), at=at, receipt=f"{state.nonce}/{state.counts.arrivals}")
    inbound.text = unmarked(inbound.text)
    if message.sender:  # a letter has no buttons, and only the mail that it answers ties it to a question
        inbound.seen, inbound.proposal_id, inbound.choice_id = message.seen or "", None, None
    elif choice := message.choice_id:  # a gateway may send the proposal's id with either of its buttons
        agreed_to = choice.removesuffix(outbox.AGREE)
        inbound.proposal_id = agreed_to if agreed_to not in ("", choice) else None
    state.inbox.append(inbound)


def wants_sync(state: State) -> bool:
    return state.redis.stale or (bool(state.inbox) and len(state.unread) < MAX_UNREAD)


def terms_are_old(run: Run) -> bool:
    """A message brings the terms with it. A turn that staff or a timer began has to ask for them."""
    state, read_at = run.state, run.state.redis.read_at
    if not (run.pack.terms and state.turn and state.open_task) or state.occupied:
        return False
    return read_at is None or (run.now - read_at).total_seconds() > TERMS_SECONDS


def sync(run: Run) -> None:
    state = run.state
    state.redis.stale, state.redis.stated = False, holds.open_writes(run)
    messages = state.inbox[: max(0, MAX_UNREAD - len(state.unread))]
    request = Sync(
        conversation_id=state.id,
        customer_id=state.customer.id,
        channel=messages[-1].channel if messages else state.customer.channel,
        messages=messages,
        watch=[each.id for each in state.outgoing],
        expire=[each.id for each in state.outgoing if each.overdue],
        recall=state.mode is not Mode.AI_AUTO,
        visiting=bool(messages or state.receipts.owed),
        statement=holds.statement(run, state.redis.stated),
        guess=guess if (guess := state.customer.guess) and guess.allowed is None else None,
    )
    run.start("sync", request)


def postpone_sync(state: State) -> None:
    """Take back the `sync` that the last step asked for. The next step asks again."""
    del state.jobs["sync"]
    state.redis.stale = True


def on_synced(run: Run, request: Sync, news: Synced) -> None:
    state, customer = run.state, run.state.customer
    run.synced = True
    sender = request.messages[-1].sender if request.messages else customer.sender
    state.redis.online = news.online or abilities(request.channel, sender).always_online
    state.redis.paused, state.redis.listed = news.paused, news.writes
    state.redis.tagged = news.tagged
    if news.terms != state.terms:
        _take_terms(state, news.terms)
    state.redis.read_at = run.now
    state.desk.epoch = max(state.desk.epoch, news.epoch)
    if run.journal.person is None and (customer.person is None or state.account is None):
        customer.person = news.person if request.customer_id else None
    customer.signed_in = news.signed_in
    state.redis.stale |= state.owner != request.statement.owner  # the open writes listed were a guest's
    if request.guess and customer.guess and request.guess.id == customer.guess.id:
        customer.guess.allowed = not news.guess_refused
    if customer.verifying and state.account and not (state.turn or state.with_staff or request.messages):
        replies.open_turn(run, "the customer signed in")
    holds.on_listed(run)
    state.inbox = state.inbox[len(request.messages) :]
    for message in request.messages:
        if message.receipt in news.fresh:
            _admit(run, message)
        else:
            echo = message.receipt in news.echoes
            why = "our own message came back" if echo else "already handled"
            run.audit("inbox", "echo" if echo else "duplicate", why, subject=message.message_id)
    for outgoing in list(state.outgoing):
        if progress := news.deliveries.get(outgoing.id):
            why = "its deadline passed" if outgoing.id in request.expire else "as the outbox has it"
            deliveries.progress(run, outgoing, progress.status, why, progress.claimed_at)
        if outgoing.overdue and outgoing.id in request.expire:  # a gateway is working on it right now
            outgoing.since, outgoing.overdue = run.now, False
    if state.receipts.owed:  # not for a repeat or an echo
        untold.tell(run, news.untold)


def _take_terms(state: State, terms: Edited) -> None:
    """Answers that were found earlier state the old ones, so they are neither evidence nor on offer."""
    state.terms, state.past.cited = terms, []
    if state.menu and any(offer.passage for offer in state.menu.offers):
        state.menu = None


def _admit(run: Run, message: Inbound) -> None:
    state = run.state
    state.customer.channel, state.customer.sender = message.channel, message.sender
    state.life.cancelled_at = None
    stopped = locks.stops(run, message)
    state.receipts.owed = [*state.receipts.owed[-INBOX_MESSAGES:], message.message_id]
    outbox.remember(run, message.transcribed())
    if stopped:  # the lock answers it
        unanswered.mark(state, [message.message_id], needs_reply=False)
        return
    state.unread.append(message)
    photos.note(run, message)
    if state.with_staff:
        state.unread = state.unread[-KEPT_FOR_RESUME:]
    if draft := replies.retire_draft(run, "stale"):
        state.speech.put_back(draft.reply, "newer message")
    if not state.with_staff and state.reply_state is not ReplyState.AI_GENERATING:
        run.move_reply(ReplyTrigger.GENERATE, "the customer wrote")
