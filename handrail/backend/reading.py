"""Turning what a lookup's tool answers into what a conversation may keep.

It happens before the result enters history: pages are joined, records are shaped, other customers' are
removed, and a result that is too big is cut down.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic_core import to_json

from handrail.backend.calls import Read
from handrail.domain.base import Json
from handrail.domain.outcomes import as_text
from handrail.domain.shaping import ABSENT, computed, shaped, value_of, variables, wanted
from handrail.domain.templates import PackFault, evaluate, evaluate_optional
from handrail.domain.tools import (
    BAD_RESULT,
    MAX_RESULT_BYTES,
    OLDER,
    TOOL_ERROR,
    Records,
    ToolCall,
    only_owned,
    only_vouched,
    reports_error,
)
from handrail.errors import CallFailed

MAX_PAGES = 20
MAX_FETCHED, AT_ONCE = 30, 5  # of a list of ids
MAX_NEWEST = 100  # of a list that is too big
MAX_UNITS = 200  # of one line with a quantity

Fetch = Callable[[ToolCall], Awaitable[Read]]


async def read(fetch: Fetch, call: ToolCall, seconds: float) -> Json:
    """No further page or record is asked for after `seconds`, so that a slow list ends inside its job."""
    if call.records:
        reader = _Reader(fetch, call, call.records, time.monotonic() + seconds)
        return await (reader.listing() if call.records.many else reader.one())
    try:
        data: Json = only_owned((await fetch(call)).data, call) or {}
    except CallFailed as failure:
        if not (call.private and failure.kind == TOOL_ERROR):
            raise
        data = {}  # many tools raise for an unknown id, and another customer's must read the same
    return only_vouched(data, call) if call.private else data


def _unusable(cause: str) -> CallFailed:
    """The cause holds none of the shop's data, and is also the text that staff read."""
    return CallFailed(BAD_RESULT, cause, cause)


def _too_big(data: Json) -> bool:
    return len(to_json(data)) > MAX_RESULT_BYTES


class _Reader:
    def __init__(self, fetch: Fetch, call: ToolCall, spec: Records, deadline: float) -> None:
        self.fetch, self.call, self.spec, self.deadline = fetch, call, spec, deadline
        self.more = False  # the customer has records that were not read

    async def one(self) -> Json:
        spec = self.spec
        try:
            data = (await self.fetch(self.call)).data
            found = shaped(wanted(data, spec.one.result), [spec.key])
            if not isinstance(found, dict) or spec.key not in found | spec.fields:
                self._refuse_error(only_owned(data, self.call) or {}, None)
        except CallFailed as failure:
            # To the model too, an error for an unknown id must read like another customer's record.
            asked = [self.call.arguments.get(name) for name, it in spec.one.args.items() if it == "key"]
            if self.call.private and failure.kind == TOOL_ERROR and not await self._is_listed(*asked):
                return {spec.one.field: None}
            raise
        record = self._own(found, spec.one.scoped or spec.owner is None)
        # A record that names no owner is the customer's only if their own list holds it.
        if record and spec.owner is None and not spec.one.scoped:
            record = record if await self._is_listed(record.get(spec.key)) else None
        if record is None or spec.key not in record:
            return {spec.one.field: None}  # what stood beside another's record is theirs too
        result = self._beside(data) | {spec.one.field: self._in_units(record, chosen=True)}
        return {spec.one.field: self._slim(result[spec.one.field])} if _too_big(result) else result

    async def listing(self) -> Json:
        spec, (first, rows) = self.spec, await self._pages(self.call)
        if rows is None:
            return {spec.all.field: None}
        if spec.all.ids:
            rows = await self._fetched(rows)
        own = [self._in_units(it) for row in rows if (it := self._own(row, spec.all.scoped))]
        # Of a list that cannot be read, "you have none" might be false. The null makes it a fault.
        unread = not own and (self.more or any(map(self._names_nobody, rows)))
        result = self._beside(first) | {spec.all.field: [None] if unread else own}
        if _too_big(result):
            return self._newest(own)
        return result | ({OLDER: 1} if self.more else {})

    def _beside(self, data: Json) -> Json:
        """A flow's own lookup of the same call shares the result, and may read its other fields."""
        return only_owned(data, self.call) or {} if self.spec.as_given and not self.call.private else {}

    def _refuse_error(self, data: Json, found: Any) -> None:
        """An error in place of a record must not read as "there is none"."""
        if not found and reports_error(data):
            raise CallFailed(TOOL_ERROR, f"{self.call.tool}: the result reports an error", as_text(data))

    async def _pages(self, call: ToolCall) -> tuple[Json, list[Any] | None]:
        """The first page, and the rows of all of them."""
        pages, rows, cursors = self.spec.all.pages, list[Any](), list[Any]()
        answer = await self.fetch(call)
        first = answer.data
        while True:
            if not (listed := wanted(answer.data, self.spec.all.result)):
                self._refuse_error(only_owned(answer.data, call) or {}, listed)
            if not isinstance(listed, list):
                if cursors:
                    raise _unusable(f"{call.tool}: a later page holds no list")
                return first, None if listed is None else [None]
            rows += listed
            cursor = self._next(pages.next, answer, len(cursors) + 1) if pages else None
            if not pages or not cursor:
                return first, rows
            if cursor in cursors or len(cursors) + 1 == MAX_PAGES or time.monotonic() > self.deadline:
                self.more = True
                return first, rows
            cursors.append(cursor)
            arguments = call.arguments | {pages.argument: cursor}
            answer = await self.fetch(call.model_copy(update={"arguments": arguments}))

    def _next(self, source: str, answer: Read, page: int) -> Any:
        seen = {"result": answer.data, "headers": answer.headers, "links": answer.links, "page": page}
        try:
            return evaluate_optional(source, seen)
        except PackFault as fault:
            raise _unusable(f"{self.call.tool}: the next page is unknown: {fault}") from None

    def _keys(self, rows: list[Any]) -> list[Any]:
        """Of ids, or of rows that hold one; the newest first."""
        things = [self._shaped(row) if isinstance(row, dict) else {self.spec.key: row} for row in rows]
        keys = [thing.get(self.spec.key) for thing in self._by_date(things)]
        if not all(isinstance(key, str | int) for key in keys):
            raise _unusable(f"{self.call.tool}: expected ids, or rows with {self.spec.key!r}")
        return list(dict.fromkeys(keys))

    def _call(self, tool: str, args: dict[str, str], key: Any = None) -> ToolCall:
        values = {"customer_id": self.call.customer_id, "key": key}
        try:
            return ToolCall(tool=tool, arguments={name: evaluate(it, values) for name, it in args.items()})
        except PackFault as fault:
            raise _unusable(f"{tool}: {fault}") from None

    async def _is_listed(self, *keys: Any) -> bool:
        _, rows = await self._pages(self._call(self.spec.all.tool, self.spec.all.args))
        return not set(map(str, keys)).isdisjoint(map(str, self._keys(rows or [])))

    async def _fetched(self, rows: list[Any]) -> list[Any]:
        one, keys, turns = self.spec.one, self._keys(rows), asyncio.Semaphore(AT_ONCE)
        self.more |= len(keys) > MAX_FETCHED

        async def fetch(key: Any) -> Any:
            async with turns:
                if time.monotonic() > self.deadline:
                    self.more = True
                    return None
                data = (await self.fetch(self._call(one.tool, one.args, key))).data
                self._refuse_error(only_owned(data, self.call) or {}, record := wanted(data, one.result))
                return record

        fetches = [asyncio.create_task(fetch(key)) for key in keys[:MAX_FETCHED]]
        try:
            return [record for record in await asyncio.gather(*fetches) if record]
        finally:
            for each in fetches:
                each.cancel()

    def _shaped(self, row: Json) -> Json:
        spec, record = self.spec, row.copy()
        for name, source in spec.fields.items():
            record[name] = computed(record, source)
            if record[name] is ABSENT:  # so a flow that reads it stops
                del record[name]
        record |= shaped(record, [spec.key, spec.owner, spec.date, spec.parts, *spec.described_by])
        if spec.parts and isinstance(parts := record.get(spec.parts), list):
            return record | {spec.parts: [shaped(part, [spec.name]) for part in parts]}
        return dict(shaped(record, [spec.name]))

    def _own(self, row: Any, scoped: bool) -> Json | None:
        """The shaped record, if it is the customer's. An owner that it names outweighs `scoped`."""
        if not isinstance(row := only_owned(row, self.call), dict) or not row:
            return None
        record, owner = self._shaped(row), self.spec.owner
        if owner is None:
            return record if scoped else None
        # `customer: null` is not an owner left out. It is a record that belongs to nobody.
        if scoped and owner not in record and not any(row.get(it, "") is None for it in variables(owner)):
            record[owner] = self.call.customer_id
        return record if owner in record and str(record[owner]) == self.call.customer_id else None

    def _names_nobody(self, row: Any) -> bool:
        return not isinstance(row, dict) or self.spec.owner not in self._shaped(row)

    def _in_units(self, record: Json, chosen: bool = False) -> Json:
        """One entry for each unit. A line whose quantity is no whole number, such as 1.5 kg, stays one."""
        parts, quantity = self.spec.parts, self.spec.quantity
        if not (parts and quantity and isinstance(record.get(parts), list)):
            return record
        units = []
        for line in record[parts]:
            count = str(value_of(line, quantity) if isinstance(line, dict) else "").removesuffix(".0")
            if count.isdecimal() and int(count) <= MAX_UNITS:
                units += [line | {quantity: 1}] * int(count)
            elif count.isdecimal() and chosen:  # in a list, it must not keep the customer from the others
                raise _unusable(f"{self.call.tool}: a line has over {MAX_UNITS} units")
            else:
                units.append(line)
        return record | {parts: units}

    def _by_date(self, records: list[Json]) -> list[Json]:
        return sorted(records, key=lambda it: str(it.get(self.spec.date or "") or ""), reverse=True)

    def _slim(self, record: Json) -> Json:
        used = self.spec.used
        return record if used is None else {name: it for name, it in record.items() if name in used}

    def _newest(self, own: list[Json]) -> Json:
        kept = [self._slim(record) for record in self._by_date(own)[:MAX_NEWEST]]
        while True:
            result = {self.spec.all.field: kept, OLDER: len(own) - len(kept) + self.more}
            if len(kept) <= 1 or not _too_big(result):
                return result
            kept = kept[: len(kept) // 2]
