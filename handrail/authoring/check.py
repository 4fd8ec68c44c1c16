"""Checking a pack, and its tool calls against the backend that will answer them."""

import asyncio
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from mcp.types import Tool

from handrail.backend.inventory import arguments_of
from handrail.backend.link import HANDSHAKE_SECONDS
from handrail.backend.read_only import declared, only_reads
from handrail.backend.rest.operations import CHANGING
from handrail.backend.shop import Shop
from handrail.domain.fitting import fitted
from handrail.domain.pack import Lookup, Pack, Wait, Write
from handrail.errors import Problem
from handrail.knowledge.exported import read_files
from handrail.knowledge.terms import check_entries
from handrail.packfiles import Mistake, PackError, read_pack
from handrail.packfiles.advice import advice
from handrail.packfiles.checks import Faults, placed_steps, suggestion
from handrail.packfiles.document import Document, Trail
from handrail.packfiles.fields import unknown_fields
from handrail.packfiles.marks import MARK, marks
from handrail.packfiles.translations import translation_advice, translation_faults
from handrail.processes.demo_shop import DemoShop
from handrail.processes.server import starting_meanwhile
from handrail.settings import Settings


@dataclass
class Report:
    pack: Pack | None = None  # None if it did not load
    server: str | None = None  # what its tools were checked against; None if they were not
    undescribed: list[str] = field(default_factory=list)  # tools whose results have no declared fields
    endings: dict[str, str] = field(default_factory=dict)  # how each flow's walks ended, if it was walked
    mistakes: list[Mistake] = field(default_factory=list)
    warnings: list[Mistake] = field(default_factory=list)


class _Use(NamedTuple):
    """A place where the pack calls a tool."""

    trail: Trail
    keyword: str  # the field that names the tool
    tool: str
    args: Collection[str]
    idempotency: str | None = None


async def check_pack(folder: Path, settings: Settings, customer: str | None = None) -> Report:
    """Check a pack and its use of tools. Only with a `customer` are any called, and then only reads.

    Raises Problem if the knowledge cannot be read, or the server cannot be reached.
    """
    try:
        pack, document = read_pack(folder)
    except PackError as error:
        return Report(mistakes=error.mistakes)
    check_entries(read_files(folder / pack.knowledge, pack.languages).under([]).entries, pack)
    report, settings = Report(pack), settings.model_copy(update={"pack": str(folder)})
    starting: list[DemoShop] = []
    async with AsyncExitStack() as exits:
        if settings.shop:
            report.server = f"the {settings.shop} connector"
        elif settings.has_backend:
            report.server = f"the configured {'REST API' if settings.openapi else 'MCP server'}"
        elif pack.demo:
            scratch = exits.enter_context(tempfile.TemporaryDirectory())
            server = DemoShop(folder, pack, Path(scratch) / "demo.json")
            exits.callback(server.kill)
            starting.append(server)
            report.server, settings = "the pack's demo server", settings.model_copy(update=server.settings)
        elif customer:
            raise Problem(
                "--customer needs HANDRAIL_SHOP, HANDRAIL_MCP_URL, HANDRAIL_MCP_COMMAND or HANDRAIL_OPENAPI"
            )
        mistakes, warnings = await asyncio.to_thread(_proofread, folder, pack, document, starting)
        if report.server:
            shop = await exits.enter_async_context(open_shop(settings))
            _compare(pack, document, tools := await shop.tools(), report)
            if customer:
                from handrail.authoring.walking import walk_pack  # slow to import, and seldom needed

                pack_here = fitted(pack, arguments_of(tools, pack))
                walked = await walk_pack(pack_here, document, shop, tools, customer)
                report.endings = walked.endings
                report.mistakes = sorted({*report.mistakes, *walked.mistakes})
                report.warnings = sorted({*report.warnings, *walked.warnings} - {*report.mistakes})
    report.mistakes += mistakes
    report.warnings += warnings  # general advice goes last, since `doctor` shows only the first warning
    if not report.server:  # whose answers may be a status alone
        report.warnings += [document.mistake(*fault) for fault in _without_evidence(pack, ())]
    return report


def _proofread(
    folder: Path, pack: Pack, document: Document, servers: list[DemoShop]
) -> tuple[list[Mistake], list[Mistake]]:
    """The mistakes and the warnings that need no server. The `servers` start meanwhile."""
    with starting_meanwhile(servers):
        mistakes = sorted({document.mistake(*fault) for fault in translation_faults(pack, document)})
        warnings = [*marks(folder), *(document.mistake(*each) for each in advice(pack))]
        warnings += sorted({document.mistake(*each) for each in translation_advice(pack, document)})
    return mistakes, warnings


def open_shop(settings: Settings, pack: Callable[[], Pack] | None = None) -> Shop:
    # No customer is waiting, and a stdio server has to start first.
    return Shop(settings.model_copy(update={"tool_seconds": HANDSHAKE_SECONDS}), pack)


def _compare(pack: Pack, document: Document, tools: Mapping[str, Tool], report: Report) -> None:
    report.mistakes += [document.mistake(*fault) for fault in _model_faults(pack, tools)]
    pack = fitted(pack, arguments_of(tools, pack))
    for use in _uses(pack):
        if use.trail == ("verify",) and use.tool not in tools:
            cause = f"the server has no tool {use.tool!r}, so customers cannot verify who they are"
            report.warnings.append(document.mistake(("verify", "tool"), cause))
        else:
            report.mistakes += [document.mistake(*fault) for fault in _faults(use, tools)]
    used = {use.tool: tools[use.tool] for use in _uses(pack) if use.tool in tools}
    bodiless = {name for name, it in used.items() if (it.meta or {}).get("bodiless")}
    report.mistakes += [document.mistake(*fault) for fault in _without_evidence(pack, bodiless)]
    report.undescribed = sorted(
        name for name, it in used.items() if "properties" not in (it.output_schema or {})
    )
    for found in unknown_fields(pack, {name: tool.output_schema for name, tool in used.items()}):
        if f"has no field '{MARK}_" in found.cause:
            continue  # it is listed as still to be filled in
        into = report.warnings if found.optional else report.mistakes
        into.append(document.mistake(found.trail, found.cause))
    # Drop duplicates: a line is checked once for each language, and a slot once for each flow that uses it.
    report.mistakes, report.warnings = sorted(set(report.mistakes)), sorted(set(report.warnings))


def _model_faults(pack: Pack, tools: Mapping[str, Tool]) -> Faults:
    for key, names in (("answer_tools", pack.answer_tools), ("read_only", pack.read_only)):
        for index, name in enumerate(names):
            if name not in tools:
                if name not in pack.optional_tools:
                    yield (key, index), _no_tool(name, tools)
            elif declared(tools[name]) is False:
                method = (tools[name].meta or {}).get("method")
                what = f"is a {method}" if method else "has `readOnlyHint: false`"
                yield (key, index), f"{name!r} {what}, and the model may only call tools that change nothing"
            elif not only_reads(tools[name], pack):
                yield (
                    (key, index),
                    f"the model is not offered {name!r}, since the server does not declare it read-only. "
                    "If it changes nothing, list it under `read_only`",
                )


def _without_evidence(pack: Pack, bodiless: Collection[str]) -> Faults:
    """`bodiless` tools answer with an HTTP status alone, so `succeeded` would have nothing to read."""
    for trail, step in placed_steps(pack):
        if isinstance(step, Write) and not step.succeeded and step.write not in bodiless:
            yield (
                (*trail, "write"),
                f"declare how {step.write!r} reports success, refusal and the reason, or any answer with a "
                "body leaves its outcome unknown. For example: `succeeded: result.status == 'done'`, "
                "`refused: result.status == 'rejected'`, `reason: result.message`",
            )


def _uses(pack: Pack) -> Iterator[_Use]:
    if pack.verify:
        yield _Use(("verify",), "tool", pack.verify.tool, pack.verify.args)
    for name, slot in pack.records.items():
        yield _Use(("slots", name, "all"), "tool", slot.all.tool, slot.all.args)
        yield _Use(("slots", name, "one"), "tool", slot.one.tool, slot.one.args)
    for trail, step in placed_steps(pack):
        if isinstance(step, Lookup):
            yield _Use(trail, "lookup", step.lookup, step.args)
        elif isinstance(step, Wait):
            yield _Use(trail, "wait", step.wait, step.args)
        elif isinstance(step, Write):
            yield _Use(trail, "write", step.write, step.args, step.idempotency)
            if check := step.check:
                yield _Use((*trail, "check"), "tool", check.tool, check.args)


def _faults(use: _Use, tools: Mapping[str, Tool]) -> Faults:
    if use.tool not in tools:
        yield (*use.trail, use.keyword), _no_tool(use.tool, tools)
        return
    schema, method = tools[use.tool].input_schema, (tools[use.tool].meta or {}).get("method")
    if use.keyword != "write" and method in CHANGING:
        yield (*use.trail, use.keyword), f"{use.tool!r} is a {method}, so only a `write` step may call it"
    if cause := method and (tools[use.tool].meta or {}).get("barred"):
        yield (), cause
    known = schema.get("properties", {})
    given: dict[str, Trail] = {name: (*use.trail, "args", name) for name in use.args}
    if use.idempotency:
        given[use.idempotency] = (*use.trail, "idempotency")
    for name, trail in given.items():
        if name not in known and not (schema.get("additionalProperties") and method):
            yield trail, f"tool {use.tool!r} has no argument {name!r}{suggestion(name, known)}"
    for name in schema.get("required", []):
        if name not in given:
            yield (*use.trail, "args"), f"tool {use.tool!r} needs the argument {name!r}"


def _no_tool(name: str, tools: Collection[str]) -> str:
    return f"the server has no tool {name!r}{suggestion(name, tools)}"
