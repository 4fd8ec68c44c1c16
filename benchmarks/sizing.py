"""Bytes that a conversation takes in Redis and in Temporal's history: `python -m benchmarks.sizing`."""

import asyncio

from handrail.domain.signals import WORKFLOW_PREFIX
from starter.stack import rig as rigs

CONVERSATIONS = 10
TURNS = [
    "查一下订单 ORD-20261003",
    "退货运费谁承担？",
    "改一下订单 ORD-20261010 的地址",
    "上海市徐汇区漕溪北路999号",
    "算了",
]


async def main(servers: rigs.Servers) -> None:
    async with rigs.rig(servers, embedding_model="off") as rig:
        store, temporal = rig.conversations.store, rig.conversations.temporal
        names = [f"conversation-{number}" for number in range(CONVERSATIONS)]
        print("turns  Redis bytes  history bytes  events")
        for turn, text in enumerate(TURNS, 1):
            for name in names:
                await rig.say(name, text)
            await asyncio.sleep(2)  # for the last deliveries to be recorded
            keys = [key async for key in store.redis.scan_iter(store.key("*"))]
            redis = sum([await store.redis.memory_usage(key, samples=0) or 0 for key in keys])
            handles = [temporal.get_workflow_handle(WORKFLOW_PREFIX + name) for name in names]
            runs = [(await handle.describe()).raw_info for handle in handles]
            totals = (
                redis,
                sum(run.history_size_bytes for run in runs),
                sum(run.history_length for run in runs),
            )
            print("{:5} {:12} {:14} {:7}".format(turn, *(total // CONVERSATIONS for total in totals)))


if __name__ == "__main__":
    with rigs.servers() as running:
        asyncio.run(main(running))
