"""How a pack reads the field `result` of a tool's answer, which is where a list or a string is put."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from jinja2 import Environment, TemplateSyntaxError, nodes

from handrail.domain.base import strings_in
from handrail.domain.memo import per_pack
from handrail.domain.pack import Ask, Let, Lookup, Pack, Wait, Write

Shape = Literal["list", "text"]
_LIST_FILTERS = {"length", "count", "first", "last", "list", "join", "map", "sum", "sort", "reverse"}
_LIST_FILTERS |= {"select", "reject", "selectattr", "rejectattr"}


@per_pack
def read_as(pack: Pack, tool: str) -> Shape | None:
    shapes = {shape for name, source in _uses(pack, tool) for it, shape in _reads(source) if it == name}
    return "list" if "list" in shapes else "text" if shapes else None


def _uses(pack: Pack, tool: str) -> Iterator[tuple[str, str]]:
    """What the field is called, and the Jinja that may read it by that name."""
    if pack.verify and pack.verify.tool == tool:
        yield "result", pack.verify.result
    for flow in pack.flows.values():
        names = [f"{it.name}.result" for it in flow.steps if isinstance(it, Lookup) and it.lookup == tool]
        for step in flow.steps if names else ():
            if isinstance(step, Let):
                names += [name for name, source in step.let.items() if source in names]
            listed = [f"({step.known.among}) | list"] if isinstance(step, Ask) and step.known else []
            sources = [source for _, source in strings_in(step.model_dump())] + listed
            yield from ((name, source) for name in names for source in sources if name in source)
    for step in pack.steps:
        if isinstance(step, Write) and step.check and step.check.tool == tool:
            yield "result.result", step.check.shows
        elif isinstance(step, Wait) and step.wait == tool:
            yield from (("result.result", source) for source in (step.until, step.failed) if source)


@lru_cache(maxsize=512)
def _reads(source: str) -> set[tuple[str, Shape]]:
    """Each dotted name whose shape this template or expression takes for granted."""
    found = set()
    for template in (source, f"{{% if {source} %}}{{% endif %}}"):
        with suppress(TemplateSyntaxError):
            for node in Environment().parse(template).find_all(nodes.Node):
                found |= {(_dotted(operand), shape) for operand, shape in _operands(node)}
    return found


def _operands(node: nodes.Node) -> list[tuple[nodes.Node | None, Shape]]:
    """A bare test is not among them: any object would pass it as a list."""
    match node:
        case nodes.For():
            return [(node.iter, "list")]
        case nodes.Getitem(arg=nodes.Const(value=int()) | nodes.Neg()):
            return [(node.node, "list")]
        case nodes.Filter(name="default", args=[nodes.List(), *_]):
            return [(node.node, "list")]
        case nodes.Filter() if node.name in _LIST_FILTERS:
            return [(node.node, "list")]
        case nodes.Filter(name="lower" | "upper") | nodes.Getattr(attr="startswith" | "endswith"):
            return [(node.node, "text")]
        case nodes.Compare(expr=nodes.Const(value=str()), ops=[nodes.Operand(op="in" | "notin") as within]):
            return [(within.expr, "text")]
        case nodes.Output():
            return [(shown, "text") for shown in node.nodes]
    return []


def _dotted(node: nodes.Node | None) -> str:
    if isinstance(node, nodes.Getattr):
        return f"{_dotted(node.node)}.{node.attr}"
    return node.name if isinstance(node, nodes.Name) else ""
