"""The retail pack with `keep_item_limit` set, which is empty by default."""

import shutil

import pytest

from handrail.authoring import scenarios
from handrail.packfiles import find_pack
from starter.stack.on_stack import OnStack

SCENARIO = """
customer: emma
turns:
  - say: I want to return the mouse because it stopped working
  - say: "yes"  # it had not shipped, so it does not count
    write: {tool: refund_items}
  - say: I want to return the bottle because it leaks
    reply: You need not send anything back
  - say: "yes"
    write: {tool: refund_items}
  - say: I want to return the white T-shirt because it is too small
    reply: Send back
  - say: "yes"
    write: {tool: start_return}
"""


@pytest.mark.parametrize("on_stack", [False, True])
async def test_a_return_is_waived_only_within_the_customers_total(tmp_path, request, on_stack):
    shutil.copytree(find_pack("retail"), tmp_path, dirs_exist_ok=True)
    terms = tmp_path / "terms.yaml"
    terms.write_text(terms.read_text().replace("value: {}", "value: {USD: 20}"))
    (tmp_path / "scenarios/waived.yaml").write_text(SCENARIO)
    way = OnStack(request.getfixturevalue("servers")) if on_stack else None
    assert [it async for it in scenarios.play_all(way, tmp_path, only="waived")] == [("waived", None)]
