"""Drafting record slots: a read that fetches one thing by its id, with a read that lists such things.

A wrong owner could show customer 7 the records of agent 7, or of account 7. So a pack gets one word for its
customers, and an owner is filled in only where a field goes by that word. Any other is left as a field that
no record has, and nothing is shown until a person names the right one.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from mcp.types import Tool

from handrail.authoring.drafting.tools import (
    FILLERS,
    IDS,
    identifier,
    inputs,
    kinds,
    output,
    path_of,
    required,
    singular,
    subject,
    words,
)
from handrail.authoring.drafting.writing import Marked, is_name, reach
from handrail.domain.base import Json
from handrail.packfiles.marks import MARK
from handrail.packfiles.shapes import Shape

# Words for a customer, the surest first.
PARTIES = ("customer", "member", "patient", "guest", "subscriber", "buyer", "user", "client", "owner")
WRAPPERS = ("data", "result", "results", "items", "item", "records", "content", "value", "list")
SHOWN = {"name", "title", "status", "state", "date", "due", "total", "amount", "price"}
PAGING = {"page", "cursor", "offset", "after", "token"}


@dataclass(frozen=True)
class Record:
    name: str  # of its slot
    noun: str
    key: str
    shown: list[str]  # the fields that tell a customer most
    slot: Json

    @property
    def owned(self) -> bool:
        return not self.slot["owner"].value.startswith(MARK)


def party_of(tools: list[Tool]) -> str | None:
    """The backend's word for a customer."""
    named = {subject(tool, name) for tool in tools for name in inputs(tool).names}
    results = [output(tool) for tool in tools]
    things = [*results, *(it.field(name) for it in results for name in it.names)]
    fields = {name for it in things for name in it.names | it.element().names}
    named |= {"customer"} if any(_names(name, "customer") for name in fields) else set()
    return next((party for party in PARTIES if party in named), None)


def _names(field: str, noun: str) -> bool:
    return words(field) in (noun.split(), [*noun.split(), "id"])


def about_customer(tool: Tool, party: str | None) -> list[str]:
    """The arguments that take the customer's id."""
    return sorted(name for name in inputs(tool).names if party and subject(tool, name) == party)


def records(reads: list[Tool], party: str | None) -> dict[str, Record]:
    """By noun. Shorter paths and names go first, so `/orders/{id}` is preferred to `/orders/{id}/events`."""
    found: dict[str, Record] = {}
    reads = sorted(reads, key=lambda tool: (len(path_of(tool)), len(words(tool.name))))
    needs = {it.name: [n for n in required(inputs(it)) if n not in about_customer(it, party)] for it in reads}
    lists = [tool for tool in reads if not needs[tool.name]]
    lists.sort(key=lambda tool: not about_customer(tool, party))
    for one in reads:
        if len(needs[one.name]) != 1:
            continue
        noun = subject(one, argument := needs[one.name][0])
        if noun and noun not in found and _fetches(one, argument, noun):
            # `/bank-accounts` does not list what `/loyalty/accounts/{id}` fetches.
            others = {it for tool in lists if _is_plural(it := path_of(tool)[-1], noun)} - {*path_of(one)}
            for tool, path in _listings([it for it in lists if path_of(it)[-1] not in others], noun, party):
                name = identifier(noun.split(), [it.name for it in found.values()])
                found[noun] = _record(name, noun, party, one, argument, tool, path)
                break
    # Those with an owner go first, since a large API has more than a pack has room for.
    return dict(sorted(found.items(), key=lambda item: not item[1].owned))


def why_no_record(one: Tool, reads: list[Tool], found: Container[str], party: str | None) -> str | None:
    """For a read that fetches one thing by its id, and has no record slot."""
    needs = [name for name in required(inputs(one)) if name not in about_customer(one, party)]
    noun = subject(one, needs[0]) if len(needs) == 1 else ""
    if not noun or noun in found or not _fetches(one, needs[0], noun):
        return None
    for tool, _ in _listings([it for it in reads if it is not one], noun, None):
        if needs := [name for name in required(inputs(tool)) if name not in about_customer(tool, party)]:
            return (
                f"No record slot for {noun}: {tool.name} needs {', '.join(needs)}, which is not plainly the "
                "customer's id."
            )
    return f"No record slot for {noun}: {one.name} fetches one, but no read was found that lists them."


def _fetches(tool: Tool, argument: str, noun: str) -> bool:
    if any(path := path_of(tool)):
        return path[-1].startswith(f"{{{argument}}}")
    return [word for word in words(tool.name) if word not in FILLERS][-1:] == noun.split()[-1:]


def _is_plural(name: str, noun: str) -> bool:
    said = [word for word in words(name) if word not in IDS]
    return f" {singular(' '.join(said))}".endswith(f" {noun}")


def _arrays(shape: Shape, path: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    for name in sorted(filter(is_name, shape.names)):
        if "array" in kinds(shape.field(name)):
            yield (*path, name)
        elif not path:
            yield from _arrays(shape.field(name), (name,))


def _listings(
    lists: list[Tool], noun: str, party: str | None
) -> Iterator[tuple[Tool, tuple[str, ...] | None]]:
    """Each read that may list them, and where in its result. None if it does not describe its result."""
    for tool in lists:
        name = path_of(tool)[-1] or " ".join(words(tool.name)).split(" by ")[0].split(" for ")[0]
        named = _is_plural(name, noun)
        for path in _arrays(output(tool)):
            if _is_plural(path[-1], noun) or (named and path[-1] in WRAPPERS):
                yield tool, path
        if named and not output(tool).names:
            yield tool, None
    for tool in lists:  # a customer's profile often lists the ids of what they own
        if party and about_customer(tool, party) and not output(tool).names and _fetches(tool, "", party):
            yield tool, None


def _within(shape: Shape, path: tuple[str, ...]) -> Shape:
    return _within(shape.field(path[0]), path[1:]) if path else shape


def _owner(thing: Shape, party: str | None, filters: list[str]) -> Marked:
    # Nothing but a list that is asked for by the same word shows that a `user` is not, say, the assignee.
    if party and (filters or party == "customer"):
        fields = [name for name in thing.names if is_name(name) and _names(name, party)]
        for name in sorted(fields, key=len, reverse=True) if thing.names else filter(is_name, filters):
            inner = thing.field(name)
            nested = "id" in inner.names and kinds(inner).isdisjoint({"string", "integer"})
            todo = "confirm that this field holds the id with which your customers sign in."
            if not thing.names and name != party:  # its result is not described, and may hold either
                return Marked(f"{name} if {name} is defined else {party}.id", todo)
            return Marked(f"{name}.id" if nested else name, todo)
    fields = [name for name in sorted(thing.names) if not IDS.isdisjoint(words(name))]
    return Marked(
        f"{MARK}_owner",
        "name the field that holds the customer's id. Until then no record is shown. If there is none, and "
        "`all` surely lists only this customer's, delete `owner` and give `all` the key `scoped: true`."
        + (f" Its ids: {', '.join(fields[:8])}." if fields else ""),
    )


def _record(
    name: str,
    noun: str,
    party: str | None,
    one: Tool,
    argument: str,
    tool: Tool,
    path: tuple[str, ...] | None,
) -> Record:
    result = output(one)
    holders = [it for it in sorted(result.names) if it in WRAPPERS or words(it) == noun.split()]
    bare = "id" in result.names or argument in result.names
    holder = None if bare else next((it for it in holders if "string" not in kinds(result.field(it))), None)
    thing = result.field(holder) if holder else result
    keys = [argument, *(it for it in sorted(thing.names) if _names(it, noun) and words(it)[-1] == "id"), "id"]
    key = next((it for it in keys if is_name(it) and not thing.lacks(it)), f"{MARK}_key")
    filters = about_customer(tool, party)
    owner = _owner(thing, party, filters)

    listing: Json = {"tool": tool.name, "args": dict.fromkeys(filters[:1], "customer_id")}
    row = _within(output(tool), path).element() if path else Shape()
    listing["result"] = (
        ".".join(path)
        if path
        else Marked(
            f"result.{name}s | default(result.data) | default(result)",
            "the tool does not describe its result. Name the field that holds the list.",
        )
    )
    shown = [it for it in sorted(thing.names) if is_name(it) and it != key and SHOWN & set(words(it)[-1:])]
    shown = sorted((it for it in shown if kinds(thing.field(it)).isdisjoint({"object", "array"})), key=len)[
        :4
    ]
    if kinds(row) & {"string", "integer"} or (party and not path and _fetches(tool, "", party)):
        listing["ids"] = True
    elif row.lacks(owner.value.split(".")[0]) and not owner.value.startswith(MARK):
        listing["ids"] = True  # its rows are abridged, so each is fetched to see whose it is
    paging = sorted(it for it in inputs(tool).names if PAGING & set(words(it)))

    fetch: Json = {"tool": one.name, "args": {argument: "key"}}
    fetch["args"] |= {it: "customer_id" for it in about_customer(one, party) if it in required(inputs(one))}
    if holder:
        fetch["result"] = holder
    elif not result.names:
        todo = "the tool does not describe its result. Name the field that holds the record, or delete this."
        fetch["result"] = Marked(f"result.{name} | default(result)", todo)

    listed = [it for it in shown if not row.lacks(it)][:2]
    label = [reach("it", key), *(f"{reach('it', it)} | default('-', true)" for it in listed)]
    todo = (
        f"only the first page is read. Add `pages`, with `argument` and `next`. It takes {', '.join(paging)}."
    )
    slot = {
        "type": "record",
        "all": Marked(listing, todo) if paging else listing,
        "one": fetch,
        "key": key if key in thing.names else Marked(key, "name the field that holds its id."),
        "owner": owner,
        "label": " | ".join(f"{{{{ {it} }}}}" for it in label),
        "ask": f"Which {noun} do you mean?",
        "missing": f"I can't find that {noun} on your account.",
        "empty": f"I can't see any {noun} on your account.",
    }
    if key in thing.names and kinds(thing.field(key)) == {"integer"}:
        slot["key"] = Marked(
            key, "if ids have under five digits, add their shape, as `id: '[0-9][0-9][0-9]'`."
        )
    if names := [it for it in shown if words(it)[-1] in ("name", "title") and party not in words(it)]:
        slot["name"] = names[0]
    if not thing.names and key != "id":  # records call it `id` as often as they use the argument's name
        slot["fields"] = {key: f"{key} | default(id)"}
    return Record(name, noun, key, shown, slot)
