"""The gateway's and staff's routes: with short texts in a short conversation, and with ten times each."""

import random
import uuid
from functools import partial

import httpx2

from benchmarks.wide.harness import Row, Times, compared, deployed, median, medians, once, prose

TURNS = 5
REFUND = ("I want to return the mouse", "It is broken")


def _say(http: httpx2.Client, name: str, text: str, wait: int = 60, channel: str = "api") -> None:
    said = {"message_id": uuid.uuid4().hex, "customer_id": name, "text": text, "channel": channel}
    answer = http.post(f"/v1/conversations/{name}/messages", params={"wait": wait}, json=said)
    if wait and answer.status_code != 200:
        raise SystemExit(f"no reply to: {text}")


def _visit(http: httpx2.Client, chance: random.Random, scale: int) -> Times:
    name, text = uuid.uuid4().hex, partial(prose, chance, scale)
    post, here = http.post, f"/v1/conversations/{name}"
    times = {"a first question, to its reply (one sentence)": once(_say, http, name, text(), channel=name)}
    times["claiming a reply"] = once(post, "/v1/outbox/claim", json={"channel": name})
    times["a takeover"] = once(post, f"{here}/takeover")
    times["staff's reply"] = once(post, f"{here}/replies", json={"message_id": "r", "text": text()})
    times["handing back"] = once(post, f"{here}/resume")
    times["a message, to its 202"] = once(_say, http, name, text(), 0, name)
    notice = {"message_id": "n", "customer_id": name, "channel": "api", "text": text()}
    times["a notice"] = once(post, f"/v1/conversations/{name}-2/notices", json=notice)
    return times


def _long(http: httpx2.Client, turns: int) -> Times:
    name = uuid.uuid4().hex
    for _ in range(turns):
        _say(http, name, "hello")
    return {
        f"a turn after {TURNS} others": median(_say, http, name, "hello"),
        "reading that conversation": median(http.get, f"/v1/conversations/{name}"),
        "reading its audit trail": median(http.get, f"/v1/conversations/{name}/audit"),
    }


def _proposal(http: httpx2.Client) -> None:
    path = f"/v1/conversations/{uuid.uuid4().hex}/messages?wait=60"
    for text in REFUND:
        answer = http.post(path, json={"message_id": uuid.uuid4().hex, "customer_id": "demo", "text": text})
    if not any(reply["proposal_id"] for reply in answer.json()["replies"]):
        raise SystemExit(f"no proposal: {answer.text}")


def measure(seed: int) -> list[Row]:
    chance = random.Random(seed)
    with deployed({"HANDRAIL_MESSAGES_PER_MINUTE": "1000"}) as (http, _):
        usual, large = (
            medians(partial(_visit, http, chance, scale)) | _long(http, TURNS * scale) for scale in (1, 10)
        )
        usual["two turns, to a refund's proposal"] = median(_proposal, http)
        usual["an event"] = median(
            http.post, "/v1/events", json={"event_id": "e", "name": "parcel", "key": "W1"}
        )
        usual |= {f"`{it}`": median(http.get, it) for it in ("/v1/terms", "/healthz", "/metrics")}
    return compared(usual, large)
