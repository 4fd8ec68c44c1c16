import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from handrail.domain.signals import DecideDelivery
from tests.support import TOKENS, Talk

EXAMPLE = Path(__file__).parents[2] / "docs/examples/gateway.py"


async def test_the_example_sends_each_reply_once_even_after_a_kill(rig, base_url, tmp_path):
    before_ack, mid_send, fresh = Talk(rig), Talk(rig), Talk(rig)
    channel = before_ack.channel = mid_send.channel = fresh.channel
    # What a kill leaves behind: a lease that runs out, and a row in the sent-record.
    with closing(sqlite3.connect(tmp_path / "sent.db", isolation_level=None)) as record:
        record.execute("CREATE TABLE sent (id TEXT PRIMARY KEY, outcome TEXT)")
        for talk, outcome in [(before_ack, "sent"), (mid_send, "unknown")]:
            await talk.post("你好")
            [item] = await talk.desk.claim(channel, lease_seconds=0.1, conversation_id=talk.id)
            record.execute("INSERT INTO sent VALUES (?, ?)", [item.id, outcome])

    given = {"HANDRAIL_URL": base_url, "HANDRAIL_GATEWAY_TOKEN": TOKENS["gateway_token"], "CHANNEL": channel}
    how = {"env": os.environ | given, "cwd": tmp_path, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, EXAMPLE], **how) as gateway:
        try:
            await fresh.post("你好")
            for talk in (before_ack, fresh):
                await talk.until(lambda view: view.messages[-1].status == "sent")
            view = await mid_send.until(lambda view: view.waits)
            assert view.waits[0].kind == "unknown_send"
            await fresh.post("退货运费谁承担？")
            await fresh.until(lambda view: view.messages[-1].status == "sent")
            await mid_send.act(DecideDelivery(id=item.id, action="retry"))
            await mid_send.until(lambda view: view.messages[-1].status == "sent")
        finally:
            gateway.kill()
        sent = gateway.stdout.read()
    assert [sent.count(talk.id) for talk in (before_ack, mid_send, fresh)] == [0, 1, 2]
