"""Staff accounts, their sessions, and the limit on guessing passwords."""

import asyncio
import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from handrail.domain.base import Model, digest
from handrail.errors import Problem
from handrail.store.allowances import Exhausted
from handrail.store.connection import Store

Role = Literal["agent", "approver", "admin"]

MAX_NAME = 64
MIN_PASSWORD, MAX_PASSWORD = 8, 1024
SESSION_SECONDS = 12 * 3600
ATTEMPT_SECONDS = 15 * 60
ATTEMPTS_BY_NAME, ATTEMPTS_BY_ADDRESS = 5, 100

_HASHER = PasswordHasher()
_HASHING = ThreadPoolExecutor(2)  # each hash takes 64 MB, so a flood of logins must queue


class Staff(Model):
    name: str
    role: Role


class _Account(Staff):
    password_hash: str


class _Session(Model):
    name: str
    # A digest of the password's hash at login, so that a new password ends the session. It is None for a
    # session that a login link opened.
    password: str | None = None


def _plain(text: str) -> str:
    """An input method may type the same characters full-width."""
    return unicodedata.normalize("NFKC", text)


def _field(name: str) -> str:
    return digest(_plain(name).strip().casefold())


def _secret_key(store: Store, kind: str, token: str) -> str:
    """Hashed, so that a copy of Redis lets nobody in."""
    return store.key(kind, hashlib.sha256(token.encode()).hexdigest())


async def _hash(password: str) -> str:
    return await asyncio.get_running_loop().run_in_executor(_HASHING, _HASHER.hash, _plain(password))


async def _new_hash(password: str) -> str:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise Problem(f"a password has {MIN_PASSWORD} to {MAX_PASSWORD} characters")
    return await _hash(password)


async def _matches(account: _Account, password: str) -> bool:
    loop = asyncio.get_running_loop()
    try:
        return await loop.run_in_executor(_HASHING, _HASHER.verify, account.password_hash, _plain(password))
    except VerificationError:
        return False


async def _account(store: Store, name: str) -> _Account | None:
    found = await store.redis.hget(store.key("accounts"), _field(name))
    return _Account.model_validate_json(found) if found else None


def _displayable(text: str) -> str:
    text = " ".join(text.split())
    if len(text) > MAX_NAME or not text.isprintable():
        raise Problem(f"a display name has at most {MAX_NAME} printable characters")
    return text


async def add(store: Store, name: str, role: Role, password: str, display_name: str = "") -> None:
    name, display_name = _plain(name).strip(), _displayable(display_name)
    if not (0 < len(name) <= MAX_NAME and name.isprintable()):
        raise Problem(f"a name has 1 to {MAX_NAME} printable characters")
    account = _Account(name=name, role=role, password_hash=await _new_hash(password))
    if not await store.redis.hsetnx(store.key("accounts"), _field(name), account.model_dump_json()):
        raise Problem(f"{name} already has an account; `handrail staff password` and `role` change it")
    await store.redis.zrem(store.key("removed"), name)  # or the new account would lose what it claims
    await set_display_name(store, name, display_name)


async def change(store: Store, name: str, role: Role | None = None, password: str | None = None) -> None:
    """A new password ends the account's sessions, and lifts a lock-out."""
    password_hash = None if password is None else await _new_hash(password)
    if (account := await _account(store, name)) is None:
        raise Problem(f"there is no account called {name}")
    account.role, account.password_hash = role or account.role, password_hash or account.password_hash
    await store.redis.hset(store.key("accounts"), _field(name), account.model_dump_json())
    if password_hash:
        await store.redis.delete(store.key("attempts", _field(name)))


async def set_display_name(store: Store, name: str, display_name: str) -> None:
    """Kept beside the account, so that saving one can never undo a new password or a removal."""
    if await _account(store, name) is None:
        raise Problem(f"there is no account called {name}")
    await store.redis.hset(store.key("display_names"), _field(name), _displayable(display_name))


async def display_names(store: Store, names: Iterable[str]) -> dict[str, str]:
    """What customers see of those who have a display name. A login is never shown in its place."""
    wanted = list(set(names))
    found = await store.redis.hmget(store.key("display_names"), list(map(_field, wanted))) if wanted else []
    return {name: shown for name, shown in zip(wanted, found, strict=True) if shown}


async def remove(store: Store, name: str) -> None:
    """A worker then gives the conversations that it holds back to everyone. See departures.py."""
    if (account := await _account(store, name)) is None:
        raise Problem(f"there is no account called {name}")
    writes = store.redis.pipeline().hdel(store.key("accounts"), _field(name))
    writes.hdel(store.key("display_names"), _field(name))
    await writes.zadd(store.key("removed"), {account.name: await store.now()}).execute()


async def everyone(store: Store) -> list[Staff]:
    found = map(Staff.model_validate_json, await store.redis.hvals(store.key("accounts")))
    return sorted(found, key=lambda staff: staff.name.casefold())


async def _count_attempt(store: Store, key: str, limit: int) -> None:
    counting = store.redis.pipeline().incr(key).expire(key, ATTEMPT_SECONDS, nx=True).ttl(key)
    count, _, seconds = await counting.execute()
    if count > limit:
        raise Exhausted(f"too many attempts; try again in {seconds} seconds", seconds)


async def log_in(store: Store, name: str, password: str, address: str) -> str | None:
    """A new session's token, or None if the name or the password is wrong."""
    by_name, by_address = store.key("attempts", _field(name)), store.key("attempts", "from", digest(address))
    # Counted before the check, or guesses sent all at once would each find the count at zero.
    await _count_attempt(store, by_address, ATTEMPTS_BY_ADDRESS)
    await _count_attempt(store, by_name, ATTEMPTS_BY_NAME)
    if (account := await _account(store, name)) is None:
        await _hash(password)  # so that the time taken does not tell which names exist
        return None
    if not await _matches(account, password):
        return None
    forgiving = store.redis.pipeline().delete(by_name).decr(by_address)
    await forgiving.expire(by_address, ATTEMPT_SECONDS, nx=True).execute()
    return await _open(store, _Session(name=account.name, password=digest(account.password_hash)))


async def _open(store: Store, session: _Session) -> str:
    token = secrets.token_urlsafe(32)
    await store.redis.set(_secret_key(store, "session", token), session.model_dump_json(), ex=SESSION_SECONDS)
    return token


async def whose(store: Store, token: str) -> Staff | None:
    """The account is read every time, so that a change to it takes effect at once."""
    if not (found := await store.redis.get(_secret_key(store, "session", token))):
        return None
    session = _Session.model_validate_json(found)
    if session.password is None:
        return Staff(name=session.name, role="admin")
    account = await _account(store, session.name)
    if account is None or digest(account.password_hash) != session.password:
        return None
    return Staff(name=account.name, role=account.role)


async def log_out(store: Store, token: str) -> None:
    await store.redis.delete(_secret_key(store, "session", token))


async def issue_ticket(store: Store) -> str:
    """Make the secret for a login link. It can be used once, and logs in as an admin."""
    ticket = secrets.token_urlsafe(24)
    await store.redis.set(_secret_key(store, "ticket", ticket), 1, ex=SESSION_SECONDS)
    return ticket


async def redeem(store: Store, ticket: str) -> str | None:
    unused = await store.redis.getdel(_secret_key(store, "ticket", ticket))
    return await _open(store, _Session(name="admin")) if unused else None
