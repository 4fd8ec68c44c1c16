import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.language.text import normalise
from tests.handrail.language.understanding.scenes import gist, scene, values

IDLE = (None, None)
CHOOSING = ("refund", "order")
REASON = ("refund", "reason")
ADDRESS = ("change_address", "address")
VARIANT = ("exchange", "variant")
CONFIRMING = ("refund", "confirm")

CASES = {
    IDLE: {
        "start change_address": [
            "我昨天的订单填错地址了",
            "地址写错了还能改吗",
            "I put the wrong address on yesterday's order",
        ],
        "start change_address, set address": [
            "ship the lamp to 4 Elm Road, Dallas, TX 75001",
            "台灯别寄上海了，寄到苏州市姑苏区人民路12号",
        ],
        "start cancel_order, start exchange": [
            "Cancel #W1111111. I got #W2222222. I want the mouse in black and wireless instead."
        ],
        "start track_order": ["訂單到哪裡了", "Where is my 机械键盘?"],
        "start cancel_order": ["帮我 cancel 这个 order", "取消"],
        "start exchange": [
            "我不想退款，我想换货",
            "I don't want a refund, I want an exchange",
            "I would like my lamp replaced",
            "In #W1234567, please change the kettle (glass, 1L) to 2L",
        ],
        "start refund": [
            "你好，我要退款",
            "怎么还不退款",
            "退面霜",
            "面霜不要了",
            "Order #W1234567: return kettle",
            "retrun the boots",
            "refund the order sent to 12 Elm Street",
        ],
        "start refund, set reason": ["我要退款，因为键盘坏了"],
        "start refund, question": ["我要退款，另外运费谁出？"],
        "start track_order, start change_address": ["查一下订单，然后把地址改一下"],
        "start exchange, fallback refund": [
            "exchange the lamp for the black one. If it is out of stock, just refund it",
            "swap the lamp for black or refund it if you can't",
        ],
        "start human": ["转人工", "can I speak to someone"],
        "start complaint": ["我要退款，还要投诉你们"],
        "escalate": ["可以刷单吗"],
        "question": [
            "退款政策是什么",
            "我要退货的话，运费谁出",
            "保修",
            "发货后还能取消订单吗？",
            "Do I have to pay to send something back?",
            "为什么退款要人工审核",
            "If it doesn't fit can I return it?",
        ],
        "chat": [
            "你好",
            "谢谢",
            "地址没错",
            "你们今天发货快不快",
            "这橘猫客服头像是真的吗",
            "are you a robot",
        ],
        "": ["asdfghjk", "？？？", "", "ORD-20261009", "ok"],
    },
    CHOOSING: {
        "refer": [
            "2",
            "第二个",
            "全部",
            "ORD20240515001",
            "还没发货的那个",
            "the one with the wrong address",
        ],
        "chat": ["你们今天发货快不快", "这橘猫客服头像是真的吗", "今天天气不错"],
        "question": ["退货运费谁承担？"],
        "resume": ["继续退款吧", "let's continue", "try again"],
        "cancel": ["算了", "不退了", "取消", "never mind", "取消退款", "I don't want a refund any more"],
        "cancel exchange": ["不用换货了"],
    },
    REASON: {
        "set reason": [
            "不想要了",
            "no longer needed",
            "I changed my mind",
            "地址填错了",
            "RTX4090 装不上",
            "没什么效果",
            "用了几次就坏",
            "不是质量问题，是我买错了",
        ],
        "refer": [
            "不是这个，是另一个订单",
            "两台都退",
            "不对，是键盘那个订单",
            "sorry, the keyboard order",
            "不是鼠标 是键盘",
            "wait no, the bottle",
        ],
        "chat": ["你们今天发货快不快", "你吃饭了吗", "how are you"],
        "question": ["退款多久到账"],
        "cancel": ["算了"],
        "start human": ["转人工"],
        "start change_address": ["帮我改一下地址"],
        "cancel, start exchange": ["还是换货吧"],
        "": ["好的", "yes", "等等"],
    },
    ADDRESS: {
        "start exchange, fallback refund": [
            "顺便把其中一台换成白色轴体，如果不能换就直接退款吧",
            "另外有一把想换白轴，没货的话就退了",
            "一台换白轴 没货退款",
            "swap one for white switches, refund it if thats not possible",
        ],
        "set address, start refund": ["新地址是广州市天河区体育西路55号，顺便把键盘退了"],
        "start exchange": ["swap the lamp for the black one instead"],
        "refer": ["杭州", "我不知道"],
    },
    VARIANT: {
        "refer": ["make it the blue one", "换成蓝色的", "蓝色的可以吗", "how about black?", "no backlight"],
        "cancel, start refund": ["算了，我要退款", "refund it instead", "不换了，退款吧"],
        "fallback refund": ["没有的话就退款"],
    },
    CONFIRMING: {
        "refer": ["确认，不过换成另一个订单"],
        "set reason": ["原因改成质量问题"],
        "cancel": ["还是留着吧", "on second thought I'll keep it"],
        "cancel, start exchange": ["actually could I swap them for a 10"],
        "question": ["yes, how long will it take?"],
        "resume": ["继续退款吧", "怎么确认？"],
    },
}


@pytest.mark.parametrize(
    ("step", "text", "expected"),
    [(step, text, want) for step, cases in CASES.items() for want, texts in cases.items() for text in texts],
)
def test_commands(retail, step, text, expected):
    assert gist(retail.read(scene(text, *step))) == expected


def test_a_reason_is_kept_whole(retail):
    text = "The item is damaged, I want my money back"
    assert values(retail.read(scene(text, *REASON))) == {"reason": text}


def test_each_request_has_its_own_words_and_the_id_that_governs_them(retail):
    text = "In order #W1234567, exchange the keyboard for clicky, RGB and full size, and return the lamp."
    reading = retail.read(scene(text))
    exchange, refund = reading.extraction.commands
    assert exchange.words == "In order #W1234567, exchange the keyboard for clicky, RGB and full size"
    assert refund.words == "#W1234567 and return the lamp"
    assert reading.unsure


def test_two_ids_make_two_requests_of_one_kind(retail):
    reading = retail.read(scene("Cancel order #W1234567. Also cancel #W7654321."))
    assert [start.words for start in reading.extraction.commands] == [
        "Cancel order #W1234567",
        "Also cancel #W7654321",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Cancel order #W1234567. In order #W7654321, do the other thing.",
        "#W7654321 is fine. Cancel #W1234567.",
        "Cancel #W1234567 and #W7654321 should still ship",
        "Cancel #W1234567, and in #W7654321, exchange the lamp",
        "Cancel the lamp order. For #W7654321 I'd like something nicer.",
        "取消W1234567，W7654321正常发",
    ],
)
def test_an_id_with_a_sentence_of_its_own_joins_no_other_request(retail, text):
    reading = retail.read(scene(text))
    (words,) = [each.words for each in reading.extraction.commands if each.flow == "cancel_order"]
    assert "7654321" not in words
    assert reading.unsure


@pytest.mark.parametrize(
    "text",
    [
        "Cancel #W1234567. Same for #W7654321.",
        "Cancel #W1234567, #W7654321, I don't need them",
        "Cancel my order. The number is #W7654321.",
    ],
)
def test_an_id_that_only_adds_to_a_request_joins_it(retail, text):
    (start,) = retail.read(scene(text)).extraction.commands
    assert "7654321" in start.words


@pytest.mark.parametrize(
    ("step", "text", "unsure"),
    [
        (VARIANT, "没有的话就退款", True),
        (VARIANT, "不换了，退款吧", True),
        (REASON, "actually the blue thing", True),
        (REASON, "太小了", False),
        (CHOOSING, "第二个", False),
        (CONFIRMING, "确认", False),
        (CONFIRMING, "不确认", False),
        (IDLE, "你好", False),
        (IDLE, "ORD-20261009", False),
    ],
)
def test_a_model_is_worth_asking_about_compound_or_doubtful_words_only(retail, step, text, unsure):
    assert retail.read(scene(text, *step)).unsure == unsure


def test_words_leave_out_the_fallback_and_the_new_address(retail):
    start, _ = retail.read(scene("把一台换成白轴，不能换就退款")).extraction.commands
    assert start.words == "把一台换成白轴"
    start, address = retail.read(
        scene("把寄到文三路100号的订单改成北京市朝阳区建国路88号")
    ).extraction.commands
    assert (start.flow, start.words) == ("change_address", "把寄到文三路100号的订单")
    assert address.value == "北京市朝阳区建国路88号"


def test_a_request_can_come_first(retail):
    assert retail.read(scene("先帮我改一下地址", *REASON)).extraction.commands[0].first


@pytest.mark.parametrize(
    ("lead", "address", "tail"),
    [
        ("", "上海市浦东新区世纪大道100号", ""),
        ("改成", "浙江省杭州市西湖区文三路100号，张三 13800138000", ""),
        ("", "张三，13800138000，浙江省杭州市西湖区文三路100号3栋502", ""),
        ("请寄到", "北京市海淀区中关村大街1号", "吧，谢谢"),
        ("不对，是", "上海市靜安區南京西路１０００號", ""),
        ("", "河南省周口市太康县马厂镇李庄村", ""),
        ("please send it to ", "Jane Doe, 5 Oak Ave. Apt 3, Portland OR 97201, phone 503-555-0142", ""),
        ("yes but make it ", "Flat 2, 221B Baker Street, London NW1 6XE", " thanks"),
        ("change it from 1 Old Road to ", "943 Maple Drive, Suite 356, Chicago, IL 60621", ". Thank you"),
    ],
)
@pytest.mark.parametrize("asking", ["address", "confirm"])
def test_an_address_is_kept_as_typed(retail, asking, lead, address, tail):
    reading = retail.read(scene(lead + address + tail, "change_address", asking))
    assert (values(reading), reading.keys, reading.consent) == ({"address": address}, [], None)


def test_any_layout_will_do_for_an_address_that_was_asked_for(retail):
    reading = retail.read(scene("Hauptstraße 5\n10115 Berlin", *ADDRESS))
    assert values(reading) == {"address": "Hauptstraße 5, 10115 Berlin"}


@pytest.mark.parametrize(
    "text",
    [
        "就是那个买了两台机械键盘的，寄到杭州余杭区的那个",
        "杭州市文三路100号",
        "the one going to 12 Elm Street",
    ],
)
def test_an_address_that_describes_an_order_is_no_new_address(retail, text):
    assert gist(retail.read(scene(text, "change_address", "order"))) == "refer"


@pytest.mark.parametrize(
    ("text", "keys", "contacts"),
    [
        ("20261009123 13800138000", ["20261009123"], ["13800138000"]),
        ("ORD13800138000", ["ORD13800138000"], []),
        ("ORD-13800138000", ["ORD-13800138000"], []),
        ("订单号13912345678，手机１３８ ００１３ ８０００", ["13912345678"], ["13800138000"]),
        ("#W2378156, (415) 555-0132", ["#W2378156"], ["4155550132"]),
        ("ord-1001 Li12345@Example.com", ["ord-1001"], ["li12345@example.com"]),
        ("2026100912 +86 138-0013-8000", ["2026100912"], ["13800138000"]),
    ],
)
def test_ids_and_contacts_are_told_apart(retail, text, keys, contacts):
    reading = retail.read(scene(text, "refund", verifying=True))
    assert (reading.keys, reading.contacts, gist(reading)) == (keys, contacts, "")


@pytest.mark.parametrize(
    ("step", "text", "language"),
    [
        (IDLE, "帮我 cancel 这个 order", "zh"),
        (IDLE, "Where is my 机械键盘?", "en"),
        (IDLE, "ok", None),
        (IDLE, "ORD-20261009", None),
        (CHOOSING, "2", None),
        (CHOOSING, "AirPods Pro", None),
        (CHOOSING, "the second one", "en"),
        (ADDRESS, "12 Elm Street, Austin, TX 78701", None),
        (ADDRESS, "改成 12 Elm Street, Austin, TX 78701", None),
    ],
)
def test_language_follows_the_customers_own_prose(retail, step, text, language):
    assert retail.read(scene(text, *step)).language == language


@pytest.mark.parametrize("text", ["转人工", "I'm furious and I will sue you", "好评返现吗"])
def test_a_handoff_found_by_rules_needs_no_model(retail, text):
    reading = retail.read(scene(text))
    assert (reading.unsure, reading.extraction.tier) == (False, "rules")


@pytest.mark.parametrize(
    "text", ["不用转人工", "你是人工客服吗", "I don't want to talk to an agent", "no complaints"]
)
def test_naming_a_handoff_is_not_asking_for_one(retail, text):
    assert "start" not in gist(retail.read(scene(text)))


def test_sentiment_is_recorded(retail):
    labels = [retail.read(scene(text)).extraction.sentiment for text in ("太失望了", "thanks", "查订单")]
    assert labels == ["negative", "positive", "neutral"]


def test_a_task_of_a_flow_that_the_pack_has_lost_is_no_error(retail):
    assert gist(retail.read(scene("我要退款", "gone", "lost", queued=["gone"]))) == "start refund"


def test_normalising():
    assert normalise("確認Ｍ７\0１３８") == "确认m7 138"


PIECES = [
    "退款",
    "算了",
    "如果不行就",
    "改成",
    "上海市南京路1号",
    "12 Elm St",
    ",",
    "\n",
    "#W12345",
    "if not",
    "…",
    " ",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=8), st.sampled_from(list(CASES)))
def test_any_text_is_read_and_values_are_the_customers_own(retail, pieces, step):
    text = "".join(pieces)
    reading = retail.read(scene(text, *step))
    assert all(set(value) <= set(text + ", ") for value in values(reading).values())
    assert reading.extraction.confidence >= 0.5
