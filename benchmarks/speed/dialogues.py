"""The conversations that Handrail and the LangGraph agent both hold, and what a good model does in them."""

from dataclasses import dataclass, field

Call = tuple[str, dict]


@dataclass(frozen=True)
class Turn:
    say: str
    # The agent's model makes these calls, one a request, and then replies. It never reads what it has
    # read before. A write ends the turn there, since the request for confirmation is a template.
    calls: list[Call] = field(default_factory=list)
    reply: str = ""
    commands: list[str] = field(default_factory=list)  # the model's answer, should Handrail ask it
    asks: bool = False  # a question, which the knowledge answers


def _orders(customer: str) -> Call:
    return "list_orders", {"customer_id": customer}


def _address(order: str, address: str) -> Call:
    return "change_address", {"order_id": order, "address": address}


def _exchange(order: str, old: str, new: str) -> Call:
    return "exchange_items", {"order_id": order, "item_ids": [old], "new_item_ids": [new]}


def _refund(order: str, item: str, reason: str) -> Call:
    return "refund_items", {"order_id": order, "item_ids": [item], "reason": reason}


HANGZHOU = "浙江省杭州市西湖区文三路 90 号"
TACOMA = "12 Pine Street, Tacoma, WA 98402"

ADDRESS_AND_EXCHANGE_ZH = [
    Turn("你好", reply="您好，请问有什么可以帮您？", commands=["chat"]),
    Turn(
        "我昨天的订单填错地址了",
        [_orders("demo")],
        "昨天有两个订单：ORD-20261009（机械键盘）和 ORD-20261010（无线鼠标）。是哪一个？",
        ["start change_address"],
    ),
    Turn(
        "就是那个买了两台机械键盘的，寄到杭州余杭区的那个",
        reply="请告诉我新的地址。",
        commands=["set 1 order=ORD-20261009"],
    ),
    Turn(
        "顺便把其中一台换成白色轴体，如果不能换就直接退款吧",
        [("get_product", {"product_id": "keyboard"})],
        "白轴有货，改完地址就为您换。请告诉我新的地址。",
        ["start exchange order=ORD-20261009; items=KB-RED; variant=KB-WHITE", "fallback refund"],
    ),
    Turn(HANGZHOU, [_address("ORD-20261009", HANGZHOU)], commands=[f"set 1 address={HANGZHOU}"]),
    Turn("确认执行", [_exchange("ORD-20261009", "KB-RED", "KB-WHITE")]),
    Turn("确认", reply="地址已修改，换货也办好了。"),
    Turn("谢谢", reply="不客气！", commands=["chat"]),
]
TRACK_AND_REFUND_ZH = [
    Turn(
        "订单 ORD-20261003 到哪了？",
        [_orders("demo")],
        "已到达南京转运中心。",
        ["start track_order order=ORD-20261003"],
    ),
    Turn("退货运费谁承担？", reply="质量问题由我们承担，个人原因由您承担。", asks=True),
    Turn(
        "我要退无线鼠标",
        reply="请问退款的原因是什么？",
        commands=["start refund order=ORD-20261010; items=MOUSE-BLACK"],
    ),
    Turn(
        "买重复了", [_refund("ORD-20261010", "MOUSE-BLACK", "买重复了")], commands=["set 1 reason=买重复了"]
    ),
    Turn("确认", reply="订单 ORD-20261010 已退款 129 元。"),
]
ADDRESS_AND_EXCHANGE_EN = [
    Turn("Hi there", reply="Hello! How can I help?", commands=["chat"]),
    Turn(
        "I put the wrong address on my order yesterday",
        [_orders("emma")],
        "Is that #W2378156 (two keyboards) or #W2378190 (a mouse)?",
        ["start change_address"],
    ),
    Turn(
        "The one with two mechanical keyboards",
        reply="What is the new address?",
        commands=["set 1 order=#W2378156"],
    ),
    Turn(
        "Also swap one of them for white switches, and if you can't, just refund it",
        [("get_product", {"product_id": "keyboard-us"})],
        "White switches are in stock, so I will do that next. What is the new address?",
        ["start exchange order=#W2378156; items=KB-US-RED; variant=KB-US-WHITE", "fallback refund"],
    ),
    Turn(TACOMA, [_address("#W2378156", TACOMA)], commands=[f"set 1 address={TACOMA}"]),
    Turn("Yes, go ahead", [_exchange("#W2378156", "KB-US-RED", "KB-US-WHITE")]),
    Turn("yes", reply="The address is changed and the exchange is made."),
    Turn("thanks", reply="You're welcome!", commands=["chat"]),
]
TRACK_AND_REFUND_EN = [
    Turn(
        "Where is my desk lamp?",
        [_orders("emma")],
        "It is in transit with UPS.",
        ["start track_order order=#W2377402"],
    ),
    Turn(
        "Who pays for return shipping?",
        reply="We do if it is faulty. Otherwise you do.",
        asks=True,
    ),
    Turn(
        "I want to return the wireless mouse",
        reply="What is the reason?",
        commands=["start refund order=#W2378190; items=MOUSE-US-BLACK"],
    ),
    Turn(
        "bought it twice",
        [_refund("#W2378190", "MOUSE-US-BLACK", "bought it twice")],
        commands=["set 1 reason=bought it twice"],
    ),
    Turn("yes", reply="Done. 19.99 USD has been refunded on order #W2378190."),
]

# The customer, their language and their turns.
DIALOGUES = [
    ("demo", "zh", ADDRESS_AND_EXCHANGE_ZH),
    ("demo", "zh", TRACK_AND_REFUND_ZH),
    ("emma", "en", ADDRESS_AND_EXCHANGE_EN),
    ("emma", "en", TRACK_AND_REFUND_EN),
]
