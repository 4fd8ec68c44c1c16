"""The staff queue. Each view of it is a sorted set of conversations, which `record.lua` keeps."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from handrail.domain.base import Json, digest
from handrail.domain.records import View
from handrail.store import reading
from handrail.store.connection import Store, millis

Who = Literal["all", "mine", "unassigned"]
Group = Literal["", "handoffs", "drafts", "approvals", "failures"]
GROUPS: dict[Group, set[str]] = {
    "handoffs": {"handoff", "reply"},
    "drafts": {"draft"},
    "approvals": {"approval"},
    "failures": {"unknown_write", "failed_send", "unknown_send"},
}


@dataclass(frozen=True)
class Filter:
    who: Who = "all"
    group: Group = ""
    agent: str = ""  # whose `mine` is


@dataclass(frozen=True)
class Counts:
    who: dict[str, int]  # within the filter's group
    groups: dict[str, int]  # within the filter's `who`; "" is every group


def _name(filter: Filter) -> str:
    if filter.who == "all" and not filter.group:
        return "waiting"
    return f"waiting:{digest(filter.agent) if filter.who == 'mine' else filter.who}:{filter.group}"


def _held_by(agent: str) -> str:
    return f"held:{digest(agent)}"


def holder(view: View) -> str | None:
    return view.handoff.agent if view.handoff and view.handoff.status != "resolved" else None


def place(view: View) -> int | None:
    """Its score in every view of the queue: when its longest wait began."""
    return min((millis(wait.since) for wait in view.waits), default=None)


def filing(view: View) -> Json:
    """The sets that a conversation belongs in, each with the waits that put it there. See `shared.lua`."""
    agent = holder(view)
    sets: dict[str, dict[str, bool]] = {_held_by(agent): {}} if agent else {}
    for wait in view.waits:
        group = next(name for name, kinds in GROUPS.items() if wait.kind in kinds)
        for each in (Filter(), Filter("mine", agent=agent) if agent else Filter("unassigned")):
            for name in (_name(each), _name(replace(each, group=group))):
                sets.setdefault(name, {})[wait.id or str(millis(wait.since))] = True
    since = place(view)
    return {"sets": sets} if since is None else {"sets": sets, "since": since}


async def page(store: Store, filter: Filter, limit: int, offset: int = 0) -> list[View]:
    """Longest wait first."""
    ids = await store.redis.zrange(store.key(_name(filter)), offset, offset + limit - 1) if limit > 0 else []
    return [view for view in await reading.views(store, ids) if view.waits]


async def counts(store: Store, filter: Filter) -> Counts:
    whos, groups = get_args(Who), get_args(Group)
    reads = store.redis.pipeline()
    for each in [replace(filter, who=who) for who in whos] + [replace(filter, group=g) for g in groups]:
        reads.zcard(store.key(_name(each)))
    found = await reads.execute()
    return Counts(dict(zip(whos, found, strict=False)), dict(zip(groups, found[len(whos) :], strict=True)))


async def following(store: Store, filter: Filter, conversation_id: str, since_ms: int | None) -> str | None:
    """The next conversation after this one's `place`, even if it has left. After the last comes the first."""
    key = store.key(_name(filter))
    if since_ms is None:
        since_ms = await store.redis.zscore(key, conversation_id)
    reads = store.redis.pipeline()
    if since_ms is not None:
        reads.zrangebyscore(key, since_ms, since_ms).zrangebyscore(key, f"({since_ms}", "+inf", 0, 2)
    *after, first = await reads.zrange(key, 0, 1).execute()
    tied, later = after or ([], [])
    candidates: list[str] = [each for each in tied if each > conversation_id] + later + first
    return next((each for each in candidates if each != conversation_id), None)


async def held(store: Store, agent: str, limit: int | None) -> list[View]:
    """Those that an agent holds: the waiting ones first, then the others by when they last changed."""
    return await reading.views(
        store, await store.redis.zrange(store.key(_held_by(agent)), 0, (limit or 0) - 1)
    )


async def newest(store: Store, filter: Filter) -> int:
    """A number that grows whenever new work enters the view."""
    return int(await store.redis.hget(store.key("counts", "arrivals"), _name(filter)) or 0)
