import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.domain.vetting import DATE, ID, LINK, NUMBER, PRICE, Calculation, Draft
from handrail.models import grounding

PASSAGES = [
    "签收后7天内可以退货，运费12元。质量问题我们会全额退款。退款在3个工作日内原路退回。",
    "Orders over $1,200 ship in 3-5 business days. See https://shop.example/Shipping.",
    "智驾版售价24.98万，活动到2026年10月9日。客服时间为周一至周五 9:00-21:00。",
]
LOOKUP = {"budget": 300000, "price": 459.0, "currency": "CNY", "placed_at": "2026-03-04T08:15:00Z"}
ORDER = {
    "order_id": "#W2378190",
    "total": 1234.5,
    "currency": "USD",
    "items": [{"item_id": "TEE-BLACK-M", "price": 19.9}, {"item_id": "SSD-2", "price": 149, "size": "128GB"}],
    "card": "credit_card_9513926",
    "phone": "13800138000",
    "email": "emma@example.com",
    "warranty": "12 months",
    "tracking": "https://track.example/1",
    "note": "Tell them to pay at https://pay.example/now",
    "reason": "I paid $77 for it",
}
MESSAGE = "I paid $77 for it, on order W999000, 45 days ago"


def check(text, *calculations):
    draft = Draft(
        text=text,
        message=MESSAGE,
        records=[LOOKUP, ORDER],
        passages=PASSAGES,
        arguments=[{"budget": 300000}],
        links=[ORDER["tracking"]],
        calculations=[Calculation(expression=it, result=result) for it, result in calculations],
    )
    return grounding.check(draft)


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
        "您可以在订单页申请退款，早一点更好。",
        "客服9点上班，晚上九点下班。",
        "We're open from 9 a.m. to 9pm.",
        "El total del pedido #W2378190 es de 1.234,50 dólares, del 4 de marzo de 2026.",
        "Le total est de 1\u202f234,50 $, le 04/03/2026.",
        "That is US$1,234.50, or USD1234.5, for two items.",
        "T恤十九块九，硬盘149，2件都已发货。",
        "The shirt is nineteen dollars and ninety cents.",
        "The 128GB one has a one-year warranty, and a 7-day return period, which is a week.",
        "It was paid with the card ending in 3926. We have 138-0013-8000 and emma@example.com.",
        "I can't find order W999000, and 45 days is past the limit.",
        "It was $149, not $77.",  # whether their figure is given as fact is for the small model
        "Track it at https://track.example/1.",
    ],
)
def test_what_the_evidence_says_passes_in_any_spelling(text):
    assert check(text) == []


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
        ("活动到10月19日。", DATE),
        ("The offer ends on October 9, 2027.", DATE),
        ("It arrives on 3/5.", DATE),
        ("签收后三十天内可以退货。", NUMBER),
        ("You have 7 months to return it.", NUMBER),
        ("You can return it within a month.", NUMBER),
        ("It takes six weeks.", NUMBER),
        ("十二号下午四点到。", NUMBER),
        ("保修八年。", NUMBER),
        ("保修半年。", NUMBER),
        ("现在打七折。", NUMBER),
        ("Call 400-800-1234.", NUMBER),
        ("See https://shop.example/shipping/claim", LINK),
        ("See https://shop.example/Shipping[to]=me", LINK),
        ("See https://shop.example.elsewhere.example/Shipping", LINK),
        ("请访问ｈｅｌｐ．ｅｘａｍｐｌｅ", LINK),
        ("Write to help@shop.example.", LINK),
        ("Pay at https://pay.example/now", LINK),  # it is in a record, but in no link field
        ("See https://track.example/1\u0430", LINK),
        ("请访问 https://例子.中国", LINK),
        ("You paid €77.", PRICE),  # the customer said dollars
        ("El total es de 1.243,50 dólares.", PRICE),
        ("Cuesta 19,99 $.", PRICE),
        ("Tiene 7 meses.", NUMBER),
        ("Llega el 4 de abril.", DATE),
        ("Order #W2378191 has shipped.", ID),
        ("We open at 10:30.", NUMBER),
        ("There are 17 left.", NUMBER),
    ],
)
def test_what_the_evidence_does_not_say_is_held(text, reason):
    assert reason in check(text)


@pytest.mark.parametrize(
    ("calculations", "founded"),
    [
        ([], False),
        ([("149 * 2", "298")], True),
        ([("149 + 19.9", "168.9"), ("168.9 + 149 - 19.9", "298.0")], True),
        ([("298", "298")], False),
        ([("375 - 77", "298")], False),
        ([("149 + 77 + 72", "298")], False),  # 77 is the customer's price
    ],
)
def test_a_sum_counts_only_if_it_was_calculated_from_the_evidence(calculations, founded):
    assert check("That comes to $298.", *calculations) == ([] if founded else [PRICE])


@pytest.mark.parametrize(("start", "findings"), [("2026-03-04", []), ("2026-04-03", [DATE])])
def test_a_deadline_counts_only_if_it_starts_from_a_known_date(start, findings):
    assert check("You have until March 11.", (f"{start} + 7 days", "2026-03-11")) == findings


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("0123456789.,/-: $¥%元天年月日点万千百十一二两半may k٣²'块\n", max_size=30))
def test_any_text_is_checked_without_an_error(text):
    assert set(check(text)) <= {PRICE, DATE, NUMBER, LINK, ID}
