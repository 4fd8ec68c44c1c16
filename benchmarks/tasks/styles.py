"""Three phrasings of every task. None names an item's id.

Each request takes one of several shapes, by seed. Every one says enough for a person to act on it.
"""

from random import Random

from benchmarks.tasks.phrasings import Phrasing, Request, changed, listing, telling
from benchmarks.tasks.shop import Wish
from handrail.domain.base import Json

# A value of one of these needs no label: "blue" is a colour, but "high" could be anything.
EVIDENT = {"color", "material", "capacity", "storage", "type", "style", "connectivity", "resolution"}
EVIDENT |= {"cover type", "lens type", "screen size", "thickness", "piece count", "brand", "bagged/bagless"}
COLOURS = {"black": "黑色", "white": "白色", "blue": "蓝色", "red": "红色", "green": "绿色", "silver": "银色"}


def _facts(options: dict[str, str]) -> list[str]:
    def fact(option: str, value: str) -> str:
        if value in ("yes", "no", "none"):
            return option if value == "yes" else f"no {option}"
        return value if option in EVIDENT else f"size {value}" if option == "size" else f"{value} {option}"

    return [fact(*pair) for pair in options.items()]


def _doubled(item: Json, wish: Wish) -> bool:
    return wish.order["items"].count(item) > wish.items.count(item)


def _landmark(wish: Wish) -> str | None:
    """The name of something on the order, and on no other of the customer's."""
    elsewhere = {item["name"] for order in wish.others for item in order["items"]}
    return next((i["name"] for i in wish.items or wish.order["items"] if i["name"] not in elsewhere), None)


def _nickname(item: Json, wish: Wish, dice: Random) -> str:
    """A short name, as "kettle" for Electric Kettle, if nothing else of theirs could be called so."""
    name = str(item["name"]).lower()
    last = name.split()[-1]
    rivals = {each["name"].lower() for order in (wish.order, *wish.others) for each in order["items"]} - {
        name
    }
    clear = last not in ("set", "kit", "maker", "machine", "cleaner") and all(last not in r for r in rivals)
    return last if clear and dice.random() < 0.5 else name


class Chatty(Phrasing):
    """A request a message, among small talk. Things go by short names, and orders by what they hold."""

    yes = ("yes please", "yep, go ahead", "Yes that's right", "yeah do it")
    reasons = ("it just wasn't what I'd pictured", "turns out we already own one", "quality's a bit meh tbh")

    def request(self, wish: Wish, dice: Random) -> Request:
        if wish.address:
            core, why = self._move(wish, dice), True
        elif wish.variants:
            core, why = self._swap(wish, dice), True
        elif wish.items:
            core, why = self._return(wish, dice)
        else:
            core, why = self._cancel(wish, dice), True
        before = ["", "", "hey! ", "Hiya, hope your day's going ok. ", "ok so ", "Sorry to be a pain, but "]
        after = ["", "", " thanks so much!", " Appreciate it :)", " sorry for the hassle"]
        return Request(dice.choice(before) + core + dice.choice(after), [wish], unsaid=int(not why))

    def _order(self, wish: Wish, dice: Random) -> str:
        key = wish.order_id
        if (name := _landmark(wish)) and dice.random() < 0.4:
            return dice.choice(["the order that has the {} in it", "that {} order"]).format(name.lower())
        return dice.choice([f"order {key}", key, f"order no. {key.lstrip('#')}", f"my order ({key})"])

    def _source(self, wish: Wish, dice: Random) -> str:
        if _landmark(wish) and dice.random() < 0.4:
            return ""
        return dice.choice([" from {}", " (order {})", " on order {}"]).format(wish.order_id)

    def _thing(self, item: Json, wish: Wish, dice: Random) -> str:
        own = _facts(telling(item, wish))
        name = _nickname(item, wish, dice) + (f" (the {', '.join(own)} one)" if own else "")
        return f"one {name}" if _doubled(item, wish) else f"the {name}"

    def _cancel(self, wish: Wish, dice: Random) -> str:
        shapes = [
            "I got a bit carried away the other night and placed {}. any chance you could cancel it?",
            "is it too late to cancel {}? we ended up borrowing from my sister so I don't need it.",
            "my husband already bought the same stuff lol, so {} can be cancelled.",
            "I'm going to have to back out of {}, money's tight this month.",
            "could you stop {} before it goes out? I don't want any of it anymore.",
            "been thinking it over and I'd rather not go through with {}, please cancel the whole thing.",
        ]
        return dice.choice(shapes).format(self._order(wish, dice))

    def _move(self, wish: Wish, dice: Random) -> str:
        shapes = [
            "autofill put my old place on {0}, ugh. it should go to {1}",
            "I'll be staying with family for a while, can {0} be delivered to {1} instead?",
            "just noticed {0} is headed to the wrong house! The right address is {1}.",
            "we're at {1} now, would you mind redirecting {0} there?",
        ]
        return dice.choice(shapes).format(self._order(wish, dice), wish.address)

    def _return(self, wish: Wish, dice: Random) -> tuple[str, bool]:
        things = listing([self._thing(item, wish, dice) for item in wish.items]) + self._source(wish, dice)
        them = "them" if len(wish.items) > 1 else "it"
        shapes = [
            (
                f"I gave {things} a go but the quality is disappointing, so I want to return {them}.",
                True,
            ),
            (f"I'd love to get my money back on {things} if that's possible.", False),
            (f"the box showed up and I think I'll be returning {things}.", False),
            (
                f"can you take back {things} and refund me? got {them} as a gift since, no use for two.",
                True,
            ),
            (f"not really feeling {things}, could we get {them} sent back for a refund", False),
        ]
        return dice.choice(shapes)

    def _swap(self, wish: Wish, dice: Random) -> str:
        said = []
        for item, variant in zip(wish.items, wish.variants, strict=True):
            thing = self._thing(item, wish, dice) + ("" if said else self._source(wish, dice))
            new = listing(_facts(changed(item, variant)))
            if not new:
                shapes = [
                    "I need {0} swapped for a fresh one, exact same model.",
                    "can {0} be replaced like for like?",
                ]
            elif said:
                shapes = ["Oh and {0} too, that should be {1}.", "Same story with {0}, I'd prefer {1}."]
            else:
                shapes = [
                    "I should've gone for {1} when I picked {0}. can I still switch?",
                    "would it be possible to trade {0} for the {1} version?",
                    "I like {0} but I'd really rather have {1}, can we do an exchange?",
                    "I clicked the wrong option for {0}, I meant to get {1}. could you change it over?",
                    "any way to switch {0} over to {1}?",
                ]
            said.append(dice.choice(shapes).format(thing, new))
        return " ".join(said)


class Memo(Phrasing):
    """One terse message for everything: a list, a run of clipped sentences, or a mail with a signature."""

    taps = False
    yes = ("Confirmed.", "Yes", "Go ahead.", "Yes, proceed")
    reasons = ("Not as described.", "Surplus to requirements.", "Poor fit for our needs.")

    def requests(self, wishes: list[Wish], dice: Random) -> list[Request]:
        each = [self.request(wish, dice) for wish in wishes]
        lines = [request.text for request in each]
        numbered = "\n".join(f"{number}) {line}" for number, line in enumerate(lines, 1))
        layouts = [
            ". ".join(lines) + ". Thx",
            "\n".join(f"- {line}" for line in lines),
            f"Dear Support,\n\nPlease action the following:\n\n{numbered}\n\nKind regards,\nA. Customer",
            "Hi,\n\n" + ".\n".join(lines) + ".\n\nThanks\n\nSent from my iPhone",
        ]
        return [Request(dice.choice(layouts), wishes, sum(request.unsaid for request in each))]

    def request(self, wish: Wish, dice: Random) -> Request:
        key = dice.choice([wish.order_id, wish.order_id.lstrip("#")])
        things = [self._thing(item, wish) for item in wish.items]
        if wish.address:
            shapes = [
                "{0}: new delivery address {1}",
                "Reroute {0} to {1}",
                "Ship-to on {0} is wrong, use {1}",
            ]
            return Request(dice.choice(shapes).format(key, wish.address), [wish])
        if wish.variants:
            return Request(self._swap(wish, key, things, dice), [wish])
        if wish.items:
            shapes = ["{0}: returning {1}", "Refund needed for {1}, order {0}", "{1} from {0} to be returned"]
            text = dice.choice(shapes).format(key, dice.choice([", ", " + ", " & "]).join(things))
            why = dice.choice(["", "", " (reason: not as described)", " - arrived damaged"])
            return Request(text + why, [wish], unsaid=int(not why))
        shapes = ["{0}: cancel", "Pls cancel {0}, {1}", "{0} to be cancelled in full ({1})", "Void order {0}"]
        return Request(dice.choice(shapes).format(key, wish.reason), [wish])

    def _thing(self, item: Json, wish: Wish) -> str:
        own = "/".join(_facts(telling(item, wish)))
        return ("1x " if _doubled(item, wish) else "") + item["name"] + (f" [{own}]" if own else "")

    def _swap(self, wish: Wish, key: str, things: list[str], dice: Random) -> str:
        style, said = dice.randrange(3), []
        for thing, item, variant in zip(things, wish.items, wish.variants, strict=True):
            new = changed(item, variant)
            wanted, had = ", ".join(_facts(new)), ", ".join(_facts({o: item["options"][o] for o in new}))
            shapes = [
                f"{thing} -> {wanted}",
                f"{thing} in {wanted} instead of {had}",
                f"{thing}, need {wanted}",
            ]
            said.append(shapes[style] if new else f"{thing}, identical replacement")
        shapes = ["{0} exchange: {1}", "Exchange on {0} - {1}", "Wrong spec on {0}, please swap: {1}"]
        return dice.choice(shapes).format(key, "; ".join(said))


class Mandarin(Phrasing):
    """Spoken Chinese around the catalogue's English names. A colour is sometimes put into Chinese."""

    language = "zh"
    yes = ("对的，确认", "可以", "是的", "没问题，就这样办")
    reasons = ("跟想象的不太一样", "家里已经有了", "做工一般")

    def requests(self, wishes: list[Wish], dice: Random) -> list[Request]:
        each = [self.request(wish, dice) for wish in wishes]
        each[0].text = dice.choice(["", "", "亲，", "你好 ", "在吗，"]) + each[0].text
        if len(each) == 1 or dice.random() < 0.5:
            return each
        text = dice.choice(["。还有个事，", "；另外", "\n再就是"]).join(request.text for request in each)
        return [Request(text, wishes, sum(request.unsaid for request in each))]

    def request(self, wish: Wish, dice: Random) -> Request:
        key = dice.choice([wish.order_id, wish.order_id.lstrip("#")])
        order = dice.choice([f"{key}这单", f"单号{key}", f"我那个 {key} 的单子"])
        if not wish.items and (name := _landmark(wish)) and dice.random() < 0.3:
            order = f"买{name}的那一单"
        things = [self._thing(item, wish) for item in wish.items]
        why = True
        if wish.address:
            shapes = [
                "{0}别寄原来那儿了，寄到 {1}",
                "搬家了，{0}麻烦改送 {1}",
                "{0}收货地写错啦，正确的是{1}",
            ]
            text = dice.choice(shapes).format(order, wish.address)
        elif wish.variants:
            swaps = zip(things, wish.items, wish.variants, strict=True)
            said = "，".join(self._swap(thing, changed(item, new), dice) for thing, item, new in swaps)
            text = dice.choice(["{0}，{1}", "{0}里有东西选错了，{1}", "{1}，是{0}"]).format(order, said)
        elif wish.items:
            shape, why = dice.choice(
                [
                    ("{0}收到了，{1}不太合适，想退掉", True),
                    ("{1}我想寄回去退钱，{0}的", False),
                    ("{0}，{1}用着不满意，给我办个退货呗", True),
                    ("麻烦把{0}的{1}退了哈", False),
                ]
            )
            text = shape.format(order, dice.choice(["和", "跟", "、"]).join(things))
        else:
            shapes = [
                "{}我不要了，帮忙撤了吧",
                "手滑拍错了，{}能给我取消掉吗",
                "{}还没发吧？没发就别发了，直接取消",
                "想了想还是不买了，{}整单作废",
            ]
            text = dice.choice(shapes).format(order)
        return Request(text, [wish], unsaid=int(not why))

    def _thing(self, item: Json, wish: Wish) -> str:
        own = " ".join(_facts(telling(item, wish)))
        return (
            ("其中一个" if _doubled(item, wish) else "") + (f"{own}的那个" if own else "") + str(item["name"])
        )

    def _swap(self, thing: str, new: dict[str, str], dice: Random) -> str:
        if not new:
            return dice.choice(["{}给我换个一模一样的", "{}想换个新的，款式不变"]).format(thing)
        if new.get("color") in COLOURS and dice.random() < 0.3:
            new = new | {"color": COLOURS[new["color"]]}
        shapes = [
            "{0}想换{1}的",
            "{0}能不能给我调成 {1}",
            "{0}我其实要的是{1}那款，帮我换一下",
            "{0}改要{1}的",
        ]
        return dice.choice(shapes).format(thing, dice.choice(["、", " + "]).join(_facts(new)))


PHRASINGS = {"chatty": Chatty(), "memo": Memo(), "mandarin": Mandarin()}
