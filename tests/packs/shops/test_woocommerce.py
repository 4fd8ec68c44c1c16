"""What can go wrong on WooCommerce in particular. The contract test has what holds on every platform."""

import asyncio
import itertools
from decimal import Decimal

import httpx2
import pytest

from packs.retail.shops.connector import Refused, ShopError, ShopSettings
from packs.retail.shops.records import Address
from packs.retail.shops.woocommerce import Shop
from tests.packs.shops.woocommerce_shop import HOME
from tests.standins.woocommerce import KEY, SECRET, WooCommerce, WPError

BUYER = HOME | {"email": "emma@example.com", "phone": "202-555-0143"}
BOULDER = Address(line1="9 Pearl St", city="Boulder", region="Colorado", postcode="80302")
PORTLAND = Address(line1="1 Oak St", city="Portland", region="OR", postcode="97201", country="US")


class Killed(Exception):
    """The connector's process ends, and so tidies nothing."""


class World:
    """Three mugs for 20.00 after a discount, and 5.00 for shipping, with 8.25% tax: 27.06."""

    def __init__(self, woo=None, **order):
        self.woo = woo or WooCommerce()
        self.woo.rates = {"CO": Decimal("0.0825")}
        self.customer, self.mug = (
            self.woo.add_customer(BUYER["email"], HOME),
            self.woo.add_product("Mug", "8.00"),
        )
        self.order = self.woo.add_order(self.customer, BUYER, [(self.mug, 3, "20")], shipping="5", **order)
        self.number, self.unit = self.order["number"], str(self.order["line_items"][0]["id"])
        self.sent = []

    def shop(self, url="https://shop.test/store", secret=SECRET, cut=None, error=Killed):
        """A new connector. It never hears the answer to its call number `cut`."""
        count = itertools.count(1)

        async def answer(request):
            self.sent.append(request)
            response = await httpx2.ASGITransport(self.woo.app, root_path="/store").handle_async_request(
                request
            )
            if next(count) == cut:
                raise error("cut")
            return response

        shop = Shop(ShopSettings(url, KEY, secret))
        shop.api._http = httpx2.AsyncClient(
            base_url=url, transport=httpx2.MockTransport(answer), trust_env=False
        )
        return shop

    def refund(self, key="k", units=1, amount=None, **how):
        return self.shop(**how).refund_items(self.number, [self.unit] * units, "broken", key, amount)

    def cancel(self, key="k", amount=None, **how):
        return self.shop(**how).cancel_order(self.number, "mistake", key, amount)

    def move(self, key="k", to=BOULDER, **how):
        return self.shop(**how).change_address(self.number, to, key)

    def move_home(self, key="k", to=BOULDER, **how):
        return self.shop(**how).change_customer_address(str(self.customer), to, key)

    def read(self):
        return self.shop().get_order(self.number)

    def minutes_pass(self):
        for note in self.woo.notes.values():
            note["date_created_gmt"] = "2020-01-01T00:00:00"

    @property
    def paid(self):
        return [str(amount) for id, amount in self.woo.payouts if id == self.order["id"]]

    @property
    def stock(self):
        return self.woo.products[self.mug]["stock_quantity"]


async def cuts(write, error, **more):
    """A world for each HTTP call of the write, which was cut just after that call."""
    whole = World()
    await asyncio.gather(write(whole, **more), return_exceptions=True)
    assert len(whole.sent) >= 3
    for cut in range(1, len(whole.sent) + 1):
        whole.woo.notes.clear()
        world = World(whole.woo)
        with pytest.raises(error):
            await write(world, cut=cut, error=error, **more)
        yield world


@pytest.mark.parametrize("error", [Killed, httpx2.ReadTimeout, asyncio.CancelledError])
@pytest.mark.parametrize(
    ("write", "amount", "status", "stock"),
    [(World.refund, "7.22", "processing", 8), (World.cancel, "27.06", "cancelled", 10)],
)
async def test_money_goes_back_once_wherever_the_write_is_cut(write, amount, status, stock, error):
    async for world in cuts(write, error):
        if world.woo.notes and not world.paid:
            assert error is Killed  # a connector that lives takes its claim back
            with pytest.raises(ShopError, match="may still be running"):
                await write(world)
            world.minutes_pass()
        assert await write(world) == await write(world) == Decimal(amount)
        assert (world.paid, world.order["status"], world.stock) == ([amount], status, stock)


async def test_an_address_change_is_finished_wherever_it_is_cut_and_never_made_again():
    async for world in cuts(World.move, Killed):
        await world.move()
        assert (await world.read()).address == "Emma Stone, 202-555-0143, 9 Pearl St, Boulder, CO 80302, US"
        await world.move("later", BOULDER.model_copy(update={"line1": "2 Elm St"}))
        await world.move()
        assert world.order["shipping"]["address_1"] == "2 Elm St"
    async for world in cuts(World.move_home, Killed):
        await world.move_home()
        assert (await world.shop().get_customer(str(world.customer))).address_fields.city == "Boulder"
        await world.move_home("later", PORTLAND)
        await world.move_home()
        assert world.woo.customers[world.customer]["shipping"]["city"] == "Portland"


async def test_an_address_that_changes_the_tax_is_undone_wherever_it_is_cut():
    async for world in cuts(World.move, Killed, to=PORTLAND):
        assert "Denver" in (await world.read()).address
        with pytest.raises(Refused, match="tax"):
            await world.move(to=PORTLAND)
        assert (world.order["shipping"]["address_2"], world.order["total"]) == ("Apt 5", "27.06")
    for change, why in (({"country": "GB"}, "abroad"), ({"region": "Narnia"}, "Narnia")):
        with pytest.raises(Refused, match=why):
            await World().move(to=BOULDER.model_copy(update=change))


@pytest.mark.parametrize("point", ["arrived", "saved", "paid"])
async def test_a_retry_while_the_first_request_runs_pays_nothing_and_shows_no_refund(point):
    world, reached, go = World(), asyncio.Event(), asyncio.Event()

    async def stall(at):
        if at == point and not reached.is_set():
            reached.set()
            await go.wait()

    world.woo.at = stall
    first = asyncio.create_task(world.refund())
    await reached.wait()
    for key in ("k", "another"):
        with pytest.raises(ShopError):
            await world.refund(key)
    assert [unit.status for unit in (await world.read()).items] == [None] * 3
    go.set()
    assert await first == await world.refund() == Decimal("7.22")
    assert world.paid == ["7.22"]


async def test_two_connectors_at_once_pay_once():
    world = World()

    async def slow(_):
        await asyncio.sleep(0.01)

    world.woo.at = slow
    await asyncio.gather(world.refund(), world.refund(), return_exceptions=True)
    assert world.paid == ["7.22"]


@pytest.mark.parametrize("write", [World.refund, World.cancel])
async def test_a_declined_refund_is_a_refusal_and_any_other_500_is_unknown(write):
    world = World()
    world.woo.declines = "The charge is disputed."
    with pytest.raises(Refused, match="disputed"):
        await write(world)
    world.woo.declines, world.order["payment_method"] = None, "cod"
    with pytest.raises(Refused, match="does not support automatic refunds"):
        await write(world)
    assert (world.order["status"], world.woo.refunds, world.woo.notes) == ("processing", {}, {})

    async def crash(at):
        if at == "paid":
            raise WPError(500, "internal_server_error", "There has been a critical error on this website.")

    world.woo.at, world.order["payment_method"] = crash, "stripe"
    for cause in ("critical error", "has not confirmed"):
        with pytest.raises(ShopError, match=cause):
            await write(world)
        world.minutes_pass()
    assert len(world.paid) == 1


async def test_units_and_then_the_rest_add_up_to_the_payment_and_its_tax():
    world = World()
    with pytest.raises(Refused, match=r"7\.22, not the 8"):
        await world.refund(amount=Decimal(8))
    await world.refund("a")
    with pytest.raises(Refused, match="not open"):
        await world.refund("b", units=3)
    await world.refund("c", units=2)
    await world.cancel("d", amount=Decimal("5.41"))
    assert world.paid == ["7.22", "14.43", "5.41"]
    taxes = [line["taxes"][1] for refund in world.woo.refunds.values() for line in refund["lines"]]
    assert taxes == [Decimal("-0.55"), Decimal("-1.10"), Decimal("-0.41")]
    assert ((await world.read()).status, world.stock) == ("cancelled", 10)


@pytest.mark.parametrize(
    ("decimals", "net", "costs"), [(2, "8.325", ["9.99"]), (0, "833.3", ["334", "333", "333"])]
)
async def test_a_price_with_its_tax_included_is_refunded_as_it_was_charged(decimals, net, costs):
    world = World()
    world.woo.decimals, world.woo.rates = decimals, {"CO": Decimal("0.2")}
    order = world.woo.add_order(0, BUYER, [(world.mug, len(costs), net)], currency="HUF")
    world.number, world.unit = order["number"], str(order["line_items"][0]["id"])
    assert [str(unit.paid) for unit in (await world.read()).items] == costs
    assert await world.refund() == Decimal(costs[0])


async def test_only_money_that_moved_shows_as_a_refund_or_a_cancellation():
    world = World()
    line = {"id": int(world.unit), "quantity": 3, "refund_total": 20}
    await world.woo.create_refund(world.order, {"amount": "20", "api_refund": False, "line_items": [line]})
    order = await world.read()
    assert ({unit.status for unit in order.items}, order.refunds[0].status) == ({None}, "unconfirmed")
    for write in (world.refund, world.cancel):
        with pytest.raises(Refused):
            await write()
    for status, shown in (
        ("cancelled", "cancelled, with no refund confirmed"),
        ("refunded", "marked as refunded"),
    ):
        world.woo.set_status(world.order, status)
        assert (await world.read()).status == shown
    unpaid = World(gateway="cod")
    assert (await unpaid.read()).status == "processing"
    with pytest.raises(Refused):
        await unpaid.cancel()


async def test_part_of_a_price_that_staff_gave_back_is_not_paid_again():
    world = World()
    line = {"id": int(world.unit), "refund_total": 3}
    await world.woo.create_refund(world.order, {"amount": "3", "line_items": [line]})
    assert await world.refund(units=3) == Decimal("18.65")


async def test_a_parcel_stops_changes_and_goods_that_were_sent_are_not_restocked():
    world = World()
    world.woo.track(world.order, "UPS", "1Z9")
    order = await world.read()
    assert (order.status, order.tracking[0].carrier, order.tracking[0].number) == ("shipped", "UPS", "1Z9")
    for write in (world.cancel, world.move):
        with pytest.raises(Refused):
            await write()
    world.woo.set_status(world.order, "completed")
    await world.refund()
    assert ((await world.read()).status, world.stock) == ("fulfilled", 7)


async def test_an_order_is_found_by_its_number_and_never_by_its_id():
    world = World(number="WEB-7")
    other = world.woo.add_order(0, BUYER, [(world.mug, 1, "8")], number=str(world.order["id"]))
    shop = world.shop()
    assert len((await shop.get_order("web-7")).items) == 3
    assert len((await shop.get_order(str(world.order["id"]))).items) == 1
    for typed in (str(other["id"]), "WEB", "emma@example.com", "../customers", "７"):
        assert await shop.get_order(typed) is None
    world.woo.searches_numbers, other["number"] = False, "WEB-8"
    assert "WEB-8" in (await shop.diagnose())[0]


async def test_a_list_has_every_page_and_no_guests_orders():
    world = World()
    for customer in [0] + [world.customer] * 101:
        last = world.woo.add_order(customer, BUYER, [(world.mug, 1, "8")])
    last["status"] = "checkout-draft"
    assert len(await world.shop().list_orders(str(world.customer))) == 101
    for id in ("0", "00", "", "-0", "0.0", "emma"):
        assert await world.shop().list_orders(id) == []


async def test_the_key_goes_over_plain_http_only_to_this_machine_and_the_secret_never():
    world = World()
    with pytest.raises(ShopError, match="https://"):
        await world.shop("http://shop.test/store").get_order(world.number)
    assert not world.sent
    shop = world.shop("http://localhost:8080/store")
    assert [each.name for each in await shop.search_products("mug")] == ["Mug"]
    assert await shop.search_products("50% off & 杯+") == []
    assert await shop.find_customer("Emma@example.com") == str(world.customer)
    assert not any(SECRET in str(each.url) or "authorization" in each.headers for each in world.sent)


async def test_the_doctor_names_what_is_missing():
    world = World()
    assert await world.shop().diagnose() == []
    assert "HANDRAIL_SHOP_SECRET" in (await world.shop(secret="wrong").diagnose())[0]
    world.woo.permissions, world.woo.hidden = "read", {"customers"}
    first, second = await world.shop().diagnose()
    assert "read customers" in first
    assert "Write permission" in second


async def test_a_signed_webhook_is_an_event_and_a_ping_is_none():
    world = World()

    def read(headers, body):
        return world.shop().read_webhook({name.lower(): value for name, value in headers.items()}, body)

    headers, body = world.woo.webhook(world.order)
    [event] = await read(headers, body)
    assert (event.name, event.key) == ("order_updated", world.number)
    [other] = await read(*world.woo.webhook(world.woo.add_order(0, BUYER, [])))
    assert other.event_id != event.event_id
    assert await read(*world.woo.ping()) == []
    for unsigned in (({}, body), (headers, body + b" "), world.woo.webhook(world.order, "another secret")):
        assert await read(*unsigned) is None
