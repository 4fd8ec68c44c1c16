"""What a turn adds to the history, with the reply's ack."""

from itertools import pairwise
from statistics import mean

from benchmarks.speed.dialogues import DIALOGUES
from benchmarks.speed.sides import Chat, Side, floor, handrail
from benchmarks.speed.table import Row
from starter.stack.rig import Servers


async def events_a_turn(side: Side, turns: int) -> list[int]:
    chat = Chat(side)
    for _ in range(turns + 2):
        # An ack that shared a workflow task with the next message would save three events.
        await chat.turn(rest=0.15)
    starts = [
        event.event_id
        for event in (await chat.workflow.fetch_history()).events
        if event.workflow_execution_signaled_event_attributes.signal_name == "customer_message"
    ]
    return [later - earlier for earlier, later in pairwise(starts)]


async def bytes_a_turn(side: Side) -> float:
    """Over all runs of real tasks, so with the pack and the state that each run begins with."""
    total = turns = 0
    for customer, _, dialogue in DIALOGUES:
        chat, run_id = Chat(side, [turn.say for turn in dialogue], customer), None
        while chat.turns < len(dialogue):
            await chat.turn(rest=0.15)
        while run_id != "":
            handle = side.rig.conversations.temporal.get_workflow_handle(chat.workflow.id, run_id=run_id)
            events = (await handle.fetch_history()).events
            total += sum(event.ByteSize() for event in events)
            run_id = events[0].workflow_execution_started_event_attributes.continued_execution_run_id
        turns += chat.turns
    return total / turns


async def measure(servers: Servers, quick: bool) -> list[Row]:
    turns = 7 if quick else 28
    one_run = {"history_events": 1000, "embedding_model": "off"}
    async with handrail(servers, **one_run) as product, floor(servers) as bare:
        first, *ours = await events_a_turn(product, turns)
        floors_first, *floors = await events_a_turn(bare, turns)
    async with handrail(servers) as product:
        size = await bytes_a_turn(product)
    return [
        Row("history a turn, mean", "KB", size / 1000, at_most=25),
        Row("history events a turn, most", "", max(ours), at_most=20),
        Row("history events a turn, mean, against the floor", "", mean(ours), mean(floors)),
        Row("history events in a conversation's first turn", "", first, floors_first),
    ]
