"""What every way of asking for a task has in common."""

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
