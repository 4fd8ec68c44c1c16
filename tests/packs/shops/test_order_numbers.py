"""Conversations with a shop whose orders have short numbers, read with no model."""

from decimal import Decimal

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.domain import signals
from handrail.services import Services
from handrail.settings import Settings
from tests.packs.shops.shopify_shop import merchant

EMAIL = "emma@example.com"


@pytest.fixture
async def talk():
    """Plays a new conversation of the owner of orders 1001 and 1002. Gives its last reply and its tasks."""
    async with merchant() as owner:
        emma, goods = await owner.customer(EMAIL), await owner.product("Kettle", Decimal(20))
        for _ in range(2):
            await owner.order({goods.variant_ids[0]: 1}, email=EMAIL, customer_id=emma)
        shop = {f"shop_{name}": getattr(owner.settings, name) for name in ("url", "key", "secret")}
        settings = Settings(mode="AI_AUTO", embedding_model="off", shop="shopify", **shop)
        async with Services(settings) as services:

            async def play(*texts):
                chat, own = Conversation(services), {"customer_id": emma, "channel": signals.WIDGET_CHANNEL}
                for text in texts:
                    await chat.say(signals.CustomerMessage(message_id=text, text=text, **own))
                    reply = "\n".join(each.text for each in await chat.collect())
                return reply, [(task.flow, task.slots.get("order")) for task in chat.state.tasks]

            yield play


async def test_a_request_is_never_put_on_another_order_than_it_names(talk):
    first = "change the address of order 1001"
    for words, queued, opened in [
        ("refund order 1002", None, "1002"),
        ("订单1002退款", None, "1002"),
        ("refund 1999", None, None),
        ("refund it too", "1001", "1001"),
    ]:
        assert (await talk(first, words))[1] == [("change_address", "1001"), ("refund", queued)], words
        assert (await talk(first, words, "never mind"))[1] == [("refund", opened)], words
    assert (await talk("refund order 1001", "refund 1999"))[1] == [("refund", None)]


async def test_a_bare_number_asks_about_that_order(talk):
    reply, tasks = await talk("1001")
    assert "1001" in reply and (reply, tasks) == await talk("#1001")
