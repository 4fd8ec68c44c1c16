import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from handrail.authoring.drafting import schemas

ROOT = Path(__file__).parents[4]
FILES = schemas.files()
PACKS = [*ROOT.glob("packs/*/pack.yaml"), *ROOT.glob("tests/fixtures/release-1/packs/*/pack.yaml")]


def errors(name, text):
    validator = Draft7Validator(json.loads(FILES[name]))
    documents = filter(None, YAML(typ="safe").load_all(text))
    return [error.json_path for each in documents for error in validator.iter_errors(each)]


@pytest.mark.parametrize("name", FILES)
def test_a_published_schema_is_current_and_describes_every_key(name):
    published = (ROOT / "docs/schemas" / name).read_text(encoding="utf-8")
    assert published == FILES[name], "run `python -m handrail.authoring.drafting.schemas docs/schemas`"
    Draft7Validator.check_schema(schema := json.loads(published))
    keys = [
        (it["title"], *key)
        for it in [schema, *schema["definitions"].values()]
        for key in it["properties"].items()
    ]
    bare = [(model, key) for model, key, it in keys if "description" not in it]
    assert not bare, "add them to handrail/authoring/drafting/descriptions.yaml"


@pytest.mark.parametrize("main", PACKS, ids=lambda it: str(it.parent.relative_to(ROOT)))
def test_shipped_and_released_packs_are_valid(main):
    for name, place in (("pack.json", "."), ("flow.json", "flows"), ("scenario.json", "scenarios")):
        for file in (main.parent / place).glob("*.yaml"):
            assert errors(name, file.read_text(encoding="utf-8")) == [], file


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("pack.json", "strcit: true", "$"),
        ("pack.json", "slots: {day: {type: day, ask: When}}", "$.slots.day"),
        ("flow.json", "{title: x, steps: [{write: x, done: x}]}", "$.steps[0]"),
        ("scenario.json", "turns: [{say: hi, staff: shrug}]", "$.turns[0].staff"),
    ],
)
def test_a_mistake_is_found(name, text, place):
    assert errors(name, text) == [place]
