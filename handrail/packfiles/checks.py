"""The mistakes that a schema cannot see: names, templates, patterns and the shape of flows."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from jinja2 import Environment, TemplateSyntaxError, nodes
from phonenumbers import SUPPORTED_REGIONS

from handrail.domain import id_shapes, proofs
from handrail.domain.calls import names_the_customer
from handrail.domain.pack import (
    Ask,
    ChoiceSlot,
    Demo,
    Each,
    Flow,
    HandOff,
    Known,
    Let,
    Lookup,
    Pack,
    PartsSlot,
    PhotoSlot,
    Recognised,
    RecordSlot,
    Require,
    ResultSlot,
    Say,
    Slot,
    Stage,
    Step,
    Text,
    ValueSlot,
    VariantSlot,
    Verify,
    Wait,
    Widget,
    Write,
)
from handrail.domain.shaping import variables
from handrail.domain.signals import MAX_TEXT
from handrail.domain.templates import names_in
from handrail.packfiles import pictures
from handrail.packfiles.document import Trail

_JINJA = Environment()

Faults = Iterator[tuple[Trail, str]]
Scope = set[str] | None  # the variables in sight; None leaves them unchecked

ALWAYS_DEFINED = {
    "customer_id",
    "language",
    "today",
    "now",
    "stage",
    "cause",
    "open_writes",
    "tag_totals",
    "by_letter",
}


def find_faults(pack: Pack, folder: Path, flows: Collection[str], wording: Mapping[str, Any]) -> Faults:
    """Each mistake in the pack, with the place where it was made.

    `flows` names every flow, including any that failed validation and is missing from `pack`. `wording` holds
    the built-in texts that a pack may override.
    """
    yield from _settings(pack, folder, flows)
    for name, text in pack.wording.items():
        yield from _known(("wording", name), "wording", name, wording)
        yield from _text(("wording", name), text, None)
    yield from _answer_tools(pack)
    yield from _widget(pack.widget)
    if pack.verify:
        yield from _verify(pack, pack.verify, wording)

    remembered = {name for name, slot in pack.slots.items() if isinstance(slot, ValueSlot) and slot.remember}
    given = ALWAYS_DEFINED | remembered | ({"terms"} if pack.terms else set())
    for code, text in pack.reasons.items():
        yield from _text(("reasons", code), text, {"result"})
    for name, topic in pack.chat.items():
        yield from _recognised(("chat", name), topic)
        yield from _text(("chat", name, "reply"), topic.reply, given)
    for name, slot in pack.slots.items():
        yield from _slot(("slots", name), slot)
    for name, flow in pack.flows.items():
        yield from _flow(("flows", name), flow, pack, given)


def placed_steps(pack: Pack) -> Iterator[tuple[Trail, Step | Wait]]:
    """Every step of every flow with its place, including those inside an `each` or under a `next`."""
    for name, flow in pack.flows.items():
        for index, step in enumerate(flow.steps):
            trail: Trail = ("flows", name, "steps", index)
            yield trail, step
            if isinstance(step, Each):
                yield from (((*trail, "steps", at), inner) for at, inner in enumerate(step.steps))
            if isinstance(step, Write):
                yield from (((*trail, "next", at), later) for at, later in enumerate(step.next))


def suggestion(name: str, known: Collection[str]) -> str:
    close = get_close_matches(name, known, n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


def _known(trail: Trail, kind: str, name: str | None, known: Collection[str]) -> Faults:
    if name is not None and name not in known:
        yield trail, f"unknown {kind} {name!r}{suggestion(name, known)}"


def _settings(pack: Pack, folder: Path, flows: Collection[str]) -> Faults:
    try:
        ZoneInfo(pack.timezone)
    except (KeyError, ValueError, OSError):
        yield ("timezone",), f"unknown time zone {pack.timezone!r}; use a name such as Asia/Shanghai"
    yield from _known(("region",), "region", pack.region, SUPPORTED_REGIONS)
    if pack.demo:
        yield from _demo(pack.demo, folder)
    for index, name in enumerate(pack.policy.draft_flows):
        yield from _known(("policy", "draft_flows", index), "flow", name, flows)
    if pack.bare_id:
        yield from _known(("bare_id",), "flow", pack.bare_id, flows)
    yield from _patterns(("policy", "banned"), pack.policy.banned)
    yield from _patterns(("refusals",), pack.refusals)


def _demo(demo: Demo, folder: Path) -> Faults:
    if not (folder / demo.server).is_file():
        yield ("demo", "server"), f"the pack has no file {demo.server!r}"
    known = pictures.demo_pictures(folder)
    for index, thing in enumerate(demo.things):
        if (name := thing.picture) is not None and name not in known:
            cause = f"{pictures.FOLDER} has no picture {name!r}{suggestion(name, known)}"
            yield ("demo", "things", index, "picture"), cause


def _widget(widget: Widget) -> Faults:
    texts: dict[Trail, Text] = {("widget", "title"): widget.title} if widget.title else {}
    texts |= {("widget", "suggestions", index): text for index, text in enumerate(widget.suggestions)}
    for trail, text in texts.items():
        for language, words in text:
            if not words.strip() or len(words) > MAX_TEXT:
                yield (*trail, language), f"the widget's texts need 1 to {MAX_TEXT:,} characters"
            elif "{{" in words or "{%" in words:
                yield (*trail, language), "the widget shows this as it is written, so it cannot be a template"


def _answer_tools(pack: Pack) -> Faults:
    writes = {step.write for step in pack.write_steps}
    for key, names in (("answer_tools", pack.answer_tools), ("read_only", pack.read_only)):
        for index, name in enumerate(names):
            if name in writes:
                yield (key, index), f"{name!r} writes, and a model may only call tools that read"
    own = {call.tool for slot in pack.records.values() for call in (slot.all, slot.one)}
    for index, name in enumerate(pack.public):
        if name in own:
            yield ("public", index), f"{name!r} gives a customer's own records, so it cannot be public"
    used = pack.read_tools | writes
    for index, name in enumerate(pack.optional_tools):
        if name in own or (pack.verify and name == pack.verify.tool):
            yield ("optional_tools", index), f"{name!r} finds customers or their records, so it is needed"
        elif name not in used:
            yield ("optional_tools", index), f"the pack does not use {name!r}{suggestion(name, used)}"


def _slot(trail: Trail, slot: Slot) -> Faults:
    if trail[-1] in ALWAYS_DEFINED:
        yield trail, f"a slot cannot be called {trail[-1]!r}, which is a built-in variable"
    yield from _slot_templates(trail, slot, None)
    if isinstance(slot, ValueSlot):
        yield from _patterns((*trail, "cues"), slot.cues, groups=1)
        if slot.type == "enum" and not slot.values:
            yield trail, "an enum needs `values`"
        if slot.countries and slot.type != "postal_address":
            yield (*trail, "countries"), "only a slot of type `postal_address` has `countries`"
        for index, country in enumerate(slot.countries):
            yield from _known((*trail, "countries", index), "country", country, SUPPORTED_REGIONS)
        if slot.currency and slot.type != "amount":
            yield (*trail, "currency"), "only a slot of type `amount` has a `currency`"
        yield from _bounds(trail, slot)
    if isinstance(slot, ResultSlot):
        for key in ("time", "price"):
            source = getattr(slot, key)
            if faults := list(_expression((*trail, key), source, None)):
                yield from faults
            elif source and "it" in variables_of(source):
                yield (*trail, key), f"a `{key}` sees the result's own fields, so leave out the `it.`"
    if isinstance(slot, ChoiceSlot) and slot.picture is not None:
        yield from _picture((*trail, "picture"), slot.picture)
    if isinstance(slot, RecordSlot):
        yield from _expressions((*trail, "all", "args"), slot.all.args, {"customer_id"})
        yield from _expressions((*trail, "one", "args"), slot.one.args, {"customer_id", "key"})
        yield from _record(trail, slot)


def _record(trail: Trail, slot: RecordSlot) -> Faults:
    for name, source in slot.fields.items():
        yield from _expression((*trail, "fields", name), source, None)
    if pages := slot.all.pages:
        yield from _expression(
            (*trail, "all", "pages", "next"), pages.next, {"result", "page", "headers", "links"}
        )
    for key, call in (("all", slot.all), ("one", slot.one)):
        if call.scoped and not any(map(names_the_customer, call.args.values())):
            yield (*trail, key, "scoped"), "a scoped call must be given `customer_id` in one of its `args`"
    if slot.owner is None and not slot.all.scoped:
        yield trail, "a record needs an `owner`, or `scoped: true` on `all` if it has no such field"
    if slot.quantity and (not slot.parts or variables(slot.parts)):
        cause = (
            "`quantity` needs `parts` to be a field. Give a nested list a name under `fields`, and use that"
        )
        yield (*trail, "quantity"), cause
    if slot.id is not None:
        yield from _shape((*trail, "id"), slot.id)


def _shape(trail: Trail, shape: str) -> Faults:
    try:
        if re.fullmatch(shape, ""):
            yield trail, "this shape fits an empty id"
        id_shapes.compiled(shape)
    except (re.error, OverflowError, RecursionError) as error:
        yield trail, f"bad regular expression: {error}"


def _verify(pack: Pack, verify: Verify, built_in: Mapping[str, Any]) -> Faults:
    yield from _expressions(("verify", "args"), verify.args, {"key", "contact", *verify.proofs})
    for name, shape in verify.proofs.items():
        trail = ("verify", "proofs", name)
        yield from _shape(trail, shape)
        if name in ("key", "contact", "result"):
            yield trail, "this name is taken"
        elif name not in proofs.read_by(verify):
            yield trail, "neither `args` nor `result` reads this proof, so any value would pass"
    if verify.proofs and any(pack.wording[it] == Text(built_in[it]) for it in ("verify", "verify_again")):
        yield ("verify", "proofs"), "ask for these in `wording`, under `verify` and `verify_again`"


def _bounds(trail: Trail, slot: ValueSlot) -> Faults:
    for key, kind in (("min", "number"), ("max", "number"), ("when", "date")):
        if getattr(slot, key) is not None and slot.type != kind:
            yield (*trail, key), f"only a slot of type `{kind}` has a `{key}`"
    if isinstance(slot.min, int) and slot.min < 0:
        yield (*trail, "min"), "a `number` counts things, so its `min` cannot be below 0"
    if isinstance(slot.max, int) and slot.max < (slot.min if isinstance(slot.min, int) else 0):
        yield (*trail, "max"), "`max` is below `min`, so no number could be taken"


def _picture(trail: Trail, source: str) -> Faults:
    """A picture that fails is left out in silence, so this is the only place where its author is told."""
    if source.startswith(("https://", "http://", "/")):
        yield trail, "this is an expression, so a fixed address needs quotes of its own: \"'https://…'\""
    elif faults := list(_expression(trail, source, None)):
        yield from faults
    elif "it" in variables_of(source):
        yield trail, "a `picture` sees the thing's own fields, so leave out the `it.`"


def variables_of(expression: str) -> set[str]:
    return _variables(f"{{% set _ = {expression} %}}")


def _slot_templates(trail: Trail, slot: Slot, scope: Scope, *, own_question: bool = True) -> Faults:
    if own_question:
        yield from _text((*trail, "ask"), slot.ask, scope)
    if isinstance(slot, ChoiceSlot):
        yield from _text((*trail, "missing"), slot.missing, scope)
        yield from _text((*trail, "label"), slot.label, scope and scope | {"it"})
    if isinstance(slot, RecordSlot):
        yield from _text((*trail, "empty"), slot.empty, scope)
    if isinstance(slot, ValueSlot):
        for key, bound in (("min", slot.min), ("max", slot.max)):
            yield from _expression((*trail, key), bound if isinstance(bound, str) else None, scope)
    if isinstance(slot, PartsSlot | VariantSlot | ResultSlot):
        yield from _expression((*trail, "among"), slot.among, scope)
    if isinstance(slot, VariantSlot):
        yield from _expression((*trail, "like"), slot.like, scope)


def _flow(trail: Trail, flow: Flow, pack: Pack, given: set[str]) -> Faults:
    yield from _recognised(trail, flow)
    scope = given | {name for name in flow.asks if isinstance(pack.slots.get(name), ValueSlot)}
    yield from _text((*trail, "title"), flow.title, scope)
    # An offer is shown before the flow has started, so it cannot use the flow's slots.
    yield from _text((*trail, "offer"), flow.offer, given)
    asked: set[str] = set()
    for index, step in enumerate(flow.steps):
        yield from _step((*trail, "steps", index), step, pack, scope, asked)
    ends = [
        i for i, step in enumerate(flow.steps) if isinstance(step, Say | Write | HandOff) and not step.when
    ]
    last = len(flow.steps) - 1
    if not ends:
        yield (*trail, "steps", last), "a flow's last step must be a say, write or handoff with no `when`"
    elif ends[0] < last:
        yield (*trail, "steps", ends[0] + 1), "unreachable: the step before this one always ends the flow"


def _step(trail: Trail, step: Step, pack: Pack, scope: set[str], asked: set[str]) -> Faults:
    """Check one step, and add the names that it defines to `scope` and `asked` for the steps after it."""
    yield from _expression((*trail, "when"), step.when, scope)
    match step:
        case Ask():
            yield from _ask(trail, step, pack, scope)
            asked.add(step.ask)
            scope.add(step.ask)
        case Lookup():
            yield from _expressions((*trail, "args"), step.args, scope)
            scope.add(step.name)
        case Let():
            for name, source in step.let.items():
                yield from _expression((*trail, "let", name), source, scope)
                scope.add(name)
        case Stage():
            yield from _known((*trail, "stage"), "stage", step.stage, pack.stages)
        case Require():
            yield from _expression((*trail, "require"), step.require, scope)
            yield from _text((*trail, "else"), step.otherwise, scope)
            if step.retry is not None and step.retry not in asked:
                yield (*trail, "retry"), f"cannot retry {step.retry!r}: no earlier step asks for it"
        case Say():
            yield from _say(trail, step, pack, scope)
        case Write():
            yield from _write(trail, step, pack, scope)
            yield from _next(trail, step, pack, scope)
        case Each():
            yield from _each(trail, step, pack, scope, asked)
            scope.add(step.into)


def _ask(trail: Trail, step: Ask, pack: Pack, scope: set[str]) -> Faults:
    yield from _known((*trail, "ask"), "slot", step.ask, pack.slots)
    yield from _text((*trail, "text"), step.text, scope)
    yield from _expression((*trail, "default"), step.default, scope)
    if slot := pack.slots.get(step.ask):
        yield from _slot_where_asked(trail, step, slot, scope)
        if isinstance(slot, PhotoSlot) and (step.default or step.known):
            yield trail, "only an attachment fills a photo slot, so it takes no `default` or `known`"
        elif step.known:
            yield from _known_values((*trail, "known"), step.known, slot, scope)


def _known_values(trail: Trail, known: Known, slot: Slot, scope: set[str]) -> Faults:
    if not isinstance(slot, ValueSlot):
        yield trail, f"`known` is for value slots; a {slot.type} slot lists its own candidates"
    if known.cues and slot.type != "postal_address":
        yield (*trail, "cues"), "only a slot of type `postal_address` takes `cues` here"
    yield from _patterns((*trail, "cues"), list(known.cues))
    for cue, source in known.cues.items():
        yield from _expression((*trail, "cues", cue), source, scope)
    yield from _expression((*trail, "among"), known.among, scope)
    yield from _expression((*trail, "value"), known.value, scope | {"it"})
    yield from _text((*trail, "label"), known.label, scope | {"it"})


def _say(trail: Trail, step: Say, pack: Pack, scope: set[str]) -> Faults:
    yield from _text((*trail, "say"), step.say, scope)
    yield from _expressions((*trail, "remember"), step.remember, scope)
    for name in step.remember:
        yield from _known((*trail, "remember", name), "slot", name, pack.slots)
        if (slot := pack.slots.get(name)) and not (isinstance(slot, ValueSlot) and slot.remember):
            yield (*trail, "remember", name), f"slot {name!r} needs `remember: true` to be set here"


def _each(trail: Trail, step: Each, pack: Pack, scope: set[str], asked: set[str]) -> Faults:
    """What its steps define is seen only by those after them in the `each`."""
    if not isinstance(pack.slots.get(step.each), PartsSlot) or step.each not in asked:
        yield (*trail, "each"), f"`each` needs a parts slot that an earlier step asks for, not {step.each!r}"
    own_scope, own_asked = scope | {step.name}, set(asked)
    for index, inner in enumerate(step.steps):
        place = (*trail, "steps", index)
        if not isinstance(inner, Ask | Lookup | Let | Require | HandOff):
            yield place, "inside an `each`, a step must be an ask, lookup, let, require or handoff"
            continue
        if isinstance(inner, Ask) and isinstance(
            pack.slots.get(inner.ask), RecordSlot | PartsSlot | PhotoSlot
        ):
            yield (*place, "ask"), f"ask for {inner.ask!r} before the `each`: it cannot differ by unit"
        yield from _step(place, inner, pack, own_scope, own_asked)


def _slot_where_asked(trail: Trail, step: Ask, slot: Slot, scope: set[str]) -> Faults:
    """A slot's templates may use a variable that one flow has defined by this step and another has not."""
    place = ("slots", step.ask)
    reported_at_slot = set(_slot_templates(place, slot, None))
    for fault in _slot_templates(place, slot, scope, own_question=not step.text):
        if fault not in reported_at_slot:
            yield trail, f"slot {step.ask!r} is asked here, but in its `{fault[0][2]}`: {fault[1]}"


def _write(trail: Trail, step: Write, pack: Pack, scope: set[str]) -> Faults:
    yield from _expressions((*trail, "args"), step.args, scope)
    yield from _expression((*trail, "provided"), step.provided, scope)
    if step.allowance:
        yield from _expressions((*trail, "allowance"), step.allowance.expressions, scope)
        calls = [it.write for it in step.calls]
        yield from _known((*trail, "allowance", "spent_by"), "call", step.allowance.spent_by, calls)
    yield from _text((*trail, "summary"), step.summary, scope)
    yield from _text((*trail, "amount"), step.amount, scope)
    yield from _text((*trail, "why"), step.why, scope)
    yield from _text((*trail, "done"), step.done, scope | {"result"})
    for key in ("succeeded", "refused", "reason"):
        yield from _expression((*trail, key), getattr(step, key), scope | {"result"})
    if check := step.check:
        seen = scope | {"proposal_id"}
        yield from _expressions((*trail, "check", "args"), check.args, seen)
        yield from _expression((*trail, "check", "shows"), check.shows, seen | {"result"})
        if check.tool == step.write:
            yield (*trail, "check", "tool"), "a check is made again and again, so it must only read"
    yield from _known((*trail, "then"), "stage", step.then, pack.stages)
    if step.idempotency in step.args:
        yield (*trail, "idempotency"), f"{step.idempotency!r} takes the key, so leave it out of `args`"


def _next(trail: Trail, first: Write, pack: Pack, agreed: set[str]) -> Faults:
    """What the proposal depends on sees only `agreed`, since no call has been made by then."""
    scope = agreed | {first.name or ""}
    for index, step in enumerate(first.next):
        place = (*trail, "next", index)
        yield from _expression((*place, "when"), step.when, agreed)
        if isinstance(step, Wait):
            yield from _wait(place, step, pack, scope)
        else:
            yield from _text((*place, "summary"), step.summary, agreed)
            yield from (it for it in _write(place, step, pack, scope) if it[0][len(place)] != "summary")
            for key in sorted({"agree", "allowance", "amount", "next"} & step.model_fields_set):
                yield (*place, key), f"the first write's `{key}` covers all of its calls, so put it there"
        scope = scope | {step.name or ""}
    if first.next and isinstance(first.next[-1], Wait):
        yield (*trail, "next", len(first.next) - 1), "a wait needs a write after it"


def _wait(trail: Trail, step: Wait, pack: Pack, scope: set[str]) -> Faults:
    yield from _expressions((*trail, "args"), step.args, scope)
    yield from _expression((*trail, "key"), step.key, scope)
    yield from _expression((*trail, "days"), step.days if isinstance(step.days, str) else None, scope)
    for key in ("until", "failed"):
        yield from _expression((*trail, key), getattr(step, key), scope | {"result"})
    for key in ("status", "reminder", "lapsed"):
        yield from _text((*trail, key), getattr(step, key), scope | {"deadline"})
    if (step.event is None) != (step.key is None):
        yield trail, "`event` and `key` go together"
    if any(step.wait == it.write for it in pack.write_steps):
        yield (*trail, "wait"), "a wait's tool is called again and again, so it must only read"


def _recognised(trail: Trail, kind: Recognised) -> Faults:
    yield from _patterns((*trail, "patterns"), kind.patterns)
    yield from _patterns((*trail, "unless"), kind.unless)


def _patterns(trail: Trail, patterns: list[str], groups: int = 0) -> Faults:
    for index, pattern in enumerate(patterns):
        try:
            if re.compile(pattern).groups < groups:
                yield (*trail, index), "a cue needs a (group) around the value"
        except (re.error, OverflowError, RecursionError) as error:
            yield (*trail, index), f"bad regular expression: {error}"


def _text(trail: Trail, text: Text | None, scope: Scope) -> Faults:
    for language, source in text or ():
        yield from _template((*trail, language), source, scope)


def _expressions(trail: Trail, sources: Mapping[str, str], scope: Scope) -> Faults:
    for name, source in sources.items():
        yield from _expression((*trail, name), source, scope)


def _expression(trail: Trail, source: str | None, scope: Scope) -> Faults:
    if source is not None and source.lstrip().startswith("{{"):
        yield trail, "this is an expression already, so leave out the {{ }}"
    elif source is not None:
        yield from _template(trail, f"{{% set _ = {source} %}}", scope)


def _template(trail: Trail, source: str, scope: Scope) -> Faults:
    try:
        names = _variables(source)
    except TemplateSyntaxError as error:
        yield trail, f"bad Jinja: {error.message}"
    except (RecursionError, SyntaxError):
        yield trail, "bad Jinja: nested too deeply"
    else:
        if scope is not None:
            for name in names - scope:
                yield trail, f"variable {name!r} is not defined here{suggestion(name, scope)}"


@lru_cache(maxsize=8192)
def _variables(source: str) -> set[str]:
    if "{" not in source:
        return set()
    # Translations mostly differ only in the prose between their tags, so few need to be parsed.
    return _tag_variables("".join(text for _, kind, text in _JINJA.lex(source) if kind != "data"))


@lru_cache(maxsize=8192)
def _tag_variables(source: str) -> set[str]:
    # Jinja does not report an unknown filter or test inside a condition until it runs, which would be in
    # front of a customer. So each one is compiled alone here.
    tree = _JINJA.parse(source)
    for name in {node.name for node in tree.find_all(nodes.Filter)}:
        names_in(f"{{{{ x | {name} }}}}")
    for name in {node.name for node in tree.find_all(nodes.Test)}:
        names_in(f"{{{{ x is {name} }}}}")
    return names_in(source)
