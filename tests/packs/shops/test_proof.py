"""A guest's conversation about an order that is filed under someone's account."""

from decimal import Decimal

from handrail.authoring.runner.conversation import Conversation
from handrail.domain import signals
from handrail.services import Services
from handrail.settings import Settings
from tests.packs.shops.shopify_shop import merchant

EMAIL = "emma@example.com"


async def test_a_guest_is_served_the_proved_order_and_told_how_to_reach_another():
    async with merchant() as owner:
        emma, goods = await owner.customer(EMAIL), await owner.product("Kettle", Decimal(20))
        lines = {goods.variant_ids[0]: 1}
        proved, other = [await owner.order(lines, email=EMAIL, customer_id=emma) for _ in range(2)]
        await owner.ship(proved, "1Z111")
        await owner.ship(other, "1Z222")
        shop = {f"shop_{name}": getattr(owner.settings, name) for name in ("url", "key", "secret")}
        settings = Settings(mode="AI_AUTO", embedding_model="off", shop="shopify", **shop)
        async with Services(settings) as services:
            chat = Conversation(services)

            async def write(text):
                own = {"customer_id": "guest", "anonymous": True, "channel": signals.WIDGET_CHANNEL}
                await chat.say(signals.CustomerMessage(message_id=text, text=text, **own))
                return "\n".join(each.text for each in await chat.collect())

            await write("Where is my order?")
            assert "1Z111" in await write(f"#{proved} {EMAIL}")
            reply = await write(f"Where is my order #{other}?")
            assert "end this chat" in reply and "1Z222" not in reply
