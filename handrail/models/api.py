"""One request to a model, whoever serves it, and a name for each way that it can fail."""

import asyncio
import logging
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from handrail.domain.base import Json
from handrail.domain.knowledge import ToolUse
from handrail.domain.understanding import Tokens
from handrail.errors import PASSING, CallFailed
from handrail.models.aliases import Aliases
from handrail.models.prompt import Prompt

log = logging.getLogger(__name__)

Output = TypeVar("Output", bound=BaseModel)

INVALID = "InvalidOutput"
THINKING_TOKENS = 4096  # added to the cap on an answer for a model that thinks first, since that counts too


@dataclass(frozen=True)
class ModelResponse(Generic[Output]):
    """An output, or tool calls, or a failure."""

    tokens: Tokens
    output: Output | None = None
    calls: list[ToolUse] = field(default_factory=list)
    failure: str | None = None
    doubts: tuple[str, ...] = ()  # what the server left out or cut, each with its remedy
    whole: bool | None = True  # whether the model saw all of the prompt; None if nothing shows it


@dataclass(frozen=True)
class Rejection:
    """An HTTP error, as the provider's library reported it."""

    status: int
    said: str
    headers: Mapping[str, str]
    unpaid: bool  # the provider's own way of saying that the account is out of money
    parameter: str | None = None  # the one that it blames


class Api(ABC):
    """A provider's library takes seconds to import, so only a process that uses it imports it."""

    PROTOCOL: str
    KEY: str  # the names of its settings
    URL: str
    MAY_CUT = False  # whether a server may shorten a long prompt, and not reject it

    async def ask(
        self, model: str, prompt: Prompt, shape: type[Output], seconds: float, tools: list[Json] | None = None
    ) -> ModelResponse[Output]:
        """Each tool has a `name`, a `description` and an `input_schema`.

        Raises CallFailed if no response comes; an unusable one comes back as a `failure`.
        """
        aliases = Aliases(tools or [])
        try:
            # A library's own time-out is for each read, so a trickle of bytes would outlast it.
            async with asyncio.timeout(seconds):
                reply = await self._ask(model, prompt, shape, aliases.tools)
        except TimeoutError:
            raise failed("ModelTimeout", f"{model} took over {seconds:g} s.") from None
        if reply.failure:
            log.warning("%s: %s gave nothing usable.", reply.failure, model)
        for doubt in reply.doubts:
            log.warning("%s", doubt)
        return replace(reply, calls=[aliases.restored(call) for call in reply.calls])

    @abstractmethod
    async def _ask(
        self, model: str, prompt: Prompt, shape: type[Output], tools: list[Json]
    ) -> ModelResponse[Output]: ...

    @abstractmethod
    async def close(self) -> None: ...

    def _unreachable(self, host: str) -> CallFailed:
        advice = f"No {self.PROTOCOL} answered at {host}. Check the network and {self.URL}."
        return failed("ModelUnavailable", advice)

    def _refused(self, rejection: Rejection, host: str, model: str) -> CallFailed:
        status = rejection.status
        if status == 402 or rejection.unpaid:
            return failed("SpendLimit", f"The account at {host} is at its spend limit or out of credit.")
        if status == 429:
            return failed("RateLimited", f"{model} is rate limited.", _retry_after(rejection))
        if status in (408, 409) or status >= 500:
            return failed(
                "ModelUnavailable", f"{host} answered {status} for {model}.", _retry_after(rejection)
            )
        if status in (401, 403):
            return failed("BadKey", f"{host} refused the key for {model} ({status}). Check {self.KEY}.")
        if status == 404:
            advice = f"Check HANDRAIL_SMALL_MODEL, HANDRAIL_LARGE_MODEL and {self.URL}."
            return failed("UnknownModel", f"There is no model {model}. {advice}")
        said = re.split(r"['\"`]", rejection.said[:300])[0]  # what it quotes may be a customer's words
        blamed = f", {rejection.parameter}" if rejection.parameter else ""
        error = failed("BadRequest", f"{host} rejected a request to {model} ({status}{blamed}): {said}")
        error.text = rejection.said
        return error


def merged(body: Json, options: Json) -> Json:
    """The body with options laid over it. A null removes its key, and objects of one `type` are merged."""
    result = dict(body)
    for name, value in options.items():
        old = body.get(name)
        if value is None:
            result.pop(name, None)
        elif (
            isinstance(value, dict) and isinstance(old, dict) and value.get("type") in (None, old.get("type"))
        ):
            result[name] = merged(old, value)
        else:
            result[name] = value
    return result


def parsed(text: str, shape: type[Output], tokens: Tokens) -> ModelResponse[Output]:
    try:
        return ModelResponse(tokens, output=shape.model_validate_json(text))
    except ValidationError:
        return ModelResponse(tokens, failure=INVALID)


def failed(kind: str, text: str, delay: timedelta | None = None) -> CallFailed:
    log.log(logging.WARNING if kind in PASSING else logging.ERROR, "%s: %s", kind, text)
    return CallFailed(kind, text, wait=delay)


def _retry_after(rejection: Rejection) -> timedelta | None:
    try:
        return timedelta(seconds=max(0, float(rejection.headers["retry-after"])))
    except (KeyError, ValueError, OverflowError):
        return None
