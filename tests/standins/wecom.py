"""WeCom's customer service API: tokens, encrypted callbacks, paging, session states, window and quota.

Written from its SDKs' account of the protocol. It is not the real thing.
"""

import asyncio
import base64
import hashlib
import os
import re
import struct
import time
import uuid
from dataclasses import dataclass, field

import httpx2
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from fastapi import FastAPI, Request, Response

CORP, SECRET, TOKEN = "wwdemo", "app-secret", "callback-token"
AES_KEY = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFG"
PAGE = 2
MOVES = {0: (1, 2, 3), 1: (2, 3), 2: (3,), 3: (3, 4), 4: ()}


def seal(plain, timestamp=None, token=TOKEN, corp=CORP):
    """The query that signs a ciphertext, and the ciphertext."""
    key = base64.b64decode(AES_KEY + "=")
    data = os.urandom(16) + struct.pack(">I", len(plain)) + plain + corp.encode()
    padding = 32 - len(data) % 32
    encryptor = Cipher(algorithms.AES(key), modes.CBC(key[:16])).encryptor()
    ciphertext = base64.b64encode(encryptor.update(data + bytes([padding]) * padding)).decode()
    timestamp, nonce = str(int(time.time()) if timestamp is None else timestamp), uuid.uuid4().hex
    signature = hashlib.sha1("".join(sorted([token, timestamp, nonce, ciphertext])).encode()).hexdigest()
    return {"msg_signature": signature, "timestamp": timestamp, "nonce": nonce}, ciphertext


def envelope(plain, **how):
    query, ciphertext = seal(plain, **how)
    body = f"<xml><ToUserName>{CORP}</ToUserName><Encrypt><![CDATA[{ciphertext}]]></Encrypt></xml>"
    return {"params": query, "content": body}


def displayed(body):
    """A message as the customer sees it."""
    if body["msgtype"] == "text":
        return body["text"]["content"]
    menu = body["msgmenu"]
    lines = [
        menu.get("head_content"),
        *(e["click"]["content"] for e in menu["list"]),
        menu.get("tail_content"),
    ]
    return "\n".join(filter(None, lines))


def fits(body):
    if body["msgtype"] == "text":
        return len(body["text"]["content"].encode()) <= 2048
    menu = body["msgmenu"]
    return (
        len(menu["list"]) <= 10
        and all(len(menu.get(name, "").encode()) <= 1024 for name in ("head_content", "tail_content"))
        and all(0 < len(text.encode()) <= 128 for each in menu["list"] for text in each["click"].values())
    )


@dataclass
class Session:
    """One customer. `faults` are what happens to the next sends, in turn: an errcode, or `silent` (taken,
    with no answer). With `stalls`, a question about the session's state gets no answer."""

    account: str
    user: str = field(default_factory=lambda: "wm" + uuid.uuid4().hex)
    state: int = 4
    servicer: str = ""
    wrote_at: float = 0
    quota: int = 0
    received: list = field(default_factory=list)
    menus: list = field(default_factory=list)  # the items of each menu message
    msgids: list = field(default_factory=list)
    refused: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    stalls: bool = False
    stalled: bool = False

    @property
    def cid(self):
        return f"wecom-{self.account}-{self.user}"


class WeComStandIn:
    def __init__(self):
        self.account = "wk" + uuid.uuid4().hex[:12]
        self.sessions, self.log, self.media, self.webhooks = {}, [], {}, []
        self.access_token, self.pulls = uuid.uuid4().hex, []
        self.stale_code, self.throttled = 42001, False  # a throttled pull is one with no callback's token
        self.http = httpx2.AsyncClient(timeout=5)
        self.app = FastAPI()
        self.app.get("/cgi-bin/gettoken")(self._token)
        self.app.get("/cgi-bin/media/get")(self._media)
        self.app.post("/cgi-bin/kf/{path:path}")(self._call)

    def environment(self, url):
        given = {"URL": url, "CORP_ID": CORP, "SECRET": SECRET, "TOKEN": TOKEN, "AES_KEY": AES_KEY}
        return {
            f"HANDRAIL_WECOM_{name}": value for name, value in (given | {"OPEN_KFID": self.account}).items()
        }

    def session(self):
        session = Session(self.account)
        self.sessions[session.user] = session
        return session

    def add(self, session, origin, msgtype, body, ago=0, **fields):
        who = {"open_kfid": self.account, "external_userid": session.user}
        head = {"msgid": uuid.uuid4().hex, "send_time": int(time.time() - ago), "origin": origin}
        rest = {"event": body | who} if msgtype == "event" else who | {msgtype: body}
        self.log.append(head | {"msgtype": msgtype} | rest | fields)

    def write(self, session, text=None, ago=0, **other):
        """A customer's message, of which no callback has told yet."""
        [(msgtype, body)] = (other or {"text": {"content": text}}).items()
        session.state, session.wrote_at, session.quota = session.state % 4, time.time() - ago, 5
        self.add(session, 3, msgtype, body, ago)

    def news(self):
        fields = {"MsgType": "event", "Event": "kf_msg_or_event", "Token": "pull", "OpenKfId": self.account}
        return f"<xml>{''.join(f'<{k}><![CDATA[{v}]]></{k}>' for k, v in fields.items())}</xml>".encode()

    async def call_back(self):
        url = self.webhooks[len(self.log) % len(self.webhooks)]
        answer = await self.http.post(url, **envelope(self.news()))
        assert (answer.status_code, answer.text) == (200, "success")

    async def customer_writes(self, session, text=None, **other):
        self.write(session, text, **other)
        await self.call_back()

    async def customer_taps(self, session, label, menu=-1):
        """A menu's items can be tapped any number of times, and each tap is a new message."""
        [item] = [each for each in session.menus[menu] if label in each["content"]]
        self.write(session, item["content"])
        self.log[-1]["text"]["menu_id"] = item["id"]
        await self.call_back()

    async def servicer_moves(self, session, state):
        assert state in MOVES[session.state]
        session.state, session.servicer = state, "demo-agent" if state == 3 else ""
        change = {"event_type": "session_status_change", "change_type": 1 if state == 3 else 3}
        self.add(session, 4, "event", change)
        await self.call_back()

    async def servicer_writes(self, session, text):
        assert session.state == 3
        self.add(session, 5, "text", {"content": text}, servicer_userid=session.servicer)
        await self.call_back()

    async def _token(self, corpid: str, corpsecret: str):
        if (corpid, corpsecret) != (CORP, SECRET):
            return {"errcode": 40013 if corpid != CORP else 40001}
        return {"errcode": 0, "access_token": self.access_token, "expires_in": 7200}

    async def _media(self, access_token: str, media_id: str):
        if access_token != self.access_token or media_id not in self.media:
            return {"errcode": 42001 if access_token != self.access_token else 40007}
        name, kind, content = self.media[media_id]
        return Response(
            content, media_type=kind, headers={"Content-Disposition": f'inline; filename="{name}"'}
        )

    async def _call(self, path: str, access_token: str, request: Request):
        body = await request.json()
        if access_token != self.access_token:
            return {"errcode": self.stale_code}
        if path == "account/list":
            return {"errcode": 0, "account_list": [{"open_kfid": self.account, "manage_privilege": True}]}
        if body["open_kfid"] != self.account:
            return {"errcode": 95000}
        if path == "sync_msg":
            return self._page(body)
        session = self.sessions[body.get("touser") or body["external_userid"]]
        if path == "service_state/get":
            while session.stalls and not await request.is_disconnected():
                session.stalled = True
                await asyncio.sleep(0.02)
            return {"errcode": 0, "service_state": session.state, "servicer_userid": session.servicer}
        if path == "service_state/trans":
            if body["service_state"] not in MOVES[session.state]:
                return {"errcode": 95016}
            session.state = body["service_state"]
            return {"errcode": 0}
        assert path == "send_msg"
        fault = session.faults.pop(0) if session.faults else None
        if code := fault if isinstance(fault, int) else self._objection(session, body):
            session.refused.append(code)
            return {"errcode": code}
        session.quota -= 1
        session.received.append(displayed(body))
        if body["msgtype"] == "msgmenu":
            session.menus.append([each["click"] for each in body["msgmenu"]["list"]])
        session.msgids.append(body["msgid"])
        while fault and not await request.is_disconnected():
            await asyncio.sleep(0.05)
        return {"errcode": 0, "msgid": body["msgid"]}

    def _objection(self, session, body):
        rules = {
            40058: not re.fullmatch(r"[\w-]{1,32}", body["msgid"], re.ASCII),
            45002: not fits(body),
            95033: any(body["msgid"] in each.msgids for each in self.sessions.values()),
            95018: session.state not in (0, 1),
            95002: time.time() - session.wrote_at > 48 * 3600,
            95001: session.quota <= 0,
        }
        return next((code for code, broken in rules.items() if broken), None)

    def _page(self, body):
        """Every page of messages comes after an empty one."""
        self.pulls.append(body)
        if self.throttled and not body.get("token"):
            return {"errcode": 45009}
        cursor = body.get("cursor", "at-0")
        if not cursor:
            return {"errcode": 40058}  # the docs say to leave it out, and not what an empty one does
        kind, _, start = cursor.partition("-")
        start = int(start)
        if kind == "at" and start < len(self.log):
            return {"errcode": 0, "next_cursor": f"past-{start}", "has_more": 1, "msg_list": []}
        page = self.log[start : start + PAGE]
        end = start + len(page)
        return {
            "errcode": 0,
            "next_cursor": f"at-{end}",
            "has_more": int(end < len(self.log)),
            "msg_list": page,
        }
