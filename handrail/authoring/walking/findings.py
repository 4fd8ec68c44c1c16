"""What the walks show: how each flow ends, and which fields are missing where."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from mcp.types import Tool

from handrail.authoring.walking.reads import Reads
from handrail.authoring.walking.walks import Walk, Walker
from handrail.backend.shop import Shop
from handrail.domain.base import strings_in
from handrail.domain.pack import Pack, RecordSlot, Say
from handrail.domain.shaping import ABSENT, value_of, wanted
from handrail.domain.templates import MISSING, PAST_MISSING, PackFault, evaluate
from handrail.domain.tools import ToolCall
from handrail.errors import CallFailed
from handrail.language.understanding import ids
from handrail.language.understanding.words import fold
from handrail.packfiles import Mistake
from handrail.packfiles.checks import Faults, suggestion
from handrail.packfiles.document import Document, Trail

Notes = list[tuple[str, list[tuple[Any, str]]]]
MAX_ROWS = 100  # of a list, looked at for the fields that its slot names
ENDINGS = {
    "proposal": "reached the proposal",
    "answer": "answered",
    "refusal": "refused",
    "handoff": "handed off",
    "fault": "faulted",
    "unfinished": "stopped",
}


@dataclass
class Findings:
    endings: dict[str, str] = field(default_factory=dict)  # by flow
    mistakes: list[Mistake] = field(default_factory=list)
    warnings: list[Mistake] = field(default_factory=list)


async def walk_pack(
    pack: Pack, document: Document, shop: Shop, tools: Mapping[str, Tool], customer: str
) -> Findings:
    found, reads = Findings(), Reads(shop, pack, tools)
    for name, slot in pack.records.items():
        at, data = ("slots", name), await _rows(reads, slot, customer)
        found.mistakes += [document.mistake(*fault) for fault in _slot_faults(at, slot, data, customer)]
        found.warnings += [document.mistake(*fault) for fault in _unread_ids(at, pack, slot, data)]
    serving: list[Walk] = []
    for name, flow in pack.flows.items():
        walks, notes = await _noted(pack, reads, customer, name)
        if any(walk.faults for walk in walks):
            notes += (await _noted(pack, reads, customer, name, past_missing=True))[1]
        found.mistakes += [document.mistake(*fault) for fault in _missing(pack, document, name, notes)]
        counts = Counter(ENDINGS[it.kind] + (f" ({it.cause})" if it.cause else "") for it in walks)
        found.endings[name] = "; ".join(f"{count} {ending}" for ending, count in counts.most_common())
        if flow.writes or any(isinstance(step, Say) for step in flow.steps):
            serving += walks
            _judge(found, walks, partial(document.mistake, ("flows", name, "steps")))
    if serving and all(walk.kind in ("handoff", "fault") for walk in serving):
        found.mistakes.append(document.mistake((), "every request of this customer's ends with staff"))
    return found


def _judge(found: Findings, walks: list[Walk], at: Callable[[str], Mistake]) -> None:
    for cause in {walk.cause for walk in walks if walk.kind == "fault"}:
        certain = any(walk.cause == cause and not walk.invented for walk in walks)
        (found.mistakes if certain else found.warnings).append(at(f"the flow faults: {cause}"))
    if not any(walk.kind in ("proposal", "answer", "fault") for walk in walks):
        found.warnings.append(at("no walk reached the flow's end; try a customer whose records suit it"))


async def _noted(
    pack: Pack, reads: Reads, customer: str, flow: str, *, past_missing: bool = False
) -> tuple[list[Walk], Notes]:
    notes: Notes = []
    noting, passing = MISSING.set(notes), PAST_MISSING.set(past_missing)
    try:
        return await Walker(pack, reads, customer).walks(flow), notes
    finally:
        MISSING.reset(noting)
        PAST_MISSING.reset(passing)


def _missing(pack: Pack, document: Document, flow: str, notes: Notes) -> Faults:
    """Each place that read a missing field."""
    places = list(strings_in(document.data["flows"][flow]["steps"], ("flows", flow, "steps")))
    for name in pack.flows[flow].asks:
        # A slot's other keys are tried on things that need not have them, such as each part of a result.
        for key in ("ask", "label", "among", "like", "min", "max"):
            places += strings_in(document.data["slots"][name].get(key), ("slots", name, key))
    holders = {(source, name): holder for source, missed in notes for holder, name in missed}
    for (source, name), holder in holders.items():
        hint = suggestion(name, holder) if isinstance(holder, dict) else ""
        for trail in (trail for trail, text in places if text == source):
            yield trail, f"the data has no field {name!r}{hint}"


async def _rows(reads: Reads, slot: RecordSlot, customer: str) -> Any:
    """The first page of the slot's list as it came, before anyone else's records are taken out."""
    try:
        arguments = {name: evaluate(it, {"customer_id": customer}) for name, it in slot.all.args.items()}
        return (await reads.lookup(ToolCall(tool=slot.all.tool, arguments=arguments))).data
    except (CallFailed, PackFault):  # the walks say why, unless it is only too big to be taken whole
        return None


def _unread_ids(trail: Trail, pack: Pack, slot: RecordSlot, data: Any) -> Faults:
    rows = wanted(data, slot.all.result) if data else None
    for row in rows[:MAX_ROWS] if isinstance(rows, list) else ():
        key = value_of(row, slot.key) if isinstance(row, dict) else row
        if key is not ABSENT and not ids.in_message(pack, str(key), fold(str(key)), [], proving=True):
            mend = "`id` does not fit it" if slot.id else "give its shape as `id`, a regular expression"
            yield (
                (*trail, "id" if slot.id else "key"),
                f"an id such as {key!r} is not read on its own; {mend}",
            )
            return


def _slot_faults(trail: Trail, slot: RecordSlot, data: Any, customer: str) -> Faults:
    if not data:
        return
    rows = wanted(data, slot.all.result)
    if not isinstance(rows, list):
        if rows is not None or slot.all.result not in data:
            hint = suggestion(slot.all.result, data)
            yield (*trail, "all", "result"), f"the data has no list {slot.all.field!r}{hint}"
        return
    rows = [dict.fromkeys(slot.fields) | row for row in rows[:MAX_ROWS] if isinstance(row, dict)]
    if slot.all.ids or not rows:
        return
    named: dict[Trail, str | None] = {("key",): slot.key, ("date",): slot.date, ("parts",): slot.parts}
    named |= {("owner",): None if slot.all.scoped else slot.owner}
    named |= {("described_by", at): name for at, name in enumerate(slot.described_by)}
    for place, source in named.items():
        if source and all(value_of(row, source) is ABSENT for row in rows):
            yield (*trail, *place), f"the data has no field {source!r}{suggestion(source, rows[0])}"
    if (
        slot.owner
        and slot.owner not in slot.fields
        and any("customer_id" in it for it in slot.all.args.values())
    ):
        owners = {str(it) for row in rows if (it := value_of(row, slot.owner)) is not ABSENT}
        if owners and customer not in owners:
            yield (*trail, "owner"), f"no record listed for this customer has their id in {slot.owner!r}"
