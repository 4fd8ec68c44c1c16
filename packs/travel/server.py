"""A demo airline as a REST API: `python server.py --port N --data FILE`.

It describes itself at /openapi.json.
FILE holds the timetable, the bookings and a `ledger` of the writes that took effect. A missing one is filled
from demo/airline.yaml. It counts days from today, and each answer turns them into dates.
"""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from fastapi import Body, FastAPI, Header, Query, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from ruamel.yaml import YAML

from packs.demo import Database, Json, serve

DEMO = Path(__file__).parent / "demo"
ZONE = ZoneInfo("Asia/Shanghai")
FLEX_SUPPLEMENT, BAG_FEE, BAGS_EACH = 300, 150, 3

Brand = Literal["saver", "flex"]
FlightStatus = Literal["scheduled", "delayed", "departed", "landed", "cancelled"]
Key = Annotated[str, Header(alias="Idempotency-Key")]


class Money(BaseModel):
    amount: str
    currency: str


class Names(BaseModel):
    en: str
    zh: str


class Airport(BaseModel):
    code: str
    city: Names


class Stop(BaseModel):
    airport: Airport
    scheduled_at: datetime
    estimated_at: datetime


class Flight(BaseModel):
    id: str
    number: str
    status: FlightStatus
    departure: Stop
    arrival: Stop


class Offer(Flight):
    price: Money = Field(description="For one passenger")
    seats_left: int


class Segment(BaseModel):
    id: str
    flight: Flight
    price: Money = Field(description="What one passenger paid")


class Passenger(BaseModel):
    id: str
    full_name: str = Field(min_length=1, max_length=60)
    date_of_birth: date


class BagLine(BaseModel):
    type: Literal["checked_23kg"]
    quantity: int = Field(ge=1)


class Customer(BaseModel):
    id: str


class Fare(BaseModel):
    brand: Brand
    total: Money = Field(description="Every passenger's flights and bags")


class Booking(BaseModel):
    reference: str
    status: Literal["confirmed", "cancelled"]
    created_at: datetime
    customer: Customer
    fare: Fare
    segments: list[Segment]
    passengers: list[Passenger]
    bags: list[BagLine]


class Meta(BaseModel):
    next_cursor: str | None


class BookingPage(BaseModel):
    data: list[Booking]
    meta: Meta


class OfferPage(BaseModel):
    data: list[Offer]
    meta: Meta


class BagPolicy(BaseModel):
    fee: Money
    max_per_passenger: int


class Change(BaseModel):
    segment_id: str
    flight_id: str
    expected_difference: float = Field(description="The change is refused if it would cost anything else")


class Receipt(BaseModel):
    reference: str
    charged: Money


class Error(BaseModel):
    code: str
    message: str


class Failure(BaseModel):
    error: Error


ERRORS = YAML(typ="safe").load(DEMO / "errors.yaml")


class ApiError(Exception):
    """Its argument is a key of ERRORS."""

    locale = "en"


database = Database(lambda: YAML(typ="safe").load(DEMO / "airline.yaml"))
app = FastAPI(title="Plover Air", version="1", responses={404: {"model": Failure}, 409: {"model": Failure}})


@app.exception_handler(ApiError)
async def answer_error(_: Request, error: ApiError) -> JSONResponse:
    known = ERRORS[code := error.args[0]]
    message = known["message"].get(error.locale, known["message"][ApiError.locale])
    return JSONResponse({"error": {"code": code, "message": message}}, known["status"])


@app.get("/v1/customers/{customerId}/bookings", operation_id="listBookings")
async def list_bookings(
    customerId: str, cursor: str | None = None, limit: Annotated[int, Query(ge=1, le=50)] = 3
) -> BookingPage:
    """A page of a customer's bookings."""
    data = await database.read()
    theirs = {row["reference"]: row for row in data["bookings"] if row["customer"] == customerId}
    page, meta = _page(theirs, cursor, limit)
    return BookingPage(data=[_booking(data, row) for row in page], meta=meta)


@app.get("/v1/bookings/{reference}", operation_id="getBooking")
async def get_booking(reference: str) -> Booking:
    """One booking, with its flights, passengers and bags."""
    data = await database.read()
    return _booking(data, _row(data, reference))


@app.get("/v1/bookings/{reference}/holder", operation_id="findHolder")
async def find_holder(reference: str, contact: str) -> Customer:
    """Whose booking this is, if `contact` is their phone number or email."""
    data = await database.read()
    holder = _row(data, reference)["customer"]
    if _plain(contact) not in map(_plain, data["customers"][holder]["contacts"]):
        raise ApiError("not_found")
    return Customer(id=holder)


@app.get("/v1/flights", operation_id="searchFlights")
async def search_flights(
    day: Annotated[date, Query(alias="date")],
    origin: str | None = None,
    destination: str | None = None,
    brand: Brand = "saver",
    cursor: str | None = None,
    limit: Annotated[int, Query(ge=1, le=50)] = 10,
) -> OfferPage:
    """A page of one day's flights, with their status and fares. The timetable reaches a year each way."""
    data, days = await database.read(), (day - _now().date()).days
    found = [
        _offer(data, line["number"], days, brand)
        for line in data["timetable"]
        if origin in (None, line["from"]) and destination in (None, line["to"]) and abs(days) <= 365
    ]
    page, meta = _page({offer.id: offer for offer in found}, cursor, limit)
    return OfferPage(data=page, meta=meta)


@app.get("/v1/policies/bags", operation_id="getBagPolicy")
async def get_bag_policy() -> BagPolicy:
    """What a checked bag costs, and how many a passenger may have."""
    return BagPolicy(fee=_money(BAG_FEE), max_per_passenger=BAGS_EACH)


@app.delete("/v1/bookings/{reference}", operation_id="cancelBooking", status_code=204)
async def cancel_booking(reference: str, key: Key) -> None:
    """Cancel a whole booking and refund it."""

    def cancel(data: Json, row: Json) -> None:
        statuses = {segment.flight.status for segment in _booking(data, row).segments}
        if statuses & {"departed", "landed"}:
            raise ApiError("flown")
        if not (row["booked_hours_ago"] < 24 or row["brand"] == "flex" or "cancelled" in statuses):
            raise ApiError("not_refundable")
        row["status"] = "cancelled"

    await _write("cancelBooking", reference, None, key, cancel)


@app.post("/v1/bookings/{reference}/bags", operation_id="addBags", status_code=201)
async def add_bags(reference: str, line: BagLine, key: Key) -> Receipt:
    """Buy more checked bags, with the card that paid for the booking."""

    def add(_: Json, row: Json) -> None:
        if row["bags"] + line.quantity > BAGS_EACH * len(row["passengers"]):
            raise ApiError("bag_limit")
        row["bags"] += line.quantity

    await _write("addBags", reference, line.model_dump(), key, add)
    return Receipt(reference=reference, charged=_money(BAG_FEE * line.quantity))


@app.patch("/v1/bookings/{reference}/passengers", operation_id="updatePassengers")
async def update_passengers(
    reference: str, passengers: Annotated[list[Passenger], Body(min_length=1)], key: Key
) -> list[Passenger]:
    """Correct some of the passengers. Gives all of them."""
    given = [passenger.model_dump(mode="json") for passenger in passengers]

    def update(data: Json, row: Json) -> None:
        ids = [passenger.id for passenger in _booking(data, row).passengers]
        if any(new["id"] not in ids for new in given):
            raise ApiError("not_found")
        for new in given:
            row["passengers"][ids.index(new["id"])] = {name: new[name] for name in new if name != "id"}

    await _write("updatePassengers", reference, given, key, update)
    return _booking(data := database.load(), _row(data, reference)).passengers


@app.post("/v1/bookings/{reference}/changes", operation_id="changeFlight", status_code=201)
async def change_flight(reference: str, change: Change, key: Key) -> Receipt:
    """Move one segment to another flight on its route. The fare difference is charged or refunded."""

    def move(data: Json, row: Json) -> None:
        segments = _booking(data, row).segments
        at = next((at for at, each in enumerate(segments) if each.id == change.segment_id), None)
        if at is None:
            raise ApiError("not_found")
        old, held, party = segments[at].flight, row["segments"][at], len(row["passengers"])
        if old.status in ("departed", "landed"):
            raise ApiError("flown")
        days, new = _offer_by_id(data, change.flight_id, row["brand"])
        trip = [new if each.flight is old else each.flight for each in segments]
        if (
            (new.departure.airport, new.arrival.airport) != (old.departure.airport, old.arrival.airport)
            or new.status not in ("scheduled", "delayed")
            or new.seats_left < party
        ):
            raise ApiError("unavailable")
        if any(one.arrival.scheduled_at > two.departure.scheduled_at for one, two in pairwise(trip)):
            raise ApiError("out_of_order")
        fare = held["paid"] if old.status == "cancelled" else float(new.price.amount)
        if round((fare - held["paid"]) * party - change.expected_difference, 2):
            raise ApiError("price_changed")
        held.update(number=new.number, day=days, paid=fare)

    await _write("changeFlight", reference, change.model_dump(), key, move)
    return Receipt(reference=reference, charged=_money(change.expected_difference))


async def _write(name: str, reference: str, body: Any, key: str, edit: Callable[[Json, Json], None]) -> None:
    """Run `edit` on a booking that is not cancelled, once for each key."""

    def change(data: Json) -> None:
        row = _row(data, reference)
        try:
            if row.get("status") == "cancelled":
                raise ApiError("cancelled")
            edit(data, row)
        except ApiError as error:
            error.locale = data["customers"][row["customer"]]["locale"]
            raise

    if not (await database.write(name, {"reference": reference, "body": body}, key, change))["ok"]:
        raise ApiError("key_reused")


def _row(data: Json, reference: str) -> Json:
    row: Json | None = next((row for row in data["bookings"] if row["reference"] == reference), None)
    if row is None:
        raise ApiError("not_found")
    return row


def _booking(data: Json, row: Json) -> Booking:
    fares = sum(held["paid"] for held in row["segments"]) * len(row["passengers"])
    return Booking(
        reference=row["reference"],
        status=row.get("status", "confirmed"),
        created_at=_now().replace(minute=0, second=0) - timedelta(hours=row["booked_hours_ago"]),
        customer=Customer(id=row["customer"]),
        fare=Fare(brand=row["brand"], total=_money(fares + BAG_FEE * row["bags"])),
        segments=[
            Segment(
                id=f"seg_{n}", flight=_offer(data, held["number"], held["day"]), price=_money(held["paid"])
            )
            for n, held in enumerate(row["segments"], 1)
        ],
        passengers=[Passenger(id=f"pax_{n}", **each) for n, each in enumerate(row["passengers"], 1)],
        bags=[BagLine(type="checked_23kg", quantity=row["bags"])] if row["bags"] else [],
    )


def _offer(data: Json, number: str, days: int, brand: str = "saver") -> Offer:
    line = next((line for line in data["timetable"] if line["number"] == number), None)
    if line is None:
        raise ApiError("not_found")
    news: Json = next((it for it in data["disruptions"] if (it["number"], it["day"]) == (number, days)), {})
    leaves = datetime.combine(_now().date() + timedelta(days), time.fromisoformat(line["at"]), ZONE)
    delay = timedelta(minutes=news.get("delay_minutes", 0))

    def stop(code: str, at: datetime) -> Stop:
        airport = Airport(code=code, city=data["airports"][code])
        return Stop(airport=airport, scheduled_at=at, estimated_at=at + delay)

    departure, arrival = (
        stop(line["from"], leaves),
        stop(line["to"], leaves + timedelta(minutes=line["minutes"])),
    )
    status: FlightStatus = "delayed" if delay else "scheduled"
    if news.get("cancelled"):
        status = "cancelled"
    elif departure.estimated_at <= _now():
        status = "landed" if arrival.estimated_at <= _now() else "departed"
    return Offer(
        id=f"{number}_{leaves:%Y%m%d}",
        number=number,
        status=status,
        departure=departure,
        arrival=arrival,
        price=_money(line["fare"] + FLEX_SUPPLEMENT * (brand == "flex")),
        seats_left=news.get("seats", 9),
    )


def _offer_by_id(data: Json, flight_id: str, brand: str) -> tuple[int, Offer]:
    """The flight's day, counted from today, and its offer."""
    number, _, day = flight_id.partition("_")
    try:
        days = (date.fromisoformat(day) - _now().date()).days
    except ValueError:
        raise ApiError("not_found") from None
    return days, _offer(data, number, days, brand)


def _page(rows: Json, cursor: str | None, limit: int) -> tuple[list[Any], Meta]:
    """`rows` are by id, and a cursor is the id that its page begins with."""
    if cursor and cursor not in rows:
        raise ApiError("not_found")
    ids = list(rows)[list(rows).index(cursor) if cursor else 0 :]
    return [rows[each] for each in ids[:limit]], Meta(next_cursor=ids[limit] if ids[limit:] else None)


def _money(amount: float) -> Money:
    return Money(amount=f"{amount:.2f}", currency="CNY")


def _now() -> datetime:
    return datetime.now(ZONE).replace(microsecond=0)


def _plain(contact: str) -> str:
    """An email in lower case, or a phone number without its punctuation and country code."""
    return contact.strip().lower() if "@" in contact else "".join(filter(str.isdigit, contact))[-10:]


if __name__ == "__main__":
    serve(app, database)
