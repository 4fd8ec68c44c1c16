"""Wires settings, clients and activities into a Temporal worker."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from temporalio.api.enums.v1 import IndexedValueType
from temporalio.api.operatorservice.v1 import AddSearchAttributesRequest
from temporalio.client import Client
from temporalio.service import RPCError, RPCStatusCode
from temporalio.worker import Worker
from temporalio.worker.workflow_sandbox import SandboxedWorkflowRunner, SandboxRestrictions

from activities.embedding import load_embedder
from activities.knowledge import Knowledge
from activities.matching import Matcher
from activities.model import Claude
from activities.packs import PackSource, find_pack
from activities.settings import Settings
from activities.shop import Shop
from activities.store import Store, erasure, ingress
from activities.store.journal import Journals
from activities.understanding import Understanding
from domain.base import digest
from domain.pack import Pack
from domain.records import Setup
from workflows.conversation import Conversation
from workflows.display import ATTRIBUTES

log = logging.getLogger(__name__)

# Importing these again for each conversation would cost over a megabyte apiece. They are pure, which
# import-linter checks for `domain`. Redis is never used there, but the garbage collector may run its
# finalisers, which import it, on a workflow's thread.
RUNNER = SandboxedWorkflowRunner(
    SandboxRestrictions.default.with_passthrough_modules(
        "domain",
        "pydantic_core",
        "annotated_types",
        "jinja2",
        "redis",
        "workflows.jobs",
        "workflows.display",
        "workflows.released",
    )
)


def _setups(settings: Settings, source: PackSource, searchable: bool) -> Callable[[], Awaitable[Setup]]:
    latest: tuple[Pack, Setup] | None = None

    async def current() -> Setup:
        nonlocal latest
        pack = await asyncio.to_thread(source.current)
        if latest is None or latest[0] is not pack:
            setup = Setup(
                version="",
                definition=pack.definition(),
                options=settings.options(),
                model=settings.anthropic_api_key is not None,
                searchable=searchable,
            )
            latest = pack, setup.model_copy(update={"version": digest(setup.model_dump(mode="json"))[:12]})
        return latest[1]

    return current


async def _searchable(client: Client) -> bool:
    """Register the search attributes where that is allowed. Setting an unknown one would wedge a workflow."""
    keywords = {key.name: IndexedValueType.INDEXED_VALUE_TYPE_KEYWORD for key in ATTRIBUTES}
    with suppress(RPCError):
        request = AddSearchAttributesRequest(namespace=client.namespace, search_attributes=keywords)
        await client.operator_service.add_search_attributes(request)
    try:
        await client.count_workflows(" AND ".join(f"{name} = 'x'" for name in keywords))
    except RPCError as error:
        if error.status is not RPCStatusCode.INVALID_ARGUMENT:
            raise
        log.warning("Running without search attributes. Add these Keyword ones: %s", ", ".join(keywords))
        return False
    return True


@asynccontextmanager
async def running(settings: Settings, client: Client) -> AsyncIterator[None]:
    """A worker that polls until the block ends, and then lets its activities finish."""
    source = PackSource(find_pack(settings.pack))
    embedder = load_embedder(settings)
    understanding = Understanding(source, embedder, settings.cache_dir)
    knowledge = Knowledge(source.folder / source.current().knowledge, embedder)
    async with Store(settings) as store, Shop(settings) as shop:
        journals = Journals(store, _setups(settings, source, await _searchable(client)))
        claude = Claude(settings, source, shop)
        worker = Worker(
            client,
            task_queue=settings.task_queue,
            workflows=[Conversation],
            activities=[
                *(journals.load, journals.sync, journals.record),
                *(understanding.understand, Matcher(source).match, knowledge.retrieve),
                *(shop.lookup, shop.write),
                *(claude.extract, claude.compose, claude.summarise),
            ],
            workflow_runner=RUNNER,
            max_cached_workflows=settings.cached_conversations,
            # A task's timeout runs from when it is taken. A busy worker that took every one would time
            # them all out and start them again; left in Temporal's queue, they only wait.
            max_concurrent_workflow_tasks=12,
            # With these, another worker has a dead one's conversations within seconds.
            sticky_queue_schedule_to_start_timeout=timedelta(seconds=1),
            max_heartbeat_throttle_interval=timedelta(seconds=0.5),
            graceful_shutdown_timeout=timedelta(seconds=2 * settings.tool_seconds),
        )
        async with worker:
            announcing = asyncio.create_task(ingress.announce_worker(store))
            retaining = asyncio.create_task(erasure.retain(store, settings.retention_days))
            log.info("Working on the task queue %s", settings.task_queue)
            try:
                yield
            finally:
                announcing.cancel()
                retaining.cancel()
        await claude.close()
