import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.domain.knowledge import ToolUse
from handrail.models.safety import ACTION, DATE, LINK, NUMBER, PRICE, PROMISE, check

PASSAGES = [
    "签收后7天内可以退货，运费12元。质量问题我们会全额退款。退款在3个工作日内原路退回。",
    "Orders over $1,200 ship in 3-5 business days. See https://shop.example/Shipping.",
    "智驾版售价24.98万，活动到2026年10月9日。客服时间为周一至周五 9:00-21:00。",
]
LOOKUP = ToolUse(
    id="1",
    tool="find",
    arguments={"budget": 300000},
    result={"budget": 300000, "price": 459.0, "currency": "CNY", "placed_at": "2026-03-04T08:15:00Z"},
)


@pytest.mark.parametrize(
    "text",
    [
        "签收后七天内可以退货，运费十二元。",
        "運費１２元，７天內可退貨。",
        "Returns take seven days and shipping is ¥12.00.",
        "Orders over 1200 dollars ship in three to five days.",
        "Orders over one thousand two hundred dollars ship sooner.",
        "智驾版 249,800 元，也就是二十四万九千八百元。",
        "智驾版二十四点九八万元。",
        "It costs 459 yuan and was ordered on March 4, 2026.",
        "活动到十月九日。",
        "The offer ends on 9th October.",
        "We're open Monday to Friday, from 9 to 21:00.",
        "详见https://shop.example/Shipping。",
        "1. 打开订单\n2. 选择商品",
        "请稍等一下，十分感谢，一般都没问题，万一有事随时找我。",
        "Which one do you mean? Feel free to ask. How can I help you today?",
        "质量问题我们会全额退款。",
        "Refunds go to the original payment method.",
        "Your order has been shipped.",
        "您可以在订单页申请退款，早一点更好。",
        "客服9点上班。",
    ],
)
def test_what_the_evidence_says_passes_in_any_spelling(text):
    assert check(text, PASSAGES, [LOOKUP]) == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("运费15元。", PRICE),
        ("运费十五块。", PRICE),
        ("运费７元。", PRICE),  # the evidence's 7 counts days
        ("运费一元。", PRICE),
        ("Shipping is $12.", PRICE),  # the evidence's 12 is in yuan
        ("Shipping is twenty-five dollars.", PRICE),
        ("It is €459.", PRICE),
        ("这款只要30万元。", PRICE),  # the customer's budget, echoed by a tool
        ("这款只要三十万。", NUMBER),
        ("运费1\u200b5元。", PRICE),
        ("现在免运费。", PRICE),
        ("Returns are free.", PRICE),
        ("活动到10月19日。", DATE),
        ("The offer ends on October 9, 2027.", DATE),
        ("It arrives on 3/5.", DATE),
        ("明天就能到。", DATE),
        ("It arrives on Saturday.", DATE),
        ("签收后三十天内可以退货。", NUMBER),
        ("You have 7 months to return it.", NUMBER),
        ("You can return it within a month.", NUMBER),
        ("It takes a week.", NUMBER),
        ("十二号下午三点到。", NUMBER),
        ("保修一年。", NUMBER),
        ("保修半年。", NUMBER),
        ("现在打七折。", NUMBER),
        ("Call 400-800-1234.", NUMBER),
        ("See https://shop.example/shipping/claim", LINK),
        ("See https://shop.example.elsewhere.example/Shipping", LINK),
        ("请访问ｈｅｌｐ．ｅｘａｍｐｌｅ", LINK),
        ("Write to help@shop.example.", LINK),
        ("我们会全额退款。", PROMISE),  # the condition is gone
        ("放心，钱会退给您。", PROMISE),
        ("我們可以賠償您的損失。", PROMISE),
        ("送您一张优惠券。", PROMISE),
        ("We’ll refund you.", PROMISE),
        ("You will get your money back.", PROMISE),
        ("Your refund is on its way.", PROMISE),
        ("Compensation is available for the delay.", PROMISE),
        ("Refund granted.", PROMISE),
        ("同意退款。", PROMISE),
        ("We'll cover the shipping.", PROMISE),
        ("订单取消了。", ACTION),
        ("I've cancelled your order.", ACTION),
        ("Your address has been updated.", ACTION),
        ("Your visit is booked.", ACTION),
        ("I'll cancel it now.", ACTION),
        ("已为您取消订单。", ACTION),
        ("地址改好了。", ACTION),
        ("我这就帮您安排。", ACTION),
    ],
)
def test_what_the_evidence_does_not_say_is_held(text, reason):
    assert reason in check(text, PASSAGES, [LOOKUP])


def test_a_refund_that_no_passage_mentions_is_held_however_it_is_put():
    assert check("Refunds are possible.", ["Parcels leave daily."], []) == [PROMISE]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("0123456789.,/-: $¥%元天年月日点万千百十一二两半may k٣\n", max_size=30))
def test_any_text_is_checked_without_an_error(text):
    assert set(check(text, PASSAGES, [LOOKUP])) <= {PRICE, DATE, NUMBER, LINK, PROMISE, ACTION}
