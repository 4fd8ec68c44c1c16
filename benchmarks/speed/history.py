"""History events from one customer message to the next, so with the reply's ack."""

from itertools import pairwise
from statistics import mean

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


async def measure(servers: Servers, quick: bool) -> list[Row]:
    turns = 7 if quick else 28
    one_run = {"history_events": 1000, "embedding_model": "off"}
    async with handrail(servers, **one_run) as product, floor(servers) as bare:
        first, *ours = await events_a_turn(product, turns)
        floors_first, *floors = await events_a_turn(bare, turns)
    return [
        Row("history events a turn, most", "", max(ours), at_most=20),
        Row("history events a turn, mean, against the floor", "", mean(ours), mean(floors)),
        Row("history events in a conversation's first turn", "", first, floors_first),
    ]
