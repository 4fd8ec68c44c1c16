"""Follows docs/first-pack.md as a newcomer would: saves its files, and runs its commands."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from handrail.packfiles import load_pack
from starter.stack.servers import DemoShop

PAGE = (Path(__file__).parents[2] / "docs" / "first-pack.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^Save as `(.+?)`:\n\n```\w+\n(.*?)^```", PAGE, re.M | re.S))
OUTPUTS = dict(re.findall(r"^```console\n\$ handrail (.+?)\n(.*?)^```", PAGE, re.M | re.S))


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def handrail(folder, command, **settings):
    return subprocess.run(
        [Path(sys.executable).with_name("handrail"), *command.split()],
        cwd=folder,
        env=os.environ | {"HANDRAIL_EMBEDDING_MODEL": "off"} | settings,
        capture_output=True,
        text=True,
        timeout=180,
    )


@pytest.mark.parametrize("command", ["check library", "test library"])
def test_a_command_prints_what_the_page_shows(folder, command):
    run = handrail(folder, command)
    assert (run.returncode, run.stdout) == (0, OUTPUTS[command]), run.stderr


def test_a_wrong_argument_is_found_on_a_server_that_runs_elsewhere(folder):
    pack, flow = folder / "library", "library/flows/renew.yaml"
    (folder / flow).write_text(FILES[flow].replace("loan_id:", "loanid:"), encoding="utf-8")
    with DemoShop(pack, load_pack(pack), folder / "data.json") as server:
        run = handrail(folder, "check library", HANDRAIL_MCP_URL=server.url)
    assert run.returncode == 1
    assert re.search(r"renew\.yaml:11: .*did you mean 'loan_id'", run.stdout)
    assert "the configured MCP server" in run.stdout


def test_a_lookup_and_a_confirmed_write_take_at_most_thirty_lines():
    assert len(FILES["library/flows/renew.yaml"].splitlines()) <= 30
