"""HANDRAIL_SHOP, and the pack that `init --shop` makes for it."""

import csv

import pytest
from typer.testing import CliRunner

from handrail.authoring import scenarios
from handrail.backend import connector
from handrail.errors import Problem
from handrail.knowledge.entries import read_entries
from handrail.packfiles import load_pack
from handrail.services import Services
from handrail.settings import Settings
from starter.cli import init

MEDUSA = {"shop": "medusa", "shop_url": "http://127.0.0.1:9000", "shop_secret": "sk_private"}


@pytest.fixture
def made(tmp_path):
    result = CliRunner().invoke(init.app, [str(tmp_path / "my-shop"), "--shop", "medusa"])
    assert "export HANDRAIL_SHOP_SECRET=" in result.output and "SHOP_KEY" not in result.output
    return tmp_path / "my-shop"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"shop": "magento"}, "one of medusa, woocommerce, shopify"),
        ({"shop": None}, "so set HANDRAIL_SHOP"),
        ({"shop": "woocommerce"}, "needs HANDRAIL_SHOP_KEY"),
        ({"shop_url": "shop.example"}, "HANDRAIL_SHOP_URL should look like"),
        ({"openapi": "api.json"}, "HANDRAIL_SHOP or HANDRAIL_OPENAPI, not both"),
    ],
)
def test_a_wrong_setting_is_named(changes, cause):
    with pytest.raises(Problem, match=cause) as raised:
        Settings(**MEDUSA | changes)
    assert "sk_private" not in str(raised.value)


def test_the_connector_gets_its_own_secret_and_no_other(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "not for it")
    process = connector.process(Settings(**MEDUSA))
    assert process.env["HANDRAIL_SHOP_SECRET"] == "sk_private" and "sk_private" not in " ".join(process.args)
    assert "ANTHROPIC_API_KEY" not in process.env


def test_the_new_pack_has_nothing_of_the_demos(made):
    pack = load_pack(made)
    assert (pack.name, pack.language, pack.timezone, pack.region) == ("my_shop", "en", "UTC", "US")
    assert pack.demo is None and pack.hours is None and "refund" in pack.flows
    assert not [*made.rglob("*.py"), *made.glob("demo"), *made.glob("scenarios")]


def test_a_made_up_answer_is_served_only_once_it_is_enabled(made):
    assert read_entries(made / "knowledge") == []
    table = made / "knowledge/faq.en.csv"
    rows = list(csv.reader(table.read_text(encoding="utf-8-sig").splitlines()))
    next(row for row in rows if row[0] == "warranty")[2:] = ["Two years.", "enabled"]
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    assert [(it.id, it.answer) for it in read_entries(made / "knowledge")] == [("warranty", "Two years.")]


def test_the_built_in_faq_is_not_told_to_a_real_shops_customers():
    assert not Services(Settings(embedding_model="off", **MEDUSA)).knowledge.questions


async def test_scenarios_never_start_the_connector(made, monkeypatch):
    for name, value in MEDUSA.items():
        monkeypatch.setenv(f"HANDRAIL_{name.upper()}", value)
    started = []
    monkeypatch.setattr(connector, "process", started.append)
    (made / "scenarios").mkdir()
    (made / "scenarios/track.yaml").write_text("turns:\n  - say: Where is my order?\n")
    played = [name async for name, _ in scenarios.play_all(None, made, embedding_model="off")]
    assert played == ["track"] and not started
