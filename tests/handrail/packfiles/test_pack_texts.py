"""Sentences in texts/LANGUAGE.yaml, and the engine's own in its locale files."""

import re

import pytest

from handrail import locales
from handrail.domain.templates import names_in
from handrail.packfiles import PackError, PackSource, load_pack, source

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
        ({"texts/zh.yaml": "bye: x\nhii: x"}, "flows/hello.yaml:4", "zh.yaml has no text 'hi'; did you mean"),
        ({"texts/en.yaml": "hi: x"}, "pack.yaml:2", "texts/en.yaml has no text 'bye'"),
        ({"texts/en.yaml": "bye: x\nhi: '{{ y }}'"}, "texts/en.yaml:2", "variable 'y' is not defined"),
        ({"texts/en.yaml": "bye: x\nhi: [x]"}, "texts/en.yaml:2", "texts.en.hi should be text"),
        ({"texts/chinese.yaml": "hi: x"}, "texts/chinese.yaml:1", "'chinese' is not a language tag"),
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


def test_a_sentence_shows_the_same_values_in_every_locale():
    for name, each in locales.by_name("wording").items():
        assert names_in(each["zh"]) == names_in(each["en"]), name
    for name, each in locales.by_name("widget").items():
        zh, en = (sorted(re.findall(r"\{\w+\}", str(each[it]))) for it in ("zh", "en"))
        assert zh == en, name
