import uuid

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.backend import reading
from handrail.domain import calls
from handrail.domain.pack import ListCall
from handrail.domain.shaping import ABSENT, value_of
from handrail.domain.signals import CustomerMessage
from handrail.domain.tools import OLDER, WITHHELD
from handrail.packfiles import PackError, load_pack, read_pack
from handrail.packfiles.advice import advice
from handrail.packfiles.fields import unknown_fields
from handrail.services import Services
from handrail.settings import Settings
from tests.standins.airline import PACK, Airline, booking

MISSING = "I couldn't find that booking."


def written(folder, old="", new=""):
    assert old in PACK
    (folder / "pack.yaml").write_text(PACK.replace(old, new) if old else PACK)
    return folder


@pytest.fixture(scope="module")
async def running(tmp_path_factory):
    airline, folder = Airline(), written(tmp_path_factory.mktemp("air"))
    async with airline.serving() as url:
        settings = Settings(pack=str(folder), mode="AI_AUTO", mcp_url=url, embedding_model="off")
        async with Services(settings) as services:
            yield airline, services, load_pack(folder)


@pytest.fixture
def airline(running):
    running[0].reset()
    return running[0]


@pytest.fixture
def chat(running, airline):
    async def chat(*texts, **sender):
        talk = Conversation(running[1])
        for text in texts:
            fields = {"customer_id": "ann", "channel": "api"} | sender
            await talk.say(CustomerMessage(text=text, message_id=uuid.uuid4().hex, **fields))
            said = "\n".join(each.text for each in await talk.collect())
        return said

    return chat


@pytest.fixture
def look(running, airline):
    """What a record slot's lookup puts into history: the list's keys, or else one record."""

    async def look(key=None, listing=None, **changes):
        pack = running[2]
        slot = pack.slots["booking"]
        changes["all"] = ListCall(**slot.all.model_dump() | (listing or {}))
        slot = slot.model_copy(update=changes)
        pack = pack.model_copy(update={"slots": {"booking": slot}})
        call = calls.for_records(pack, slot, {"customer_id": "ann", "key": key}, "ann", many=not key)
        data = (await running[1].shop.lookup(call)).data
        assert "SECRET" not in str(data)
        return data["result"] if key else [it and it["reference"] for it in data[slot.all.field]]

    return look


async def test_pages_are_joined_and_listed_newest_first_without_another_customers(chat):
    assert "1. MARLIN PEK-SFO\n2. QXKRTB PEK-SFO\n3. G72NSF PEK-SFO\n" in await chat("check my booking")


async def test_a_record_is_found_by_a_nested_name_and_its_lines_count_as_units(chat):
    assert await chat("check the booking with the salad") == "MARLIN flies PEK-SFO with 2 meals."


async def test_an_id_alone_is_fetched_with_no_list(chat, airline):
    assert "G72NSF flies" in await chat("ｇ７２ｎｓｆ")
    assert airline.calls == ["one"]


async def test_another_customers_booking_reads_like_a_missing_one(chat, airline):
    airline.bookings.append(booking("B0BS01", "bob"))
    foreign = await chat("check booking B0BS01")
    assert MISSING in foreign and foreign == await chat("check booking ZZ9ZZ9")


@pytest.mark.parametrize(
    "texts",
    [
        ["check my booking please"],
        ["CHECK MY BOOKING PLEASE"],
        ["check my flight HAT300"],
        ["check my booking for flight HAT999"],
        ["check my booking", "HAT300"],
        ["check my booking", "unsure"],
    ],
)
async def test_words_and_flight_numbers_are_no_missing_bookings(chat, texts):
    said = await chat(*texts)
    assert MISSING not in said and "Which booking?" in said


@pytest.mark.parametrize("texts", [["check marlin"], ["帮我查MARLIN"], ["MARLIN"], ["check", "marlin"]])
async def test_a_reference_that_reads_like_a_word_is_found(chat, texts):
    assert "MARLIN flies" in await chat(*texts)


async def test_an_unknown_id_never_stands_for_the_only_booking(chat, airline):
    del airline.bookings[2:]
    assert "flies" not in await chat("check ZZ9ZZ9")


@pytest.mark.parametrize(
    ("proof", "reference"),
    [
        ("flight HAT300, booking g72nsf, ann@example.com", "G72NSF"),
        ("预订号ＱＸＫＲＴＢ，邮箱ann@example.com", "QXKRTB"),
        ("marlin ann@example.com", "MARLIN"),
    ],
)
async def test_a_reference_proves_who_a_visitor_is(chat, proof, reference):
    assert f"{reference} flies" in await chat("check my booking", proof, verified=False)


async def test_a_list_with_too_many_pages_says_that_older_ones_need_their_id(chat, monkeypatch):
    monkeypatch.setattr(reading, "MAX_PAGES", 1)
    said = await chat("check my booking")
    assert "give me its number" in said and "flies" not in said
    assert "QXKRTB flies" in await chat("please check qxkrtb")


async def test_pages_go_by_number_too(look):
    pages = {"argument": "cursor", "next": "page * 2 if result.data"}
    assert await look(listing={"pages": pages}) == ["G72NSF", "MARLIN", "QXKRTB"]


async def test_a_list_of_ids_is_fetched_and_each_owner_checked(look):
    ids = {"tool": "get_user", "args": {"id": "customer_id"}, "result": "references", "pages": None}
    assert await look(listing=ids | {"ids": True}) == ["G72NSF", "MARLIN", "QXKRTB"]


async def test_rows_with_no_owner_count_only_if_fetched_or_declared_scoped(look, airline):
    airline.left_out_of_rows = ["customer"]
    assert await look() == [None]  # a fault, and not "you have none"
    assert await look(listing={"ids": True}) == ["MARLIN", "QXKRTB", "G72NSF"]
    airline.filters = True
    assert await look(listing={"scoped": True}) == ["G72NSF", "MARLIN", "QXKRTB"]


async def test_scoped_never_outweighs_an_owner_that_a_row_names(look):
    assert await look(listing={"scoped": True}) == ["G72NSF", "MARLIN", "QXKRTB"]


async def test_a_record_with_no_owner_field_must_be_in_the_customers_list(look, airline):
    airline.filters, airline.left_out = True, ["customer"]
    airline.bookings[1]["status"] = "failed"  # so it looks like an error, whose text would be kept
    assert (await look("QXKRTB", {"scoped": True}, owner=None))["route"] == "PEK-SFO"
    assert await look("SECRET", {"scoped": True}, owner=None) is None


async def test_the_model_sees_only_what_is_the_customers_or_public(running, airline):
    _, services, pack = running

    async def sees(tool, pack=pack, **arguments):
        return (await services.shop.lookup(calls.for_model(pack, tool, arguments, "ann"))).data

    for tool in ("get_booking", "get_receipt"):
        assert await sees(tool, reference="SECRET") == await sees(tool, reference="ZZ9ZZ9")
    assert (await sees("get_receipt", reference="G72NSF")).keys() == {"booking"}
    assert (await sees("get_flight", number="HAT300"))["gate"] == 7
    assert await sees("get_flight", pack.model_copy(update={"public": []}), number="HAT300") == WITHHELD
    airline.filters = True
    listed = await sees("list_bookings", customerId="bob")
    assert len(listed["data"]) == 3 and OLDER not in listed
    assert "customerId" in calls.customer_arguments(pack, "list_bookings")


@pytest.mark.parametrize("name", ["order-id", "order id", "a.b", "订单号", "true", "@id", "x[0]"])
def test_a_field_of_an_odd_name_is_still_that_field(name):
    others = {"order": 5, "id": 3}
    assert value_of(others | {name: "mine"}, name) == "mine"
    assert value_of(others, name) is ABSENT


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("{6}'", "{6}('", 11, "bad regular expression"),
        ("{6}'", "*'", 11, "empty id"),
        ("result.meta.next", "meta.next", 16, "'meta' is not defined"),
        ("    owner: customer.id\n", "", 9, "needs an `owner`"),
        ("{reference: key}}", "{reference: key}, scoped: true}", 17, "must be given `customer_id`"),
        ("parts: meals", "parts: cabin.meals", 23, "`quantity` needs `parts`"),
        ("flights[-1].to", "flights[-1", 24, "bad Jinja"),
        ("public: [get_flight]", "public: [get_booking]", 5, "cannot be public"),
    ],
)
def test_a_mistake_in_a_records_keys_is_given_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(PackError) as raised:
        read_pack(written(tmp_path, old, new))
    [mistake] = raised.value.mistakes
    assert f"pack.yaml:{line}" in str(mistake) and cause in str(mistake)


def test_check_warns_of_broken_expressions(tmp_path):
    assert not list(advice(load_pack(written(tmp_path))))
    assert "no valid expression" in str(list(advice(load_pack(written(tmp_path, "[0].date", "[0.date")))))


def test_expressions_are_compared_with_the_tools_schema(tmp_path):
    fields = {name: {} for name in ("reference", "flights", "meals")}
    schema = {"properties": fields | {"customer": {"properties": {"uid": {}}}}}
    [found] = unknown_fields(load_pack(written(tmp_path)), {"get_booking": schema})
    assert found.trail == ("slots", "booking", "owner") and "no field 'id'" in found.cause
