"""A guest's conversation about an order that is filed under someone's account."""

from decimal import Decimal

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.domain import signals
from handrail.services import Services
from handrail.settings import Settings
from tests.packs.shops.shopify_shop import merchant

EMAIL = "emma@example.com"


@pytest.fixture
async def write():
    """Gives the reply to a guest's message. Emma's orders 1001 and 1002 went as parcels 1Z111 and 1Z222."""
    async with merchant() as owner:
        emma, goods = await owner.customer(EMAIL), await owner.product("Kettle", Decimal(20))
        for parcel in ("1Z111", "1Z222"):
            await owner.ship(
                await owner.order({goods.variant_ids[0]: 1}, email=EMAIL, customer_id=emma), parcel
            )
        shop = {f"shop_{name}": getattr(owner.settings, name) for name in ("url", "key", "secret")}
        settings = Settings(mode="AI_AUTO", embedding_model="off", shop="shopify", **shop)
        async with Services(settings) as services:
            chat = Conversation(services)

            async def write(text):
                own = {"customer_id": "guest", "anonymous": True, "channel": signals.WIDGET_CHANNEL}
                await chat.say(signals.CustomerMessage(message_id=text, text=text, **own))
                return "\n".join(each.text for each in await chat.collect())

            yield write


async def test_a_guest_is_served_the_proved_order_and_told_how_to_reach_another(write):
    await write("Where is my order?")
    assert "1Z111" in await write(f"#1001 {EMAIL}")
    reply = await write("Where is my order #1002?")
    assert "end this chat" in reply and "1Z222" not in reply
    assert "I can help with this order:\n1. #1001" in reply and "Which order" not in reply
    assert "1Z111" in await write("1")


@pytest.mark.parametrize("words", ["Where is order 1002?", "Track order number 1002.", "订单号1002到哪了"])
async def test_a_proof_with_a_short_number_is_taken_from_the_first_message(write, words):
    assert "1Z222" in await write(f"{words} {EMAIL}")


async def test_a_proof_that_comes_unasked_is_judged_as_any_other(write):
    reply = await write("Where is order 1002? My email is eve@example.com")
    assert "match" in reply and "1Z222" not in reply


async def test_no_attempt_is_spent_on_a_number_that_is_not_called_an_order(write):
    reply = await write(f"Where is my order? The door code is 1002, flat #4. My email is {EMAIL}")
    assert "To protect your details" in reply and "match" not in reply


async def test_a_sign_off_is_said_only_when_nothing_follows_it(write):
    sign_off = "I'm here whenever you need something."
    await write("Where is my order?")
    reply = await write("never mind. where's my refund?")
    assert "To protect your details" in reply and sign_off not in reply
    assert await write("never mind") == sign_off
