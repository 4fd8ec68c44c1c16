"""Comparing the fields that a pack reads with its tools' output schemas, slot by slot and step by step."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from handrail.domain import proofs
from handrail.domain.base import Json
from handrail.domain.pack import (
    Ask,
    Call,
    Each,
    Flow,
    Let,
    Lookup,
    Pack,
    PartsSlot,
    PhotoSlot,
    RecordSlot,
    Require,
    ResultSlot,
    Say,
    Step,
    Text,
    ValueSlot,
    VariantSlot,
    Wait,
    Write,
)
from handrail.domain.shaping import variables
from handrail.packfiles.checks import suggestion, variables_of
from handrail.packfiles.document import Trail
from handrail.packfiles.reads import Miss, Reads
from handrail.packfiles.shapes import UNKNOWN, Shape

Scope = dict[str, Shape]


class UnknownField(NamedTuple):
    trail: Trail
    cause: str
    optional: bool  # the pack runs without it, but it looks like a mistake


def unknown_fields(pack: Pack, schemas: Mapping[str, Json | None]) -> list[UnknownField]:
    """`schemas` are the tools' output schemas, by name. The pack must have loaded, so its Jinja parses."""
    walk = _Walk(pack, schemas)
    if pack.verify:
        walk.wanted(("verify",), pack.verify, proofs.needed(pack.verify))
    for name, slot in pack.records.items():
        walk.record(("slots", name), slot)
    for name, flow in pack.flows.items():
        walk.flow(("flows", name), flow)
    return list(dict.fromkeys(walk.found))


class _Walk:
    def __init__(self, pack: Pack, schemas: Mapping[str, Json | None]) -> None:
        self.pack, self.schemas = pack, schemas
        self.found: list[UnknownField] = []
        # The fields that this flow has already tested for. After `when: order.note is defined`, later reads
        # of `order.note` count as optional too.
        self.guarded: set[Miss] = set()

    def wanted(self, trail: Trail, call: Call, given: Iterable[str] = ()) -> Shape:
        """`given` are the names that an expression sees beside the result's fields."""
        whole = self._result(call.tool)
        if not call.result:
            return whole.field("result") if whole.names == {"result"} else whole
        if "result" in variables(call.result) and "result" not in whole.names:
            return UNKNOWN
        for name in variables(call.result).intersection(given) - whole.names:
            whole = whole.with_field(name)
        return self._named((*trail, "result"), whole, call.result)

    def record(self, trail: Trail, slot: RecordSlot) -> None:
        listed, one = self._records(trail, slot)
        for shape, call in ((listed, slot.all), (one, slot.one)):
            self._named((*trail, "key"), shape, slot.key)
            self._named((*trail, "owner"), shape, None if call.scoped else slot.owner)
        if pages := slot.all.pages:
            self._expression(
                (*trail, "all", "pages", "next"), pages.next, {"result": self._result(slot.all.tool)}
            )
        # A customer's description is matched only against the listed records, so only they need these.
        self._named((*trail, "date"), listed, slot.date)
        parts = self._named((*trail, "parts"), listed, slot.parts)
        self._named((*trail, "quantity"), parts.element(), slot.quantity)
        for index, name in enumerate(slot.described_by):
            self._named((*trail, "described_by", index), listed, name)

    def _records(self, trail: Trail, slot: RecordSlot) -> tuple[Shape, Shape]:
        """A row of the list, and a record that is fetched alone."""
        listed, one = self.wanted((*trail, "all"), slot.all).element(), self.wanted((*trail, "one"), slot.one)
        for name, source in slot.fields.items():
            self._named((*trail, "fields", name), one, source)
            listed, one = listed.with_field(name), one.with_field(name)
        return one if slot.all.ids else listed, one

    def flow(self, trail: Trail, flow: Flow) -> None:
        self.guarded = set()
        self._steps(trail, flow.steps, {})

    def _steps(self, trail: Trail, steps: list[Step], scope: Scope) -> None:
        for index, step in enumerate(steps):
            for name, shape in self._step((*trail, "steps", index), step, scope).items():
                # A step that is skipped leaves the earlier value, so the name may hold either.
                scope[name] = UNKNOWN if step.when and scope.get(name, shape) != shape else shape

    def _step(self, trail: Trail, step: Step, scope: Scope) -> Scope:
        """Check one step, and return the shapes of the names that it defines."""
        self._expression((*trail, "when"), step.when, scope, guards=True)
        defined: Scope = {}
        match step:
            case Ask():
                self._text((*trail, "text"), step.text, scope)
                self._expression((*trail, "default"), step.default, scope)
                if known := step.known:
                    it = self._expression((*trail, "known", "among"), known.among, scope).element()
                    self._expression((*trail, "known", "value"), known.value, scope | {"it": it})
                    self._text((*trail, "known", "label"), known.label, scope | {"it": it})
                defined[step.ask] = self._slot(step, scope)
            case Lookup():
                self._args(trail, step.args, scope)
                defined[step.name] = self._result(step.lookup)
            case Let():
                for name, source in step.let.items():
                    place = (*trail, "let", name)
                    defined[name] = self._expression(place, source, scope | defined, guards=True)
            case Require():
                self._expression((*trail, "require"), step.require, scope, guards=True)
                self._text((*trail, "else"), step.otherwise, scope)
            case Say():
                self._text((*trail, "say"), step.say, scope)
                for name, source in step.remember.items():
                    self._expression((*trail, "remember", name), source, scope)
            case Each():
                self._steps(trail, step.steps, scope | {step.name: scope.get(step.each, UNKNOWN).element()})
                defined[step.into] = UNKNOWN
            case Write():
                self._write(trail, step, scope)
        return defined

    def _slot(self, step: Ask, scope: Scope) -> Shape:
        trail, slot = ("slots", step.ask), self.pack.slots[step.ask]
        self._text((*trail, "ask"), None if step.text else slot.ask, scope)
        if isinstance(slot, ValueSlot):
            for key, bound in (("min", slot.min), ("max", slot.max)):
                self._expression((*trail, key), bound if isinstance(bound, str) else None, scope)
            return UNKNOWN
        if isinstance(slot, PhotoSlot):
            return UNKNOWN
        if isinstance(slot, RecordSlot):
            it, chosen = self._records(trail, slot)
        else:
            it = self._expression((*trail, "among"), slot.among, scope).element()
            chosen = it.listed() if isinstance(slot, PartsSlot) else it
            self._named((*trail, "key"), it, slot.key)
        if isinstance(slot, ResultSlot):
            for key in sorted({"name", "time", "price"} & slot.model_fields_set):
                self._over_fields((*trail, key), it, getattr(slot, key))
        if isinstance(slot, VariantSlot):
            self._expression((*trail, "like"), slot.like, scope)
        self._text((*trail, "label"), slot.label, scope | {"it": it})
        self._over_fields((*trail, "picture"), it, slot.picture, harmless=True)  # it is listed without one
        return chosen

    def _over_fields(self, trail: Trail, thing: Shape, source: str | None, *, harmless: bool = False) -> None:
        if source:
            reads = Reads()
            reads.expression(source, {name: reads.field(thing, name) for name in variables_of(source)})
            self._report(trail, reads, harmless=harmless)

    def _write(self, trail: Trail, step: Write, scope: Scope) -> None:
        self._args(trail, step.args, scope)
        self._expression((*trail, "provided"), step.provided, scope)
        for name, source in step.allowance.expressions.items() if step.allowance else ():
            self._expression((*trail, "allowance", name), source, scope)
        self._text((*trail, "summary"), step.summary, scope)
        self._text((*trail, "amount"), step.amount, scope)
        self._text((*trail, "why"), step.why, scope)
        if check := step.check:
            self._args((*trail, "check"), check.args, scope)
            shown = scope | {"result": self._result(check.tool)}
            self._expression((*trail, "check", "shows"), check.shows, shown)
        after = scope | {"result": self._result(step.write)}
        self._expression((*trail, "succeeded"), step.succeeded, after, guards=True)
        self._expression((*trail, "refused"), step.refused, after, guards=True)
        self._expression((*trail, "reason"), step.reason, after)
        self._text((*trail, "done"), step.done, after)
        scope = scope | {step.name or "": after["result"]}
        for index, later in enumerate(step.next):
            place = (*trail, "next", index)
            self._expression((*place, "when"), later.when, scope, guards=True)
            if isinstance(later, Wait):
                self._wait(place, later, scope)
            else:
                self._write(place, later, scope)
            scope = scope | {
                later.name or "": self._result(later.wait if isinstance(later, Wait) else later.write)
            }

    def _wait(self, trail: Trail, step: Wait, scope: Scope) -> None:
        self._args(trail, step.args, scope)
        self._expression((*trail, "key"), step.key, scope)
        read = scope | {"result": self._result(step.wait)}
        for key in ("until", "failed"):
            self._expression((*trail, key), getattr(step, key), read, guards=True)
        for key in ("status", "reminder", "lapsed"):
            self._text((*trail, key), getattr(step, key), scope)

    def _result(self, tool: str) -> Shape:
        return Shape.of(tool, self.schemas.get(tool))

    def _named(self, trail: Trail, shape: Shape, name: str | None) -> Shape:
        """A field, or an expression over the fields."""
        if not name:
            return UNKNOWN
        reads = Reads()
        if variables(name) and name not in shape.names:
            found = reads.expression(name, {it: reads.field(shape, it) for it in variables(name)})
        else:
            reads.field(shape, name)
            found = shape.field(name)
        self._report(trail, reads)
        return found

    def _args(self, trail: Trail, args: Mapping[str, str], scope: Scope) -> None:
        for name, source in args.items():
            self._expression((*trail, "args", name), source, scope)

    def _expression(self, trail: Trail, source: str | None, scope: Scope, *, guards: bool = False) -> Shape:
        if not source:
            return UNKNOWN
        reads = Reads()
        shape = reads.expression(source, scope)
        self._report(trail, reads)
        if guards:
            self.guarded |= reads.optional
        return shape

    def _text(self, trail: Trail, text: Text | None, scope: Scope) -> None:
        for language, source in text or ():
            reads = Reads()
            reads.template(source, scope)
            self._report((*trail, language), reads)

    def _report(self, trail: Trail, reads: Reads, *, harmless: bool = False) -> None:
        for miss in reads.misses:
            optional = miss in reads.optional or miss in self.guarded
            hint = suggestion(miss.name, miss.known)
            if hint or not optional:
                cause = f"{miss.holder} has no field {miss.name!r}{hint}"
                self.found.append(UnknownField(trail, cause, optional or harmless))
