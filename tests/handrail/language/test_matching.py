"""Finding records, parts and variants by description, on a shop made up for these tests."""

from datetime import date
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.domain.finding import Hint, Search, Subject
from handrail.language.matching import Matcher
from handrail.packfiles import PackSource, find_pack

SOURCE = PackSource(find_pack("retail"))
MATCHER = Matcher(SOURCE)


def unit(key, name, price=100, **options):
    options = {option.replace("_", " "): value for option, value in options.items()}
    return {"item_id": key, "name": name, "price": price, "options": options}


def order(key, placed_at, status, address, *items):
    return {
        "order_id": key,
        "placed_at": placed_at,
        "status": status,
        "address": address,
        "items": list(items),
    }


KEYBOARD = unit("kb", "机械键盘", 399, 轴体="红轴", 颜色="黑色")
MOUSE = unit("mouse", "无线鼠标", 89, 颜色="白色")
LAMP = unit("lamp", "Desk Lamp", color="white", power_source="USB")
BLUE = unit("blue", "Water Bottle", capacity="500ml", color="blue")
RED = unit("red", "Water Bottle", capacity="1000ml", color="red")
BAG = unit("bag", "Backpack", color="grey", compartment="camera")
LAPTOP = unit("laptop", "Laptop", 1200, storage="256GB SSD", color="silver")
CHAIR = unit("chair", "Office Chair", material="mesh")
A, B, C, D = "ORD-20261009", "ORD-20261010", "#W2378156", "77001234"
ORDERS = [
    order(A, "2026-12-24T20:00:00+08:00", "pending", "浙江省杭州市余杭区文一西路969号", KEYBOARD, KEYBOARD),
    order(B, "2026-12-23T17:00:00Z", "pending", "上海市浦东新区张江路88号", MOUSE, KEYBOARD),
    order(C, "2026-12-17T10:00:00", "shipped", "12 Elm Street, Denver, CO 80279", LAMP, BLUE),
    order(D, "2026-11-02", "delivered", "9 Oak Road, Austin, TX 73301", RED, CHAIR),
]


def find(slot, candidates, *words, asked=None, **more):
    search = Search(
        slot_name=slot,
        slot=SOURCE.current().slots[slot],
        candidates=candidates,
        hints=[Hint(words=each, answering=asked) for each in words],
        today=date(2026, 12, 25),
        **more,
    )
    return MATCHER.find(search)


def told(match):
    """Picked keys as they are, an offer after a question mark, and other outcomes by name."""
    return {"picked": match.keys, "several": ["?", *match.keys]}.get(match.outcome, match.outcome)


def cases(*rows):
    return pytest.mark.parametrize(("words", "expected"), rows)


def said(*rows):
    return pytest.mark.parametrize("words", rows)


@cases(
    ("ord 20261009", [A]),
    ("订单ＯＲＤ－２０２６１００９到哪了", [A]),
    ("20261010", [B]),
    ("cancel w2378156.", [C]),
    ("where is 77001234?", [D]),
    ("尾号1009的那单", [A]),
    ("order ending in 4444", "none"),
    ("refund ORD-99999999", ["ORD-99999999"]),
    ("where is #W1111111", ["#W1111111"]),
    (f"不是{A}，是{B}", [B]),
    (f"Please don't cancel {B}, I only want to know when it ships", [B]),
    (f"cancel {A}, {B} is fine", [A]),
    (f"取消{A}和{B}留着", [A]),
    (f"send {A} to the same address as {B}", [A]),
)
def test_a_record_is_found_by_its_id(words, expected):
    assert told(find("order", ORDERS, words)) == expected


@cases(
    ("我昨天的订单填错地址了", ["?", A, B]),
    ("就是那个买了两台机械键盘的，寄到杭州余杭区的那个", [A]),
    ("寄到上海的那个订单", [B]),
    ("the order going to Denver", [C]),
    ("the Austin order", [D]),
    ("the one with two keyboards", [A]),
    ("where is my mouse", [B]),
    ("台灯到哪了", [C]),
    ("return the bottle", ["?", C, D]),
    ("return the red bottle", [D]),
    ("exchange the bottle for a red one", ["?", C, D]),
    ("I'd like a red bottle instead", ["?", C, D]),
    ("the chair arrived yesterday and is broken", [D]),
    ("cancel my pending order", ["?", A, B]),
    ("已签收的那个订单", [D]),
    ("return the laptop", "none"),
    ("前天的订单", "none"),
)
def test_a_record_is_found_by_description(words, expected):
    assert told(find("order", ORDERS, words)) == expected


@said(
    "地址改成上海市浦东新区世纪大道100号，电话13812345678，邮编200120",
    "change the address to 500 Pine Street, Denver, CO 80279, phone 303-555-0100",
    "I want my order shipped to Denver",
    "send it to my office instead",
    "I want the 512GB version",
    "has my order shipped?",
    "你们今天发货快不快",
    "我的手机号是13800138000",
)
def test_a_new_value_or_a_question_describes_no_record(words):
    assert told(find("order", ORDERS, words)) == "silent"


@said(
    "cancel my latest order",
    "the one I placed on Dec 17",
    "798元的那单",
    "cancel the thingamajig",
    "the lamp I ordered yesterday",
    "the lamp is fine, cancel my other order",
    f"{A} or {B}, I forget",
    f"Cancel {A}. In {B}, exchange the mouse",
    f"cancel the order before {B}",
    f"I have {A} and {B}. Cancel one",
    "cancel all my orders",
    f"don't cancel {A}, cancel the lamp",
)
def test_a_record_is_asked_about_when_words_are_left_over(words):
    assert find("order", ORDERS, words, current=[A]).outcome == "several"


@cases(
    ("杭州", [A]),
    ("有鼠标的", [B]),
    ("键盘", ["?", A, B]),
    ("the lamp", [C]),
    ("有两台机械键盘、发杭州的那单", [A]),
    ("the blue one", [C]),
    ("1009", [A]),
    ("不是鼠标那个", [A]),
    ("it should go to 5 Elm Street", "silent"),
    ("这橘猫客服头像是真的吗", "silent"),
)
def test_an_answer_may_be_barer(words, expected):
    assert told(find("order", ORDERS, words, asked="order", offered=[A, B])) == expected


@pytest.mark.parametrize(
    ("words", "asked", "expected"),
    [
        ("顺便把其中一台换成白色轴体，如果不能换就直接退款吧", None, "silent"),
        ("键盘也退了吧", None, [A]),
        ("退鼠标", None, [B]),
        ("确认，不过换成另一个订单", None, [B]),
        ("等下 不是键盘 是台灯那单", None, [C]),
        ("oops I meant the chair", "address", [D]),
        ("the lamp", "items", "silent"),
        ("上海市浦东新区张江路88号", "address", "silent"),
        ("改寄到我台灯那单的地址", "address", "silent"),
        ("it broke yesterday", "reason", "silent"),
    ],
)
def test_a_current_record_moves_only_when_another_is_meant(words, asked, expected):
    assert told(find("order", ORDERS, words, asked=asked, current=[A], offered=[A, B])) == expected


@cases((f"cancel {A} and {B}", [A, B]), (f"Cancel {A}. Also cancel {C}.", [A, C]), ("退台灯和椅子", [C, D]))
def test_several_records_are_picked_when_the_request_is_plainly_about_each(words, expected):
    assert told(find("order", ORDERS, words)) == expected


@said(
    f"return the lamp from {C} and the bottle and chair from {D}",
    f"In {C} return the lamp, and in {D} the bottle and chair",
)
def test_several_records_each_keep_their_own_words(words):
    match = find("order", ORDERS, words)
    assert match.keys == [C, D]
    assert told(find("items", [LAMP, BLUE], match.words[C])) == ["lamp"]
    assert told(find("items", [RED, CHAIR], match.words[D])) == ["red", "chair"]


@pytest.mark.parametrize(
    ("words", "key", "rest"),
    [
        (f"cancel {B} and add gift wrap to {A}", B, f"and add gift wrap to {A}"),
        (f"cancel {B} and {A} needs a gift note", B, f"and {A} needs a gift note"),
        ("my mouse works well, cancel the lamp", C, "my mouse works well"),
        ("鼠标取消，台灯发公司", B, "台灯发公司"),
        ("love the mouse but the lamp has to go back", C, "love the mouse"),
    ],
)
def test_words_about_another_record_are_handed_back(words, key, rest):
    match = find("order", ORDERS, words)
    assert (told(match), match.rest) == ([key], [rest])


def test_a_finished_task_is_followed_only_when_referred_to():
    assert told(find("order", ORDERS, "刚才那单退款", previous=B)) == [B]
    assert told(find("order", ORDERS, "cancel it", previous=B)) == [B]
    assert told(find("order", ORDERS, "I want a refund", previous=B)) == "silent"


def test_a_record_with_no_parts_goes_by_its_own_name():
    slot = SOURCE.current().slots["order"].model_copy(update={"parts": None, "name": "title", "key": "id"})
    loans = [{"id": "L1", "title": "Middlemarch"}, {"id": "L2", "title": "Persuasion"}]
    hints = [Hint(words="Please extend Persuasion")]
    search = Search(slot_name="loan", slot=slot, candidates=loans, hints=hints, today=date(2026, 12, 25))
    assert told(MATCHER.find(search)) == ["L2"]


def test_later_hints_narrow_and_overrule():
    assert told(find("order", ORDERS, "昨天的订单", "有鼠标的订单")) == [B]
    assert told(find("order", ORDERS, A, "sorry, the order with the chair")) == [D]


UNITS = [KEYBOARD, KEYBOARD, MOUSE, LAMP, BLUE, RED, BAG, LAPTOP]
KEYS = [each["item_id"] for each in UNITS]


@cases(
    ("退一个键盘和鼠标", ["kb", "mouse"]),
    ("两台键盘都退了，因为手感不好", ["kb", "kb"]),
    ("return one of the two keyboards", ["kb"]),
    ("return both the lamp and the laptop", ["lamp", "laptop"]),
    ("return both bottles", ["blue", "red"]),
    ("return the 1000 ml bottle", ["red"]),
    ("Return:\n- lamp\n- backpack", ["lamp", "bag"]),
    ("I'd like to return the lamp, it flickers", ["lamp"]),
    ("return the lamp but not the laptop", ["lamp"]),
    ("return the whole order", KEYS),
    ("everything except the lamp and the laptop", ["kb", "kb", "mouse", "blue", "red", "bag"]),
    ("除了键盘都退", KEYS[2:]),
    ("return the mouse from the order with the lamp", ["mouse"]),
    ("exchange the blue bottle for a red one", ["blue"]),
    ("exchange the blue bottle for a 1000ml, red water bottle", ["blue"]),
    ("swap the lamp for a black one and the laptop for 1TB", ["lamp", "laptop"]),
    ("return the keyboards", ["kb", "kb"]),
    ("return the lamp, labtop", ["lamp", "laptop"]),
    ("return the lamp, the laptop is fine", ["lamp"]),
    ("退键盘", ["?", "kb", "kb"]),
    ("return three keyboards", ["?", "kb", "kb"]),
    ("I ordered two keyboards but want to return one", ["?", "kb", "kb"]),
    ("return the bottle", ["?", "blue", "red"]),
    ("I want the red bottle instead", ["?", "blue", "red"]),
    ("return the umbrella", "none"),
    ("I want a refund", "silent"),
    ("台灯那单要退款", "silent"),
)
def test_a_request_names_parts(words, expected):
    assert told(find("items", UNITS, words)) == expected


@said(
    "return the cheaper bottle",
    # A leftover word may be another part.
    "return the lamp and the umbrella",
    "return the lamp and the cans",
    "Return the lamp. Same goes for the thing I carry books in",
    "return the red bottle and the blue one",
    "swap the lamp for black and the computer for 1TB",
    "台灯退了，装书的也退",
    # A part is named in passing.
    "The laptop is wonderful. Please refund the lamp.",
    "I got the lamp and the laptop. Return the laptop.",
    "return the lamp and exchange the laptop",
    "swap the backpack for grey, laptop",
    "I don't want the lamp refunded",
    "键盘不退，其他都退",
    "台灯坏了，全部退了",
    "I like the lamp and want to return the backpack",
    "I got the lamp and the backpack is broken",
    "台灯可以，背包退了",
    "台灯和背包退一个",
    "return everything apart from one keyboard",
    "袜子都退了",
)
def test_parts_are_asked_about_when_one_might_be_missed_or_added(words):
    assert told(find("items", UNITS, words)) == ["?"]


@cases(
    ("顺便把其中一台换成白色轴体，如果不能换就直接退款吧", ["kb"]),
    ("另外有一把想换白轴，没货的话就退了", ["kb"]),
    ("Also swap one of them for white switches, and if you can't, just refund it", ["kb"]),
    ("两台都退", ["kb", "kb"]),
    ("swap them for a white one", "silent"),
    ("I've waited two weeks, refund please", ["?"]),
)
def test_a_count_needs_no_name_among_identical_units(words, expected):
    assert told(find("items", [KEYBOARD, KEYBOARD], words)) == expected


@cases(
    ("全部", KEYS),
    ("the blue one", ["blue"]),
    ("lamp", ["lamp"]),
    ("1 and the lamp", ["?"]),
    ("都不是", ["?"]),
)
def test_an_answer_chooses_parts(words, expected):
    assert told(find("items", UNITS, words, asked="items", offered=KEYS)) == expected


def test_a_part_is_found_by_its_id():
    twins = [unit("4401923", "Mug", color="red"), unit("4401924", "Mug", color="blue"), LAMP]
    assert told(find("items", twins, "return item 4401924")) == ["4401924"]
    assert told(find("items", twins, "return 4401924 and 4409999")) == ["?"]


@pytest.mark.parametrize(
    ("current", "words", "asked", "expected"),
    [
        (["kb", "kb"], "just one", "reason", ["kb"]),
        (["lamp"], "also the mouse", None, ["mouse", "lamp"]),
        (["lamp"], "wait no, the mouse", None, ["mouse"]),
        (["lamp"], "the mouse", None, ["?"]),
        (["lamp", "mouse"], "not the lamp", None, ["mouse"]),
        (["blue"], "no, the other one", None, ["?"]),
        (["kb"], "both are broken", "reason", "silent"),
        (["kb"], "键盘不好用", None, ["kb"]),
        (["blue"], "the red one", "variant", "silent"),
    ],
)
def test_parts_are_corrected(current, words, asked, expected):
    assert told(find("items", UNITS, words, asked=asked, current=current, offered=KEYS)) == expected


def test_long_titles_are_found_by_any_part():
    shoes = unit("a", "2026新款男士透气网面轻便减震跑步鞋春夏季")
    phone = unit("b", "Acme Nova 15 Pro Smartphone, Unlocked, Dual SIM")
    for words, key in [
        ("退跑鞋", "a"),
        ("男士透气网面轻便减震跑步鞋退了", "a"),
        ("return the nova 15 pro", "b"),
    ]:
        assert told(find("items", [shoes, phone], words)) == [key]


async def test_the_activity_copes_with_many_records():
    many = [order(f"ORD-{n:08}", "2026-01-01", "delivered", "", LAMP) for n in range(60)]
    search = Search(
        slot_name="order",
        slot=SOURCE.current().slots["order"],
        candidates=[*many, *ORDERS],
        hints=[Hint(words="the chair")],
        today=date(2026, 12, 25),
    )
    assert told(await MATCHER.match(search)) == [D]


def variants(**options):
    names = [name.replace("_", " ") for name in options]
    return [
        {"item_id": "/".join(values), "options": dict(zip(names, values, strict=True))}
        for values in product(*options.values())
    ]


KEYBOARDS = variants(轴体=["红轴", "白轴", "茶轴"], 颜色=["黑色", "白色"]), KEYBOARD["options"]
SHIRTS = variants(color=["red", "white"], size=["S", "M", "L"]), {"color": "red", "size": "M"}
GLASSES = (
    variants(frame_color=["black", "brown"], lens_color=["black", "brown"], waterproof=["yes", "no"]),
    {"frame color": "black", "lens color": "black", "waterproof": "no"},
)
SHOES = variants(size=["9", "10"], material=["mesh", "leather"]), {"size": "9", "material": "mesh"}
KETTLES = variants(capacity=["1 liter", "1.5 liters", "2 liters"]), {"capacity": "1 liter"}


@pytest.mark.parametrize(
    ("shop", "words", "expected"),
    [
        (KEYBOARDS, "顺便把其中一台换成白色轴体，如果不能换就直接退款吧", ["白轴/黑色"]),
        (KEYBOARDS, "有一把想换白轴", ["白轴/黑色"]),
        (KEYBOARDS, "把红轴换成白轴", ["白轴/黑色"]),
        (KEYBOARDS, "swap one for white switches", ["白轴/黑色"]),
        (KEYBOARDS, "颜色换成白色", ["红轴/白色"]),
        (KEYBOARDS, "换成紫轴", "none"),
        (KEYBOARDS, "我要换货", "silent"),
        (KEYBOARDS, "坏了，换个同款", ["红轴/黑色"]),
        (SHIRTS, "exchange it from red to white", ["white/M"]),
        (SHIRTS, "the red one for a white one in size L", ["white/L"]),
        (SHIRTS, "exchange it for a large", ["red/L"]),
        (SHIRTS, "exchange it for a green one", "none"),
        (GLASSES, "change to frame color: brown, lens color: black", ["brown/black/no"]),
        (GLASSES, "exchange them for waterproof ones", ["black/black/yes"]),
        (KETTLES, "exchange it for the 1.5L", ["1.5 liters"]),
        (KETTLES, "change the capacity from 1 liter to 2 liters", ["2 liters"]),
        (SHOES, "swap them for a 10", ["10/mesh"]),
        (SHOES, "exchange: 10 leather", ["10/leather"]),
        (SHOES, "I want the size to be 10 and the material to be leather", ["10/leather"]),
    ],
)
def test_a_variant_keeps_what_was_not_named(shop, words, expected):
    assert told(find("variant", shop[0], words, like=shop[1])) == expected


@pytest.mark.parametrize(
    ("shop", "words"),
    [
        (KEYBOARDS, "换成白色"),
        (SHIRTS, "换成白色，大一码"),
        (SHIRTS, "it's too small, swap it for white"),
        (SHIRTS, "Swap it for white. Something roomier, please."),
        (SHIRTS, "swap it for size L or S"),
        (SHIRTS, "white please, and a different size"),
        (SHIRTS, "exchange it for one that isn't white"),
        (SHIRTS, "exchange it for anything but red"),
        (SHIRTS, "I ordered red but got white, please swap it"),
        (SHIRTS, "I have white, swap it for L"),
        (GLASSES, "swap for brown"),
        (SHOES, "I've had them for 10 days and want to exchange them"),
    ],
)
def test_a_variant_is_asked_about_when_a_wish_is_not_wholly_read(shop, words):
    assert find("variant", shop[0], words, like=shop[1]).outcome == "several"


def test_the_variants_that_fit_are_offered_and_then_narrowed():
    shirts = [each for each in SHIRTS[0] if each["item_id"] != "white/M"]
    offer = find("variant", shirts, "exchange it for white", like=SHIRTS[1])
    assert told(offer) == ["?", "white/S", "white/L"]
    for answer in ("L", "size l please"):
        match = find("variant", shirts, answer, asked="variant", like=SHIRTS[1], offered=offer.keys)
        assert told(match) == ["white/L"]


def test_a_variant_is_corrected_one_option_at_a_time():
    match = find("variant", SHIRTS[0], "actually make it size L", like=SHIRTS[1], current=["white/M"])
    assert told(match) == ["white/L"]


def wished(part, words, *peers, of=1):
    subject = Subject(slot=SOURCE.current().slots["items"], part=part, peers=list(peers), of=of)
    colours = variants(color=["black", "white", "red", "blue", "green"])
    like = {"color": part["options"]["color"]}
    return told(find("variant", colours, words, like=like, subject=subject))


@said("swap the lamp for a black one and the blue bottle for a red one", "台灯换成黑色，水杯换成红色")
def test_each_part_keeps_its_own_wish(words):
    assert (wished(LAMP, words, BLUE), wished(BLUE, words, LAMP)) == (["black"], ["red"])


@said(
    "black for the lamp and red for the bottle",
    "swap the lamp and the bottle for black and red",
    "make it black",
)
def test_a_wish_that_may_be_another_parts_is_asked_about(words):
    assert wished(LAMP, words, BLUE) == wished(BLUE, words, LAMP) == ["?"]


def test_two_units_share_a_wish_only_if_it_is_for_both():
    assert wished(LAMP, "swap both lamps for black", of=2) == ["black"]
    assert wished(LAMP, "swap one lamp for black and one for red", of=2) == ["?"]
    words = "swap the blue bottle for black and the red bottle for green"
    assert (wished(BLUE, words, RED, of=2), wished(RED, words, BLUE, of=2)) == (["black"], ["green"])


PIECES = "the |lamp|键盘|换成| to |not |两|0|2|(|)|:|,| |red|order |other |除了|size |all |\n|²"
PIECES = [
    *PIECES.split("|"),
    A,
    C,
    "also ",
    "and ",
    "if ",
    "one ",
    "chair ",
    "cancel ",
    "yesterday ",
    "address ",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=10).map("".join), st.booleans())
def test_any_words_give_only_what_can_be_chosen(words, asked):
    find("order", ORDERS, words, asked="order" if asked else None, offered=[A, B])
    find("order", [], words)
    parts = find("items", UNITS, words, asked="items" if asked else None, offered=KEYS, current=["kb"])
    assert all(parts.keys.count(key) <= KEYS.count(key) for key in parts.keys)
    keys = [each["item_id"] for each in SHIRTS[0]]
    variant = find(
        "variant", SHIRTS[0], words, asked="variant" if asked else None, like=SHIRTS[1], offered=keys
    )
    assert set(variant.keys) <= set(keys)
    assert variant.outcome != "picked" or len(variant.keys) == 1
