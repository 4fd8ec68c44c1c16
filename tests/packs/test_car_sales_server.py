import json
from datetime import datetime, timedelta

import pytest
from mcp import Client

from packs.car_sales import server

DRIVER = {"customer_id": "demo", "name": "王芳", "phone": "13800138000", "model": "M7"}


@pytest.fixture(autouse=True)
def file(tmp_path):
    server.database.file = tmp_path / "dealer.json"
    server.database.load()
    return server.database.file


async def call(tool, **arguments):
    async with Client(server.server) as client:
        return (await client.call_tool(tool, arguments)).structured_content


def day(ahead):
    return str(datetime.now(server.ZONE).date() + timedelta(days=ahead))


async def book(ahead, key, **changes):
    return await call("book_test_drive", **DRIVER | changes, date=day(ahead), idempotency_key=key)


async def test_a_booking_files_one_lead_however_often_it_is_sent(file):
    for _ in range(2):
        assert await book(1, "key", budget=300_000) == {"ok": True}
    [lead] = (await call("list_leads", customer_id="demo"))["leads"]
    assert lead.items() >= (DRIVER | {"budget": 300_000, "source": "test_drive"}).items()
    assert len(json.loads(file.read_bytes())["ledger"]) == 1


async def test_a_new_day_moves_the_booking_and_keeps_one_lead(file):
    await call("create_lead", **DRIVER, idempotency_key="enquiry")
    await book(1, "first")
    await book(2, "second")
    dealer = json.loads(file.read_bytes())
    assert [booking["date"] for booking in dealer["bookings"]] == [day(2)]
    assert [lead["source"] for lead in dealer["leads"]] == ["test_drive"]


async def test_a_full_or_past_day_is_refused_and_files_no_lead():
    for number in range(4):
        assert (await book(1, f"key-{number}", model="M9", customer_id=f"other-{number}"))["ok"]
    assert not (await book(1, "full", model="M9"))["ok"]
    assert not (await book(-1, "past"))["ok"]
    assert await call("list_leads", customer_id="demo") == {"leads": []}
    diary = await call("check_test_drive", customer_id="demo", phone="1", model="M9", date=day(1))
    assert (diary["free"], diary["next_free"]) == (False, day(2))


@pytest.mark.parametrize(
    ("budget", "concerns", "model", "trim"),
    [
        (300_000, ["家用"], "M7", "pilot"),
        (500_000, ["通勤"], "M5", "flagship"),
        (None, ["六座"], "M9", "standard"),
        (None, ["性价比"], "M5", "standard"),
    ],
)
async def test_a_recommendation_follows_the_budget_and_the_need(budget, concerns, model, trim):
    best = (await call("recommend", budget=budget, concerns=concerns))["cars"][0]
    assert (best["model"], best["trim"]) == (model, trim)
