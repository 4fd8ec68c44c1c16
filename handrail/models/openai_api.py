"""Asking any server that speaks OpenAI's Chat Completions.

Servers accept different parts of that protocol, and none says which in advance. So a request asks for all
that we want, and when it is rejected, it is sent again without the part that is most likely to blame.
"""

from __future__ import annotations

import json
import logging
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from pydantic import AnyHttpUrl, BaseModel, Field, TypeAdapter, ValidationError

from handrail.domain.base import Json
from handrail.domain.knowledge import ToolUse
from handrail.domain.understanding import Tokens
from handrail.errors import Problem
from handrail.models.api import INVALID, Api, ModelResponse, Output, Rejection, parsed
from handrail.models.prompt import Prompt
from handrail.settings import Settings

if TYPE_CHECKING:
    import openai

log = logging.getLogger(__name__)

Feature = Literal["max_tokens", "temperature", "tools", "json_schema"]

DEFAULT_URL = "https://api.openai.com/v1"
CHARACTERS_A_TOKEN = 3  # a guess, so that the budget holds on a server that reports no usage
_BAD_STOPS = {"length": "Truncated", "content_filter": "Refusal"}
_ARGUMENTS = TypeAdapter(Json)


# The library checks nothing in a response, and a proxy's own page also comes with status 200.
class _Function(BaseModel):
    name: str
    arguments: str | Json


class _Call(BaseModel):
    id: str | None = None
    function: _Function


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class OpenAiApi(Api):
    PROTOCOL, KEY, URL = "Chat Completions API", "OPENAI_API_KEY", "OPENAI_BASE_URL"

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
        self._lacks: dict[str, set[Feature]] = {}  # by model

    async def close(self) -> None:
        await self._client.close()

    async def _ask(
        self, model: str, prompt: Prompt, shape: type[Output], tools: list[Json]
    ) -> ModelResponse[Output]:
        reply = _read(await self._complete(model, prompt, tools), prompt, shape)
        if not (tools and reply.failure == INVALID):
            return reply
        # Nothing held it to the schema while it had tools, and it called none.
        again = _read(await self._complete(model, prompt, []), prompt, shape)
        first, second = reply.tokens, again.tokens
        return replace(
            again, tokens=Tokens(input=first.input + second.input, output=first.output + second.output)
        )

    async def _complete(self, model: str, prompt: Prompt, tools: list[Json]) -> _Completion:
        import openai

        host, lacks = self._client.base_url.host, set(self._lacks.get(model, ()))
        while True:
            request = _request(model, prompt, tools, lacks)
            try:
                response = await self._client.chat.completions.with_raw_response.create(**request)
                completion = _Completion.model_validate_json(response.http_response.content)
            except openai.APIStatusError as error:
                rejection = _rejection(error)
                if not (feature := _to_blame(rejection, request)):
                    raise self._refused(rejection, host, model) from None
                lacks.add(feature)
            except (openai.APIError, ValidationError):
                raise self._unreachable(host) from None
            else:
                if learnt := lacks - self._lacks.get(model, set()):
                    log.warning("%s answered only without: %s.", model, ", ".join(sorted(learnt)))
                # Tools are offered afresh each time, since they may only have made this prompt too long.
                self._lacks[model] = lacks - {"tools"}
                return completion


def _request(model: str, prompt: Prompt, tools: list[Json], lacks: set[Feature]) -> Json:
    # Some servers enforce a schema without showing it to the model, and others do neither.
    schema = json.dumps(prompt.schema, ensure_ascii=False, separators=(",", ":"))
    system = (
        f"{prompt.fixed}\n\nGive your answer as one JSON object, and nothing else, in this schema:\n{schema}"
    )
    request: Json = {
        "model": model,
        "messages": [{"role": "system", "content": system}, {"role": "user", "content": prompt.data}],
        "max_completion_tokens" if "max_tokens" in lacks else "max_tokens": prompt.max_tokens,
    }
    if "temperature" not in lacks:
        request["temperature"] = 0
    # Never tools and a format together: vLLM and llama.cpp then enforce the format, and no tool is called.
    if tools and "tools" not in lacks:
        request["tools"] = [_function(**tool) for tool in tools]
    elif "json_schema" in lacks:
        request["response_format"] = {"type": "json_object"}
    else:
        strict = {"name": "answer", "schema": prompt.schema, "strict": True}
        request["response_format"] = {"type": "json_schema", "json_schema": strict}
    return request


def _function(name: str, description: str, input_schema: Json) -> Json:
    return {
        "type": "function",
        "function": {"name": name, "description": description, "parameters": input_schema},
    }


def _to_blame(rejection: Rejection, request: Json) -> Feature | None:
    if rejection.status not in (400, 422) or rejection.unpaid:
        return None
    if "max_tokens" in request and "max_completion_tokens" in rejection.said:
        return "max_tokens"
    if "temperature" in request and "temperature" in rejection.said:
        return "temperature"
    if "tools" in request:
        return "tools"
    return "json_schema" if "json_schema" in request["response_format"] else None


def _rejection(error: openai.APIStatusError) -> Rejection:
    said = error.body.get("message", "") if isinstance(error.body, dict) else error.body or ""
    unpaid = error.code in ("insufficient_quota", "Arrearage")  # OpenAI's and Alibaba Cloud's
    return Rejection(error.status_code, str(said), error.response.headers, unpaid)


def _read(completion: _Completion, prompt: Prompt, shape: type[Output]) -> ModelResponse[Output]:
    choice, usage = completion.choices[0], completion.usage or _Usage()
    text = choice.message.content or ""
    tokens = Tokens(
        input=usage.prompt_tokens or len(prompt.fixed + prompt.data) // CHARACTERS_A_TOKEN,
        output=usage.completion_tokens or len(text) // CHARACTERS_A_TOKEN,
    )
    if failure := "Refusal" if choice.message.refusal else _BAD_STOPS.get(choice.finish_reason or ""):
        return ModelResponse(tokens, failure=failure)
    if calls := choice.message.tool_calls:
        try:
            return ModelResponse(tokens, calls=[_use(call) for call in calls])
        except ValidationError:
            return ModelResponse(tokens, failure=INVALID)
    # With no format enforced, the object may follow the model's thinking, or stand in a code fence.
    if not text.lstrip().startswith("{"):
        text = text.split("</think>", 1)[-1]
    return parsed(text[text.find("{") : text.rfind("}") + 1], shape, tokens)


def _use(call: _Call) -> ToolUse:
    given = call.function.arguments
    arguments = _ARGUMENTS.validate_json(given or "{}") if isinstance(given, str) else given
    return ToolUse(id=call.id or "", tool=call.function.name, arguments=arguments)
