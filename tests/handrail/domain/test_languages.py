"""Choosing among a pack's languages, and writing figures in one."""

import json

import pytest

from handrail import locales
from handrail.domain.formats import isolated, unmarked
from handrail.domain.languages import nearest
from handrail.domain.pack import from_definition
from handrail.domain.templates import evaluate, render
from handrail.packfiles import PackError, load_pack

FLOWS = "flows: {hello: {title: T, steps: [{say: {en: Hi, zh: 你好}}]}}\n"


def pack_of(folder, head):
    (folder / "pack.yaml").write_text(f"name: tiny\n{head}\n{FLOWS}", encoding="utf-8")
    return load_pack(folder)


@pytest.mark.parametrize(
    ("wanted", "among", "expected"),
    [
        ("pt-BR", "zh en pt", "pt"),
        ("zh-TW", "zh zh-Hant", "zh-Hant"),
        ("ZH_hk", "zh zh-Hant", "zh-Hant"),
        ("zh-TW", "en zh", "zh"),
        ("zh-CN", "zh-Hant zh", "zh"),
        ("ru, en;q=0.5, de;q=0.8", "en de", "de"),
        ("de;q=0", "de en", "en"),
        ("ru", "zh en", "en"),
        ("<b>", "zh es", "es"),
    ],
)
def test_the_nearest_language(wanted, among, expected):
    assert nearest(wanted, among.split(), otherwise="es") == expected


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("de", "{{ 1234.5 | money('EUR') }}", "1.234,50 EUR"),
        ("ja", "{{ 1500 | money('JPY') }} {{ '2027-01-05' | day }}", "1,500 JPY 1月5日(火)"),
        ("es", "{{ ['a', 'b', 'c'] | listed('or') }}", "a, b o c"),
        ("ar", "{{ 2 | plural(one='a', two='b', other='c') }} {{ 11 | plural(two='b', other='#') }}", "b 11"),
        (
            "ar",
            "طلب {{ '#W12-34' }} بمبلغ {{ 9.5 | money('USD') }}.",
            "طلب \u2066#W12-34\u2069 بمبلغ \u20669.50 USD\u2069.",
        ),
        (
            "ar",
            "طلب {{ [{'id': 1, 'name': 'Lamp', 'options': {'colour': 'red'} }] | units('id') }}",
            "طلب \u20661 × Lamp (red)\u2069",
        ),
        ("tlh", "{{ 1234.5 | money }}", "1,234.50"),
    ],
)
def test_a_text_follows_its_language(language, source, expected):
    assert render(source, {"language": language, "today": "2027-01-02"}) == expected


def test_an_amount_for_a_tool_is_the_same_in_every_language():
    assert evaluate("12.5 | money", {"language": "de"}) == "12.50"


def test_direction_marks_leave_links_whole_and_are_put_once():
    text = "تتبع #W1 https://example.com/a-1 أو a.b@example.com"
    once = isolated(text)
    assert once == isolated(once) == text.replace("#W1", "\u2066#W1\u2069")
    assert unmarked(once) == text


def test_a_pack_starts_in_its_first_language_and_carries_no_other(tmp_path):
    pack = pack_of(tmp_path, "languages: [en]")
    assert (pack.language, pack.nearest("zh")) == ("en", "en")
    assert '"zh"' not in pack.definition()


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        ("languages: [en]\nlanguage: zh", "zh is not among the pack's `languages`"),
        ("languages: [en, tlh]", "locales/tlh.yaml"),
        ("languages: [English]", "'English' is not a language tag"),
    ],
)
def test_a_wrong_language_is_named(tmp_path, head, cause):
    with pytest.raises(PackError) as caught:
        pack_of(tmp_path, head)
    assert cause in caught.value.mistakes[0].cause


def test_a_definition_from_before_languages_writes_as_it_did(tmp_path):
    stored = json.loads(pack_of(tmp_path, "").definition())
    del stored["languages"], stored["formats"]
    pack = from_definition(locales.completed(json.dumps(stored)))
    source = "{{ '2026-01-06' | day }} {{ [{'k': 'a'}] | units('k') }}"
    said = [render(source, pack.speaking(it) | {"today": "2027-01-02"}) for it in pack.languages]
    assert said == ["2026年1月6日周二 a×1", "Tue 6 Jan 2026 1 × a"]
