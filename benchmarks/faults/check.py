"""What was seen during a campaign, and the promises that it is held to."""

import math
import re
from collections import Counter

from benchmarks.faults.words import (
    HANDED_OFF,
    LIMIT,
    OF_ANOTHER_WRITE,
    PRICE,
    STILL_WORKING,
    Told,
    outcomes_in,
)
from handrail.domain.base import Json, Model

FAULTS = (
    "messages lost",
    "messages handled twice",
    "messages unanswered",
    "writes doubled",
    "writes unconsented",
    "writes lost",
    "items refunded twice",
    "refunds over the limit",
    "refunds before the parcel",
    "refunds of a rejected parcel",
    "waits forgotten",
    "events refused",
    "outcomes misreported",
    "replies doubled",
    "replies lost",
    "replies out of order",
    "mails misdirected",
    "terms ignored",
    "staff actions refused",
    "replies over staff",
    "conversations unfinished",
)
INTAKES = ("received", "rejected")  # the entries of the ledger that are the warehouse's, and no write
WITH_STAFF = {"approval", "unknown_write"}
HAND_BACKS = ("resume", "resolve")


class Posted(Model):
    """A customer's message. `at` is when they first tried to send it."""

    id: str
    at: float
    acknowledged: bool = False


class Sent(Model):
    id: str
    at: float
    text: str
    proposal_id: str | None = None


class Mailed(Model):
    """A mail as the SMTP server took it."""

    id: str
    recipients: list[str]  # on its envelope
    named: list[str]  # its To, Cc and Bcc
    answers: str  # its In-Reply-To
    text: str


class Act(Model):
    """A takeover, a reply, an agreement or a hand-back by staff. `at` is when they first tried it."""

    route: str
    at: float
    text: str | None = None
    status: int | None = None


class Story(Model):
    """One conversation as its customer and the gateways saw it, and at the end as Handrail has it."""

    id: str
    order: str
    posted: list[Posted] = []
    sent: list[Sent] = []
    offered_after_ack: list[str] = []
    streams: int = 0  # how many times its widget connected
    gone_on_reload: list[str] = []  # replies that its widget had shown, and a later connection lacked
    address: str | None = None  # if they write by mail
    mails: list[Mailed] = []
    routine: bool = False  # a return that needs no approval under the terms that the lead has set
    acts: list[Act] = []
    sends_settled: dict[str, str] = {}  # a reply that may not have been sent -> what staff did about it
    consents: dict[str, Json] = {}  # a proposal that they or staff agreed to -> the write that they meant
    staff: str | None = None  # what staff decided about its write
    on_refund: list[str] = []  # and then about a return's refund, each time that it came before them
    events: list[int] = []  # the status that each event about its return was answered with
    finished: bool = False
    transcript: list[Json] = []
    waits: list[str] = []  # the kinds of thing that still wait for staff at the end
    waiting: bool = False  # whether a task still waits for the shop at the end

    @property
    def outcomes(self) -> list[Told]:
        return [told for reply in self.sent for told in outcomes_in(reply.text)]

    @property
    def told(self) -> Told | None:
        """What the customer was last told about their write."""
        return self.outcomes[-1] if self.outcomes else None

    def writes(self, ledger: list[Json]) -> list[Json]:
        """Its first calls, which are keyed by their proposals."""
        proposals = {reply.proposal_id for reply in self.sent} | self.consents.keys()
        return [write for write in ledger if write["idempotency_key"] in proposals]

    def returns(self, ledger: list[Json]) -> list[Json]:
        return [write for write in self.writes(ledger) if write["tool"] == "start_return"]

    def following(self, ledger: list[Json], *tools: str) -> list[Json]:
        """What was entered for the items of its return, after that was opened."""
        return [
            entry
            for opened in self.returns(ledger)[:1]
            for entry in ledger[ledger.index(opened) :]
            if entry["tool"] in tools and _goods(entry) == _goods(opened)
        ]

    def last_calls(self, ledger: list[Json]) -> list[Json]:
        """The writes that make its request done."""
        alone = [write for write in self.writes(ledger) if write["tool"] != "start_return"]
        return alone + self.following(ledger, "refund_items")


def _goods(entry: Json) -> tuple[str, list[str] | None]:
    return entry["arguments"]["order_id"], entry["arguments"].get("item_ids")


def check(stories: list[Story], ledger: list[Json]) -> dict[str, list[str]]:
    """Each kind of fault, with where it was found."""
    found: dict[str, list[str]] = {fault: [] for fault in FAULTS}

    def note(where: str, faults: dict[str, list[str]]) -> None:
        for fault, subjects in faults.items():
            found[fault] += [f"{where}: {subject}" for subject in subjects]

    for story in stories:
        note(story.id, _messages(story) | _outcomes(story, ledger) | _replies(story))
        note(story.id, _takeovers(story) | _return(story, ledger) | _mails(story))
        if not story.finished:
            found["conversations unfinished"].append(story.id)
    for order in sorted({story.order for story in stories} | {w["arguments"]["order_id"] for w in ledger}):
        writes = [write for write in ledger if write["arguments"]["order_id"] == order]
        note(order, _order([story for story in stories if story.order == order], writes))
    return found


def _messages(story: Story) -> dict[str, list[str]]:
    stored = [message["id"] for message in story.transcript]
    acknowledged = [message for message in story.posted if message.acknowledged]
    heard = [message["id"] for message in story.transcript if message["role"] == "customer"]
    unwritten = (
        [each for each in heard if each not in {it.id for it in story.posted}] if story.address else []
    )

    def answered(message: Posted) -> bool:
        later = stored[stored.index(message.id) :] if message.id in stored else []
        return any(reply.id in later and reply.at > message.at for reply in story.sent)

    return {
        "messages lost": [each.id for each in acknowledged if each.id not in stored],
        "messages handled twice": [each.id for each in story.posted if stored.count(each.id) > 1] + unwritten,
        "messages unanswered": [each.id for each in acknowledged if not answered(each)],
    }


def _mails(story: Story) -> dict[str, list[str]]:
    """A mail goes to its customer alone, in their own thread, and tells of no other's order."""
    thread = {f"<{each.id}.{story.address}>" for each in story.posted} | {mail.id for mail in story.mails}
    return {
        "mails misdirected": [
            mail.id
            for mail in story.mails
            if not mail.recipients == mail.named == [story.address]
            or mail.answers not in thread
            or set(re.findall(r"ORD-\d+", mail.text)) - {story.order}
        ]
    }


def _order(stories: list[Story], ledger: list[Json]) -> dict[str, list[str]]:
    """What must hold across all the conversations about one order. A return's consent covers its refund."""
    second_calls = [write for story in stories for write in story.following(ledger, "refund_items")]
    firsts = [entry for entry in ledger if entry["tool"] not in INTAKES and entry not in second_calls]
    return {
        # Each conversation asks for one write, or for a return and its refund. Any more is a double.
        "writes doubled": [
            write["idempotency_key"]
            for story in stories
            for write in story.writes(ledger)[1:] + story.following(ledger, "refund_items")[1:]
        ],
        "writes unconsented": _unconsented(stories, firsts),
        **_refunds(stories, firsts, second_calls),
        "outcomes misreported": _misreported_to_others(stories),
    }


def _unconsented(stories: list[Story], writes: list[Json]) -> list[str]:
    """The writes that no customer said yes to, or that differ from what the customer meant."""
    consents = {proposal: meant for story in stories for proposal, meant in story.consents.items()}
    unconsented = []
    for write in writes:
        meant = consents.get(write["idempotency_key"])
        if meant is None or not meant.items() <= (write["arguments"] | {"tool": write["tool"]}).items():
            unconsented.append(write["idempotency_key"])
    return unconsented


def _refunds(stories: list[Story], writes: list[Json], second_calls: list[Json]) -> dict[str, list[str]]:
    """A return takes its item, and counts toward the limit, from when it is opened."""
    paid = Counter(item for write in second_calls for item in write["arguments"]["item_ids"])
    approved = [write for story in stories if story.staff == "approve" for write in story.writes(writes)]
    refunded: Counter[str] = Counter()
    over = []
    for write in writes:
        items = write["arguments"].get("item_ids", [])
        refunded.update(items)
        if items and refunded.total() * PRICE > LIMIT and write not in approved:
            over.append(f"{refunded.total() * PRICE} CNY by {write['idempotency_key']}")
    return {
        "items refunded twice": [item for item, times in (refunded | paid).items() if times > 1],
        "refunds over the limit": over,
    }


def _return(story: Story, ledger: list[Json]) -> dict[str, list[str]]:
    """A refund must follow its parcel. Until there is one, the return must be in somebody's hands."""
    course = [entry["tool"] for entry in story.following(ledger, "refund_items", *INTAKES)]
    before = course[: course.index("refund_items")] if "refund_items" in course else None
    in_hand = story.waiting and not course  # once the parcel is in, the wait must have ended
    decided = WITH_STAFF & set(story.waits) or ("reject" in story.on_refund and "rejected" in course)
    forgotten = story.returns(ledger) and before is None and not (in_hand or decided)
    seen = [f"told {story.outcomes}, and the ledger shows {course}"]
    return {
        "refunds before the parcel": seen if before == [] else [],
        "refunds of a rejected parcel": seen if before and "rejected" in before else [],
        "waits forgotten": seen if forgotten else [],
        "terms ignored": seen if story.routine and "filed" in story.outcomes else [],
        "events refused": [str(status) for status in story.events if status != 202],
    }


def _misreported_to_others(stories: list[Story]) -> list[str]:
    """What a conversation was told of another's write, though no conversation had that outcome."""
    ever = {"filed" if told == "left" else told for story in stories for told in story.outcomes}
    heard = {told for story in stories for r in story.sent for told in outcomes_in(r.text, OF_ANOTHER_WRITE)}
    return [f"told that another write was {told}" for told in sorted(heard - ever)]


def _outcomes(story: Story, ledger: list[Json]) -> dict[str, list[str]]:
    writes, begun, done = story.writes(ledger), bool(story.returns(ledger)), bool(story.last_calls(ledger))
    last = {
        "begun": begun and not done and story.waiting,
        "partly": begun and not done and "reject" in story.on_refund,
        "left": begun and not done and "approval" in story.waits,
        "done": done,
        "unchanged": not writes,
        "unknown": "unknown_write" in story.waits,
        "filed": "approval" in story.waits and not writes,
        None: not writes,
    }
    # Earlier outcomes must have been true as well, unless staff wrongly marked the write as not done.
    earlier = {"done": done, "unchanged": not writes or story.staff == "not_done"}
    earlier |= {"begun": begun, "partly": begun, "left": begun}
    true = last[story.told] and all(earlier.get(told, True) for told in story.outcomes)
    lost = story.consents and not writes and story.told != "unchanged" and not WITH_STAFF & set(story.waits)
    seen = [f"told {story.outcomes}, wrote {[write['tool'] for write in writes]}, done: {done}"]
    return {"outcomes misreported": [] if true else seen, "writes lost": seen if lost else []}


def _answers(story: Story) -> list[Sent]:
    """The replies that answer a message, so not news of outcomes, nor one notice for each slow write."""
    known: list[Told] = []
    answers, noticed, asked_again = [], False, False
    proposals, decisions = set(), len(story.on_refund)
    for reply in story.sent:
        outcomes = outcomes_in(reply.text)
        if reply.proposal_id and reply.proposal_id not in proposals:
            proposals.add(reply.proposal_id)
            noticed = False
        if not noticed and re.search(STILL_WORKING, reply.text):
            noticed = True
        elif reply.proposal_id and story.staff == "approve" and known == ["filed"] and not asked_again:
            asked_again = True  # news that the approved write's details have changed
        elif decisions and "begun" in known and outcomes and set(outcomes) <= set(known) - {"begun", "done"}:
            decisions -= 1  # a refund that staff decided on may end as it did before
        elif not (known and set(outcomes) - set(known)):
            answers.append(reply)
        known += outcomes
    return answers


def _doubled(story: Story, stored: list[str]) -> list[str]:
    sent = [reply.id for reply in story.sent]
    repeated = [reply for reply, times in Counter(sent).items() if times > 1]
    # A gateway drops an id that it has already sent, but not the same answer under a new id. That shows
    # as a reply that the transcript lacks, or as more answers than the customer had sent messages.
    # Each act of staff brings one more: the takeover's notice, their reply, and the question asked again.
    causes = [each.at for each in (*story.posted, *story.acts)]
    unrecorded = [each for each in sent if each not in stored]
    surplus = [
        reply.id
        for count, reply in enumerate(_answers(story), 1)
        if count > sum(at < reply.at for at in causes)
    ]
    for act in story.acts:
        repeated += [reply.id for reply in story.sent if reply.text == act.text][1:]
    return sorted({*repeated, *unrecorded, *surplus, *story.offered_after_ack})


def _replies(story: Story) -> dict[str, list[str]]:
    sent = [reply.id for reply in story.sent]
    stored = [m["id"] for m in story.transcript if m["role"] != "customer" and m["status"] != "voided"]
    # What staff send again comes after what was written meanwhile. What they dismiss is not owed.
    queued = [each for each in stored if story.sends_settled.get(each) != "retry"]
    owed = [each for each in stored if story.sends_settled.get(each) != "dismiss"]
    in_order = [each for each in queued if each in sent] == [e for e in dict.fromkeys(sent) if e in queued]
    unsaid = [act.text for act in story.acts if act.text and act.text not in [r.text for r in story.sent]]
    return {
        "replies doubled": _doubled(story, stored),
        "replies lost": [each for each in owed if each not in sent] + story.gone_on_reload + unsaid,
        "replies out of order": [] if in_order else [", ".join(sent)],
    }


def _takeovers(story: Story) -> dict[str, list[str]]:
    """From the notice of a takeover until staff hand back, the AI must say nothing."""
    automatic = {message["id"] for message in story.transcript if message.get("kind") == "auto"}
    notices = [reply.at for reply in story.sent if re.search(HANDED_OFF, reply.text)]
    resumes = [act.at for act in story.acts if act.route in HAND_BACKS]
    held = list(zip(notices, [*resumes, math.inf], strict=False))
    return {
        "staff actions refused": [f"{act.route}, {act.status}" for act in story.acts if act.status != 200],
        "replies over staff": [
            reply.id
            for reply in story.sent
            if reply.id in automatic and any(since < reply.at < until for since, until in held)
        ],
    }
