"""What a backend's tools say of themselves: their names, their arguments and whether they write."""

import re
from collections.abc import Collection

from mcp.types import Tool

from handrail.authoring.drafting.writing import is_name
from handrail.backend.read_only import declared
from handrail.packfiles.checks import ALWAYS_DEFINED
from handrail.packfiles.shapes import Shape

READING = {"get", "list", "find", "search", "read", "fetch", "show", "query", "lookup", "retrieve", "count"}
WRITING = {"and", "or", "create", "add", "update", "set", "delete", "remove", "cancel", "send", "mark"}
WRITING |= {"save", "saved", "new"}
SEARCHING = {"search", "query", "lookup", "find"}
ASKING = SEARCHING | {"get", "list", "retrieve"}
# The verbs that name a change.
CHANGES = set(
    """
    accept activate add apply approve archive book buy cancel change claim close confirm create deactivate
    decline delete edit exchange extend join leave make mark modify move open pause pay place redeem refund
    register reject remove renew reopen replace report request reschedule reserve reset resume return save
    send set start stop submit subscribe transfer unsubscribe update upgrade upload void
    """.split()  # noqa: SIM905
)
IDS = {"id", "ids", "uuid", "sid", "number", "no", "ref", "reference", "code", "key"}
FILLERS = READING | IDS | {"by", "details", "detail", "info", "api", "using"}
TAKEN = ALWAYS_DEFINED | {"terms", "it", "key", "result", "self", "range", "dict", "namespace", "human"}


def words(name: str) -> list[str]:
    """`getPetByID` and `get_pet_by_id` have the same words."""
    found = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|[^\W\x00-\x7f]+", name[:200])
    return [word.lower() for word in found]


def singular(word: str) -> str:
    if word.endswith(("sses", "xes", "ches", "uses")):
        return word[:-2]
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word if word.endswith(("ss", "us")) else word.removesuffix("s")


def identifier(said: list[str], taken: Collection[str]) -> str:
    """A new name that is safe for a variable and for a file."""
    name = "_".join(word for word in said if word.isascii())[:60]
    name = name if is_name(name) and name not in TAKEN else f"the_{name or 'request'}"
    return next(it for n in range(1, len(taken) + 2) if (it := f"{name}_{n}" if n > 1 else name) not in taken)


def only_reads(tool: Tool) -> bool:
    """The tool's own word counts. Without it, a name must plainly read, or it is taken to write."""
    if (said := declared(tool)) is not None:
        return said
    name = short_name(tool)
    if not is_post(tool):
        return bool(READING & {*name[:1], *name[-1:]}) and WRITING.isdisjoint(name)
    # A POST to `/messages/{id}/read` or to `/wish-list` writes, so fewer words will do.
    name, title, end = name[name[:1] == ["post"] :], words(tool.title or ""), words(path_of(tool)[-1])
    asks = not ASKING.isdisjoint(name[:1] + title[:1]) or not SEARCHING.isdisjoint(name[-1:] + end[-1:])
    return asks and WRITING.isdisjoint(name + title[:1]) and CHANGES.isdisjoint(name[:1] + title[:1])


def is_post(tool: Tool) -> bool:
    return (tool.meta or {}).get("method") == "POST"


def inputs(tool: Tool) -> Shape:
    return Shape.of(tool.name, tool.input_schema)


def output(tool: Tool) -> Shape:
    return Shape.of(tool.name, tool.output_schema)


def required(shape: Shape) -> list[str]:
    names = [name for each in shape.says("required") if isinstance(each, list) for name in each]
    return list(dict.fromkeys(name for name in names if isinstance(name, str) and name in shape.names))


def kinds(shape: Shape) -> set[str]:
    return {str(it) for each in shape.says("type") for it in (each if isinstance(each, list) else [each])}


def path_of(tool: Tool) -> list[str]:
    """The segments of a REST operation's path."""
    return str((tool.meta or {}).get("path", "")).strip("/").split("/")


def short_name(tool: Tool) -> list[str]:
    """The words of its name, less the path and method that FastAPI puts after a function's name."""
    meta = tool.meta or {}
    added = re.sub(r"\W", "_", f"{meta.get('path')}_{meta.get('method')}").lower()
    return words(tool.name[: -len(added)] if tool.name.lower().endswith(added) else tool.name)


def subject(tool: Tool, argument: str) -> str:
    """What an argument is the id of: `order` for `orderId`, and for the `id` of `/orders/{id}`."""
    said, path = words(argument), path_of(tool)
    if not IDS.issuperset(said):
        return " ".join(said[:-1] if said[-1] in IDS else said)
    if f"{{{argument}}}" in path[1:]:
        return singular(" ".join(words(path[path.index(f"{{{argument}}}") - 1])))
    return singular(" ".join([word for word in words(tool.name) if word not in FILLERS][-1:]))
