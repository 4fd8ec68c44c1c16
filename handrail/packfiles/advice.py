"""What a pack may leave out, but is safer with."""

from collections.abc import Iterable

from handrail.domain.pack import Ask, Each, HandOff, Let, Lookup, Pack, RecordSlot, Require, Say, Step, Write
from handrail.domain.shaping import variables
from handrail.packfiles.checks import Faults, suggestion
from handrail.packfiles.document import Trail

_NAMING = ("key", "name", "owner", "date", "parts", "quantity")


def advice(pack: Pack) -> Faults:
    yield from _misspelt_public(pack)
    for name, slot in pack.records.items():
        yield from _broken_expressions(("slots", name), slot)
    for name, flow in pack.flows.items():
        yield from _untied(pack, ("flows", name, "steps"), flow.steps, {"customer_id"})
        yield from _second_writes(("flows", name, "steps"), flow.steps)


def _second_writes(trail: Trail, steps: list[Step]) -> Faults:
    """A write ends its flow, which an author who lists two calls in a row does not expect."""
    mend = "To make both calls, put this one under that one's `next`"
    earlier: list[Write] = []  # those since the last step that could change what a `when` sees
    for index, step in enumerate(steps):
        if not isinstance(step, Write):
            earlier = earlier if isinstance(step, Require | Say | HandOff) else []
            continue
        place, last = (
            (*trail, index, "write"),
            next((it for it in reversed(steps[:index]) if isinstance(it, Write)), None),
        )
        if same := next((it for it in earlier if it.when == step.when), None):
            yield (
                place,
                f"{step.write!r} can never run: {same.write!r} with the same `when` ends the flow. {mend}",
            )
        elif (
            last
            and last.write != step.write
            and "next" not in last.model_fields_set
            and (last.name or (earlier and not step.when))
        ):
            yield (
                place,
                f"{step.write!r} does not run after {last.write!r}, which ends the flow. {mend}. "
                "If they are alternatives, give that one `next: []`",
            )
        earlier.append(step)


def _untied(pack: Pack, trail: Trail, steps: list[Step], own: set[str]) -> Faults:
    """`own` gathers the names whose values come from the customer's id or from a record of theirs."""

    def tied(sources: Iterable[str]) -> bool:
        return any(own & (variables(source) or {source}) for source in sources)

    for index, step in enumerate(steps):
        match step:
            case Ask():
                slot = pack.slots[step.ask]
                if isinstance(slot, RecordSlot) or tied([getattr(slot, "among", "")]):
                    own.add(step.ask)
            case Lookup() if tied(step.args.values()):
                own.add(step.name)
            case Let():
                own.update(name for name, source in step.let.items() if tied([source]))
            case Each():
                own.update([step.name, step.into] if step.each in own else [])
                yield from _untied(pack, (*trail, index, "steps"), step.steps, own)
            case Write() if not tied(step.args.values()):
                yield (
                    (*trail, index, "write"),
                    f"no argument of {step.write!r} comes from a record or from `customer_id`, so nothing "
                    "keeps it to this customer's own things. Ask for a record and pass its key, or pass "
                    "`customer_id`",
                )


def _misspelt_public(pack: Pack) -> Faults:
    own = {call.tool for slot in pack.records.values() for call in (slot.all, slot.one)}
    others = [name for name in pack.answer_tools if name not in own and name not in pack.public]
    for index, name in enumerate(pack.public):
        if hint := name not in pack.answer_tools and suggestion(name, others):
            yield ("public", index), f"{name!r} is not in `answer_tools`{hint}"


def _broken_expressions(trail: Trail, slot: RecordSlot) -> Faults:
    """No mistake, since a field may have any name."""
    named: dict[Trail, str | None] = {(key,): getattr(slot, key) for key in _NAMING}
    named |= {("all", "result"): slot.all.result, ("one", "result"): slot.one.result}
    named |= {("described_by", index): source for index, source in enumerate(slot.described_by)}
    for place, source in named.items():
        if source and set(source) & set(".[|~({") and not variables(source):
            yield (*trail, *place), f"{source!r} is no valid expression, so it is read as one field's name"
