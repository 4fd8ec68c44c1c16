"""A demo car dealer as an MCP server: `python server.py --port N --data FILE`.

FILE holds `models`, `orders`, `contacts`, `bookings`, `leads` and a `ledger` of the writes that took effect.
A missing one is filled from demo/dealer.yaml.
"""

import datetime as dt
from pathlib import Path
from zoneinfo import ZoneInfo

from mcp.server.mcpserver import MCPServer
from ruamel.yaml import YAML

from packs.demo import READS, Database, Json, Refused, serve

ZONE = ZoneInfo("Asia/Shanghai")
DIARY_DAYS = 180


def seed() -> Json:
    dealer: Json = YAML(typ="safe").load(Path(__file__).parent / "demo" / "dealer.yaml")
    return dealer


database = Database(seed)
server = MCPServer("demo car dealer", log_level="WARNING")


@server.tool(annotations=READS)
async def list_models() -> Json:
    """Every model, with its specifications, offer, and each trim's price in CNY and stock."""
    return {"models": (await database.read())["models"]}


@server.tool(annotations=READS)
async def recommend(budget: float | None = None, concerns: list[str] | None = None) -> Json:
    """Each model's best trim for a buyer, best first. If nothing is within the budget, the cheapest car."""
    wanted = set(concerns or [])
    cars = [
        {key: value for key, value in model.items() if key != "trims"}
        | trim
        | {"fit": sum(concern in wanted for concern in model["suits"] + trim["suits"])}
        | {"unmet": sorted(wanted - {*model["suits"], *trim["suits"]})}
        for model in (await database.read())["models"]
        for trim in model["trims"]
    ]
    within = [car for car in cars if budget is None or car["price"] <= budget]
    if not within:
        return {"within_budget": False, "cars": [min(cars, key=lambda car: car["price"])]}
    # Among equals, a budget buys the most car that it can; with none, the cheaper comes first.
    within.sort(key=lambda car: (len(car["unmet"]), -car["fit"], -car["price"] if budget else car["price"]))
    best: Json = {}
    for car in within:
        best.setdefault(car["model"], car)
    return {"within_budget": True, "cars": list(best.values())}


@server.tool(annotations=READS)
async def list_orders(customer_id: str) -> Json:
    """All of a customer's orders."""
    orders = (await database.read())["orders"]
    return {"orders": [_dated(order) for order in orders if order["customer_id"] == customer_id]}


@server.tool(annotations=READS)
async def get_order(order_id: str) -> Json:
    """One order, with its status and the day that it is due, or null."""
    orders = (await database.read())["orders"]
    return {"order": next((_dated(order) for order in orders if order["order_id"] == order_id), None)}


@server.tool(annotations=READS)
async def verify_customer(order_id: str, contact: str) -> Json:
    """The order's customer if this phone number or email is theirs, else null."""
    order = (await get_order(order_id))["order"]
    known = database.load()["contacts"].get(order["customer_id"], []) if order else []
    return {"customer_id": order["customer_id"] if contact.lower() in known else None}


@server.tool(annotations=READS)
async def check_test_drive(customer_id: str, phone: str, model: str, date: dt.date) -> Json:
    """Whether a day is free, the next day that is, and the day of the booking that a new one would move."""
    dealer = await database.read()
    diary = [_today() + dt.timedelta(days=ahead) for ahead in range(DIARY_DAYS + 1)]
    free = next((day for day in diary if day >= date and _has_room(dealer, model, day)), None)
    held = _upcoming(dealer, customer_id, phone, model)
    return {
        "free": free == date,
        "next_free": free and free.isoformat(),
        "last_day": diary[-1].isoformat(),
        "weekday": date.weekday(),
        "booked_for": held and held["date"],
    }


@server.tool()
async def book_test_drive(
    customer_id: str,
    name: str,
    phone: str,
    model: str,
    date: dt.date,
    idempotency_key: str,
    budget: float | None = None,
    concerns: list[str] | None = None,
) -> Json:
    """Book a test drive and file a lead. It moves the same driver's upcoming booking of that model."""
    booking = {"customer_id": customer_id, "name": name, "phone": phone, "model": model, "date": str(date)}
    wishes = {"budget": budget, "concerns": concerns}

    def change(dealer: Json) -> None:
        if not 0 <= (date - _today()).days <= DIARY_DAYS or not _has_room(dealer, model, date):
            raise Refused("这一天约不了这款车 / that model is not free on that day")
        if held := _upcoming(dealer, customer_id, phone, model):
            dealer["bookings"].remove(held)
        dealer["bookings"].append(booking)
        _file_lead(dealer, customer_id, name, phone, model, wishes | {"source": "test_drive"})

    return await database.write("book_test_drive", booking | wishes, idempotency_key, change)


@server.tool()
async def create_lead(customer_id: str, name: str, phone: str, model: str, idempotency_key: str) -> Json:
    """File a lead in the CRM, with no booking."""

    def change(dealer: Json) -> None:
        _file_lead(dealer, customer_id, name, phone, model, {"source": "enquiry"})

    arguments = {"customer_id": customer_id, "name": name, "phone": phone, "model": model}
    return await database.write("create_lead", arguments, idempotency_key, change)


@server.tool(annotations=READS)
async def list_leads(customer_id: str) -> Json:
    """The CRM's leads for a customer."""
    leads = (await database.read())["leads"]
    return {"leads": [lead for lead in leads if lead["customer_id"] == customer_id]}


def _today() -> dt.date:
    return dt.datetime.now(ZONE).date()


def _dated(order: Json) -> Json:
    """Demo orders count their days from today, so that they never go stale."""
    days = {"placed_at": -order["days_ago"], "due": order["due_in_days"]}
    return order | {field: str(_today() + dt.timedelta(days=count)) for field, count in days.items()}


def _has_room(dealer: Json, model: str, day: dt.date) -> bool:
    taken = sum((each["model"], each["date"]) == (model, str(day)) for each in dealer["bookings"])
    return any(car["model"] == model and taken < car["drives_per_day"] for car in dealer["models"])


def _upcoming(dealer: Json, customer_id: str, phone: str, model: str) -> Json | None:
    driver = {"customer_id": customer_id, "phone": phone, "model": model}
    theirs = (each for each in dealer["bookings"] if driver.items() <= each.items())
    return next((each for each in theirs if each["date"] >= str(_today())), None)


def _file_lead(dealer: Json, customer_id: str, name: str, phone: str, model: str, details: Json) -> None:
    """One lead for a buyer and a model, so that moving a booking does not have them called twice."""
    buyer = {"customer_id": customer_id, "phone": phone, "model": model}
    others = [lead for lead in dealer["leads"] if not buyer.items() <= lead.items()]
    dealer["leads"] = [*others, buyer | {"name": name} | details]


if __name__ == "__main__":
    serve(server, database)
