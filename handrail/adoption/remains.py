"""All that is left of a run of format 1 or 2: its history, and what it stored in Redis."""

from dataclasses import dataclass, field

from handrail.domain.base import Json, digest
from handrail.domain.events import Cancelled, Received
from handrail.domain.payloads import Commit, Inbound
from handrail.domain.records import AuditEvent, Message, Person, View
from handrail.domain.signals import CustomerMessage, DeliveryResult
from handrail.store import Store, journal, people, reading

MESSAGES, AUDIT_EVENTS = 200, 1000  # the latest ones, which are all that can still matter


@dataclass
class Call:
    """An activity. A place is the id of the history event at which its workflow task started."""

    place: int
    activity: str
    request: Json = field(default_factory=dict)  # a history keeps none for a local activity
    result: Json | None = None  # None if it failed, or never ended


@dataclass
class OldRun:
    conversation_id: str
    nonce: str
    format: int = 1
    carried: Json = field(default_factory=dict)  # the state that it began with, if it continued another
    setup: Json | None = None  # the last that it loaded
    signals: list[tuple[int, Received | Cancelled]] = field(default_factory=list)  # each with its place
    calls: list[Call] = field(default_factory=list)
    handled: int = 0  # the signals up to this place had their effects stored
    closed: bool = False
    terminated: str = ""  # the reason, if it was

    def results(self, *activities: str) -> list[Json]:
        return [call.result for call in self.calls if call.activity in activities and call.result]

    def inbound(self) -> list[tuple[int, Inbound]]:
        """The customer's messages, with their places and the receipts that the run gave them."""
        carried, turn = self.carried, self.carried.get("turn") or {}
        unread = [*turn.get("messages", []), *carried.get("unread", []), *carried.get("inbox", [])]
        found, arrivals = [(0, Inbound.model_validate(each)) for each in unread], carried.get("arrivals", 0)
        for place, event in self.signals:
            if isinstance(event, Received) and isinstance(event.signal, CustomerMessage):
                arrivals += 1
                receipt = f"{self.nonce}/{arrivals}"
                found.append((place, Inbound(**dict(event.signal), at=event.at, receipt=receipt)))
        return found


@dataclass
class Remains:
    run: OldRun
    view: View | None  # the latest that can be found
    place: int  # the view shows what the signals up to here did
    lost: bool  # Redis does not have that view
    messages: list[Message]
    audit: list[AuditEvent]
    person: Person | None = None
    unanswered: list[Inbound] = field(default_factory=list)  # each with its first receipt

    @property
    def unhandled(self) -> list[Received | Cancelled]:
        """All but the customer's messages."""
        later = (event for place, event in self.run.signals if place > self.place)
        return [
            it for it in later if not (isinstance(it, Received) and isinstance(it.signal, CustomerMessage))
        ]


async def gather(store: Store, run: OldRun) -> Remains:
    """The run must have ended, or be unable to go on. Reading it again gives the same."""
    name = run.conversation_id
    records = [call for call in run.calls if call.activity == "record" and call.request]
    commits = [Commit.model_validate(call.request) for call in records]
    if records and records[-1].result is None and not run.closed:  # it was decided, and is not yet stored
        await journal.record(store, commits[-1])
    stored = next(iter(await reading.views(store, [name])), None)
    known = commits[-1].view if commits else _carried_view(run)
    count = known.audit_count if known else 0
    place = records[-1].place if records else 0
    if stored and stored.audit_count >= count:
        audit = await reading.audit(store, name, range(stored.audit_count)[-AUDIT_EVENTS:])
        place = max(place, run.handled) if stored.audit_count > count else place
        remains = Remains(run, stored, place, False, await reading.transcript(store, name, MESSAGES), audit)
    else:
        audit = [event for commit in commits for event in commit.journal.audit]
        remains = Remains(run, known, place, True, _said(run, commits, place), audit)
    if (view := remains.view) and view.customer_id:
        profiles = (await people.profiles(store, view.customer_id, view.anonymous)).values()
        remains.person = next((Person(**dict(each)) for each in profiles), None)
    remains.unanswered = await _unanswered(store, remains)
    return remains


def _carried_view(run: OldRun) -> View | None:
    """A carried state has the view's fields under the same names, but for its drafts."""
    return View.model_validate(run.carried | {"draft": None}) if run.carried else None


def _said(run: OldRun, commits: list[Commit], place: int) -> list[Message]:
    """The transcript as far as the history shows it."""
    said = [Message.model_validate(each) for each in run.carried.get("recent", [])]
    said += [each.transcribed() for at, each in run.inbound() if at <= place or run.closed]
    said += [message for commit in commits for message in commit.journal.messages]
    signals = (event.signal for _, event in run.signals if isinstance(event, Received))
    outcomes = {each.id: each.outcome for each in signals if isinstance(each, DeliveryResult)}
    once = {
        it.id: Message.model_validate(dict(it) | {"status": outcomes.get(it.id, it.status)}) for it in said
    }
    return sorted(once.values(), key=lambda message: message.at)[-MESSAGES:]


async def _unanswered(store: Store, remains: Remains) -> list[Inbound]:
    """Messages that Redis never admitted, and those that it did whose turn did not settle."""
    run, found = remains.run, dict[str, Inbound]()
    admitted = {receipt for news in run.results("sync") for receipt in news["fresh"] + news["echoes"]}
    transcribed = {message.id for message in remains.messages}
    for place, message in run.inbound():
        key = store.key("seen", digest(run.conversation_id, message.message_id))
        receipt, replies = await store.redis.hmget(key, "receipt", "replies")
        # Redis forgets a receipt after a week, so a missing one does not show that the message is new.
        new = message.message_id not in transcribed and (
            place > remains.place or message.receipt not in admitted
        )
        if replies is None and (receipt or new):
            message.receipt = receipt or message.receipt
            found.setdefault(message.message_id, message)
    return list(found.values())
