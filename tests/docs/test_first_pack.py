"""Follows docs/getting-started/first-pack.md as a newcomer would: saves its files, and runs its commands."""

import re

import pytest

from handrail.packfiles import load_pack
from starter.stack.servers import DemoShop
from tests.docs.pages import Page, handrail

PAGE = Page("getting-started/first-pack.md")


@pytest.fixture
def folder(tmp_path):
    PAGE.save_files(tmp_path)
    return tmp_path


@pytest.mark.parametrize("command", ["check library", "test library"])
def test_a_command_prints_what_the_page_shows(folder, command):
    run = handrail(folder, command)
    assert (run.returncode, run.stdout) == (0, PAGE.outputs[command]), run.stderr


def test_a_wrong_argument_is_found_on_a_server_that_runs_elsewhere(folder):
    pack, flow = folder / "library", "library/flows/renew.yaml"
    (folder / flow).write_text(PAGE.files[flow].replace("loan_id:", "loanid:"), encoding="utf-8")
    with DemoShop(pack, load_pack(pack), folder / "data.json") as server:
        run = handrail(folder, "check library", HANDRAIL_MCP_URL=server.url)
    assert run.returncode == 1
    assert re.search(r"renew\.yaml:11: .*did you mean 'loan_id'", run.stdout)
    assert "the configured MCP server" in run.stdout


def test_a_lookup_and_a_confirmed_write_take_at_most_thirty_lines():
    assert len(PAGE.files["library/flows/renew.yaml"].splitlines()) <= 30
