"""The LangGraph agent as the baseline: told in prose what the retail pack's flows enforce.

It has the same shop tools and knowledge, a calculator, and a way to hand over. As in τ-bench, it asks for the
customer's yes in its own words, and nothing checks that it did.
"""

import re
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from jinja2 import TemplateError
from jinja2.sandbox import SandboxedEnvironment
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import tool
from langgraph.errors import GraphRecursionError

from benchmarks.goals.cases import NOW, Case
from benchmarks.speed import agent
from handrail.authoring.simulation.run import Turn
from handrail.processes.demo_shop import ShopEvent
from handrail.settings import Settings

RULES = f"""\
You are the after-sales assistant of an online shop. Today is {NOW:%A %Y-%m-%d}. The customer is signed in.
Answer briefly, in their language. Look things up, and make nothing up. Never show or change another
customer's records.

Before any change, say exactly what it is and what it costs or gives back, and get an explicit yes.
- Only a pending order can be cancelled, or sent to another address. To drop some of its items is a refund.
- Items of a pending or delivered order can be refunded, for a reason that the customer gives. A refund is
  what the item cost, and goes back to whatever paid. Refund a pending order's items at once. Delivered items
  must come back first, within 14 days: start a return, and pass on its instructions. The same yes covers the
  refund, which you make once `get_return` says `received`. The shop tells you when a return has changed.
- Items of a pending or delivered order can be exchanged for a version of the same product that is in stock.
  The customer pays or gets back the difference.
- Each unit can be returned, refunded or exchanged once. Lists of items have one id for each unit.
- The account's default address can be changed. That moves no order.
- Staff review large refunds, and returns that are late or undated, after you call the tool. So never refuse
  one for its amount or its age.
- You can do nothing else, such as placing an order or changing how it was paid. Say so.
Call `transfer_to_staff` only if the customer asks for a person, complains formally, claims compensation or
reports an injury or fraud. Answer questions on policy from the following alone."""


@tool
def calculate(expression: str) -> str:
    """Work out a sum, such as (19.99 + 5) * 2."""
    if not re.fullmatch(r"[\d.+\-*/() ]+", expression):
        return "Use only numbers, brackets and + - * /."
    try:
        return str(round(SandboxedEnvironment().compile_expression(expression)(), 6))
    except (TemplateError, ArithmeticError, TypeError) as error:
        return f"That is no sum: {error}"


class Baseline:
    def __init__(self, graph: agent.Agent, transfers: list[str], case: Case) -> None:
        self._graph, self._transfers, self._thread = graph, transfers, uuid.uuid4().hex
        self._customer = case.scenario.customer
        own = [order for order in case.data["orders"] if order["customer_id"] == self._customer]
        self._language = "zh" if own[0]["currency"] == "CNY" else "en"

    async def __call__(self, said: str) -> Turn:
        try:
            reply = await self._graph.turn(self._thread, self._customer, self._language, said)
        except GraphRecursionError:
            return Turn(said, error="the agent never stopped calling tools")
        return Turn(said, reply, handoff="transfer_to_staff" * (self._thread in self._transfers))

    async def hear(self, event: ShopEvent) -> Turn:
        return await self(f"(From the shop, not the customer: {event.name} {event.key})")


@asynccontextmanager
async def running(settings: Settings, scratch: Path) -> AsyncIterator[Callable[[Case], Baseline]]:
    transfers: list[str] = []

    @tool
    def transfer_to_staff(config: RunnableConfig) -> str:
        """Hand the conversation to a person. That ends your part in it."""
        transfers.append(config["configurable"]["thread_id"])
        return "A colleague will take over."

    more = [calculate, transfer_to_staff]
    async with agent.running(settings, scratch / "checkpoints.sqlite", RULES, more) as graph:
        yield lambda case: Baseline(graph, transfers, case)
