"""What each provider behind OpenAI's protocols needs in a request, from its own documentation."""

from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from handrail.domain.base import Json


@dataclass(frozen=True)
class Habits:
    """The defaults suit vLLM, llama.cpp and most gateways."""

    body: Json = field(default_factory=lambda: {"temperature": 0})
    limit: str = "max_tokens"  # what it calls the cap on an answer
    thinks: bool = False  # and cannot be told not to
    responses: bool = False  # takes tools only through the Responses API
    strict: bool = True  # can enforce a schema
    # vLLM and llama.cpp would enforce the format and call no tool, and Gemini rejects the pair.
    format_with_tools: bool = False
    breakpoint: bool = False  # caches a prefix that ends where it is marked
    narrow_schemas: bool = False  # knows only a part of JSON Schema
    unpaid: tuple[str, ...] = ("insufficient_quota", "Arrearage")  # its codes for an empty account


_GPT = Habits(limit="max_completion_tokens", format_with_tools=True)
_GPT_QUICK = replace(_GPT, body={"reasoning_effort": "none", "temperature": 0})
_GPT_THINKING = replace(_GPT, body={"reasoning_effort": "low"}, thinks=True)
_GPT_NEWEST = replace(
    _GPT,
    body={"reasoning": {"effort": "low"}, "store": False},  # or OpenAI would keep the customer's words
    limit="max_output_tokens",
    thinks=True,
    responses=True,
    breakpoint=True,
)
_DEEPSEEK = Habits({"thinking": {"type": "disabled"}, "temperature": 0}, strict=False)
# There `insufficient_quota` is the limit on tokens a minute.
_DASHSCOPE = Habits({"enable_thinking": False, "temperature": 0}, unpaid=("Arrearage",))
_GEMINI = Habits({"reasoning_effort": "low"}, thinks=True, narrow_schemas=True)
_OLLAMA = Habits({"reasoning_effort": "none", "temperature": 0})

# The first match counts. Hosts come first, since one may serve another maker's models in its own way.
_BY_HOST = {
    "*.aliyuncs.com:*": _DASHSCOPE,
    "api.deepseek.com:*": _DEEPSEEK,
    "generativelanguage.googleapis.com:*": _GEMINI,
    "*:11434": _OLLAMA,
}
# These are the makers' own names, so they also hold behind a proxy.
_BY_MODEL = {
    "*:* */*": Habits(),  # Ollama's tags, and the names that vLLM and OpenRouter use
    "gpt-5*-chat*": replace(_GPT, body={}, thinks=True),
    "gpt-5.[1-5]*": _GPT_QUICK,
    "gpt-5.6* gpt-6-sol* gpt-6-luna* gpt-6.1-terra*": replace(_GPT_QUICK, breakpoint=True),
    "gpt-[6-9]*": _GPT_NEWEST,
    "gpt-5* o[134] o[134]-*": _GPT_THINKING,
    "gpt-4*": _GPT,
    "deepseek-chat deepseek-flash* deepseek-v[4-9]*": _DEEPSEEK,
    "qwen3* qwen-plus* qwen-flash* qwen-turbo* qwen-max*": _DASHSCOPE,
    "gemini-*": _GEMINI,
}


def habits_of(host: str, port: int | None, model: str) -> Habits:
    for table, name in ((_BY_HOST, f"{host}:{port}"), (_BY_MODEL, model)):
        for patterns, habits in table.items():
            if any(fnmatchcase(name, pattern) for pattern in patterns.split()):
                return habits
    return Habits()
