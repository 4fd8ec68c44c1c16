"""A stand-in for a server that speaks Chat Completions. It is scripted as the one in `claude.py` is.

    with OpenAiStandIn(rejects={"json_schema"}) as server:
        settings = Settings(**server.settings)
        server.script("extract", claude.commands("start refund 把台灯退了"))

`rejects` names the parts of the protocol that this server lacks. Each gets the error that a real one gives.
"""

import json

from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming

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
    def format(self):
        return self.body.get("response_format", {}).get("type")

    @property
    def schema(self):
        """As the model is shown it, on the last line of the system message."""
        return json.loads(self.body["messages"][0]["content"].rpartition("\n")[2])

    @property
    def tools(self):
        return {tool["function"]["name"]: tool["function"] for tool in self.body.get("tools", [])}


def error(status, message, code=None, headers=None):
    return claude.Response(status=status, error={"message": message, "code": code}, headers=headers or {})


class OpenAiStandIn(claude.ClaudeStandIn):
    Request = Request

    def __init__(self, rejects=(), key=KEY, usage=True):
        super().__init__()
        self.rejects, self.key, self.usage = set(rejects), key, usage
        self.rejected = []

    @property
    def settings(self):
        server = {"openai_api_key": self.key, "openai_base_url": f"{self.url}/v1"}
        return server | {"model_provider": "openai", "small_model": "small", "large_model": "large"}

    def respond(self, path, headers, request):
        if path != "/v1/chat/completions":
            return error(404, "Not found.")
        if self.key and headers.get("authorization") != f"Bearer {self.key}":
            return error(401, "Incorrect API key provided.", "invalid_api_key")
        if faults := list(_faults(request)):
            self.invalid += faults
            return error(400, faults[0])
        if lacking := sorted(self.rejects & {*request.body, request.format}):
            self.rejected.append(lacking[0])
            return error(400, LACKS[lacking[0]])
        return self._scripted(request)

    def body(self, request, response):
        if response.error:
            return {"error": response.error}
        text = "".join(block["text"] for block in response.content if block["type"] == "text")
        calls = [_call(block) for block in response.content if block["type"] == "tool_use"]
        message = {"role": "assistant", "content": text or None, "tool_calls": calls or None}
        choice = {"index": 0, "message": message, "finish_reason": STOPS[response.stop_reason]}
        usage = {"prompt_tokens": request.tokens, "completion_tokens": claude.estimate_tokens(message)}
        return {"object": "chat.completion", "choices": [choice]} | ({"usage": usage} if self.usage else {})


def _call(block):
    arguments = block["input"] if isinstance(block["input"], str) else json.dumps(block["input"])
    return {
        "id": block["id"],
        "type": "function",
        "function": {"name": block["name"], "arguments": arguments},
    }


def _faults(request):
    for name in request.body.keys() - CompletionCreateParamsNonStreaming.__annotations__.keys():
        yield f"Unrecognized request argument supplied: {name}"
    if request.format == "json_object" and "json" not in str(request.body["messages"]).lower():
        yield "'messages' must contain the word 'json' in some form"
    if request.format and request.tools:
        yield "on vLLM and llama.cpp, a response format stops every tool call"
    for name, tool in request.tools.items():
        if tool["parameters"].get("type") != "object" or tool["parameters"].keys() & {
            "anyOf",
            "oneOf",
            "allOf",
        }:
            yield f"tools: {name} needs a plain object schema"
    if request.format == "json_schema":
        for node in claude.nodes_of(request.body["response_format"]["json_schema"]["schema"]):
            closed = node.get("additionalProperties") is False and node["required"] == [*node["properties"]]
            if node.get("type") == "object" and not closed:
                yield "a strict schema requires every property, and allows no others"
