"""Asking any server that speaks OpenAI's protocols.

`providers.py` says what the known ones need. If a server still rejects a part of a request by name, that one
request is sent again without it. Nothing is remembered, so no error can change a later request.
"""

from __future__ import annotations

import json
import re
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import AnyHttpUrl, TypeAdapter, ValidationError

from handrail.domain.base import Json
from handrail.domain.knowledge import ToolUse
from handrail.domain.understanding import Tokens
from handrail.errors import Problem
from handrail.models import openai_wire as wire
from handrail.models.api import INVALID, Api, ModelResponse, Output, Rejection, merged, parsed
from handrail.models.prompt import Prompt
from handrail.models.providers import Habits, habits_of
from handrail.settings import Settings

if TYPE_CHECKING:
    import openai

DEFAULT_URL = "https://api.openai.com/v1"
CHARACTERS_A_TOKEN = 3  # a guess, so that the budget holds on a server that reports no usage
_WORD = re.compile(r"[A-Za-z]{2,}")  # a tokenizer gives each at least one token
_ARGUMENTS = TypeAdapter(Json)
_NO_TOOLS = ("not support tools", "--enable-auto-tool-choice", "--jinja")  # Ollama, vLLM, llama.cpp


class OpenAiApi(Api):
    PROTOCOL, KEY, URL = "Chat Completions API", "OPENAI_API_KEY", "OPENAI_BASE_URL"
    MAY_CUT = True

    def __init__(self, settings: Settings) -> None:
        if unset := [
            name for name in ("small_model", "large_model") if name not in settings.model_fields_set
        ]:
            names = " and ".join(f"HANDRAIL_{name.upper()}" for name in unset)
            raise Problem(
                f"the default models are Claude's; with HANDRAIL_MODEL_PROVIDER=openai, set {names}"
            )
        url = (settings.openai_base_url or DEFAULT_URL).strip()
        try:
            AnyHttpUrl(url)
        except ValidationError:
            raise Problem(f"{self.URL} must be a whole URL, such as http://localhost:11434/v1") from None
        from openai import AsyncOpenAI

        key = settings.openai_api_key.get_secret_value().strip() if settings.openai_api_key else ""
        # The library insists on a key, and a server that needs none ignores it.
        self._client = AsyncOpenAI(api_key=key or "none", base_url=url, max_retries=0)
        self._options = settings.model_options

    async def close(self) -> None:
        await self._client.close()

    async def _ask(
        self, model: str, prompt: Prompt, shape: type[Output], tools: list[Json]
    ) -> ModelResponse[Output]:
        habits = habits_of(self._client.base_url.host, self._client.base_url.port, model)
        reply = await self._once(model, prompt, shape, tools, habits)
        if not (tools and reply.failure == INVALID):
            return reply
        # Nothing held it to the schema while it had tools, and it called none.
        again = await self._once(model, prompt, shape, [], habits)
        first, second = reply.tokens, again.tokens
        tokens = Tokens(input=first.input + second.input, output=first.output + second.output)
        return replace(again, tokens=tokens, doubts=reply.doubts, whole=reply.whole)

    async def _once(
        self, model: str, prompt: Prompt, shape: type[Output], tools: list[Json], habits: Habits
    ) -> ModelResponse[Output]:
        import httpx2
        import openai

        host, doubts = self._client.base_url.host, []
        path, write, read = wire.RESPONSES if habits.responses else wire.CHAT
        changes = dict(self._options)
        while True:
            body = merged(write(model, prompt, tools, habits), changes)
            try:
                response = await self._client.post(path, body=body, cast_to=httpx2.Response)
                said = read(response.content)
            except openai.APIStatusError as error:
                rejection = _rejection(error, habits)
                blame = f"{rejection.parameter} {rejection.said}" if rejection.status in (400, 422) else ""
                if (change := _change(blame, body)) and not change.keys() & changes.keys():
                    changes |= change
                    doubts.append(
                        f"{model} needed a second request. To save it, put "
                        f"{json.dumps(change)} in HANDRAIL_MODEL_OPTIONS"
                    )
                elif tools and any(words in blame for words in _NO_TOOLS):
                    tools = []
                    doubts.append(f"{model} takes no tools, so it can look nothing up; choose one that does")
                else:
                    raise self._refused(rejection, host, model) from None
            except (openai.APIError, ValidationError):
                raise self._unreachable(host) from None
            else:
                break
        # Ollama drops what does not fit in its context, and only its count of tokens shows it.
        whole = said.input >= len(_WORD.findall(f"{prompt.fixed} {prompt.data}")) if said.input else None
        if whole is False:
            doubts.append(
                f"{model} saw only {said.input:,} tokens of a longer prompt. "
                "Give it a context of 32,000, which on Ollama is OLLAMA_CONTEXT_LENGTH=32000"
            )
        return replace(_read(said, prompt, shape), doubts=tuple(doubts), whole=whole)


def _change(blame: str, body: Json) -> Json:
    """The options that would take out what an error names."""
    if "max_tokens" in body and "max_completion_tokens" in blame:
        return {"max_tokens": None, "max_completion_tokens": body["max_tokens"]}
    # An OpenAI model that goes by another name, as on Azure.
    if "tools" in body and "reasoning_effort" not in body and "reasoning_effort" in blame:
        return {"reasoning_effort": "none"}
    for name in ("temperature", "reasoning_effort", "enable_thinking", "thinking", "prompt_cache_options"):
        if name in body and name in blame:
            return {name: None}
    strict = "json_schema" in body.get("response_format", {})
    if strict and ("response_format" in blame or "json_schema" in blame):
        return {"response_format": {"type": "json_object"}}
    return {}


def _rejection(error: openai.APIStatusError, habits: Habits) -> Rejection:
    body = error.body
    if isinstance(body, list) and body and isinstance(body[0], dict):  # Gemini's
        body = body[0].get("error")
    said = body.get("message", body) if isinstance(body, dict) else body or ""
    unpaid = error.code in habits.unpaid
    return Rejection(error.status_code, str(said), error.response.headers, unpaid, error.param)


def _read(said: wire.Said, prompt: Prompt, shape: type[Output]) -> ModelResponse[Output]:
    text = said.text
    tokens = Tokens(
        input=said.input or len(prompt.fixed + prompt.data) // CHARACTERS_A_TOKEN,
        output=said.output or len(text) // CHARACTERS_A_TOKEN,
    )
    if said.failure:
        return ModelResponse(tokens, failure=said.failure)
    if said.calls:
        try:
            return ModelResponse(tokens, calls=[_use(call) for call in said.calls])
        except ValidationError:
            return ModelResponse(tokens, failure=INVALID)
    # With no format enforced, the object may follow the model's thinking, or stand in a code fence.
    if not text.lstrip().startswith("{"):
        text = text.split("</think>", 1)[-1]
    return parsed(text[text.find("{") : text.rfind("}") + 1], shape, tokens)


def _use(call: wire.Call) -> ToolUse:
    given = call.arguments
    arguments = _ARGUMENTS.validate_json(given or "{}") if isinstance(given, str) else given
    return ToolUse(id=call.call_id or "", tool=call.name, arguments=arguments)
