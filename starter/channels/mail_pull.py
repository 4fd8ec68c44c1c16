"""Polling the mailbox. A mail is passed only once Temporal has it, and one that waits holds up no other."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

from redis.exceptions import RedisError

from handrail.backend.shop import Shop
from handrail.channels.base import ChannelError, NotSent
from handrail.channels.mail.imap import Imap, Listed
from handrail.channels.mail.reading import Letter, read_mail
from handrail.domain.base import digest
from handrail.store import integrity, mail
from handrail.store.connection import stop
from starter.channels import mail_cursor
from starter.channels.loops import report
from starter.channels.mail import Mail
from starter.channels.mail_cursor import Bookmark, Cursor, Due
from starter.channels.mail_intake import Intake
from starter.client.conversations import OUTAGES, Conversations

log = logging.getLogger(__name__)

BATCH = 50
LOCK_SECONDS = 6
START_BYTES = 256 * 1024  # what is read of a mail that is too large
LONGEST_PAUSE = 60


class Puller:
    def __init__(self, conversations: Conversations, channel: Mail, shop: Shop) -> None:
        self._store, self._settings = conversations.store, channel.settings
        self._imap = Imap(channel.settings, channel.tokens)
        self._bookmark = Bookmark(conversations, channel.settings.imap, channel.settings.address)
        self._intake = Intake(conversations, channel.settings, shop)
        self._started = time.time()

    async def run(self) -> None:
        # One process pulls at a time, to keep the order. If it dies, another goes on when the lock expires.
        lock = self._store.redis.lock(self._store.key("pulling", self._bookmark.id), timeout=LOCK_SECONDS)
        try:
            while True:
                more = False
                if await lock.acquire(blocking=False):
                    keeping = asyncio.create_task(_keep(lock))
                    try:
                        more = await self._pull(lock)
                        await mail.note_look(self._store, failed=False)
                    except ChannelError:
                        await mail.note_look(self._store, failed=True)
                        raise
                    finally:
                        await stop(keeping)
                        with suppress(RedisError):
                            await lock.release()
                await asyncio.sleep(0 if more else self._settings.poll_seconds)
        finally:
            self._imap.close()

    async def _pull(self, lock: Any) -> bool:
        """Says whether more mail may be there already."""
        imap, stored = self._imap, await self._bookmark.read()
        validity = await imap.open()
        if stored is None:
            cursor = await mail_cursor.first(imap, validity, self._started)
            log.info("Reading %s from now on. The mail that is already there is left to people", imap.folder)
        elif stored.validity != validity:
            cursor = await mail_cursor.renumbered(imap, validity, stored)
            log.warning("The mailbox was renumbered, and %d of its mails are new", len(cursor.due))
        else:
            cursor = stored.model_copy(deep=True)
        new = await imap.describe((await imap.after(cursor.uid))[:BATCH])
        cursor.passed(new)
        cursor.add(new)
        await self._take_due(cursor, lock)
        if cursor != stored:
            await lock.reacquire()  # which fails if another process has gone on meanwhile
            await self._bookmark.save(cursor)
        return len(new) == BATCH

    async def _take_due(self, cursor: Cursor, lock: Any) -> None:
        waiting: set[str] = set()  # a sender's mails are taken in order
        for uid, due in sorted(cursor.due.items()):
            if due.writer in waiting or due.retry_at > time.time():
                waiting.add(due.writer or due.mark)
                continue
            await lock.reacquire()
            await integrity.check(self._store)  # until it is rebuilt, Redis cannot tell a repeat
            try:
                listed = await self._imap.describe([uid])
                if not listed:
                    log.warning("Mail %d was moved or deleted before it could be read", uid)
                if not listed or await self._take(listed[0], due, waiting):
                    del cursor.due[uid]
            except OUTAGES:
                raise
            except Exception as error:
                report(f"Mail {uid} waits", error)
                due.retry_at = time.time() + min(max(1, (time.time() - due.since) / 4), LONGEST_PAUSE)
                waiting.add(due.writer or due.mark)
                if isinstance(error, NotSent):  # the line is gone, perhaps because of this very mail
                    return

    async def _take(self, listed: Listed, due: Due, waiting: set[str]) -> bool:
        settings = self._settings
        too_large = listed.size > settings.max_bytes
        raw = await self._imap.read(listed.uid, min(START_BYTES, settings.max_bytes) if too_large else None)
        if raw is None:
            return False
        found = await asyncio.to_thread(read_mail, raw, settings.address, settings.authserv_id)
        if not isinstance(found, Letter):
            await self._intake.robot_wrote(found, listed.uid)
            return True
        due.writer = digest(found.address, found.authenticated)[:12]
        if due.writer in waiting:
            return False
        patient = time.time() - due.since < settings.shop_wait_seconds
        await self._intake.customer_wrote(found, listed.size if too_large else None, patient)
        return True


async def _keep(lock: Any) -> None:
    while True:
        await asyncio.sleep(LOCK_SECONDS / 3)
        with suppress(RedisError):  # the pull finds that out for itself
            await lock.reacquire()
