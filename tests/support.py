import asyncio
import os
import shutil
import signal
import time
import uuid
from contextlib import contextmanager
from types import SimpleNamespace

import httpx2
from temporalio.worker import Replayer

from activities.calls import job_activity
from handrail.domain.signals import CustomerMessage
from handrail.packfiles import find_pack
from handrail.store.outbox import mark_online
from handrail.store.reading import replies_to
from starter.api.app import create_app
from starter.client import privacy
from workflows.conversation import Conversation

TOKENS = {"gateway_token": "gateway-token", "admin_token": "admin-token"}
ADMIN = {"Authorization": "Bearer admin-token"}
GATEWAY = {"Authorization": "Bearer gateway-token"}


def admin_client(rig):
    """The rig's HTTP API, in this process, with the admin token."""
    transport = httpx2.ASGITransport(create_app(rig.conversations))
    return httpx2.AsyncClient(transport=transport, base_url="http://localhost", headers=ADMIN)


async def until(read, holds=bool, seconds=30):
    """Await `read()` again and again until what it gives `holds`."""
    deadline = time.monotonic() + seconds
    while not holds(value := await read()):
        assert time.monotonic() < deadline, f"still {value!r}"
        await asyncio.sleep(0.03)
    return value


@contextmanager
def frozen(shop):
    """The demo shop answers nothing until the block ends, so what the block does comes first."""
    os.kill(shop.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(shop.pid, signal.SIGCONT)


class Talk:
    """One conversation, on a channel of its own, as a gateway and staff see it."""

    def __init__(self, rig, customer="demo", name=None):
        self.rig, self.desk, self.customer = rig, rig.conversations, customer
        self.id = self.channel = name or uuid.uuid4().hex
        self.handle = self.desk.temporal.get_workflow_handle(f"conversation/{self.id}")

    def message(self, text, **fields):
        own = {"message_id": uuid.uuid4().hex, "customer_id": self.customer, "channel": self.channel}
        return CustomerMessage(text=text, **own | fields)

    async def say(self, text, **fields):
        return await self.rig.say(self.id, text, self.customer, channel=self.channel, **fields)

    async def post(self, text, **fields):
        """Like `say`, but the reply is left in the outbox."""
        await mark_online(self.desk.store, self.channel)
        message = self.message(text, **fields)
        await self.desk.deliver(self.id, message)
        await until(
            lambda: replies_to(self.desk.store, self.id, message.message_id), lambda ids: ids is not None
        )

    async def claim(self, wait=0, lease=30):
        return await self.desk.claim(self.channel, lease_seconds=lease, wait_seconds=wait)

    async def receive(self, outcome="sent"):
        items = await self.claim(wait=30)
        for item in items:
            await self.desk.ack(item.id, item.lease, outcome)
        return "\n".join(item.text for item in items)

    async def act(self, action):
        await self.desk.act(self.id, action)

    async def view(self):
        return await self.desk.snapshot(self.id)

    async def until(self, holds):
        return await until(self.view, holds)

    async def audit(self, machine):
        return [event for event in await self.desk.audit(self.id) if event.machine == machine]


async def replay(talk, workflow=Conversation):
    """Raises unless the conversation's latest run replays."""
    replayer = Replayer(workflows=[workflow], data_converter=talk.desk.temporal.data_converter)
    # The replayer waits for ever on a run that has had no task yet, as just after continuing as new.
    await replayer.replay_workflow(await until(talk.handle.fetch_history, lambda it: len(it.events) > 1))


def edited_pack(folder, *replacements):
    """A copy of the retail pack, with text replaced in its pack.yaml."""
    shutil.copytree(find_pack("retail"), folder, dirs_exist_ok=True)
    text = (folder / "pack.yaml").read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    (folder / "pack.yaml").write_text(text)
    return str(folder)


def as_activity(method):
    """The activity that calls this method of the shop or of Claude."""
    services = SimpleNamespace(shop=method.__self__, claude=method.__self__)
    return job_activity(method.__name__, services)


async def forget(desk, customer, force=False, kind=None):
    found = await privacy.identify(desk.store, customer, kind)
    return await privacy.forget(desk, found, "tester", lambda _: force)
