"""A real Redis is turned into a replica, while its address moves to the new primary."""

import asyncio
from contextlib import suppress

import pytest
from redis.asyncio import Redis
from redis.exceptions import ReadOnlyError

from handrail.settings import Settings
from handrail.store import Store
from starter.stack.servers import RedisServer

WRITES = {
    "command": lambda store: store.redis.set("key", 1),
    "pipeline": lambda store: store.redis.pipeline(transaction=False).set("key", 1).get("key").execute(),
    "transaction": lambda store: store.redis.pipeline().set("key", 1).get("key").execute(),
    "script": lambda store: store.run("mark", advance=True),
    "script in a transaction": lambda store: store.redis.pipeline().eval(SET, 0).execute(),
}
SET = "return redis.call('SET', 'key', 1)"


@pytest.fixture(scope="module")
def ports(tmp_path_factory):
    folders, cache = [tmp_path_factory.mktemp("redis") for _ in range(2)], Settings().cache_dir
    with RedisServer(folders[0], cache) as first, RedisServer(folders[1], cache) as second:
        yield [int(it.url.rpartition(":")[2]) for it in (first, second)]


async def copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
async def test_one_refusal_moves_every_connection_to_the_new_primary(ports, write):
    primary, standby = ports

    async def lead_to_primary(reader, writer):  # as a DNS name does: open connections stay where they are
        theirs = await asyncio.open_connection("127.0.0.1", primary)
        await asyncio.gather(copy(reader, theirs[1]), copy(theirs[0], writer))

    async with await asyncio.start_server(lead_to_primary, "127.0.0.1", 0) as address:
        url = f"redis://127.0.0.1:{address.sockets[0].getsockname()[1]}"
        async with Redis(host="127.0.0.1", port=primary) as old, Store(Settings(redis_url=url)) as store:
            await old.replicaof("NO", "ONE")
            await asyncio.gather(*(store.redis.ping() for _ in range(5)))
            await old.replicaof("127.0.0.1", standby)
            primary = standby
            with pytest.raises(ReadOnlyError):
                await write(store)
            await asyncio.gather(*(write(store) for _ in range(5)))
            assert (await store.redis.info())["role"] == "master"
