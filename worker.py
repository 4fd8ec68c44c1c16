"""Wires settings, clients and activities into a Temporal worker."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from redis.exceptions import RedisError
from temporalio.api.enums.v1 import IndexedValueType
from temporalio.api.operatorservice.v1 import AddSearchAttributesRequest
from temporalio.client import Client
from temporalio.service import RPCError, RPCStatusCode

from activities import adoption, calls, display
from activities.advance import Decider
from activities.packs import Packs
from activities.signalling import signal
from handrail.authoring.runner.trial import play
from handrail.domain.edits import Change
from handrail.domain.signals import Assign
from handrail.jobs import JOBS
from handrail.services import Services
from handrail.settings import Settings
from handrail.store import (
    Store,
    departures,
    edits,
    erasure,
    errands,
    indexing,
    ingress,
    outbox,
    translations,
    trials,
)
from handrail.store.connection import stop
from workflows.conversation import Conversation
from workflows.tuning import polling
from workflows.witness import Witness

log = logging.getLogger(__name__)

INDEX_SECONDS = 15  # how long a starting worker waits for the knowledge to be encoded


async def _searchable(client: Client, names: list[str], kind: IndexedValueType.ValueType) -> list[str]:
    """Register the search attributes where that is allowed. Setting an unknown one would wedge a workflow."""
    with suppress(RPCError):
        attributes = dict.fromkeys(names, kind)
        request = AddSearchAttributesRequest(namespace=client.namespace, search_attributes=attributes)
        await client.operator_service.add_search_attributes(request)
    try:
        await client.count_workflows(" AND ".join(f"{name} = 'x'" for name in names))
    except RPCError as error:
        if error.status is not RPCStatusCode.INVALID_ARGUMENT:
            raise
        spelt = IndexedValueType.Name(kind).removeprefix("INDEXED_VALUE_TYPE_").title().replace("_", "")
        log.warning("Running without search attributes. Add these %s ones: %s", spelt, ", ".join(names))
        return []
    return list(names)


async def _give_back(settings: Settings, client: Client, store: Store) -> None:
    """Put the conversations of removed accounts back before everyone, for as long as the worker runs."""
    while True:
        with suppress(RedisError, RPCError):  # the mark stays until they are given back
            async for conversation_id, holder in departures.orphans(store):
                await signal(
                    client, settings, conversation_id, Assign(agent="handrail", to=None, holder=holder)
                )
        await asyncio.sleep(1)


async def _taught(settings: Settings) -> list[Change] | None:
    """The console's changes, so that the first turn already has them. Without Redis they follow later."""
    with suppress(RedisError):
        async with Store(settings) as store:
            return await edits.changes(store)
    return None


async def _learn(services: Services, store: Store, known: str | None) -> None:
    """Follow the console's changes, and answer the questions that staff try there."""
    async with asyncio.TaskGroup() as trying:  # a slow model must not hold up the next change
        while True:
            try:
                trial = await trials.take(store)
                # Read after the trial came, so that its answer shows every change made before it.
                if edits.head(changes := await edits.changes(store)) != known:
                    await asyncio.to_thread(services.teach, changes)
                    known = edits.head(changes)
                if trial:
                    trying.create_task(_try(services, store, trial))
            except RedisError:  # the last changes stay in use
                await asyncio.sleep(1)
            except Exception:
                log.exception("Could not follow the console's changes; the last ones stay in use")
                await asyncio.sleep(10)


async def _try(services: Services, store: Store, trial: trials.Trial) -> None:
    try:
        paused = bool(await outbox.paused_by(store))
        await trials.answer(store, trial, await play(services, trial, paused))
    except Exception:
        log.exception("Could not answer a question that was tried in the console")


async def _interpret(services: Services, store: Store) -> None:
    """Translate what staff ask for in the console, for as long as the worker runs."""
    async with asyncio.TaskGroup() as translating:
        while True:
            try:
                if wanted := await translations.take(store):
                    translating.create_task(_translate(services, store, wanted))
            except RedisError:
                await asyncio.sleep(1)


async def _translate(services: Services, store: Store, wanted: translations.Wanted) -> None:
    try:
        translated = await services.claude.translate(wanted, errands.WAIT_SECONDS - 2)
        await translations.answer(store, wanted, translated)
    except Exception:
        log.exception("Could not translate for the console")


@asynccontextmanager
async def running(settings: Settings, client: Client, hasty: bool = False) -> AsyncIterator[None]:
    """A worker that polls until the block ends, and then lets its activities finish.

    A `hasty` one does not wait for the embedding model's download. That suits only a first look.
    """
    searchable = await _searchable(client, display.KEYWORDS, IndexedValueType.INDEXED_VALUE_TYPE_KEYWORD)
    searchable += await _searchable(client, [display.WAITS], IndexedValueType.INDEXED_VALUE_TYPE_KEYWORD_LIST)
    changes = await _taught(settings)
    services = Services(settings, changes or (), INDEX_SECONDS, hasty)
    services.knowledge.behind = changes is None
    async with Store(settings) as store, services, Witness(settings, client, store).watching(advancing=True):
        decider = Decider(services, store, Packs(client), searchable)
        slow = [calls.job_activity(name, services) for name, kind in JOBS.items() if kind.seconds]
        activities: list[Callable[..., Any]] = [decider.advance, calls.record_activity(store), *slow]
        # Before it polls, or it would fail those runs' tasks until they were replaced.
        await adoption.sweep(settings, client, store, setup := await services.setup())
        async with polling(settings, client, Conversation, activities):
            chores = [
                asyncio.create_task(ingress.announce_worker(store)),
                asyncio.create_task(erasure.retain(store, settings.retention_days)),
                asyncio.create_task(erasure.retain(store, settings.audit_retention_days, "audit")),
                asyncio.create_task(erasure.retain(store, settings.profile_retention_days, "profile")),
                asyncio.create_task(adoption.keep_sweeping(settings, client, store, setup)),
                asyncio.create_task(indexing.keep(store)),
                asyncio.create_task(_give_back(settings, client, store)),
                asyncio.create_task(
                    _learn(services, store, None if changes is None else edits.head(changes))
                ),
            ]
            if settings.has_model:
                chores.append(asyncio.create_task(_interpret(services, store)))
            log.info("Working on the task queue %s", settings.task_queue)
            try:
                yield
            finally:
                await asyncio.gather(*map(stop, chores))
