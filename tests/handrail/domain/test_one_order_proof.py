"""A proof that opens one order of an account, and nothing else of it."""

from pathlib import Path

import pytest

from handrail.backend.calls import Read
from handrail.backend.reading import read
from handrail.domain import calls
from handrail.domain.templates import render
from handrail.domain.tools import WITHHELD, ToolCall, only_owned
from handrail.packfiles import load_pack

PACK = load_pack(Path(__file__).parents[3] / "packs/retail")
ORDERS = [{"order_id": it, "customer_id": "7", "proof_id": f"guest:{it}", "items": []} for it in ("1", "2")]


async def shop(call):
    """It filters nothing."""
    if call.tool == "get_order":
        return Read({"order": next(it for it in ORDERS if it["order_id"] == call.arguments["order_id"])})
    return Read({"orders": ORDERS} if call.tool == "list_orders" else {"customer": {"customer_id": "7"}})


@pytest.mark.parametrize(("who", "keys"), [("7", "12"), ("guest:1", "1"), ("8", ""), (None, "")])
async def test_flows_staff_and_models_get_only_what_the_id_opens(who, keys):
    own = {key: {"order_id": key, "customer_id": who, "items": []} for key in keys}
    listing = calls.for_records(PACK, PACK.records["order"], {"customer_id": who}, who, many=True)
    assert await read(shop, listing, 5) == {"orders": list(own.values())}
    for key in "12":
        asked = calls.for_model(PACK, "get_order", {"order_id": key}, who)
        assert await read(shop, asked, 5) == {"order": own.get(key)}
    profile = await read(shop, calls.for_model(PACK, "get_customer", {"customer_id": "7"}, who), 5)
    assert (profile == WITHHELD) == (who != "7")


def test_the_field_opens_nothing_unless_the_pack_names_it():
    call = ToolCall(tool="get_order", arguments={}, owners=["customer_id"], customer_id="guest:1")
    assert only_owned(ORDERS, call) == []


def test_a_guest_is_told_how_to_reach_another_order():
    missing = PACK.records["order"].missing.of("en")
    assert "end this chat" in render(missing, {"customer_id": "guest:1", "by_letter": False})
    assert "a new email" in render(missing, {"customer_id": "guest:1", "by_letter": True})
    assert render(missing, {"customer_id": "7"}) == "I couldn't find that order on your account."
