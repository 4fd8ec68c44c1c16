"""Trying the real requests before a customer does."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import BaseModel

from handrail.domain.base import Json
from handrail.errors import CallFailed, Problem
from handrail.models.api import Api, ModelResponse
from handrail.models.prompt import Prompt

# With no customer there are no records, turns or passages. About this many tokens stand in for them.
PADDING = 8000
_ADVICE = {
    "Refusal": "see whether the pack's role or flows ask for something that the provider forbids",
    "Truncated": "turn its thinking off in HANDRAIL_MODEL_OPTIONS",
}


@dataclass(frozen=True)
class Trial:
    model: str
    prompt: Prompt
    shape: type[BaseModel]
    tools: list[Json] = field(default_factory=list)


async def warnings_from(api: Api, trials: list[Trial], seconds: float) -> list[str]:
    """Raises Problem if a request gets no response, or if a model was not shown all of it.

    Where a server may cut a prompt, each model's first request is sent again, as long as it grows in use.
    """
    firsts = {trial.model: trial for trial in reversed(trials)}
    warnings: list[str] = []
    for trial in trials:
        reply = await _asked(api, trial, seconds)
        warnings += reply.doubts
        if reply.failure:
            advice = _ADVICE.get(reply.failure, "choose a model that can follow a JSON schema")
            warnings.append(f"{trial.model} gave nothing usable ({reply.failure}); {advice}")
        if reply.whole is None:
            warnings.append(f"{trial.model} reports no usage, so a prompt that it cuts would go unnoticed")
        elif api.MAY_CUT and trial is firsts[trial.model]:
            data = json.dumps({"padding": "note " * PADDING} | json.loads(trial.prompt.data))
            await _asked(api, replace(trial, prompt=replace(trial.prompt, data=data)), seconds)
    return list(dict.fromkeys(warnings))


async def _asked(api: Api, trial: Trial, seconds: float) -> ModelResponse[Any]:
    try:
        reply = await api.ask(trial.model, trial.prompt, trial.shape, seconds, trial.tools)
    except CallFailed as error:
        # The server's own words can be given in full, since no customer's are in the request.
        raise Problem(
            f"{trial.model} rejected the request: {error.text}" if error.text else str(error)
        ) from None
    if reply.whole is False:
        raise Problem(reply.doubts[-1])
    return reply
