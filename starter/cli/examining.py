"""Trying everything that Handrail depends on, and saying how to mend what fails."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, closing, suppress
from datetime import timedelta
from typing import Literal, NamedTuple

from redis.exceptions import RedisError
from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest
from temporalio.service import RPCError

from handrail.authoring.check import check_pack, open_shop
from handrail.backend.rest.api import NOBODY
from handrail.channels.base import Channel, ChannelError
from handrail.channels.chatwoot import Chatwoot, ChatwootSettings
from handrail.channels.mail.settings import MailSettings
from handrail.channels.wecom import WeCom, WeComSettings
from handrail.domain.pack import Pack
from handrail.domain.templates import PackFault, evaluate
from handrail.domain.tools import ANSWERED, BAD_RESULT, NO_ROUTE, ToolCall
from handrail.errors import CallFailed, Problem
from handrail.language.embedding import load_embedder
from handrail.models import Claude
from handrail.packfiles import PackSource, find_pack
from handrail.settings import Settings
from handrail.store import Store, ingress, integrity, outbox
from starter.client.temporal import connect
from workflows.witness import Witness

TEMPORAL_SECONDS = 10
OLDEST_REDIS = 7  # for the NX option of EXPIRE. All else that Handrail uses is in 6.2.
CLUSTER = (
    "it is a cluster or ElastiCache Serverless, where a Lua script must name its keys beforehand, and "
    "Handrail's cannot; use a single primary, with cluster mode disabled"
)


class Finding(NamedTuple):
    # `off` is something optional that is not set up. A `warning` works, but less well than it could.
    status: Literal["ok", "off", "warning", "failed"]
    detail: str


async def _temporal(settings: Settings) -> Finding:
    try:
        async with asyncio.timeout(TEMPORAL_SECONDS):
            client = await connect(settings)
            request = DescribeNamespaceRequest(namespace=client.namespace)
            await client.workflow_service.describe_namespace(request, timeout=timedelta(seconds=5))
    except TimeoutError:
        raise Problem("Temporal does not answer; check TEMPORAL_ADDRESS and any firewall") from None
    except RPCError as error:
        raise Problem(f"{error.message.rstrip('.')}; check TEMPORAL_NAMESPACE and its credentials") from None
    return Finding("ok", f"namespace {client.namespace} at {client.service_client.config.target_host}")


async def _redis(settings: Settings) -> Finding:
    try:
        async with Store(settings) as store:
            info = await store.redis.info()
            if int(str(info["redis_version"]).partition(".")[0]) < OLDEST_REDIS:
                raise Problem(
                    f"version {info['redis_version']} is too old; upgrade to {OLDEST_REDIS}.0 or later"
                )
            if info.get("cluster_enabled") or "cluster" in (info.get("redis_mode"), info.get("server_mode")):
                raise Problem(CLUSTER)
            with suppress(Problem, RPCError, TimeoutError):  # Temporal's own check reports these
                async with asyncio.timeout(TEMPORAL_SECONDS):
                    await Witness(settings, await connect(settings), store).recall()
            if fault := await integrity.fault(store):
                raise Problem(integrity.CAUSES[fault])
    except (RedisError, ValueError) as error:
        if "without any input keys" in str(error):  # ElastiCache Serverless, whatever its INFO says
            raise Problem(CLUSTER) from None
        raise Problem(f"{str(error).rstrip('.')}; check HANDRAIL_REDIS_URL, or run `handrail up`") from None
    # Most keys that expire hold what stops a duplicate, so no policy that evicts is safe.
    if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
        return Finding("warning", "it drops keys when it is full; set `maxmemory-policy noeviction`")
    if not info.get("aof_enabled", True):
        return Finding("warning", "a crash would lose the latest messages; set `appendonly yes`")
    return Finding("ok", f"version {info['redis_version']}")


async def _worker(settings: Settings) -> Finding:
    try:
        async with Store(settings) as store:
            running, paused_by = await ingress.has_worker(store), await outbox.paused_by(store)
            fault = await integrity.fault(store)
            if fault == "redis_full":
                raise Problem(fault)
    except (Problem, RedisError, ValueError):
        raise Problem("not known, since workers report through Redis; mend that first") from None
    if not running:
        raise Problem("none is running, so messages wait; run `handrail worker` or `handrail up`")
    if fault:
        return Finding("warning", "running, but its conversations wait for Redis; mend that first")
    if paused_by:
        return Finding(
            "warning", f"{paused_by} has paused automation; `handrail automation resume` ends that"
        )
    return Finding("ok", "running")


async def _pack(settings: Settings) -> Finding:
    folder = find_pack(settings.pack)
    try:
        report = await check_pack(folder, settings)
    except Problem as problem:
        advice = "check that the server runs, and HANDRAIL_MCP_URL, _MCP_AUTHORIZATION or _MCP_COMMAND"
        if settings.openapi:
            advice = "check that the server runs, and HANDRAIL_OPENAPI, _API_URL or _API_AUTHORIZATION"
        if settings.shop:
            advice = "check HANDRAIL_SHOP_URL, _SHOP_KEY and _SHOP_SECRET"
        raise Problem(f"{problem}; {advice}") from None
    if report.mistakes or not report.pack:
        raise Problem(f"{report.mistakes[0]}; `handrail check` lists every mistake")
    if not report.server:
        return Finding(
            "warning",
            "no tool was checked; set HANDRAIL_MCP_URL or HANDRAIL_MCP_COMMAND, or HANDRAIL_OPENAPI",
        )
    # An MCP server has answered by now. An OpenAPI document may be public, or a file.
    tried = await _read_once(settings, report.pack) if settings.openapi else None
    if tried and tried.status != "ok":
        return tried
    if report.warnings:
        return Finding("warning", str(report.warnings[0]))
    detail = f"{report.server} has the tools that {report.pack.name} calls"
    return Finding("ok", f"{detail}, and {tried.detail}" if tried else detail)


async def _read_once(settings: Settings, pack: Pack) -> Finding:
    """Lists the records of a made-up customer."""
    unproven = "so its address and token were not checked; run `handrail check --customer ID`"
    async with open_shop(settings) as shop:
        tools = await shop.tools()
        lists = [it.all for it in pack.records.values() if (tools[it.all.tool].meta or {})["method"] == "GET"]
        if not lists:
            return Finding("warning", f"the pack lists no records with a GET to try on the API, {unproven}")
        name, values = lists[0].tool, {"customer_id": NOBODY}
        try:
            arguments = {key: evaluate(source, values) for key, source in lists[0].args.items()}
            answered = bool((await shop.lookup(ToolCall(tool=name, arguments=arguments))).data)
        except PackFault:
            return Finding("warning", f"{name} needs more than a customer's id to try on the API, {unproven}")
        except CallFailed as failure:
            if failure.kind not in (*ANSWERED, NO_ROUTE):
                advice = "check that the API runs, and HANDRAIL_API_URL and its credentials"
                raise Problem(f"{failure}; {advice}") from None
            answered = failure.kind == BAD_RESULT  # which is only too long
    if answered:
        return Finding("ok", f"answered {name}")
    return Finding("warning", f"the API gave no list when {name} asked for a made-up customer, {unproven}")


async def _shop(settings: Settings) -> Finding:
    guide = f"docs/guides/{settings.shop}.md"
    async with open_shop(settings) as shop:
        try:
            await shop.tools()  # which waits for the connector to start
            problems = (await shop.lookup(ToolCall(tool="diagnose", arguments={}))).data["problems"]
        except CallFailed as failure:
            raise Problem(f"{failure.text or failure}; {guide} has the settings") from None
    if problems:
        raise Problem(" ".join([*problems, f"See {guide}."]))
    if settings.lends_demo_pack:
        advice = f"`handrail init DIR --shop {settings.shop}` makes your own"
        return Finding(
            "warning", f"it answers, but the built-in pack has the demo's hours and terms; {advice}"
        )
    return Finding("ok", f"{settings.shop} answers, and gives the connector what it needs")


async def _model(settings: Settings) -> Finding:
    if not settings.has_model and settings.model_provider == "openai":
        raise Problem("HANDRAIL_MODEL_PROVIDER is openai, so set OPENAI_BASE_URL, OPENAI_API_KEY or both")
    if not settings.has_model:
        advice = "set ANTHROPIC_API_KEY to add it, or HANDRAIL_MODEL_PROVIDER for another model"
        return Finding("off", f"only rules and the local reader run; {advice}")
    async with AsyncExitStack() as stack:
        shop = await stack.enter_async_context(open_shop(settings)) if settings.has_backend else None
        if shop:
            with suppress(Problem):  # the pack's own check reports it
                await shop.tools()  # a stdio server takes longer to start than a turn waits
        claude = Claude(settings, PackSource(find_pack(settings.pack)), shop)
        stack.push_async_callback(claude.close)
        if warnings := await claude.check():
            return Finding("warning", ". ".join(warnings))
    return Finding("ok", f"{settings.small_model} and {settings.large_model} answer")


async def _embedding(settings: Settings) -> Finding:
    if settings.embedding_model.strip().lower() == "off":
        return Finding("off", "unset HANDRAIL_EMBEDDING_MODEL to understand more wordings")
    if await asyncio.to_thread(load_embedder, settings) is None:
        advice = "set HANDRAIL_EMBEDDING_MODEL to a folder that holds it"
        return Finding("warning", f"{settings.embedding_model} is missing, so less is understood; {advice}")
    return Finding("ok", settings.embedding_model)


async def _channel(channel: Channel | None, page: str) -> Finding:
    if channel is None:
        return Finding("off", f"see {page}")
    try:
        return Finding("ok", await channel.check())
    except ChannelError as error:
        raise Problem(f"{error}; {page} has the settings") from None
    finally:
        await channel.close()


async def _chatwoot(_: Settings) -> Finding:
    given = ChatwootSettings.given()
    return await _channel(Chatwoot(given) if given else None, "docs/guides/chatwoot.md")


async def _wecom(_: Settings) -> Finding:
    given = WeComSettings.given()
    return await _channel(WeCom(given) if given else None, "docs/guides/wecom.md")


async def _email(settings: Settings) -> Finding:
    page = "docs/guides/email.md"
    if not (given := MailSettings.given()):
        return Finding("off", f"see {page}")
    from handrail.channels.mail import imap, oauth, smtp  # slow, so only if it is on

    tokens, said, faults = oauth.Tokens(given), [], []
    with closing(imap.Imap(given, tokens)) as inbox:
        for side in (inbox, smtp.Smtp(given, tokens)):
            try:
                said.append(await side.check())
            except ChannelError as error:
                faults.append(str(error))
        if faults:
            raise Problem(f"{'; '.join(dict.fromkeys(faults))}; {page} has the settings")
        checkers = await inbox.checkers()
    lacks = [] if given.authserv_id else ["HANDRAIL_EMAIL_AUTHSERV_ID is not set"]
    if given.authserv_id and checkers and given.authserv_id.lower() not in checkers:
        lacks.append(f"none of the latest mails was checked by {given.authserv_id}")
    with suppress(Problem):  # the pack's own check reports it
        async with open_shop(settings) as shop:
            if "find_customer" not in await shop.tools():
                lacks.append("the shop has no find_customer tool")
    works = ", and ".join(said)
    if lacks:
        return Finding("warning", f"{works}; but {' and '.join(lacks)}, so every sender is a guest")
    return Finding("ok", works)


CHECKS: dict[str, Callable[[Settings], Awaitable[Finding]]] = {
    "Temporal": _temporal,
    "Redis": _redis,
    "Worker": _worker,
    "Pack and tools": _pack,
    "Shop": _shop,
    "Claude": _model,
    "Embedding model": _embedding,
    "Chatwoot": _chatwoot,
    "WeCom": _wecom,
    "E-mail": _email,
}


async def examine(settings: Settings) -> AsyncIterator[tuple[str, Finding]]:
    """Run every check, even after one fails, and yield each finding as it is made."""
    for name, check in CHECKS.items():
        if check is _shop and not settings.shop:
            continue
        try:
            finding = await check(settings)
        except Problem as problem:
            finding = Finding("failed", str(problem))
        yield "Model" if name == "Claude" and settings.model_provider != "anthropic" else name, finding
