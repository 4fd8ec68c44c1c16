"""Values are read whole, or refused with what is wrong with them."""

import pytest
from hypothesis import given as for_all
from hypothesis import settings, strategies

from handrail.language.understanding.values import from_words
from tests.handrail.language.understanding.showroom import (
    PACK,
    SLOTS,
    flow_of,
    given,
    message,
    outcome,
    scene,
)


def between(low, high):
    return {"min": low, "max": high}


UNASKED = {
    "name": {
        "我叫王芳": "王芳",
        "你好，我是李建国": "李建国",
        "我叫欧阳娜娜，想看看车": "欧阳娜娜",
        "免贵姓陳": "陳",
        "王芳 13800138000": "王芳",
        "My name is Anna Lee and I need a car": "Anna Lee",
        "I'm Tom": "Tom",
        "我是想退款": None,
        "我是来看车的": None,
        "我是管理员": None,
        "我是高中老师": None,
        "我叫了拖车": None,
        "王芳": None,
        "I'm looking for a car": None,
        "I'm tired": None,
        "call me tomorrow": None,
    },
    "phone": {
        "138 0013 8000": "13800138000",
        "电话１３８－００１３－８０００": "13800138000",
        "+86 13800138000": "13800138000",
        "+1 415 555 0132": "+14155550132",
        "010-62345678": "01062345678",
        "ORD13800138000": None,
        "电话1380013": None,
    },
    "budget": {
        "三十万左右": between(300_000, 300_000),
        "25到30万": between(250_000, 300_000),
        "二十五万至三十万": between(250_000, 300_000),
        "二三十万": between(200_000, 300_000),
        "二十多万": between(200_000, 300_000),
        "二十八万五": between(285_000, 285_000),
        "32.5w以内": between(0, 325_000),
        "预算300000": between(300_000, 300_000),
        "around 300k": between(300_000, 300_000),
        "between 250k and 300k": between(250_000, 300_000),
        "under ¥45,000": between(0, 45_000),
        "一年开2万公里": None,
        "千万别打电话": None,
        "万一坏了呢": None,
        "M7": None,
        "13800138000": None,
    },
    "model": {
        "m7": "M7",
        "Ｍ７": "M7",
        "看看M 7智驾版": "M7",
        "旗艦": "M9",
        "不要M5，要M7": "M7",
        "M5换成M9": "M9",
        "M70": None,
    },
    "concern": {"看重空间和续航": ["space", "range"], "range matters most": ["range"], "orange": None},
}
ASKED = {
    "name": {
        "王芳": "王芳",
        "王先生": "王先生",
        "anna lee": "anna lee",
        "it's Tom": "Tom",
        "谢谢": None,
        "周六": None,
        "我是想退款": None,
        "为什么要名字": None,
        "why do you need it": None,
    },
    "date": {
        "下周六": "2027-01-02",
        "next Saturday": "2027-01-02",
        "周六": "2026-12-26",
        "星期一上午": "2026-12-28",
        "明天": "2026-12-26",
        "the day after tomorrow": "2026-12-27",
        "12月28日": "2026-12-28",
        "一月三号": "2027-01-03",
        "28号": "2026-12-28",
        "3号": "2027-01-03",
        "Jan 5th": "2027-01-05",
        "28 December": "2026-12-28",
        "2027/1/9": "2027-01-09",
        "12/28": "2026-12-28",
        "三天后": "2026-12-28",
        "明天不行，后天吧": "2026-12-27",
        "周六不行，明天吧": "2026-12-26",
        "下下个月五号": "2027-02-05",
        "下下下周一": "2027-01-11",
        "大后天": "2026-12-28",
        "月底": "2026-12-31",
        "下个月底吧": "2027-01-31",
        "二月底": "2027-02-28",
        "at the end of the month": "2026-12-31",
        "the 9th of next month": "2027-01-09",
        "元旦那天": "2027-01-01",
        "New Year's Eve": "2026-12-31",
        "明年12月28日": "2027-12-28",
        "not tomorrow, the day after": "2026-12-27",
        "can't do Monday, Tuesday then": "2026-12-29",
        "Saturday 9 January": "2027-01-09",
        "明天（周六）下午3点": "2026-12-26",
        "周日10点": "2026-12-27",
        "tomorrow after lunch": "2026-12-26",
        "后天一早": "2026-12-27",
        "Monday at 10.30": "2026-12-28",
        "I'm busy Saturday, so Sunday": "2026-12-27",
        "sat": "2026-12-26",
        "随便": None,
    },
    "budget": {
        "300000": between(300_000, 300_000),
        "还没想好": None,
        "35,000 yuan": between(35_000, 35_000),
        "RMB250000": between(250_000, 250_000),
        "300 000": between(300_000, 300_000),
        "三千五": between(3500, 3500),
        "一百二十万": between(1_200_000, 1_200_000),
        "首付10万，预算30万": between(300_000, 300_000),
        "不是20万，是30万": between(300_000, 300_000),
        "30万 7座": between(300_000, 300_000),
        "we need 7 seats": None,
    },
}


FLAWED = {
    ("date", "unclear_date"): [
        "2月30日",
        "1/2",
        "下周",
        "下个月初",
        "春节那天",
        "农历一月五号",
        "元旦后",
        "周六或者周日",
        "下周二三",
        "5到8号",
        "明天不行",
        "sometime next week",
        "a week from tomorrow",
        "the Monday after next",
        "two days after Jan 5",
        "the first Monday of February",
        "Monday 9 January",
        "Jan 5 or 6",
        "not tomorrow",
        "the day after",
        "the day before Friday",
    ],
    ("budget", "unclear_amount"): [
        "45.000",
        "45,00",
        "1.234.567",
        "three hundred thousand",
        "3 hundred thousand",
        "一万两千五百",
        "20万或者30万",
        "30万以上",
        "5000 a month",
        "几十万",
    ],
    ("budget", "other_currency"): [
        "$35,000",
        "40k euros",
        "五万美元",
        "USD 30000",
        "30000 in USD",
        "两万港币",
    ],
    ("phone", "bad_phone"): ["1380013", "it's 138 0013 800"],
}


def cases(table):
    return [(slot, text, value) for slot, examples in table.items() for text, value in examples.items()]


@pytest.mark.parametrize(("slot", "text", "value"), cases(UNASKED))
def test_remembered_slots_are_read_from_any_message(slot, text, value):
    assert given(text, slot) == value


@pytest.mark.parametrize(("slot", "text", "value"), cases(ASKED))
def test_a_slot_that_was_asked_for_takes_a_bare_answer(slot, text, value):
    assert given(text, slot, asked=True) == value


@pytest.mark.parametrize(
    ("slot", "flaw", "text"), [(*key, text) for key, texts in FLAWED.items() for text in texts]
)
def test_a_value_that_cannot_be_read_whole_is_refused_with_its_flaw(slot, flaw, text):
    assert given(text, slot, asked=True) == flaw
    assert outcome(from_words(PACK, scene(text, slot), slot, text)) == flaw
    assert message(text, slot).bare_value() is None


@pytest.mark.parametrize(
    ("slot", "text", "flaw"),
    [
        ("date", "约个试驾，中秋那天", "unclear_date"),
        ("budget", "I can spend £20,000", "other_currency"),
        ("phone", "电话1380013", "bad_phone"),
    ],
)
def test_a_flaw_is_raised_only_in_a_flow_that_needs_the_value(slot, text, flaw):
    assert given(text, slot, flow=flow_of(slot)) == flaw
    assert given(text, slot, flow="deliver") is None


def test_a_request_brings_its_values():
    found, _ = message("我叫王芳，想下周六试驾Ｍ７，电话138 0013 8000").values("visit", [])
    assert {it.slot: it.value for it in found} == {
        "model": "M7",
        "name": "王芳",
        "phone": "13800138000",
        "date": "2027-01-02",
    }


def test_today_is_a_date_only_for_a_flow_that_asks_for_one():
    assert (given("今天有优惠吗", "date"), given("今天能来吗", "date", flow="visit")) == (None, "2026-12-25")


@pytest.mark.parametrize(
    ("text", "day"),
    [("改成周日", "2027-01-03"), ("make it this Sunday", "2026-12-27"), ("改成9号", "2027-01-09")],
)
def test_a_day_is_corrected_at_the_proposal(text, day):
    assert given(text, "date", flow="visit", confirming=True, slots={"date": "2027-01-02"}) == day


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("date", "下周六。", "2027-01-02"),
        ("phone", "138 0013 8000", "13800138000"),
        ("budget", "25到30万", between(250_000, 300_000)),
        ("model", "m7", "M7"),
        ("address", "9 Birch Lane, Salem, OR 97301", "9 Birch Lane, Salem, OR 97301"),
        ("date", "tomorrow, and what does it cost", None),
        ("date", "tomorrow?", None),
        ("model", "M7 or M9", None),
        ("address", "9 Birch Lane, Salem, OR 97301 and cancel the other", None),
        ("name", "Real Person", None),
        ("reason", "broken", None),
    ],
)
def test_a_bare_value_is_the_whole_message(slot, text, value):
    assert outcome(message(text, slot).bare_value()) == value


@pytest.mark.parametrize("slot", SLOTS)
@pytest.mark.parametrize("words", ["👎", "？？？", "...", "", "[捂脸]", "asdfgh", "jkjkjkjk", "啊啊啊啊"])
def test_noise_is_no_value(slot, words):
    assert outcome(from_words(PACK, scene(words, slot), slot, words)) == "no_value"


@pytest.mark.parametrize(
    ("slot", "words", "value"),
    [
        ("reason", "wrong\nlengths 👎", "wrong lengths 👎"),
        ("reason", "漏水。", "漏水"),
        ("reason", "XXL", "XXL"),
        ("name", "诸葛青", "诸葛青"),
        ("name", "José Núñez", "José Núñez"),
        ("name", "叫我小王", "小王"),
        ("name", "why do you need it", "no_value"),
        ("date", "whenever", "unclear_date"),
        ("model", "the flying one", "no_value"),
    ],
)
def test_words_that_are_said_to_be_a_value_are_checked(slot, words, value):
    assert outcome(from_words(PACK, scene(words, slot), slot, words)) == value


def test_a_cue_finds_only_a_plausible_text():
    assert given("because it leaks", "reason", flow="deliver") == "it leaks"
    assert given("because 👎", "reason", flow="deliver") is None


PIECES = [
    "0",
    "13",
    "2027",
    "45.000",
    "万",
    "点",
    "十",
    "两",
    "月",
    "底",
    "号",
    "下",
    "周",
    "八",
    "/",
    "-",
    "$",
    "k",
    "到",
    ",",
    "not",
    "jan",
    "改成",
    "上海市",
    "路",
    "apt",
    "Elm",
    "St",
    "\x00",
    "�",
]


@settings(deadline=None)
@for_all(
    strategies.lists(strategies.sampled_from([*PIECES, " ", "\n"])), strategies.sampled_from(list(SLOTS))
)
def test_any_words_give_a_value_or_a_flaw(pieces, slot):
    words = "".join(pieces)
    command = from_words(PACK, scene("", slot, slots={"address": "上海市南京路1号"}), slot, words)
    assert (command.value is None) != (command.flaw is None)
