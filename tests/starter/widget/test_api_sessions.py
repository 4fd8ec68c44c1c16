"""Who may open which conversation, from which site, and how often."""

import asyncio
import re
import time

import httpx2
import jwt
import pytest

from handrail.errors import Problem
from handrail.settings import Settings
from starter.widget import files, origins
from tests.docs.pages import Page
from tests.starter.widget.conftest import SECRET
from tests.starter.widget.visitor import PNG, Visitor
from tests.support import GATEWAY, until


async def test_the_guides_python_signs_a_customer_in(widget, http, monkeypatch):
    monkeypatch.setenv("HANDRAIL_WIDGET_SECRET", SECRET)
    exec(re.search("```python\n(.*?)```", Page("guides/widget.md").text, re.S)[1], guide := {})
    visitor = await Visitor.arrive(http, identity=guide["identity"]("demo"))
    assert "proposal_id" in (await visitor.say("取消订单 ORD-20261010"))["messages"][-1]


async def test_a_bad_identity_is_refused_and_costs_the_visitor_nothing(widget, http):
    visitor, soon = await Visitor.arrive(http), int(time.time()) + 60
    subjects = ["", " ", None, True, 1.5, ["demo"], "x" * 201, "a\nb", "\ud800", "widget-visitor:1"]
    claims = [{"sub": "demo"}, {"exp": soon}, {"sub": "demo", "exp": [1]}, {"sub": "demo", "exp": 1e999}]
    for identity in [
        widget.sign("demo", secret=SECRET[::-1]),
        widget.sign("demo", seconds=-5),
        jwt.encode({"sub": "demo", "exp": soon}, None, "none"),
        "不是.a.jwt",
        *(jwt.encode(each, SECRET) for each in claims),
        *map(widget.sign, subjects),
    ]:
        answer = await http.post("/v1/widget/session", json={"identity": identity, "token": visitor.token})
        assert answer.status_code == 401 and "identity" in answer.json()["detail"], identity
    assert (await Visitor.arrive(http, token=visitor.token)).id == visitor.id


async def test_a_numeric_id_is_the_same_customer_as_its_text(widget, http):
    one, other = [await Visitor.arrive(http, identity=widget.sign(each)) for each in (42, "42")]
    assert one.id == other.id


async def test_logging_in_keeps_the_conversation_once_and_ends_the_anonymous_token(widget, http):
    guest = await Visitor.arrive(http)
    assert "proposal_id" not in (await guest.say("取消订单 ORD-20261010"))["messages"][-1]
    async with guest.listening() as stream:
        await stream.opened()
        demo = await Visitor.arrive(http, identity=widget.sign("demo"), token=guest.token)
        assert await stream.ends()
    assert demo.id == guest.id
    await until(demo.read, lambda it: "proposal_id" in it["messages"][-1])
    assert [(await each).status_code for each in (guest.get(), guest.send("hi"))] == [401, 401]

    for token in (guest.token, demo.token):
        for identity in (None, widget.sign("emma")):
            other = await Visitor.arrive(http, identity=identity, token=token)
            assert other.id != demo.id and (await other.read())["messages"] == []
    # On another device, where they opened the chat and wrote nothing before logging in.
    await Visitor.arrive(http, identity=widget.sign("demo"), token=(await Visitor.arrive(http)).token)
    assert (await Visitor.arrive(http, identity=widget.sign("demo"))).id == demo.id


async def test_of_two_identities_at_once_only_one_gets_the_conversation(widget, http):
    guest = await Visitor.arrive(http)
    both = [Visitor.arrive(http, identity=widget.sign(each), token=guest.token) for each in ("demo", "emma")]
    assert [each.id for each in await asyncio.gather(*both)].count(guest.id) == 1


async def test_a_visitor_who_proved_one_account_does_not_pass_it_to_another(widget, http):
    guest, phone = await Visitor.arrive(http), widget.rig.shop_data()["contacts"]["demo"][0]
    await guest.say("取消订单 ORD-20261010")
    assert "proposal_id" in (await guest.say(f"ORD-20261010 {phone}"))["messages"][-1]
    assert (await Visitor.arrive(http, token=guest.token)).id == guest.id
    emma = await Visitor.arrive(http, identity=widget.sign("emma"), token=guest.token)
    assert emma.id != guest.id and (await guest.get()).status_code == 401


async def test_a_reply_that_waits_in_an_earlier_conversation_is_not_stranded(widget, http, api):
    earlier, guest = await Visitor.arrive(http, identity=widget.sign("demo")), await Visitor.arrive(http)
    for each in (earlier, guest):
        await each.say("hello")
    await Visitor.arrive(http, identity=widget.sign("demo"), token=guest.token)
    assert (await Visitor.arrive(http, identity=widget.sign("demo"))).id == guest.id
    await api.post(f"/v1/conversations/{earlier.id}/replies", json={"message_id": earlier.id, "text": "News"})
    back = await Visitor.arrive(http, identity=widget.sign("demo"))
    assert (await back.read())["messages"][-1]["text"] == "News"


async def test_a_token_opens_its_own_conversation_and_nothing_else(widget, http, cid):
    mine, other = await Visitor.arrive(http), await Visitor.arrive(http)
    await widget.rig.say(cid, "hello")
    for path in (f"/v1/conversations/{mine.id}", f"/v1/conversations/{mine.id}/audit", "/metrics"):
        assert (await http.get(path, headers=mine.headers)).status_code == 401
    for token in (
        mine.token.replace(mine.id, other.id),
        mine.token.replace(mine.id, cid),
        "admin-token",
        ".",
    ):
        answer = await http.get("/v1/widget/messages", headers={"Authorization": f"Bearer {token}"})
        assert answer.status_code == 401
    # A gateway has used the same id for someone else.
    theirs = {"message_id": "1", "customer_id": "demo", "text": "hello"}
    await http.post(f"/v1/conversations/{mine.id}/messages", json=theirs, headers=GATEWAY)
    assert (await mine.get()).status_code == 401


async def test_only_listed_sites_may_call_and_only_the_widgets_routes(widget, http):
    listed, allowed = {"Origin": widget.host.url}, "Access-Control-Allow-Origin"
    assert (await http.get("/v1/widget/messages", headers=listed)).headers[allowed] == widget.host.url
    assert allowed not in (await http.get("/v1/automation", headers=listed)).headers
    for origin in ("https://other.example", "null", widget.url):
        refused = await http.post("/v1/widget/session", json={}, headers={"Origin": origin})
        assert refused.status_code == 403 and allowed not in refused.headers


async def test_the_script_holds_the_packs_look_and_is_compressed_and_cached(http):
    script = await http.get("/widget.js")
    assert "HANDRAIL_CONFIG" not in script.text and '"open": "Open chat"' in script.text
    words = await http.get(f"/widget/{files.VERSION}/words/en-GB")
    assert words.json()["title"] == "Help with your order"
    assert script.headers["Content-Encoding"] == "gzip" and script.num_bytes_downloaded < 30_000
    assert (
        await http.get("/widget.js", headers={"If-None-Match": script.headers["ETag"]})
    ).status_code == 304
    for version, caching in ((files.VERSION, "immutable"), ("newer", "no-store")):
        assert caching in (await http.get(f"/widget/{version}/chat.js")).headers["Cache-Control"]


async def test_the_settings_are_checked_at_the_start(widget, serve_widget):
    spelt = Settings(widget_origins=["HTTPS://Shop.Example:443/", "http://商店.example:8080"])
    assert origins.listed(spelt) == ["https://shop.example", "http://xn--czrs0t.example:8080"]
    for origin in (
        "*",
        "shop.example",
        "https://*.shop.example",
        "https://shop.example/help",
        "https://a@b.c",
    ):
        with pytest.raises(Problem, match="is not an origin"):
            origins.listed(Settings(widget_origins=[origin]))
    with pytest.raises(Problem, match="at least 32"):
        await serve_widget(widget_secret="short").__aenter__()
    async with serve_widget(widget_origins=[]) as off, httpx2.AsyncClient(base_url=off.url) as http:
        assert (await http.get("/widget.js")).status_code == 404
    async with serve_widget(widget_secret=None) as open_, httpx2.AsyncClient(base_url=open_.url) as http:
        assert (await (await Visitor.arrive(http)).get()).status_code == 200
        refused = await http.post("/v1/widget/session", json={"identity": widget.sign("demo")})
        assert refused.status_code == 401 and "HANDRAIL_WIDGET_SECRET" in refused.text


async def test_each_limit_holds_for_one_address_and_leaves_others_alone(serve_widget):
    limits = {f"widget_{what}_per_hour": 2 for what in ("sessions", "messages", "photos")}
    async with (
        serve_widget(**limits, widget_streams_per_address=1) as widget,
        httpx2.AsyncClient(base_url=widget.url, headers={"X-Forwarded-For": "2001:db8::1"}) as http,
    ):
        visitor, _ = await Visitor.arrive(http), await Visitor.arrive(http)
        for number in "112":  # a repeat is not counted
            assert (await visitor.send("hello", message_id=number)).status_code == 202
        for _ in range(2):
            assert (await visitor.post("photos", content=PNG)).status_code == 200
        http.headers["X-Forwarded-For"] = "2001:db8::ffff"
        async with visitor.listening():
            for refused in (
                await http.post("/v1/widget/session", json={}),
                await visitor.send("one too many"),
                await visitor.post("photos", content=PNG),
                await visitor.get("events"),
            ):
                assert refused.status_code == 429 and 0 < int(refused.headers["Retry-After"]) <= 3600
        assert (await Visitor.arrive(http, token=visitor.token)).id == visitor.id

        async def opens():
            async with http.stream("GET", "/v1/widget/events", headers=visitor.headers) as answer:
                return answer.status_code == 200

        await until(opens, seconds=10)
        http.headers["X-Forwarded-For"] = "2001:db8:0:1::1"
        assert (await (await Visitor.arrive(http)).send("hello")).status_code == 202
