"""Asking a model from a command, where there is no workflow to retry for it."""

import asyncio

from handrail.errors import PASSING, CallFailed, Problem
from handrail.models.anthropic_api import AnthropicApi
from handrail.models.api import Api, Output
from handrail.models.openai_api import OpenAiApi
from handrail.models.prompt import Prompt
from handrail.settings import Settings

TRIES = 3


def open_api(settings: Settings, job: str) -> Api:
    """Raises Problem if no model is set. `job` reads on from "a model must"."""
    if not settings.has_model:
        raise Problem(
            f"a model must {job}, and none is set. Set ANTHROPIC_API_KEY, or "
            "HANDRAIL_MODEL_PROVIDER=openai with OPENAI_API_KEY or OPENAI_BASE_URL"
        )
    return OpenAiApi(settings) if settings.model_provider == "openai" else AnthropicApi(settings)


async def insist(
    api: Api, model: str, prompt: Prompt, shape: type[Output], seconds: float, job: str
) -> Output:
    """Raises Problem if the model gives nothing."""
    for tries in range(1, TRIES + 1):
        try:
            reply = await api.ask(model, prompt, shape, seconds)
        except CallFailed as error:
            cause = str(error)
            if error.kind not in PASSING or tries == TRIES:
                break
            await asyncio.sleep(error.wait.total_seconds() if error.wait else tries)
        else:
            if reply.output:
                return reply.output
            cause = f"{model} gave nothing usable ({reply.failure})."
    raise Problem(f"the model could not {job}: {cause}")
