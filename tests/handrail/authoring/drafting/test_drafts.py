"""`init --from` and `check --customer`, against a REST API on this machine."""

import json
import random
import subprocess
import sys

import pytest
from fastapi import FastAPI, HTTPException, Request
from mcp.types import Tool
from pydantic import BaseModel
from ruamel.yaml import YAML

from benchmarks.wide import large_api
from handrail.authoring.check import check_pack
from handrail.authoring.drafting import pack
from handrail.authoring.drafting.source import list_tools
from handrail.authoring.walking.walks import MAX_WALKS
from handrail.backend.rest.operations import Operation
from handrail.domain.templates import render
from handrail.errors import Problem
from handrail.packfiles import load_pack
from handrail.settings import Settings
from starter.api.server import listen, serving

ORDERS = [
    {"id": f"A{1000 + n}", "customer": {"id": "big"}, "status": "open", "note": "x" * 99} for n in range(2000)
]
ORDERS += [
    {"id": f"B{1000 + n}", "customer": {"id": "ann"}, "status": it} for n, it in enumerate(["open", "sent"])
]
CALLS = []
app = FastAPI()


class Customer(BaseModel):
    id: str


class Order(BaseModel, extra="allow"):
    id: str
    customer: Customer
    status: str


@app.middleware("http")
async def note(request: Request, call_next):
    CALLS.append(request.method)
    return await call_next(request)


@app.get("/orders", operation_id="listOrders")
def list_orders(customer_id: str) -> list[Order]:
    return [it for it in ORDERS if it["customer"]["id"] == customer_id]


@app.get("/orders/{id}", operation_id="getOrder")
def get_order(id: str) -> Order:
    if found := next((it for it in ORDERS if it["id"] == id), None):
        return found
    raise HTTPException(404)


@app.post("/orders/{id}/cancel", operation_id="cancelOrder", status_code=204)
def cancel_order(id: str, reason: str, boxes: int) -> None: ...


@app.delete("/products/{id}", operation_id="deleteProduct")
def delete_product(id: str) -> None: ...


@pytest.fixture(scope="module")
async def settings():
    async with serving(app, listen("127.0.0.1", 0)) as url:
        yield Settings(openapi=f"{url}/openapi.json", api_url=url)
    assert set(CALLS) == {"GET"}


@pytest.fixture
async def shop(settings, tmp_path):
    tools, setting = await list_tools(settings.openapi, Settings(api_url=settings.api_url))
    assert setting == "HANDRAIL_OPENAPI"
    pack.save(tmp_path, pack.drafted("shop", list(tools.values())).files)
    return tmp_path


def edit(file, old, new):
    """Gives the line of the change."""
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


async def test_a_draft_passes_and_walks_as_it_is(shop, settings):
    report = await check_pack(shop, settings, "ann")
    assert report.mistakes == []
    assert report.endings["show_order"] == "2 answered"
    assert report.endings["cancel_order"].endswith("reached the proposal")
    assert report.endings["delete_product"] == "2 handed off (NOT_FINISHED)"
    assert report.pack.slots["order"].owner == "customer.id"
    assert {step.agree for step in report.pack.write_steps} == {"staff"}
    assert any("TODO: confirm that this field" in it.cause for it in report.warnings)


async def test_each_missing_field_is_named_with_its_line(shop, settings):
    flow = shop / "flows/cancel_order.yaml"
    guard = "  - {when: order.staus == 'sent' or order.held or order.note is defined, handoff: SENT}\n"
    first = edit(flow, "  - ask: reason", f"{guard}  - ask: reason")
    second = edit(flow, "{{ order.id }}", "{{ order.number }}")
    found = {
        (it.line, it.cause)
        for it in (await check_pack(shop, settings, "ann")).mistakes
        if "the data" in it.cause
    }
    assert found == {
        (first, "the data has no field 'staus'; did you mean 'status'?"),
        (first, "the data has no field 'held'"),
        (second, "the data has no field 'number'"),
    }


async def test_a_pack_that_always_hands_off_fails(shop, settings):
    for name in ("show_order", "cancel_order"):
        edit(
            shop / f"flows/{name}.yaml", "- ask: order", "- ask: order\n  - {when: order.id, handoff: ALWAYS}"
        )
    assert (await check_pack(shop, settings)).mistakes == []
    (mistake,) = (await check_pack(shop, settings, "ann")).mistakes
    assert "ends with staff" in mistake.cause


async def test_a_lookup_of_a_write_is_not_called(shop, settings):
    step = "- ask: order\n  - {lookup: deleteProduct, args: {id: order.id}, as: gone}"
    edit(shop / "flows/show_order.yaml", "- ask: order", step)
    assert "may write" in (await check_pack(shop, settings, "ann")).endings["show_order"]
    assert set(CALLS) == {"GET"}


async def test_thousands_of_records_take_a_bounded_number_of_reads(shop, settings):
    (shop / "flows/cancel_order.yaml").unlink()
    CALLS.clear()
    report = await check_pack(shop, settings, "big")
    assert (report.mistakes, report.endings["show_order"]) == ([], "20 answered")
    assert len(CALLS) <= MAX_WALKS


def tool(name, arguments, fields=(), **more):
    def schema(names):
        return {
            "type": "object",
            "properties": {it: {"type": "string"} for it in names},
            "required": [*names],
        }

    return Tool(
        name=name, input_schema=schema(arguments), output_schema=schema(fields) if fields else None, **more
    )


@pytest.mark.parametrize(
    ("filters", "fields", "owner"),
    [
        (["user_id"], ["id", "user_id"], "user_id"),
        ([], ["id", "user_id", "customer_id"], "customer_id"),
        ([], ["id", "user_id"], "TODO_owner"),  # it may be the agent who has the ticket
        (["customer_id"], ["id", "user_id", "account_id", "owner"], "TODO_owner"),
    ],
)
def test_an_owner_is_filled_in_only_when_it_is_plain(tmp_path, filters, fields, owner):
    tools = [tool("list_tickets", filters), tool("get_ticket", ["ticket_id"], fields)]
    pack.save(tmp_path, pack.drafted("desk", tools).files)
    assert load_pack(tmp_path).slots["ticket"].owner == owner


@pytest.mark.parametrize(
    "odd", ["{{ 7*7 }}", "../a: b # c", "{% if %}", "*x", "!y 'z\"", "取消订单", "in", "true"]
)
def test_a_servers_words_stay_text(tmp_path, odd):
    odd_tool = tool(odd, ["customer_id", odd], description=f"{odd}\u2028name: other\nflows: 1")
    pack.save(tmp_path / "odd", pack.drafted("odd", [odd_tool]).files)
    (write,) = load_pack(tmp_path / "odd").write_steps
    assert (write.write, set(write.args)) == (odd, {"customer_id", odd})
    summary = render(write.summary.of("en"), {write.args[odd]: "typed"})
    assert "typed" in summary and "49" not in summary
    assert [it.name for it in tmp_path.iterdir()] == ["odd"]


@pytest.mark.parametrize(("fields", "finished"), [({"ok": {"type": "boolean"}}, True), ({"id": {}}, False)])
def test_a_write_is_drafted_with_its_evidence_or_left_unfinished(tmp_path, fields, finished):
    pay = tool("pay", ["customer_id"]).model_copy(update={"output_schema": {"properties": fields}})
    pack.save(tmp_path, pack.drafted("shop", [pay]).files)
    steps = load_pack(tmp_path).flows["pay"].steps
    assert (steps[-1].succeeded == "result.ok is true") is finished
    assert (getattr(steps[0], "handoff", None) == "NOT_FINISHED") is not finished


def post(name, path, title=None):
    return tool(name, ["customer_id"], title=title, description=title, _meta={"method": "POST", "path": path})


@pytest.mark.parametrize(
    ("name", "title", "offer", "asking"),
    [
        ("refundPayment_x_post", "Refundpayment", "Refund payment", "please refund my payment"),
        ("PostX", "Cancel an order", "Cancel an order", "please cancel my order"),
        ("PostX", "Cancels the order.", "Cancel the order", "please cancel my order"),
        ("PostX", "Reset a PIN", "Reset a PIN", "please reset my PIN"),
        ("PostX", "Add an item to a cart", "Add an item to a cart", "please add an item to a cart"),
        ("order_cancel", None, "Cancel order", "please cancel my order"),
        ("checkIn", None, "Check in", "please check in"),
        ("PostX", "取消订单", "取消订单", "取消订单"),
    ],
)
def test_a_flow_is_worded_as_people_speak(name, title, offer, asking):
    files = pack.drafted("shop", [post(name, "/x", title)]).files
    flow = YAML(typ="safe").load(next(text for path, text in files.items() if path.startswith("flows/")))
    assert (flow["offer"], flow["steps"][-1]["summary"], flow["examples"][-1]) == (offer, f"{offer}.", asking)


@pytest.mark.parametrize(
    ("name", "path", "title", "writes"),
    [
        ("searchOrders", "/orders/q", None, False),
        ("post_orders_search", "/orders/search", None, False),
        ("op7", "/orders/q", "Search orders", False),
        ("post_messages_by_id_read", "/messages/{id}/read", None, True),
        ("post_wish_list", "/wish-list", None, True),
        ("op8", "/search", "Save a search", True),
        ("findOrCreateCart", "/carts", None, True),
    ],
)
def test_a_post_that_searches_is_not_drafted_as_a_write(name, path, title, writes):
    assert pack.drafted("shop", [post(name, path, title)]).uses[name].startswith("flows/") is writes


async def test_check_expands_only_the_operations_that_the_pack_names(tmp_path, monkeypatch):
    (source := tmp_path / "api.json").write_text(json.dumps(large_api.document(150, random.Random(0))))
    tools, _ = await list_tools(str(source), Settings())
    assert list(tools["cancel_order"].input_schema["properties"]) == ["id"]  # not as the retail pack calls it
    pack.save(tmp_path / "shop", pack.drafted("shop", [tools["list_orders"], tools["get_order"]]).files)
    expanded, expand = set(), Operation._output
    monkeypatch.setattr(Operation, "_output", lambda it: expanded.add(it.name) or expand(it))
    edit(
        tmp_path / "shop/flows/show_order.yaml",
        "- ask: order",
        "- ask: order\n  - {lookup: get_invoce, as: bill}",
    )
    (mistake,) = (await check_pack(tmp_path / "shop", Settings(openapi=str(source)))).mistakes
    assert "did you mean 'get_invoice'" in mistake.cause
    assert expanded == {"list_orders", "get_order"}


@pytest.mark.parametrize(
    ("code", "cause"), [("import absent", "No module named 'absent'"), ("print(7)", "could not connect")]
)
def test_a_server_that_fails_gets_one_line(tmp_path, monkeypatch, code, cause):
    monkeypatch.setenv("HANDRAIL_MCP_COMMAND", f'{sys.executable} -c "{code}"')
    command = [sys.executable, "-c", "from starter.cli import main; main()", "init", tmp_path]
    done = subprocess.run([*command, "--from", "settings"], capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and line.endswith((cause, f"{cause} (ConnectionClosedError)"))


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / ".schemas").mkdir()
    (mine := tmp_path / ".schemas/flow.json").write_text("{}")
    with pytest.raises(Problem, match="already there"):
        pack.save(tmp_path, pack.example("x"))
    assert json.loads(mine.read_text()) == {} and not (tmp_path / "pack.yaml").exists()
    (tmp_path / "notes.txt").touch()
    with pytest.raises(Problem, match="not an empty folder"):
        pack.require_empty(tmp_path)
