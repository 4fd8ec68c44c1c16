"""Connections to Redis that follow a failover.

A failover moves the address to a new primary, and leaves the old one running as a replica. Connections to it
stay open, and the client would keep them for ever, although every write is answered with `READONLY`.
"""

from typing import Any

from redis.asyncio import BlockingConnectionPool
from redis.exceptions import ReadOnlyError


def pool_for(url: str) -> BlockingConnectionPool:
    pool = BlockingConnectionPool.from_url(
        url, decode_responses=True, socket_timeout=3, socket_connect_timeout=3, timeout=3
    )

    async def start_afresh() -> None:
        """The others lead to the same replica. Those in use are closed as they are given back."""
        await pool.update_active_connections_for_reconnect()  # type: ignore[no-untyped-call]
        await pool.disconnect(inuse_connections=False)

    class Connection(pool.connection_class):  # type: ignore[name-defined,misc]  # TCP, TLS or a socket file
        async def read_response(self, *arguments: Any, **named: Any) -> Any:
            try:
                response = await super().read_response(*arguments, **named)
            except ReadOnlyError:
                await start_afresh()
                raise
            # A script in a transaction fails within the answer to EXEC.
            if isinstance(response, list) and ReadOnlyError in map(type, response):
                await start_afresh()
            return response

    pool.connection_class = Connection
    return pool
