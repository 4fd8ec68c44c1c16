"""A stand-in for Anthropic's Messages API, on a free loopback port.

    with ClaudeStandIn() as claude:
        settings = Settings(**claude.settings)
        claude.script("converse", rate_limit(1), commands("start refund order=A1; items=LAMP"))
        claude.script("converse", tool_calls(("list_orders", {})), answer("It has shipped."))
        ...
        assert claude.asked("converse")[0].data["message"] == "把台灯退了"

Each kind of request (`converse`, `vet`, `summarise`, or `other`) takes its scripted responses in
order, and then `claude.default[kind]`. A response may be a function of the request. A request that the
real service documents as invalid gets a 400, and fails the test when the stand-in closes.
"""

import json
import math
import re
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from anthropic.types.message_create_params import MessageCreateParamsNonStreaming

KEY = "stand-in-key"


def estimate_tokens(value):
    """One token for each character outside ASCII, and one for every 3.5 others, of compact JSON."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    wide = sum(not character.isascii() for character in text)
    return wide + math.ceil((len(text) - wide) / 3.5)


@dataclass
class Request:
    body: dict
    at: float = field(default_factory=time.monotonic)

    @property
    def schema(self):
        return self.body.get("output_config", {}).get("format", {}).get("schema", {})

    @property
    def kind(self):
        kinds = {"commands": "converse", "summary": "summarise", "send": "vet"}
        return next((kinds[name] for name in self.schema.get("properties", {}) if name in kinds), "other")

    @property
    def data(self):
        """The sections of one of Handrail's prompts."""
        return json.loads(self.body["messages"][-1]["content"])

    @property
    def tools(self):
        return {tool["name"]: tool for tool in self.body.get("tools", [])}

    @property
    def tokens(self):
        """The estimated input: the system text, the messages, the tools and the output schema."""
        parts = [self.body.get("tools"), self.schema]
        for content in (self.body.get("system"), *(message["content"] for message in self.body["messages"])):
            blocks = content if isinstance(content, list) else [content]
            parts += [block.get("text", block) if isinstance(block, dict) else block for block in blocks]
        return sum(estimate_tokens(part) for part in parts if part)


@dataclass(frozen=True)
class Response:
    content: list = field(default_factory=list)
    stop_reason: str = "end_turn"
    status: int = 200
    error: dict | None = None
    headers: dict = field(default_factory=dict)
    raw: bytes | None = None  # sent in place of JSON
    delay: float = 0
    stop_details: dict | None = None

    def after(self, seconds):
        return replace(self, delay=seconds)


def text(words, stop_reason="end_turn"):
    return Response([{"type": "text", "text": words}], stop_reason)


def output(**fields):
    return text(json.dumps(fields, ensure_ascii=False))


def commands(*lines, **fields):
    """Each is a command as the model writes it, or a line `verb [on] [slot=value|value; slot=value]`.

    For example: "start refund order=A1; items=LAMP|LAMP", "set 1 reason=太大了", "cancel 1", "agree".
    """
    said = [line if isinstance(line, dict) else _command(line) for line in lines]
    usual = {
        "say": "",
        "asks": False,
        "sources": [],
        "unanswered": "",
        "confidence": 0.9,
        "sentiment": "neutral",
    }
    return output(plan="", commands=said, **usual | fields)


def command(verb, on="none", /, **slots):
    filled = [{"name": name, "values": it if isinstance(it, list) else [it]} for name, it in slots.items()]
    return {"do": verb, "on": str(on), "slots": filled}


def _command(line):
    verb, on, rest = [*line.split(" ", 2), "", ""][:3]
    slots = (each.partition("=") for each in rest.split("; ") if each)
    return command(
        verb, on or "none", **{name: values.split("|") if values else [] for name, _, values in slots}
    )


def answer(words, sources=None):
    """With no `sources`, it cites the first passage that it was shown."""

    def respond(request):
        first = [passage["id"] for passage in request.data.get("passages", [])[:1]]
        return commands(say=words, sources=first if sources is None else sources)

    return respond


def from_knowledge(request):
    """Searches for the message unless it is shown passages, and has the first sent as it stands."""
    data = request.data
    if not data.keys() & {"results", "passages"}:
        return tool_calls(("search_knowledge", {"query": data["message"]}))
    return answer("") if "passages" in data else commands(unanswered=data["message"])


def tool_calls(*calls):
    """Each call is a pair of name and arguments."""
    blocks = [
        {"type": "tool_use", "id": f"toolu_{number}", "name": name, "input": arguments}
        for number, (name, arguments) in enumerate(calls)
    ]
    return Response(blocks, "tool_use")


def notes(summary, profile=""):
    return output(summary=summary, profile=profile)


def error(status, kind, message, code=None, headers=None):
    details = {"details": {"error_code": code}} if code else {}
    return Response(status=status, error={"type": kind, "message": message, **details}, headers=headers or {})


def rate_limit(seconds):
    return error(429, "rate_limit_error", "Too many requests.", headers={"retry-after": str(seconds)})


BAD_KEY = error(401, "authentication_error", "Invalid API key.")
SPEND_LIMIT = error(429, "rate_limit_error", "Monthly cap reached.", code="enforced_spend_limit_reached")
UNKNOWN_MODEL = error(404, "not_found_error", "No such model.")
OVERLOADED = error(529, "overloaded_error", "Overloaded")
REFUSAL = Response(stop_reason="refusal", stop_details={"type": "refusal", "category": "general_harms"})
TRUNCATED = text('{"commands":[{"do":"sta', "max_tokens")


class ClaudeStandIn:
    Request = Request

    def __init__(self, delay=0.0):
        self.delay = delay  # before every response
        self.invalid = []  # why requests were rejected
        self._closing = threading.Event()
        self._cache = set()
        self.reset()

    def reset(self):
        """Forget the requests and the script."""
        self.requests = []
        self._script = defaultdict(deque)
        self.default = {
            "converse": commands(),
            "summarise": notes("The customer asked some questions."),
            "vet": output(fault="", send=True),
            "other": text("OK"),
        }

    def script(self, kind, *responses):
        self._script[kind].extend(responses)

    def asked(self, kind):
        return [request for request in self.requests if request.kind == kind]

    @property
    def settings(self):
        return {"anthropic_api_key": KEY, "anthropic_base_url": self.url}

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.standin = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, kind, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
        assert kind or not self.invalid, f"The real service would reject: {self.invalid}"

    def respond(self, path, headers, request):
        if path.partition("?")[0] != "/v1/messages":
            return error(404, "not_found_error", "Not found.")
        if headers.get("authorization") != f"Bearer {KEY}" and headers.get("x-api-key") != KEY:
            return BAD_KEY
        if faults := list(_request_faults(request, headers)):
            self.invalid += faults
            return error(400, "invalid_request_error", faults[0])
        if any("reasoning" in node.get("properties", {}) for node in nodes_of(request.schema)):
            return replace(REFUSAL, stop_details={"type": "refusal", "category": "reasoning_extraction"})
        return self._scripted(request)

    def _scripted(self, request):
        self.requests.append(request)
        script = self._script[request.kind]
        response = script.popleft() if script else self.default[request.kind]
        while callable(response):
            response = response(request)
        self._closing.wait(self.delay + response.delay)
        return response

    def body(self, request, response):
        body = _body(request, response)
        marked = [block for block in request.body.get("system", []) if "cache_control" in block]
        if marked and "usage" in body:  # the prefix is then counted apart from the rest of the input
            prefix = json.dumps([request.body["model"], request.body.get("tools"), marked])
            kind = "cache_read_input_tokens" if prefix in self._cache else "cache_creation_input_tokens"
            self._cache.add(prefix)
            body["usage"][kind] = estimate_tokens(marked[0]["text"])
            body["usage"]["input_tokens"] -= body["usage"][kind]
        return body


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        standin = self.server.standin
        request = standin.Request(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        response = standin.respond(self.path, self.headers, request)
        body = response.raw or json.dumps(standin.body(request, response)).encode()
        headers = {"content-type": "application/json", "content-length": str(len(body)), **response.headers}
        with suppress(ConnectionError):  # the client gave up waiting
            self.send_response(response.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def _body(request, response):
    if response.error:
        return {"type": "error", "error": response.error, "request_id": "req_standin"}
    written = sum(estimate_tokens(block.get("text", block)) for block in response.content)
    # Models that always think may begin with a thinking block.
    thinking = [] if "thinking" in request.body else [{"type": "thinking", "thinking": "", "signature": "x"}]
    return {
        "id": "msg_standin",
        "type": "message",
        "role": "assistant",
        "model": request.body["model"],
        "content": thinking + response.content,
        "stop_reason": response.stop_reason,
        "stop_sequence": None,
        "stop_details": response.stop_details,
        "usage": {"input_tokens": request.tokens, "output_tokens": written},
    }


def _request_faults(request, headers):
    body = request.body
    if "anthropic-version" not in headers:
        yield "anthropic-version: header is required"
    for name in body.keys() - MessageCreateParamsNonStreaming.__annotations__.keys():
        yield f"{name}: extra inputs are not permitted"
    if missing := [name for name in ("model", "max_tokens", "messages") if not body.get(name)]:
        yield f"{missing[0]}: field required"
        return
    if body["messages"][-1]["role"] != "user" or not all(message["content"] for message in body["messages"]):
        yield "messages: none may be empty, and the last must be the user's"
    if body.get("thinking", {}).get("type") == "disabled" and body["model"] == "claude-sonnet-5-6":
        yield "thinking.type.disabled is not supported for this model"
    if "effort" in body.get("output_config", {}) and body["model"].startswith(
        ("claude-haiku-4", "claude-sonnet-4-5")
    ):
        yield "effort is not supported for this model"
    for name, tool in request.tools.items():
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,128}", name) or tool["input_schema"].get("type") != "object":
            yield f"tools: {name} needs a plain name and an object schema"
        if tool["input_schema"].keys() & {"anyOf", "oneOf", "allOf"}:
            yield f"tools: {name}: input_schema does not support oneOf, allOf, or anyOf at the top level"
        keys = [key for node in nodes_of(tool["input_schema"]) for key in node.get("properties", {})]
        if not all(re.fullmatch(r"[a-zA-Z0-9_.-]{1,64}", key) for key in keys):
            yield f"tools: {name}: Property keys should match pattern '^[a-zA-Z0-9_.-]{{1,64}}$'"
    if request.schema:
        yield from _schema_faults(request.schema)


_KEYWORDS = {"type", "properties", "required", "additionalProperties", "items", "minItems", "enum", "const"}
_KEYWORDS |= {"anyOf", "allOf", "$ref", "$defs", "default", "format", "pattern", "title", "description"}


def _schema_faults(schema):
    nodes = list(nodes_of(schema))
    for node in nodes:
        for keyword in node.keys() - _KEYWORDS:
            yield f"schema: {keyword} is not supported"
        if not node.keys() & {"type", "enum", "const", "anyOf", "allOf", "$ref"}:
            yield "schema: a type is required"
        if node.get("type") == "object" and node.get("additionalProperties") is not False:
            yield "schema: additionalProperties must be false"
        if node.get("minItems", 0) > 1:
            yield "schema: minItems must be 0 or 1"
        if node.get("enum") == [] or any(isinstance(value, dict | list) for value in node.get("enum", [])):
            yield "schema: an enum needs plain values"
    if sum(len(node.get("properties", {}).keys() - node.get("required", [])) for node in nodes) > 24:
        yield "schema: too many optional parameters"
    if sum("anyOf" in node or isinstance(node.get("type"), list) for node in nodes) > 16:
        yield "schema: too many parameters with union types"


def nodes_of(schema):
    yield schema
    children = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    children += [*schema.get("anyOf", []), *schema.get("allOf", []), *filter(None, [schema.get("items")])]
    for child in children:
        yield from nodes_of(child)
