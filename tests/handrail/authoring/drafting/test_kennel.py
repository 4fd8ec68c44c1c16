"""A plain FastAPI backend with short ids, from its draft to its conversations."""

import re
import socket
import uuid
from typing import Annotated

import pytest
from fastapi import Depends, FastAPI, Header, HTTPException
from pydantic import BaseModel, Field

from handrail.authoring.check import check_pack
from handrail.authoring.drafting import pack
from handrail.authoring.drafting.source import list_tools
from handrail.authoring.runner.conversation import Conversation
from handrail.domain.signals import CustomerMessage, Notice
from handrail.errors import Problem
from handrail.packfiles import load_pack
from handrail.services import Services
from handrail.settings import Settings
from starter.api.server import listen, serving
from starter.cli import examining

BOOKINGS = [
    {"id": key, "owner": {"id": owner}, "dog_name": dog, "price": 310}
    for key, owner, dog in [
        (101, "ann", "Rex"),
        (205, "bob", "Bella"),
        (206, "bob", "Max"),
        (2, "bob", "Pip"),
    ]
]
MISSING, WHICH = "can't find that booking", "Which booking"


def signed(authorization: Annotated[str, Header()] = ""):
    if authorization != "Bearer right":
        raise HTTPException(401)


app = FastAPI(dependencies=[Depends(signed)])


class Owner(BaseModel):
    id: str


class Booking(BaseModel):
    id: int
    owner: Owner
    dog_name: str
    price: int


class Extension(BaseModel):
    nights: int = Field(gt=0, le=14)


@app.get("/bookings")
def list_bookings(owner_id: str) -> list[Booking]:
    return [it for it in BOOKINGS if it["owner"]["id"] == owner_id]


@app.get("/bookings/{id}")
def get_booking(id: int) -> Booking:
    if found := next((it for it in BOOKINGS if it["id"] == id), None):
        return found
    raise HTTPException(404)


@app.post("/bookings/{id}/nights", status_code=204)
def add_nights(id: int, extension: Extension) -> None: ...


@app.delete("/bookings/{id}", summary="Cancel a stay", status_code=204)
def cancel(id: int) -> None: ...


@pytest.fixture(scope="module")
async def backend():
    async with serving(app, listen("127.0.0.1", 0)) as url:
        yield {"openapi": f"{url}/openapi.json", "api_url": url, "api_authorization": "Bearer right"}


@pytest.fixture(scope="module")
async def tools(backend):
    return list((await list_tools("settings", Settings(**backend)))[0].values())


def kennel(folder, tools, *changes):
    """The draft, with what its author would add first."""
    files = pack.drafted("kennel", tools).files
    files["flows/cancel.yaml"] += "patterns: [cancel, 取消]\n"
    files["flows/add_nights.yaml"] += "patterns: [night, 晚]\nverbs: [add, extend, 延长]\n"
    files["pack.yaml"] = files["pack.yaml"].replace("languages:\n  - en\n", "")  # so Chinese and English
    files["pack.yaml"] += "synonyms: [[booking, 预订], [night, 晚]]\n"
    for old, new in changes:
        assert any(old in text for text in files.values())
        files = {path: text.replace(old, new) for path, text in files.items()}
    pack.save(folder, files)
    return folder


SHAPED = ("    type: record\n", "    type: record\n    id: '[0-9]{3}'\n")
MISSHAPEN = ("    type: record\n", "    type: record\n    id: 'K[0-9]{3}'\n")
VARIANTS = {"drafted": [], "shaped": [SHAPED], "unnamed": [("    name: dog_name\n", "")]}


@pytest.fixture(scope="module", params=VARIANTS)
async def services(request, backend, tools, tmp_path_factory):
    folder = kennel(tmp_path_factory.mktemp("kennel"), tools, *VARIANTS[request.param])
    async with Services(Settings(pack=str(folder), mode="AI_AUTO", embedding_model="off", **backend)) as it:
        yield it


async def reply(services, customer, *texts, notice=None):
    talk = Conversation(services)
    if notice:
        await talk.act(Notice(message_id="n", customer_id=customer, text=notice))
        await talk.collect()
    for text in texts:
        await talk.say(
            CustomerMessage(message_id=uuid.uuid4().hex, customer_id=customer, text=text, channel="api")
        )
        said = "\n".join(it.text for it in await talk.collect())
    return said


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["cancel booking 205"], MISSING),
        (["cancel booking 99"], MISSING),
        (["cancel booking 310"], MISSING),  # which is also its price
        (["cancel #205"], MISSING),
        (["取消预订205"], MISSING),
        (["cancel my booking", "no, booking 205"], MISSING),
        (["cancel Bella's stay"], MISSING),
        (["please cancel bella's booking"], MISSING),
        (["cancel the booking for Bella"], MISSING),
        (["cancel Bella"], MISSING),
        (["cancel 205"], WHICH),
        (["add 2 nights to 205"], WHICH),
        (["cancel booking 101"], "stay: booking 101"),
        (["cancel my dog's stay"], "stay: booking 101"),
        (["cancel Rex's stay"], "stay: booking 101"),
        (["cancel my booking for Monday. Thanks, Ann Lee"], "stay: booking 101"),
        (["Sadly he's ill, so cancel it. Best Wishes"], "stay: booking 101"),
    ],
)
async def test_their_only_record_is_not_taken_for_another(services, texts, expected):
    said = await reply(services, "ann", *texts)
    assert expected in said and ("stay: booking" in expected or ": booking 101" not in said)


@pytest.mark.parametrize(
    "texts", [["cancel Max's stay"], ["cancel max's booking"], ["cancel 206"], ["cancel it", "206"]]
)
async def test_a_record_goes_by_its_name_or_its_short_id(services, texts):
    assert "stay: booking 206" in await reply(services, "bob", *texts)


@pytest.mark.parametrize(
    ("notice", "expected"),
    [
        ("Max (206) is due on Friday, for 2 nights.", "stay: booking 206"),
        ("Booking 2 is confirmed.", "stay: booking 2."),
        ("You owe $205 for 2 nights.", WHICH),
    ],
)
async def test_a_notice_names_a_short_id(services, notice, expected):
    assert expected in await reply(services, "bob", "cancel it", notice=notice)


@pytest.mark.parametrize(
    ("texts", "nights"),
    [
        (["extend it by 2 nights"], "2"),
        (["can I have 2 more nights on booking 101?"], "2"),
        (["延长两晚"], "2"),
        (["add nights", "2"], "2"),
        (["add 2 nights", "change it to 3"], "3"),
        (["extend it to 7 nights"], None),
        (["make it 7 nights"], None),
        (["延长到7晚"], None),
        (["shorten it by 2 nights"], None),
        (["I want 2 nights off"], None),
        (["缩短两晚"], None),
        (["add nights", "extend it to 7 nights"], None),
        (["add nights", "shorten it by 2"], None),
        (["add 3 nights", "shorten it by 2 nights"], None),
    ],
)
async def test_a_number_that_may_mean_something_else_is_asked_for(services, texts, nights):
    said = await reply(services, "ann", *texts)
    assert re.findall(r"101, nights (\d+)", said) == ([nights] if nights else [])
    assert nights or "How many nights" in said


def test_the_draft_has_the_record_the_summaries_and_the_bounds(tools, tmp_path):
    drafted = load_pack(kennel(tmp_path, tools))
    assert drafted.slots["booking"].owner == "owner.id"
    assert (drafted.slots["nights"].min, drafted.slots["nights"].max) == (1, 14)
    assert [drafted.flows[it].offer.of("en") for it in ("add_nights", "cancel")] == [
        "Add nights",
        "Cancel a stay",
    ]


async def test_a_backend_that_describes_no_results_is_drafted_too(tools, backend, tmp_path):
    bare = [it.model_copy(update={"output_schema": None}) for it in tools]
    report = await check_pack(kennel(tmp_path, bare), Settings(**backend), "ann")
    assert (report.mistakes, report.endings["show_booking"]) == ([], "1 answered")


def test_the_draft_says_why_it_has_no_record(tools):
    listing, *others = tools
    assert pack.drafted("kennel", tools).notes == []
    assert "no read was found that lists them" in pack.drafted("kennel", others).notes[0]
    schema = {"type": "object", "properties": {"site": {}}, "required": ["site"]}
    [note] = pack.drafted("kennel", [listing.model_copy(update={"input_schema": schema}), *others]).notes
    assert f"{listing.name} needs site" in note


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ([], set()),
        ([MISSHAPEN], {"not read on its own"}),
        ([SHAPED], set()),
        ([SHAPED, ("id: booking.id\n      nights", "id: nights\n      nights")], {"comes from a record"}),
    ],
)
async def test_check_warns_of_unread_ids_and_of_a_write_on_anyones_things(
    tools, backend, tmp_path, changes, expected
):
    report = await check_pack(kennel(tmp_path, tools, *changes), Settings(**backend), "ann")
    causes = " ".join(it.cause for it in report.warnings)
    assert {it for it in ("not read on its own", "comes from a record") if it in causes} == expected


async def test_the_doctor_tries_a_read(tools, backend, tmp_path):
    given = backend | {"pack": str(kennel(tmp_path, tools))}
    examine = examining.CHECKS["Pack and tools"]
    assert "TODO" in (await examine(Settings(**given))).detail
    with pytest.raises(Problem, match="HTTP 401"):
        await examine(Settings(**given | {"api_authorization": "Bearer wrong"}))
    elsewhere = await examine(Settings(**given | {"api_url": f"{backend['api_url']}/v0"}))
    assert elsewhere.status == "warning" and "were not checked" in elsewhere.detail
    with socket.socket() as held, pytest.raises(Problem, match="could not connect"):
        held.bind(("127.0.0.1", 0))  # ours, and nothing listens on it
        await examine(Settings(**given | {"api_url": f"http://127.0.0.1:{held.getsockname()[1]}"}))
