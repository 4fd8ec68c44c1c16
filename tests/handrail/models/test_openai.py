"""The `openai` provider, through the real library, against stand-ins for servers that differ."""

import subprocess
import sys
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

import pytest
from mcp.types import Tool

from handrail.domain.knowledge import Recap
from handrail.domain.talk import Briefing
from handrail.errors import CallFailed, Problem
from handrail.models import Claude
from handrail.settings import Settings
from starter.cli import examining
from tests.standins import claude as api
from tests.standins.openai import KEY, OpenAiStandIn, error

BRIEFING = Briefing(message="the {blue} one", now=datetime(2026, 10, 9, tzinfo=UTC), language="en")
LAST = BRIEFING.model_copy(update={"may_call": False})
READING = api.commands(say="The {blue} one?").content[0]["text"]


class Listing:
    async def tools(self):
        schema = {"type": "object", "properties": {"customer_id": {"type": "string"}}}
        return {
            "list_orders": Tool(annotations={"read_only_hint": True}, name="list_orders", input_schema=schema)
        }


@pytest.fixture
async def serve(retail):
    async with AsyncExitStack() as stack:

        def serve(settings=None, **traits):
            server = stack.enter_context(OpenAiStandIn(**traits))
            model = Claude(Settings(**server.settings | (settings or {})), retail, Listing())
            stack.push_async_callback(model.close)
            return server, model

        yield serve


async def test_a_request_with_no_tools_has_a_strict_schema(serve):
    server, model = serve()
    assert await model.check() == []
    assert (await model.summarise(Recap(summary="", profile="", lines=[]))).summary
    assert [(request.kind, request.body["model"], request.format) for request in server.requests] == [
        *[("converse", "small", None)] * 2,
        *[("converse", "large", None)] * 2,
        ("converse", "large", "json_schema"),
        ("vet", "small", "json_schema"),
        ("summarise", "small", "json_schema"),
    ]


@pytest.mark.parametrize(
    "wrapped", ["```json\n%s\n```", "<think>Is it {red}?</think>\n%s", "Not {red}.</think>%s", "Here: %s"]
)
async def test_the_object_is_found_after_thinking_or_in_a_fence(serve, wrapped):
    server, model = serve()
    server.script("converse", api.text(wrapped % READING))
    assert (await model.converse(LAST)).say == "The {blue} one?"


async def test_tokens_are_the_servers_count_or_else_an_estimate(serve):
    server, model = serve()
    assert (await model.converse(LAST)).extraction.tokens.input == server.requests[0].tokens
    server, model = serve(usage=False)
    assert 0.5 < (await model.converse(LAST)).extraction.tokens.input / server.requests[0].tokens < 2


async def test_a_tool_call_never_names_the_customer(serve):
    server, model = serve()
    server.script("converse", api.tool_calls(("list_orders", {"customer_id": "other"})))
    [call] = (await model.converse(BRIEFING)).calls
    assert (call.tool, call.arguments) == ("list_orders", {"customer_id": None})
    assert server.requests[0].tools["list_orders"]["parameters"]["properties"] == {}


@pytest.mark.parametrize("first", [api.text("I cannot tell."), api.tool_calls(("list_orders", "{oops"))])
async def test_a_free_answer_beside_tools_is_asked_for_again_in_the_schema(serve, first):
    server, model = serve()
    server.script("converse", first, api.commands(say="I cannot tell."))
    result = await model.converse(BRIEFING)
    assert (result.say, result.extraction.failure) == ("I cannot tell.", None)
    assert [request.format for request in server.requests] == [None, "json_schema"]
    assert result.extraction.tokens.input == sum(request.tokens for request in server.requests)


@pytest.mark.parametrize(
    ("response", "failure"),
    [
        (api.REFUSAL, "Refusal"),
        (api.Response(raw=b'{"choices": [{"message": {"refusal": "No."}}]}'), "Refusal"),
        (api.TRUNCATED, "Truncated"),
        (api.text("Sure!"), "InvalidOutput"),
        (api.text(""), "InvalidOutput"),
    ],
)
async def test_an_unusable_response_is_a_failure_that_counts_its_tokens(serve, response, failure):
    server, model = serve()
    server.script("converse", response)
    result = (await model.converse(LAST)).extraction
    assert (result.failure, result.commands) == (failure, [])
    assert result.tokens.input > 0


@pytest.mark.parametrize(
    ("response", "kind", "advice"),
    [
        (error(429, "Slow down."), "RateLimited", "rate limited"),
        (error(429, "You exceeded your quota.", "insufficient_quota"), "SpendLimit", "credit"),
        (error(402, "Insufficient Balance"), "SpendLimit", "credit"),
        (error(401, "Wrong key."), "BadKey", "OPENAI_API_KEY"),
        (error(404, "No such model."), "UnknownModel", "HANDRAIL_SMALL_MODEL"),
        (error(503, "Loading model"), "ModelUnavailable", "503"),
        (api.Response(status=502, raw=b"<html>"), "ModelUnavailable", "502"),
        (
            api.Response(raw=b"<html>", headers={"content-type": "text/html"}),
            "ModelUnavailable",
            "OPENAI_BASE_URL",
        ),
        (api.Response(raw=b'{"choices": []}'), "ModelUnavailable", "OPENAI_BASE_URL"),
        (api.commands().after(60), "ModelTimeout", "took over"),
    ],
)
async def test_an_error_names_its_cause_after_one_request(serve, caplog, response, kind, advice):
    server, model = serve({"extraction_seconds": 3} if response.delay else None)
    server.script("converse", response)
    with pytest.raises(CallFailed, match=advice) as raised:
        await model.converse(LAST)
    assert (raised.value.kind, len(server.requests)) == (kind, 1)
    assert KEY not in caplog.text


async def test_a_rate_limit_carries_retry_after(serve):
    server, model = serve()
    server.script("converse", error(429, "Slow down.", headers={"retry-after": "2"}))
    with pytest.raises(CallFailed) as raised:
        await model.converse(LAST)
    assert raised.value.wait == timedelta(seconds=2)


async def test_a_server_that_needs_no_key_is_not_sent_anthropics(serve):
    server, model = serve({"openai_api_key": None, "anthropic_api_key": "secret"}, key="none")
    assert (await model.converse(LAST)).extraction.failure is None
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("environment", "has_model"),
    [
        ({"OPENAI_API_KEY": "k", "OPENAI_BASE_URL": "http://localhost/v1"}, False),
        ({"HANDRAIL_MODEL_PROVIDER": "openai", "ANTHROPIC_API_KEY": "k"}, False),
        ({"HANDRAIL_MODEL_PROVIDER": "openai", "OPENAI_API_KEY": "k"}, True),
        ({"HANDRAIL_MODEL_PROVIDER": "openai", "OPENAI_BASE_URL": "http://localhost/v1"}, True),
    ],
)
def test_a_key_never_switches_provider(monkeypatch, environment, has_model):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert Settings().has_model is has_model


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ({}, "set HANDRAIL_SMALL_MODEL and HANDRAIL_LARGE_MODEL"),
        ({"small_model": "a"}, "set HANDRAIL_LARGE_MODEL"),
        ({"small_model": "a", "large_model": "b", "openai_base_url": "localhost:1"}, "OPENAI_BASE_URL"),
    ],
)
def test_a_setting_that_cannot_work_is_named_at_the_start(retail, given, advice):
    with pytest.raises(Problem, match=advice):
        Claude(Settings(model_provider="openai", openai_api_key="k", **given), retail)


async def test_the_doctor_tries_the_server(monkeypatch):
    monkeypatch.setattr(examining, "CHECKS", {"Claude": examining.CHECKS["Claude"]})

    async def found(**settings):
        [(name, finding)] = [each async for each in examining.examine(Settings(**settings))]
        return f"{finding.status} {name}: {finding.detail}"

    with OpenAiStandIn() as server:
        assert await found(**server.settings) == "ok Model: small and large answer"
        server.script("vet", api.text("The red one!"))
        assert (await found(**server.settings)).startswith("warning Model: small gave nothing usable")
        assert "OPENAI_API_KEY" in await found(**server.settings | {"openai_api_key": "wrong"})
    assert "No Chat Completions API answered" in await found(**server.settings)
    assert (await found(model_provider="openai")).startswith("failed")


def test_no_providers_library_is_imported_until_it_is_used():
    code = "import sys, handrail.models; print(sorted({'openai', 'anthropic'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
