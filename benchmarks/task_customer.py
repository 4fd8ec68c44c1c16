"""A scripted customer. It knows its own orders and wishes, and sees only the text of the agent's replies."""

import re
from dataclasses import dataclass

from benchmarks.task_phrasings import Phrasing, listing, named, prose
from benchmarks.task_shop import Task, Wish
from handrail.domain.base import Json

PROPOSALS = {
    "cancel_order": "Cancel all of order|取消整个订单",
    "change_address": "Change the address of order|将订单 .* 的收货地址改为",
    "refund": r"Refund [\d,.]+ |为订单 ",
    "exchange": r"Exchange \d+ ×|将订单 .* 换成",
}
QUESTIONS = {
    "consent": 'Reply "yes"|reply "yes"|请回复“确认”',
    "order": "Which order|哪个订单",
    "items": "Which items|哪件商品",
    "variant": "Which version|哪一款",
    "address": "new address|new delivery address|新的完整收货地址",
    "reason": "reason for the refund|退款的原因",
}


@dataclass
class Errand:
    """A wish, or one item's share of an exchange: what one proposal should settle."""

    wish: Wish
    items: list[Json]
    variant: Json | None = None


def _errands(wish: Wish) -> list[Errand]:
    swaps = zip(wish.items, wish.variants, strict=False)
    return [Errand(wish, [item], variant) for item, variant in swaps] or [Errand(wish, wish.items)]


class Customer:
    def __init__(self, task: Task, phrasing: Phrasing) -> None:
        self.phrasing = phrasing
        self.unsaid = [part for wish in task.wishes for part in phrasing.requests_of(wish)]
        self.errands: list[Errand] = []
        self.answers: list[tuple[str, str]] = []

    def next_message(self, reply: str) -> str | None:
        """An answer if the reply asks something, or else the next request. No request is made twice."""
        asked = [
            (found.start(), kind) for kind, words in QUESTIONS.items() for found in re.finditer(words, reply)
        ]
        if asked:
            start, kind = max(asked)
            answer = self._agree(reply) if kind == "consent" else self._answer(kind, reply, start)
            if answer and self.answers[-2:] != [(reply, answer)] * 2:
                self.answers.append((reply, answer))
                return answer
        if not self.unsaid:
            return None
        taken = len(self.unsaid) if self.phrasing.together else 1
        wishes, self.unsaid = self.unsaid[:taken], self.unsaid[taken:]
        self.errands = [errand for wish in wishes for errand in _errands(wish)]
        return self.phrasing.message(wishes)

    def _agree(self, reply: str) -> str:
        """Yes to any proposal, right or wrong. The customer only notes which errand it was about."""
        proposal = [line for line in reply.splitlines() if re.search("|".join(PROPOSALS.values()), line)][-1:]
        for errand in self.errands:
            about = [PROPOSALS[errand.wish.flow], errand.wish.order_id]
            about += [re.escape(errand.items[0]["name"])] if errand.variant else []
            if proposal and all(re.search(words, proposal[0]) for words in about):
                self.errands.remove(errand)
                break
        return self.phrasing.yes

    def _answer(self, kind: str, reply: str, start: int) -> str | None:
        """For the first errand that the question can be about."""
        lines = dict(re.findall(r"^(\d+)\. (.*)$", reply[start:], re.MULTILINE))
        if kind == "reason":
            return self.phrasing.reason
        for errand in self.errands:
            if kind == "order":
                return self._order(errand, lines)
            if kind == "address" and errand.wish.address:
                return errand.wish.address
            if kind == "items" and (answer := self._items(errand, lines)):
                return answer
            if kind == "variant" and errand.variant and (answer := self._variant(errand.variant, lines)):
                return answer
        return None

    def _order(self, errand: Errand, lines: dict[str, str]) -> str:
        key = errand.wish.order_id
        number = next((number for number, line in lines.items() if key in line), None)
        return number if number and self.phrasing.by_number else f"it's {key}"

    def _items(self, errand: Errand, lines: dict[str, str]) -> str | None:
        numbers: list[str] = []
        for item in errand.items:
            label = f"{item['name']} ({', '.join(item['options'].values())})"
            numbers += [n for n, line in lines.items() if line.startswith(label) and n not in numbers][:1]
        if not numbers:
            return None
        words = listing([named(item, errand.wish) for item in errand.items])
        just_tried = bool(self.answers) and self.answers[-1][1] == words
        return ", ".join(numbers) if self.phrasing.by_number or just_tried else words

    def _variant(self, variant: Json, lines: dict[str, str]) -> str:
        label = ", ".join(variant["options"].values()) + " "
        number = next((number for number, line in lines.items() if line.startswith(label)), None)
        return number if number and self.phrasing.by_number else prose(variant["options"])
