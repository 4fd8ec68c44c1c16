"""An agent runs a flow from the conversation page."""

from playwright.async_api import expect

from tests.starter.console.browsing import at_rest, button, outgoing, visit


async def press(page, name):
    await expect(button(page, name)).to_be_visible()
    await at_rest(page)
    await button(page, name).dblclick()


async def test_a_refund_that_staff_run_is_approved_by_another_and_told_to_the_customer(agent, rig, cid):
    ann, lead = await agent("anna", "approver"), await agent("lead", "approver")
    await rig.say(cid, "订单 ORD-20261009 退款")
    await visit(cid, ann)
    await button(ann, "Act for the customer…").click()
    await at_rest(ann)
    await ann.locator("#flows [data-flow=refund]").click()
    await expect(ann.locator("[data-slot=order] select")).to_have_value("ORD-20261009")
    await ann.locator("[data-slot=items] input").fill("2")
    await press(ann, "Continue")
    await ann.locator("[data-slot=reason] input").fill("<b>手感</b>不好")
    await rig.say(cid, "确认")  # which agrees to nothing, and wipes nothing
    await expect(ann.locator(".message.customer").last).to_contain_text("确认")
    await press(ann, "Continue")
    await expect(ann.locator(".acting .summary")).to_contain_text("798")
    await at_rest(ann)

    await ann.locator("[data-slot=reason] input").fill("<b>键帽</b>松动")
    await expect(button(ann, "Agree for the customer")).to_be_hidden()
    await at_rest(ann)
    await ann.keyboard.press("Enter")
    await press(ann, "Agree for the customer")
    await expect(ann.locator(".card.approval")).to_contain_text("another approver must decide")
    assert not await rig.writes(cid)

    await visit(cid, lead)
    await expect(lead.locator(".card.approval")).to_contain_text("anna agreed for the customer")
    await press(lead, "Approve")
    await expect(ann.locator(".card.done")).to_contain_text("Approved by lead")
    [call] = await rig.writes(cid)
    assert (call.tool, call.arguments["reason"]) == ("refund_items", "<b>键帽</b>松动")

    ann.on("dialog", lambda dialog: dialog.accept())
    await press(ann, "Resolve")
    await expect(ann.locator(".message.ai").last).to_contain_text("798")
    assert (await outgoing(rig, cid))[-1].proposal_id is None
    assert not (await rig.conversations.view(cid)).tasks
