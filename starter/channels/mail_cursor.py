"""How far the mailbox has been read.

It is kept in Temporal, beside the messages that it stands for, so a Redis that loses data cannot make a mail
count as backlog or as new. As in `workflows.witness`, it is the memo of a workflow that never starts.
"""

import time
from collections.abc import Iterable
from contextlib import suppress

from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.workflowservice.v1 import DeleteWorkflowExecutionRequest
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.service import RPCError, RPCStatusCode

from activities.packs import NEVER, unencrypted
from handrail.channels.mail.imap import Imap, Listed
from handrail.channels.mail.settings import Server
from handrail.domain.base import Model, digest
from starter.client.conversations import Conversations
from workflows.witness import TIMEOUT

LATEST = 50
IN_TRANSIT_SECONDS = 3600


class Due(Model):
    mark: str
    since: float
    writer: str = ""  # a digest of the sender, once it has been read and had to wait
    retry_at: float = 0


class Cursor(Model):
    """It holds nothing that a customer wrote."""

    validity: int = 0
    uid: int = 0  # each mail up to this one is done, or is in `due`
    received: float  # when the latest of those came
    latest: dict[str, float] = {}  # when each of the last few came, by its mark
    due: dict[int, Due] = {}

    def passed(self, mails: Iterable[Listed]) -> None:
        for mail in mails:
            self.uid = max(self.uid, mail.uid)
            self.received = max(self.received, min(mail.received, time.time()))
            self.latest = dict([*self.latest.items(), (mail.mark, mail.received)][-LATEST:])

    def add(self, mails: Iterable[Listed]) -> None:
        self.due |= {mail.uid: Due(mark=mail.mark, since=time.time()) for mail in mails}


async def first(imap: Imap, validity: int, started: float) -> Cursor:
    """What the folder held when this process `started` is backlog, and is left to people."""
    mails = await imap.describe((await imap.after(0))[-LATEST:])
    cursor = Cursor(validity=validity, received=started - IN_TRANSIT_SECONDS)
    cursor.passed(mails)
    cursor.add(mail for mail in mails if started < mail.received <= time.time())
    return cursor


async def renumbered(imap: Imap, validity: int, old: Cursor) -> Cursor:
    """With the numbers gone, a mail is new if it came no earlier than the last known one, and is not that."""
    uids, waiting = await imap.after(0), {each.mark for each in old.due.values()}
    since = min([old.received, *(each.since for each in old.due.values())])
    mails = await imap.describe([uid for uid in await imap.since(since) if uids and uid <= uids[-1]])
    # A move to another server can stamp every mail with the time of the move. Then only `Date` tells its age.
    known = [mail for mail in mails if mail.mark in old.latest]
    restamped = bool(known) and all(mail.received != old.latest[mail.mark] for mail in known)

    def is_new(mail: Listed) -> bool:
        late = mail.dated >= old.received - IN_TRANSIT_SECONDS if restamped else mail.received >= old.received
        return mail.mark in waiting or (late and mail.mark not in old.latest)

    cursor = Cursor(validity=validity, uid=max(uids, default=0), received=old.received)
    cursor.passed(sorted(mails, key=lambda mail: (mail.received, mail.dated)))
    cursor.add(filter(is_new, mails))
    return cursor


class Bookmark:
    def __init__(self, conversations: Conversations, server: Server, address: str) -> None:
        self._client, self._queue = unencrypted(conversations.temporal), conversations.settings.task_queue
        # Not by its host: a mailbox that moves to another is only renumbered.
        self.id = f"mailbox/{self._queue}/{digest(address, server.folder or 'INBOX')}"
        self._run_id: str | None = None

    async def read(self) -> Cursor | None:
        try:
            run = await self._client.get_workflow_handle(self.id).describe(rpc_timeout=TIMEOUT)
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:
                raise
            return None
        self._run_id = run.run_id
        return Cursor.model_validate(await run.memo_value("cursor"))

    async def save(self, cursor: Cursor) -> None:
        started = await self._client.start_workflow(
            "Mailbox",
            id=self.id,
            task_queue=self._queue,
            start_delay=NEVER,
            memo={"cursor": cursor.model_dump(mode="json")},
            static_summary="How far Handrail has read the mailbox. It never runs; leave it open.",
            id_conflict_policy=WorkflowIDConflictPolicy.TERMINATE_EXISTING,
            rpc_timeout=TIMEOUT,
        )
        replaced, self._run_id = self._run_id, started.result_run_id
        if replaced:  # or they would crowd the list of workflows
            request = DeleteWorkflowExecutionRequest(
                namespace=self._client.namespace,
                workflow_execution=WorkflowExecution(workflow_id=self.id, run_id=replaced),
            )
            with suppress(RPCError):
                await self._client.workflow_service.delete_workflow_execution(request, timeout=TIMEOUT)
