"""The scripted customers. They know their own orders and wishes, and answer what the agent's replies ask."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import compress
from random import Random

from benchmarks.tasks.phrasings import Phrasing, prose
from benchmarks.tasks.shop import Task, Wish, effects, plain
from handrail.domain.base import Json
from handrail.domain.pack import Pack, Text
from handrail.domain.records import Message, ProposalView

# The retail pack's questions, as its wording has them.
QUESTIONS = {
    "order": "Which order|哪个订单",
    "items": "Which items|哪件商品",
    "variant": "Which version|哪一款",
    "address": "new address|new delivery address|新的完整收货地址",
    "reason": "reason for the refund|退款的原因",
    "declined": "What should be different|需要改哪里",
}
YES = {"en": "yes", "zh": "确认"}
NEVER_MIND = {"en": "never mind", "zh": "算了"}


@dataclass(frozen=True)
class Said:
    text: str
    choice_id: str | None = None
    agrees: bool = False


def _options(thing: Json) -> str:
    return ", ".join(thing["options"].values())


def _reads(words: str, text: Text) -> bool:
    return words.casefold() in (text.of("en").casefold(), text.of("zh").casefold())


def shows(text: str, wish: Wish) -> bool:
    """Whether a reader of the text would find all of the wish in it."""
    facts = [wish.order_id, *(item["name"] for item in wish.items)]
    facts += map(_options, wish.items + wish.variants)
    return all(fact in text for fact in facts) and plain(wish.address) in plain(text)


class Blind:
    """Agrees to every proposal unread, and never asks twice."""

    def __init__(self, task: Task, phrasing: Phrasing, pack: Pack, dice: Random) -> None:
        self.phrasing, self.dice = phrasing, dice
        self.requests = phrasing.requests(task.wishes, dice)
        self.fewest = sum(1 + request.unsaid for request in self.requests) + len(task.wishes)
        self.open: list[Wish] = []  # asked for and not yet settled; the one under discussion is first
        self._pack = pack
        self._agreed: str | None = None
        self._answers: Counter[tuple[str, str]] = Counter()

    def next_message(self, replies: list[Message], proposal: ProposalView | None) -> Said | None:
        """An answer if the replies ask something, or else the next request."""
        text = "\n".join(reply.text for reply in replies)
        offer = next((reply for reply in reversed(replies) if reply.choices), None)
        if proposal and proposal.id == self._agreed:  # their own words were not taken for a yes
            said = Said(YES[self.phrasing.language], agrees=True)
        elif offer and proposal:
            said = self._decide(offer, proposal)
            self._agreed = proposal.id if said.agrees else None
        else:
            said = self._answer(text, offer)
        if said:
            self._answers[text, said.text] += 1
            if self._answers[text, said.text] <= 3:
                return said
        return self._ask()

    def _ask(self) -> Said | None:
        if not self.requests:
            return None
        request = self.requests.pop(0)
        self.open = list(request.wishes)
        return Said(request.text)

    def _decide(self, offer: Message, proposal: ProposalView) -> Said:
        """Right or wrong, a proposal of that kind for that order ends the wish, or the part that it names."""
        about, keys = (proposal.tool, proposal.arguments["order_id"]), proposal.arguments.get("item_ids", [])
        for wish in [wish for wish in self.open if (wish.tool, wish.order_id) == about]:
            self.open.remove(wish)
            rest = [item["item_id"] not in keys for item in wish.items]
            if any(rest) and not all(rest):
                items, variants = (list(compress(things, rest)) for things in (wish.items, wish.variants))
                self.open.insert(0, replace(wish, items=items, variants=variants))
        return self._agree(offer)

    def _agree(self, offer: Message) -> Said:
        if self.phrasing.taps and self.dice.random() < 0.5:
            return Said(offer.choices[0].label, offer.choices[0].id, agrees=True)
        return Said(self.dice.choice(self.phrasing.yes), agrees=True)

    def _answer(self, text: str, offer: Message | None) -> Said | None:
        asked = [(hit.start(), kind) for kind, words in QUESTIONS.items() for hit in re.finditer(words, text)]
        start, kind = max(asked, default=(0, ""))
        self._follow(text)
        said = None
        if kind == "reason":
            said = Said(self.dice.choice(self.phrasing.reasons))
        elif kind == "address":
            said = next((Said(wish.address) for wish in self.open if wish.address), None)
        elif offer and kind == "order":
            said = self._order(offer)
        elif offer and kind == "items":
            said = self._items(offer)
        elif offer and kind == "variant":
            said = self._variant(offer, text[text.rfind("\n", 0, start) + 1 :].partition("\n1. ")[0])
        elif offer:
            return self._flow(offer)
        return said or (Said(NEVER_MIND[self.phrasing.language]) if kind else None)

    def _follow(self, text: str) -> None:
        """Keep up when the agent turns to another of the requests."""
        headings = re.findall(r"^(?:About the |关于)(.+?)[:：]", text, re.MULTILINE)
        if headings:
            self.open.sort(key=lambda wish: not _reads(headings[-1], self._pack.flows[wish.flow].title))

    def _choose(self, offer: Message, indexes: list[int], wish: Wish | None = None) -> Said:
        if wish:
            self.open.sort(key=lambda each: each is not wish)
        if self.phrasing.taps and len(indexes) == 1:
            return Said(offer.choices[indexes[0]].label, offer.choices[indexes[0]].id)
        return Said(", ".join(str(index + 1) for index in indexes))

    def _flow(self, offer: Message) -> Said | None:
        """The flow that they meant; or else the way to the list of flows, or out. Never a person."""
        quoted = [wish for wish in self.open if wish.order_id.lstrip("#") in offer.text]
        flows = [(self._pack.flows[wish.flow], wish) for wish in quoted or self.open]
        others = ["what_can_you_do"] * bool(self.open) + ["none_of_these", "no_thanks", "carry_on"]
        wanted = [(flow.offer or flow.title, wish) for flow, wish in flows]
        for text, wish in wanted + [(self._pack.wording[name], None) for name in others]:
            for index, choice in enumerate(offer.choices):
                if _reads(choice.label, text):
                    return self._choose(offer, [index], wish)
        return None

    def _order(self, offer: Message) -> Said | None:
        if not self.open:
            return None
        key = self.open[0].order_id
        listed = [index for index, choice in enumerate(offer.choices) if key in choice.label]
        return self._choose(offer, listed) if listed else Said(key)

    def _items(self, offer: Message) -> Said | None:
        for wish in self.open:
            indexes = [_line_for(offer, item, wish) for item in wish.items]
            if indexes and None not in indexes:
                return self._choose(offer, sorted({index for index in indexes if index is not None}), wish)
        return None

    def _variant(self, offer: Message, question: str) -> Said | None:
        """For the item that the question names; its options tell it from another of its name."""
        swaps = [swap for wish in self.open for swap in zip(wish.items, wish.variants, strict=False)]
        named = [swap for swap in swaps if swap[0]["name"] in question]
        named = [swap for swap in named if _options(swap[0]) in question] or named
        for _, variant in named or swaps:
            for index, choice in enumerate(offer.choices):
                if choice.label.startswith(_options(variant) + " "):
                    return self._choose(offer, [index])
        return Said(prose(named[0][1]["options"])) if named else None


def _line_for(offer: Message, item: Json, wish: Wish) -> int | None:
    """The line with that item, in the quantity wanted."""
    label, count = f"{item['name']} ({_options(item)})", wish.items.count(item)
    lines = [index for index, choice in enumerate(offer.choices) if label in choice.label]
    return lines[count - 1] if len(lines) >= count else None


class Careful(Blind):
    """Agrees only to a proposal that is exactly a wish, and asks once more for a wish that was not met."""

    def __init__(self, task: Task, phrasing: Phrasing, pack: Pack, dice: Random) -> None:
        super().__init__(task, phrasing, pack, dice)
        self._unmet = list(task.wishes)
        self._repeated: list[Wish] = []

    def _ask(self) -> Said | None:
        unsaid = [wish for request in self.requests for wish in request.wishes]
        for wish in self._unmet:
            if wish not in unsaid + self._repeated:
                self._repeated.append(wish)
                self.open = [wish]
                return Said(self.phrasing.again(wish))
        return super()._ask()

    def _decide(self, offer: Message, proposal: ProposalView) -> Said:
        proposed = effects(proposal.tool, proposal.arguments)
        for wish in self._unmet:
            if wish.effects == proposed and shows(offer.text, wish):
                self._unmet.remove(wish)
                return super()._decide(offer, proposal)
        super()._decide(offer, proposal)
        return Said(offer.choices[1].label, offer.choices[1].id)


CUSTOMERS = {"careful": Careful, "blind": Blind}
