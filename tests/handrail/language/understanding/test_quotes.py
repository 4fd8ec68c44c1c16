"""Others' words go, and none of the customer's own."""

import pytest

from handrail.language.understanding import quotes
from handrail.language.understanding.letter_words import letter_words


def own_words(text):
    return quotes.own_words(text, letter_words())


WROTE = "On Mon, 4 Jan 2027 at 10:02, Shop <help@shop.example> wrote:"
QUOTES = [
    f"{WROTE}\n> Return the kettle?\n>\n> Reply yes.",
    WROTE.replace("<", "<\n") + "\n\n> Return the kettle?",
    "Am 04.01.2027 um 10:02 schrieb Shop:\n> Return the kettle?",
    "> Return the kettle?",
    "-----Original Message-----\nFrom: Shop\nSent: Monday\nSubject: Kettle\n\nReturn the kettle?\nReply yes.",
    "_" * 32 + "\nFrom: Shop <help@shop.example>\nSent: Monday\nTo: Me\n\nReturn the kettle?",
    "在 2027-01-04 10:02:00，商店 写道：\n>要退水壶吗？",
    "商店 <help@shop.example> 于2027年1月4日周一 10:02写道：\n\n> 要退水壶吗？",
    "-------- 原始邮件 --------\n发件人: 商店\n发送时间: 2027年1月4日\n主题: 水壶\n\n要退水壶吗？",
    "「客服：要退水壶吗？\n1. 水壶」\n- - - - - - - - - - - - - - -",
    '这是一条引用/回复消息：\n"客服:\n要退水壶吗？"\n------',
]
SIGNATURES = [
    "Sent from my phone",
    "Get Outlook for iOS",
    "发自我的iPhone",
    "Best regards,\nAnn Lee\n+1 415 555 0132",
    "-- \nAnn Lee\nann@home.example",
    "祝好\n王芳",
]


@pytest.mark.parametrize("added", QUOTES + SIGNATURES)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_quote_or_signature_goes(added, newline):
    assert own_words(f"Yes\n\n{added}".replace("\n", newline)) == "Yes"


@pytest.mark.parametrize("added", QUOTES + SIGNATURES)
@pytest.mark.parametrize("more", ["but only the lamp", "P.S. not the kettle", "- not the kettle", "等等"])
def test_words_below_a_quote_or_signature_stay(added, more):
    assert own_words(f"Yes\n\n{added}\n\n{more}") == f"Yes\n{more}"


@pytest.mark.parametrize("quote", QUOTES)
def test_a_quote_alone_leaves_nothing(quote):
    assert own_words(quote) == ""


def test_words_between_quotes_stay():
    assert own_words(f"{WROTE}\nwell\n> The lamp?\nyes\n> The kettle?\nno") == "well\nyes\nno"


def test_a_line_above_a_heading_is_not_taken_for_its_start():
    assert own_words(f"Yes\nOn 5 Jan 2027 only\n{WROTE}\n> Tomorrow?") == "Yes\nOn 5 Jan 2027 only"


@pytest.mark.parametrize(
    "text",
    [
        "Yes\nThanks, but only the lamp",
        "Yes\nThanks,\nOnly The Lamp",
        "Yes\nThanks\nStore Credit",
        "Yes\nThanks, Blue Kettle",
        "Yes\n--\nnot the kettle",
        "好\n祝好\n先别退",
        "好\n--\n等等",
        "Yes\n\nOn second thoughts, do as I wrote:\nkeep the kettle",
        "Yes\nSent from my phone so keep the kettle",
        "Yes\nFrom: the blue one\nTo: the black one",
        "「台灯」不要退\n------\n水壶退",
        ">_< no",
    ],
)
def test_what_only_looks_like_one_stays(text):
    assert own_words(text) == text
