import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.channels import wecom_crypto
from handrail.channels.base import Refused, numbered, split
from handrail.channels.chatwoot import Chatwoot, ChatwootSettings
from handrail.channels.chatwoot_text import as_posted
from handrail.channels.wecom import WeCom, WeComSettings
from handrail.domain.base import Choice
from handrail.errors import Problem
from handrail.store.channels import Cursor
from starter.channels.wecom_pull import pause
from tests.standins.chatwoot import ChatwootStandIn
from tests.standins.chatwoot_markdown import RENDERED, rendered
from tests.standins.hosting import hosted
from tests.standins.wecom import SECRET, WeComStandIn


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


@pytest.mark.parametrize("inbox", RENDERED)
@pytest.mark.parametrize(
    "text",
    ["20*30*5cm", "Which?\n3. lamp\n7) kettle\n\n- a\n+ b", "# 1\n> a\n===", "[a](b) `c` &amp; <b>d</b> \\*"],
)
def test_text_that_chatwoot_would_change_arrives_as_written(inbox, text):
    assert rendered(text, inbox) != text
    assert rendered(as_posted(text, inbox), inbox) == text


SIGNS = [
    *"\\`*_~[]()<>&#;!?.,:|+-=\"'{%} \n\na1字",
    "(c)",
    "(TM)",
    "&lt;",
    "1. ",
    "    ",
    "https://a.example/",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(SIGNS), max_size=20).map("".join), st.sampled_from(RENDERED))
def test_any_text_arrives_as_written_but_for_spaces_at_line_ends_and_blank_lines(text, inbox):
    def lines(text):
        return [line.rstrip() for line in text.splitlines() if line.strip()]

    posted = as_posted(text, inbox)
    assert "{{" not in posted and "{%" not in posted
    assert lines(rendered(posted, inbox)) == lines(text)


def test_addresses_stay_whole_in_the_widget_and_a_note_mentions_nobody():
    text = "See https://shop.example/a--b?c=*_d_. Or write to first_last@shop.example"
    assert as_posted(text, "Channel::WebWidget") == text.replace("https", "<https").replace("d_.", "d_>.")
    assert as_posted("https://a.example/s?f[size]=M", "Channel::Email") == "<https://a.example/s?f[size]=M>"
    assert as_posted('"www.shop.example"', "Channel::Email") == r"\"www\.shop.example\""
    assert "mention://" not in as_posted("(mention://user/1/a)", "Channel::WebWidget")


async def test_the_check_says_that_identity_validation_needs_a_newer_chatwoot(monkeypatch):
    standin = ChatwootStandIn()
    standin.version = "4.16.2"
    async with hosted(standin) as environment:
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        chatwoot = Chatwoot(ChatwootSettings(identity_inbox=3))
        with pytest.raises(Refused, match=r"IDENTITY_INBOX needs Chatwoot 4\.17"):
            await chatwoot.check()
        await chatwoot.close()


def test_failed_pulls_grow_rarer_and_a_new_callback_never_waits():
    def pauses(**fields):
        return [pause(Cursor(since=0, failures=n, **fields), 60) for n in (0, 1, 2, 3, 5000)]

    assert pauses() == [60, 120, 240, 480, 480]
    assert pauses(asked=1, tried=1) == [2, 4, 8, 16, 480]
    assert max(pauses(asked=2, tried=1)) <= 0


@pytest.fixture
async def wecom_standin(monkeypatch):
    async with hosted(standin := WeComStandIn()) as environment:
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        yield standin


@pytest.mark.parametrize("code", [40001, 40014, 42001])
async def test_a_token_that_wecom_has_dropped_is_renewed_and_no_empty_field_is_sent(wecom_standin, code):
    wecom = WeCom(WeComSettings())
    await wecom.check()
    wecom_standin.access_token, wecom_standin.stale_code = "renewed", code
    await wecom.pull(wecom_standin.account, "", "")
    await wecom.close()
    assert wecom_standin.pulls == [{"open_kfid": wecom_standin.account}]


async def test_each_step_of_wecoms_set_up_names_the_next(wecom_standin, monkeypatch):
    monkeypatch.delenv("HANDRAIL_WECOM_SECRET")
    with pytest.raises(Problem, match=r"HANDRAIL_WECOM_SECRET.*must be set"):
        WeComSettings.given()
    monkeypatch.delenv("HANDRAIL_WECOM_OPEN_KFID")
    for given_, step in [({}, "SECRET is not set"), ({"secret": SECRET}, f"KFID.*{wecom_standin.account}")]:
        wecom = WeCom(WeComSettings(**given_))
        with pytest.raises(Refused, match=step):
            await wecom.check()
        await wecom.close()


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
    wecom_standin, text, offered, items
):
    wecom_standin.write(session := wecom_standin.session(), "hello")
    wecom = WeCom(WeComSettings())
    await wecom.send(wecom.address(wecom_standin.account, session.user), text, "key", offered)
    await wecom.close()
    assert session.received == [text]
    assert [[item["content"] for item in menu] for menu in session.menus] == ([items] if items else [])
