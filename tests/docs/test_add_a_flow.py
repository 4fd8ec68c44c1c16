"""Follows docs/guides/add-a-flow.md as a newcomer would, on a copy of the retail pack."""

import re
import shutil

import pytest

from tests.docs.pages import ROOT, Page, handrail

PAGE = Page("guides/add-a-flow.md")


@pytest.fixture
def folder(tmp_path):
    # Without the pack's own scenarios, which tests/packs plays.
    shutil.copytree(ROOT / "packs/retail", tmp_path / "myshop", ignore=shutil.ignore_patterns("scenarios"))
    PAGE.save_files(tmp_path)
    [(name, line, code)] = re.findall(
        r"^Add to `(.+?)`, above the line `(.+?)`\n\n```python\n(.*?)^```", PAGE.text, re.M | re.S
    )
    server = tmp_path / name
    server.write_text(server.read_text(encoding="utf-8").replace(line, code + line), encoding="utf-8")
    return tmp_path


def test_check_prints_what_the_page_shows(folder):
    run = handrail(folder, "check myshop")
    shown = run.stdout.replace(f"{folder}/", "")
    assert (run.returncode, shown) == (0, PAGE.outputs["check myshop"]), run.stderr


def test_the_scenarios_pass(folder):
    run = handrail(folder, "test myshop")
    assert run.stdout.endswith("2 passed, 0 failed\n"), run.stdout + run.stderr
