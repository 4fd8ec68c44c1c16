"""Knowledge in more than two languages."""

import pytest

from handrail.knowledge.entries import read_entries
from handrail.knowledge.index import Index

FILES = {
    "faq.en.csv": "id,question,answer\npay,How can I pay?,By card.\nwrap,Do you offer gift wrapping?,Yes.\n",
    "faq.es.csv": "id,question,answer\npay,¿Qué métodos de pago hay?,Visa.\n",
    "faq.ja.csv": "id,question,answer\npay,クレジットカードはつかえますか,はい。\n",
    "faq.ar.csv": "id,question,answer\npay,هل أستطيع الدفع بالبطاقة؟,نعم.\n",
    "faq.old.csv": "id,question,answer,language\npay,Comment payer ?,Visa.,fr\n"
    "pay,Wie kann ich bezahlen?,Sie können bei uns mit Karte oder auf Rechnung bezahlen.,\n",
}
LANGUAGES = ["en", "zh", "es", "ja", "ar", "fr", "de"]


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_a_language_comes_from_the_name_or_the_column_or_else_the_text(folder):
    found = {it.language: it.questions[0][:7] for it in read_entries(folder, LANGUAGES) if it.id == "pay"}
    assert found.keys() == {*LANGUAGES} - {"zh"}
    assert (found["es"], found["fr"], found["de"]) == ("¿Qué mé", "Comment", "Wie kan")

    (folder / "faq.zh.csv").write_text("id,question,answer\npay,怎么付款,刷卡。\n", encoding="utf-8")
    fewer = {*LANGUAGES} - {"zh", "fr"}
    assert {it.language for it in read_entries(folder, fewer)} == fewer


@pytest.mark.parametrize(
    ("language", "typed", "answer"),
    [
        ("es", "que metodos de pago hay", "Visa."),
        ("ja", "クレジットカードつかえますか", "はい。"),
        ("ar", "هل استطيع الدَّفع بالبطاقه", "نعم."),
    ],
)
def test_a_customer_gets_the_entry_in_their_language_however_they_spell(folder, language, typed, answer):
    found = Index(read_entries(folder, LANGUAGES), None).search(typed, language)
    assert (found.verdict, found.passages[0].answer) == ("trusted", answer)


def test_an_entry_in_another_language_is_only_offered(folder):
    index = Index(read_entries(folder, LANGUAGES), None)
    found = index.search("Do you offer gift wrapping?", "es")
    assert (found.verdict, found.near[0].id, found.near[0].foreign) == ("weak", "wrap", True)
    assert index.fetch("wrap", "es").verdict == "trusted"


def test_more_languages_change_nothing_for_english(folder):
    entries = read_entries(folder, LANGUAGES)
    every, alone = Index(entries, None), Index([it for it in entries if it.language == "en"], None)
    for typed in ("can I pay by visa", "how do I pay", "gift wrap?"):
        assert every.search(typed, "en") == alone.search(typed, "en")
