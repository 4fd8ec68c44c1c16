"""Each shipped language's words of consent, and its topics for staff."""

from pathlib import Path

import pytest

from handrail import locales
from handrail.data import read_data
from handrail.language.understanding import exact, topics
from handrail.language.understanding.consent import read_consent
from handrail.language.understanding.phrasebook import Phrasebook
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.vocabulary import WORD
from handrail.locales.sections import ReadingSections
from handrail.packfiles import PackError, load_pack

YES = {
    "es": "Sí|si|¡Sí, por favor!|si gracias|sí es correcto|si, está bien|dale|de acuerdo, gracias|vale",
    "pt": "Sim|pode sim|sim, por favor|ta bom|isso mesmo|sim obrigada",
    "fr": "Oui|oui, s’il vous plaît|daccord|d'accord merci|allez-y|c'est ça",
    "de": "Ja|ja bitte|bestaetigt|Ja, danke schön|in Ordnung|ja, mach das"
    "|ja, machen Sie das|na dann los|ja, herzlichen Dank",
    "ja": "はい|はい、お願いします。|よろしくお願い致します|それで大丈夫です|ＯＫです|ﾊｲ|進めて下さい|確定"
    "|はい、大丈夫です。",
    "ar": "نعم|نَعَمْ|نعم، من فضلك|ايوه|أيوة|أجل|موافق شكراً|تمـــام",
    "zh": "好哒|成|是滴|OK的|没问题|行就这么办|确认信息无误|照你说的办|没有意见",
    "en": "yess|yse|aye|sure thing|yes, much appreciated",
    "zh-Hant": "得|確認|好喔|沒問題|係呀|好，麻煩你了|ok",
}
NOT_YES = {
    "es": "si es gratis|si es correcto|si procede|y si acepto|¿sí|sí...|ya|ja|yes|sim|ok gracias|sí, pero no",
    "pt": "se sim|sim?|já|si|pode ser|sim, mas não|pois sim|obrigado",
    "fr": "si|si oui|oui mais|ouais ouais|ça marche, merci|pas d'accord|oui ?|ja",
    "de": "ja ja|ja, aber|passt schon|ja schon|na ja|ja und|jein|oui|danke"
    "|kein Problem|kein Problem, passt|das wäre nett|na wunderbar|ok :)",
    "ja": "結構です|いいです|大丈夫|はい、結構です|ううん|はいはい|確認|是"
    "|そのままでお願いします|はい？|じゃあいいよ|ほなええで",
    "ar": "نعم؟|أجّل|أَجِّلْ|نعم لكن|غير موافق|ماشي صحيح|إن شاء الله|نعم، لا|لا، مانع|شكرا",
    "zh": "要是|需要是|要是可以|好的，要是没问题|好麻烦啊|行行好|啊对对对|没问题就提交|好好确认|确认成"
    "|没意见就提交|金额对的就提交|确定金额没错|是按这个办|可以帮我处理|我赶紧确认|核对过了",
    "zh-Hant": "要是|得確認|是喔|我要確認|係咪|唔好|好的，謝謝|はい",
    "en": "sí|ja|oui|sim|はい|نعم",
}
FILES = {it.stem: read_data(it) for it in Path(locales.__file__).parent.glob("reading/*.yaml")}
BOOKS = {
    tag: Phrasebook({it: FILES[it] for it in (tag, *own.get("mixes_with", []))}) for tag, own in FILES.items()
}


def rows(table):
    return [(language, text) for language, texts in table.items() for text in texts.split("|")]


def consent(language, text):
    return read_consent(text, BOOKS[language]).consent


def test_a_plain_yes_counts_in_its_own_language():
    assert [row for row in rows(YES) if consent(*row) != "yes"] == []


def test_nothing_else_does():
    assert [row for row in rows(NOT_YES) if consent(*row) == "yes"] == []


def test_a_refusal_or_a_wait_is_a_no():
    noes = {
        "es": "no|sí, espera",
        "de": "lieber nicht",
        "fr": "attendez",
        "ja": "はい、ちょっと待って",
        "ar": "لا، شكرا",
    }
    assert [row for row in rows(noes) if consent(*row) != "no"] == []


@pytest.mark.parametrize("language", sorted(BOOKS))
def test_no_negation_is_part_of_a_yes(language):
    book = BOOKS[language]
    ReadingSections.model_validate(book.own)
    yes = book.own["consent"]["clear"][0]
    spoilers = [it.strip("*") for it in book.listed("negations", "words") + book.listed("declining", "opens")]
    replies = [reply for it in spoilers for reply in (f"{it} {yes}", f"{yes}, {it}")]
    # "Yes, that's fine", though its second half alone may decline.
    assert {it for it in replies if consent(language, it) == "yes"} <= {"はい, 大丈夫です"}


@pytest.mark.parametrize("language", sorted(BOOKS))
def test_a_no_before_a_comma_does_not_join_the_words_after_it(language):
    book = BOOKS[language]
    phrases = map(book.spelt, book.listed("consent", "clear") + book.listed("consent", "bare"))
    cuts = [(it[: word.end()], it[word.end() :]) for it in phrases for word in WORD.finditer(it)]
    replies = [f"{start}, {rest}" for start, rest in cuts if rest and consent(language, start) == "no"]
    assert [it for it in replies if consent(language, it) == "yes"] == []


def test_with_no_list_nothing_typed_consents():
    assert [read_consent(it, Phrasebook({"xx": {}})).consent for it in ("yes", "ok", "👍", "")] == [None] * 4


def test_a_kind_of_consent_that_does_not_exist_is_refused(tmp_path):
    (tmp_path / "pack.yaml").write_text("name: tiny\nlanguages: [en]\nflows: {}")
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/en.yaml").write_text("consent: {clear: [aye], refusal: [nay]}")
    with pytest.raises(PackError, match=r"(?s)en.yaml.*refusal"):
        load_pack(tmp_path)


def test_a_line_is_chosen_in_the_language():
    chosen = {
        "es": "la segunda, por favor|el 2º",
        "fr": "le 2ème",
        "ja": "2番目でお願いします|二つ目",
        "ar": "الثاني|رقم ٢",
    }
    for language, text in rows(chosen):
        assert exact.list_numbers(text, ["a", "b", "c"], BOOKS[language]).numbers == [2], text


@pytest.mark.parametrize(
    ("text", "person", "risk"),
    [
        ("llevo días esperando, pasame con un asesor ya", True, False),
        ("Bitte verbinden Sie mich mit einem Mitarbeiter", True, False),
        ("解決しないのでオペレーターに繋いでください", True, False),
        ("حولني لموظف لو سمحت", True, False),
        ("no quiero hablar con un agente", False, False),
        ("if that fails I want to talk to a human", False, False),
        ("si no me pagan llamo a mi abogado", False, True),
        ("j'en parle à mon avocat", False, True),
        ("سأتصل بالمحامي", False, True),
        ("the battery in my mouse is swollen", False, True),
        ("es riecht verbrannt und das Kabel ist geschmolzen", False, True),
        ("儿子把纽扣电池吞下去了", False, True),
        ("the battery in my mouse is flat", False, False),
        ("do you sell chokers or spark plugs", False, False),
        ("der Preis betrug 20 Euro", False, False),
        ("an economic, intoxicating police costume", False, False),
        ("烫伤膏到哪了", False, False),
    ],
)
def test_a_topic_is_found_inside_a_message_in_any_language(text, person, risk):
    assert (topics.calls_a_person(text, BOOKS.values()), topics.is_risky(text, BOOKS.values())) == (
        person,
        risk,
    )


def test_a_banned_topic_is_a_word_of_each_group_in_one_clause():
    rules = Recogniser(load_pack(Path(__file__).parents[4] / "packs/retail"), [])
    banned = [
        "what do you pay for positive reviews",
        "please write the receipt with a higher amount",
        "能不能把发票开高一些",
        "invéntate unas reseñas",
    ]
    ordinary = [
        "can i get an invoice for my order",
        "the invoice shows more than i paid",
        "i paid yesterday, where do i leave a review",
        "发票金额不对",
        "die rechnung ist höher als bezahlt",
    ]
    assert [it for it in banned + ordinary if rules.banned(it)] == banned
