import uuid

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.domain.signals import CustomerMessage


@pytest.mark.parametrize(
    ("answer", "offered"),
    [
        ("my bottle drips everywhere, I'd like my money back", "Return an item"),
        ("the headphones are rubbish, I'd like them swapped", "Exchange an item"),
        ("the one with the bottle, I want to know where it is", None),
    ],
)
async def test_an_unsure_wish_in_the_answer_to_a_lookups_question_is_offered(shop, services, answer, offered):
    shop.reset()
    talk = Conversation(services)
    for text in ("has my stuff shipped yet?", answer):
        said = CustomerMessage(text=text, message_id=uuid.uuid4().hex, customer_id="emma", channel="api")
        await talk.say(said)
        [reply] = await talk.collect()
    assert "has been delivered" in reply.text
    assert f"1. {offered}" in reply.text if offered else "1. " not in reply.text
