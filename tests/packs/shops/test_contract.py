"""What the retail flows count on, in the demo shop and on every platform, by the shop's own books."""

import asyncio
import base64
from contextlib import asynccontextmanager
from decimal import Decimal
from importlib import import_module
from pathlib import Path
from uuid import uuid4

import pytest
from mcp import Client

from packs.retail import server
from tests.packs.shops.merchant import Tools, connected

SHOPS = sorted(file.stem.removesuffix("_shop") for file in Path(__file__).parent.glob("*_shop.py"))
ADDRESS = {"name": "Ann Lee", "phone": "", "line1": "9 Oak Ave", "line2": "Apt 4", "city": "Boise"}
ADDRESS |= {"region": "ID", "postcode": "83702", "country": "US"}
MOVED = {"address": "Ann Lee, 9 Oak Ave, Apt 4, Boise ID 83702", "address_fields": ADDRESS}


def exact(amount):
    return Decimal(str(amount))


def new_email():
    return f"{uuid4().hex[:12]}@example.com"


def keyed(**arguments):
    return arguments | {"idempotency_key": uuid4().hex}


class Shop:
    def __init__(self, name, merchant, goods):
        self.name, self.merchant, self.goods = name, merchant, goods

    @asynccontextmanager
    async def tools(self):
        if self.name != "demo":
            async with connected(self.name, self.merchant.settings) as tools:
                yield tools
            return
        async with Client(server.server) as client:
            yield Tools(client, frozenset(tool.name for tool in (await client.list_tools()).tools))

    async def order(self, quantity=2, **details):
        """Of like units at 20 USD, with a discount that leaves an odd cent."""
        details = {"email": new_email(), "discount": Decimal("5.01")} | details
        return await self.merchant.order({self.goods.variant_ids[0]: quantity}, **details)

    async def arrived(self, **details):
        await self.merchant.ship(order_id := await self.order(**details), "1Z999")
        await self.merchant.deliver(order_id)
        return order_id


@pytest.fixture(scope="module", params=SHOPS)
async def shop(request):
    async with import_module(f"tests.packs.shops.{request.param}_shop").merchant() as merchant:
        goods = await merchant.product(f"Kettle {uuid4().hex[:6]}", Decimal(20))
        it = Shop(request.param, merchant, goods)
        async with it.tools() as tools:
            it.offered = tools.names
        yield it


def needs(shop, tool):
    if tool not in shop.offered:
        pytest.skip(f"{shop.name} does not offer {tool}")


async def read(tools, order_id):
    return (await tools("get_order", order_id=order_id))["order"]


def refund_of(order, unit=0):
    item = order["items"][unit]
    return keyed(order_id=order["order_id"], item_ids=[item["item_id"]], reason="faulty", amount=item["paid"])


def statuses(order):
    return [unit.get("status") for unit in order["items"]]


async def test_an_order_shows_what_was_paid_and_how_far_it_has_come(shop):
    order_id, full_price = await shop.order(), await shop.order(discount=Decimal(0))
    async with shop.tools() as tools:
        order = await read(tools, order_id)
        assert order == await read(tools, f"#{order_id}")
        assert (order["order_id"], order["status"], order["currency"]) == (order_id, "pending", "USD")
        assert order["address"] and statuses(order) == [None, None]
        paid = sum(exact(unit["paid"]) for unit in order["items"])
        undiscounted = sum(exact(unit["paid"]) for unit in (await read(tools, full_price))["items"])
        assert Decimal("34.99") <= paid <= min(exact(order["total"]), undiscounted - Decimal("5.01"))

        await shop.merchant.ship(order_id, "1Z999")
        order = await read(tools, order_id)
        assert order["status"] in ("shipped", "fulfilled")
        assert [parcel["number"] for parcel in order["tracking"]] == ["1Z999"]
        await shop.merchant.deliver(order_id)
        assert (await read(tools, order_id))["status"] in ("delivered", "fulfilled")


async def test_only_an_orders_own_number_finds_it(shop):
    order_id = await shop.order()
    async with shop.tools() as tools:
        for typed in (
            "",
            "#",
            "*",
            "..",
            "98765432",
            "订单",
            f"{order_id} OR x",
            f"{order_id}?x",
            f"{order_id}/",
        ):
            assert await read(tools, typed) is None, typed


async def test_an_ordered_product_can_be_looked_up(shop):
    order_id = await shop.order()
    async with shop.tools() as tools:
        product_id = (await read(tools, order_id))["items"][0]["product_id"]
        product = await tools("get_product", product_id=product_id)
        variants = {it["item_id"]: (it["price"], it["available"]) for it in product["variants"]}
        assert variants == dict.fromkeys(shop.goods.variant_ids, (20, True))
        found = (await tools("search_products", query=product["name"]))["products"]
        assert {"product_id": product_id, "name": product["name"]} in found
        missing = await tools.client.call_tool("get_product", {"product_id": "98765432"})
        assert missing.is_error and "there is no such product" in missing.content[0].text


async def test_a_customer_gets_their_own_records_and_no_others(shop):
    customer_id = await shop.merchant.customer(email := new_email())
    mine = await shop.order(email=email, customer_id=customer_id)
    await shop.order(email=(other := new_email()), customer_id=await shop.merchant.customer(other))
    guests = await shop.order()
    async with shop.tools() as tools:
        orders = (await tools("list_orders", customer_id=customer_id))["orders"]
        assert [(it["order_id"], it["customer_id"]) for it in orders] == [(mine, customer_id)]
        assert (await tools("get_customer", customer_id=customer_id))["customer"]["email"] == email
        for nobody in (
            "",
            "0",
            "*",
            "98765432",
            "guest:",
            f"guest:{guests}",
            f"guest:{guests}:",
            f"guest:{mine}",
        ):
            assert await tools("list_orders", customer_id=nobody) == {"orders": []}, nobody
            assert await tools("get_customer", customer_id=nobody) == {"customer": None}, nobody


async def test_a_guests_proof_opens_that_order_alone(shop):
    order_id = await shop.order(email=(email := new_email()), phone="+12025550177")
    await shop.order(email=(other := new_email()))
    async with shop.tools() as tools:
        guest = (await read(tools, order_id))["customer_id"]
        proofs = {email.upper(): guest, "(202) 555-0177": guest, other: None, "0177": None, "": None}
        for contact, proved in proofs.items():
            found = await tools("verify_customer", order_id=f"#{order_id}", contact=contact)
            assert found == {"customer_id": proved}, contact
        assert [it["order_id"] for it in (await tools("list_orders", customer_id=guest))["orders"]] == [
            order_id
        ]


async def test_a_proof_of_an_accounts_order_opens_that_order_and_not_the_account(shop):
    if shop.name == "demo":
        pytest.skip("the demo shop has no guest checkout, so its proofs open the account")
    customer_id = await shop.merchant.customer(email := new_email())
    order_id, other = [await shop.order(email=email, customer_id=customer_id) for _ in range(2)]
    async with shop.tools() as tools:
        proved = (await tools("verify_customer", order_id=order_id, contact=email))["customer_id"]
        [order] = (await tools("list_orders", customer_id=proved))["orders"]
        assert (order["order_id"], order["customer_id"], order["proof_id"]) == (order_id, customer_id, proved)
        assert proved not in (customer_id, (await read(tools, other))["proof_id"])
        assert await tools("get_customer", customer_id=proved) == {"customer": None}


async def test_a_unit_is_not_returned_or_refunded_again_under_another_key(shop):
    """The account and a proof of its order share no open writes, so only the shop can tell."""
    if shop.name == "demo":
        pytest.skip("the demo shop's proofs open the account, whose open writes Handrail knows")
    order_id = await shop.arrived(quantity=1)
    async with shop.tools() as tools:
        order = await read(tools, order_id)
        if "start_return" in shop.offered:
            unit = {"order_id": order_id, "item_ids": refund_of(order)["item_ids"], "reason": "faulty"}
            tries = await asyncio.gather(*(tools("start_return", **keyed(**unit)) for _ in range(2)))
            [return_id] = [it["return_id"] for it in tries if it["ok"]]
            found = (await tools("get_return", return_id=return_id))["return"]
            assert found["proof_id"] == order["proof_id"]
            await shop.merchant.receive(return_id)
        tries = await asyncio.gather(*(tools("refund_items", **refund_of(order)) for _ in range(2)))
        assert sorted(it["ok"] for it in tries) == [False, True]
    assert len(await shop.merchant.refunds(order_id)) == 1


async def test_each_unit_is_refunded_once_for_what_was_agreed(shop):
    # Medusa would still send a refunded unit, so it refunds none before delivery.
    order_id = await (shop.arrived() if shop.name == "medusa" else shop.order())
    async with shop.tools() as tools:
        order = await read(tools, order_id)
        first, second = refund_of(order, 0), refund_of(order, 1)
        wrong = await tools("refund_items", **refund_of(order) | {"amount": first["amount"] + 1})
        assert wrong["ok"] is False and wrong["reason"]
        assert await shop.merchant.refunds(order_id) == []

        results = await asyncio.gather(*(tools("refund_items", **first) for _ in range(2)))
        assert results[0] == results[1] and results[0]["ok"]
    async with shop.tools() as tools:  # as after a restart
        assert await tools("refund_items", **first) == results[0]
        assert await shop.merchant.refunds(order_id) == [exact(first["amount"])]
        assert statuses(await read(tools, order_id)) == ["refunded", None]

        assert (await tools("refund_items", **second))["ok"]
        assert (await tools("refund_items", **refund_of(order) | {"amount": None}))["ok"] is False
        assert await tools("refund_items", **first) == results[0]
        assert statuses(await read(tools, order_id)) == ["refunded", "refunded"]
    assert sorted(await shop.merchant.refunds(order_id)) == sorted(exact(it["paid"]) for it in order["items"])


async def test_a_cancellation_gives_back_all_that_was_paid_once(shop):
    needs(shop, "cancel_order")
    order_id = await shop.order()
    async with shop.tools() as tools:
        total = (await read(tools, order_id))["total"]
        cancel = keyed(order_id=order_id, reason="not given", amount=total)
        if shop.name != "demo":  # which takes no `amount` here, and so is sent none
            assert (await tools("cancel_order", **keyed(**cancel) | {"amount": 1}))["ok"] is False
            assert (await read(tools, order_id))["status"] == "pending"
        for _ in range(2):
            assert {"ok": True, "amount": total}.items() >= (await tools("cancel_order", **cancel)).items()
        assert (await tools("cancel_order", **keyed(**cancel)))["ok"] is False
        assert (await read(tools, order_id))["status"] == "cancelled"
    assert await shop.merchant.refunds(order_id) == [exact(total)]


async def test_an_address_changes_and_then_shows(shop):
    customer_id = await shop.merchant.customer(email := new_email())
    order_id = await shop.order(email=email, customer_id=customer_id)
    async with shop.tools() as tools:
        change = keyed(order_id=order_id, **MOVED)
        assert [await tools("change_address", **change) for _ in range(2)] == [{"ok": True}] * 2
        fields = (await read(tools, order_id))["address_fields"]
        assert all(fields[name] == ADDRESS[name] for name in ("name", "line1", "line2", "city", "postcode"))
        if "change_customer_address" in tools.names:
            assert (await tools("change_customer_address", **keyed(customer_id=customer_id, **MOVED)))["ok"]
            assert (
                "9 Oak Ave" in (await tools("get_customer", customer_id=customer_id))["customer"]["address"]
            )


async def test_a_return_starts_once_and_is_refunded_only_when_asked(shop):
    needs(shop, "start_return")
    order_id = await shop.arrived()
    async with shop.tools() as tools:
        order = await read(tools, order_id)
        refund = refund_of(order)
        start = keyed(order_id=order_id, item_ids=refund["item_ids"], reason="faulty")
        started = await tools("start_return", **start)
        assert started["ok"] and await tools("start_return", **start) == started
        found = (await tools("get_return", return_id=started["return_id"]))["return"]
        assert (found["customer_id"], found["status"]) == (order["customer_id"], "requested")
        assert await tools("get_return", return_id="98765432") == {"return": None}

        await shop.merchant.receive(started["return_id"])
        assert (await tools("get_return", return_id=started["return_id"]))["return"]["status"] == "received"
        assert statuses(await read(tools, order_id)) == [None, None]
        assert await shop.merchant.refunds(order_id) == []
        for _ in range(2):
            assert (await tools("refund_items", **refund))["ok"]
        assert statuses(await read(tools, order_id)) == ["refunded", None]
    assert await shop.merchant.refunds(order_id) == [exact(refund["amount"])]
    assert await shop.merchant.returns(order_id) == 1


async def test_what_an_order_does_not_allow_is_refused_and_changes_nothing(shop):
    sent, pending = await shop.arrived(), await shop.order()
    async with shop.tools() as tools:
        before = [await read(tools, it) for it in (sent, pending)]
        unit, waiting = (it["items"][0]["item_id"] for it in before)
        for tool, arguments in [
            ("change_address", {"order_id": sent, **MOVED}),
            ("change_address", {"order_id": "98765432", **MOVED}),
            ("cancel_order", {"order_id": sent, "reason": "x"}),
            ("refund_items", {"order_id": pending, "item_ids": [waiting] * 3, "reason": "x"}),
            ("refund_items", {"order_id": pending, "item_ids": ["98765432"], "reason": "x"}),
            ("refund_items", {"order_id": pending, "item_ids": [], "reason": "x"}),
            ("start_return", {"order_id": pending, "item_ids": [waiting], "reason": "x"}),
            ("start_return", {"order_id": sent, "item_ids": [unit] * 3, "reason": "x"}),
            ("exchange_items", {"order_id": sent, "item_ids": [unit], "new_item_ids": ["98765432"]}),
        ]:
            if tool in tools.names:
                result = await tools(tool, **keyed(**arguments))
                assert result["ok"] is False and result["reason"], (tool, arguments)
        assert [await read(tools, it) for it in (sent, pending)] == before
    assert [await shop.merchant.refunds(it) for it in (sent, pending)] == [[], []]


async def test_only_a_signed_webhook_gives_events(shop):
    needs(shop, "read_webhook")
    order_id, return_id = await shop.arrived(), None
    async with shop.tools() as tools:
        if "start_return" in tools.names:
            unit = (await read(tools, order_id))["items"][0]["item_id"]
            started = await tools("start_return", **keyed(order_id=order_id, item_ids=[unit], reason="x"))
            await shop.merchant.receive(return_id := started["return_id"])
        headers, body = await shop.merchant.webhook(order_id, return_id)

        async def deliver(headers, body):
            return await tools("read_webhook", headers=headers, body_base64=base64.b64encode(body).decode())

        first = await deliver(headers, body)
        assert first["authentic"] and await deliver(headers, body) == first
        assert [it["key"] for it in first["events"]] == [return_id or order_id]
        for altered in ((headers, body + b" "), ({}, body)):
            assert await deliver(*altered) == {"authentic": False, "events": []}


async def test_a_shop_that_is_set_up_has_no_problems(shop):
    needs(shop, "diagnose")
    async with shop.tools() as tools:
        assert await tools("diagnose") == {"problems": []}
