"""The lookups that record slots and the model make, with all that is needed to read the answers."""

import re

from handrail.domain.base import Json
from handrail.domain.memo import per_pack
from handrail.domain.pack import Lookup, Pack, RecordSlot
from handrail.domain.shaping import variables
from handrail.domain.templates import evaluate, names_in
from handrail.domain.tools import Records, ToolCall

_FIELD = re.compile(r"(?<=\.)\w+|(?<=\[')[^'\\]{1,64}(?='\])")
_QUOTED = re.compile(r"""(?<=['"])[^'"\\{}|]{1,64}(?=\\?['"])""")


def for_records(pack: Pack, slot: RecordSlot, values: Json, account: str | None, *, many: bool) -> ToolCall:
    """The call that lists a slot's records, or that fetches the one whose `key` is among the values."""
    call = slot.all if many else slot.one
    arguments = {name: evaluate(source, values) for name, source in call.args.items()}
    return ToolCall(
        tool=call.tool,
        arguments=arguments,
        owners=pack.owners,
        opens=pack.opens,
        customer_id=account,
        records=_records(slot, many),
    )


def _records(slot: RecordSlot, many: bool) -> Records:
    return Records(
        many=many, **{name: getattr(slot, name) for name in Records.model_fields.keys() & dict(slot)}
    )


def with_used_fields(pack: Pack, call: ToolCall) -> ToolCall:
    """Says which of a record's fields to keep if the result is too big: all that the pack may be naming."""
    if (spec := call.records) is None:
        return call
    if not spec.many and _sends_a_record_whole(pack):
        return call
    used = {*_named_by(pack), spec.key, spec.name, *spec.described_by, *spec.fields}
    used |= {name for name in (spec.owner, spec.date, spec.parts) if name}
    return call.model_copy(update={"records": spec.model_copy(update={"used": sorted(used)})})


@per_pack
def _sends_a_record_whole(pack: Pack) -> bool:
    return any(source.strip() in pack.records for step in pack.write_steps for source in step.args.values())


@per_pack
def _named_by(pack: Pack) -> set[str]:
    """Every lookup records these. What a translation quotes is prose, so only the original's is taken."""

    def written(languages: list[str]) -> str:
        dumped = pack.model_dump_json(include={"slots", "flows"}, exclude_defaults=True, context=languages)
        return dumped.replace('\\"', "'")

    quoted = _QUOTED.findall(written(pack.languages[:1]).replace('"', "\\"))
    named = {*_FIELD.findall(written([])), *(it for each in quoted for it in re.split("[.,]", each))}
    for slot in pack.records.values():
        named |= {slot.options, *names_in(f"{{{{ {slot.picture} }}}}")}
    return named


def for_model(pack: Pack, tool: str, arguments: Json, account: str | None) -> ToolCall:
    """Whose records are read is never the model's to say, and it sees only what is theirs or public."""
    mine = {name: account for name in customer_arguments(pack, tool) if name in arguments}
    private = tool not in pack.public
    call = ToolCall(
        tool=tool,
        arguments=arguments | mine,
        owners=pack.owners,
        opens=pack.opens,
        customer_id=account,
        private=private,
        by_model=True,
    )
    for slot in pack.records.values():
        for many, own in ((True, slot.all), (False, slot.one)):
            if own.tool == tool and not (many and slot.all.ids):
                call.records = _records(slot, many)
                call.arguments |= {  # `scoped` holds only for the pack's own way of naming the customer
                    name: evaluate(source, {"customer_id": account})
                    for name, source in own.args.items()
                    if names_the_customer(source) and "key" not in variables(source)
                }
                return with_used_fields(pack, call)
    return call


def names_the_customer(source: str) -> bool:
    return source == "customer_id" or "customer_id" in variables(source)


@per_pack
def customer_arguments(pack: Pack, tool: str) -> list[str]:
    """The arguments of a tool that say whose data is wanted."""
    uses = [it.args for it in pack.steps if isinstance(it, Lookup) and it.lookup == tool]
    uses += [it.args for slot in pack.records.values() for it in (slot.all, slot.one) if it.tool == tool]
    named = {name for args in uses for name, source in args.items() if source == "customer_id"}
    return sorted({*pack.owners, *named})
