"""What the retail tools give, whichever platform is behind them."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal

from babel import Locale
from babel.numbers import get_currency_precision
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer, computed_field

COUNTRIES = Locale("en").territories

Money = Annotated[Decimal, PlainSerializer(float, when_used="json")]
Currency = Annotated[str, AfterValidator(str.upper)]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Address(Record):
    name: str | None = None
    phone: str | None = None
    line1: str | None = None
    line2: str | None = None
    city: str | None = None
    region: str | None = None
    postcode: str | None = None
    country: str | None = None  # two capitals, such as US

    def names(self) -> tuple[str, str]:
        """The first and the last name. One word is a last name, which Shopify requires."""
        first, _, last = " ".join((self.name or "").split()).rpartition(" ")
        return first, last

    def line(self) -> str:
        area = " ".join(filter(None, [self.region, self.postcode]))
        # A customer may choose this line as a new address, and a code such as DE could be read as a state.
        country = self.country if self.country in (None, "US") else COUNTRIES.get(self.country, self.country)
        parts = [self.name, self.phone, self.line1, self.line2, self.city, area, country]
        return ", ".join(filter(None, parts))


class Addressed(Record):
    address_fields: Address | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def address(self) -> str | None:
        return self.address_fields.line() or None if self.address_fields else None


class Item(Record):
    """One unit. Like units share an `item_id`, which is their variant's if the platform has exchanges."""

    item_id: str
    product_id: str | None
    name: str
    options: dict[str, str] = {}
    price: Money  # before discounts
    paid: Money | None = None  # after discounts, with tax
    picture: str | None = None
    status: Literal["refunded", "exchanged"] | None = None
    exchanged_for: str | None = None


class Parcel(Record):
    carrier: str | None = None
    number: str | None = None
    status: str | None = None
    url: str | None = None


class Refund(Record):
    amount: Money
    status: Literal["pending", "completed", "failed", "unconfirmed"] = "completed"
    at: datetime | None = None


class Order(Addressed):
    order_id: str  # the number in the customer's mails, with no "#"
    customer_id: str | None  # None for a guest, who is then given an id that opens this order alone
    # `pending` (paid, and nothing sent), `shipped`, `delivered`, `cancelled`, or `fulfilled`: sent, by a
    # platform that cannot know whether it has arrived. With any other, only staff change the order.
    status: str
    placed_at: datetime
    delivered_at: datetime | None = None
    currency: Currency
    total: Money  # what was paid, before any refund
    payment: str | None = None
    items: list[Item]
    units_in_order: Literal[True] = True  # of like units, a write takes the open ones that are listed first
    can_drop_items: bool = True  # whether `refund_items` works before the order ships
    refunds: list[Refund] = []
    tracking: list[Parcel] = []
    # The buyer's e-mail addresses and phone numbers, any of which proves who they are. They are never shown.
    contacts: list[str | None] = Field(default=[], exclude=True)


class Variant(Record):
    item_id: str
    options: dict[str, str] = {}
    price: Money
    available: bool
    picture: str | None = None


class Product(Record):
    product_id: str
    name: str
    variants: list[Variant] = []


class Customer(Addressed):
    customer_id: str
    name: str | None = None
    email: str | None = None


class Return(Record):
    return_id: str
    order_id: str
    customer_id: str | None  # None for a guest
    status: Literal["requested", "received", "rejected", "cancelled"]


class StartedReturn(Record):
    return_id: str
    return_to: str | None = None  # the address for the parcel
    label_url: str | None = None


class Event(Record):
    event_id: str  # the same each time that a webhook is delivered again
    name: Literal["return_updated", "order_updated"] = "return_updated"
    key: str


def minor_unit(currency: str) -> Decimal:
    return Decimal(1).scaleb(-get_currency_precision(currency.upper()))


def units(item: Item, quantity: int, paid: Decimal, currency: str, refunded: int = 0) -> list[Item]:
    """A line's units, whose `paid` add up to the line's exactly. The first `refunded` are marked so.

    The odd minor units go to the first ones, so a unit costs the same however many have been refunded.
    """
    if quantity <= 0:
        return []
    minor = minor_unit(currency)
    each, odd = divmod(int((paid / minor).to_integral_value("ROUND_HALF_UP")), quantity)
    return [
        item.model_copy(
            update={"paid": (each + (n < odd)) * minor, "status": "refunded" if n < refunded else item.status}
        )
        for n in range(quantity)
    ]
