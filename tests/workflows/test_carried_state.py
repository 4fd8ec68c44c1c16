"""However large the shop's records are, a conversation can still continue as new."""

from starter.stack import rig as rigs
from tests.support import Talk, edited_pack

BULK = "x" * 200_000


def bulky(rig):
    """Each product is 200 KB."""
    data = rig.shop_data()
    for product in data["products"].values():
        product["blurb"] = BULK
    rig.set_shop_data(data)


def reading(folder, products):
    """The retail pack, with a cancellation that first looks up these products."""
    pack, flow = edited_pack(folder), folder / "flows/cancel_order.yaml"
    step = """  - {{lookup: get_product, args: {{product_id: "'{0}'"}}, as: {0}}}\n"""
    flow.write_text(
        flow.read_text().replace(
            "  - ask: reason\n", "".join(map(step.format, products)) + "  - ask: reason\n"
        )
    )
    return pack


async def test_a_write_keeps_only_what_its_outcome_needs(servers, tmp_path):
    async with rigs.rig(servers, pack=reading(tmp_path, ["lamp", "tee", "flask"])) as rig:
        bulky(rig)
        talk = Talk(rig)
        await talk.say("取消订单 ORD-20261010")
        assert "已取消" in await talk.say("确认")


async def test_older_results_make_room_for_new_ones(servers, tmp_path):
    async with rigs.rig(servers, pack=reading(tmp_path, ["lamp", "tee", "flask"])) as rig:
        bulky(rig)
        talk = Talk(rig)
        await talk.say("取消订单 ORD-20261010")
        assert "粉色" in await talk.say("先把无线鼠标换成粉色")


async def test_a_task_that_needs_more_than_can_be_carried_goes_to_staff(servers, tmp_path):
    async with rigs.rig(servers, pack=reading(tmp_path, ["lamp", "tee", "flask", "mouse"])) as rig:
        bulky(rig)
        talk = Talk(rig)
        await talk.say("取消订单 ORD-20261010")
        assert (await talk.view()).handoff.reason == "FAULT"
        assert "over 768 KB" in (await talk.audit("tool"))[-1].reason
