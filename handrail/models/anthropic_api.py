"""Asking through Anthropic's Messages API."""

from __future__ import annotations

import json
import logging
from typing import TYPE_CHECKING

from handrail.domain.base import Json
from handrail.domain.knowledge import ToolUse
from handrail.domain.understanding import Tokens
from handrail.models.api import (
    INVALID,
    THINKING_TOKENS,
    Api,
    ModelResponse,
    Output,
    Rejection,
    failed,
    merged,
    parsed,
)
from handrail.models.prompt import Prompt
from handrail.settings import Settings

if TYPE_CHECKING:
    import anthropic
    from anthropic.types import Message

log = logging.getLogger(__name__)

_NO_EFFORT = ("haiku-4", "sonnet-4-5")  # these reject `effort`, and think only when asked
_BAD_STOPS = {
    "refusal": "Refusal",
    "max_tokens": "Truncated",
    "model_context_window_exceeded": "Truncated",
    "schema_enforcement_failed": INVALID,
}


class AnthropicApi(Api):
    PROTOCOL, KEY, URL = "Messages API", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"

    def __init__(self, settings: Settings) -> None:
        self._options = settings.model_options
        self._client: anthropic.AsyncAnthropic | None = None
        # With no key the SDK would look for credentials elsewhere on the machine.
        if key := settings.anthropic_api_key:
            from anthropic import AsyncAnthropic

            self._client = AsyncAnthropic(
                api_key=key.get_secret_value().strip(), base_url=settings.anthropic_base_url, max_retries=0
            )

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    async def _ask(
        self, model: str, prompt: Prompt, shape: type[Output], tools: list[Json]
    ) -> ModelResponse[Output]:
        if not self._client:
            raise failed("BadKey", f"{self.KEY} is not set.")
        import anthropic

        host = self._client.base_url.host
        body = merged(_request(model, prompt, tools), self._options)
        try:
            message = await self._client.post("/v1/messages", body=body, cast_to=anthropic.types.Message)
        except anthropic.APIStatusError as error:
            raise self._refused(_rejection(error), host, model) from None
        except (anthropic.APIError, json.JSONDecodeError):
            raise self._unreachable(host) from None
        # A proxy's own page arrives with status 200, and the SDK passes it on unchecked.
        if (
            not isinstance(message, anthropic.types.Message)
            or message.usage is None
            or message.content is None
        ):
            raise self._unreachable(host)
        if message.stop_reason == "refusal":
            category = message.stop_details and message.stop_details.category
            log.warning("%s refused, in the category %s.", model, category or "that has no name")
        return _read(message, shape)


def _request(model: str, prompt: Prompt, tools: list[Json]) -> Json:
    request: Json = {
        "model": model,
        "max_tokens": prompt.max_tokens,
        # The cached prefix ends at the mark, and takes in the tools, which come before it.
        "system": [{"type": "text", "text": prompt.fixed, "cache_control": {"type": "ephemeral"}}],
        "messages": [{"role": "user", "content": prompt.data}],
        "output_config": {"format": {"type": "json_schema", "schema": prompt.schema}},
    }
    if tools:
        request["tools"] = tools
    if any(name in model for name in _NO_EFFORT):
        return request
    # A customer is waiting. Only Haiku may skip thinking, and under a format it then skips tool calls too.
    if "haiku" in model and not tools:
        request["thinking"] = {"type": "disabled"}
    else:
        request["output_config"]["effort"] = "low"
        request["max_tokens"] += THINKING_TOKENS
    return request


def _read(message: Message, shape: type[Output]) -> ModelResponse[Output]:
    usage = message.usage
    cached = (usage.cache_creation_input_tokens or 0) + (usage.cache_read_input_tokens or 0)
    tokens = Tokens(input=usage.input_tokens + cached, output=usage.output_tokens)
    if failure := _BAD_STOPS.get(message.stop_reason or ""):
        return ModelResponse(tokens, failure=failure)
    if uses := [block for block in message.content if block.type == "tool_use"]:
        return ModelResponse(
            tokens, calls=[ToolUse(id=use.id, tool=use.name, arguments=use.input) for use in uses]
        )
    return parsed("".join(block.text for block in message.content if block.type == "text"), shape, tokens)


def _rejection(error: anthropic.APIStatusError) -> Rejection:
    said = error.api_message or ""
    # A limit that the organisation set itself, or an empty balance, is a 400 with no code of its own.
    own_limit = error.status_code == 400 and ("usage limits" in said or "credit balance" in said)
    unpaid = own_limit or "spend_limit" in (error.error_code or "")
    return Rejection(error.status_code, said, error.response.headers, unpaid)
