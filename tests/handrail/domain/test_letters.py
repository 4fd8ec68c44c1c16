"""Mail, on a virtual clock and the demo shop."""

import uuid

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.domain import signals
from handrail.domain.base import Mode
from handrail.errors import Problem

HOUR, DAY = 3600, 86_400
EMMA = "emma@example.com"
CANCEL = "Please cancel order #W2378190, I ordered it by mistake."


class Thread(Conversation):
    sender, guest, last = EMMA, False, None

    async def write(self, text, to=None, **fields):
        """Gives the one reply, if there is one. It answers our latest mail, unless another is named."""
        seen = to if to is not None else self.last.id if self.last else ""
        own = {"customer_id": self.sender if self.guest else "emma", "anonymous": self.guest}
        own |= {"channel": "email", "sender": self.sender, "seen": seen, "language": "en"}
        await self.say(signals.CustomerMessage(message_id=uuid.uuid4().hex, text=text, **own | fields))
        replies = await self.attend(HOUR - 60 if fields.get("sender", True) else 30)
        assert len(replies) <= 1, [each.text for each in replies]
        self.last = replies[0] if replies else self.last
        return replies[0] if replies else None

    @property
    def waits(self):
        return [each.kind for each in self.store.view.waits]


@pytest.fixture
def thread(shop, services):
    shop.reset()
    return Thread(services)


async def test_a_proposal_stands_three_days_in_silence(thread):
    proposal = await thread.write(CANCEL)
    assert proposal.proposal_id and not await thread.attend(2.9 * DAY)
    assert "is cancelled" in (await thread.write("Yes please, go ahead.")).text and len(thread.writes) == 1
    await thread.write(CANCEL.replace("2378190", "2378156"))
    assert ["in time" in each.text for each in await thread.attend(3 * DAY)] == [True]


async def test_a_set_confirm_seconds_holds_for_mail_too(shop, services):
    shop.reset()
    thread = Thread(services)
    setup = await thread.setup()

    async def with_two_hours():
        options = setup.options.model_copy(update={"confirm_seconds": 2 * HOUR})
        return setup.model_copy(update={"options": options})

    thread.setup = with_two_hours
    await thread.write(CANCEL)
    assert ["in time" in each.text for each in await thread.attend(2 * HOUR)] == [True]


async def test_a_number_means_the_list_of_the_mail_that_was_answered(thread):
    orders = await thread.write("I want to return something")
    assert not await thread.attend(2.9 * DAY)
    items = await thread.write("3")
    assert "Water Bottle" in items.text
    for other in (orders.id, ""):
        again = await thread.write("1", to=other)
        assert "haven't acted" in again.text and again.choices == items.choices


async def test_a_yes_counts_only_in_reply_to_a_mail_that_held_this_proposal(thread):
    older = await thread.write("I want a refund for the mouse in #W2378190 because it is too small")
    await thread.write("never mind")
    proposal = await thread.write(CANCEL)
    for other in (older.id, ""):
        again = await thread.write("yes", to=other, choice_id=f"{proposal.proposal_id}-yes")
        assert again.proposal_id == proposal.proposal_id != older.proposal_id and not thread.writes
    await thread.write("yes", to=proposal.id)
    assert [each.tool for each in thread.writes] == ["cancel_order"]


async def test_a_yes_to_a_later_mail_with_no_proposal_agrees_to_nothing(thread):
    await thread.write(f"{CANCEL} Do you sell llamas wholesale?")
    await thread.write("What is your return policy?")
    await thread.act(signals.SetMode(mode=Mode.AI_ASSIST))
    assert await thread.write("How long does a refund take?") is None
    [acknowledgement] = await thread.attend(HOUR)
    await thread.act(signals.SetMode(mode=Mode.AI_AUTO))
    assert thread.store.view.proposal and not acknowledgement.proposal_id
    assert (await thread.write("yes", to=acknowledgement.id)).proposal_id and not thread.writes


async def test_a_yes_to_a_mail_whose_send_was_unknown_counts(thread):
    own = {"customer_id": "emma", "channel": "email", "sender": EMMA}
    await thread.say(signals.CustomerMessage(message_id="1", text=CANCEL, **own))
    [thread.last] = thread.store.claim(thread.now)
    thread.last.status = "unknown"
    await thread.act(signals.DeliveryResult(id=thread.last.id, outcome="unknown", claimed_at=thread.now))
    assert "is cancelled" in (await thread.write("yes")).text


async def test_staff_get_an_unknown_send_within_minutes_though_word_of_it_was_lost(thread):
    own = {"customer_id": "emma", "channel": "email", "sender": EMMA}
    await thread.say(signals.CustomerMessage(message_id="1", text=CANCEL, **own))
    await thread.wait(20 * 60)  # the mail server is down
    [letter] = thread.store.claim(thread.now)
    letter.status = "unknown"  # and `serve` died before it could signal that
    await thread.wait(6 * 60)
    assert thread.waits == ["unknown_send"]


async def test_one_reply_holds_an_answer_what_was_passed_on_and_a_proposal(thread):
    reply = await thread.write(f"{CANCEL} How long does a refund take? Do you sell llamas wholesale?")
    assert "working days" in reply.text and "passed it to a colleague" in reply.text and reply.proposal_id
    assert thread.waits == ["draft"] and thread.store.view.waits[0].overdue
    assert not await thread.attend(DAY)


async def test_an_answer_goes_with_the_news_of_a_handoff(thread):
    thread.guest = True
    for key in ("#W9999991", "#W9999992"):
        await thread.write(f"Where is order {key}?")
    reply = await thread.write("#W9999993")
    assert "can't match" in reply.text and "I've passed this" in reply.text and thread.waits == ["handoff"]


async def test_a_draft_brings_one_acknowledgement_after_an_hour(thread):
    await thread.write("hello")
    await thread.act(signals.SetMode(mode=Mode.AI_ASSIST))
    assert await thread.write(CANCEL) is None and thread.store.view.waits[0].overdue
    assert ["We have your message" in each.text for each in await thread.attend(DAY)] == [True]
    assert await thread.write("Are you there?") is None and not await thread.attend(DAY)


async def test_an_agents_reply_is_the_only_mail_of_a_takeover(thread):
    await thread.write("hello")
    await thread.act(signals.StaffReply(agent="ann", message_id="1", text="This is Ann."))
    await thread.act(signals.Resume(agent="ann"))
    assert [each.text for each in await thread.collect()] == ["This is Ann."]


async def test_a_guest_is_asked_only_for_the_order_and_its_proof_stays_in_the_thread(thread, services):
    thread.guest = True
    assert "phone" not in (await thread.write("Where is my order?")).text
    assert "Maple Street" in (await thread.write("W2378156")).text
    other = Thread(services)
    other.guest, other.store.person = True, thread.store.person
    assert "order or reference number" in (await other.write("Where is my order?")).text


async def test_what_a_guest_writes_beside_the_order_number_is_not_asked_again(thread):
    thread.guest = True
    await thread.write("I want to return something.")
    reply = await thread.write("It's order W2375011, the water bottle, because it is too small.")
    assert reply.proposal_id and "Water Bottle" in reply.text and "too small" in reply.text


async def test_a_typed_contact_proves_nothing_and_no_order_is_seen_to_exist(thread, services):
    replies = []
    typed = [f"{key}? I am {EMMA}" for key in ("#W2378156", "#W9999999")]
    for text in (*typed, "#W2378156? Call +1 202 555 0142", "#W9999999?"):
        stranger = Thread(services)
        stranger.guest, stranger.sender = True, "stranger@example.org"
        replies.append((await stranger.write(f"Where is order {text}")).text)
        assert stranger.store.view.account is None and not stranger.store.person.attempts
    assert replies[0] == replies[1] and replies[2] == replies[3]
    assert all("write to us from that one" in each and "reference number" not in each for each in replies)
    assert "address that an email comes from" in (await stranger.write(f"I ordered as {EMMA}.")).text


async def test_a_forgers_guesses_do_not_lock_the_owner_out(thread, services):
    for number in range(8):
        for sender, key in ((EMMA, f"#W999999{number}"), ("stranger@example.org", "#W2378156")):
            forger = Thread(services)
            forger.guest, forger.sender, forger.store._guesses = True, sender, thread.store._guesses
            await forger.write(f"Where is order {key}?")
    thread.guest = True
    assert (await thread.write(CANCEL.replace("2378190", "2378156"))).proposal_id


async def test_a_guest_goes_to_staff_if_the_proof_has_no_contact(thread):
    setup = await thread.setup()
    pack = setup.pack.model_copy(deep=True)
    pack.verify.args["contact"] = f"'{EMMA}'"

    async def without_contact():
        return setup.model_copy(update={"definition": pack.definition()})

    thread.setup, thread.guest = without_contact, True
    assert "Maple" not in (await thread.write("Where is order #W2378156?")).text
    assert thread.store.view.handoff.reason == "IDENTITY_UNVERIFIED"


@pytest.mark.parametrize(("kind", "waits"), [("image", []), ("file", ["handoff"])])
async def test_a_photo_is_kept_and_any_other_file_goes_to_staff(thread, kind, waits):
    assert await thread.write(CANCEL, attachments=[{"kind": kind, "url": "/photo"}])
    assert thread.waits == waits


@pytest.mark.parametrize("days", [0, 2], ids=["open", "after an idle close"])
async def test_a_return_is_told_days_later_and_stays_owed_if_that_bounces(thread, shop, days):
    await thread.write("I want to return the water bottle from #W2375011 because it is too small")
    await thread.write("yes")
    assert not await thread.attend(4 * DAY)
    [event] = await shop.happen("arrive", "emma")
    await thread.hear(event.name, event.key)
    [outcome] = await thread.attend(60 + days * DAY)
    assert [each.tool for each in thread.writes][:2] == ["start_return", "refund_items"]
    assert thread.state.closed == bool(days)
    await thread.act(signals.DeliveryResult(id=outcome.id, outcome="failed"))
    assert "failed_send" in thread.waits and not await thread.attend(5 * DAY)
    dismiss = signals.DecideDelivery(id=outcome.id, action="dismiss")
    if days:
        with pytest.raises(Problem, match="owed"):
            await thread.act(dismiss)
        await thread.act(signals.DecideDelivery(id=outcome.id, action="retry"))
        assert [each.text for each in await thread.collect()] == [outcome.text]
    else:
        await thread.act(dismiss)
        assert thread.store.view.draft.owed == outcome.text


@pytest.mark.parametrize("chat", [{}, {"sender": None, "channel": "web"}], ids=["letter", "chat"])
async def test_a_yes_that_is_no_consent_is_told_so_and_gets_the_proposal_again(thread, chat):
    proposal = await thread.write(CANCEL, **chat)
    again = await thread.write("Yes please. How long will the refund take?", **chat)
    assert "working days" in again.text and "Nothing has been done yet" in again.text and not thread.writes
    assert again.proposal_id == proposal.proposal_id and again.choices == proposal.choices
    assert "Nothing has been" not in (await thread.write("yes", **chat)).text and len(thread.writes) == 1


async def test_any_letter_ends_in_the_proposal_that_stands(thread):
    proposal = await thread.write(CANCEL)
    again = await thread.write("How long will the refund take?")
    assert again.proposal_id == proposal.proposal_id and "\n\nHere is what I will do" in again.text


@pytest.mark.parametrize("text", ["Yes, go ahead.", "Yes please. How long does a refund take?"])
async def test_a_yes_from_someone_on_cc_is_told_that_it_changed_nothing(thread, text):
    assert "changed nothing" in (await thread.write(text)).text


async def test_more_thanks_is_no_request_but_a_complaint_is(thread):
    assert (await thread.write("Thanks, that's all I needed!")).text == "You're welcome."
    assert (
        not thread.waits and "Return an item" in (await thread.write("Thanks, but the lamp is broken")).text
    )


async def test_questions_with_no_sure_answer_cost_no_round_of_mail(thread):
    reply = await thread.write("How long do I have to return something? And do you ship to Canada?")
    assert "within 7 days" in reply.text and "Q: Do you ship internationally?" in reply.text
    assert "ask for a person" in reply.text and not reply.choices
    assert (await thread.write("help")).text.endswith("Reply with a number, or describe it.")
