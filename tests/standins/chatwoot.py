"""Chatwoot, as an agent bot meets it: signed webhooks with their retries, and the few routes a bot may use.

Written from Chatwoot's source. It is not the real thing.
"""

import asyncio
import hashlib
import hmac
import itertools
import json
import re
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

import httpx2
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from tests.standins.chatwoot_markdown import rendered

TOKEN, SECRET, ACCOUNT, INBOX = "bot-token", "bot-secret", 7, 3
BOT, AGENT = (
    {"id": 1, "name": "Handrail", "type": "agent_bot"},
    {"id": 2, "name": "Demo Agent", "type": "user"},
)
LIMITS = {"Channel::Instagram": 1000}
ids = itertools.count(1)


@dataclass
class Thread:
    """A conversation. `faults` are what happens to the bot's next public messages, in turn: a status
    to answer with, `silent` (taken, with no answer and no echo) or `slow` (taken and echoed, no answer)."""

    id: int = field(default_factory=lambda: next(ids))
    source: int = field(default_factory=lambda: next(ids))
    kind: str = "Channel::WebWidget"
    status: str = "pending"
    updated_at: float = field(default_factory=time.time)
    messages: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    inbox: int = INBOX
    hmac_verified: bool = False  # the contact inbox's. It stays true whatever becomes of the contact.
    contact: dict = field(default_factory=dict)
    additional_attributes: dict = field(default_factory=dict)

    @property
    def cid(self):
        return f"chatwoot-{ACCOUNT}-{self.id}"

    def from_bot(self, private=False):
        """As the customer sees them, or as staff see the notes."""
        kind = "Channel::WebWidget" if private else self.kind
        ours = (m for m in self.messages if m["sender"] == BOT and m["private"] == private)
        return [rendered(m["content"], kind) for m in ours]

    def data(self):
        contact = {"id": 1, "identifier": None, "email": None, "phone_number": None} | self.contact
        source = {"id": self.source, "contact_id": contact["id"], "inbox_id": self.inbox}
        return {
            "id": self.id,
            "status": self.status,
            "additional_attributes": self.additional_attributes,
            "channel": self.kind,
            "updated_at": self.updated_at,
            "inbox_id": self.inbox,
            "contact_inbox": source | {"hmac_verified": self.hmac_verified},
            "meta": {"sender": contact | {"type": "contact"}, "hmac_verified": self.hmac_verified},
            "account": {"id": ACCOUNT, "name": "Demo"},
        }

    def add(self, content, message_type="incoming", sender=None, **fields):
        """A new message, and the event that tells of it."""
        self.updated_at = time.time()
        message = {
            "id": next(ids),
            "content": content,
            "content_type": "text",
            "content_attributes": {},
            "message_type": message_type,
            "private": False,
            "sender": {"id": 1, "name": "Visitor"} if message_type == "incoming" else sender,
            "created_at": datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        } | fields
        self.messages.append(message)
        return self.event(message)

    def event(self, message, name="message_created"):
        return message | {"event": name, "conversation": self.data(), "account": self.data()["account"]}

    def change(self, status):
        """The events that tell of a new status."""
        if status == self.status:
            return []
        self.status, self.updated_at = status, time.time()
        also = {"open": ["conversation_opened"], "resolved": ["conversation_resolved"]}.get(status, [])
        names = [*also, "conversation_status_changed", "conversation_updated"]
        return [self.data() | {"event": name} for name in names]


def signature(body, timestamp=None, secret=SECRET):
    timestamp = str(int(time.time()) if timestamp is None else timestamp)
    digest = hmac.new(secret.encode(), f"{timestamp}.".encode() + body, hashlib.sha256).hexdigest()
    return {"X-Chatwoot-Timestamp": timestamp, "X-Chatwoot-Signature": f"sha256={digest}"}


class ChatwootStandIn:
    def __init__(self):
        self.threads, self.webhooks, self.version, self.down = {}, [], "4.17.0", False
        self.http = httpx2.AsyncClient(timeout=5)
        self._jobs, self._turn = set(), itertools.count()
        self.app = FastAPI()
        self.app.get("/api")(self._about)
        self.app.post("/api/v1/accounts/{account}/conversations/{number}/{action}")(self._act)

    def environment(self, url):
        given = {"URL": url, "ACCOUNT_ID": str(ACCOUNT), "TOKEN": TOKEN, "SECRET": SECRET}
        return {f"HANDRAIL_CHATWOOT_{name}": value for name, value in given.items()}

    def thread(self, **fields):
        thread = Thread(**fields)
        self.threads[thread.id] = thread
        return thread

    async def post(self, event):
        """One try, at each of the bot's processes in turn."""
        body = json.dumps(event).encode()
        url = self.webhooks[next(self._turn) % len(self.webhooks)]
        return (await self.http.post(url, content=body, headers=signature(body))).status_code

    async def tell(self, *events):
        for event in events:
            for _ in range(3):
                if (status := await self.post(event)) not in (429, 500):
                    break
                await asyncio.sleep(0.3)
            assert status == 200, f"the event is lost: {status}"

    async def customer_writes(self, thread, text, **fields):
        reopened = thread.change("pending") if thread.status == "resolved" else []
        await self.tell(thread.add(text, **fields), *reopened)  # the message overtakes the reopening

    async def customer_taps(self, thread, title):
        """In the web widget. The bot's own message is updated, and no new one is made."""
        message = next(m for m in reversed(thread.messages) if m["content_type"] == "input_select")
        attributes = message["content_attributes"]
        [item] = [each for each in attributes["items"] if title in each["title"]]
        message["content_attributes"] = attributes | {"submitted_values": [item]}
        await self.tell(event := thread.event(message, "message_updated"))
        return event

    async def settled(self):
        await asyncio.gather(*self._jobs)

    def _later(self, *events):
        self._jobs.add(job := asyncio.create_task(self.tell(*events)))
        job.add_done_callback(self._jobs.discard)

    async def _about(self):
        return JSONResponse({"version": self.version}, 503 if self.down else 200)

    async def _act(self, account: int, number: int, action: str, request: Request):
        if self.down:
            return JSONResponse({}, 503)
        if request.headers.get("api_access_token") != TOKEN or account != ACCOUNT:
            return JSONResponse({"error": "Invalid Access Token"}, 401)
        if action not in ("messages", "toggle_status"):
            return JSONResponse({"error": "Access to this endpoint is not authorized for bots"}, 401)
        if number not in self.threads:
            return JSONResponse({"error": "Resource could not be found"}, 404)
        thread, body = self.threads[number], await request.json()
        if action == "toggle_status":
            self._later(*thread.change(body["status"]))
            return {"payload": {"success": True, "current_status": thread.status}}

        fault = thread.faults.pop(0) if thread.faults and not body["private"] else None
        if isinstance(fault, int):
            return JSONResponse({"error": "refused"}, fault)
        content = re.sub(r"\{\{.*?\}\}", "RENDERED BY LIQUID", body["content"])
        attributes = body.get("content_attributes", {})
        kind, items = body.get("content_type", "text"), attributes.get("items")
        if kind == "input_select" and not (
            items and all(each.keys() <= {"title", "value"} for each in items)
        ):
            return JSONResponse({"error": "Content attributes contains invalid keys for items"}, 422)
        fields = {"private": body["private"], "content_type": kind, "content_attributes": attributes}
        event = thread.add(content, body["message_type"], BOT, **fields)
        message = thread.messages[-1]
        if fault != "silent":
            await self.tell(event)  # the echo beats the answer
        if not body["private"] and len(rendered(content, thread.kind)) > LIMITS.get(thread.kind, 150_000):
            self._later(self.failure(thread, message, "the message is too long"))
        while fault and not await request.is_disconnected():
            await asyncio.sleep(0.05)
        return message | {"message_type": 1, "created_at": int(time.time())}

    def failure(self, thread, message, error):
        """The event for a message that the network behind the inbox turned down."""
        message["content_attributes"] = message["content_attributes"] | {"external_error": error}
        return thread.event(message, "message_updated")
