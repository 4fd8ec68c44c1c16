"""Sentences in texts/LANGUAGE.yaml, and the engine's own in its locale files."""

import pytest

from handrail import locales
from handrail.authoring.check import check_pack
from handrail.packfiles import PackError, PackSource, load_pack, source
from handrail.packfiles.placeholders import differences
from handrail.packfiles.translations import locale_faults
from handrail.settings import Settings

FILES = {
    "pack.yaml": "name: tiny\nwording: {noted: {text: bye}}\n",
    "flows/hello.yaml": "title: T\nsteps:\n- {lookup: f, args: {text: today}, as: x}\n- say: {text: hi}\n",
    "texts/en.yaml": "bye: Bye\nhi: Hi {{ x }}\n",
    "texts/zh.yaml": "bye: 再见\nhi: 你好 {{ x }}\n",
}


def write(folder, changes=None):
    for name, text in (FILES | (changes or {})).items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
    return folder


def test_a_named_text_gives_the_same_pack_as_one_written_in_place(tmp_path):
    in_place = {
        "pack.yaml": "name: tiny\nwording: {noted: {en: Bye, zh: 再见}}\n",
        "flows/hello.yaml": FILES["flows/hello.yaml"].replace(
            "{text: hi}", "{en: 'Hi {{ x }}', zh: '你好 {{ x }}'}"
        ),
        "texts/en.yaml": None,
        "texts/zh.yaml": None,
    }
    assert load_pack(write(tmp_path / "named")) == load_pack(write(tmp_path / "in_place", in_place))


def test_the_only_file_serves_for_both_languages(tmp_path):
    assert load_pack(write(tmp_path, {"texts/zh.yaml": None})).wording["noted"].of("zh") == "Bye"


@pytest.mark.parametrize(
    ("changes", "place", "cause"),
    [
        (
            {"texts/en.yaml": "bye: x\nhii: x", "texts/zh.yaml": ""},
            "flows/hello.yaml:4",
            "'hi'; did you mean",
        ),
        ({"texts/en.yaml": "bye: x\nhi: '{{ y }}'"}, "texts/en.yaml:2", "variable 'y' is not defined"),
        ({"texts/en.yaml": "bye: x\nhi: [x]"}, "texts/en.yaml:2", "texts.en.hi should be text"),
        (
            {"pack.yaml": "name: t\nlanguages: [en, chinese]"},
            "pack.yaml:2",
            "'chinese' is not a language tag",
        ),
        ({"examples/zh.yaml": "chat:\n  helo: {examples: [a]}"}, "examples/zh.yaml:2", "small talk 'helo'"),
        ({"pack.yaml": "name: tiny\nwording: {noted: {text: [a]}}"}, "pack.yaml:2", "has no text"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, changes, place, cause):
    with pytest.raises(PackError) as caught:
        load_pack(write(tmp_path, changes))
    [mistake] = caught.value.mistakes
    assert f"{mistake.file.relative_to(tmp_path)}:{mistake.line}" == place
    assert cause in mistake.cause


def test_an_edited_text_is_taken_with_no_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "LOOK_SECONDS", 0)
    packs = PackSource(write(tmp_path))
    (tmp_path / "texts/en.yaml").write_text("bye: Farewell\nhi: Hi")
    assert packs.current().wording["noted"].of("en") == "Farewell"


@pytest.mark.parametrize(
    "name", ["wording", "widget", "consent", "longer_consent", "set_phrases", "refusals"]
)
def test_every_locale_has_the_same_names(name):
    found = locales.section(name)
    assert list(found["zh"]) == list(found["en"])


@pytest.mark.parametrize("language", locales.shipped())
def test_every_locale_has_each_sentence_with_the_same_values(language):
    assert list(locale_faults(locales.locale(language))) == []


def test_a_locale_that_lacks_a_sentence_or_a_placeholder_is_found():
    english = locales.locale("en")
    name = next(name for name, it in english["widget"].items() if "{" in it)
    wording = {key: it for key, it in english["wording"].items() if key != "noted"}
    found = dict(locale_faults({"wording": wording, "widget": english["widget"] | {name: "Hola"}}))
    assert list(found) == [("wording", "noted"), ("widget", name)]


@pytest.mark.parametrize(
    ("original", "translation", "fault"),
    [
        ("Refund {{ o.total | money(o.currency) }} for {{ o.id }}", "Reembolso de {{ o.id }}", "`o.total`"),
        ("{{ total | money(currency) }}", "{{ total }}", "leaves out `currency`"),
        ("{{ total }}", "{% if total %}Reembolso{% endif %}", "leaves out `total`"),
        ("{{ total }}", "{% set x = total %}Reembolso", "leaves out `total`"),
        ("{{ o.id }}", "{{ o.id }} {{ o.note }}", "shows `o.note`"),
        ("{% if fee %}There is a fee.{% endif %}", "Hay un cargo.", "does not depend on `fee`"),
        ("{{ n | plural(one='# day', other='# days') }}", "{{ n | plural(other='días') }}", "leaves out `n`"),
        ("Done.", " ", "is empty"),
        ("{{ n | plural(one='# day', other='# days') }}", "{{ n }}日", None),
        ("{{ car.name.en }} {{ city_en }}", "{{ car.name.es }} {{ city_es }}", None),
        ("{{ 'it' if things | length == 1 else 'them' }}", "それ", None),
        ("{% for it in all %}{{ it.name }}{% endfor %}", "{{ all | map(attribute='name') | listed }}", None),
    ],
)
def test_a_translation_shows_what_its_original_does(original, translation, fault):
    found = "; ".join(differences(original, translation, ["en", "es"]))
    assert fault in found if fault else not found


async def reported(folder, changes):
    report = await check_pack(write(folder, changes), Settings())
    told = [
        [f"{it.file.relative_to(folder)}:{it.line}: {it.cause}" for it in each]
        for each in (report.mistakes, report.warnings)
    ]
    return report.pack, *told


async def test_a_missing_or_differing_text_is_a_mistake_and_the_pack_still_loads(tmp_path):
    listed = FILES["pack.yaml"] + "languages: [en, zh]\n"
    hello = FILES["flows/hello.yaml"].replace("title: T", "title: {en: T, zh: T}")
    changes = {
        "pack.yaml": listed,
        "flows/hello.yaml": hello,
        "texts/zh.yaml": "hi: 你好",
        "texts/es.yaml": "[",
    }
    pack, mistakes, _ = await reported(tmp_path, changes)
    assert pack.wording["noted"].of("zh") == "Bye"
    assert mistakes == [
        "pack.yaml:2: texts/zh.yaml has no text 'bye'",
        "texts/zh.yaml:1: 'hi' leaves out `x`, which the original shows",
    ]


async def test_a_pack_that_names_no_languages_is_only_warned_and_only_of_a_summary(tmp_path):
    write = "{write: w, args: {a: customer_id}, succeeded: result.ok, summary: {text: hi}, done: {text: hi}}"
    hello = FILES["flows/hello.yaml"].replace("say: {text: hi}", write)
    changes = {"flows/hello.yaml": hello, "texts/zh.yaml": "bye: 再见\nhi: 你好"}
    _, mistakes, warnings = await reported(tmp_path, changes)
    assert (mistakes, warnings) == ([], ["texts/zh.yaml:2: 'hi' leaves out `x`, which the original shows"])


async def test_examples_of_a_flow_that_is_gone_get_a_warning(tmp_path):
    _, mistakes, warnings = await reported(tmp_path, {"examples/zh.yaml": "flows:\n  helo: {verbs: [a]}"})
    assert not mistakes and any("'helo', which is no flow" in it for it in warnings)


async def test_a_text_written_in_place_is_translated_until_it_changes(tmp_path):
    files = {"pack.yaml": "name: tiny\nlanguages: [en, zh]", "texts/en.yaml": None, "texts/zh.yaml": None}
    files["flows/hello.yaml"] = "title: '{{ today }}'\nsteps: [say: We open at 9.]"
    _, [mistake], _ = await reported(tmp_path, files)
    files["texts/zh.yaml"] = mistake.split("'")[1] + ": 九点开门。"
    pack, mistakes, warnings = await reported(tmp_path, files)
    assert (pack.flows["hello"].steps[0].say.of("zh"), mistakes, warnings) == ("九点开门。", [], [])

    files["flows/hello.yaml"] = files["flows/hello.yaml"].replace("9", "10")
    pack, [mistake], [warning] = await reported(tmp_path, files)
    assert pack.flows["hello"].steps[0].say.of("zh") == "We open at 10."
    assert "has no text 'we_open_at_10__" in mistake
    assert mistake.endswith(", the translation of 'We open at 10.'")
    assert "its original has changed" in warning
