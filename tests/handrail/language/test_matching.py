"""Finding records, parts and variants by description, on a shop made up for these tests."""

from datetime import date
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.domain.finding import Hint, Search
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


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("ord 20261009", [A]),
        ("订单ＯＲＤ－２０２６１００９到哪了", [A]),
        ("20261010", [B]),
        ("cancel w2378156.", [C]),
        ("where is 77001234?", [D]),
        ("尾号1009的那单", [A]),
        ("the order ending in 8156", [C]),
        ("order ending in 4444", "none"),
        ("refund ORD-99999999", ["ORD-99999999"]),
        ("where is #W1111111", ["#W1111111"]),
        ("不是ORD-20261009，是ORD-20261010", [B]),
        ("ORD-20261009 or ORD-20261010, I forget", ["?", A, B]),
        ("地址改成上海市浦东新区世纪大道100号，电话13812345678，邮编200120", "silent"),
        ("change the address to 500 Pine Street, Denver, CO 80279, phone 303-555-0100", "silent"),
        ("send it to my office instead", "silent"),
        ("I want the 512GB version", "silent"),
        (f"Cancel {A}. In {B}, exchange the mouse", ["?", A, B]),
        ("我昨天的订单填错地址了", ["?", A, B]),
        ("就是那个买了两台机械键盘的，寄到杭州余杭区的那个", [A]),
        ("买了两台键盘的那单", [A]),
        ("寄到上海的那个订单", [B]),
        ("the order going to Denver", [C]),
        ("the Austin order", [D]),
        ("我的滑鼠墊呢", "silent"),
        ("where is my mouse", [B]),
        ("台灯到哪了", [C]),
        ("return the bottle", ["?", C, D]),
        ("return the red bottle", [D]),
        ("exchange the bottle for a red one", ["?", C, D]),
        ("return the laptop", "none"),
        ("my order from last week", [C]),
        ("上个月买的", [D]),
        ("the one I placed on Dec 17", [C]),
        ("12月17号的订单", [C]),
        ("前天的订单", "none"),
        ("the chair arrived yesterday and is broken", [D]),
        ("my latest order", [A]),
        ("cancel my pending order", ["?", A, B]),
        ("已签收的那个订单", [D]),
        ("has my order shipped?", "silent"),
        ("你们今天发货快不快", "silent"),
        ("the 1200 dollar question", "silent"),
        ("798元的那单", [A]),
        ("昨天晚上下的那单", [A]),
        ("订单 2026 1010", [B]),
        ("the order with two keybords", [A]),
        ("我的手机号是13800138000", "silent"),
        ("the lamp I ordered yesterday", ["?", A, B, C]),
    ],
)
def test_a_request_describes_a_record(words, expected):
    assert told(find("order", ORDERS, words)) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("2", [B]),
        ("第二个", [B]),
        ("the first one please", [A]),
        ("not the first one", [B]),
        ("the last one", [B]),
        ("7", ["?", A, B]),
        ("杭州", [A]),
        ("有鼠标的", [B]),
        ("键盘", ["?", A, B]),
        ("the lamp", [C]),
        ("1009", [A]),
        ("不是鼠标那个", [A]),
        ("两个都不是", ["?", C, D]),
        ("2, and it should go to 5 Elm Street", [B]),
        ("这橘猫客服头像是真的吗", "silent"),
    ],
)
def test_an_answer_chooses_among_offered_records(words, expected):
    assert told(find("order", ORDERS, words, asked="order", offered=[A, B])) == expected


@pytest.mark.parametrize(
    ("words", "asked", "expected"),
    [
        ("顺便把其中一台换成白色轴体，如果不能换就直接退款吧", None, "silent"),
        ("键盘也退了吧", None, [A]),
        ("退鼠标", None, [B]),
        ("确认，不过换成另一个订单", None, [B]),
        ("no, the second order", "reason", [B]),
        ("2", "items", "silent"),
        ("the lamp", "items", "silent"),
        ("上海市浦东新区张江路88号", "address", "silent"),
        ("it broke yesterday", "reason", "silent"),
    ],
)
def test_a_current_record_moves_only_when_another_is_meant(words, asked, expected):
    assert told(find("order", ORDERS, words, asked=asked, current=[A], offered=[A, B])) == expected


def test_an_id_in_a_sentence_about_something_else_gets_no_task():
    match = find("order", ORDERS, f"As for {A}, I would like the keys to be a lot quieter. Cancel {B}.")
    assert (match.keys, match.others) == ([B], [])
    assert len(find("order", ORDERS, f"Cancel {A}. And {B} too.").others) == 1


@pytest.mark.parametrize("words", ["oops I meant the chair", "说错了，是椅子"])
def test_naming_another_thing_corrects_the_record_while_something_else_is_asked(words):
    assert find("order", ORDERS, words, asked="address", current=[A]).keys == [D]


def test_an_id_that_is_to_be_kept_gets_no_task():
    match = find("order", ORDERS, f"取消{A}和{B}留着")
    assert (match.keys, match.others) == ([A], [])


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("the lamp", ["lamp"]),
        ("台灯", ["lamp"]),
        ("台灯那单", []),
        ("the order with the lamp", []),
        ("the lamp one", []),
    ],
)
def test_a_bare_name_given_for_a_record_also_chooses_the_part(words, keys):
    assert find("items", [LAMP, BLUE], words, asked="order").keys == keys


def test_all_that_fit_are_split_when_all_are_meant():
    match = find("order", ORDERS, "昨天的两个订单都取消")
    assert (match.keys, match.others) == ([A], [B])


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


@pytest.mark.parametrize(
    "words",
    [
        f"return the lamp from {C} and the bottle and chair from {D}",
        f"In {C} return the lamp, and in {D} the bottle and chair",
    ],
)
def test_several_ids_are_split_with_their_own_things(words):
    match = find("order", ORDERS, words)
    (other,) = match.others
    assert match.keys == [C]
    assert told(find("items", [LAMP, BLUE], match.own)) == ["lamp"]
    assert told(find("order", ORDERS, other)) == [D]
    assert told(find("items", [RED, CHAIR], other)) == ["red", "chair"]


UNITS = [KEYBOARD, KEYBOARD, MOUSE, LAMP, BLUE, RED, BAG, LAPTOP]
KEYS = [each["item_id"] for each in UNITS]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("顺便把其中一台换成白色轴体，如果不能换就直接退款吧", ["kb"]),
        ("两台都退", ["kb", "kb"]),
        ("退键盘", ["?", "kb", "kb"]),
        ("退一个键盘和鼠标", ["kb", "mouse"]),
        ("return the keyboards", ["kb", "kb"]),
        ("return one of the two keyboards", ["kb"]),
        ("return three keyboards", ["?", "kb", "kb"]),
        ("return both the lamp and the laptop", ["lamp", "laptop"]),
        ("return the bottle", ["?", "blue", "red"]),
        ("return both bottles", ["blue", "red"]),
        ("return the 1000 ml bottle", ["red"]),
        ("return the red bottle and the blue one", ["blue", "red"]),
        ("return the lamp and the bottle", ["?", "lamp", "blue", "red"]),
        ("return the lamp and the umbrella", ["?", *KEYS]),
        ("return the umbrella", "none"),
        ("return the lamp but not the laptop", ["lamp"]),
        ("return the lamp, the laptop is fine", ["lamp"]),
        ("return the whole order", KEYS),
        ("everything except the lamp and the laptop", ["kb", "kb", "mouse", "blue", "red", "bag"]),
        ("除了键盘都退", KEYS[2:]),
        ("键盘不退，其他都退", KEYS[2:]),
        ("我要全部退款", KEYS),
        ("袜子都退了", "silent"),
        ("I ordered two keyboards but want to return one", ["kb"]),
        ("I can't keep the lamp", ["lamp"]),
        ("replace the blue bottle with the red bottle", ["blue"]),
        ("return the mouse from the order with the lamp", ["mouse"]),
        ("exchange the blue bottle for a red one", ["blue"]),
        ("exchange the bottle for a red bottle", ["?", "blue", "red"]),
        ("exchange Water Bottle (color: blue) to capacity: 1000ml, color: red", ["blue"]),
        ("exchange the backpack for one in black, with a laptop compartment", ["bag"]),
        ("a refund for the red bottle", ["red"]),
        ("换成白色", "silent"),
        ("exchange the bottle, I want the red one instead", ["?", "blue", "red"]),
        ("exchange the bottle; the new one should be red", ["?", "blue", "red"]),
        ("exchange the blue bottle for a 1000ml, red water bottle", ["blue"]),
        ("我都等了三天了，退款", "silent"),
        ("I want a refund, it's all wrong", "silent"),
    ],
)
def test_a_request_names_parts(words, expected):
    assert told(find("items", UNITS, words)) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("1和3", ["kb", "mouse"]),
        ("1, 2", ["kb", "kb"]),
        ("3-5", ["mouse", "lamp", "blue"]),
        ("the fourth", ["lamp"]),
        ("全部", KEYS),
        ("all except 1 and 2", KEYS[2:]),
        ("the red one", ["?", "kb", "kb", "red"]),
        ("12", ["?", *KEYS]),
        ("1 and the lamp", ["kb", "lamp"]),
        ("都不是", ["?", *KEYS]),
    ],
)
def test_an_answer_chooses_among_offered_parts(words, expected):
    assert told(find("items", UNITS, words, asked="items", offered=KEYS)) == expected


@pytest.mark.parametrize(
    ("current", "words", "asked", "expected"),
    [
        (["kb", "kb"], "just one", "reason", ["kb"]),
        (["kb"], "两台都退", None, ["kb", "kb"]),
        (["lamp"], "also the mouse", None, ["mouse", "lamp"]),
        (["lamp", "mouse"], "not the lamp", None, ["mouse"]),
        (["blue"], "no, the other one", None, ["red"]),
        (["kb"], "both are broken", "reason", "silent"),
        (["kb"], "键盘不好用", None, "silent"),
        (["blue"], "the red one", "variant", "silent"),
        (["blue"], "2", "variant", "silent"),
    ],
)
def test_parts_are_corrected(current, words, asked, expected):
    assert told(find("items", UNITS, words, asked=asked, current=current, offered=KEYS)) == expected


def test_a_kind_that_is_unclear_is_asked_about_without_losing_the_others():
    match = find("items", UNITS, "exchange the bottle for a green one and the lamp for black", alike=True)
    assert told(match) == ["?", "blue", "red"]
    assert "green" in match.own
    assert match.others == ["[lamp] the lamp for black"]


def test_twins_with_a_target_each_get_a_task_each():
    match = find("items", UNITS, "exchange the bottle for green, and the bottle for black", alike=True)
    assert (match.own, match.others) == ("exchange the bottle for green", ["the bottle for black"])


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
        (KEYBOARDS, "把红轴换成白轴", ["白轴/黑色"]),
        (KEYBOARDS, "swap one for white switches", ["白轴/黑色"]),
        (KEYBOARDS, "颜色换成白色", ["红轴/白色"]),
        (KEYBOARDS, "换成白色", ["?", "红轴/白色", "白轴/黑色"]),
        (KEYBOARDS, "换成紫轴", "none"),
        (KEYBOARDS, "我要换货", "silent"),
        (KEYBOARDS, "红轴的键盘想换一下", "silent"),
        (KEYBOARDS, "坏了，换个同款", ["红轴/黑色"]),
        (SHIRTS, "exchange it from red to white", ["white/M"]),
        (SHIRTS, "the red one for a white one in size L", ["white/L"]),
        (SHIRTS, "it's too small, I'd like to exchange it", "silent"),
        (SHIRTS, "换大一码", ["red/L"]),
        (SHIRTS, "exchange it for a large", ["red/L"]),
        (SHIRTS, "换成白", ["white/M"]),
        (SHIRTS, "明白了，换货吧", "silent"),
        (SHIRTS, "swap it for size L or S", ["?", "red/S", "red/L", "white/S", "white/L"]),
        (SHIRTS, "one size smaller please", ["red/S"]),
        (SHIRTS, "exchange it for white, size XXL", "none"),
        (SHIRTS, "exchange it for a green one", "none"),
        (GLASSES, "change to frame color: brown, lens color: black", ["brown/black/no"]),
        (GLASSES, "swap for black frames and brown lenses", ["black/brown/no"]),
        (GLASSES, "exchange them for waterproof ones", ["black/black/yes"]),
        (GLASSES, "yes I want to exchange them", "silent"),
        (KETTLES, "exchange it for the 1.5L", ["1.5 liters"]),
        (KETTLES, "exchange it for 5 liters", "none"),
        (KETTLES, "change the capacity from 1 liter to 2 liters", ["2 liters"]),
        (SHIRTS, "exchange {'color': 'red', 'size': 'M'} to {'size': 'S'}", ["red/S"]),
        (SHOES, "swap them for a 10", ["10/mesh"]),
        (SHOES, "I want the size to be 10 and the material to be leather", ["10/leather"]),
        (SHOES, "I've had them for 10 days and want to exchange them", "silent"),
    ],
)
def test_a_variant_keeps_what_was_not_named(shop, words, expected):
    assert told(find("variant", shop[0], words, like=shop[1])) == expected


def test_the_closest_variants_are_offered_and_then_narrowed():
    shirts = [each for each in SHIRTS[0] if each["item_id"] != "white/M"]
    offer = find("variant", shirts, "exchange it for white", like=SHIRTS[1])
    assert told(offer) == ["?", "white/S", "white/L"]
    for answer in ("2", "L", "size l please"):
        assert told(find("variant", shirts, answer, asked="variant", like=SHIRTS[1], offered=offer.keys)) == [
            "white/L"
        ]


def test_a_variant_is_corrected_one_option_at_a_time():
    match = find("variant", SHIRTS[0], "actually make it size L", like=SHIRTS[1], current=["white/M"])
    assert told(match) == ["white/L"]


def test_each_kind_keeps_its_own_new_options():
    match = find(
        "items", UNITS, "exchange the lamp for a black one and the blue bottle for a red one", alike=True
    )
    (other,) = match.others
    colours = variants(color=["black", "white", "red", "blue"])
    assert match.keys == ["lamp"]
    assert told(find("variant", colours, match.own, like={"color": "white"})) == ["black"]
    assert told(find("items", UNITS, other, alike=True)) == ["blue"]
    assert told(find("variant", colours, other, like={"color": "blue"})) == ["red"]


PIECES = [
    "the ",
    "lamp",
    "键盘",
    "换成",
    " to ",
    "not ",
    "两",
    "十十",
    "0",
    "2",
    "第",
    "(",
    ")",
    "[",
    "]",
    ":",
    ",",
    " ",
    "red",
]
PIECES += [
    "order ",
    "other ",
    "除了",
    "2月31日",
    "feb 30",
    "size ",
    "all ",
    "also ",
    "倒数第",
    "99",
    "-",
    "\n",
    A,
    "§",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=10).map("".join), st.booleans())
def test_any_words_give_only_what_can_be_chosen(words, asked):
    find("order", ORDERS, words, asked="order" if asked else None, offered=[A, B])
    find("order", [], words)
    parts = find(
        "items", UNITS, words, asked="items" if asked else None, offered=KEYS, current=["kb"], alike=asked
    )
    assert all(parts.keys.count(key) <= KEYS.count(key) for key in parts.keys)
    keys = [each["item_id"] for each in SHIRTS[0]]
    variant = find(
        "variant", SHIRTS[0], words, asked="variant" if asked else None, like=SHIRTS[1], offered=keys
    )
    assert set(variant.keys) <= set(keys)
    assert variant.outcome != "picked" or len(variant.keys) == 1
