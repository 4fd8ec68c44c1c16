"""A letter does what its middle line does, in each language."""

import pytest

from handrail.language.understanding.letter_words import letter_words
from handrail.language.understanding.quotes import own_words
from tests.handrail.language.understanding.scenes import scene, values

# The frame, a yes, and a request.
LETTERS = {
    "en": (
        "Dear Sir or Madam,\n\nI hope you are well. {}\n\nKind regards,\nEmma",
        "Yes please.",
        "I'd like to return the keyboard from order #W2378190, it is broken.",
    ),
    "de": (
        "Sehr geehrte Damen und Herren,\n\n{}\n\nMit freundlichen Grüßen\nEmma Müller",
        "Ja, bitte.",
        "ich möchte die Tastatur zurückgeben.",
    ),
    "es": ("Estimados señores:\n\n{}\n\nUn saludo,\nEmma", "Sí, por favor.", "Quiero devolver el teclado."),
    "fr": ("Madame, Monsieur,\n\n{}\n\nCordialement,\nEmma", "Oui.", "Je voudrais retourner le clavier."),
    "pt": ("Olá,\n\n{}\n\nObrigada,\nEmma da Silva", "Sim, por favor.", "Quero devolver o teclado."),
    "zh": ("尊敬的客服：\n您好！\n{}\n此致\n敬礼\n王芳", "确认", "我要退货，键盘坏了"),
    "zh-Hant": ("您好：\n\n{}\n\n謝謝\n陳美玲 敬上", "確認", "我要退貨，鍵盤壞了"),
    "ja": (
        "ご担当者様\n\nお世話になっております。\n{}\n\nよろしくお願いいたします。\n山田花子",
        "はい。",
        "キーボードを返品したいです。",
    ),
    "ar": ("السلام عليكم،\n\n{}\n\nمع التحية،\nسارة أحمد", "نعم", "أريد إرجاع لوحة المفاتيح"),
}


def meaning(reading):
    return reading.consent, reading.extraction.commands


@pytest.mark.parametrize("language", LETTERS)
def test_a_frame_changes_nothing(retail, language):
    frame, yes, request = LETTERS[language]
    for text, state in (
        (yes, {"flow": "refund", "asking": "confirm"}),
        ("2", {"flow": "refund", "asking": "order", "listed": ["Lamp", "Kettle"]}),
    ):
        plain, framed = (
            retail.read(scene(it, language=language, **state)) for it in (text, frame.format(text))
        )
        assert meaning(framed) == meaning(plain)
        assert plain.consent == "yes" or plain.extraction.commands
    assert own_words(frame.format(request), letter_words()) == request


def test_the_name_under_a_sign_off_is_no_value(retail):
    reading = retail.read(scene("Hi,\n\nIt leaks\n\nThanks,\nEmma", "refund", "reason"))
    assert values(reading) == {"reason": "It leaks"}


@pytest.mark.parametrize("letter", ["Hi,\n\n{}\n\nBest,\nEmma", "Here you are.\n\nThanks,\n{}"])
def test_an_address_that_was_asked_for_stays_whole(retail, letter):
    address = "Ann Lee\n4 Elm Road\nDallas, TX 75001\n+1 415 555 0132"
    assert address in (
        retail.read(scene(letter.format(address), "change_address", "address")).text or letter.format(address)
    )
