"""Running the web application inside an event loop that has other work too."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING

import uvicorn

from handrail.errors import Problem

if TYPE_CHECKING:
    from fastapi import FastAPI


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # leave signals to the command, which stops its parts in the right order


def listen(host: str, port: int) -> socket.socket:
    """Port 0 is any free one."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, OverflowError) as error:
        raise Problem(f"cannot listen on {host}:{port}: {error}") from error
    # Without this, each request on a connection that is kept open waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@asynccontextmanager
async def serving(app: "FastAPI", listener: socket.socket) -> AsyncIterator[str]:
    """Gives the base URL. On leaving, requests under way have five seconds to finish."""
    server = _Server(uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=5))
    host, port = listener.getsockname()[:2]
    task = asyncio.create_task(server.serve([listener]))
    try:
        while not (server.started or task.done()):
            await asyncio.sleep(0.01)
        if not server.started:
            raise Problem("the web server did not start; its log says why")
        yield f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    finally:
        server.should_exit = True
        if hasattr(getattr(app, "state", None), "stopping"):  # event streams end only when they are told to
            app.state.stopping.set()
            app.state.conversations.store.wake_all()
        await task
