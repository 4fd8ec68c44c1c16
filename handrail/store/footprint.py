"""Finding all that Redis holds of one customer.

There are two kinds of id: the shop's account, and a channel's name for a user. One may spell the other and
mean another person, so nothing here matches on an id alone.
"""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Literal

from handrail.domain.payloads import ListedWrite
from handrail.domain.records import View
from handrail.store import people, reading, visits, writes
from handrail.store.connection import Store, search_term

Kind = Literal["account", "channel"]


@dataclass
class Footprint:
    conversations: dict[str, View | None] = field(default_factory=dict)
    profiles: set[str] = field(default_factory=set)  # their keys, and those of what else is kept by customer
    writes: list[tuple[str, ListedWrite]] = field(default_factory=list)  # each with its owner
    # Of the conversations, those that are only a session. An open page of the shop makes one by itself.
    blank: set[str] = field(default_factory=set)
    certain: bool = False  # something says that the id is of this kind. The first release did not always.

    @property
    def written(self) -> list[str]:
        return [each for each in self.conversations if each not in self.blank]

    def is_only_a_session(self, store: Store, account: str) -> bool:
        return not (self.written or self.writes or self.profiles - {store.key("visits", account)})

    def __bool__(self) -> bool:
        return bool(self.conversations or self.profiles or self.writes)


async def scan(store: Store, kind: str) -> AsyncIterator[list[str]]:
    """The names of the keys `KIND:NAME`, in batches."""
    cursor, prefix = None, store.key(kind, "")
    while cursor != 0:
        cursor, keys = await store.redis.scan(cursor or 0, match=f"*:{kind}:*", count=10_000)
        if names := [key.removeprefix(prefix) for key in keys if key.startswith(prefix)]:
            yield names


async def of(store: Store, customer: str, kind: Kind) -> Footprint:
    """An account takes with it the channel users who proved it. A channel's user goes alone.

    This scans Redis, because the search index lacks conversations that no worker has handled yet.
    """
    account = customer if kind == "account" else None
    users = await _users_of(store, customer) if account else {customer}
    found = Footprint()
    if account and (visited := await visits.of_account(store, account)):
        # A session that has not written yet has tokens, and no conversation for the scan to find.
        found.conversations, found.certain = dict.fromkeys(visited), True
        unwritten = await visits.unwritten(store, account)
        found.blank = {it for it in unwritten if not await store.redis.exists(store.key("photos", it))}
        found.profiles.add(store.key("visits", account))
        users |= {each for each in visited.values() if each and each != account}
    for key in (store.key("left", account), store.key("untold", account)) if account else ():
        if await store.redis.exists(key):
            found.profiles.add(key)
    async for name, owner, anonymous, view in _conversations(store, {customer, *users}):
        theirs = owner in users and not (account and view and view.account not in (None, account))
        if (anonymous is not True and owner == account) or (anonymous is not False and theirs):
            found.conversations[name] = view
            found.blank.discard(name)
            found.certain |= anonymous is not None
    for each, anonymous in [(user, True) for user in users] + [(customer, False)] * bool(account):
        profiles = await people.profiles(store, each, anonymous)
        found.profiles |= profiles.keys()
        found.certain |= any(person.anonymous is not None for person in profiles.values())

    # A channel user's writes are listed under the account that they proved, among other people's.
    whole = {f"unverified:{user}" for user in users} | ({customer} if account else set())
    for key in (store.key("spent", owner) for owner in whole):
        if await store.redis.exists(key):
            found.profiles.add(key)
    for owner in whole | {view.account for view in found.conversations.values() if view and view.account}:
        listed = await writes.listed(store, owner)
        found.writes += [
            (owner, w) for w in listed if owner in whole or w.conversation_id in found.conversations
        ]
    return found


async def _users_of(store: Store, account: str) -> set[str]:
    named = await reading.views(store, await reading.named(store, search_term(account)))
    users = {view.customer_id for view in named if view.anonymous and view.account == account}
    for kind in people.KINDS:
        async for ids in scan(store, kind):
            stored = await store.redis.mget([store.key(kind, each) for each in ids])
            for each, person in zip(ids, stored, strict=True):
                if person and people.Stored.model_validate_json(person).linked == account:
                    users.add(each)
    return set(filter(None, users))


async def _conversations(
    store: Store, customers: set[str]
) -> AsyncIterator[tuple[str, str, bool | None, View | None]]:
    """Each conversation under these ids: its id, its customer's, whether that is anonymous, and its view."""
    async for ids in scan(store, "conversation"):
        reads = store.redis.pipeline(transaction=False)
        for each in ids:
            reads.hmget(store.key("conversation", each), "customer", "anonymous")
        for each, (owner, flag) in zip(ids, await reads.execute(), strict=True):
            if owner in customers:
                view = next(iter(await reading.views(store, [each])), None)
                stated = None if flag is None else flag == "true"
                yield each, owner, view.anonymous if view and view.customer_id else stated, view
