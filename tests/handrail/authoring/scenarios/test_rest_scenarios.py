"""The retail pack, with only its demo server changed, against a REST shop."""

import json
import shutil

import pytest

from handrail.authoring import scenarios
from handrail.authoring.check import check_pack
from handrail.authoring.scenarios import player
from handrail.packfiles import find_pack
from handrail.settings import Settings
from packs.retail.rest import app


@pytest.fixture(scope="module")
def on_rest(tmp_path_factory):
    folder = shutil.copytree(find_pack("retail"), tmp_path_factory.mktemp("packs") / "retail")
    text = (folder / "pack.yaml").read_text()
    assert "  server: server.py\n" in text
    rest = text.replace("  server: server.py\n", "  server: rest.py\n  openapi: /openapi.json\n")
    (folder / "pack.yaml").write_text(rest)
    return folder


async def test_the_pack_fits_the_documents_operations(on_rest):
    report = await check_pack(on_rest, Settings())
    assert report.server and report.mistakes == []


async def test_check_finds_a_read_that_would_change_something(tmp_path):
    document = json.dumps(app.openapi())
    for path, method in (("/products/{product_id}", "delete"), ("/orders/{order_id}", "post")):
        assert f'"{path}": {{"get"' in document
        document = document.replace(f'"{path}": {{"get"', f'"{path}": {{"{method}"')
    (tmp_path / "api.json").write_text(document)
    report = await check_pack(find_pack("retail"), Settings(openapi=str(tmp_path / "api.json")))
    [post] = [str(it) for it in report.mistakes if "'get_product' is a DELETE" not in str(it)]
    assert any("only a `write` step" in str(it) for it in report.mistakes)
    assert "the model is not offered 'get_order'" in post


async def test_check_finds_a_document_that_would_choose_where_credentials_go(tmp_path):
    (tmp_path / "api.json").write_text(
        json.dumps(app.openapi() | {"servers": [{"url": "https://api.example"}]})
    )
    settings = Settings(openapi=str(tmp_path / "api.json"), api_authorization="Bearer right")
    [mistake] = (await check_pack(find_pack("retail"), settings)).mistakes
    assert "set HANDRAIL_API_URL" in mistake.cause


def in_one_wording(folder, only):
    """The others test only the reader, which no backend touches. tests/packs/test_scenarios.py plays them."""
    found = scenarios.read(folder, only)
    for _, scenario in found:
        for turn in scenario.turns:
            del turn.say[1:], turn.choose[1:]
    return found


async def test_every_scenario_passes(on_rest, monkeypatch):
    monkeypatch.setattr(player, "read", in_one_wording)
    reports = {name: report async for name, report in player.play_all(None, on_rest)}
    assert len(reports) >= len(list((on_rest / "scenarios").glob("*.yaml"))) > 0
    assert {name: report for name, report in reports.items() if report} == {}
