"""Today's retail pack on the released shop, which has none of its optional tools."""

import shutil

from handrail.authoring import scenarios
from handrail.authoring.check import check_pack
from handrail.backend.shop import Shop
from handrail.domain.pack import from_definition
from handrail.errors import Problem
from handrail.packfiles import find_pack
from handrail.processes.server import free_port
from handrail.services import Services
from handrail.settings import Settings
from tests.fixtures.released import folder_of

SCENARIO = """
customer: emma
turns:
  - say: what can you do?
    choices: Change a delivery address
    never: default address
  - say: "change the address of order #W2378190"
    choices: Harbor Drive
    never: default address
  - choose: Harbor Drive
  - say: "yes"
    write: {tool: change_address}
  - say: I want to return the bottle because it leaks
    reply: Refund 18.50 USD
  - say: "yes"
    state: {tasks: [{state: AWAITING_APPROVAL}]}
  - staff: approve
    write: {tool: refund_items}
  - say: change my default address
    reply: passed it to a colleague
    state: {handoff: null}
  - say: "where is order #W2378190?"
    reply: "#W2378190"
"""


async def test_a_shop_without_the_optional_tools_loses_only_what_needs_them(tmp_path):
    shutil.copytree(find_pack("retail"), tmp_path, dirs_exist_ok=True)
    shutil.copy(folder_of(2) / "packs/retail/server.py", tmp_path)
    (tmp_path / "vouched.yaml").write_text("read_only: [list_orders, get_order, get_product]")
    (tmp_path / "scenarios/lacking.yaml").write_text(SCENARIO)
    report = await check_pack(tmp_path, Settings())
    assert (report.mistakes, report.warnings) == ([], [])
    assert [it async for it in scenarios.play_all(None, tmp_path, only="lacking")] == [("lacking", None)]


async def test_a_shop_that_has_not_answered_yet_is_taken_to_have_returns(monkeypatch):
    async def down(self):
        raise Problem("the shop is down")

    monkeypatch.setattr(Shop, "tools", down)
    async with Services(Settings(mcp_url=f"http://127.0.0.1:{free_port()}/mcp", embedding_model="off")) as it:
        pack = from_definition((await it.setup()).definition)
    assert "start_return" in [step.write for step in pack.write_steps]
