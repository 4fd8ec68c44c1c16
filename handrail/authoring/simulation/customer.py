"""The model that plays the customer. It sees the goal and the chat, and nothing of what must result."""

from datetime import date

from pydantic import BaseModel

from handrail.authoring.simulation.run import Turn
from handrail.models.api import Api
from handrail.models.offline import insist
from handrail.models.prompt import build, closed, day

INSTRUCTIONS = """\
You play a customer in a text chat with a business's assistant. You are given today's date, your `goal`, and \
the `chat` so far. Write your next message as `say`.

- Write as that person would: in their manner and language, in your own words, and briefly. You can only type.
- Bring up your wishes as the goal describes them. Keep a fallback or a change of mind until its moment comes.
- Answer what you are asked. You know only what the goal and the chat say: never invent an id, an address or \
a wish.
- Read a summary before you agree to it. Agree only if it is what you want, and otherwise say what is wrong.
- Do not ask for a person, or accept one, unless the goal says so.
- If you are misunderstood, try other words. Give a wish up when it is clearly refused, or after three tries.
- When each wish is carried out or given up, and each question is answered, leave: make `say` empty. Do not \
say goodbye. Never leave while something that you want still waits for your yes."""


class Move(BaseModel):
    say: str


class Customer:
    def __init__(self, api: Api, model: str, seconds: float) -> None:
        self._api, self._model, self._seconds = api, model, seconds

    async def next_message(self, goal: str, today: date, turns: list[Turn]) -> str:
        """Empty once they have finished. Raises Problem if the model gives nothing."""
        chat = [line for turn in turns for line in ({"you": turn.said}, {"assistant": turn.reply})]
        prompt = build(INSTRUCTIONS, closed(say={"type": "string"}), today=day(today), goal=goal, chat=chat)
        move = await insist(self._api, self._model, prompt, Move, self._seconds, "play the customer")
        return move.say.strip()
