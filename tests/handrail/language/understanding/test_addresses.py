"""Addresses: found in a request, taken whole, and corrected in part."""

import pytest

from handrail.language.understanding.values import from_words
from tests.handrail.language.understanding.showroom import PACK, given, message, outcome, scene

US = "7 Cedar St, Boise ID 83702"
CN = "南京市鼓楼区中山路2号5栋301室"
AGAIN = "unclear_address"


@pytest.mark.parametrize("asked", [True, False])
@pytest.mark.parametrize(
    ("lead", "address", "tail"),
    [
        ("", "上海市浦东新区世纪大道100号", ""),
        ("改成", "浙江省杭州市西湖区文三路100号，张三 13800138000", ""),
        ("", "张三，13800138000，浙江省杭州市西湖区文三路100号3栋502", ""),
        ("请寄到", "北京市海淀区中关村大街1号", "吧，谢谢"),
        ("不对，是", "上海市靜安區南京西路１０００號", ""),
        ("", "河南省周口市太康县马厂镇李庄村", ""),
        ("", "浙江省杭州市西湖区文三路 90 号", ""),
        ("", "杭州市 西湖区 万科西庐 3幢 502", ""),
        ("刚换了房子 东西能送新家吗 ", "成都市武侯区科华北路8号2幢601", ""),
        ("寄到", "深圳南山区科苑路15号", " 我搬家了 哈哈"),
        ("", "佛山市顺德区美的海岸花园12栋301", ""),
        ("改成", "中山市东区雅居乐3座1201", "，另外把水壶退了"),
        ("please send it to ", "Jane Doe, 5 Oak Ave. Apt 3, Portland OR 97201, phone 503-555-0142", ""),
        ("yes but make it ", "Flat 2, 221B Baker Street, London NW1 6XE", " thanks"),
        ("change it from 1 Old Road to ", "943 Maple Drive, Suite 356, Chicago, IL 60621", ". Thank you"),
        ("ship it to ", "40 Hill Top Rd, Provo UT 84601", " whoops forgot i moved"),
        ("", "40 hill top rd provo ut 84601", " lol"),
        ("send it to ", "8 Ash Ct, Tulsa, OK 74103", " and cancel the lamp"),
        ("My new address is ", "123 Elm Street, Suite 4, Denver, CO 80202, USA", ". Is that possible?"),
        ("to ", "123 Elm Street, Suite 4, Denver, CO, 80202, USA", ""),
        ("", "12 Elm Street, Austin", ""),
        ("use ", "12 Elm Street, Austin, TX 78701, USA", ". Regarding my lamp, I want a refund"),
        ("use ", "12 Elm Street, Austin, TX 78701, USA", "\nReplace Desk Lamp in my order"),
        ("use ", "12 Elm Street, Austin, TX 78701, USA", "\nKind regards,\nAnn"),
        ("", "3 Bay Rd, Salem, Oregon 97301", " whoops"),
        ("", "江苏 苏州 姑苏区 人民路 12号 谢先生", ""),
        ("", "武汉市洪山区珞喻路9号402", "我换地方了"),
        ("地址改成", "12 Elm Street, Austin, TX 78701", ""),
    ],
)
def test_an_address_is_kept_as_typed_without_the_words_around_it(asked, lead, address, tail):
    text = lead + address + tail
    assert given(text, "address", asked=asked, flow="deliver") == address
    assert message(text).keys == []


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("Hauptstraße 5\n10115 Berlin", "Hauptstraße 5, 10115 Berlin"),
        ("it's Rose Cottage, Lamberhurst, TN3 8AB", "Rose Cottage, Lamberhurst, TN3 8AB"),
        ("Acme Ltd, 4 Mill Lane, Leeds LS1 4AB", None),
        ("义乌 稠州北路 100号", None),
        ("昆山花桥绿地世纪城9栋402", None),
        (
            "address1: 9 Elm Street, address2: Suite 4, city: Denver, state: CO, zip: 80202, country: USA",
            "9 Elm Street, Suite 4, Denver, CO 80202, USA",
        ),
        ("Street: 9 Elm Street\nCity: Denver\nState: CO\nZip code: 80202", "9 Elm Street, Denver, CO 80202"),
    ],
)
def test_any_layout_will_do_when_an_address_was_asked_for(text, address):
    assert given(text, "address", asked=True) == (address or text)
    assert from_words(PACK, scene(text, "address"), "address", text).value == (address or text)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("21 Oak St", None),
        ("5 oak st, tijuana bc 22000, mexico", None),
        ("21 Oak St, apt 2", None),
        ("文三路100号", None),
        ("5 Oak St, Salem and the zip is 97301", "5 Oak St, Salem, zip is 97301"),
        ("5 Oak St, Salem OR 97301. It's apt 4", "5 Oak St, Salem OR 97301, apt 4"),
        ("杭州市西湖区文三路100号 万科西庐", None),
    ],
)
def test_an_answer_is_not_refused_for_its_shape(text, address):
    assert given(text, "address", asked=True) == (address or text)


@pytest.mark.parametrize("text", ["send it to 21 Oak St", "改寄到文三路100号"])
def test_a_street_with_no_town_is_asked_about_if_it_comes_unasked(text):
    assert given(text, "address", flow="deliver") == AGAIN


@pytest.mark.parametrize(
    "text",
    [
        "the one going to 12 Elm Street, Austin",
        "把寄到杭州市文三路100号的订单退了",
        "寄到杭州市余杭区文一西路的键盘",
        "I have 2 questions, about delivery",
        "order W1234567, blue kettle",
        "杭州",
    ],
)
def test_a_description_is_no_address(text):
    assert message(text, "address").addresses == []


@pytest.mark.parametrize(
    ("held", "text", "address"),
    [
        (CN, "门牌号是20号不是2号", "南京市鼓楼区中山路20号5栋301室"),
        (CN.replace("2号", "120号"), "改成20号", "南京市鼓楼区中山路20号5栋301室"),
        (CN, "写错了，是6栋302室", "南京市鼓楼区中山路2号6栋302室"),
        (f"{CN} 13800138000", "电话改成13900139000", f"{CN} 13900139000"),
        (US, "oops zip is 83703", "7 Cedar St, Boise ID 83703"),
        (US, "83703 not 83702", "7 Cedar St, Boise ID 83703"),
        (US, "yes but add apt 4", "7 Cedar St, apt 4, Boise ID 83702"),
        (US, "sorry i meant 17 Cedar St", "17 Cedar St, Boise ID 83702"),
        ("5 Oak St Apt 4, Salem", "sorry, it's apt 5", "5 Oak St apt 5, Salem"),
        (CN, "地址不对", AGAIN),
        (CN, "不是鼓楼区 是玄武区", AGAIN),
        (CN, "改成太平路9号", AGAIN),
        (CN, "改成玄武区太平路9号", AGAIN),
        (CN, "不是3号", AGAIN),
        (US, "the city is Nampa", AGAIN),
        (US, "it's 9 not 7", "9 Cedar St, Boise ID 83702"),
        (US, "the house number is 71", "71 Cedar St, Boise ID 83702"),
        (CN, "是310室不是301", "南京市鼓楼区中山路2号5栋310室"),
        (US, "it's 9 not 8", AGAIN),
        (US, "that's the wrong address", AGAIN),
    ],
)
def test_a_correction_amends_the_address_or_asks_for_all_of_it(held, text, address):
    fields = {"flow": "deliver", "confirming": True, "slots": {"address": held}}
    assert outcome(message(text, **fields).amended_address()) == address
    assert outcome(from_words(PACK, scene(text, **fields), "address", text)) == address


@pytest.mark.parametrize(
    "text", ["yes", "3号能到吗", "地址没错", "不是台灯 是耳机那单", "no, order 55012", US]
)
def test_other_messages_amend_nothing(text):
    assert message(text, flow="deliver", confirming=True, slots={"address": US}).amended_address() is None


def test_a_street_alone_never_replaces_a_whole_address():
    fields = {"flow": "deliver", "confirming": True, "slots": {"address": US}}
    assert given("make it 9 Fir Ave", "address", **fields) == "9 Fir Ave, Boise ID 83702"
    assert given("my sister says that it should be 9 Fir Ave", "address", **fields) == AGAIN
