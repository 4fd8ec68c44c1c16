"""An address or a text reaches the proposal with nothing left out, in whole conversations."""

import json
import re
import uuid

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.authoring.scenarios.shop import demo_shop
from handrail.domain.base import Mode
from handrail.domain.signals import CustomerMessage
from handrail.domain.talk import Briefing
from handrail.language.understanding.reader import Understanding
from handrail.models import commands
from handrail.packfiles import PackSource, find_pack, load_pack
from handrail.services import Services
from handrail.settings import Settings
from tests.handrail.language.understanding.scenes import gist, scene, values
from tests.standins.claude import command

ENGLISH = [
    "Harbor Garden Inn, 18 Pine Ave, Seattle WA 98101",
    "Acme Corp, Attn: Ann Lee, 1 Elm St, Boise ID 83702",
    "Smith and Sons Ltd., Unit 4, 9 Mill Lane, Leeds LS1 4AB, UK",
    "Dr. J. Ortiz, Center for Disease Research, 200 Oak Blvd. Ste. 12, St. Louis, MO 63101",
    "Ann Lee\nAcme Inc.\n1 Elm St\nBoise ID 83702\n208-555-0142",
    "Name: Ann Lee\nPhone: 208-555-0142\nAddress: 1 Elm St, Boise ID 83702",
    "My Place Hotel, room 214, 77 Exchange Place, Jersey City NJ 07302",
    "ann lee c/o the corner bakery, 4 high street, bath ba1 5aj",
    "1 Elm St, Boise ID 83702, c/o my sister Ann, tel +1 208 555 0142",
    "18 Pine Ave #4B, Seattle WA 98101 (Harbor Garden Inn, front desk)",
    "Rose Cottage, Church End, Lamberhurst, Kent TN3 8AB",
    "Bed and Breakfast on the Green, 3 Bay Rd, Salem OR 97301, attn Will Young",
    "PO Box 12, Acme Returns Dept, Reno NV 89501",
    "5 Oak St, Salem OR 97301, gate code 4412, leave it at the back door",
    "Back to Nature Ltd, 4 Mill Lane, Leeds LS1 4AB",
    "Acme Corp, ref AB123456, 1 Elm St, Boise ID 83702",
    "Harbor Garden Inn, it's 18 Pine Ave, Seattle WA 98101",
    "ann lee\nbest western hotel\n18 pine ave\nseattle wa 98101\nback door",
    "Hans Müller, Hauptstraße 5, 10115 Berlin, Germany",
    "Lee Family; 12 Rue de la Paix; 75002 Paris; France",
]
CHINESE = [
    "收件人：张三，电话：13700001111，地址：深圳市南山区示例路1号",
    "收件人：张三\n手机号码：13700001111\n所在地区：广东省深圳市南山区\n详细地址：示例路1号2栋301",
    "示例科技有限公司 前台 李四收 深圳市南山区示例路1号",
    "杭州市西湖区示例路90号 全季酒店 8012房 王五 13700001111",
    "欧阳小明，13700001111，北京市朝阳区示例路8号院3号楼2单元501，邮编100020",
    "我爱我家房产公司，上海市静安区示例路20号，赵经理转阿依古丽",
    "成都市武侯区示例路40号（菜鸟驿站代收），联系电话 028-85550000",
    "张三 13700001111 地址：南京市鼓楼区示例路2号，放门卫",
    "【收货人】张三【电话】13700001111【地址】深圳市南山区示例路1号",
    "清华大学紫荆公寓3号楼 520B 小周",
    "收货人是李梅，电话是13700001111，地址是苏州市姑苏区示例路200号",
    "香港九龍尖沙咀示例道18號 海景大廈 12樓B室 陳先生",
]
ADDRESSES = ENGLISH + CHINESE


RETAIL = find_pack("retail")


@pytest.fixture(scope="module")
async def services():
    with demo_shop(RETAIL, load_pack(RETAIL)) as shop:
        async with Services(Settings(pack=str(RETAIL), mode=Mode.AI_AUTO, **shop.settings)) as services:
            yield services


@pytest.fixture
def proposed(services):
    """Gives the arguments that are proposed after these messages, or else the last reply."""

    async def proposed(*texts):
        talk, customer = (
            Conversation(services),
            "emma" if texts[0].isascii() or "Ship" in texts[0] else "demo",
        )
        for text in texts:
            await talk.say(
                CustomerMessage(message_id=uuid.uuid4().hex, customer_id=customer, text=text, channel="api")
            )
            replies = await talk.collect()
        task = talk.state.open_task
        assert task and task.proposal, (replies, talk.store.view.draft)
        return task.proposal.arguments

    return proposed


def on_one_line(address):
    return address.replace("\n", ", ")


async def arrives_whole(proposed, address, *texts):
    if "清华" in address:  # it names no town, so that is asked for
        texts, address = [*texts, "北京"], f"北京{address}"
    arguments = await proposed(*texts)
    assert arguments["address"] == on_one_line(address)
    fields = " ".join(arguments["address_fields"].values())
    assert sorted(re.findall(r"\d+", fields)) == sorted(re.findall(r"\d+", address))


@pytest.mark.parametrize("address", ADDRESSES)
async def test_an_address_that_was_asked_for_is_taken_whole(proposed, address):
    request = "change the address for the keyboards" if address in ENGLISH else "键盘那单改地址"
    await arrives_whole(proposed, address, request, address)


@pytest.mark.parametrize("address", ADDRESSES)
async def test_an_address_in_a_request_loses_nothing(proposed, address):
    request = f"Ship the keyboards to {address}" if address in ENGLISH else f"键盘改寄到{address}"
    await arrives_whole(proposed, address, request)


@pytest.mark.parametrize("address", ADDRESSES)
async def test_an_address_retyped_at_the_proposal_replaces_the_first(proposed, address):
    english = address in ENGLISH
    request = (
        "Ship the keyboards to 1 Elm St, Boise ID 83702" if english else "键盘改寄到深圳市南山区示例路1号"
    )
    await arrives_whole(proposed, address, request, address)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (
            "Ship the keyboards to 1 Elm St, Boise ID 83702 please. Oh and it's apt 4, attn Ann Lee. Thanks!",
            "1 Elm St, Boise ID 83702, apt 4, attn Ann Lee",
        ),
        (
            "Ship the keyboards to my sister Ann Lee at Acme, 1 Elm St, Boise ID 83702 instead",
            "my sister Ann Lee at Acme, 1 Elm St, Boise ID 83702",
        ),
        (
            "键盘那单，收件人改成张三，电话13700001111，地址改成深圳市南山区示例路1号，谢谢",
            "收件人改成张三，电话13700001111, 深圳市南山区示例路1号",
        ),
        ("键盘改寄到深圳市南山区示例路1号吧，收件人张三", "深圳市南山区示例路1号, 收件人张三"),
    ],
)
async def test_a_part_that_stands_apart_from_the_address_is_kept(proposed, text, address):
    assert (await proposed(text))["address"] == address


@pytest.mark.parametrize(
    "text",
    [
        "Can you deliver to a PO box?",
        "how long does delivery to New York take",
        "never mind",
        "Let me talk to a human",
        "Actually cancel order #W2378190",
        "I don't know it yet",
        "Same place as my headphones",
        "能寄到香港吗",
        "转人工",
        "算了不改了",
        "先把鼠标退了",
    ],
)
def test_what_is_plainly_something_else_is_no_address(retail, text):
    assert not values(retail.read(scene(text, "change_address", "address"))).get("address")


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_that_a_model_copies_is_kept_whole(address):
    heard = commands.Heard(
        commands=[command("start", "change_address", address=on_one_line(address))], confidence=1
    )
    seen = Briefing(message=f"Ship it to {address}", now=scene("").now, language="en")
    assert commands.read(heard, seen, load_pack(RETAIL)).extraction.commands[-1].value["text"] == on_one_line(
        address
    )


REASONS = [
    "it is 1.5 inches too short",
    "it is approx. 2 cm too wide",
    "Dr. Lee told me not to use it",
    "it lags, e.g. in games",
    "it's $19.99 on example.com",
    "it weighs 3.5 oz. more than listed",
    "it needs firmware v2.0.1",
    "it only does 1,600 dpi",
    "the U.S. plug is missing",
    "button no. 2 sticks",
    "the wheel is .5 mm off",
    "it squeaks, rattles etc. all day",
    "it is too small. The wheel sticks too",
]
CHINESE_REASONS = ["短了1.5厘米", "别家只卖99.9元", "只支持蓝牙4.0", "太小了，握着不舒服", "别家便宜1,000块"]


@pytest.mark.parametrize("reason", REASONS + CHINESE_REASONS)
async def test_a_text_is_never_cut_short(proposed, reason):
    request, cue = ("I want to return the mouse", " because ") if reason.isascii() else ("鼠标退款", "，因为")
    assert (await proposed(request + cue + reason))["reason"] == reason
    assert (await proposed(request, cue.strip("， ") + " " + reason))["reason"] == reason
    assert (await proposed(request, reason))["reason"] == reason


async def test_a_text_ends_where_the_next_request_starts(proposed):
    text = "I want to return the mouse because it is 1.5 inches too short. How long does a refund take?"
    assert (await proposed(text))["reason"] == "it is 1.5 inches too short"


async def test_a_because_inside_an_answer_cuts_nothing(proposed):
    reason = "it hurts my hand because the shell is cracked"
    assert (await proposed("I want to return the mouse", reason))["reason"] == reason


@pytest.fixture(scope="module")
def repairs(tmp_path_factory, cache_dir):
    slots = {
        "code": {"type": "text", "ask": "What is the code?"},
        "fault": {"type": "text", "ask": "What is wrong?", "cues": ["because (.+)", r"(\d{5})"]},
        "day": {"type": "date", "ask": "Which day?"},
        "budget": {"type": "amount", "ask": "What may it cost?", "remember": True},
    }
    steps = [*({"ask": name} for name in slots), {"say": "ok"}]
    flow = {"title": "repair", "examples": ["book a repair", "I need a repair"], "steps": steps}
    folder = tmp_path_factory.mktemp("repairs")
    (folder / "pack.yaml").write_text(
        json.dumps({"name": "repairs", "slots": slots, "flows": {"repair": flow}})
    )
    return Understanding(PackSource(folder), None, cache_dir)


@pytest.mark.parametrize(
    "answer",
    [
        "02110",
        "02110-1234",
        "SN-20448871",
        "#4471",
        "LS1 4AB",
        "13700001111",
        "XXXL",
        "0000",
        "3.5",
        "Box 02110",
        "A7 because B7 is taken",
        "Friday Club",
    ],
)
def test_an_answer_goes_to_the_text_that_was_asked_for_and_to_no_other_slot(repairs, answer):
    assert values(repairs.read(scene(answer, "repair", "code"))) == {"code": answer}


async def test_a_code_is_an_answer_unless_it_looks_like_another_records_id(retail, proposed):
    assert (await proposed("I want to return the mouse", "02110"))["reason"] == "02110"
    reading = retail.read(scene("#W2378156", "refund", "reason", slots={"order": "#W2378190"}))
    assert (gist(reading), reading.keys) == ("", ["#W2378156"])


def test_the_end_of_a_very_long_turn_is_not_dropped(retail):
    first, last = "I want to return the mouse. ".ljust(4000, "."), "Do you gift wrap things?"
    reading = retail.read(scene(f"{first}\n{last}", fragments=[first, last]))
    assert reading.extraction.commands[-1].words == last.rstrip("?")
