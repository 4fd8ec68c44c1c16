import asyncio
import time

TOKENS = {"gateway_token": "gateway-token", "admin_token": "admin-token"}
ADMIN = {"Authorization": "Bearer admin-token"}
GATEWAY = {"Authorization": "Bearer gateway-token"}


async def until(read, holds=bool, seconds=30):
    """Await `read()` again and again until what it gives `holds`."""
    deadline = time.monotonic() + seconds
    while not holds(value := await read()):
        assert time.monotonic() < deadline, f"still {value!r}"
        await asyncio.sleep(0.03)
    return value
