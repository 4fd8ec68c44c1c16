"""Reading one IMAP folder. It is opened read-only, so people can share it and nothing in it changes."""

import asyncio
import socket
import ssl
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.parser import BytesHeaderParser
from email.utils import mktime_tz, parsedate_tz
from typing import Any, TypeVar

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from handrail.channels.base import NotSent, Refused
from handrail.channels.mail.oauth import Tokens
from handrail.channels.mail.senders import checked_by
from handrail.channels.mail.settings import MailSettings
from handrail.domain.base import digest

ADVICE = "check HANDRAIL_EMAIL_IMAP_URL"
AT_ONCE, SAMPLE = 200, 20
HEAD = "BODY.PEEK[HEADER.FIELDS (MESSAGE-ID FROM DATE SUBJECT)]<0.8000>"

T = TypeVar("T")


@dataclass(frozen=True)
class Listed:
    uid: int
    size: int
    mark: str  # the same under any numbering of the folder
    received: float  # by the server's clock
    dated: float  # by the sender's


class Imap:
    """A call raises Refused if the server turns it down, or NotSent if the line fails: then `open` again."""

    def __init__(self, settings: MailSettings, tokens: Tokens) -> None:
        self._settings, self._server, self._tokens = settings, settings.imap, tokens
        self.folder = self._server.folder or "INBOX"
        self._client: Any = None

    async def open(self) -> int:
        """Look at the folder afresh. Gives its UIDVALIDITY, which changes when its mails are renumbered."""
        if self._client:
            with suppress(NotSent):  # servers drop old connections
                return await self._select()
        await self._connect()
        return await self._select()

    async def after(self, uid: int) -> list[int]:
        found = await self._call(lambda: self._client.search(["UID", f"{uid + 1}:*"]))
        return sorted(each for each in found if each > uid)  # `*` matches the last, whatever its number

    async def since(self, moment: float) -> list[int]:
        """At least all that was received since then. IMAP searches by the day, in a zone of its own."""
        day = datetime.fromtimestamp(moment - 2 * 86400, UTC).date()
        return sorted(await self._call(lambda: self._client.search(["SINCE", day])))

    async def describe(self, uids: Sequence[int]) -> list[Listed]:
        """Those that are still there."""
        found = []
        for start in range(0, len(uids), AT_ONCE):
            fetched = await self._fetch(uids[start : start + AT_ONCE], "RFC822.SIZE", "INTERNALDATE", HEAD)
            found += [_listed(uid, it) for uid, it in sorted(fetched.items()) if b"INTERNALDATE" in it]
        return found

    async def read(self, uid: int, first: int | None = None) -> bytes | None:
        """A mail, or its `first` bytes. None if someone has moved or deleted it."""
        fetched = await self._fetch([uid], f"BODY.PEEK[]<0.{first}>" if first else "BODY.PEEK[]")
        return _body(fetched[uid]) if uid in fetched else None

    async def check(self) -> str:
        await self.open()
        return f"{self._server.host} opens {self.folder}"

    async def checkers(self) -> set[str | None]:
        """The servers that checked the latest mails. None stands for a mail that names none."""
        latest = (await self.after(0))[-SAMPLE:]
        heads = await self._fetch(latest, "BODY.PEEK[HEADER.FIELDS (AUTHENTICATION-RESULTS)]<0.8000>")
        return {checked_by(BytesHeaderParser().parsebytes(_body(each))) for each in heads.values()}

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            with suppress(OSError):
                client.socket().shutdown(socket.SHUT_RDWR)  # first, to free a thread that is still reading
            with suppress(OSError):
                client.shutdown()

    async def _connect(self) -> None:
        server, seconds = self._server, self._settings.timeout_seconds
        token = None if server.password else await self._tokens.current()

        def connect() -> None:
            tls = ssl.create_default_context() if server.tls else None
            client = IMAPClient(server.host, server.port, ssl=server.tls, ssl_context=tls, timeout=seconds)
            self._client, client.normalise_times = client, False
            if token:
                client.oauth2_login(server.user, token)
            else:
                client.login(server.user, server.password)
            if client.has_capability("ID"):  # NetEase's servers open no folder without it
                client.id_({"name": "Handrail"})

        try:
            await self._call(connect)
        except Refused:
            self.close()
            raise

    async def _select(self) -> int:
        try:
            said = await self._call(lambda: self._client.select_folder(self.folder, readonly=True))
        except Refused:
            raise Refused(f"the IMAP server does not open the folder {self.folder}; {ADVICE}") from None
        return int(said[b"UIDVALIDITY"])

    async def _fetch(self, uids: Sequence[int], *items: str) -> dict[int, dict[bytes, Any]]:
        return await self._call(lambda: dict(self._client.fetch(uids, items)))

    async def _call(self, command: Callable[[], T]) -> T:
        """The server's words are never repeated, since they might quote the password."""
        try:
            return await asyncio.to_thread(command)
        except LoginError:
            self._tokens.rejected()
            raise Refused(f"the IMAP server refused the sign-in; {ADVICE}") from None
        except (IMAPClientAbortError, OSError) as error:
            self.close()
            untrusted = isinstance(error, ssl.SSLCertVerificationError)
            cause = "its certificate is not trusted" if untrusted else type(error).__name__
            raise NotSent(f"cannot use the IMAP server ({cause}); {ADVICE}") from None
        except IMAPClientError as error:
            raise Refused(f"the IMAP server refused a command ({type(error).__name__})") from None


def _body(fetched: dict[bytes, Any]) -> bytes:
    return next((value or b"" for name, value in fetched.items() if name.startswith(b"BODY[")), b"")


def _listed(uid: int, fetched: dict[bytes, Any]) -> Listed:
    head, received = _body(fetched), fetched[b"INTERNALDATE"]
    dated = at = received.timestamp() if received else time.time()
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(str(BytesHeaderParser().parsebytes(head)["Date"] or "")):
            dated = mktime_tz(date)
    return Listed(uid, fetched[b"RFC822.SIZE"], digest(head.split())[:16], at, dated)
