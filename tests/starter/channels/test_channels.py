import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.channels import wecom_crypto
from handrail.channels.base import numbered, split
from handrail.channels.chatwoot import ChatwootSettings
from handrail.channels.wecom import WeCom, WeComSettings
from handrail.domain.base import Choice
from handrail.errors import Problem
from tests.standins.hosting import hosted
from tests.standins.wecom import WeComStandIn


def test_wecoms_published_example_is_verified_and_decrypted():
    echo = "P9nAzCzyDtyTWESHep1vC5X9xho/qYX3Zpb4yKa9SKld1DsH3Iyt3tP3zNdtp+4RPcs8TgAE7OaBO+FZXvnaqQ=="
    signature, key = "5c45ff5e21c57e6ad56bac8758b79b1d9ac89fd3", "jWmYm7qr5nMoAUwZRjGtBxmz3KA1tkAj3ykkR6q2B2C"
    assert wecom_crypto.signed("QDG6eK", signature, "1409659589", "263014780", echo)
    assert wecom_crypto.decrypt(key, "wx5823bf96d3bd56c7", echo) == b"1616140317555161061"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab 字。\n😀.", max_size=200), st.integers(4, 40))
def test_a_split_keeps_every_word_within_the_limit_and_wastes_no_part(text, limit):
    parts = split(text, limit, lambda part: len(part.encode()))
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(0 < len(part.encode()) <= limit for part in parts)
    assert len(split(text, limit)) <= math.ceil(len(text) / limit)


def test_a_channel_with_no_settings_is_off():
    assert ChatwootSettings.given() is None and WeComSettings.given() is None


def test_half_given_settings_name_what_is_missing(monkeypatch):
    monkeypatch.setenv("HANDRAIL_CHATWOOT_TOKEN", "hush")
    with pytest.raises(Problem, match=r"CHATWOOT_URL is not set.*ACCOUNT_ID is not set.*SECRET is not set"):
        ChatwootSettings.given()


def test_a_bad_setting_is_named_and_not_quoted(monkeypatch):
    for name, value in WeComStandIn().environment("http://127.0.0.1").items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("HANDRAIL_WECOM_OPEN_KFID", " wkA， wkB,")
    assert WeComSettings.given().accounts == ["wkA", "wkB"]
    monkeypatch.setenv("HANDRAIL_WECOM_AES_KEY", "hush")
    with pytest.raises(Problem, match=r"HANDRAIL_WECOM_AES_KEY.*43 letters") as raised:
        WeComSettings.given()
    assert "hush" not in str(raised.value)


async def test_a_conversation_on_the_pull_api_has_no_channel_facts(rig, api, cid):
    assert (await api.get(f"/v1/conversations/{cid}/channel")).status_code == 404
    await rig.say(cid, "你好")
    assert (await api.get(f"/v1/conversations/{cid}/channel")).json() is None


def choices(*labels):
    return [Choice(id=f"c-{number}", label=label) for number, label in enumerate(labels)]


def listing(offered, head="Which?", tail="Reply with a number."):
    return "\n".join([head, *numbered(offered), tail]), offered


@pytest.mark.parametrize(
    ("text", "offered", "items"),
    [
        (*listing(choices("台灯", "水壶")), ["1. 台灯", "2. 水壶"]),
        (*listing(choices(*"abcdefghij")), [f"{n}. {c}" for n, c in enumerate("abcdefghij", 1)]),
        (*listing(choices("字" * 41), head="h" * 1024, tail="t" * 1024), ["1. " + "字" * 41]),
        (*listing(choices(*"abcdefghijk")), None),
        (*listing(choices("字" * 42)), None),
        (*listing(choices("a"), head="字" * 342), None),
        (*listing(choices("a"), tail="字" * 342), None),
    ],
    ids=["list", "ten", "longest", "eleven", "long label", "long head", "long tail"],
)
async def test_wecom_shows_a_list_once_as_a_menu_within_its_limits_and_as_text_beyond(
    monkeypatch, text, offered, items
):
    standin = WeComStandIn()
    standin.write(session := standin.session(), "hello")
    async with hosted(standin) as environment:
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        wecom = WeCom(WeComSettings())
        await wecom.send(wecom.address(standin.account, session.user), text, "key", offered)
        await wecom.close()
    assert session.received == [text]
    assert [[item["content"] for item in menu] for menu in session.menus] == ([items] if items else [])
