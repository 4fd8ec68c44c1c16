"""Accounts, logins and what a session may do."""

import asyncio
import os
import re
import sys
from pathlib import Path

import httpx2
import pytest

from handrail.errors import Problem
from handrail.store import accounts
from handrail.store.allowances import Exhausted
from starter import console
from starter.api.auth import COOKIE

PASSWORD = "correct horse"


@pytest.fixture
def store(rig):
    return rig.conversations.store


@pytest.fixture
async def visitor(base_url):
    async with httpx2.AsyncClient(base_url=base_url) as client:
        yield client


@pytest.fixture
async def name(store, cid):
    await accounts.add(store, f"Ann {cid}", "agent", PASSWORD)
    return f"Ann {cid}"


async def log_in(client, name, password=PASSWORD, **more):
    return await client.post("/console/login", data={"name": name, "password": password, **more})


async def csrf(client):
    return {"X-CSRF-Token": re.search(r'data-csrf="(\w+)"', (await client.get("/console")).text)[1]}


async def test_pages_lead_to_the_login_and_back(visitor, name):
    for path in ("/", "/console/report", "/console/report/edited-drafts.csv", "/console/conversations/x"):
        assert (await visitor.get(path, follow_redirects=True)).url.path == "/console/login"
    assert (await visitor.post("/console/notes/x", json={"message_id": "1", "text": "x"})).status_code == 401
    form = await visitor.get("/console/report?days=7", follow_redirects=True)
    answer = await log_in(visitor, f" ＡＮＮ {name[4:]}", next=form.url.params["next"])
    assert answer.headers["Location"] == "/console/report?days=7"
    assert {"HttpOnly", "SameSite=lax"} <= set(answer.headers["Set-Cookie"].split("; "))
    assert (await log_in(visitor, name, next="//example.com")).headers["Location"] == "/console"


async def test_redis_holds_neither_password_nor_token_and_sessions_expire(store, visitor, name):
    before = set(await store.redis.keys(store.key("session", "*")))
    token = (await log_in(visitor, name)).cookies[COOKIE]
    (key,) = set(await store.redis.keys(store.key("session", "*"))) - before
    stored = str([key, await store.redis.get(key), await store.redis.hvals(store.key("accounts"))])
    assert "$argon2id$" in stored and PASSWORD not in stored and token not in stored
    assert 0 < await store.redis.ttl(key) <= accounts.SESSION_SECONDS


async def test_a_cookie_writes_only_with_its_token_and_within_its_role(rig, store, visitor, name, cid):
    await rig.say(cid, "你好")
    await log_in(visitor, name)
    url, token = f"/v1/conversations/{cid}", await csrf(visitor)
    for path in (f"{url}/takeover", f"/console/notes/{cid}", "/console/logout"):
        for headers in ({}, {"X-CSRF-Token": "0" * 64}):
            assert (await visitor.post(path, headers=headers)).status_code == 403
    assert (await visitor.post(f"{url}/takeover", headers=token)).status_code == 200
    assert name in [event["agent"] for event in (await visitor.get(f"{url}/audit")).json()["events"]]
    assert (await visitor.post("/v1/outbox/claim", headers=token, json={"channel": cid})).status_code == 401

    assert (await visitor.post(f"{url}/proposals/old/approve", headers=token)).status_code == 403
    await accounts.change(store, name, role="approver")
    assert (await visitor.post(f"{url}/proposals/old/approve", headers=token)).status_code == 409


async def test_anyone_pauses_and_only_an_admin_restarts(rig, visitor, name):
    await log_in(visitor, name)
    token = await csrf(visitor)
    try:
        await visitor.post("/v1/automation/pause", headers=token)
        page = (await visitor.get("/console")).text
        assert f"{name} paused automation" in page and "/v1/automation/resume" not in page
        assert (await visitor.post("/v1/automation/resume", headers=token)).status_code == 403
    finally:
        await rig.conversations.pause(None)


@pytest.mark.parametrize("ending", ["logout", "new password", "removal"])
async def test_a_session_ends(store, visitor, name, ending):
    token = (await log_in(visitor, name)).cookies[COOKIE]
    assert (await visitor.get("/v1/automation")).status_code == 200
    if ending == "logout":
        await visitor.post("/console/logout", headers=await csrf(visitor))
    elif ending == "new password":
        await accounts.change(store, name, password="another one")
    else:
        await accounts.remove(store, name)
        await accounts.add(store, name, "admin", PASSWORD)
    assert (await visitor.get("/v1/automation", headers={"Cookie": f"{COOKIE}={token}"})).status_code == 401


async def test_attempts_are_limited_even_when_made_at_once(store, visitor, name):
    answers = await asyncio.gather(*(log_in(visitor, name, "wrong") for _ in range(8)))
    assert sorted(answer.status_code for answer in answers) == [401] * 5 + [429] * 3
    locked = await log_in(visitor, name.upper())
    assert locked.status_code == 429 and "Try again in 15 min" in locked.text
    await accounts.change(store, name, password="another one")
    assert (await log_in(visitor, name, "another one")).status_code == 303


async def test_one_address_cannot_try_name_after_name(store, cid, monkeypatch):
    monkeypatch.setattr(accounts, "ATTEMPTS_BY_ADDRESS", 1)
    assert await accounts.log_in(store, f"a{cid}", PASSWORD, cid) is None
    with pytest.raises(Exhausted):
        await accounts.log_in(store, f"b{cid}", PASSWORD, cid)


@pytest.mark.parametrize("header", [("Origin", "https://example.com"), ("Sec-Fetch-Site", "same-site")])
async def test_another_site_cannot_log_a_browser_in(visitor, header):
    assert (await visitor.post("/console/login", headers=[header], data={"name": "x"})).status_code == 403


async def test_a_login_link_works_once(rig, visitor, base_url):
    link = await console.login_link(rig.conversations, base_url)
    await visitor.get(link)
    assert (await visitor.post("/v1/automation/resume", headers=await csrf(visitor))).status_code == 200
    visitor.cookies.clear()
    again = await visitor.get(link)
    assert again.status_code == 401 and not again.cookies


async def test_bad_accounts_are_refused_with_the_cause(store, name):
    for who, password, cause in [
        (name.lower(), PASSWORD, "already has an account"),
        ("new", "short", "8 to 1024 characters"),
        ("two\nlines", PASSWORD, "printable"),
    ]:
        with pytest.raises(Problem, match=cause):
            await accounts.add(store, who, "agent", password)
    with pytest.raises(Problem, match="no account called nobody"):
        await accounts.remove(store, "nobody")


async def test_the_command_adds_an_account_from_standard_input(rig, store, tmp_path):
    command = await asyncio.create_subprocess_exec(
        Path(sys.executable).with_name("handrail"),
        *("staff", "add", "小王", "--role", "Approver", "--display-name", "王芳", "--data-dir", tmp_path),
        stdin=asyncio.subprocess.PIPE,
        env=os.environ
        | {"HANDRAIL_REDIS_URL": rig.settings.redis_url, "HANDRAIL_REDIS_PREFIX": rig.settings.redis_prefix},
    )
    await command.communicate("\ufeff密码 with spaces\r\n".encode())
    token = await accounts.log_in(store, "小王", "密码 with spaces", "here")
    assert await accounts.whose(store, token) == accounts.Staff(name="小王", role="approver")
    assert "小王" in [staff.name for staff in await accounts.everyone(store)]
    assert await accounts.display_names(store, ["小王", "admin"]) == {"小王": "王芳"}
