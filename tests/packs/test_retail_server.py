import json
from datetime import datetime, timedelta

import pytest
from mcp import Client

from packs.retail import server

KEYBOARDS, SHIPPED, DELIVERED = "ORD-20261009", "ORD-20261003", "ORD20240515001"


@pytest.fixture
def file(tmp_path):
    server.database.file = tmp_path / "shop.json"
    server.database.load()
    return server.database.file


async def call(tool, **arguments):
    async with Client(server.server) as client:
        return (await client.call_tool(tool, arguments)).structured_content


async def order(order_id):
    return (await call("get_order", order_id=order_id))["order"]


def yesterday():
    return str(datetime.now(server.ZONE).date() - timedelta(days=1))


@pytest.mark.parametrize(("customer", "name"), [("demo", "机械键盘"), ("emma", "Mechanical Keyboard")])
async def test_each_demo_customer_placed_two_orders_yesterday(file, customer, name):
    orders = (await call("list_orders", customer_id=customer))["orders"]
    first, second = (each for each in orders if each["placed_at"].startswith(yesterday()))
    assert {each["customer_id"] for each in orders} == {customer}
    assert (first["status"], second["status"]) == ("pending", "pending")
    assert [unit["name"] for unit in first["items"]] == [name, name]
    product = await call("get_product", product_id=first["items"][0]["product_id"])
    assert [variant["available"] for variant in product["variants"]] == [True, True, True, False]


async def test_products_are_found_by_name_and_an_order_has_its_total(file):
    found = (await call("search_products", query="mechanical keyboards"))["products"]
    assert found == [{"product_id": "keyboard-us", "name": "Mechanical Keyboard"}]
    assert (await call("search_products", query="kettle"))["products"] == []
    assert (await order("#W2375011")).items() >= {"total": 48.5, "payment": "Visa ending 4242"}.items()


async def test_a_write_happens_once_per_key_and_unit(file):
    refund = {"order_id": KEYBOARDS, "item_ids": ["KB-RED"], "reason": "x"}
    for _ in range(2):
        assert await call("refund_items", **refund, idempotency_key="a") == {"ok": True}
    assert [unit.get("status") for unit in (await order(KEYBOARDS))["items"]] == ["refunded", None]
    assert json.loads(file.read_bytes())["ledger"] == [
        {"tool": "refund_items", "arguments": refund, "idempotency_key": "a"}
    ]
    assert not (await call("cancel_order", order_id=KEYBOARDS, reason="x", idempotency_key="a"))["ok"]

    swap = {"order_id": KEYBOARDS, "item_ids": ["KB-RED"], "new_item_ids": ["KB-WHITE"]}
    assert (await call("exchange_items", **swap, idempotency_key="b"))["ok"]
    assert [unit["status"] for unit in (await order(KEYBOARDS))["items"]] == ["refunded", "exchanged"]
    assert not (await call("refund_items", **refund, idempotency_key="c"))["ok"]


async def test_a_return_starts_once_per_key_and_refunds_nothing(file):
    given = {"order_id": DELIVERED, "item_ids": ["FLASK-BLUE"], "reason": "x", "idempotency_key": "a"}
    started = await call("start_return", **given)
    assert await call("start_return", **given) == started
    found = (await call("get_return", return_id=started["return_id"]))["return"]
    assert (found["customer_id"], found["status"]) == ("demo", "requested")
    assert not any(unit.get("status") for unit in (await order(DELIVERED))["items"])


@pytest.mark.parametrize(
    ("tool", "order_id", "arguments"),
    [
        ("change_address", SHIPPED, {"address": "x"}),
        ("change_address", KEYBOARDS, {"address": " "}),
        ("change_address", "missing", {"address": "x"}),
        ("cancel_order", DELIVERED, {"reason": "x"}),
        ("refund_items", SHIPPED, {"item_ids": ["LAMP-CN-WHITE"], "reason": "x"}),
        ("refund_items", KEYBOARDS, {"item_ids": ["KB-RED"] * 3, "reason": "x"}),
        ("refund_items", KEYBOARDS, {"item_ids": [], "reason": "x"}),
        ("start_return", KEYBOARDS, {"item_ids": ["KB-RED"], "reason": "x"}),
        ("start_return", DELIVERED, {"item_ids": ["FLASK-BLUE"] * 2, "reason": "x"}),
        ("exchange_items", KEYBOARDS, {"item_ids": ["KB-RED"] * 2, "new_item_ids": ["KB-WHITE", "KB-BROWN"]}),
        ("exchange_items", KEYBOARDS, {"item_ids": ["KB-RED"] * 2, "new_item_ids": ["KB-WHITE"]}),
        ("exchange_items", KEYBOARDS, {"item_ids": ["KB-RED"], "new_item_ids": ["MOUSE-PINK"]}),
    ],
)
async def test_a_refused_write_changes_nothing(file, tool, order_id, arguments):
    saved, before = file.read_bytes(), await order(order_id)
    result = await call(tool, order_id=order_id, idempotency_key="k", **arguments)
    assert result["ok"] is False
    assert result["reason"]
    assert (file.read_bytes(), await order(order_id)) == (saved, before)


@pytest.mark.parametrize(
    ("contact", "customer"),
    [
        ("+86 138-0013-8000", "demo"),
        ("Demo@Example.com", "demo"),
        ("13900139000", None),
        ("8000", None),
        ("", None),
    ],
)
async def test_only_the_owners_contact_verifies(file, contact, customer):
    assert await call("verify_customer", order_id=KEYBOARDS, contact=contact) == {"customer_id": customer}


async def test_the_file_can_be_edited_and_deleted_under_the_server(file):
    file.write_text('{"orders": []}')
    assert await order(KEYBOARDS) is None
    file.unlink()
    assert (await order(KEYBOARDS))["status"] == "pending"


async def test_yesterdays_order_stays_yesterdays(file):
    shop = json.loads(file.read_bytes())
    shop["today"], shop["orders"][0]["placed_at"] = "2020-01-02", "2020-01-01T10:00:00+08:00"
    file.write_text(json.dumps(shop))
    assert (await order(KEYBOARDS))["placed_at"].startswith(yesterday())
