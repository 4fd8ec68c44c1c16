"""The retail pack and its MCP server, for a customer whose orders are far more than one result may hold."""

import json
import uuid

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.backend import records
from handrail.domain import calls
from handrail.domain.records import Snapshot, TaskView
from handrail.domain.signals import CustomerMessage
from handrail.packfiles import find_pack, load_pack
from handrail.processes.demo_shop import DemoShop
from handrail.services import Services
from handrail.settings import Settings

OLDEST, NEWEST, PADDED, HUGE = "ORD-30000000", "ORD-30001999", "ORD-30000001", "ORD-30000002"


def orders(like):
    for number in range(2000):
        order = like | {"order_id": f"ORD-{30000000 + number}", "customer_id": "busy"}
        order["placed_at"] = f"{2000 + number // 100}-01-01T00:{number % 100 // 2:02}:{number % 2:02}+08:00"
        order |= {PADDED: {"warehouse_log": "x" * 300_000}, HUGE: {"address": "x" * 300_000}}.get(
            order["order_id"], {}
        )
        yield order


@pytest.fixture(scope="module")
async def services(tmp_path_factory):
    folder, file = find_pack("retail"), tmp_path_factory.mktemp("shop") / "shop.json"
    with DemoShop(folder, load_pack(folder), file) as server:
        data = json.loads(file.read_bytes())
        file.write_text(json.dumps(data | {"orders": list(orders(data["orders"][1]))}))
        async with Services(Settings(mode="AI_AUTO", mcp_url=server.url, embedding_model="off")) as built:
            yield built


@pytest.fixture
def talk(services):
    return Conversation(services)


async def say(talk, text):
    await talk.say(CustomerMessage(text=text, message_id=uuid.uuid4().hex, customer_id="busy", channel="api"))
    return "\n".join(each.text for each in await talk.collect())


async def test_the_newest_are_listed_and_an_older_one_is_found_by_its_id(talk):
    said = await say(talk, "where is my order?")
    assert f"1. {NEWEST}" in said and "For an older one" in said
    assert OLDEST in await say(talk, OLDEST)
    assert talk.store.view.mode == "AI_AUTO"


async def test_an_old_orders_address_can_be_changed(talk):
    assert "full new address" in await say(talk, f"change the address of order {OLDEST.lower()}")
    await say(talk, "12 Elm Street, Boston, MA 02110")
    await say(talk, "confirm")
    assert [write.arguments["order_id"] for write in talk.writes] == [OLDEST]


async def test_a_field_that_the_pack_never_names_may_be_any_size(talk):
    assert PADDED in await say(talk, PADDED)


def test_a_lookup_names_the_packs_fields_and_none_of_its_translations_prose():
    pack = load_pack(find_pack("retail"))
    listing = calls.for_records(pack, pack.records["order"], {"customer_id": "busy"}, "busy", many=True)
    used = calls.with_used_fields(pack, listing).records.used
    assert {"address", "delivered_at", "paid", "tracking"} <= set(used)
    assert "zugestellt" not in used


async def test_what_cannot_be_kept_goes_to_staff_with_the_cause(talk):
    await say(talk, HUGE)
    assert talk.store.view.mode == "HUMAN_ONLY"
    assert "get_order: the result is over 256 KB" in talk.store.view.handoff.model_dump_json()


async def test_staff_see_an_old_order_that_is_under_discussion_and_the_true_count(services):
    pack = load_pack(find_pack("retail"))
    talk = Snapshot.model_construct(account="busy", records=[OLDEST], messages=[], slots={}, stage=None)
    listing = await records.listing(services.shop, pack, pack.records["order"], talk, "en")
    assert [it.key for it in listing.records[:2]] == [OLDEST, NEWEST]
    assert listing.total == 2000


async def test_staff_are_not_shown_the_fields_that_only_flows_need(services):
    pack = load_pack(find_pack("retail"))
    talk = Snapshot(id="c", mode="AI_AUTO", account="busy", messages=[])
    slot = pack.records["order"]
    hiding = slot.model_copy(update={"hidden_from_panel": ["status"]})
    whole, less = [(await records.listing(services.shop, pack, it, talk, "en")) for it in (slot, hiding)]
    assert whole.records[0].fields.keys() - less.records[0].fields.keys() == {"status"}


async def test_the_order_to_approve_comes_before_a_newer_one_that_was_discussed(services):
    pack = load_pack(find_pack("retail"))
    filed = TaskView(id="t", flow="refund", state="AWAITING_APPROVAL", slots={"order": OLDEST})
    talk = Snapshot(
        id="c", mode="AI_AUTO", account="busy", records=[NEWEST, OLDEST], tasks=[filed], messages=[]
    )
    listing = await records.listing(services.shop, pack, pack.records["order"], talk, "en")
    assert [it.key for it in listing.records[:2]] == [OLDEST, NEWEST]
