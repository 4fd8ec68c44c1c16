"""Where a pack's flows read its terms, the mistakes in that, and the terms as a file."""

from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes
from ruamel.yaml import YAML

from handrail.domain import stating
from handrail.domain.base import strings_in
from handrail.domain.languages import ANY, UNNAMED
from handrail.domain.pack import Each, Let, Lookup, Pack
from handrail.domain.terms import HOURS, Edited
from handrail.packfiles.checks import Faults, placed_steps, suggestion
from handrail.packfiles.document import Trail


def _read_in(template: str) -> Iterator[str]:
    with suppress(TemplateSyntaxError, RecursionError):  # that is reported elsewhere
        tree = Environment().parse(template)
        if any(it.name == "terms" and it.ctx != "load" for it in tree.find_all(nodes.Name)):
            return
        called = [it.node for it in tree.find_all(nodes.Call)]
        for node in tree.find_all((nodes.Getattr, nodes.Getitem, nodes.Call)):
            match node:
                case nodes.Getattr(node=nodes.Name(name="terms")) if node not in called:
                    yield node.attr
                case (
                    nodes.Getitem(node=nodes.Name(name="terms"), arg=nodes.Const(value=str(name)))
                    | nodes.Call(
                        node=nodes.Getattr(node=nodes.Name(name="terms"), attr="get"),
                        args=[nodes.Const(value=str(name)), *_],
                    )
                ):
                    yield name


def _reads(pack: Pack) -> Iterator[tuple[Trail, str]]:
    for trail, source in strings_in(pack.model_dump(include={"flows", "slots", "chat", "wording"}), ()):
        if "terms" in source:
            is_text = trail[-1] in (ANY, *UNNAMED, *pack.languages)
            yield from ((trail, it) for it in _read_in(source if is_text else f"{{{{ {source} }}}}"))


def flows_using(pack: Pack) -> dict[str, list[str]]:
    """For each term, the flows that read it, in their own steps or in a slot that they ask for."""
    read = {(trail[:2], name) for trail, name in _reads(pack)}
    places = {
        name: [("flows", name), *(("slots", slot) for slot in flow.asks)] for name, flow in pack.flows.items()
    }
    return {
        term: [flow for flow in pack.flows if any((it, term) in read for it in places[flow])]
        for term in pack.terms
    }


def term_faults(pack: Pack) -> Faults:
    if not pack.terms:
        return
    if HOURS in pack.terms:
        yield ("terms", HOURS), f"a term cannot be called {HOURS!r}, which stands for the opening hours"
    taken = "`terms` holds the pack's terms, so this needs another name"
    if "terms" in pack.slots:
        yield ("slots", "terms"), taken
    for trail, step in placed_steps(pack):
        names = step.let if isinstance(step, Let) else [step.name] if isinstance(step, Lookup | Each) else []
        if "terms" in names or (isinstance(step, Each) and step.into == "terms"):
            yield trail, taken
    for trail, name in _reads(pack):
        if name == HOURS:
            yield trail, "only an answer in the knowledge can state `terms.hours`"
        elif name not in pack.terms:
            yield trail, f"unknown term {name!r}{suggestion(name, pack.terms)}"


def exported(pack: Pack, edited: Edited) -> str:
    """A pack file that has the values in force."""
    values, yaml, out = stating.values(pack, edited), YAML(), StringIO()
    content: dict[str, Any] = {HOURS: values[HOURS]} if edited.hours else {}
    content["terms"] = {
        name: term.model_dump(exclude_defaults=True) | {"value": values[name]}
        for name, term in pack.terms.items()
    }
    yaml.default_flow_style, yaml.width = None, 200
    yaml.dump(content, out)
    moved = " or ".join(f"`{key}`" for key in content)
    return f"# Save this as the pack's terms.yaml. No other file may then have {moved}.\n{out.getvalue()}"
