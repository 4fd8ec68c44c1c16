"""What a visitor waits for, with 100 other streams open on the same `serve`, and with 1,000."""

import io
import json
import random
import resource
import socket
import uuid
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

import httpx2
from PIL import Image

from benchmarks.wide.harness import Row, Times, compared, deployed, median, medians, once, prose

STREAMS = 100


def _arrive(http: httpx2.Client) -> dict[str, str]:
    return {"Authorization": f"Bearer {http.post('/v1/widget/session', json={}).json()['token']}"}


def _listen(http: httpx2.Client, exits: ExitStack) -> None:
    """A bare socket, since a client's pool slows down as its connections grow."""
    url, token = http.base_url, _arrive(http)["Authorization"]
    line = exits.enter_context(socket.create_connection((url.host, url.port)))
    line.sendall(f"GET /v1/widget/events HTTP/1.1\r\nHost: shop\r\nAuthorization: {token}\r\n\r\n".encode())
    if not (answer := line.recv(4096)).startswith(b"HTTP/1.1 200"):
        raise SystemExit(f"a stream was refused: {answer!r}")


def _exchange(http: httpx2.Client, headers: dict[str, str], lines: Iterator[str], text: str) -> None:
    http.post("/v1/widget/messages", json={"message_id": uuid.uuid4().hex, "text": text}, headers=headers)
    updates = (json.loads(line[5:]) for line in lines if line.startswith("data:"))
    next(message for update in updates for message in update["messages"] if message["role"] == "ai")


def _visit(http: httpx2.Client, chance: random.Random, scale: int) -> Times:
    photo, headers = io.BytesIO(), _arrive(http)
    Image.frombytes("L", (500, 600 * scale), chance.randbytes(300_000 * scale)).save(photo, "PNG")
    times = {f"a session ({STREAMS} open streams)": once(_arrive, http)}
    with http.stream("GET", "/v1/widget/events", headers=headers) as stream:
        exchange = partial(_exchange, http, headers, stream.iter_lines())
        times["a greeting, to its reply on the stream"] = once(exchange, "hello")
        times["a question (one sentence)"] = once(exchange, prose(chance, scale))
    post = partial(http.post, headers=headers)
    return times | {
        "reloading the chat": once(http.get, "/v1/widget/messages", headers=headers),
        "a photo (300 KB)": once(post, "/v1/widget/photos", content=photo.getvalue()),
        "a rating": once(post, "/v1/widget/rating", json={"score": 5, "comment": prose(chance)}),
    }


def measure(seed: int) -> list[Row]:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 100 * STREAMS), most))
    chance, times = random.Random(seed), []
    with deployed() as (http, _), ExitStack() as exits:
        for scale, more in ((1, STREAMS), (10, 9 * STREAMS)):
            for _each in range(more):
                _listen(http, exits)
            times.append(medians(partial(_visit, http, chance, scale)))
        times[0]["the script"] = median(http.get, "/widget.js")
    return compared(*times)
