from starter.cli.terminal import _Chat


async def test_a_list_is_printed_once_and_a_number_taps_a_proposals_choice(rig, cid, capsys):
    chat = _Chat(rig.conversations, cid, "demo", {})

    async def typed(text):
        await chat._say(text)
        return capsys.readouterr().out, (await rig.conversations.snapshot(cid)).messages[-1].choices

    printed, offered = await typed("你能做什么")
    assert printed.count(f"1. {offered[0].label}") == 1
    printed, (agree, decline) = await typed("取消订单 ORD-20261010")
    assert f"1. {agree.label}\n2. {decline.label}" in printed
    await typed("2")
    await typed("1")  # the choices have gone, so this is only text
    assert await rig.writes(cid) == []
    await typed("取消订单 ORD-20261010")
    await typed("１")
    assert [call.tool for call in await rig.writes(cid)] == ["cancel_order"]


async def test_a_line_typed_before_a_proposal_was_printed_does_not_agree_to_it(rig, cid):
    chat = _Chat(rig.conversations, cid, "demo", {})
    await chat._say("你好")
    greeting = (await rig.conversations.snapshot(cid)).messages[-1].id
    await chat._say("取消订单 ORD-20261010")
    for text in ("确认", "1"):
        await chat._say(text, greeting)
    assert await rig.writes(cid) == []
