"""The bodies of OpenAI's two protocols: Chat Completions, and Responses."""

import json
from dataclasses import dataclass

from pydantic import BaseModel, Field

from handrail.domain.base import Json
from handrail.models.api import THINKING_TOKENS
from handrail.models.arguments import narrow
from handrail.models.prompt import Prompt
from handrail.models.providers import Habits

_BAD_STOPS = {"length": "Truncated", "content_filter": "Refusal"}


class Call(BaseModel):
    call_id: str | None = None
    name: str = ""
    arguments: str | Json = ""


@dataclass(frozen=True)
class Said:
    """A response in either protocol. A count is 0 if the server gave none."""

    text: str
    calls: list[Call]
    failure: str | None
    input: int  # cached tokens included
    output: int  # thinking included


def _chat_request(model: str, prompt: Prompt, tools: list[Json], habits: Habits) -> Json:
    request = _common(model, prompt, habits) | {"messages": _messages(prompt, habits, "text")}
    if tools:
        request["tools"] = [{"type": "function", "function": _function(tool, habits)} for tool in tools]
    if tools and not habits.format_with_tools:
        return request
    if habits.strict:
        return request | {"response_format": {"type": "json_schema", "json_schema": _format(prompt, habits)}}
    return request | {"response_format": {"type": "json_object"}}


def _responses_request(model: str, prompt: Prompt, tools: list[Json], habits: Habits) -> Json:
    request = _common(model, prompt, habits) | {
        "input": _messages(prompt, habits, "input_text"),
        "text": {"format": {"type": "json_schema"} | _format(prompt, habits)},
    }
    if tools:  # a strict tool could have no optional argument
        request["tools"] = [{"type": "function", "strict": False} | _function(tool, habits) for tool in tools]
    return request


def _common(model: str, prompt: Prompt, habits: Habits) -> Json:
    request = {"model": model, habits.limit: prompt.max_tokens + THINKING_TOKENS * habits.thinks}
    if habits.breakpoint:  # or each request would also pay to cache its own data, which never comes again
        request["prompt_cache_options"] = {"mode": "explicit"}
    return request | habits.body


def _messages(prompt: Prompt, habits: Habits, kind: str) -> list[Json]:
    # Some servers enforce a schema without showing it to the model, and others do neither.
    schema = json.dumps(prompt.schema, ensure_ascii=False, separators=(",", ":"))
    fixed = (
        f"{prompt.fixed}\n\nGive your answer as one JSON object, and nothing else, in this schema:\n{schema}"
    )
    marked = [{"type": kind, "text": fixed, "prompt_cache_breakpoint": {"mode": "explicit"}}]
    return [
        {"role": "system", "content": marked if habits.breakpoint else fixed},
        {"role": "user", "content": prompt.data},
    ]


def _format(prompt: Prompt, habits: Habits) -> Json:
    schema = narrow(prompt.schema, also={"additionalProperties"}) if habits.narrow_schemas else prompt.schema
    return {"name": "answer", "schema": schema, "strict": True}


def _function(tool: Json, habits: Habits) -> Json:
    function, schema = {"name": tool["name"], "description": tool["description"]}, tool["input_schema"]
    if not habits.narrow_schemas:
        return function | {"parameters": schema}
    return function | {"parameters": narrow(schema)} if schema.get("properties") else function


# The library checks nothing in a response, and a proxy's own page also comes with status 200.
class _ToolCall(BaseModel):
    id: str | None = None
    function: Call


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    tool_calls: list[_ToolCall] | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    input_tokens: int = 0  # the Responses API's names
    output_tokens: int = 0


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class _Part(BaseModel):
    type: str
    text: str = ""


class _Item(Call):
    type: str
    content: list[_Part] | None = None


class _Incomplete(BaseModel):
    reason: str | None = None


class _Response(BaseModel):
    output: list[_Item]
    incomplete_details: _Incomplete | None = None
    usage: _Usage | None = None


def _chat_said(body: bytes) -> Said:
    completion = _Completion.model_validate_json(body)
    choice, usage = completion.choices[0], completion.usage or _Usage()
    message, read = choice.message, usage.prompt_tokens or 0
    return Said(
        message.content or "",
        [call.function.model_copy(update={"call_id": call.id}) for call in message.tool_calls or []],
        "Refusal" if message.refusal else _BAD_STOPS.get(choice.finish_reason or ""),
        read,
        max(
            usage.completion_tokens or 0, (usage.total_tokens or 0) - read
        ),  # Gemini's thinking is only there
    )


def _responses_said(body: bytes) -> Said:
    response = _Response.model_validate_json(body)
    usage, stop = response.usage or _Usage(), response.incomplete_details
    parts = [part for item in response.output if item.type == "message" for part in item.content or []]
    stopped = _BAD_STOPS.get(stop.reason or "", "Truncated") if stop else None
    return Said(
        "".join(part.text for part in parts),
        [item for item in response.output if item.type == "function_call"],
        "Refusal" if any(part.type == "refusal" for part in parts) else stopped,
        usage.input_tokens,
        usage.output_tokens,
    )


CHAT = "/chat/completions", _chat_request, _chat_said
RESPONSES = "/responses", _responses_request, _responses_said
