"""Drafting flows, and the value slots that their tools' arguments need."""

import math

from mcp.types import Tool

from handrail.authoring.drafting.phrases import capital, requests_for, title_of
from handrail.authoring.drafting.records import PARTIES, Record, about_customer
from handrail.authoring.drafting.tools import (
    identifier,
    inputs,
    is_post,
    kinds,
    output,
    required,
    singular,
    subject,
    words,
)
from handrail.authoring.drafting.writing import Marked, literal, plain, reach
from handrail.domain.base import Json
from handrail.packfiles.marks import MARK
from handrail.packfiles.shapes import Shape

MAX_DEPTH, MAX_VALUES = 3, 30
EXAMPLES = "add requests as your customers type them, 30 or more in each language."
FLAGS = ("ok", "success", "succeeded")
TYPES = {"date": "date", "email": "email", "phone": "phone", "address": "address"}


def _stop(todo: str) -> Marked:
    """A step that sends every request to staff, until a person removes it."""
    return Marked({"when": "true", "handoff": "NOT_FINISHED"}, f"{todo} Then delete this step.")


def _flow(title: str, description: str, steps: list[Marked | Json], examples: list[str]) -> Json:
    return {
        "title": title,
        "offer": capital(title),
        "description": description,
        "steps": steps,
        "examples": Marked(list(dict.fromkeys(examples)), EXAMPLES),
    }


def _named_for(tool: Tool, steps: list[Marked | Json]) -> Json:
    title = title_of(tool)
    description = plain((tool.description or "").strip().split("\n")[0]) or title
    # With no words of its own, an operation is described by its summary, or by its method and path.
    meta = tool.meta or {}
    if description in (plain(tool.title or ""), plain(f"{meta.get('method')} {meta.get('path')}")):
        description = title
    return _flow(title, description, steps, [*requests_for(title), description])


def reading(record: Record) -> Json:
    noun = record.noun
    lines = [f"{noun.capitalize()} {{{{ {reach(record.name, record.key)} }}}}"]
    lines += [
        f"{' '.join(words(it)).capitalize()}: {{{{ {reach(record.name, it)} | default('-', true) }}}}"
        for it in record.shown
    ]
    say = Marked({"say": "\n".join(lines)}, "say what a customer wants to know.")
    starts = ("show me", "where is", "what is the status of", "check", "I want to see", "tell me about")
    examples = [f"{start} my {noun}" for start in starts]
    return _flow(f"see my {noun}", f"ask about their {noun}", [{"ask": record.name}, say], examples)


class Drafter:
    def __init__(self, records: dict[str, Record], party: str | None) -> None:
        self._records, self._party = records, party
        self.slots: Json = {record.name: record.slot for record in records.values()}

    def write(self, tool: Tool) -> Json:
        call = _Call(self, tool, self._records, self._party)
        steps: list[Marked | Json] = [{"ask": name} for name in call.asked]
        if call.unfilled:
            steps.insert(0, _stop(f"give {', '.join(call.unfilled)} a value in the write's `args`."))
        if not call.tied:
            todo = "nothing shows that this changes only the customer's own things. Ask for a record, or pass"
            steps.insert(0, _stop(f"{todo} `customer_id`."))
        names = inputs(tool).names - call.args.keys()
        key = next((name for name in sorted(names) if "idempoten" in name.lower()), None)
        step: Json = {"write": tool.name, "args": call.args} | ({"idempotency": key} if key else {})
        if optional := sorted(names - {key}):
            step["args"] = Marked(call.args, f"it also takes {', '.join(optional[:12])}.")
        if flag := next((it for it in FLAGS if "boolean" in kinds(output(tool).field(it))), None):
            todo = "confirm that `true` means that it took effect, and `false` that nothing was changed."
            step |= {
                "succeeded": Marked(f"result.{flag} is true", todo),
                "refused": f"result.{flag} is false",
            }
        elif not (tool.meta or {}).get("bodiless"):
            step["succeeded"] = f"result.{MARK}_succeeded"
            steps.insert(
                0, _stop("say in the write's `succeeded` what in its answer shows that it took effect.")
            )
        title = capital(title_of(tool))
        summary = f"{title}: {', '.join(call.asked.values())}." if call.asked else f"{title}."
        todo = "word this and `done` for a customer, and add a `require` step for each of your rules."
        step |= {"agree": "staff", "summary": Marked(summary, todo), "done": "That has been done."}
        return _named_for(tool, [*steps, step])

    def lookup(self, tool: Tool) -> Json:
        """A read of something that has no known owner."""
        call = _Call(self, tool, self._records, self._party)
        todo = "make sure that any customer may see whatever this finds."
        if is_post(tool):
            todo += " It is a POST: if it changes nothing, list it under `read_only`."
        steps: list[Marked | Json] = [_stop(todo)]
        steps += [{"ask": name} for name in call.asked]
        name = identifier(["found"], self.slots)
        fields = [it for it in sorted(output(tool).names) if "string" in kinds(output(tool).field(it))][:4]
        lines = [f"{plain(it)}: {{{{ {reach(name, it)} | default('-', true) }}}}" for it in fields]
        say = Marked({"say": "\n".join(lines) or f"{{{{ {name} }}}}"}, "say what a customer wants to know.")
        return _named_for(tool, [*steps, {"lookup": tool.name, "args": call.args, "as": name}, say])

    def slot_for(self, said: list[str], shape: Shape, besides: Json) -> str:
        """The name of a slot for this value, which is shared with other flows where it is the same."""
        slot = _value_slot(said, shape)
        others = [name for name, it in self.slots.items() if it != slot or name in besides]
        self.slots[name := identifier(said, others)] = slot
        return name


def _value_slot(said: list[str], shape: Shape) -> Json:
    noun, kind = " ".join(said) or "value", kinds(shape)
    slot: Json = {"type": "text", "ask": f"What is the {noun}?"}
    options = [it for each in shape.says("enum") if isinstance(each, list) for it in each if it]
    if 0 < len(options) <= MAX_VALUES and all(isinstance(it, str) and it == plain(it) for it in options):
        values = {it: [spaced] if (spaced := " ".join(words(it))) != it.lower() else [] for it in options}
        return {"type": "enum", "values": values, "ask": f"Which {noun}: {', '.join(options)}?"}
    if "boolean" in kind:
        return {"type": "yes_no", "ask": f"{noun.capitalize()}: yes or no?"}
    if kind & {"integer", "number"} and "string" not in kind and said[-1:] != ["id"]:
        if singular(noun) != noun:
            slot["ask"] = f"How many {noun}?"
        return slot | {"type": "number"} | _bounds(shape)
    hints = [*shape.says("format"), *said[-1:]] if "date-time" not in shape.says("format") else []
    return slot | {"type": next((TYPES[it] for it in map(str, hints) if it in TYPES), "text")}


def _bounds(shape: Shape) -> Json:
    """As whole numbers. FastAPI writes 14 as 14.0."""

    def given(keyword: str) -> list[float]:
        return [it for it in shape.says(keyword) if type(it) in (int, float) and abs(it) < 1e9]

    least = [*map(math.ceil, given("minimum")), *(math.floor(it) + 1 for it in given("exclusiveMinimum"))]
    most = [*map(math.floor, given("maximum")), *(math.ceil(it) - 1 for it in given("exclusiveMaximum"))]
    return ({"min": max(least)} if least else {}) | ({"max": min(most)} if most else {})


class _Call:
    """An expression for each argument that a tool requires."""

    def __init__(self, drafter: Drafter, tool: Tool, records: dict[str, Record], party: str | None) -> None:
        self._drafter = drafter
        self.asked: dict[str, str] = {}  # the slots, each as a summary shows it
        self.unfilled: list[str] = []
        self.args: dict[str, str] = {}
        shape, own = inputs(tool), about_customer(tool, party)
        needed = [name for name in required(shape) if "idempoten" not in name.lower()]
        for name in needed:
            if record := records.get(subject(tool, name)):
                if kinds(shape.field(name)).isdisjoint({"array", "object"}):
                    self.args[name] = reach(record.name, record.key)
                    self.asked[record.name] = f"{record.noun} {{{{ {self.args[name]} }}}}"
            elif name in own:
                self.args[name] = "customer_id"
        if own and not self.args and kinds(shape.field(own[0])).isdisjoint({"array", "object"}):
            self.args[own[0]] = "customer_id"
        typed = [name for name in needed if name not in self.args]
        # A customer who could type whose it is could type anyone.
        self.tied = bool(self.args) and not any(subject(tool, name) in PARTIES for name in typed)
        for name in typed:
            self.args[name] = self._value([name], shape.field(name))

    def _value(self, path: list[str], shape: Shape) -> str:
        kind = kinds(shape)
        if "string" in kind or not (shape.names or kind & {"array", "object"}):
            said = [word for name in path for word in words(name)]
            name = self._drafter.slot_for(said, shape, self.asked)
            self.asked[name] = f"{' '.join(said)} {{{{ {name} }}}}"
            return name
        if len(path) < MAX_DEPTH and "array" in kind:
            return f"[{self._value([*path, ''], shape.element())}]"
        if len(path) < MAX_DEPTH and (names := required(shape)):
            pairs = (f"{literal(it)}: {self._value([*path, it], shape.field(it))}" for it in names)
            return f"{{ {', '.join(pairs)} }}"
        self.unfilled.append(".".join(filter(None, path)))
        return "none"
