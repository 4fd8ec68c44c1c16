"""Wrong proofs count against the record and the contact, whoever gives them."""

import asyncio
import uuid

import pytest

from starter.stack import rig as rigs

WHERE, CARRIER, WRONG = "我的快递到哪了", "顺丰", "对不上"


@pytest.fixture(scope="module")
async def own_rig(servers):
    async with rigs.rig(servers) as running:
        yield running


@pytest.fixture
async def rig(own_rig):
    if keys := await counts(own_rig):
        await own_rig.conversations.store.redis.delete(*keys)
    return own_rig


async def counts(rig):
    store = rig.conversations.store
    return [key async for key in store.redis.scan_iter(store.key("guesses", "*"), count=10_000)]


async def prove(rig, proof):
    """As a visitor who has never been here before."""
    name = uuid.uuid4().hex
    await rig.say(name, WHERE, name, anonymous=True)
    return await rig.say(name, proof, name, anonymous=True)


async def test_visitors_who_guess_at_once_share_one_count_and_the_owner_can_still_sign_in(rig, cid):
    spellings = ["ORD-20261003", "ord-20261003", "ＯＲＤ－２０２６１００３"] * 3
    replies = await asyncio.gather(*(prove(rig, f"{key} 1390013900{n}") for n, key in enumerate(spellings)))
    assert sum(WRONG in reply for reply in replies) == 6
    assert CARRIER not in await prove(rig, "ORD-20261003 13800138000")

    assert CARRIER in await rig.say(cid, "ORD-20261003 到哪了")
    assert "ORD-20261010" in await prove(rig, "ORD-20261010 13800138000")
    redis = rig.conversations.store.redis
    assert all([0 < await redis.ttl(key) <= 86_400 for key in await counts(rig)])


async def test_a_known_contact_cannot_be_tried_with_one_order_number_after_another(rig):
    replies = await asyncio.gather(*(prove(rig, f"ORD-2025010{n} demo@example.com") for n in range(7)))
    assert sum(WRONG in reply for reply in replies) == 6


async def test_a_right_proof_is_not_counted(rig):
    assert CARRIER in await prove(rig, "ORD-20261003 13800138000")
    assert not await counts(rig)
