"""Playing a pack's goals, with the model that the settings name on both sides."""

from collections.abc import AsyncIterator
from contextlib import nullcontext
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from handrail.authoring.runner.conversation import Conversation
from handrail.authoring.scenarios.checks import plain
from handrail.authoring.scenarios.files import Scenario, read, with_terms
from handrail.authoring.scenarios.shop import ShopData, demo_shop
from handrail.authoring.simulation.customer import Customer
from handrail.authoring.simulation.judge import judge
from handrail.authoring.simulation.play import Handrail, converse, follow
from handrail.authoring.simulation.report import Outcome
from handrail.domain.base import Mode
from handrail.domain.terms import Edited
from handrail.errors import Problem
from handrail.models.offline import open_api
from handrail.packfiles import load_pack
from handrail.services import Services
from handrail.settings import NO_SHOP, Settings

CUSTOMER_SECONDS = 120


async def simulate(
    pack_folder: Path, *, runs: int = 1, only: str = "", **overrides: Any
) -> AsyncIterator[tuple[str, list[Outcome]]]:
    """Each scenario's name, and how its runs ended. `overrides` are settings."""
    pack = load_pack(pack_folder)
    overrides = {"pack": str(pack_folder), "mode": Mode.AI_AUTO} | overrides | NO_SHOP  # never a real shop
    settings = Settings(**overrides)
    goals = [(name, scenario) for name, scenario in read(pack_folder, only) if scenario.goal]
    if not goals:
        which = f" whose name contains {only!r}" if only else ""
        raise Problem(f"there is no scenario with a `goal` in {pack_folder / 'scenarios'}{which}")
    api = open_api(settings, "play the customer")
    customer = Customer(api, settings.large_model, CUSTOMER_SECONDS)
    with demo_shop(pack_folder, pack) if pack.demo else nullcontext() as shop:
        overrides |= shop.settings if shop else {}
        parts = Services(Settings(**overrides))
        try:
            for name, scenario in goals:
                who = scenario.customer or (pack.demo.customer if pack.demo else "demo")
                outcomes = []
                async with parts.under(Settings(**overrides | scenario.settings)) as services:
                    for _ in range(runs):
                        _prepare(shop, name, scenario)
                        today = datetime.now(ZoneInfo(pack.timezone)).date()
                        talk = Conversation(services)
                        talk.store.terms = with_terms(pack, Edited(), scenario.terms)
                        agent = Handrail(talk, who, scenario.anonymous)
                        run = await converse(scenario.goal, today, customer, agent)
                        if shop and scenario.happen:
                            await follow(run, agent, partial(shop.happen, scenario.happen, who))
                        outcomes.append(Outcome(run, judge(scenario, run)))
                yield name, outcomes
        finally:
            await api.close()


def _prepare(shop: ShopData | None, name: str, scenario: Scenario) -> None:
    if shop:
        shop.reset()
    for edit in scenario.shop:
        if shop is None or not shop.edit(edit):
            raise Problem(f"{name}: nothing in the demo shop's data has {plain(edit.where)}")
