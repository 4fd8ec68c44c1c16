"""One request to the Messages API, and a name for each way that it can fail.

The SDK takes seconds to import, so only a process with a key imports it.
"""

from __future__ import annotations

import asyncio
import json
import logging
import re
from dataclasses import dataclass, field
from datetime import timedelta
from typing import TYPE_CHECKING, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from handrail.domain.understanding import Tokens
from handrail.errors import CallFailed
from handrail.models.prompt import Prompt
from handrail.settings import Settings

if TYPE_CHECKING:
    import anthropic
    from anthropic.types import Message, OutputConfigParam, ToolParam, ToolUseBlock

log = logging.getLogger(__name__)

Output = TypeVar("Output", bound=BaseModel)

INVALID = "InvalidOutput"
PASSING = ("ModelTimeout", "ModelUnavailable", "RateLimited")  # failures that may not happen again
_BAD_STOPS = {
    "refusal": "Refusal",
    "max_tokens": "Truncated",
    "model_context_window_exceeded": "Truncated",
    "schema_enforcement_failed": INVALID,
}


@dataclass(frozen=True)
class ModelResponse(Generic[Output]):
    """An output, or tool calls, or a failure."""

    tokens: Tokens
    output: Output | None = None
    calls: list[ToolUseBlock] = field(default_factory=list)
    failure: str | None = None


class Api:
    def __init__(self, settings: Settings) -> None:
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

    async def ask(
        self,
        model: str,
        prompt: Prompt,
        shape: type[Output],
        seconds: float,
        tools: list[ToolParam] | None = None,
    ) -> ModelResponse[Output]:
        """Make one request.

        Raises CallFailed if no response comes; an unusable one comes back as a `failure`.
        """
        if not self._client:
            raise _error("BadKey", "ANTHROPIC_API_KEY is not set.")
        import anthropic

        config: OutputConfigParam = {"format": {"type": "json_schema", "schema": prompt.schema}}
        # A customer is waiting. Haiku can skip thinking; the others refuse that, but take a low effort.
        haiku = "haiku" in model
        if not haiku:
            config["effort"] = "low"
        try:
            # The SDK's own time-out is for each read, so a trickle of bytes would outlast it.
            async with asyncio.timeout(seconds):
                message = await self._client.messages.create(
                    model=model,
                    max_tokens=prompt.max_tokens,
                    system=[{"type": "text", "text": prompt.fixed, "cache_control": {"type": "ephemeral"}}],
                    messages=[{"role": "user", "content": prompt.data}],
                    output_config=config,
                    thinking={"type": "disabled"} if haiku else anthropic.omit,
                    tools=tools or anthropic.omit,
                )
        except (TimeoutError, anthropic.APITimeoutError):
            raise _error("ModelTimeout", f"{model} took over {seconds:g} s.") from None
        except anthropic.APIStatusError as error:
            raise _refused(error, model) from None
        except (anthropic.APIError, json.JSONDecodeError):
            raise self._unreachable() from None
        # A proxy's own page arrives with status 200, and the SDK passes it on unchecked.
        if (
            not isinstance(message, anthropic.types.Message)
            or message.usage is None
            or message.content is None
        ):
            raise self._unreachable()
        reply = _read(message, shape)
        if reply.failure:
            log.warning("%s: %s gave nothing usable.", reply.failure, model)
        return reply

    def _unreachable(self) -> CallFailed:
        host = self._client.base_url.host if self._client else ""
        advice = f"No Messages API answered at {host}. Check the network and ANTHROPIC_BASE_URL."
        return _error("ModelUnavailable", advice)


def _read(message: Message, shape: type[Output]) -> ModelResponse[Output]:
    usage = message.usage
    cached = (usage.cache_creation_input_tokens or 0) + (usage.cache_read_input_tokens or 0)
    tokens = Tokens(input=usage.input_tokens + cached, output=usage.output_tokens)
    if failure := _BAD_STOPS.get(message.stop_reason or ""):
        return ModelResponse(tokens, failure=failure)
    if calls := [block for block in message.content if block.type == "tool_use"]:
        return ModelResponse(tokens, calls=calls)
    text = "".join(block.text for block in message.content if block.type == "text")
    try:
        return ModelResponse(tokens, output=shape.model_validate_json(text))
    except ValidationError:
        return ModelResponse(tokens, failure=INVALID)


def _refused(error: anthropic.APIStatusError, model: str) -> CallFailed:
    status, said = error.status_code, (error.api_message or "")[:300]
    # A limit that the organisation set itself, or an empty balance, is a 400 with no code of its own.
    own_limit = status == 400 and ("usage limits" in said or "credit balance" in said)
    if status == 402 or own_limit or "spend_limit" in (error.error_code or ""):
        return _error("SpendLimit", "The Anthropic account is at its spend limit or out of credit.")
    if status == 429:
        return _error("RateLimited", f"{model} is rate limited.", delay=_retry_after(error))
    if status in (408, 409) or status >= 500:
        advice = f"Anthropic answered {status} for {model}."
        return _error("ModelUnavailable", advice, delay=_retry_after(error))
    if status in (401, 403):
        return _error("BadKey", f"Anthropic refused the key for {model} ({status}). Check ANTHROPIC_API_KEY.")
    if status == 404:
        advice = "Check HANDRAIL_SMALL_MODEL, HANDRAIL_LARGE_MODEL and ANTHROPIC_BASE_URL."
        return _error("UnknownModel", f"There is no model {model}. {advice}")
    said = re.split(r"['\"`]", said)[0]  # what it quotes may be a customer's words
    return _error("BadRequest", f"Anthropic rejected a request to {model} ({status}): {said}")


def _retry_after(error: anthropic.APIStatusError) -> timedelta | None:
    try:
        return timedelta(seconds=max(0, float(error.response.headers["retry-after"])))
    except (KeyError, ValueError, OverflowError):
        return None


def _error(kind: str, text: str, delay: timedelta | None = None) -> CallFailed:
    log.log(logging.WARNING if kind in PASSING else logging.ERROR, "%s: %s", kind, text)
    return CallFailed(kind, text, wait=delay)
