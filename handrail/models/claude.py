"""What a model is asked to do: converse, check words, keep a summary, and translate for staff."""

from __future__ import annotations

import time
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING

from handrail.domain.knowledge import Recap, Summary
from handrail.domain.talk import Briefing, Move
from handrail.domain.translation import Originals, Translated
from handrail.domain.understanding import Extraction
from handrail.domain.vetting import Draft, Verdict
from handrail.errors import CallFailed
from handrail.models import commands, conversing, summary, tools, translating, vetting
from handrail.models.anthropic_api import AnthropicApi
from handrail.models.api import INVALID, Api
from handrail.models.openai_api import OpenAiApi
from handrail.models.trial import Trial, warnings_from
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

    async def converse(self, briefing: Briefing) -> Move:
        """The small model reads the message. The large one takes any round that works from evidence."""
        started, pack, settings = time.monotonic(), self._source.current(), self._settings
        offered = await self._catalogue.allowed(pack) if briefing.may_call else {}
        offered = {name: it for name, it in offered.items() if not briefing.guest or it.name in pack.public}
        reply = await self._api.ask(
            settings.small_model if briefing.first else settings.large_model,
            conversing.request(briefing, pack),
            commands.Heard,
            (settings.extraction_seconds if briefing.first else settings.answer_seconds) * ATTEMPT,
            tools.definitions(offered, pack) if briefing.may_call else [],
        )
        if reply.calls and briefing.may_call:
            move = Move(calls=tools.requested(reply.calls, offered, pack))
        elif reply.output:
            move = commands.read(reply.output, briefing, pack)
        else:
            move = Move(extraction=Extraction(confidence=0, failure=reply.failure or INVALID))
        millis = round((time.monotonic() - started) * 1000)
        move.extraction.tier, move.extraction.tokens, move.extraction.millis = "claude", reply.tokens, millis
        return move

    async def vet(self, draft: Draft) -> Verdict:
        seconds = self._settings.answer_seconds * ATTEMPT
        told = conversing.facts(self._source.current(), draft.terms, draft.today or date.min)
        draft = draft.model_copy(update={"passages": draft.passages + told})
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

    async def translate(self, originals: Originals, seconds: float) -> Translated:
        """It is not retried: whoever asked is waiting, and can ask again."""
        region, model = self._source.current().region, self._settings.small_model
        try:
            return await translating.translate(originals, region, self._api, model, seconds)
        except CallFailed as error:
            return Translated(failure=error.kind)

    async def check(self) -> list[str]:
        """Send each request that a customer waits for, which also has its schema compiled.

        Raises Problem if the models cannot serve. Gives a line for each thing that works badly.
        """
        pack, settings = self._source.current(), self._settings
        small, large = settings.small_model, settings.large_model
        asked = conversing.request(
            Briefing(message="Hello", now=datetime.now(UTC), language=pack.language), pack
        )
        offered = tools.definitions(await self._catalogue.allowed(pack), pack)
        trials = [
            *(Trial(model, asked, commands.Heard, offered) for model in dict.fromkeys((small, large))),
            Trial(large, asked, commands.Heard),  # a turn's last round
            Trial(small, vetting.request(Draft(text="Hello.", message="Hello")), vetting.Judged),
        ]
        return await warnings_from(self._api, trials, max(CHECK_SECONDS, settings.answer_seconds))

    async def close(self) -> None:
        await self._api.close()
