"""The peer: a LangGraph tool-calling agent on the retail shop, which asks before each write."""

import json
import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from langchain_anthropic import ChatAnthropic
from langchain_core.messages import SystemMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command, interrupt
from mcp import Client
from mcp.types import Tool

from handrail.domain.stating import Stated
from handrail.domain.terms import Edited
from handrail.knowledge import read_entries
from handrail.packfiles import find_pack, load_pack
from handrail.settings import Settings

INSTRUCTIONS = """\
You are the after-sales assistant of an online shop, talking to customer {customer}. Answer briefly, in their
language. Look orders up, and never discuss another customer's. Ask for whatever a change needs, then call
its tool: the customer is asked to confirm before it runs. Answer questions from these policies alone.
{policies}"""
KEY = "idempotency_key"
YES = ("yes", "确认", "好的", "是的", "可以")  # any reply that begins so, which costs it no call


def _bind(shop: Client, tool: Tool, pauses: bool) -> StructuredTool:
    """A write may pause the graph for a yes. Its key comes from the checkpoint, so a retry repeats it."""
    fields = tool.input_schema["properties"]

    async def call(config: RunnableConfig, **arguments: object) -> str:
        if KEY in fields and pauses:
            answer = interrupt(f"Please confirm: {tool.name} {json.dumps(arguments, ensure_ascii=False)}")
            if not answer.strip().casefold().startswith(YES):
                return f"Not done. The customer said: {answer}"
            arguments[KEY] = config["configurable"]["checkpoint_ns"]
        elif KEY in fields:  # several writes of one step share its checkpoint
            arguments[KEY] = uuid.uuid4().hex
        result = await shop.call_tool(tool.name, arguments)
        if result.is_error:
            return result.content[0].text
        return json.dumps(result.structured_content, ensure_ascii=False, separators=(",", ":"))

    asked = {name: field for name, field in fields.items() if name != KEY}
    schema = {"type": "object", "properties": asked, "required": list(asked)}
    return StructuredTool(name=tool.name, description=tool.description, args_schema=schema, coroutine=call)


class Agent:
    def __init__(self, graph: CompiledStateGraph) -> None:
        self._graph = graph
        self._confirming: set[str] = set()  # spares each turn a read of the checkpoint

    async def turn(self, thread: str, customer: str, language: str, text: str) -> str:
        config = {"configurable": {"thread_id": thread, "customer": customer, "language": language}}
        given = Command(resume=text) if thread in self._confirming else {"messages": [("user", text)]}
        state = await self._graph.ainvoke(given, config)
        if questions := state.get("__interrupt__"):
            self._confirming.add(thread)
            return questions[0].value
        self._confirming.discard(thread)
        return state["messages"][-1].text


@asynccontextmanager
async def running(
    settings: Settings, checkpoints: Path, rules: str = "", more: Sequence[BaseTool] = ()
) -> AsyncIterator[Agent]:
    """With `rules` in place of its instructions, it gets the yes in its own words, and no write pauses."""
    # The knowledge is small enough for the prompt, where it costs no call as a search tool would.
    entries = read_entries(find_pack("retail") / "knowledge")
    pack, policies = load_pack(find_pack("retail")), {}
    for language in ("zh", "en"):
        stated = Stated(pack, Edited(), language, datetime.now(UTC).date())
        policies[language] = "\n".join(stated.fill(it.answer) for it in entries if it.language == language)
    async with (
        Client(settings.mcp_url, validate_tool_results=False) as shop,
        AsyncSqliteSaver.from_conn_string(str(checkpoints)) as saver,
    ):
        offered = [t for t in (await shop.list_tools()).tools if t.name != "verify_customer"]
        tools = [*(_bind(shop, t, pauses=not rules) for t in offered), *more]
        model = ChatAnthropic(
            model=settings.large_model,
            api_key=settings.anthropic_api_key,
            base_url=settings.anthropic_base_url,
            max_tokens=1024,
        ).bind_tools(tools)

        async def think(state: MessagesState, config: RunnableConfig) -> dict:
            known = config["configurable"]
            system = INSTRUCTIONS.format(customer=known["customer"], policies=policies[known["language"]])
            if rules:  # what all customers share comes first
                parts = [rules, policies[known["language"]], f"The customer's id is {known['customer']}."]
                system = [{"type": "text", "text": part} for part in parts]
            return {"messages": [await model.ainvoke([SystemMessage(system), *state["messages"]])]}

        graph = StateGraph(MessagesState).add_node(think).add_node("tools", ToolNode(tools))
        graph.add_edge(START, "think").add_conditional_edges("think", tools_condition).add_edge(
            "tools", "think"
        )
        yield Agent(graph.compile(checkpointer=saver))
