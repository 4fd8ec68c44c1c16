"""A pack on an MCP server as people write them: loose return types, an API key, and no tool that verifies."""

import json
import uuid

import pytest
from mcp.server.mcpserver import MCPServer
from mcp.types import EmbeddedResource, TextResourceContents
from starlette.responses import Response

from handrail.authoring.runner.conversation import Conversation
from handrail.domain.pack import Pack, Verify
from handrail.domain.proofs import account_in
from handrail.domain.result_uses import read_as
from handrail.domain.signals import WIDGET_CHANNEL, CustomerMessage
from handrail.domain.templates import PackFault
from handrail.domain.tools import ToolCall
from handrail.packfiles import PackError, load_pack
from handrail.services import Services
from handrail.settings import Settings
from starter.api.server import listen, serving

ORDERS = [{"id": "10234", "customer": "ann", "postcode": "94107"}]
PACK = """\
name: plain
language: en
region: US
verify:
  tool: get_order
  args: {id: key}
  proofs: {postcode: '\\d{5}'}
  result: order.customer if order.postcode == postcode else none
wording: {verify: Number and postcode please., verify_again: Once more please.}
synonyms: [[postcode, zip]]
slots:
  order:
    type: record
    all: {tool: list_orders, args: {customer: customer_id}}
    one: {tool: get_order, args: {id: key}, result: order}
    key: id
    owner: customer
    ask: Which order?
    missing: No such order.
    empty: You have no orders.
    label: "{{ it.id }}"
flows:
  show:
    title: order
    patterns: [check]
    examples: [check my order, please check my parcel]
    steps:
      - ask: order
      - {lookup: list_parcels, args: {id: order.id}, as: parcels}
      - say: "{{ order.id }} has {{ parcels.result | length }} parcel."
"""
SERVED = "10234 has 1 parcel."


def app():
    server = MCPServer("plain", log_level="CRITICAL")

    @server.tool()
    def list_orders(customer: str) -> list:
        return [it for it in ORDERS if it["customer"] == customer]

    @server.tool()
    def list_parcels(id: str):
        return [{"carrier": "UPS"}]

    @server.tool()
    def get_order(id: str) -> str:
        return json.dumps({"order": next((it for it in ORDERS if it["id"] == id), None)})

    @server.tool()
    def embedded():
        resource = TextResourceContents(uri="shop://hours", mime_type="application/json", text='{"opens": 9}')
        return ["Here it is:", EmbeddedResource(type="resource", resource=resource)]

    inner = server.streamable_http_app(json_response=True, stateless_http=True)

    async def guarded(scope, receive, send):
        barred = scope["type"] == "http" and (b"x-api-key", b"k") not in scope["headers"]
        await (Response(status_code=401) if barred else inner)(scope, receive, send)

    return guarded


@pytest.fixture(scope="module")
async def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    (folder / "pack.yaml").write_text(PACK)
    async with serving(app(), listen("127.0.0.1", 0)) as url:
        backend = {"mcp_url": f"{url}/mcp", "mcp_headers": {"X-API-Key": "k"}}
        async with Services(
            Settings(pack=str(folder), mode="AI_AUTO", embedding_model="off", **backend)
        ) as it:
            yield it


async def chat(talk, *texts, customer="guest", channel="api"):
    for text in texts:
        sender = {"customer_id": customer, "anonymous": customer == "guest", "channel": channel}
        await talk.say(CustomerMessage(text=text, message_id=uuid.uuid4().hex, **sender))
        said = "\n".join(each.text for each in await talk.collect())
    return said


async def test_a_list_of_one_or_none_is_a_list(plain):
    assert SERVED in await chat(Conversation(plain), "check my order", customer="ann")
    assert "You have no orders." in await chat(Conversation(plain), "check my order", customer="bob")


async def test_json_is_read_from_a_string_and_from_a_resource(plain):
    assert (await plain.shop.lookup(ToolCall(tool="embedded", arguments={}))).data == {"opens": 9}
    written = (await plain.shop.write(ToolCall(tool="get_order", arguments={"id": "1"}))).data
    assert written == {"order": None, "result": '{"order": null}'}


CHECKED = {"write": "send", "summary": "?", "done": "!"}


@pytest.mark.parametrize(
    ("tool", "steps", "kind"),
    [
        ("list_parcels", [{"let": {"rows": "found.result"}}, {"say": "{{ rows[0].carrier }}"}], list),
        ("list_parcels", [CHECKED | {"check": {"tool": "list_parcels", "shows": "result.result[0]"}}], list),
        ("list_parcels", [{"say": "{{ 'Approved' if found.result | default(false) }}"}], type(None)),
        ("get_order", [{"say": "{{ '94107' in found.result }}"}], str),
    ],
)
async def test_a_read_gets_the_shape_that_the_pack_reads(plain, tool, steps, kind):
    flow = {"title": "Show", "steps": [{"lookup": tool, "as": "found"}, *steps]}
    pack = Pack(name="plain", wording={}, flows={"show": flow})
    call = ToolCall(tool=tool, arguments={"id": "10234"}, read_as=read_as(pack, tool))
    assert type((await plain.shop.lookup(call)).data.get("result")) is kind


@pytest.mark.parametrize(
    "texts",
    [
        ["10234 94107"],
        ["10234", "94107"],
        ["my zip is 94107 and the order is 10234"],
        ["10234 11111", "94107"],
    ],
    ids=str,
)
async def test_a_postcode_proves_a_guest(plain, texts):
    assert SERVED in await chat(Conversation(plain), "check my order", *texts)


async def test_a_postcode_opens_a_locked_widget(plain):
    talk = Conversation(plain)
    assert SERVED in await chat(talk, "check my order", "10234 94107", channel=WIDGET_CHANNEL)
    await talk.wait(31 * 60)
    assert SERVED not in await chat(talk, "check my order", "10234 11111", channel=WIDGET_CHANNEL)
    assert talk.store.view.locked
    assert SERVED in await chat(talk, "94107", channel=WIDGET_CHANNEL)


async def test_wrong_postcodes_are_counted_and_a_missing_order_reads_the_same(plain):
    talk = Conversation(plain)
    wrong = await chat(talk, "check my order", "10234 11111")
    assert "don't match" in wrong and await chat(talk, "10999 11111") == wrong
    first, second = (set(it.about) for it, _ in talk.store._guesses.values())
    assert len(first) == 2 and len(first & second) == 1  # the postcode has a count of its own
    await chat(talk, "10234 22222")
    assert SERVED not in await chat(talk, "10234 94107") and talk.state.account is None
    assert talk.store.view.handoff.reason == "IDENTITY_UNVERIFIED"


@pytest.mark.parametrize(
    ("result", "data", "account"),
    [
        ("id if email == contact else none", {"id": 7, "email": "a@b.c"}, "7"),
        ("id if email == contact else none", {"id": 7, "email": "x@b.c", "contact": "x@b.c"}, None),
        ("id if result.contact == contact else none", {"id": 7, "contact": "x@b.c"}, None),
        ("contact.id if found else none", {"found": True, "contact": {"id": 7}}, "7"),
        ("key if found else none", {"found": True, "key": 7}, "7"),
        ("key", {"found": False}, None),
        ("key | string", {"found": False}, None),
    ],
)
def test_a_result_sees_the_proof_and_never_mistakes_it_for_a_field(result, data, account):
    assert account_in(Verify(tool="t", result=result), data, {"key": "1", "contact": "a@b.c"}) == account


def test_an_answers_own_contact_does_not_prove_a_guest_when_the_test_fails_to_run():
    verify = Verify(tool="t", result="id if email == contact or phone == contact else none")
    data = {"id": 7, "email": "a", "contact": "a"}
    assert account_in(verify, data, {"key": "1", "contact": "a"}) == "7"
    with pytest.raises(PackFault):
        account_in(verify, data, {"key": "1", "contact": "wrong"})


@pytest.mark.parametrize("result", ["email == contact", "id if emial == contact else none"])
def test_a_result_that_gives_no_id_is_a_fault(result):
    with pytest.raises(PackFault):
        account_in(Verify(tool="t", result=result), {"id": 7, "email": "a"}, {"key": "1", "contact": "a"})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("== postcode", "== contact", "any value would pass"),
        (", verify_again: Once more please.", "", "wording"),
    ],
)
def test_a_proof_must_be_asked_for_and_read(tmp_path, old, new, cause):
    (tmp_path / "pack.yaml").write_text(PACK.replace(old, new))
    with pytest.raises(PackError, match=cause):
        load_pack(tmp_path)
