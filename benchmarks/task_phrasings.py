"""The ways in which the scripted customer asks. None of them names an item's id."""

from dataclasses import replace

from benchmarks.task_shop import Wish
from handrail.domain.base import Json


def listing(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def pairs(options: dict[str, str], between: str = ": ") -> str:
    return ", ".join(f"{option}{between}{value}" for option, value in options.items())


def prose(options: dict[str, str]) -> str:
    """As in "blue, size L, no backlight and leather material"."""

    def said(option: str, value: str) -> str:
        if value in ("yes", "no", "none"):
            return option if value == "yes" else f"no {option}"
        return value if option == "color" else f"size {value}" if option == "size" else f"{value} {option}"

    return listing([said(*pair) for pair in options.items()])


def changed(item: Json, variant: Json) -> dict[str, str]:
    return {option: value for option, value in variant["options"].items() if item["options"][option] != value}


def telling(item: Json, wish: Wish) -> dict[str, str]:
    """The options that tell an item from others of its name on the order; often none."""
    twins = [other["options"] for other in wish.order["items"] if other["name"] == item["name"]]
    return {
        option: value for option, value in item["options"].items() if any(t[option] != value for t in twins)
    }


def named(item: Json, wish: Wish) -> str:
    options = telling(item, wish)
    return f"the {item['name'].lower()}" + (f" with {prose(options)}" if options else "")


def swaps(wish: Wish) -> list[tuple[Json, dict[str, str]]]:
    return [(item, changed(item, variant)) for item, variant in zip(wish.items, wish.variants, strict=True)]


def contents(wish: Wish) -> list[str]:
    return list(dict.fromkeys(item["name"].lower() for item in wish.order["items"]))[:2]


class Phrasing:
    together = False  # all of a task's requests in one message, or each once the last is dealt with
    by_number = True  # answers a numbered choice with numbers, or in words
    yes = "yes"
    reason = "I no longer need it"

    def requests_of(self, wish: Wish) -> list[Wish]:
        return [wish]

    def message(self, wishes: list[Wish]) -> str:
        return " ".join(map(self.request, wishes))

    def request(self, wish: Wish) -> str:
        raise NotImplementedError


class Listed(Phrasing):
    """Order ids, options as "color: blue" both old and new, everything in one message."""

    together = True

    def request(self, wish: Wish) -> str:
        key = wish.order_id
        if wish.flow == "cancel_order":
            return f"Cancel order {key} because {wish.reason}."
        if wish.flow == "change_address":
            return f"Change the address of order {key} to {wish.address}."
        items = [f"{item['name']} ({pairs(item['options'])})" for item in wish.items]
        if wish.flow == "refund":
            return f"From order {key}, return {'; '.join(items)}."
        changes = [
            f"{item} to ({pairs(new['options'])})" for item, new in zip(items, wish.variants, strict=True)
        ]
        return f"In order {key}, exchange {'; '.join(changes)}."


class Prose(Phrasing):
    """Order ids, only the changed options and those in prose, a request a message."""

    yes = "Yes, please go ahead."

    def request(self, wish: Wish) -> str:
        key = wish.order_id
        if wish.flow == "cancel_order":
            why = "I don't need it any more" if "needed" in wish.reason else "I ordered it by mistake"
            return f"Hi, I'd like to cancel my order {key}, {why}."
        if wish.flow == "change_address":
            return f"Could you send order {key} to {wish.address} instead?"
        if wish.flow == "refund":
            return f"I want to return {listing([named(item, wish) for item in wish.items])} from order {key}."
        changes = [
            f"{named(item, wish)} for {f'one with {prose(new)}' if new else 'the same one again'}"
            for item, new in swaps(wish)
        ]
        return f"I'd like to exchange {', and '.join(changes)}. The order number is {key}."


class Described(Phrasing):
    """No order ids: orders are known by what is in them. A request a message."""

    yes = "ok"

    def request(self, wish: Wish) -> str:
        order = f"my order with the {' and the '.join(contents(wish))}"
        if wish.flow == "cancel_order":
            return f"Please cancel {order}."
        if wish.flow == "change_address":
            return f"I need to update the delivery address on {order}. The new address is {wish.address}."
        if wish.flow == "refund":
            return f"Can I get a refund for {listing([named(item, wish) for item in wish.items])} I bought?"
        return " ".join(
            f"Please swap {named(item, wish)} I ordered "
            + (f"to {prose(new)}." if new else "for an identical one.")
            for item, new in swaps(wish)
        )


class Stepwise(Phrasing):
    """Only the kind of request. All else is said when asked for, in words and not by number."""

    by_number = False
    yes = "yep"

    def requests_of(self, wish: Wish) -> list[Wish]:
        """Exchanges are asked for one item at a time."""
        each = zip(wish.items, wish.variants, strict=False)
        return [replace(wish, items=[item], variants=[variant]) for item, variant in each] or [wish]

    def request(self, wish: Wish) -> str:
        return {
            "cancel_order": "i need to cancel an order",
            "change_address": "i put the wrong address on an order",
            "refund": "i want to return something",
            "exchange": "can i exchange something i bought",
        }[wish.flow]


class Chinese(Phrasing):
    """Chinese sentences around the shop's English names, ids without their #, all in one message."""

    together = True
    yes = "确认"
    reason = "不想要了"

    def request(self, wish: Wish) -> str:
        key = wish.order_id.lstrip("#")
        if wish.flow == "cancel_order":
            return f"帮我取消订单{key}。"
        if wish.flow == "change_address":
            return f"订单{key}的地址改成{wish.address}。"
        items = [
            item["name"] + (f"（{'，'.join(own.values())}）" if (own := telling(item, wish)) else "")
            for item in wish.items
        ]
        if wish.flow == "refund":
            return f"订单{key}里的{'、'.join(items)}要退货。"
        changes = [
            f"{item}换成{pairs(new, '为').replace(', ', '、') if new else '同款'}"
            for item, (_, new) in zip(items, swaps(wish), strict=True)
        ]
        return f"订单{key}要换货，把{'，'.join(changes)}。"


class Letter(Phrasing):
    """A chatty note, with the things described before what should happen to them."""

    together = True
    yes = "That's right, thank you"
    reason = "It isn't what I expected"

    def message(self, wishes: list[Wish]) -> str:
        return f"Hello there! {' Another thing: '.join(map(self.request, wishes))} Many thanks."

    def request(self, wish: Wish) -> str:
        key = wish.order_id
        if wish.flow == "cancel_order":
            return f"I've changed my mind about {key}, so please call that order off and cancel it."
        if wish.flow == "change_address":
            return f"I have moved, so the shipping address for {key} should be {wish.address}."

        def mine(item: Json) -> str:
            return " ".join([*telling(item, wish).values(), item["name"]])

        if wish.flow == "refund":
            things = listing([f"my {mine(item)}" for item in wish.items])
            return f"Order {key} came, but I'm sending back {things} and would like my money back."

        def version(new: dict[str, str]) -> str:
            facts = listing([f"the {option} is {value}" for option, value in new.items()])
            return f"a version where {facts}" if new else "a new one of the same kind"

        changes = [f"my {mine(item)} replaced with {version(new)}" for item, new in swaps(wish)]
        return f"Regarding {key}, I would like {', as well as '.join(changes)}."


class Story(Phrasing):
    """Held out of all tuning: what went wrong in one sentence, and the request in the next."""

    yes = "Sure, that works for me"
    reason = "I found a better one elsewhere"

    def request(self, wish: Wish) -> str:
        key = wish.order_id
        if wish.flow == "cancel_order":
            return f"Order {key} was a mistake on my part. Can you get it cancelled for me?"
        if wish.flow == "change_address":
            return f"I won't be home when {key} arrives. Please ship it to {wish.address} instead."
        if wish.flow == "refund":
            things = listing([named(item, wish) for item in wish.items])
            return f"I got order {key} and I'm not keeping {things}. Please set up a return."
        return " ".join(
            f"I picked the wrong version of {named(item, wish)} in order {key}. "
            f"Could I get it in {prose(new)} instead?"
            if new
            else f"In order {key}, {named(item, wish)} is faulty. Could I get a replacement?"
            for item, new in swaps(wish)
        )


TUNED = {
    "listed": Listed(),
    "prose": Prose(),
    "described": Described(),
    "stepwise": Stepwise(),
    "chinese": Chinese(),
    "letter": Letter(),
}
HELD_OUT = {"story": Story()}
