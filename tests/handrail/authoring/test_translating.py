"""A language that Handrail lacks: adding it by files alone, and having the model draft those files."""

import json
import shutil

import pytest
from ruamel.yaml import YAML

from handrail import locales
from handrail.authoring import scenarios
from handrail.authoring.check import check_pack
from handrail.authoring.drafting import pack as drafting
from handrail.authoring.drafting.shop import for_shop
from handrail.authoring.translating import draft_language
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack, read_pack
from handrail.packfiles.translations import translation_faults
from handrail.settings import Settings
from tests.standins import claude

TEXTS = {
    "refund_title": "rimborso",
    "refund_summary": (
        "Rimborso {{ 'di ' ~ back | money(order.currency) if sure }} "
        "per {{ items | units('item_id', order.items) }}"
        ", ordine {{ order.order_id }}{{ ', oltre a ' ~ earlier | money(order.currency) if earlier }}. "
        "{{ 'Non deve restituire nulla. ' if keep }}Motivo: {{ reason }}"
    ),
}
EXAMPLES = """
flows:
  refund:
    examples: [voglio un rimborso, vorrei un rimborso, rimborsatemi, ridatemi i soldi, chiedo il rimborso]
  track_order:
    examples: ["dov'è il mio pacco", quando arriva il pacco, traccia la spedizione, è stato spedito]
"""
REFUND = """
customer: emma
turns:
  - {say: Vorrei un rimborso per favore, state: {language: it}}
  - choose: Return an item for a refund  # five examples are enough to have it offered
  - choose: W2378190
  - say: è arrivato rotto
    reply: ["Rimborso di 19,99 USD", "Motivo: è arrivato rotto", Risponda «sì» per procedere.]
  - {say: "yes", state: {task: {state: AWAITING_CONFIRM}}}
  - {say: Sì, write: {tool: refund_items}, reply: "(it) Done"}
"""


def save(file, content):
    file.parent.mkdir(exist_ok=True)
    file.write_text(content if isinstance(content, str) else json.dumps(content, ensure_ascii=False))


def list_languages(folder, *tags):
    settings = YAML(typ="safe").load(folder / "pack.yaml")
    save(folder / "pack.yaml", settings | {"languages": tags, "language": tags[0]})


def marked(value):
    """Stands for the translation of the sentences that a test does not look at."""
    if isinstance(value, dict):
        return {name: marked(it) for name, it in value.items()}
    return [marked(it) for it in value] if isinstance(value, list) else f"(it) {value}"


async def test_a_tenth_language_is_added_by_files_alone_and_completes_a_refund(tmp_path):
    assert "it" not in locales.shipped()
    shutil.copytree(find_pack("retail"), tmp_path, dirs_exist_ok=True, ignore=lambda *_: ["scenarios"])
    english = locales.locale("en")
    locale = {
        "about": {"name": "Italiano", "english_name": "Italian"},
        "wording": marked(english["wording"]) | {"confirm": "Risponda «sì» per procedere."},
        "widget": marked(english["widget"]),
        "consent": {"clear": ["sì", "confermo"]},
    }
    save(tmp_path / "locales/it.yaml", locale)
    save(tmp_path / "texts/it.yaml", marked(YAML(typ="safe").load(tmp_path / "texts/en.yaml")) | TEXTS)
    save(tmp_path / "examples/it.yaml", EXAMPLES)
    save(tmp_path / "scenarios/rimborso.yaml", REFUND)
    list_languages(tmp_path, "it")

    assert list(translation_faults(*read_pack(tmp_path))) == []
    assert [it async for it in scenarios.play_all(None, tmp_path)] == [("rimborso", None)]


def translator(request):
    """It also loses a value of the summary."""
    said = [
        it | {"text": marked(it["text"].replace("now due {{ loan.due }}", ""))}
        for it in request.data["items"]
    ]
    return claude.output(items=said)


@pytest.fixture
def library(tmp_path):
    drafting.save(tmp_path, drafting.example("library"))
    return tmp_path


@pytest.fixture
def model():
    with claude.ClaudeStandIn() as service:
        service.default["other"] = translator
        yield service


async def test_drafts_count_for_nothing_until_they_are_moved_into_the_pack(library, model):
    before, settings = load_pack(library), Settings(**model.settings)
    assert await draft_language(library, "it", settings, print)
    drafts = {it.relative_to(library / "drafts").as_posix(): it for it in library.glob("drafts/*/*")}
    assert set(drafts) == {"texts/it.yaml", "examples/it.yaml", "knowledge/faq.it.csv", "locales/it.yaml"}
    assert list(YAML(typ="safe").load(drafts["locales/it.yaml"])) == ["about", "wording", "widget"]
    assert "(it) What are your opening hours?" in drafts["knowledge/faq.it.csv"].read_text()
    assert "# TODO: this leaves out `loan.due`" in drafts["texts/it.yaml"].read_text()
    assert load_pack(library) == before

    # The reviewer's edits outlast a second run, which asks the model nothing.
    model.requests.clear()
    text = drafts["texts/it.yaml"].read_text().replace("(it) Renew", "Rinnova {{ loan.due }}")
    drafts["texts/it.yaml"].write_text(text)
    assert await draft_language(library, "it", settings, print)
    assert (drafts["texts/it.yaml"].read_text(), model.requests) == (text, [])

    shutil.copytree(library / "drafts", library, dirs_exist_ok=True)
    shutil.rmtree(library / "drafts")
    list_languages(library, "en", "it")
    report = await check_pack(library, Settings())
    assert report.mistakes == []
    assert report.pack.flows["renew"].steps[-1].summary.of("it").startswith("Rinnova")
    assert not await draft_language(library, "it", settings, print)


@pytest.mark.parametrize(("tag", "cause"), [("it", "none is set. Set ANTHROPIC"), ("../it", "not the tag")])
async def test_with_no_model_or_a_bad_tag_nothing_is_drafted(library, tag, cause):
    with pytest.raises(Problem, match=cause):
        await draft_language(library, tag, Settings(), print)
    assert not (library / "drafts").exists()


async def test_a_shops_pack_is_in_english_and_takes_another_language_by_its_tag(tmp_path):
    drafting.save(tmp_path, for_shop("mine"))
    assert load_pack(tmp_path).languages == ["en"]
    list_languages(tmp_path, *(it.stem for it in find_pack("retail").glob("texts/*.yaml")))
    report = await check_pack(tmp_path, Settings())
    assert report.mistakes == []
    assert report.pack.flows["refund"].title.of("zh") == "退款"
    assert report.pack.widget.suggestions[0].of("en") == "Where is my order?"
