"""The four things that a model is asked to do."""

from __future__ import annotations

import time
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from pydantic import BaseModel

from handrail.domain.finding import Candidate, Lineup, Pick
from handrail.domain.knowledge import Brief, Composition, Recap, Summary
from handrail.domain.understanding import Extraction, Scene
from handrail.domain.vetting import Draft, Verdict
from handrail.errors import CallFailed, Problem
from handrail.models import answer, commands, extraction, picking, summary, tools, vetting
from handrail.models.anthropic_api import AnthropicApi
from handrail.models.api import INVALID, Api
from handrail.models.openai_api import OpenAiApi
from handrail.models.prompt import Prompt
from handrail.packfiles import PackSource
from handrail.settings import Settings

if TYPE_CHECKING:
    from handrail.backend.shop import Shop

# One request may take this share of the time that is allowed for all attempts. A request that hangs then
# fails with its own error, and there is still time to retry it.
ATTEMPT = 0.6
CHECK_SECONDS = 60


class Claude:
    """The small and the large model, from whichever provider is set."""

    def __init__(self, settings: Settings, source: PackSource, shop: Shop | None = None) -> None:
        self._settings = settings
        self._source = source
        on_openai = settings.has_model and settings.model_provider == "openai"
        self._api: Api = OpenAiApi(settings) if on_openai else AnthropicApi(settings)
        self._catalogue = tools.Catalogue(shop, min(settings.tool_seconds, settings.answer_seconds / 10))

    async def extract(self, scene: Scene) -> Extraction:
        started = time.monotonic()
        pack = self._source.current()
        reply = await self._api.ask(
            self._settings.small_model,
            extraction.request(scene, pack),
            commands.Heard,
            self._settings.extraction_seconds * ATTEMPT,
        )
        if reply.output:
            result = commands.read(reply.output, scene, pack)
        else:
            result = Extraction(confidence=0, failure=reply.failure or INVALID)
        millis = round((time.monotonic() - started) * 1000)
        return result.model_copy(update={"tier": "claude", "tokens": reply.tokens, "millis": millis})

    async def pick(self, lineup: Lineup) -> Pick:
        reply = await self._api.ask(
            self._settings.small_model,
            picking.request(lineup, self._source.current()),
            picking.Picked,
            self._settings.extraction_seconds * ATTEMPT,
        )
        result = (
            picking.read(reply.output, lineup) if reply.output else Pick(failure=reply.failure or INVALID)
        )
        return result.model_copy(update={"tokens": reply.tokens})

    async def compose(self, brief: Brief) -> Composition:
        pack = self._source.current()
        offered = await self._catalogue.allowed(pack) if brief.may_call else {}
        reply = await self._api.ask(
            self._settings.large_model,
            answer.request(brief, pack),
            answer.Written,
            self._settings.answer_seconds * ATTEMPT,
            tools.definitions(offered, pack),
        )
        if calls := tools.requested(reply.calls, offered, pack):
            result = Composition(calls=calls)
        elif reply.output and (reply.output.text.strip() or not reply.output.answered):
            result = answer.read(reply.output, brief)
        else:
            result = Composition(failure=reply.failure or INVALID)
        return result.model_copy(update={"tokens": reply.tokens})

    async def vet(self, draft: Draft) -> Verdict:
        seconds = self._settings.answer_seconds * ATTEMPT
        return await vetting.vet(draft, self._api, self._settings.small_model, seconds)

    async def summarise(self, recap: Recap) -> Summary:
        reply = await self._api.ask(
            self._settings.small_model,
            summary.request(recap),
            summary.Notes,
            self._settings.answer_seconds * ATTEMPT,
        )
        if reply.output:
            result = summary.read(reply.output, recap)
        else:
            result = Summary(summary=recap.summary, profile=recap.profile, failure=reply.failure or INVALID)
        return result.model_copy(update={"tokens": reply.tokens})

    async def check(self) -> list[str]:
        """Send one small request of each shape that a customer waits for, which also has its schema compiled.

        Raises Problem if one gets no response. Gives a line for each response that was unusable.
        """
        pack, now = self._source.current(), datetime.now(UTC)
        small, large = self._settings.small_model, self._settings.large_model
        flow, only = next(iter(pack.flows), ""), Candidate(label="Red", data={})
        lineup = Lineup(
            kind="value", flow=flow, question="Which?", words=["Red"], candidates=[only], today=now.date()
        )
        trials: list[tuple[str, Prompt, type[BaseModel]]] = [
            (small, extraction.request(Scene(text="Hello", now=now), pack), commands.Heard),
            (small, picking.request(lineup, pack), picking.Picked),
            (large, answer.request(Brief(message="Hello", language="en", passages=[]), pack), answer.Written),
        ]
        try:
            replies = [(trial[0], await self._api.ask(*trial, CHECK_SECONDS)) for trial in trials]
        except CallFailed as error:
            raise Problem(str(error)) from None
        return [f"{model} gave nothing usable ({reply.failure})" for model, reply in replies if reply.failure]

    async def close(self) -> None:
        await self._api.close()
