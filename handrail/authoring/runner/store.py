"""What `handrail.store` does for one conversation, in memory.

It follows sync.lua, record.lua, writes.lua and guess.lua, so a change to their rules belongs here too. The
channel is always online, and the customer has no other conversation.
"""

from datetime import datetime, timedelta

from handrail.domain.machines import Delivery
from handrail.domain.payloads import (
    GUESS_SECONDS,
    Commit,
    Committed,
    Guess,
    ListedWrite,
    Progress,
    Statement,
    Sync,
    Synced,
)
from handrail.domain.records import AuditEvent, Message, Person, Untold, View
from handrail.domain.task import Share, Tagged
from handrail.domain.terms import Edited

HOLDING = ("reading", "writing")


class MemoryStore:
    def __init__(self) -> None:
        self.view: View | None = None
        self.person = Person()
        self.terms = Edited()
        self.paused = False
        self.transcript: dict[str, Message] = {}
        self.audit: list[AuditEvent] = []
        self.settled: set[str] = set()  # the customer's messages that have been dealt with
        self._guesses: dict[str, tuple[Guess, datetime]] = {}
        self._claimed: dict[str, datetime] = {}
        self._writes: dict[str, ListedWrite] = {}
        self._spent: dict[str, tuple[Share, datetime]] = {}  # by proposal, with when each stops counting

    def sync(self, request: Sync, now: datetime) -> Synced:
        news = Synced(person=self.person, terms=self.terms, epoch=self.view.epoch if self.view else 0)
        news.paused = self.paused
        for inbound in request.messages:
            if (known := self.transcript.get(inbound.message_id)) is None:
                self.transcript[inbound.message_id] = inbound.transcribed()
                news.fresh.append(inbound.receipt)
            elif known.kind:
                self.settled.add(known.id)
                news.echoes.append(inbound.receipt)
        for message in self.queued():
            if message.kind == "auto" and (request.recall or news.fresh):
                message.status = Delivery.VOIDED
            elif message.id in request.expire:
                message.status = Delivery.FAILED
        for each in request.watch:
            status = Delivery(self.transcript[each].status)
            news.deliveries[each] = Progress(status=status, claimed_at=self._claimed.get(each))
        news.writes = self.state_writes(request.conversation_id, request.statement, now)
        if request.visiting:
            unsent = (it for it in self.transcript.values() if it.status == Delivery.FAILED)
            due = (it for it in unsent if Untold.retold_in(it.id) not in self.transcript)
            news.untold = {it.id: it.untold for it in due if it.untold}
        news.tagged = {
            proposal: Tagged(tag=share.tag, currency=share.currency, amount=share.amount)
            for proposal, (share, _) in self._spent.items()
            if share.tag
        }
        news.guess_refused = request.guess is not None and not self._count(request.guess, now)
        return news

    def _count(self, guess: Guess, now: datetime) -> bool:
        since = now - timedelta(seconds=GUESS_SECONDS)
        others = [it for it, at in self._guesses.values() if at > since and it.id != guess.id]
        if any(sum(each in it.about for it in others) >= guess.limit for each in guess.about):
            return False
        self._guesses.setdefault(guess.id, (guess, now))
        return True

    def record(self, commit: Commit) -> Committed:
        self.view, journal = commit.view, commit.journal
        self.audit += journal.audit
        self.settled |= journal.settled.keys()
        self.person = journal.person or self.person
        for guess in journal.struck_off:
            self._guesses.pop(guess.id, None)
        for message in journal.messages:
            self.transcript.setdefault(message.id, message)
        for each in journal.retries:
            self.transcript[each].status, self.transcript[each].kind = Delivery.QUEUED, "staff"
        for each, status in journal.statuses.items():
            self.transcript[each].status = status
        barred = [m for m in self.queued() if m.kind in ("auto", "draft") and m.epoch < commit.view.epoch]
        for message in barred:
            message.status = Delivery.VOIDED
        return Committed(voided=[message.id for message in barred])

    def claim(self, now: datetime) -> list[Message]:
        """Empty the outbox, as a gateway that never fails would."""
        taken = self.queued()
        for message in taken:
            message.status = Delivery.SENT
            self._claimed.setdefault(message.id, now)
        return taken

    def queued(self) -> list[Message]:
        return [message for message in self.transcript.values() if message.status == Delivery.QUEUED]

    def state_writes(self, conversation_id: str, statement: Statement, now: datetime) -> list[ListedWrite]:
        stated, earlier, self._writes = statement.writes, self._writes, {}
        self._spent = {i: it for i, it in self._spent.items() if it[1] > now and i not in statement.unspent}
        for write in stated:
            listed = ListedWrite(**dict(write), conversation_id=conversation_id, since=now)
            others = [w for w in stated if w.id != write.id and set(w.records) & set(write.records)]
            if write.stage == "reading" and any(w.stage == "unknown" for w in others):
                listed.stage = "queued"
            before = earlier.get(write.id)
            if before and (before.stage == listed.stage or {before.stage, listed.stage} == set(HOLDING)):
                listed.since = before.since
            if write.stage == "watched":
                listed.overtaken = any(w.stage == "writing" and w.flow == write.flow for w in others)
            if write.share:
                listed.over = self._take(write.id, write.share, now)
            self._writes[write.id] = listed
        return list(self._writes.values())

    def _take(self, proposal: str, share: Share, now: datetime) -> int | None:
        """If there is no room, gives what the total would have been."""
        kind = (share.name, share.currency)
        alike = {i: it.amount for i, (it, _) in self._spent.items() if (it.name, it.currency) == kind}
        if alike.pop(proposal, None) == share.amount:
            return None
        self._spent.pop(proposal, None)
        if share.limit is not None and (total := share.amount + sum(alike.values())) > share.limit:
            return total
        self._spent[proposal] = share, now + timedelta(days=share.days)
        return None
