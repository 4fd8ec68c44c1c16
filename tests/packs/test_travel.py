"""The travel pack's demo API, and what the pack is meant to show. Its scenarios play in test_scenarios.py."""

import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from handrail.authoring.check import check_pack
from handrail.packfiles import find_pack, load_pack
from handrail.settings import Settings
from packs.travel import server

ROOT = Path(__file__).parents[2]
BAG = {"type": "checked_23kg", "quantity": 2}


@pytest.fixture
def api(tmp_path, monkeypatch):
    monkeypatch.setattr(server.database, "file", tmp_path / "airline.json", raising=False)
    return TestClient(server.app, base_url="http://testserver/v1", headers={"Idempotency-Key": "one"})


def failure(response):
    return response.status_code, response.json()["error"]["code"]


def test_bookings_come_in_pages(api):
    first = api.get("/customers/emma/bookings").json()
    second = api.get("/customers/emma/bookings", params={"cursor": first["meta"]["next_cursor"]}).json()
    assert [each["reference"] for each in first["data"]] == ["G72NSF", "QZPLMW", "B5J6YD"]
    assert [each["reference"] for each in second["data"]] == ["W3F8KA"]
    assert second["meta"] == {"next_cursor": None}


def test_a_write_happens_once_for_each_key(api):
    assert [api.post("/bookings/G72NSF/bags", json=BAG).status_code for _ in range(2)] == [201, 201]
    assert api.get("/bookings/G72NSF").json()["bags"] == [BAG | {"quantity": 3}]
    assert failure(api.delete("/bookings/QZPLMW")) == (422, "key_reused")


def test_the_api_keeps_the_rules_itself(api):
    assert failure(api.delete("/bookings/NOSUCH")) == (404, "not_found")
    assert failure(api.delete("/bookings/G72NSF")) == (409, "not_refundable")
    assert failure(api.delete("/bookings/W3F8KA")) == (409, "flown")
    assert failure(api.post("/bookings/G72NSF/bags", json=BAG | {"quantity": 6})) == (409, "bag_limit")
    flight = api.get("/bookings/G72NSF").json()["segments"][0]["flight"]["id"].replace("PV103", "PV107")
    change = {"segment_id": "seg_1", "flight_id": flight, "expected_difference": 0}
    assert failure(api.post("/bookings/G72NSF/changes", json=change)) == (409, "price_changed")
    assert not server.database.load().get("ledger")
    cancelled = api.delete("/bookings/QZPLMW")
    assert (cancelled.status_code, cancelled.content) == (204, b"")


@pytest.mark.parametrize("moment", ["2027-12-31T23:59:59", "2028-02-29T00:00:00", "2031-07-04T09:45:00"])
def test_the_bookings_are_as_near_on_any_day_at_any_hour(api, monkeypatch, moment):
    api.get("/bookings/G72NSF")  # the data file is made today, and read years later
    now = datetime.fromisoformat(moment).replace(tzinfo=server.ZONE)
    monkeypatch.setattr(server, "_now", lambda: now)
    bookings = api.get("/customers/emma/bookings", params={"limit": 9}).json()["data"]
    flights = [segment["flight"] for booking in bookings for segment in booking["segments"]]
    assert [it["status"] for it in flights] == ["delayed", "scheduled", "cancelled", "landed", "scheduled"]
    assert flights[0]["departure"]["scheduled_at"] == f"{now.date() + timedelta(1)}T09:30:00+08:00"
    assert timedelta(0) < now - datetime.fromisoformat(bookings[1]["created_at"]) < timedelta(hours=24)


def test_the_pack_has_no_code_but_its_demo_and_no_pattern_but_the_ids():
    folder = find_pack("travel")
    pack = load_pack(folder)
    assert [file.name for file in folder.rglob("*.py")] == [pack.demo.server]
    assert not pack.refusals + pack.policy.banned
    assert not [each for each in pack.flows.values() if each.patterns or each.unless]
    assert not [each for each in pack.slots.values() if getattr(each, "cues", None)]


def test_nothing_outside_packs_knows_of_it():
    names = [route.operation_id for route in server.app.routes if getattr(route, "operation_id", None)]
    flows = set(load_pack(find_pack("travel")).flows) - {"human", "complaint"}
    telling = re.compile("|".join([*names, *flows, "Plover", "青鸻", r"PV\d{3}", r"""[./"']travel\b"""]))
    sources = [ROOT / "worker.py", ROOT / "pyproject.toml"] + [
        file
        for folder in ("activities", "handrail", "starter", "workflows")
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    ]
    assert len(sources) > 100
    found = {str(file): telling.findall(file.read_text("utf-8", errors="ignore")) for file in sources}
    assert not {file: words for file, words in found.items() if words}


async def test_check_warns_of_nothing():
    report = await check_pack(find_pack("travel"), Settings())
    assert (report.mistakes, report.warnings) == ([], [])
