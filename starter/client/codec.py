"""Encryption of Temporal's payloads: AES-256-GCM, with the key's id beside each one.

A payload that cannot be opened is one of two things. If Handrail wrote it, with a key that this process
lacks, it may be an acknowledged message: decoding fails, and the conversation waits for the key. If not, it
is passed on as it came, and the workflow refuses it like any malformed signal. Redis tells them apart,
since a key's id is stored there before the key is first used.
"""

import hmac
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from temporalio.api.common.v1 import Payload
from temporalio.converter import PayloadCodec

from handrail.errors import Problem
from handrail.settings import Settings
from handrail.store import Store

ENCRYPTED = b"binary/encrypted"
KEY_ID = "encryption-key-id"
NONCE_BYTES = 12
SHORTEST_KEY = 32


class MissingKey(Problem):
    pass


def _ciphers(settings: Settings) -> dict[bytes, AESGCM]:
    """By id, in the order given. An id comes from its key, so two keys cannot share one by mistake."""
    ciphers: dict[bytes, AESGCM] = {}
    if settings.encryption_keys is None:
        return ciphers
    keys = settings.encryption_keys.get_secret_value().replace(",", " ").split() or [""]
    for number, key in enumerate(keys, 1):
        if len(key) < SHORTEST_KEY:
            raise Problem(
                f"key {number} in HANDRAIL_ENCRYPTION_KEYS has {len(key)} characters, and needs at least "
                f"{SHORTEST_KEY}; make one with `openssl rand -base64 32`"
            )
        key_id = hmac.digest(key.encode(), b"id", "sha256").hex()[:16]
        ciphers[key_id.encode()] = AESGCM(hmac.digest(key.encode(), b"payloads", "sha256"))
    return ciphers


async def restore_key_ids(settings: Settings, store: Store) -> None:
    """A running process stores its key's id only once, so a wiped Redis would never learn it again."""
    if ids := list(_ciphers(settings)):
        await store.redis.sadd(store.key("keys"), *ids)


class Codec(PayloadCodec):
    """With no keys it encrypts nothing, but still knows a message that another process has encrypted."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._ciphers = _ciphers(settings)
        self._registered = False

    @cached_property
    def _store(self) -> Store:
        return Store(self._settings)

    async def encode(self, payloads: Sequence[Payload]) -> list[Payload]:
        if not self._ciphers:
            return list(payloads)
        key_id, cipher = next(iter(self._ciphers.items()))
        if not self._registered:
            await self._store.redis.sadd(self._store.key("keys"), key_id)
            self._registered = True
        sealed = []
        for payload in payloads:
            nonce = os.urandom(NONCE_BYTES)
            data = nonce + cipher.encrypt(nonce, payload.SerializeToString(), None)
            sealed.append(Payload(metadata={"encoding": ENCRYPTED, KEY_ID: key_id}, data=data))
        return sealed

    async def decode(self, payloads: Sequence[Payload]) -> list[Payload]:
        return [
            await self._open(payload) if payload.metadata.get("encoding") == ENCRYPTED else payload
            for payload in payloads
        ]

    async def _open(self, payload: Payload) -> Payload:
        key_id = payload.metadata.get(KEY_ID, b"")
        if cipher := self._ciphers.get(key_id):
            nonce, sealed = payload.data[:NONCE_BYTES], payload.data[NONCE_BYTES:]
            with suppress(InvalidTag, ValueError):
                return Payload.FromString(cipher.decrypt(nonce, sealed, None))
        elif await self._store.redis.sismember(self._store.key("keys"), key_id):
            raise MissingKey(f"HANDRAIL_ENCRYPTION_KEYS lacks the key with id {key_id.decode()}; put it back")
        return payload
