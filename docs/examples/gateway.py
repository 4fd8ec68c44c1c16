"""A pull gateway. Wherever it is killed, it sends nothing twice unless staff ask it to."""

import os
import sqlite3
import time

import httpx2

token = {"Authorization": f"Bearer {os.environ['HANDRAIL_GATEWAY_TOKEN']}"}
api = httpx2.Client(base_url=os.environ["HANDRAIL_URL"], headers=token, timeout=30)
claim = {"channel": os.environ["CHANNEL"], "limit": 1, "lease_seconds": 30, "wait_seconds": 20}
record = sqlite3.connect("sent.db", isolation_level=None)
record.execute("CREATE TABLE IF NOT EXISTS sent (id TEXT PRIMARY KEY, outcome TEXT)")


def send(conversation_id: str, text: str) -> str:
    """Put your channel here. Say "failed" only if nothing went out, and "unknown" after a timeout."""
    print(conversation_id, text, flush=True)
    return "sent"


def handle(item: dict[str, str]) -> None:
    # Written first, so that a kill during the send leaves "unknown" for when the id is offered again.
    if record.execute("INSERT OR IGNORE INTO sent VALUES (?, 'unknown')", [item["id"]]).rowcount:
        outcome = send(item["conversation_id"], item["text"])
        record.execute("UPDATE sent SET outcome = ? WHERE id = ?", [outcome, item["id"]])
    [outcome] = record.execute("SELECT outcome FROM sent WHERE id = ?", [item["id"]]).fetchone()
    ack = {"lease": item["lease"], "outcome": outcome}
    api.post(f"/v1/outbox/{item['id']}/ack", json=ack).raise_for_status()
    # Once Handrail knows of a doubt or a failure, only a retry by staff brings that id back.
    record.execute("DELETE FROM sent WHERE id = ? AND outcome != 'sent'", [item["id"]])


while True:
    try:
        for item in api.post("/v1/outbox/claim", json=claim).raise_for_status().json()["items"]:
            handle(item)
    except httpx2.HTTPError as error:
        print(f"trying again: {error}", flush=True)
        time.sleep(2)
