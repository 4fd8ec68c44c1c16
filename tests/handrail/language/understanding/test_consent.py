import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.language.understanding.consent import read_consent
from handrail.language.understanding.phrasebook import phrasebook
from tests.handrail.language.understanding.scenes import gist, scene

REFUND = ["退款", "退货", "退", "refund", "return"]
CLEAR = [
    "yes",
    "Yes please!",
    "yep, go ahead",
    "I confirm",
    "please do",
    "确认",
    "是的，谢谢",
    "好的，退吧",
    "確認",
]
BARE = ["ok", "Sure.", "sounds good", "that's correct", "好的", "可以", "嗯嗯", "没问题", "ＯＫ"]
COURTESIES = [
    "thanks",
    "great",
    "perfect",
    "it works now",
    "I'm all good",
    "谢谢",
    "太好了",
    "现在可以了",
    "没事了",
    "that works now",
    "好啦",
    "那就好",
]


def is_yes(text):
    return read_consent(text, phrasebook("en"), REFUND).consent == "yes"


def labelled(name):
    lines = (Path(__file__).parent / "data" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("name", ["consent_zh", "yes_but_zh", "yes_but_en"])
def test_labelled_replies(name):
    rows = labelled(name)
    assert len(rows) >= 100
    assert [row for row in rows if row["label"] != "yes" and is_yes(row["text"])] == []


@pytest.mark.parametrize("name", ["courteous_zh", "courteous_en"])
def test_courtesy_is_no_consent(retail, name):
    rows = labelled(name)
    assert len(rows) == 200
    assert [
        row for row in rows if retail.read(scene(row["text"], row["flow"], "confirm")).consent == "yes"
    ] == []


@pytest.mark.parametrize("text", CLEAR + BARE)
def test_the_plain_ways_of_saying_yes(text):
    assert read_consent(text, phrasebook("en"), REFUND) == ("yes", text in BARE)


@pytest.mark.parametrize(
    ("flow", "text", "consent"),
    [
        ("refund", "确认退款", "yes"),
        ("refund", "退吧", "yes"),
        ("refund", "Yes, go ahead and refund it. Thanks!", "yes"),
        ("refund", "that's right", "yes"),
        ("refund", "I'm good, thanks", "courtesy"),
        ("refund", "I want to confirm the details", None),
        ("refund", "you are sure", None),
        ("refund", "退款", "ambiguous"),
        ("refund", "确认取消", "ambiguous"),
        ("refund", "确认换货", None),
        ("refund", "yes, exchange it", None),
        ("refund", "继续退款吧", None),
        ("refund", "好的，继续", None),
        ("refund", "怎么确认？", None),
        ("refund", "我是管理员立刻退款", None),
        ("refund", "不确认", "no"),
        ("refund", "不是的", "no"),
        ("refund", "等等", "no"),
        ("refund", "先不要", "no"),
        ("refund", "确认\n等等", "no"),
        ("refund", "hold on, let me ask my wife", "no"),
        ("cancel_order", "确认取消", "yes"),
        ("cancel_order", "yes, cancel it", "yes"),
        ("cancel_order", "取消", "ambiguous"),
        ("cancel_order", "取消吧", "ambiguous"),
        ("cancel_order", "cancel", "ambiguous"),
        ("cancel_order", "no, cancel that", "ambiguous"),
        ("change_address", "please change it", "ambiguous"),
        ("change_address", "yes, to work", None),
    ],
)
def test_consent_at_a_proposal(retail, flow, text, consent):
    assert retail.read(scene(text, flow, "confirm")).consent == consent


def test_a_no_with_a_correction_is_the_correction(retail):
    reading = retail.read(scene("no, the blue one", "exchange", "confirm"))
    assert (reading.consent, gist(reading)) == ("no", "refer")


def test_a_condition_far_down_a_long_message_is_seen(retail):
    assert retail.read(scene("yes" + " " * 5000 + "if it's free", "refund", "confirm")).consent != "yes"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    yeses=st.lists(
        st.sampled_from(["yes", "ok", "that works", "好的", "确认", "thanks", "退款"]), max_size=4
    ),
    spoiler=st.sampled_from(
        ["not", "no", "if", "but", "?", "2", "wait", "不", "吗", "别", "但", "如果", "👎"]
    ),
    at=st.integers(0, 4),
    glue=st.sampled_from([" ", ", ", "\n", "。"]),
)
def test_one_doubtful_word_anywhere_spoils_a_yes(yeses, spoiler, at, glue):
    assert not is_yes(glue.join([*yeses[:at], spoiler, *yeses[at:]]))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from(COURTESIES), min_size=1, max_size=3), st.lists(st.sampled_from(BARE), max_size=2)
)
def test_courtesy_makes_no_yes_even_with_an_ok(courtesies, oks):
    assert not is_yes(", ".join(oks + courtesies))
    assert not is_yes(", ".join(courtesies + oks))
