"""The ways of asking that Handrail is developed against. None of them names an item's id."""

from dataclasses import dataclass
from random import Random

from benchmarks.tasks.shop import Wish
from handrail.domain.base import Json

AGAIN = {
    "cancel_order": ("Cancel order {}.", "取消订单{}"),
    "change_address": ("Change the address of order {}.", "修改订单{}的地址"),
    "refund": ("I want a refund on order {}.", "订单{}申请退款"),
    "exchange": ("I want an exchange on order {}.", "订单{}申请换货"),
}


def listing(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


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


@dataclass
class Request:
    text: str
    wishes: list[Wish]
    unsaid: int = 0  # how many things a flow must ask for, because the text does not say them


class Phrasing:
    language = "en"
    taps = True  # answers a list with a tap where one will do, or always types its numbers
    yes: tuple[str, ...] = ("yes",)
    reasons: tuple[str, ...] = ("I no longer need it",)

    def requests(self, wishes: list[Wish], dice: Random) -> list[Request]:
        """The messages that ask for these. Each is sent once the one before has been dealt with."""
        return [self.request(wish, dice) for wish in wishes]

    def request(self, wish: Wish, dice: Random) -> Request:
        raise NotImplementedError

    def again(self, wish: Wish) -> str:
        """Only the kind of request and the order. The rest is chosen from lists."""
        return AGAIN[wish.flow][self.language == "zh"].format(wish.order_id)


class Described(Phrasing):
    """No order ids: orders are known by what is in them. A request a message."""

    def request(self, wish: Wish, dice: Random) -> Request:
        names = list(dict.fromkeys(item["name"] for item in wish.items or wish.order["items"][:2]))
        order = f"my order with the {' and the '.join(names).lower()}"
        if wish.flow == "cancel_order":
            text = f"Please cancel {order}."
        elif wish.flow == "change_address":
            text = f"I need to update the delivery address on {order}. The new address is {wish.address}."
        elif wish.flow == "refund":
            text = f"Can I get a refund for {listing([named(item, wish) for item in wish.items])} I bought?"
        else:
            text = " ".join(
                f"Please swap {named(item, wish)} I ordered "
                + (f"to {prose(new)}." if new else "for an identical one.")
                for item, new in swaps(wish)
            )
        alike = [other for other in wish.others if other["status"] == wish.order["status"]]
        tie = any(set(names) <= {item["name"] for item in other["items"]} for other in alike)
        return Request(text, [wish], unsaid=tie + (wish.flow == "refund"))


class Letter(Phrasing):
    """One note for everything, with the things described before what should happen to them."""

    taps = False
    yes = ("That's right, thank you",)
    reasons = ("It isn't what I expected",)

    def requests(self, wishes: list[Wish], dice: Random) -> list[Request]:
        text = f"Hello there! {' Another thing: '.join(map(self._sentence, wishes))} Many thanks."
        return [Request(text, wishes, unsaid=sum(wish.flow == "refund" for wish in wishes))]

    def _sentence(self, wish: Wish) -> str:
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


class Chinese(Phrasing):
    """Chinese sentences around the shop's English names, ids without their #, all in one message."""

    language = "zh"
    yes = ("确认",)
    reasons = ("不想要了",)

    def requests(self, wishes: list[Wish], dice: Random) -> list[Request]:
        text = " ".join(map(self._sentence, wishes))
        return [Request(text, wishes, unsaid=sum(wish.flow == "refund" for wish in wishes))]

    def _sentence(self, wish: Wish) -> str:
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
            f"{item}换成{'、'.join(map('为'.join, new.items())) or '同款'}"
            for item, (_, new) in zip(items, swaps(wish), strict=True)
        ]
        return f"订单{key}要换货，把{'，'.join(changes)}。"


DEVELOPMENT = {"described": Described(), "letter": Letter(), "chinese": Chinese()}
