"""Each provider's first request, through its real library, against stand-ins that refuse what it refuses."""

from contextlib import AsyncExitStack
from dataclasses import replace

import pytest
from pydantic import BaseModel, ValidationError

from handrail.authoring.scenarios.shop import demo_shop
from handrail.errors import CallFailed
from handrail.models import arguments
from handrail.models.anthropic_api import AnthropicApi
from handrail.models.openai_api import OpenAiApi
from handrail.models.prompt import Prompt, closed, one_of
from handrail.models.providers import habits_of
from handrail.packfiles import find_pack, load_pack
from handrail.settings import Settings
from starter.cli import examining
from tests.standins import claude
from tests.standins.openai import OpenAiStandIn, error

PROMPT = Prompt("Name a colour. " * 50, '{"message":"Hello"}', closed(colour=one_of("", "red")), 2048)
AWKWARD = {
    "filter[status]": {"type": "string", "enum": ["", "open"]},
    "filter_status": {"type": ["integer", "null"], "enum": [1, 2]},
    "页": {"type": "array", "items": {"properties": {"$top": {"const": "x"}}, "required": ["$top"]}},
    "tags": {"type": "array"},
}
TOOLS = [
    {
        "name": "orders.list",
        "description": "Lists orders.",
        "input_schema": arguments.flat({"properties": AWKWARD, "required": ["filter[status]"]}),
    }
]
MODELS = """claude-haiku-5-5 claude-sonnet-5-6 claude-haiku-4-5 claude-sonnet-4-5 gpt-5-mini gpt-5.4
gpt-5.6-terra gpt-6.2-sol deepseek-flash qwen3-32b gemini-3.8-flash Qwen/Qwen3-8B"""


class Colour(BaseModel):
    colour: str


@pytest.fixture
async def serve():
    async with AsyncExitStack() as stack:

        def serve(model, options=None, **traits):
            anthropic = model.startswith("claude")
            server = stack.enter_context(claude.ClaudeStandIn() if anthropic else OpenAiStandIn(**traits))
            server.default["other"] = claude.output(colour="red")
            settings = Settings(**server.settings, model_options=options or {})
            api = AnthropicApi(settings) if anthropic else OpenAiApi(settings)
            stack.push_async_callback(api.close)
            return server, lambda tools=None, prompt=PROMPT: api.ask(model, prompt, Colour, 30, tools)

        yield serve


@pytest.mark.parametrize("model", MODELS.split())
async def test_the_first_request_is_taken_and_awkward_names_come_back_whole(serve, model):
    server, ask = serve(model)
    given = {"filter_status_2": "open", "filter_status": 1, "_": [{"top": "x"}]}
    server.script("other", claude.tool_calls(("orders_list", given)))
    [call] = (await ask(TOOLS)).calls
    assert call.tool == "orders.list"
    assert call.arguments == {"filter[status]": "open", "filter_status": 1, "页": [{"$top": "x"}]}
    shown = server.requests[0].tools["orders_list"]
    schema = shown.get("input_schema") or shown["parameters"]
    assert (schema["required"], schema["properties"]["_"]["description"]) == (["filter_status_2"], "(页)")
    for _ in range(2):  # the second is read from the cache
        reply = await ask()
        assert (reply.output, reply.doubts) == (Colour(colour="red"), ())
        assert reply.tokens.input == server.requests[-1].tokens


@pytest.mark.parametrize("model", ["claude-sonnet-5-6", "gpt-5.6-terra", "gpt-6.2-sol"])
async def test_only_the_fixed_part_is_marked_for_caching(serve, model):
    server, ask = serve(model)
    await ask()
    body = server.requests[0].body
    *fixed, data = body.get("messages") or body["input"]
    [block] = body.get("system") or fixed[0]["content"]
    assert block["text"].startswith(PROMPT.fixed)
    assert block.keys() & {"cache_control", "prompt_cache_breakpoint"}
    assert data["content"] == PROMPT.data


async def test_haiku_thinks_only_when_it_has_tools(serve):
    server, ask = serve("claude-haiku-5-5")
    await ask()
    await ask(TOOLS)
    assert [request.body.get("thinking") for request in server.requests] == [{"type": "disabled"}, None]


async def test_a_refusal_is_logged_with_its_category(serve, caplog):
    server, ask = serve("claude-sonnet-5-6")
    server.script("other", claude.REFUSAL)
    assert (await ask()).failure == "Refusal"
    assert "general_harms" in caplog.text


async def test_the_responses_api_stores_nothing_and_names_a_bad_stop(serve):
    server, ask = serve("gpt-6.2-sol")
    server.script("other", claude.REFUSAL, claude.TRUNCATED)
    assert [(await ask()).failure for _ in range(2)] == ["Refusal", "Truncated"]
    assert server.requests[0].body["store"] is False


@pytest.mark.parametrize(
    ("model", "response", "kind"),
    [
        ("qwen3-32b", error(429, "Allocated quota exceeded.", "insufficient_quota"), "RateLimited"),
        ("qwen3-32b", error(400, "Access denied.", "Arrearage"), "SpendLimit"),
        ("gpt-5.4", error(429, "You exceeded your quota.", "insufficient_quota"), "SpendLimit"),
    ],
)
async def test_a_quota_means_what_its_provider_means(serve, model, response, kind):
    server, ask = serve(model)
    server.script("other", response)
    with pytest.raises(CallFailed) as raised:
        await ask()
    assert raised.value.kind == kind


def test_a_host_counts_before_a_models_name():
    assert habits_of("dashscope-intl.aliyuncs.com", None, "deepseek-v4-pro").body["enable_thinking"] is False
    assert habits_of("localhost", 11434, "qwen3").body["reasoning_effort"] == "none"


async def test_no_rejection_changes_a_later_request(serve):
    server, ask = serve("small")
    server.script("other", error(400, "Too long: 'Hello'"), error(400, "Bad response_format"))
    with pytest.raises(CallFailed, match=r"Too long: $"):
        await ask()
    assert (await ask()).doubts
    assert not (await ask()).doubts
    assert [request.format for request in server.requests] == [
        *["json_schema"] * 2,
        "json_object",
        "json_schema",
    ]


@pytest.mark.parametrize("lack", ["json_schema", "max_tokens", "temperature"])
async def test_an_unknown_server_answers_and_the_advice_saves_the_second_request(serve, lack):
    _, ask = serve("small", rejects={lack})
    reply = await ask()
    assert reply.output
    [advice] = reply.doubts
    server, ask = serve("small", advice[advice.index("{") : advice.rindex("}") + 1], rejects={lack})
    assert (await ask()).output
    assert not server.rejected


async def test_a_server_with_no_tools_still_answers(serve, caplog):
    _, ask = serve("small", rejects={"tools"})
    assert (await ask(TOOLS)).output
    assert "small takes no tools" in caplog.text


async def test_a_prompt_that_the_server_cut_is_noticed(serve, caplog):
    _, ask = serve("small", context=4096)
    assert not (await ask()).doubts
    await ask(prompt=replace(PROMPT, fixed=PROMPT.fixed * 50))
    assert "saw only 4,096 tokens" in caplog.text


async def test_options_are_merged_into_the_body(serve):
    server, ask = serve("claude-sonnet-5-6", '{"output_config": {"effort": "high"}, "max_tokens": 64000}')
    await ask()
    [request] = server.requests
    assert (request.body["output_config"]["effort"], request.body["max_tokens"]) == ("high", 64000)
    assert request.schema == PROMPT.schema


@pytest.mark.parametrize("given", ["{enable_thinking: false}", "[]", "null", '{"stream": true}'])
def test_bad_options_are_named(monkeypatch, given):
    monkeypatch.setenv("HANDRAIL_MODEL_OPTIONS", given)
    with pytest.raises(ValidationError, match=r"HANDRAIL_MODEL_OPTIONS (must be a JSON object|cannot set)"):
        Settings()


@pytest.fixture(scope="module")
def shop():
    with demo_shop(find_pack("retail"), load_pack(find_pack("retail"))) as running:
        yield running


@pytest.fixture
def doctor(shop, monkeypatch):
    monkeypatch.setattr(examining, "CHECKS", {"Claude": examining.CHECKS["Claude"]})

    async def doctor(server, model="small"):
        settings = Settings(
            **server.settings | {"small_model": model, "large_model": model}, mcp_url=shop.url
        )
        [(_, finding)] = [each async for each in examining.examine(settings)]
        return f"{finding.status}: {finding.detail}"

    return doctor


@pytest.mark.parametrize("model", ["claude-sonnet-5-6", "gpt-6.2-sol", "gemini-3.8-flash"])
async def test_the_doctor_sends_a_real_turn_with_the_shops_tools(doctor, model):
    with claude.ClaudeStandIn() if model.startswith("claude") else OpenAiStandIn() as server:
        assert await doctor(server, model) == f"ok: {model} and {model} answer"
    assert {"search_knowledge", "get_order"} <= server.requests[0].tools.keys()


@pytest.mark.parametrize(
    ("traits", "found"),
    [
        ({"context": 4096}, "failed: small saw only 4,096 tokens"),
        ({"context": 8192}, "failed: small saw only 8,192 tokens"),
        ({"usage": False}, "warning: small reports no usage"),
        ({"rejects": {"tools"}}, "warning: small takes no tools"),
    ],
)
async def test_the_doctor_finds_what_a_server_leaves_out(doctor, traits, found):
    with OpenAiStandIn(**traits) as server:
        assert (await doctor(server)).startswith(found)


async def test_the_doctor_gives_a_rejection_in_full(doctor):
    with OpenAiStandIn() as server:
        server.script("converse", error(400, "Unknown name 'top_k'"))
        assert await doctor(server) == "failed: small rejected the request: Unknown name 'top_k'"
