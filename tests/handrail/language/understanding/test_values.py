"""Every type of value slot, on a pack that sells cars."""

import pytest

from handrail.language.understanding import Understanding
from handrail.packfiles import PackSource
from tests.handrail.language.understanding.scenes import gist, scene, values

PACK = """
name: showroom
timezone: Asia/Shanghai
slots:
  model: {type: enum, ask: "?", remember: true, values: {M5: [], M7: [], M9: [旗舰]}}
  concern: {type: enum, ask: "?", remember: true, many: true, values: {range: [续航], space: [空间, room]}}
  name: {type: name, ask: "?", remember: true}
  phone: {type: phone, ask: "?", remember: true}
  budget: {type: amount, ask: "?", remember: true}
  date: {type: date, ask: "?"}
flows:
  quote:
    title: quote
    patterns: [多少钱|how much]
    examples: [什么价位, 给我报个价, what does it cost, I'd like a price]
    steps: [{ask: model}, {ask: budget}, {ask: concern}, {say: "{{ model }}"}]
  test_drive:
    title: test drive
    patterns: [试驾|test drive]
    examples: [我想试驾, 能开一下试试吗, can I try driving it]
    steps: [{ask: name}, {ask: phone}, {ask: date}, {ask: model}, {say: "{{ name }}"}]
"""


@pytest.fixture(scope="module")
def cars(tmp_path_factory, cache_dir):
    folder = tmp_path_factory.mktemp("showroom")
    (folder / "pack.yaml").write_text(PACK, encoding="utf-8")
    return Understanding(PackSource(folder), None, cache_dir)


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
        "under $45,000": between(0, 45_000),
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
        "2月30日": None,
        "1/2": None,
        "今天天气不错": None,
    },
    "budget": {"300000": between(300_000, 300_000), "还没想好": None},
}


def cases(table):
    return [(slot, text, value) for slot, examples in table.items() for text, value in examples.items()]


@pytest.mark.parametrize(("slot", "text", "value"), cases(UNASKED))
def test_remembered_slots_are_read_from_any_message(cars, slot, text, value):
    assert values(cars.read(scene(text))).get(slot) == value


@pytest.mark.parametrize(("slot", "text", "value"), cases(ASKED))
def test_a_slot_that_was_asked_for_takes_a_bare_answer(cars, slot, text, value):
    flow = "quote" if slot == "budget" else "test_drive"
    assert values(cars.read(scene(text, flow, slot))).get(slot) == value


def test_a_request_brings_its_values(cars):
    reading = cars.read(scene("我叫王芳，想下周六试驾Ｍ７，电话138 0013 8000"))
    assert gist(reading).startswith("start test_drive")
    assert values(reading) == {"model": "M7", "name": "王芳", "phone": "13800138000", "date": "2027-01-02"}


def test_values_reach_every_request_of_a_message(cars):
    reading = cars.read(scene("M7多少钱，另外我想明天试驾"))
    assert gist(reading) == "start quote, set model, start test_drive, set date"


def test_other_slots_wait_for_their_flow(cars):
    assert values(cars.read(scene("明天"))) == {}


def test_an_introduction_is_no_question(cars):
    assert gist(cars.read(scene("我叫王芳"))) == "set name"


def test_a_value_is_corrected_at_the_confirmation(cars):
    reading = cars.read(scene("不对，改成下周六", "test_drive", "confirm"))
    assert (reading.consent, values(reading)) == (None, {"date": "2027-01-02"})


@pytest.mark.parametrize(("text", "day"), [("改成周日", "2027-01-03"), ("make it this Sunday", "2026-12-27")])
def test_a_bare_weekday_stays_in_the_week_that_was_agreed(cars, text, day):
    reading = cars.read(scene(text, "test_drive", "confirm", slots={"date": "2027-01-02"}))
    assert values(reading) == {"date": day}
