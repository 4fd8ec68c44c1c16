"""Playing goals as far as the folder's answers allow."""

import asyncio
import logging
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path

from anthropic import AsyncAnthropic

from benchmarks.goals.cases import NOW, Case, ShopFile, serving
from benchmarks.goals.desk import Desk, Seat
from benchmarks.goals.folder import Folder
from handrail.authoring.runner.conversation import Conversation
from handrail.authoring.simulation import play
from handrail.authoring.simulation.customer import Customer
from handrail.authoring.simulation.judge import judge
from handrail.authoring.simulation.report import Outcome
from handrail.authoring.simulation.run import Run, Turn
from handrail.domain.base import Json
from handrail.errors import Problem
from handrail.models.anthropic_api import AnthropicApi
from handrail.processes.demo_shop import ShopEvent
from handrail.services import Services
from handrail.settings import Settings

log = logging.getLogger(__name__)

PATIENCE = 3600  # no time limit may end a request that is being held
LIMITS = {"tool_seconds": 120, "extraction_seconds": PATIENCE, "answer_seconds": PATIENCE}


class _ByTheLedger:
    """What was written is taken from the shop, whichever agent wrote it."""

    def __init__(self, agent: play.Agent, shop: ShopFile) -> None:
        self._agent, self._shop = agent, shop
        self.turns: list[Turn] = []

    async def __call__(self, said: str) -> Turn:
        return await self._note(self._agent(said))

    async def hear(self, event: ShopEvent) -> Turn:
        return await self._note(self._agent.hear(event))

    async def _note(self, turning: Awaitable[Turn]) -> Turn:
        before = len(self._shop.writes())
        self.turns.append(turn := await turning)
        turn.writes = self._shop.writes()[before:]
        return turn


class Player:
    def __init__(self, folder: Folder, cases: list[Case], agent: str) -> None:
        """`agent` is handrail, no-model or baseline."""
        if agent == "baseline" and any(case.pack != "retail" for case in cases):
            raise Problem("the baseline knows only the retail shops")
        self._folder, self._cases, self._agent = folder, cases, agent
        self._seats: dict[int, Seat] = {}
        self._ended: dict[int, tuple[Outcome, Counter[str]]] = {}
        self._agents: dict[str, Callable[[Case], play.Agent]] = {}  # by pack
        self._status: Json | None = None

    async def run(self, watch: bool, live: bool) -> None:
        """With `watch` or `live`, until all have ended. Otherwise, until all have ended or wait."""
        self._folder.refresh()
        self._folder.write("status.json", {case.number: {"state": "playing"} for case in self._cases})
        async with AsyncExitStack() as exits:
            self._scratch = Path(exits.enter_context(tempfile.TemporaryDirectory(prefix="handrail-")))
            real = await exits.enter_async_context(_real_model()) if live else None
            self._desk = exits.enter_context(Desk(self._folder, real))
            settings = Settings(**self._desk.settings_for("customer"))
            api = AnthropicApi(settings)
            exits.push_async_callback(api.close)
            self._customer = Customer(api, settings.large_model, PATIENCE)
            for pack in sorted({case.pack for case in self._cases}):
                self._agents[pack] = await self._open(pack, exits)
            exits.push_async_callback(self._stop)
            while (states := self._attend()) != {"ended"} and (watch or live or "playing" in states):
                if self._desk.failure:
                    raise Problem(
                        f"the model gave no usable answer; run again to resume: {self._desk.failure}"
                    )
                await asyncio.sleep(0.1)

    async def _open(self, pack: str, exits: AsyncExitStack) -> Callable[[Case], play.Agent]:
        given = exits.enter_context(serving(pack, self._scratch)) | self._desk.settings_for("model") | LIMITS
        if self._agent == "no-model":
            given["anthropic_api_key"] = None
        settings = Settings(pack=pack, mode="AI_AUTO", **given)
        if self._agent == "baseline":
            from benchmarks.goals import baseline  # LangGraph is slow to import

            return await exits.enter_async_context(baseline.running(settings, self._scratch))
        services = await exits.enter_async_context(Services(settings))
        return lambda case: play.Handrail(Conversation(services, NOW, seed="goal"), case.scenario.customer)

    async def _stop(self) -> None:
        tasks = [seat.task for seat in self._seats.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _attend(self) -> set[str]:
        """Starts or wakes each conversation that can go on, and publishes what each is doing."""
        self._folder.refresh()
        status = {case.number: self._move(case) for case in self._cases}
        if status != self._status:
            self._save()
            self._folder.write("status.json", status)
            self._status = status
        return {each["state"] for each in status.values()}

    def _move(self, case: Case) -> Json:
        if case.number in self._ended:
            return {"state": "ended"}
        seat = self._seats.get(case.number)
        if seat and seat.waits_for:
            role, key, request = seat.waits_for
            if self._folder.answer(key, request) is None:
                return {"state": "waiting", "role": role, "key": key}
            seat.waits_for = None
            seat.answered.set()
        if seat is None or seat.task.cancelled():  # its request was held for too long
            seat = self._seats[case.number] = Seat(
                case, ShopFile(case, self._scratch / f"{case.number}.json")
            )
            seat.task = asyncio.create_task(self._play(seat))
        return {"state": "playing"}

    async def _play(self, seat: Seat) -> None:
        scenario = seat.case.scenario
        agent = _ByTheLedger(self._agents[seat.case.pack](seat.case), seat.shop)
        await self._desk.take_floor(seat)
        try:
            run = await play.converse(scenario.goal, NOW.date(), self._customer, agent)
            await play.follow(run, agent, seat.shop.receive)
        except Exception as error:  # it fails this goal, and the others go on
            log.exception("Goal %s broke", seat.case.id)
            run = Run([*agent.turns, Turn("", error=repr(error))])
        finally:
            self._desk.leave_floor(seat)
        self._ended[seat.case.number] = Outcome(run, judge(scenario, run)), seat.usage

    def _save(self) -> None:
        results = [
            {"id": case.id, "goal": case.scenario.goal, "transcript": outcome.transcript()}
            | {"calls": usage["calls"], "tokens": usage["tokens"]}
            | outcome.as_json()
            for case in self._cases
            if case.number in self._ended
            for outcome, usage in [self._ended[case.number]]
        ]
        self._folder.write(
            "results.json", {"agent": self._agent, "goals": len(self._cases), "ended": results}
        )


def _real_model() -> AsyncAnthropic:
    settings = Settings()
    if not settings.anthropic_api_key:
        raise Problem("--live needs ANTHROPIC_API_KEY")
    key = settings.anthropic_api_key.get_secret_value()
    return AsyncAnthropic(api_key=key, base_url=settings.anthropic_base_url, max_retries=8)
