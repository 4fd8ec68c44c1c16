"""What is special to Medusa, on the real one that `with-medusa` starts."""

import asyncio
import base64
import json
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import count
from pathlib import Path

import httpx2
import jwt
import pytest
from fastapi import FastAPI, Request, Response

from benchmarks.faults.cluster import WIDGET, WIDGET_SECRET, Handrail, start
from handrail.processes.server import free_port
from packs.retail.shops.connector import ShopSettings
from packs.retail.shops.medusa import Shop, reading
from starter.api.server import listen, serving
from tests.packs.shops.medusa_store import HOME, Store, unique
from tests.packs.shops.merchant import connected
from tests.starter.widget.visitor import Visitor
from tests.support import until

pytestmark = pytest.mark.skipif("MEDUSA_URL" not in os.environ, reason="needs tests/packs/shops/with-medusa")
GUIDE = Path(__file__).parents[3] / "docs/guides/medusa.md"


@pytest.fixture(scope="module")
def store():
    return Store()


@pytest.fixture(scope="module")
def wares(store):
    return store.lamp_and_mug()


@pytest.fixture
async def tools(store):
    return lambda url=store.url: connected("medusa", ShopSettings(url, "", store.secret))


def delivered(store, customer, variants, **how):
    order = store.order(customer, variants, discount=10, **how)
    store.ship(order)
    store.deliver(order)
    return order


class Relay:
    """Passes calls to Medusa. `after(request)` runs once Medusa has answered, and before the caller hears."""

    def __init__(self):
        self.url, self.after, self.instead = "", lambda _: None, lambda _: None

    @asynccontextmanager
    async def before(self, url):
        app = FastAPI()

        @app.api_route("/{path:path}", methods=["GET", "POST", "DELETE"])
        async def forward(request: Request):
            if made := self.instead(request):
                return made
            headers = {k: v for k, v in request.headers.items() if k in ("authorization", "content-type")}
            target = f"{request.url.path}?{request.url.query}"
            answer = await http.request(request.method, target, headers=headers, content=await request.body())
            self.after(request)
            return Response(answer.content, answer.status_code, media_type="application/json")

        async with (
            httpx2.AsyncClient(base_url=url, timeout=60) as http,
            serving(app, listen("127.0.0.1", 0)) as self.url,
        ):
            yield self


@pytest.fixture(scope="module")
async def relay(store):
    async with Relay().before(store.url) as running:
        yield running


@pytest.fixture(scope="module")
async def deployed(servers, store, relay, tmp_path_factory):
    """The guide's pack, with `worker` and `serve` as processes. No event is sent, so it has to poll."""
    folder = tmp_path_factory.mktemp("medusa")
    command = [Path(sys.executable).with_name("handrail"), "init", folder / "shop", "--shop", "medusa"]
    subprocess.run(command, check=True, capture_output=True)
    own = {"shop": "medusa", "shop_url": relay.url, "shop_secret": store.secret, "pack": folder / "shop"}
    own |= {"temporal_address": servers.temporal.address, "redis_url": servers.redis.url, "mode": "AI_AUTO"}
    own |= {"task_queue": unique("medusa"), "redis_prefix": unique("medusa"), "admin_token": unique("admin")}
    own |= {"poll_seconds": 1, "poll_max_seconds": 2, "heartbeat_seconds": 2, "workflow_task_seconds": 3}
    own |= {"gateway_token": unique("gateway"), "write_seconds": 300}  # for five deaths in one return
    env = WIDGET | {f"HANDRAIL_{name.upper()}": str(value) for name, value in own.items()}
    worker, serve = Handrail("worker", folder, env), Handrail("serve", folder, env, free_port())
    try:
        await start(worker, serve)
        async with httpx2.AsyncClient(base_url=serve.url, timeout=30) as http:
            yield worker, http
    finally:
        worker.kill()
        serve.kill()


async def signed_in(http, customer):
    return await Visitor.arrive(http, identity=jwt.encode({"sub": customer, "exp": 2**32}, WIDGET_SECRET))


async def say(visitor, text):
    return (await visitor.say(text))["messages"][-1]["text"]


async def told(visitor, words, seconds=60):
    async def heard():
        await asyncio.sleep(0.3)
        return "\n".join(it["text"] for it in (await visitor.read())["messages"] if it["role"] == "ai")

    return await until(heard, lambda text: words in text, seconds)


async def test_a_customer_tracks_changes_an_address_and_cancels(store, wares, deployed):
    ann = store.customer()
    sent, paid = store.order(ann, wares), store.order(ann, wares, discount=10)
    store.ship(sent, "1Z4242")
    visitor = await signed_in(deployed[1], ann)
    answer = await say(visitor, f"Where is my order #{sent['display_id']}?")
    assert "has shipped" in answer and "1Z4242" in answer

    await say(visitor, f"Change the address of order #{paid['display_id']}")
    assert "501 Pine Ave" in await say(visitor, "501 Pine Ave, Boise, ID 83702")
    await visitor.send("yes")
    await told(visitor, "will now go to")
    address = store.read(paid)["shipping_address"]
    parts = [address[name] for name in ("last_name", "address_1", "city", "province", "postal_code")]
    assert parts == ["Lee", "501 Pine Ave", "Boise", "ID", "83702"]

    assert "Cancel all of order" in await say(visitor, f"Cancel order #{paid['display_id']}")
    await visitor.send("yes")
    await told(visitor, "is cancelled")
    now = store.read(paid)
    assert (now["status"], store.refunds(paid), now["summary"]["pending_difference"]) == ("canceled", [45], 0)
    assert store.refunds(sent) == []


async def return_the_lamp(store, order, visitor, meanwhile=None):
    assert "32 USD" in await say(visitor, "I want to return the desk lamp because it flickers")
    await visitor.send("yes")
    await told(visitor, "1 Depot Way", 240)
    [made] = store.returns(order)
    lamp = next(line["id"] for line in order["items"] if line["title"] == "Desk Lamp")
    assert [(each["item_id"], each["quantity"]) for each in made["items"]] == [(lamp, 1)]
    assert (made["status"], store.refunds(order)) == ("requested", [])
    if meanwhile:
        meanwhile()
    await asyncio.to_thread(store.receive, made)
    assert (await told(visitor, "32 USD has been refunded", 240)).count("has been refunded") == 1
    summary = store.read(order)["summary"]
    assert (len(store.returns(order)), store.refunds(order)) == (1, [32])
    assert (summary["refunded_total"], summary["pending_difference"]) == (32, 0)


async def test_a_guest_returns_one_of_two_discounted_items(store, wares, deployed):
    email = f"{unique('guest')}@example.com"
    order, other = delivered(store, None, wares, email=email), store.order(None, wares, email=email)
    visitor = await Visitor.arrive(deployed[1])
    await say(visitor, "Where is my order?")
    assert "has been delivered" in await say(visitor, f"#{order['display_id']} {email}")
    await return_the_lamp(store, order, visitor)
    assert "has not shipped" not in await say(visitor, f"Where is my order #{other['display_id']}?")


@pytest.mark.parametrize("victim", ["connector", "worker"])
async def test_a_death_at_each_step_leaves_one_return_and_one_refund(store, wares, relay, deployed, victim):
    (worker, http), ann, steps, restarts = deployed, store.customer(), [], []
    order = delivered(store, ann, wares)

    def kill(step):
        steps.append(step)
        children = subprocess.run(["pgrep", "-P", str(worker.pid), "-f", "shops"], capture_output=True)
        os.kill(int(children.stdout), signal.SIGKILL)
        if victim == "worker":
            worker.kill()
            restarts.append(asyncio.create_task(start(worker)))

    def after(request):
        step = request.url.path.rpartition("/")[2].replace(order["id"], "mark")
        if request.method == "POST" and step not in steps:
            kill(step)

    relay.after = after
    try:
        await return_the_lamp(store, order, await signed_in(http, ann), lambda: kill("wait"))
    finally:
        relay.after = lambda _: None
        await asyncio.gather(*restarts)
    assert steps == ["returns", "request-items", "request", "wait", "mark", "refund"]


class Death(BaseException):
    """The connector can no more handle it than a SIGKILL."""


async def test_a_connector_that_dies_after_any_one_call_is_followed_by_one_that_finishes(
    store, wares, monkeypatch
):
    monkeypatch.setattr(reading, "IN_FLIGHT", timedelta(0))  # each of these calls is over when it dies

    async def attempt(write, order, calls=None):
        shop, made = Shop(ShopSettings(store.url, "", store.secret)), count(1)

        async def die(_):
            if next(made) == calls:
                raise Death

        shop.http.event_hooks["response"] = [die]
        extra = [None] if write == "refund_items" else []
        async with shop.http:
            try:
                return await getattr(shop, write)(str(order["display_id"]), wares[:1], "Dim", write, *extra)
            except Death:
                return None

    ann = store.customer()
    for calls in count(1):
        order = delivered(store, ann, wares)
        survived = await attempt("start_return", order, calls)
        started = await attempt("start_return", order)
        [made] = store.returns(order)
        assert made["id"].endswith(started.return_id[-7:]) and [it["quantity"] for it in made["items"]] == [1]
        store.receive(made)
        paid = await attempt("refund_items", order, calls)
        assert (await attempt("refund_items", order), store.refunds(order)) == (32, [32])
        if survived and paid:
            break
    assert calls == 8


async def test_a_refund_that_medusa_is_still_making_is_waited_for(store, wares, tools):
    order = delivered(store, store.customer(), wares)
    call = {
        "order_id": str(order["display_id"]),
        "item_ids": wares[1:],
        "reason": "Chip",
        "idempotency_key": "k",
    }
    async with Relay().before(store.url) as slow, tools(slow.url) as first, tools() as second:
        slow.instead = lambda request: request.url.path.endswith("/refund") and Response(status_code=504)
        assert (await first.client.call_tool("refund_items", call)).is_error
        again = asyncio.create_task(second("refund_items", **call))
        await asyncio.sleep(2)
        mug = next(line["id"] for line in order["items"] if line["title"] == "Coffee Mug")
        store.post(
            f"payments/{store.payment(order)['id']}/refund", amount=8, note=reading.note("k", [mug], "")
        )
        assert await again == {"ok": True, "amount": 8}
    assert store.refunds(order) == [8]


async def test_an_order_stays_open_if_its_refund_is_declined(store, wares, tools):
    order = store.order(store.customer(), wares)
    declined = Response(json.dumps({"message": "the card is closed"}), 400)
    async with Relay().before(store.url) as bank, tools(bank.url) as call:
        bank.instead = lambda request: request.url.path.endswith("/refund") and declined
        answer = await call("cancel_order", order_id=str(order["display_id"]), reason="", idempotency_key="k")
    assert (answer, store.read(order)["status"]) == ({"ok": False, "reason": "the card is closed"}, "pending")


async def test_a_payment_that_was_only_authorised_is_released(store, wares, tools):
    order = store.order(store.customer(), wares, captured=False)
    number = str(order["display_id"])
    async with tools() as call:
        for _ in range(2):
            answer = await call("cancel_order", order_id=number, reason="", idempotency_key="k", amount=55)
            assert answer == {"ok": True, "amount": 55}
        assert (await call("get_order", order_id=number))["order"]["status"] == "cancelled"
    assert store.payment(order)["canceled_at"] and store.refunds(order) == []
    assert store.read(order)["credit_line_total"] == 0


async def test_taxed_units_come_back_one_by_one_and_add_up(store, wares, tools):
    """Three mugs at 10, less 10, with 8.875% tax, cost 21.775."""
    order = delivered(store, store.customer(), wares[1:] * 3, address=HOME | {"province": "ny"})
    one = {"order_id": str(order["display_id"]), "item_ids": wares[1:], "reason": "Chipped"}
    async with tools() as call:
        for n in range(3):
            assert (await call("start_return", **one, idempotency_key=f"return {n}"))["ok"]
            store.receive(next(it for it in store.returns(order) if it["status"] == "requested"))
            assert (await call("refund_items", **one, idempotency_key=f"refund {n}"))["ok"]
        assert not (await call("start_return", **one, idempotency_key="more"))["ok"]
        assert not (await call("refund_items", **one, idempotency_key="more"))["ok"]
    assert store.refunds(order) == [7.26, 7.26, 7.26]


async def test_the_guides_subscriber_names_the_return(store, wares, tools):
    order, heard = delivered(store, store.customer(), wares), []
    app = FastAPI()

    @app.post("/v1/shop/webhook")
    async def webhook(request: Request):
        heard.append(
            {"headers": dict(request.headers), "body_base64": base64.b64encode(await request.body()).decode()}
        )

    async with tools() as call, serving(app, listen("127.0.0.1", 0)) as url:
        one = {"order_id": str(order["display_id"]), "item_ids": wares[:1], "reason": "Dim"}
        started = await call("start_return", **one, idempotency_key="k")
        data = json.dumps({"order_id": order["id"], "return_id": store.returns(order)[0]["id"]})
        code = (
            GUIDE.read_text().split("```ts\n")[1].split("```")[0]
            + f"await tellHandrail({{event: {{data: {data}}}}})"
        )
        env = os.environ | {"HANDRAIL_URL": url, "HANDRAIL_SHOP_SECRET": store.secret}
        await asyncio.to_thread(
            subprocess.run, ["node", "--input-type=module", "-e", code], env=env, check=True
        )
        assert [each["key"] for each in (await call("read_webhook", **heard[0]))["events"]] == [
            started["return_id"]
        ]
