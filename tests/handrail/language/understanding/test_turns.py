import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.language.text import normalise
from handrail.language.understanding.reader import Understanding
from handrail.packfiles import PackSource, find_pack
from tests.handrail.language.understanding.scenes import gist, scene, values

IDLE = (None, None)
CHOOSING = ("refund", "order")
REASON = ("refund", "reason")
ADDRESS = ("change_address", "address")
VARIANT = ("exchange", "variant")
CONFIRMING = ("refund", "confirm")

# Kinds of message, and what each must come to.
CASES = {
    IDLE: {
        "start change_address": ["我昨天的订单填错地址了", "I put the wrong address on yesterday's order"],
        "start change_address, set address": [
            "ship the lamp to 4 Elm Road, Dallas, TX 75001",
            "台灯别寄上海了，寄到苏州市姑苏区人民路12号",
        ],
        "start track_order": ["訂單到哪裡了", "Where is my 机械键盘?"],
        "start cancel_order": ["帮我 cancel 这个 order", "取消"],
        "start exchange": [
            "本来想取消的，还是换货吧",
            "我不想退款，我想换货",
            "I don't want a refund, I want an exchange",
        ],
        "start refund": ["你好，我要退款", "retrun the boots"],
        "start refund_status": ["怎么还不退款"],
        "start refund, set reason": ["我要退款，因为键盘坏了", "the fan is broken, I want a refund"],
        "start refund, question": ["我要退款，另外运费谁出？"],
        "question, start change_address": ["雨伞不要了，另外跑鞋帮我改下地址"],
        "start track_order, start change_address": ["查一下订单，然后把地址改一下"],
        "start exchange, fallback refund": [
            "exchange the lamp for the black one. If it is out of stock, just refund it",
            "swap the lamp for black or refund it if you can't",
        ],
        "start cancel_order, start refund": ["cancel mouse refund headphones"],
        "start cancel_order, start change_address": ["鼠标取消键盘改地址"],
        "start exchange, start refund": ["swap the lamp for black n return the rug"],
        "start complaint": ["我要退款，还要投诉你们"],
        "escalate": ["可以刷单吗", "转人工", "Let me talk to a human"],
        "question": ["退款政策是什么", "我要退货的话，运费谁出", "If it doesn't fit can I return it?"],
        "question, question": ["do you take cheques and how long is the guarantee"],
        "chat": ["你好", "谢谢", "are you a robot", "what can you do?", "None of these.", "都不是"],
        "": ["asdfghjk", "？？？", "", "ORD-20261009", "ok"],
    },
    CHOOSING: {
        "refer": ["全部", "还没发货的那个", "the one with the wrong address"],
        "chat": ["今天天气不错"],
        "question": ["退货运费谁承担？"],
        "resume": ["继续", "try again"],
        "cancel": ["算了", "取消", "never mind"],
        "cancel refund": ["不退了", "取消退款", "I don't want a refund any more"],
    },
    REASON: {
        "set reason": ["不想要了", "no longer needed", "I changed my mind", "地址填错了", "RTX4090 装不上"],
        "refer": ["不对，是键盘那个订单", "sorry, the keyboard order", "wait no, the bottle"],
        "chat": ["你吃饭了吗", "how are you"],
        "cancel": ["算了", "never mind it works now"],
        "start change_address": ["帮我改一下地址"],
        "cancel, start exchange": ["还是换货吧"],
        "": ["好的", "yes"],
    },
    ADDRESS: {
        "start exchange, fallback refund": [
            "顺便把其中一台换成白色轴体，如果不能换就直接退款吧",
            "swap one for white switches, refund it if thats not possible",
        ],
        "set address, start refund": ["新地址是广州市天河区体育西路55号，顺便把键盘退了"],
        "start exchange": ["swap the lamp for the black one instead"],
    },
    VARIANT: {
        "refer": ["no backlight", "蓝色的可以吗"],
        "cancel, start refund": ["算了，我要退款", "refund it instead"],
        "fallback refund": ["没有的话就退款"],
        "cancel exchange, question": ["还要加钱啊，那不换了，还是退吧"],
    },
    CONFIRMING: {
        "set reason": ["原因改成质量问题"],
        "cancel": ["on second thought I'll keep it"],
        "question": ["yes, how long will it take?"],
        "resume": ["怎么确认？"],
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


def test_each_request_has_its_own_words(retail):
    text = "In order #W1234567, exchange the keyboard for clicky, RGB and full size, and return the lamp."
    exchange, refund = retail.read(scene(text)).extraction.commands
    assert exchange.words == "In order #W1234567, exchange the keyboard for clicky, RGB and full size"
    assert refund.words == "and return the lamp"


def test_a_numbered_letter_gives_each_line_its_own_request(retail):
    text = (
        "Dear team,\n1) The address on #W1234567 is wrong, use 5 Oak Ave, Portland, OR 97201, USA\n"
        "2) Cancel #W7654321\nBest regards"
    )
    moved, address, cancelled = retail.read(scene(text)).extraction.commands
    assert (moved.flow, "#W1234567" in moved.words) == ("change_address", True)
    assert address.value["text"] == "5 Oak Ave, Portland, OR 97201, USA"
    assert (cancelled.flow, cancelled.words) == ("cancel_order", "Cancel #W7654321")


def test_an_address_ends_before_the_next_line_of_a_letter(retail):
    text = "Send #W1234567 to 5 Oak Ave, Portland, OR 97201, USA\nReturn the hiking boots"
    assert values(retail.read(scene(text))) == {"address": "5 Oak Ave, Portland, OR 97201, USA"}


def test_a_reason_may_follow_an_id(retail):
    text = "The bottle from order W2375011 {}. I want a refund."
    assert values(retail.read(scene(text.format("arrived broken")))) == {"reason": "arrived broken"}
    assert not values(retail.read(scene(text.format("arrived yesterday"))))


def test_a_list_of_things_is_one_request(retail):
    text = "Please return the kettle, the rug and the headphones I bought"
    assert [start.words for start in retail.read(scene(text)).extraction.commands] == [text]


@pytest.mark.parametrize("text", ["cancel just one of the two rugs", "这两件里取消一件"])
def test_a_part_starts_no_flow_that_changes_the_whole(retail, text):
    (question,) = retail.read(scene(text)).extraction.commands
    assert {"refund", "cancel_order"} <= {each.flow for each in question.maybe}


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("2", [2]),
        ("１，３", [1, 3]),
        ("the second one please", [2]),
        ("第三个", [3]),
        ("last", [3]),
        ("Rug", [2]),
    ],
)
def test_a_list_is_answered_by_number(retail, text, numbers):
    reading = retail.read(scene(text, *CHOOSING, listed=["fan", "rug", "mug"]))
    assert (reading.extraction.commands[0].numbers, reading.unsure) == (numbers, False)


@pytest.mark.parametrize("text", ["两个", "two", "not the second", "2 of the rugs"])
def test_a_quantity_or_a_negation_is_no_list_number(retail, text):
    assert "choose" not in gist(retail.read(scene(text, *CHOOSING, listed=["fan", "rug", "mug"])))


def test_a_quote_in_one_fragment_hides_nothing_in_the_next(retail):
    fragments = ["Yes\n\nOn Sat, 26 Dec 2026 at 09:14, Shop <a@shop.example> wrote:\n> Refund it?", "wait"]
    assert retail.read(scene(fragments[0], *CONFIRMING)).consent == "yes"
    assert retail.read(scene("\n".join(fragments), *CONFIRMING, fragments=fragments)).consent != "yes"


def test_a_text_with_no_cues_is_asked_again_after_a_no(cache_dir, tmp_path):
    folder = shutil.copytree(find_pack("retail"), tmp_path / "shop")
    slots = (folder / "slots.yaml").read_text(encoding="utf-8")
    (folder / "slots.yaml").write_text(slots[: slots.index("    cues:")], encoding="utf-8")
    reader = Understanding(PackSource(folder), None, cache_dir)
    assert values(reader.read(scene("that bit", *CONFIRMING, declined=True))) == {"reason": None}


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
        "Cancel #W1234567, and in #W7654321, exchange the lamp",
        "Cancel #W1234567. I got #W7654321. I want the mouse in black and wireless instead.",
    ],
)
def test_an_id_with_a_sentence_of_its_own_joins_no_other_request(retail, text):
    reading = retail.read(scene(text))
    (words,) = [
        each.words for each in reading.extraction.commands if getattr(each, "flow", "") == "cancel_order"
    ]
    assert "7654321" not in words
    assert reading.unsure


@pytest.mark.parametrize(
    "text",
    [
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
        (REASON, "太小了", True),
        (IDLE, "我要退款", True),
        (ADDRESS, "12 Elm Street, Austin, TX 78701", False),
        (CONFIRMING, "确认", False),
        (CONFIRMING, "不确认", False),
        (IDLE, "你好", False),
        (IDLE, "ORD-20261009", False),
    ],
)
def test_a_model_reads_all_that_exact_rules_do_not_account_for(retail, step, text, unsure):
    assert retail.read(scene(text, *step)).unsure == unsure


def test_words_leave_out_the_fallback_and_the_new_address(retail):
    start, _ = retail.read(scene("把一台换成白轴，不能换就退款")).extraction.commands
    assert start.words == "把一台换成白轴"
    start, address = retail.read(
        scene("把寄到文三路100号的订单改成北京市朝阳区建国路88号")
    ).extraction.commands
    assert (start.flow, start.words) == ("change_address", "把寄到文三路100号的订单")
    assert address.value["text"] == "北京市朝阳区建国路88号"


def test_a_whole_address_at_a_list_is_kept_unless_it_is_an_orders(retail):
    (given,) = retail.read(scene("杭州市文三路100号", "change_address", "order")).extraction.commands
    assert (given.value["text"], given.may_describe) == ("杭州市文三路100号", True)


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
    assert (values(reading), reading.keys) == ({"address": address}, [])
    assert reading.consent != "yes"


def test_any_layout_will_do_for_an_address_that_was_asked_for(retail):
    reading = retail.read(scene("Hauptstraße 5\n10115 Berlin", *ADDRESS))
    assert values(reading) == {"address": "Hauptstraße 5, 10115 Berlin"}


@pytest.mark.parametrize(
    "text",
    [
        "就是那个买了两台机械键盘的，寄到杭州余杭区的那个",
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
        (CHOOSING, "the second one", None),
        (CHOOSING, "where is my order?", "en"),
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
    assert not {"start", "escalate"} & {each.do for each in retail.read(scene(text)).extraction.commands}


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
    assert all(set(value or "") <= set(text + ", ") for value in values(reading).values())
    assert reading.extraction.confidence >= 0.5
