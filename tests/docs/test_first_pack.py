"""Follows docs/getting-started/first-pack.md as a newcomer would, and runs its commands."""

import re
import shutil

import pytest

from tests.docs.pages import Page, handrail

PAGE = Page("getting-started/first-pack.md")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    run = handrail(folder, "init library")
    assert (run.returncode, run.stdout) == (0, PAGE.outputs["init library"]), run.stderr
    return folder


@pytest.mark.parametrize("command", ["check library --customer demo", "test library"])
def test_a_command_prints_what_the_page_shows(folder, command):
    run = handrail(folder, command)
    assert (run.returncode, run.stdout) == (0, PAGE.outputs[command]), run.stderr


def test_each_scenario_finds_the_library_as_it_began(folder, tmp_path):
    scenarios = shutil.copytree(folder / "library", tmp_path / "library") / "scenarios"
    shutil.copy(scenarios / "a_book_is_renewed_after_a_yes.yaml", scenarios / "again.yaml")
    run = handrail(tmp_path, "test library")
    assert "3 passed, 0 failed" in run.stdout, run.stdout + run.stderr


def test_the_page_shows_the_files_that_were_made(folder):
    shown = re.findall(r"^In `([^`]+)`:\n\n```\w+\n(.*?)^```", PAGE.text, re.M | re.S)
    assert len(shown) == 5
    for name, text in shown:
        assert (folder / name).read_text(encoding="utf-8").endswith(text)


def test_each_file_points_an_editor_to_a_schema_in_the_pack(folder):
    for file in folder.rglob("*.yaml"):
        line = file.read_text(encoding="utf-8").splitlines()[0]
        assert (file.parent / line.removeprefix("# yaml-language-server: $schema=")).is_file()


def test_a_lookup_and_a_confirmed_write_take_at_most_thirty_lines(folder):
    assert len((folder / "library/flows/renew.yaml").read_text(encoding="utf-8").splitlines()) <= 30
