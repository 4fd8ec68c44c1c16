"""How a pack reads the field `result` of a tool's answer, which is where a list or a string is put."""

import re
from collections.abc import Iterator
from typing import Literal

from handrail.domain.pack import Let, Lookup, Pack, Wait, Write

# Jinja around the field, which `@` stands for. A bare test is neither: any object would pass it as a list.
_AS_LIST = (
    r'for \w+ in @|"known":"@|@\[-?\d|@ *\| *default\(\[\]'
    r"|@ *\| *(?:length|count|first|last|list|join|map|sum|sort|reverse|(?:select|reject)(?:attr)?)\b"
)
_AS_TEXT = r"""['"] (?:not )?in @(?![.\[]| *\|)|@\.(?:starts|ends)with|@ *(?:}}|\| *(?:lower|upper)\b)"""


def read_as(pack: Pack, tool: str) -> Literal["list", "text"] | None:
    uses = [(rf"(?<![\w.]){re.escape(name)}\b", text) for name, text in _uses(pack, tool)]

    def found(pattern: str) -> bool:
        return any(re.search(pattern.replace("@", name), text) for name, text in uses)

    return "list" if found(_AS_LIST) else "text" if found(_AS_TEXT) else None


def _uses(pack: Pack, tool: str) -> Iterator[tuple[str, str]]:
    """What the field is called, and the Jinja that may read it by that name."""
    if pack.verify and pack.verify.tool == tool:
        yield "result", pack.verify.result
    for flow in pack.flows.values():
        names = [f"{it.name}.result" for it in flow.steps if isinstance(it, Lookup) and it.lookup == tool]
        for step in flow.steps:
            if isinstance(step, Let):
                names += [name for name, source in step.let.items() if source in names]
        yield from ((name, flow.model_dump_json()) for name in names)
    for step in pack.steps:
        if isinstance(step, Write) and step.check and step.check.tool == tool:
            yield "result.result", step.check.shows
        elif isinstance(step, Wait) and step.wait == tool:
            yield "result.result", f"{step.until}\n{step.failed or ''}"
