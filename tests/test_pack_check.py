import shutil

import pytest
from typer.testing import CliRunner

from activities.errors import Problem
from activities.packs import find_pack
from starter.cli.check import app
from starter.stack.process import free_port

PACK = """\
name: tiny
demo: {server: server.py, customer: demo}
verify: {tool: prove, result: customer_id}
answer_tools: [get_order, get_weather]
flows:
  move:
    title: Move
    steps:
      - lookup: get_ordr
        as: order
      - write: change_address
        args:
          order_id: order.order_id
          adress: today
        idempotency: key
        summary: x
        done: x
"""


def check(pack, **env):
    return CliRunner().invoke(app, [str(pack)], env=env, catch_exceptions=False)


def test_the_retail_pack_fits_its_demo_server():
    result = check("retail")
    assert result.exit_code == 0, result.output
    assert "checked against the pack's demo server" in result.output
    assert "warning" not in result.output


def test_tools_and_arguments_that_the_server_lacks_are_placed(tmp_path):
    shutil.copy(find_pack("retail") / "server.py", tmp_path)
    shutil.copytree(find_pack("retail") / "demo", tmp_path / "demo")
    (tmp_path / "pack.yaml").write_text(PACK)
    result = check(tmp_path)
    assert result.exit_code == 1
    assert result.output.replace(f"{tmp_path}/pack.yaml:", "").splitlines() == [
        "4: the server has no tool 'get_weather'; did you mean 'get_order'?",
        "9: the server has no tool 'get_ordr'; did you mean 'get_order'?",
        "12: tool 'change_address' needs the argument 'address'",
        "12: tool 'change_address' needs the argument 'idempotency_key'",
        "14: tool 'change_address' has no argument 'adress'; did you mean 'address'?",
        "15: tool 'change_address' has no argument 'key'",
        "3: warning: the server has no tool 'prove', so customers cannot verify who they are",
        "Tools were checked against the pack's demo server.",
        "Mistakes found: 6.",
    ]


def test_with_no_server_it_says_that_tools_were_not_checked(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK.replace("demo: {", "# {"))
    result = check(tmp_path)
    assert result.exit_code == 0
    assert "Tools were not checked" in result.output


def test_a_pack_that_does_not_load_fails(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK)
    result = check(tmp_path)
    assert result.exit_code == 1
    assert "pack.yaml:2: the pack has no file 'server.py'" in result.output


def test_a_configured_server_that_is_down_is_not_replaced_by_the_demo():
    with pytest.raises(Problem, match="could not connect"):
        check("retail", HANDRAIL_MCP_URL=f"http://127.0.0.1:{free_port()}/mcp")
