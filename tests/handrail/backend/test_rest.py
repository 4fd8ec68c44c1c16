"""A REST backend, against a real HTTP server."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path
from urllib.parse import parse_qsl, unquote

import httpx2
import pytest
from fastapi.responses import JSONResponse, Response, StreamingResponse
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from handrail.backend.rest import document, requests
from handrail.backend.rest.operations import operations
from handrail.backend.shop import Shop
from handrail.domain import tools
from handrail.domain.outcomes import ending_of, recognised
from handrail.domain.pack import ListCall, Pack, RecordCall
from handrail.domain.tools import Attempts, Failure, ToolCall
from handrail.errors import CallFailed, Problem
from handrail.packfiles import find_pack, load_pack
from handrail.processes.server import free_port
from handrail.settings import Settings
from packs.retail import server as retail
from packs.retail.rest import app as retail_app
from starter.api.server import listen, serving
from tests.standins.api import recording

DOCUMENT = Path(__file__).with_name("library.yaml")
RENEW = ToolCall(tool="renew", arguments={"id": "#7", "weeks": "2", "note": 5, "Idempotency-Key": "k1"})
GET = ToolCall(tool="getLoan", arguments={"id": "7"}, owners=["member"], customer_id="me")


NO_EVIDENCE = [
    "{}",
    "OK",
    '{"ok": true}',
    '{"success": false}',
    '{"refunded": false}',
    '{"message": "Order not found"}',
    '{"refund": {"status": "REJECTED"}}',
    '{"data": {"refundCreate": {"refund": null, "userErrors": [{"message": "Too late"}]}}}',
]


def pack_with(step=None, **statuses):
    words = {"summary": "?", "done": "!"}
    steps = [{"write": "renew", "idempotency": "Idempotency-Key", **words, **(step or {})}]
    steps += [{"write": name, **words} for name in ("put_loans_by_id_tags", "payFine")]
    rest = {"idempotency_header": "Idempotency-Key", **statuses}
    flows, reads = {"all": {"title": "All", "steps": steps}}, ["getLoan", "listLoans", "endLoan"]
    return Pack(name="library", wording={}, flows=flows, answer_tools=reads, rest=rest)


def shop_at(url, pack=None, **settings):
    return Shop(Settings(openapi=f"{url}/openapi.yaml", **settings), lambda: pack or pack_with())


@pytest.fixture(scope="module")
async def server():
    async with recording() as it:
        it.routes["/openapi.yaml"] = lambda _: Response(DOCUMENT.read_bytes())
        yield it


@pytest.fixture
def api(server):
    server.reset()
    return server


@pytest.fixture(scope="module")
async def shop(server):
    secrets = {"api_authorization": "Bearer right", "api_headers": {"X-Key": "k"}}
    async with shop_at(server.url, tool_seconds=30, **secrets) as it:
        yield it


async def failure(attempt):
    with pytest.raises(CallFailed) as caught:
        await attempt
    return caught.value


async def ending(shop, pack):
    try:
        last = await shop.write(RENEW)
    except CallFailed as error:
        assert "Private" not in str(error)  # which is logged
        last = recognised(pack.write_steps[0], {}, Failure(cause=error.kind, text=error.text))
    attempts = Attempts.model_validate_json(Attempts(last=last).model_dump_json())
    return ending_of(pack, pack.write_steps[0], {}, attempts)


async def test_operations_are_listed_as_tools(shop):
    found = await shop.tools()
    assert {"get_loans_overdue", "put_loans_by_id_tags"} < found.keys()
    renew, loan = found["renew"], found["getLoan"]
    assert set(renew.input_schema["properties"]) == {"id", "weeks", "note", "body_id", "Idempotency-Key"}
    assert renew.input_schema["required"] == ["id", "weeks"]
    assert (loan.description, loan.annotations.read_only_hint) == ("One loan", True)
    assert not renew.annotations.read_only_hint
    assert loan.output_schema["properties"]["due"] == {"type": ["string", "null"], "example": "2027-01-31"}
    assert found["listLoans"].output_schema["properties"]["result"]["items"] == loan.output_schema


async def test_arguments_go_where_the_document_says_with_its_types(api, shop):
    api.answer = lambda _: JSONResponse([], headers={"Set-Cookie": "who=first"})
    await shop.write(RENEW)
    listed = await shop.lookup(ToolCall(tool="listLoans", arguments={"member": "a&b=c", "tags": ["x", "y"]}))
    await shop.write(ToolCall(tool="put_loans_by_id_tags", arguments={"id": 7, "body": ["1", 2]}))
    await shop.write(ToolCall(tool="payFine", arguments={"card": {"name": "李 &"}, "skip": None}))
    renewal, listing, tags, fine = api.seen
    assert renewal.scope["raw_path"] == b"/v1/loans/%237/renewals"
    assert json.loads(renewal.state.body) == {"weeks": 2, "note": "5"}
    sent = [renewal.headers[name] for name in ("Idempotency-Key", "Authorization", "X-Key")]
    assert sent == ["k1", "Bearer right", "k"]
    assert dict(listing.query_params) == {"member": "a&b=c", "tags": "x,y"}
    assert listing.headers["X-Version"] == "7" and "cookie" not in listing.headers
    assert listed.data == {"result": []}
    assert (tags.method, tags.state.body) == ("PUT", b"[1,2]")
    assert parse_qsl(fine.state.body.decode()) == [("card[name]", "李 &")]


@pytest.mark.parametrize(
    ("status", "body", "kind", "reason"),
    [
        (204, "", "done", ""),
        (200, " ", "done", ""),
        *[(200, body, "unclear", None) for body in NO_EVIDENCE],
        (201, '{"id": 7}', "unclear", None),
        (200, '{"errors": [{"message": "Private"}]}', "unclear", None),
        (200, "false", "unclear", None),
        (200, "<h1>Private sign-in</h1>", "unclear", None),
        (202, '{"ok": true}', "unclear", None),
        (207, "[]", "unclear", None),
        (303, "", "unclear", None),
        (307, "", "unclear", None),
        (409, '{"error": {"code": "HELD", "message": "Private"}}', "refused", "Private"),
        (422, '{"title": "Bad", "detail": [{"msg": "Private"}]}', "refused", "Private"),
        (400, json.dumps({"message": "Private", "trace": "x" * 9000}), "refused", "Private"),
        (422, '{"errors": {"base": ["Private"]}}', "refused", "Private"),
        (422, '{"errors": {"weeks": ["is Private"]}}', "refused", "weeks: is Private"),
        (404, "<h1>Private</h1>", "refused", ""),
        *[(status, "Private", "never_ran", "") for status in (401, 403, 429)],
        *[(status, '{"message": "Private"}', "silent", "") for status in (408, 499, 502, 503)],
        (500, "Private", "unclear", "HTTP 500 Private"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_how_a_write_ends(api, shop, status, body, kind, reason):
    api.answer = lambda _: Response(body, status, {"Location": "/v1/elsewhere"})
    found = await ending(shop, pack_with())
    assert found.kind == kind and reason in (None, found.text)
    assert len(api.seen) == 1


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ('{"state": "renewed"}', "done"),
        ("", "done"),
        ("OK", "done"),
        ('{"state": "held"}', "refused"),
        ('{"ok": false}', "unclear"),
        ('{"state": "queued", "ok": true}', "unclear"),
    ],
)
async def test_a_body_shows_only_what_the_step_says_that_it_shows(api, shop, body, kind):
    api.answer = lambda _: Response(body)
    succeeded = "result.state | default('') == 'renewed' or result.result == 'OK'"
    pack = pack_with({"succeeded": succeeded, "refused": "result.state == 'held'"})
    assert (await ending(shop, pack)).kind == kind


async def test_a_form_follows_its_encoding_and_an_integer_is_whole(api, shop):
    for cents in (1999.0, 19.99 * 100, "1999.00"):
        fields = {"cents": cents, "expand": ["a", "b"], "tags": ["x", "y"], "note": {"a": 1}}
        await shop.write(ToolCall(tool="payFine", arguments=fields))
        sent = unquote(api.seen[-1].state.body.decode())
        assert sent == 'cents=1999&expand[]=a&expand[]=b&tags=x,y&note={"a":1}'
    await shop.write(ToolCall(tool="payFine", arguments={"cents": 19.5}))
    assert api.seen[-1].state.body == b"cents=19.5" and api.seen[-1].headers["User-Agent"] == "Handrail"


@pytest.mark.parametrize(
    ("refused", "kinds"),
    [
        ("result.code == 'cannot_renew'", ["refused", "refused"]),
        ("result.code == 'another'", ["unclear", "silent"]),
        ("result.code is defined", ["unclear", "silent"]),
        ("not result.ok", ["unclear", "silent"]),
        ("result.status == 'error'", ["unclear", "silent"]),
    ],
)
async def test_a_5xx_is_a_refusal_only_by_words_that_the_step_names(api, shop, refused, kinds):
    body = {"code": "cannot_renew", "message": "Private", "ok": False, "status": "error"}
    for status, kind in zip((500, 503), kinds, strict=True):
        api.answer = lambda _, status=status: JSONResponse(body, status)
        found = await ending(shop, pack_with({"refused": refused}))
        assert found.kind == kind and (found.text == "Private") == (kind == "refused")


async def test_retry_after_sets_the_pause(api, shop):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=40), usegmt=True)
    for said, least, most in (("30", 30, 30), (soon, 30, 40), ("nan", 0.5, 0.5), ("-1", 0.5, 0.5)):
        api.answer = lambda _, said=said: Response(status_code=429, headers={"Retry-After": said})
        error = await failure(shop.write(RENEW))
        pause = tools.next_attempt(RENEW, [Failure(cause=error.kind, wait=error.wait)], 100)
        assert least <= pause.total_seconds() <= most
    api.answer = lambda _: Response(status_code=503, headers={"Retry-After": "3600"})
    assert (await failure(shop.lookup(GET))).wait == timedelta(hours=1)
    late = Failure(cause=tools.NOT_SENT, wait=timedelta(hours=1))
    assert tools.next_attempt(RENEW, [late], 100) == Attempts(last=late)


@pytest.mark.parametrize("following", ["links.next.tags", "page + 1 if page < headers['x-pages'] | int"])
async def test_pages_are_found_in_headers(api, shop, following):
    def answer(request):
        page = int(request.query_params.get("tags", 1))
        link = {"Link": f'</v1/loans?tags=1>; rel="first", </v1/x?member=other&tags={page + 1}>; rel="next"'}
        return JSONResponse(
            [{"id": page, "member": "me"}], headers={"X-Pages": "3"} | (link if page < 3 else {})
        )

    api.answer = answer
    every = ListCall(tool="listLoans", pages={"argument": "tags", "next": following})
    spec = tools.Records(
        many=True, all=every, one=RecordCall(tool="getLoan"), key="id", name="id", owner="member"
    )
    found = await shop.lookup(
        ToolCall(tool="listLoans", arguments={"member": "me"}, customer_id="me", records=spec)
    )
    assert [it["id"] for it in found.data["result"]] == [1, 2, 3]
    assert {(it.url.path, it.query_params["member"]) for it in api.seen} == {("/v1/loans", "me")}


async def test_a_crash_is_tried_three_times_and_only_with_a_key(api, shop):
    api.answer = lambda _: Response(status_code=500)
    crash = Failure(cause=(await failure(shop.write(RENEW))).kind)
    assert not isinstance(tools.next_attempt(RENEW, [crash] * 2, 100), Attempts)
    assert tools.next_attempt(RENEW, [crash] * 3, 100) == Attempts(last=crash, in_doubt=True)
    keyless = RENEW.model_copy(update={"idempotent": False})
    assert tools.next_attempt(keyless, [crash], 100) == Attempts(last=crash)


async def test_a_pack_adjusts_statuses_and_reads_a_refusals_reason(api):
    statuses = {202: "done", 409: "done", 503: "never_ran", 403: "refused", 400: "unknown"}
    pack = pack_with({"reason": "result.why.zh"}, statuses=statuses)
    async with shop_at(api.url, pack, tool_seconds=30) as shop:
        found = {}
        for status in statuses:
            body = "" if status == 202 else json.dumps({"error": "E1", "why": {"zh": "已预约"}})
            api.answer = lambda _, status=status, body=body: Response(body, status)
            found[status] = await ending(shop, pack)
    assert [it.kind for it in found.values()] == ["done", "done", "never_ran", "refused", "silent"]
    assert found[403].text == "已预约"


async def test_anothers_record_reads_like_a_missing_one_and_an_outage_like_neither(api, shop):
    for answer in (JSONResponse({"id": "7", "member": "other"}), JSONResponse({"detail": "no"}, 404)):
        api.answer = lambda _, answer=answer: answer
        assert (await shop.lookup(GET)).data == {}
    for status, kind in {422: tools.TOOL_ERROR, 401: tools.UNAVAILABLE, 302: tools.UNAVAILABLE}.items():
        api.answer = lambda _, status=status: JSONResponse({"member": "me"}, status)
        assert (await failure(shop.lookup(GET))).kind == kind


async def test_nothing_is_sent_for_a_call_that_the_pack_or_the_document_does_not_allow(api, shop):
    reads = [("get_loans_overdue", {}), ("payFine", {}), ("endLoan", {"id": 7}), ("listLoans", {})]
    reads += [("listLoans", {"member": "me", name: {"member": "other"}}) for name in ("tags", "X-Version")]
    for tool, arguments in reads:
        call = ToolCall(tool=tool, arguments=arguments)
        assert (await failure(shop.lookup(call))).kind == tools.TOOL_ERROR
    changes = [{"id": "../7"}, {"Idempotency-Key": "k\r\nX-Admin: 1"}, {"Authorization": "x"}]
    writes = [RENEW.model_copy(update={"arguments": RENEW.arguments | it}) for it in changes]
    for call in [*writes, ToolCall(tool="endLoan", arguments={"id": 7})]:
        assert (await failure(shop.write(call))).kind == tools.NOT_ALLOWED
    for key in ("overdue", "OVERDUE", "7/renewals", "", None):
        assert (await shop.lookup(ToolCall(tool="getLoan", arguments={"id": key}))).data == {}
    assert api.seen == []


@pytest.fixture(scope="module")
async def known():
    return operations(await document.load(str(DOCUMENT), None))


PIECES = [
    "..",
    ".",
    "/",
    "\\",
    "%2f",
    "%252e",
    "%",
    "?",
    "#",
    "",
    " ",
    "\r\n",
    ";",
    "@",
    ":",
    "／",
    "．",
    "&a=",
]
WORDS = st.lists(st.sampled_from([*PIECES, "overdue", "7"]) | st.text(max_size=3), max_size=4).map("".join)


@given(key=WORDS, words=WORDS)
def test_no_words_change_the_host_the_path_or_a_header(known, key, words):
    base, paths = httpx2.URL("https://api.example/v1"), [it.path for it in known.values()]

    def build(tool, **arguments):
        request = requests.build(known[tool], base, arguments, paths)
        assert (request.url.scheme, request.url.netloc, request.url.fragment) == ("https", b"api.example", "")
        assert request.headers.pop("user-agent") == "Handrail"
        assert set(request.headers) <= {"host", "accept", "content-type", "content-length", "x-version"}
        return request

    listing = build("listLoans", member=words)
    assert (listing.url.path, listing.url.params.multi_items()) == ("/v1/loans", [("member", words)])
    assert json.loads(build("renew", id="7", note=words).content) == {"note": words}
    try:
        path = build("getLoan", id=key).url.raw_path.decode()
    except requests.NoSuchPath:
        assert not (key.isascii() and key.isalnum()) or key.lower() == "overdue"
    else:
        assert not set(path) & set("?#\r\n ")
        assert unquote(unquote(path)).replace("\\", "/").split("/") == ["", "v1", "loans", key]
        assert key.partition(";")[0] not in ("", ".", "..", "overdue")


async def test_an_endless_answer_is_cut_off(api, shop):
    async def endless():
        while True:
            yield b" " * 2**20
            await asyncio.sleep(0)

    api.answer = lambda _: StreamingResponse(endless())
    assert (await failure(shop.lookup(GET))).kind == tools.BAD_RESULT
    assert (await ending(shop, pack_with())).kind == "unclear"


async def test_a_write_that_arrived_and_got_no_whole_answer_may_have_run_and_is_not_repeated(api, shop):
    api.answer = lambda _: Response(b"{", headers={"Content-Length": "9"})
    assert (await failure(shop.write(RENEW))).kind == tools.UNAVAILABLE
    assert len(api.seen) == 1

    over = asyncio.Event()

    async def late(_):
        await over.wait()
        return Response()

    api.answer = late
    async with shop_at(api.url, tool_seconds=1) as hasty:
        assert (await failure(hasty.write(RENEW))).kind == tools.UNAVAILABLE
    over.set()
    assert len(api.seen) == 2


async def test_a_backend_that_is_down_never_ran_a_write_and_serves_once_it_is_up():
    port = free_port()
    async with shop_at(f"http://127.0.0.1:{port}", tool_seconds=1.5) as shop:
        assert (await failure(shop.write(RENEW))).kind == tools.NOT_SENT
        with pytest.raises(Problem, match="cannot read the OpenAPI document: ConnectError"):
            await shop.tools()
        async with recording(port) as api:
            api.routes["/openapi.yaml"] = lambda _: Response(DOCUMENT.read_bytes())
            api.answer = lambda _: Response(status_code=204)
            assert (await shop.write(RENEW)).acknowledged
        assert (await failure(shop.write(RENEW))).kind == tools.NOT_SENT


def with_answers(*refs):
    schema = {"properties": {str(index): {"$ref": ref} for index, ref in enumerate(refs)}}
    answer = {"200": {"content": {"application/json": {"schema": schema}}}}
    return {"openapi": "3.1.0", "paths": {"/a": {"get": {"operationId": "a", "responses": answer}}}}


async def test_a_ref_is_followed_only_on_the_documents_own_host_or_in_its_folder(api, tmp_path):
    (tmp_path / "api").mkdir()
    for file in (tmp_path / "outside.json", tmp_path / "api/part.json"):
        file.write_text('{"A": {"$ref": "#/B"}, "B": {"type": "string"}}')
    async with recording() as other:
        barred = [f"{other.url}/part.json#/A", (tmp_path / "outside.json").as_uri() + "#/A", "#/nothing"]
        root = with_answers("part.json#/A", *barred)
        (tmp_path / "api/root.json").write_text(json.dumps(root))
        api.routes["/root.json"] = lambda _: JSONResponse(root)
        api.routes["/part.json"] = lambda _: Response((tmp_path / "api/part.json").read_bytes())
        for source in (f"{api.url}/root.json", str(tmp_path / "api/root.json")):
            async with Shop(Settings(openapi=source), pack_with) as shop:
                fields = (await shop.tools())["a"].output_schema["properties"]
            assert list(fields.values()) == [{"type": "string"}, {}, {}, {}]
        assert other.seen == []


@pytest.mark.parametrize("place", ["document", "operation", "file"])
async def test_a_document_cannot_send_credentials_to_another_server(api, tmp_path, place):
    async with recording() as other:
        root = YAML(typ="safe").load(DOCUMENT)
        operations = [it for path in root["paths"].values() for it in path.values() if "operationId" in it]
        for each in operations if place == "operation" else [root]:
            each["servers"] = [{"url": other.url}]
        (tmp_path / "api.json").write_text(text := json.dumps(root, default=str))
        api.routes["/moved.json"] = lambda _: Response(text)
        source = str(tmp_path / "api.json") if place == "file" else f"{api.url}/moved.json"
        given = {"openapi": source, "api_headers": {"X-Key": "k"}}
        async with Shop(Settings(**given), pack_with) as shop:
            assert "set HANDRAIL_API_URL" in str(await failure(shop.lookup(GET)))
            assert (await failure(shop.write(RENEW))).kind == tools.NOT_ALLOWED
        assert other.seen == api.seen == []
        async with Shop(Settings(**given, api_url=other.url), pack_with) as shop:
            await shop.lookup(GET)
        assert other.seen[0].headers["X-Key"] == "k"


async def test_a_redirect_carries_no_credentials_to_another_server(api, shop):
    async with recording() as other:
        api.answer = lambda _: Response(status_code=307, headers={"Location": f"{other.url}/v1/loans/7"})
        async with Shop(Settings(mcp_url=f"{api.url}/mcp", mcp_authorization="Bearer right")) as over_mcp:
            for each in (shop, over_mcp):
                assert (await failure(each.lookup(GET))).kind == tools.UNAVAILABLE
        assert api.seen and other.seen == []


@pytest.mark.parametrize("lists", [True, False])
@pytest.mark.parametrize("customer", ["demo", None])
async def test_a_wrong_base_url_does_not_read_as_a_missing_record(tmp_path, monkeypatch, lists, customer):
    monkeypatch.setattr(retail.database, "file", tmp_path / "shop.json", raising=False)
    pack = load_pack(find_pack("retail"))
    pack = pack if lists else pack.model_copy(update={"slots": {}})
    call = ToolCall(tool="get_order", arguments={"order_id": "ORD-404"}, customer_id=customer)
    async with serving(retail_app, listen("127.0.0.1", 0)) as url:
        async with Shop(Settings(openapi=f"{url}/openapi.json", api_url=f"{url}/v2"), lambda: pack) as shop:
            assert "check HANDRAIL_API_URL" in str(error := await failure(shop.lookup(call)))
            assert error.kind not in tools.ANSWERED  # so the customer is asked to try later
        async with Shop(Settings(openapi=f"{url}/openapi.json", api_url=url), lambda: pack) as shop:
            assert (await shop.lookup(call)).data == {}


async def test_a_guarded_document_gets_credentials_only_on_the_apis_host(api):
    api.answer = lambda it: JSONResponse(with_answers(), 200 if "authorization" in it.headers else 401)
    given = {"openapi": f"{api.url}/guarded.json", "api_authorization": "Bearer right"}
    async with Shop(Settings(**given), pack_with) as shop:
        assert list(await shop.tools()) == ["a"]
    async with Shop(Settings(**given, api_url=f"http://127.0.0.1:{free_port()}"), pack_with) as shop:
        with pytest.raises(Problem, match="HTTP 401"):
            await shop.tools()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "No such file"),
        ("swagger: '2.0'", "Swagger 2"),
        ("<html>Docs</html>", "not the page that shows it"),
        ("a: 1\nb: [", r"neither JSON nor YAML \(line 2\)"),
        ("a: &a [*a]", "neither JSON nor YAML"),
    ],
)
async def test_a_document_that_cannot_be_used_says_why(tmp_path, text, cause):
    if text:
        (tmp_path / "api.yaml").write_text(text)
    async with Shop(Settings(openapi=str(tmp_path / "api.yaml")), pack_with) as shop:
        with pytest.raises(Problem, match=cause):
            await shop.tools()
