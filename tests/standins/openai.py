"""A stand-in for a server that speaks OpenAI's protocols. It is scripted as the one in `claude.py` is.

    with OpenAiStandIn(rejects={"json_schema"}) as server:
        settings = Settings(**server.settings)
        server.script("converse", claude.commands("start refund order=A1"))

`rejects` names the parts of the protocol that this server lacks. Each gets the error that a real one gives.
Given the name of a real model, it also holds each request to the rules of that model's provider.
With a `context`, it silently cuts a longer prompt, as Ollama does.
"""

import json
import re

from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

from tests.standins import claude

KEY = "stand-in-openai-key"
LACKS = {
    "json_schema": "This response_format type is unavailable now",  # DeepSeek
    "max_tokens": "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",  # OpenAI
    "temperature": "Unsupported value: 'temperature' does not support 0 with this model.",  # OpenAI
    "tools": "small does not support tools",  # Ollama
}
STOPS = {"end_turn": "stop", "tool_use": "tool_calls", "max_tokens": "length", "refusal": "content_filter"}


class Request(claude.Request):
    @property
    def messages(self):
        return self.body.get("messages") or self.body["input"]

    @property
    def data(self):
        return json.loads(self.messages[-1]["content"])

    @property
    def system(self):
        content = self.messages[0]["content"]
        return content if isinstance(content, str) else content[0]["text"]

    @property
    def enforced(self):
        given = self.body.get("response_format") or self.body.get("text", {}).get("format", {})
        return given | given.get("json_schema", {})

    @property
    def format(self):
        return self.enforced.get("type")

    @property
    def schema(self):
        """As the model is shown it, on the last line of the system message."""
        return json.loads(self.system.rpartition("\n")[2])

    @property
    def tools(self):
        functions = [tool.get("function", tool) for tool in self.body.get("tools", [])]
        return {function["name"]: function for function in functions}

    @property
    def tokens(self):
        parts = [self.body.get("tools"), self.system, self.messages[-1]["content"]]
        return sum(claude.estimate_tokens(part) for part in parts if part)


def error(status, message, code=None, headers=None):
    return claude.Response(status=status, error={"message": message, "code": code}, headers=headers or {})


class OpenAiStandIn(claude.ClaudeStandIn):
    Request = Request

    def __init__(self, rejects=(), key=KEY, usage=True, context=1_000_000):
        super().__init__()
        self.rejects, self.key, self.usage, self.context = set(rejects), key, usage, context
        self.rejected = []

    @property
    def settings(self):
        server = {"openai_api_key": self.key, "openai_base_url": f"{self.url}/v1"}
        return server | {"model_provider": "openai", "small_model": "small", "large_model": "large"}

    def respond(self, path, headers, request):
        if path != ("/v1/responses" if "input" in request.body else "/v1/chat/completions"):
            return error(404, "Not found.")
        if self.key and headers.get("authorization") != f"Bearer {self.key}":
            return error(401, "Incorrect API key provided.", "invalid_api_key")
        if faults := [*_faults(request), *_providers_faults(request)]:
            self.invalid += faults
            return error(400, faults[0])
        if lacking := sorted(self.rejects & {*request.body, request.format}):
            self.rejected.append(lacking[0])
            return error(400, LACKS[lacking[0]])
        model, thinking = request.body["model"], request.body.get("thinking", {}).get("type")
        if model.startswith("deepseek") and thinking != "disabled":  # it may think until the cap
            return claude.text("", "max_tokens")
        return self._scripted(request)

    def body(self, request, response):
        if response.error:
            return {"error": response.error}
        text = "".join(block["text"] for block in response.content if block["type"] == "text")
        calls = [_call(block) for block in response.content if block["type"] == "tool_use"]
        message = {"role": "assistant", "content": text or None, "tool_calls": calls or None}
        read, written = min(request.tokens, self.context), claude.estimate_tokens(message)
        if "input" in request.body:
            return _response(text, calls, response.stop_reason) | {
                "usage": {"input_tokens": read, "output_tokens": written}
            }
        choice = {"index": 0, "message": message, "finish_reason": STOPS[response.stop_reason]}
        usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        usage["prompt_tokens_details"] = {"cached_tokens": read // 2}
        return {"object": "chat.completion", "choices": [choice]} | ({"usage": usage} if self.usage else {})


def _response(text, calls, stop):
    part = (
        {"type": "refusal", "refusal": "No."} if stop == "refusal" else {"type": "output_text", "text": text}
    )
    items = [{"type": "function_call", "call_id": call["id"], **call["function"]} for call in calls]
    return {
        "object": "response",
        "output": [
            {"type": "reasoning", "summary": []},
            *(items or [{"type": "message", "content": [part]}]),
        ],
        "incomplete_details": {"reason": "max_output_tokens"} if stop == "max_tokens" else None,
    }


def _call(block):
    arguments = block["input"] if isinstance(block["input"], str) else json.dumps(block["input"])
    return {
        "id": block["id"],
        "type": "function",
        "function": {"name": block["name"], "arguments": arguments},
    }


def _faults(request):
    model = request.body["model"]
    protocol = (
        ResponseCreateParamsNonStreaming if "input" in request.body else CompletionCreateParamsNonStreaming
    )
    own = {"deepseek": "thinking", "qwen": "enable_thinking"}
    known = {*protocol.__annotations__, *(name for maker, name in own.items() if model.startswith(maker))}
    for name in request.body.keys() - known:
        yield f"Unrecognized request argument supplied: {name}"
    if request.format == "json_object" and "json" not in str(request.messages).lower():
        yield "'messages' must contain the word 'json' in some form"
    if request.format and request.tools and not model.startswith("gpt"):
        yield "on vLLM and llama.cpp, a response format stops every tool call"
    for name, tool in request.tools.items():
        schema = tool.get("parameters", {"type": "object"})
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
            yield f"tools: {name} does not match the pattern"
        if schema.get("type") != "object" or schema.keys() & {"anyOf", "oneOf", "allOf"}:
            yield f"tools: {name} needs a plain object schema"
        if any(node.get("type") == "array" and "items" not in node for node in claude.nodes_of(schema)):
            yield f"tools: {name}: array schema missing items"
    if request.format == "json_schema":
        for node in claude.nodes_of(request.enforced["schema"]):
            closed = node.get("additionalProperties") is False and node["required"] == [*node["properties"]]
            if node.get("type") == "object" and not closed:
                yield "a strict schema requires every property, and allows no others"


def _providers_faults(request):
    body, model = request.body, request.body["model"]
    if model.startswith(("gpt-5", "gpt-6")):
        effort = body.get("reasoning_effort") or body.get("reasoning", {}).get("effort")
        if "max_tokens" in body:
            yield LACKS["max_tokens"]
        if effort != "none" and "temperature" in body:
            yield LACKS["temperature"]
        if effort == "none" and model in ("gpt-5-mini", "gpt-6.2-sol"):
            yield "Unsupported value: 'reasoning_effort' does not support 'none' with this model."
        if effort != "none" and request.tools and "messages" in body and model != "gpt-5-mini":
            yield "Function tools with reasoning_effort are not supported in /v1/chat/completions."
    if "prompt_cache_breakpoint" in str(request.messages[0]) and not model.startswith(("gpt-5.6", "gpt-6")):
        yield "prompt_cache_breakpoint is not supported on this model"
    if model.startswith("deepseek") and request.format == "json_schema":
        yield LACKS["json_schema"]
    if model.startswith("qwen3") and body.get("enable_thinking") is not False:
        yield "parameter.enable_thinking must be set to false for non-streaming calls"
    if model.startswith("gemini"):
        schemas = [
            request.enforced.get("schema", {}),
            *(t.get("parameters", {}) for t in request.tools.values()),
        ]
        for node in (node for schema in schemas for node in claude.nodes_of(schema)):
            if not all(value and isinstance(value, str) for value in node.get("enum", [])):
                yield "enum: cannot be empty, and is only allowed for STRING type"
            if node.keys() & {"const", "$schema", "propertyNames"} or isinstance(node.get("type"), list):
                yield "Invalid JSON payload received. Cannot find field."
