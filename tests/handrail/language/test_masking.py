import pytest

from handrail.language.masking import Disguise, details, mask


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("我叫王芳，电话１３８００１３８０００，能开发票吗", "我叫***，电话***，能开发票吗"),
        ("My name is Ann Lee, mail Ann@Example.com", "My name is ***, mail ***"),
        ("card 4111 1111 1111 1111 was charged", "card *** was charged"),
        ("身份证11010519491231002X可以吗", "身份证***可以吗"),
        ("where is #W2378156?", "where is ***?"),
        ("booking QXKRTB please", "booking *** please"),
        ("请寄到杭州市西湖区文三路90号，可以吗", "请寄到***，可以吗"),
        ("it went to 12 Oak Street", "it went to ***"),
        ("send it to 12 Oak Street, Austin, TX 78701 please", "send it to *** please"),
        ("李女士您好，可以的", "***女士您好，可以的"),
        ("Hi Ann, we do.", "Hi ***, we do."),
        ("Is the X200 $1299.00 until 2026-12-31 18:00?", "Is the X200 $1299.00 until 2026-12-31 18:00?"),
        ("满99元包邮，7天无理由退货", "满99元包邮，7天无理由退货"),
    ],
)
def test_details_are_masked_and_the_rest_is_left(text, masked):
    assert mask(text, "CN", ["[A-Z]{6}"]) == masked
    assert mask(masked, "CN", ["[A-Z]{6}"]) == masked


def test_a_detail_can_be_kept_on_purpose():
    text = "Call 400-820-8820, not 13800138000"
    assert mask(text, "CN", keep=["400-820-8820"]) == "Call 400-820-8820, not ***"


def test_an_invented_detail_is_of_the_same_kind_and_the_same_each_time():
    disguise, text = (
        Disguise("CN"),
        "我叫王芳，13800138000，a@b.cn，订单#W2378156，寄到杭州市西湖区文三路90号",
    )
    real, invented = details(text, "CN"), details(disguise(text), "CN")
    assert [it.kind for it in invented] == ["name", "phone", "email", "id", "address"]
    assert not {it.text for it in real} & {it.text for it in invented}
    assert disguise("+86 138 0013 8000").replace(" ", "") == f"+86{invented[1].text}"
    assert disguise("w2378156") == invented[3].text[1:].lower()


def test_every_field_of_an_address_form_is_masked():
    form = "Recipient: Ann Lee\nStreet: Rose Cottage\nApt or unit: 4B\nCity: Bath\nPostcode: BA1 5AJ"
    assert mask(form, "GB") == "Recipient: ***\nStreet: ***\nApt or unit: ***\nCity: ***\nPostcode: ***"
    assert mask("the recipient is Ann Lee", "GB") == "the recipient is ***"
    assert mask("which country is my lamp made in?", "GB") == "which country is my lamp made in?"
