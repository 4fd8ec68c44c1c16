"""The stated limits, and generated requests. With `FUZZ_EXAMPLES=200` it generates many more."""

import asyncio
import os
import sys
from pathlib import Path

import httpx2
import pytest

from handrail.domain.signals import MAX_TEXT
from starter.api.app import MAX_BODY, create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from tests.support import ADMIN, TOKENS

# Generated ids would only ever meet 404, and a generated wait may last five minutes.
CONFIG = """
[dictionaries.conversations]
values = ["proposing", "drafted"]

[parameters]
"path.id" = { dictionary = "conversations", probability = 0.6 }
"query.wait" = 0.05
"body.wait_seconds" = 0
"body.customer_id" = "demo"
"""


@pytest.fixture(scope="module")
async def own(servers):
    """Apart from other tests, since the generated requests pause automation."""
    async with (
        rigs.rig(servers, embedding_model="off", messages_per_minute=20, **TOKENS) as running,
        serving(create_app(running.conversations), listen("127.0.0.1", 0)) as url,
        httpx2.AsyncClient(base_url=url, headers=ADMIN, timeout=30) as client,
    ):
        yield running, client


def message(text, message_id="1"):
    return {"message_id": message_id, "customer_id": "demo", "text": text}


async def test_a_message_past_the_size_limit_is_refused_and_not_stored(own, cid):
    _, api = own
    refused = await api.post(f"/v1/conversations/{cid}/messages", json=message("长" * (MAX_TEXT + 1)))
    assert refused.status_code == 422 and f"at most {MAX_TEXT} characters" in refused.text
    assert (await api.get(f"/v1/conversations/{cid}")).status_code == 404
    taken = await api.post(f"/v1/conversations/{cid}/messages?wait=30", json=message("长" * MAX_TEXT))
    assert taken.status_code == 200


async def test_a_body_past_the_limit_is_refused_with_or_without_a_length(own, cid):
    _, api = own

    async def chunks():
        for _ in range(5):
            yield b" " * (MAX_BODY // 4)

    for content in (b" " * (MAX_BODY + 1), chunks()):
        answer = await api.post(f"/v1/conversations/{cid}/messages", content=content)
        assert answer.status_code == 413


async def test_messages_past_the_rate_are_refused_in_that_conversation_alone(own, cid):
    _, api = own
    url = f"/v1/conversations/{cid}/messages"
    answers = [await api.post(url, json=message("hello", str(number))) for number in range(21)]
    assert [answer.status_code for answer in answers] == [202] * 20 + [429]
    assert "20 messages a minute" in answers[-1].text and "Retry-After" in answers[-1].headers
    assert (await api.post(url, json=message("hello", "0"))).status_code == 202  # a repeat costs nothing
    assert (await api.post(f"/v1/conversations/{cid}-2/messages", json=message("hello"))).status_code == 202


async def test_generated_requests_never_meet_a_server_error(own, tmp_path):
    running, api = own
    await running.say("proposing", "取消订单 ORD-20261010")
    await running.say("drafted", "请问你们的鹦鹉螺标本有没有出口许可证？")
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    examples = os.environ.get("FUZZ_EXAMPLES", "10")
    fuzzer = await asyncio.create_subprocess_exec(
        *(Path(sys.executable).with_name("schemathesis"), "run", str(api.base_url.join("/openapi.json"))),
        *("--header", f"Authorization: {ADMIN['Authorization']}", "--checks", "not_a_server_error"),
        *("--seed", "1", "--max-examples", examples, "--generation-database", "none"),
        *("--phases", "fuzzing", "--suppress-health-check", "all"),
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
    )
    report = (await fuzzer.communicate())[0].decode()
    print(report)
    assert fuzzer.returncode == 0
    assert (await running.conversations.view("proposing")).audit_count > 20  # they did reach it
