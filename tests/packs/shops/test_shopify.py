"""What is peculiar to Shopify, against a stand-in that is itself held to the real schema."""

import base64
import gzip
import json
import os
import shutil
import subprocess
import tarfile
from decimal import Decimal
from itertools import count
from pathlib import Path

import graphql
import pytest

from packs.retail.shops.connector import Refused, ShopError, ShopSettings
from packs.retail.shops.records import Address
from packs.retail.shops.shopify import Shop, admin, queries
from tests.packs.shops.merchant import connected
from tests.packs.shops.shopify_shop import merchant
from tests.standins.shopify import terms

PACKAGE = "@shopify/dev-mcp@1.16.0"
CACHE = Path(__file__).parents[3] / ".shopify_cache"
EMAIL = "emma@example.com"
NEW = Address(line1="9 New Street", city="Boise", region="Idaho", postcode="83702")
UNIT = Decimal("16.20")  # 20.00, less a quarter, with 8% tax


@pytest.fixture
async def owner():
    async with merchant() as made:
        made.shop = Shop(made.settings)
        async with made.shop.http:
            yield made


async def bought(owner, quantity=2, *, delivered=False, discount=10, **fields):
    """Gives the order's number, and the id of its like units."""
    goods = await owner.product("Desk Lamp", Decimal(20))
    lines = {goods.variant_ids[0]: quantity}
    order_id = await owner.order(lines, email=EMAIL, discount=Decimal(discount), **fields)
    if delivered:
        await owner.deliver(order_id)
    return order_id, (await owner.shop.get_order(order_id)).items[0].item_id


async def returned(owner):
    order_id, item = await bought(owner, delivered=True)
    started = await owner.shop.start_return(order_id, [item], "broken", f"return {order_id}")
    await owner.receive(started.return_id)
    return order_id, item, started.return_id


# Each gives a write, what to read of Shopify's own records afterwards, and what that must be.


async def cancelling(owner):
    order_id, _ = await bought(owner)
    total = Decimal("37.40")
    return (
        lambda shop: shop.cancel_order(order_id, "x" * 300, order_id, total),
        owner.refunds,
        order_id,
        [total],
    )


async def refunding(owner):
    order_id, item = await bought(owner)
    return (
        lambda shop: shop.refund_items(order_id, [item], "", order_id, UNIT),
        owner.refunds,
        order_id,
        [UNIT],
    )


async def starting_a_return(owner):
    order_id, item = await bought(owner, delivered=True)
    return lambda shop: shop.start_return(order_id, [item], "x" * 300, order_id), owner.returns, order_id, 1


async def refunding_a_return(owner):
    order_id, item, _ = await returned(owner)
    return (
        lambda shop: shop.refund_items(order_id, [item], "", order_id, UNIT),
        owner.refunds,
        order_id,
        [UNIT],
    )


async def readdressing(owner):
    order_id, _ = await bought(owner)

    async def read(order_id):
        return (await owner.shop.get_order(order_id)).address

    line = "Emma Stone, 9 New Street, Boise, ID 83702, US"
    return lambda shop: shop.change_address(order_id, NEW, order_id), read, order_id, line


async def moving_house(owner):
    customer, home = await owner.customer(EMAIL), NEW.model_copy(update={"country": "US"})

    async def read(customer):
        return (await owner.shop.get_customer(customer)).address

    line = "Emma Stone, 9 New Street, Boise, ID 83702, US"
    return lambda shop: shop.change_customer_address(customer, home, customer), read, customer, line


@pytest.mark.parametrize(
    "case", [cancelling, refunding, starting_a_return, refunding_a_return, readdressing, moving_house]
)
async def test_a_write_that_is_cut_after_any_call_happens_once(owner, case, monkeypatch):
    monkeypatch.setattr("packs.retail.shops.shopify.shop.POLL_SECONDS", 0)
    for calls in count(1):
        write, read, record, expected = await case(owner)
        owner.store.cut_after = calls
        try:
            await write(owner.shop)
        except Exception as error:
            assert "502" in str(error)
        else:
            break
        owner.store.run_jobs()
        owner.store.replays.clear()  # as after a day
        assert await write(owner.shop) == await write(owner.shop)
        assert await read(record) == expected
    assert calls > 3


async def test_a_cancellation_is_not_done_or_refused_while_its_job_runs(owner, monkeypatch):
    monkeypatch.setattr("packs.retail.shops.shopify.shop.PATIENCE_SECONDS", 0)
    write, read, order_id, expected = await cancelling(owner)
    for cause in ("still cancelling", "may yet succeed"):
        with pytest.raises(ShopError, match=cause):
            await write(owner.shop)
    owner.store.run_jobs()
    assert [await write(owner.shop)] == await read(order_id) == expected


@pytest.mark.parametrize("case", [cancelling, refunding, refunding_a_return])
@pytest.mark.parametrize("status", ["FAILURE", "UNKNOWN"])
async def test_a_payment_that_may_have_failed_is_never_shown_as_done(owner, case, status):
    write, _, order_id, _ = await case(owner)
    owner.store.refund_status = status
    with pytest.raises(ShopError, match="back"):
        await write(owner.shop)
    order = await owner.shop.get_order(order_id)
    assert order.status != "cancelled" and [it.status for it in order.items] == [None, None]


async def test_a_user_error_is_a_refusal(owner):
    order_id, item = await bought(owner)
    owner.store.declining["refundCreate"] = "The payment is in dispute"
    async with connected("shopify", owner.settings) as tools:
        said = await tools("refund_items", order_id=order_id, item_ids=[item], reason="", idempotency_key="k")
    assert said == {"ok": False, "reason": "The payment is in dispute"}


@pytest.mark.parametrize("case", [cancelling, refunding, refunding_a_return])
async def test_money_that_shopify_would_only_record_is_left_to_staff(owner, case):
    write, read, order_id, _ = await case(owner)
    owner.placed(order_id)["transactions"][0]["manualPaymentGateway"] = True
    with pytest.raises(Refused, match="not paid online"):
        await write(owner.shop)
    assert await read(order_id) == []


async def test_each_unit_is_refunded_as_shown_in_the_customers_currency(owner):
    order_id, item = await bought(owner, 3, presentmentCurrencyCode="EUR", taxesIncluded=True)
    order = await owner.shop.get_order(order_id)
    shown = [it.paid for it in order.items]
    assert (order.currency, shown) == ("EUR", [Decimal("16.67"), Decimal("16.67"), Decimal("16.66")])
    with pytest.raises(Refused, match="agreed"):
        await owner.shop.refund_items(order_id, [item], "", "list price", Decimal(20))
    for n, amount in enumerate(shown):
        await owner.shop.refund_items(order_id, [item], "", f"unit {n}", amount)
    assert await owner.refunds(order_id) == shown


async def test_a_return_that_staff_refunded_is_not_paid_again_for_the_unit_that_was_kept(owner):
    order_id, item, return_id = await returned(owner)
    sent_back = owner.record("Return", return_id)
    paid = {"transactionAmount": {"amount": UNIT, "currencyCode": "USD"}}
    owner.store.returnProcess(
        {
            "returnId": sent_back["id"],
            "returnLineItems": sent_back["lines"],
            "financialTransfer": {"issueRefund": {"orderTransactions": [paid]}},
        }
    )
    with pytest.raises(Refused, match="settled"):
        await owner.shop.refund_items(order_id, [item], "", "k", UNIT)
    assert await owner.refunds(order_id) == [UNIT]


@pytest.mark.parametrize(
    ("status", "disposition", "expected"),
    [
        ("OPEN", "PROCESSING_REQUIRED", "requested"),
        ("OPEN", "NOT_RESTOCKED", "received"),
        ("OPEN", "MISSING", "rejected"),
        ("CLOSED", None, "cancelled"),
    ],
)
async def test_a_return_is_received_only_on_the_warehouses_word(owner, status, disposition, expected):
    order_id, item = await bought(owner, delivered=True)
    return_id = (await owner.shop.start_return(order_id, [item], "", "k")).return_id
    owner.record("Return", return_id)["status"] = status
    if disposition:
        owner.store.receive(owner.record("Return", return_id), disposition)
    assert (await owner.shop.get_return(return_id)).status == expected


async def test_orders_are_listed_newest_first_over_pages(owner):
    emma = await owner.customer(EMAIL)
    placed = [(await bought(owner, customer_id=emma))[0] for _ in range(11)]
    assert [it.order_id for it in await owner.shop.list_orders(emma)] == placed[::-1]
    assert await owner.shop.find_customer(EMAIL) == emma


async def test_a_late_retry_does_not_undo_a_newer_address(owner):
    emma = await owner.customer(EMAIL)
    for key, street in [("a", "1 First St"), ("b", "2 Second St"), ("a", "1 First St")]:
        await owner.shop.change_customer_address(
            emma, NEW.model_copy(update={"line1": street, "country": "US"}), key
        )
    assert (await owner.shop.get_customer(emma)).address_fields.line1 == "2 Second St"


async def test_a_customers_text_stays_text_in_a_search(owner):
    order_id, _ = await bought(owner)
    draft = owner.store.add_product("Secret Lamp", [], status="DRAFT")
    for typed in (order_id[:3], f'x" OR name:"{order_id}', "\\"):
        assert await owner.shop.get_order(typed) is None
        assert terms(owner.store.exchanges[-1][1]["search"]) == [("name", typed), ("name", f"#{typed}")]
    [found] = await owner.shop.search_products("lamps) OR status:draft")
    assert (await owner.shop.get_product(found.product_id)).name == "Desk Lamp"
    assert await owner.shop.get_product(draft["legacyResourceId"]) is None


async def test_a_throttled_call_waits_but_not_for_ever(owner, monkeypatch):
    write, read, order_id, expected = await refunding(owner)
    owner.store.throttled = 2
    await write(owner.shop)
    assert await read(order_id) == expected
    monkeypatch.setattr(admin, "PATIENCE_SECONDS", 0.1)
    owner.store.throttled = 100
    with pytest.raises(ShopError, match="throttling"):
        await owner.shop.get_order(order_id)


async def test_a_token_is_kept_until_it_expires_or_is_revoked(owner):
    assert await owner.shop.diagnose() == await owner.shop.diagnose() == []
    assert len(owner.store.tokens) == 1
    owner.store.tokens.clear()
    owner.store.token_seconds = admin.EARLY_SECONDS
    assert await owner.shop.diagnose() == await owner.shop.diagnose() == []
    assert len(owner.store.tokens) == 2


async def test_a_missing_scope_or_a_wrong_secret_is_named(owner):
    owner.store.scopes.remove("read_all_orders")
    [problem] = await owner.shop.diagnose()
    assert "read_all_orders" in problem and "60 days" in problem
    async with connected("shopify", ShopSettings(owner.settings.url, owner.settings.key, "wrong")) as tools:
        assert "HANDRAIL_SHOP_SECRET" in (await tools("diagnose"))["problems"][0]


async def test_only_a_signed_webhook_becomes_an_event(owner):
    order_id, _, return_id = await returned(owner)
    headers, body = await owner.webhook(order_id, return_id)
    async with connected("shopify", owner.settings) as tools:
        real, forged = [
            await tools("read_webhook", headers=headers, body_base64=base64.b64encode(it).decode())
            for it in (body, body + b" ")
        ]
    assert [it["key"] for it in real["events"]] == [return_id] and not forged["authentic"]


def real_schema():
    """It is Shopify's, so it is fetched and never committed."""
    kept = CACHE / f"admin_{admin.VERSION}.json.gz"
    if not kept.exists():
        if not shutil.which("npm") and not os.environ.get("CI"):
            pytest.skip("fetching Shopify's schema needs npm")
        CACHE.mkdir(exist_ok=True)
        packed = subprocess.run(
            ["npm", "pack", "--silent", PACKAGE],
            cwd=CACHE,
            check=True,
            stdout=subprocess.PIPE,
            text=True,
            timeout=300,
        )
        archive = CACHE / packed.stdout.strip()
        with tarfile.open(archive) as files:
            kept.write_bytes(files.extractfile(f"package/dist/data/{kept.name}").read())
        archive.unlink()
    return graphql.build_client_schema(
        json.loads(gzip.decompress(kept.read_bytes()))["data"], assume_valid=True
    )


def deprecated_in(value, kind):
    kind = graphql.get_named_type(kind)
    if isinstance(value, list):
        return [name for each in value for name in deprecated_in(each, kind)]
    if isinstance(value, dict):
        inner = [name for key, each in value.items() for name in deprecated_in(each, kind.fields[key].type)]
        return inner + [key for key in value if kind.fields[key].deprecation_reason]
    return [value] if value and graphql.is_enum_type(kind) and kind.values[value].deprecation_reason else []


async def test_every_query_its_variables_and_its_answer_fit_shopifys_real_schema(owner):
    schema = real_schema()
    rules = [*graphql.specified_rules, graphql.NoDeprecatedCustomRule]
    documents = {
        text: graphql.parse(text) for name, text in vars(queries).items() if name.isupper() and name[0] != "_"
    }
    for text, document in documents.items():
        assert graphql.validate(schema, document, rules) == [], text

    for case in (cancelling, refunding, refunding_a_return, readdressing, moving_house):
        write, read, record, _ = await case(owner)
        await write(owner.shop)
        await read(record)
    await owner.shop.change_customer_address(record, NEW, "again")
    await owner.shop.list_orders(record)
    await owner.shop.find_customer(EMAIL)
    await owner.shop.get_return(owner.store.all("Return")[0]["legacyResourceId"])
    await owner.shop.get_product((await owner.shop.search_products("lamp"))[0].product_id)
    await owner.shop.diagnose()
    assert {text for text, _, _ in owner.store.exchanges} == set(documents)

    for text, variables, data in owner.store.exchanges:
        assert (
            graphql.execute_sync(schema, documents[text], data, variable_values=variables).errors is None
        ), text
        for each in documents[text].definitions[0].variable_definitions or ():
            assert not deprecated_in(
                variables[each.variable.name.value], graphql.type_from_ast(schema, each.type)
            )
