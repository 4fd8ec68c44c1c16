"""The least that a Temporal workflow can do for a turn: a signal, a reply into Redis, a delivery signal.

Run as a module, this is its worker, with the same settings as Handrail's and likewise no sandbox. It goes by
Handrail's workflow and signal names and writes to Handrail's outbox, so that one client drives both.
"""

import asyncio
import json
from datetime import timedelta

from temporalio import activity, workflow

from handrail.settings import Settings
from handrail.store import Store, ingress
from starter.client.temporal import connect
from workflows.tuning import polling

ENQUEUE = """
local prefix, conversation, channel, id, body = unpack(ARGV)
redis.call('HSET', prefix .. 'message:' .. id, 'body', body, 'kind', 'notice', 'status', 'queued',
  'conversation', conversation, 'channel', channel)
redis.call('RPUSH', prefix .. 'queue:' .. conversation, id)
redis.call('ZADD', prefix .. 'outbox:' .. channel, 0, conversation)
redis.call('PUBLISH', prefix .. 'changes', 'channel:' .. channel)
"""


@workflow.defn(name="Conversation", sandboxed=False)
class Floor:
    def __init__(self) -> None:
        self._inbox: list[dict] = []

    @workflow.run
    async def run(self) -> None:
        conversation = workflow.info().workflow_id.partition("/")[2]
        while self._inbox or not workflow.info().is_continue_as_new_suggested():
            await workflow.wait_condition(lambda: bool(self._inbox))
            message = self._inbox.pop(0)
            await workflow.execute_local_activity(
                "reply",
                args=[conversation, message["channel"], message["message_id"]],
                start_to_close_timeout=timedelta(seconds=5),
            )
        workflow.continue_as_new()

    @workflow.signal
    def customer_message(self, message: dict) -> None:
        self._inbox.append(message)

    @workflow.signal
    def delivery_result(self, result: dict) -> None:
        pass


async def work() -> None:
    settings = Settings()
    async with Store(settings) as store:
        enqueue = store.redis.register_script(ENQUEUE)

        @activity.defn
        async def reply(conversation: str, channel: str, message_id: str) -> None:
            body = json.dumps({"id": message_id, "text": "Hello! How can I help?"})
            await enqueue(args=[store.prefix, conversation, channel, message_id, body])

        client = await connect(settings)
        async with polling(settings, client, Floor, [reply]):
            await ingress.announce_worker(store)


if __name__ == "__main__":
    asyncio.run(work())
