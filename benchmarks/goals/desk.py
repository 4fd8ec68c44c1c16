"""The Messages API, answered from a run's folder. A request that has no answer yet is held open.

Conversations take turns: one has the floor until it ends or must wait for an answer. So a request is always
from the one that has the floor, a shop's server serves one conversation's data at a time, and no
conversation's time limits are used up by the others.
"""

import asyncio
import json
from collections import Counter
from dataclasses import dataclass, field

from anthropic import APIError, AsyncAnthropic

from benchmarks.goals.cases import Case, ShopFile
from benchmarks.goals.folder import Folder, fault_in, key_of, request_of
from handrail.domain.base import Json
from tests.standins import claude

HOLD_SECONDS = 480  # the client gives up at 600, so the conversation is played again before that


@dataclass
class Seat:
    """One playing of one goal."""

    case: Case
    shop: ShopFile
    task: asyncio.Task | None = None
    waits_for: tuple[str, str, Json] | None = None  # a role, a key and its request
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    usage: Counter[str] = field(default_factory=Counter)  # the agent's calls and tokens


class Desk(claude.ClaudeStandIn):
    def __init__(self, folder: Folder, live: AsyncAnthropic | None) -> None:
        """With `live`, a real model gives the answers that are missing."""
        super().__init__()
        self.failure = ""  # of the real model
        self._folder, self._live = folder, live
        self._loop, self._floor = asyncio.get_running_loop(), asyncio.Lock()
        self._holder: Seat | None = None

    def settings_for(self, role: str) -> Json:
        url = f"{self.url}/{role}"
        return {"model_provider": "anthropic", "anthropic_api_key": claude.KEY, "anthropic_base_url": url}

    async def take_floor(self, seat: Seat) -> None:
        await self._floor.acquire()
        self._holder = seat
        seat.shop.serve()

    def leave_floor(self, seat: Seat) -> None:
        if self._holder is seat:
            self._holder = None
            self._floor.release()

    def respond(self, path: str, headers: object, request: claude.Request) -> claude.Response:
        answering = self._answer(path.split("/")[1], request)
        try:
            return asyncio.run_coroutine_threadsafe(answering, self._loop).result()
        except Exception:
            if self._closing.is_set():
                return claude.REFUSAL  # nobody listens any more
            raise

    async def _answer(self, role: str, call: claude.Request) -> claude.Response:
        seat, request = self._holder, request_of(call.body)
        key = key_of(request)
        if self._folder.answer(key, request) is None:
            seat.waits_for = role, key, request
            seat.answered.clear()
            self._folder.write(f"{role}/{key}.json", request)
            self.leave_floor(seat)
            try:
                async with asyncio.timeout(HOLD_SECONDS):
                    if self._live:
                        await self._ask(key, request, call.body)
                    await seat.answered.wait()
            except TimeoutError:
                seat.task.cancel()
                await asyncio.wait([seat.task])
                return claude.REFUSAL
            await self.take_floor(seat)
        response = _response(self._folder.answer(key, request), key)
        if role == "model":
            written = sum(claude.estimate_tokens(block.get("text", block)) for block in response.content)
            seat.usage.update(calls=1, tokens=call.tokens + written)
        return response

    async def _ask(self, key: str, request: Json, body: Json) -> None:
        try:
            message = await self._live.messages.create(**body)
            said = "".join(block.text for block in message.content if block.type == "text")
            calls = [{"name": it.name, "input": it.input} for it in message.content if it.type == "tool_use"]
            line = {"calls": calls} if calls else {"text": said}
            if request["schema"] and not calls:
                line = {"answer": json.loads(said)}
            fault = fault_in(line, request)
        except (APIError, ValueError) as error:
            fault = str(error)
        if fault:
            self.failure = fault
        else:
            self._folder.add({"key": key} | line)


def _response(line: Json, key: str) -> claude.Response:
    if "calls" in line:
        blocks = [
            {"type": "tool_use", "id": f"toolu_{key[:4]}{number}", "name": it["name"], "input": it["input"]}
            for number, it in enumerate(line["calls"])
        ]
        return claude.Response(blocks, "tool_use")
    return claude.text(json.dumps(line["answer"], ensure_ascii=False) if "answer" in line else line["text"])
