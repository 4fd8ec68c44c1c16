"""A TCP relay between two loopback ports, whose connections can be reset or black-holed."""

import asyncio
import socket
import struct
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from handrail.processes.server import HOST, free_port


def _reset(writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):  # a close that may not linger sends RST
        writer.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
        )
    writer.transport.abort()


class Relay:
    def __init__(self, upstream: int) -> None:
        self.port, self._upstream = free_port(), upstream
        self.on_request: Callable[[bytes], None] = lambda _: None
        self.on_answer: Callable[[bytes], None] = lambda _: None
        self._writers: set[asyncio.StreamWriter] = set()
        self._connections: set[asyncio.Task[None]] = set()
        self._refusing, self._flowing = False, asyncio.Event()
        self._flowing.set()

    def reset(self) -> None:
        """Reset every connection, and each new one until `mend`."""
        self._refusing = True
        for writer in self._writers:
            _reset(writer)

    def black_hole(self) -> None:
        """Pass nothing until `mend`. What was sent then arrives late, as TCP's retransmissions would."""
        self._flowing.clear()

    def mend(self) -> None:
        self._refusing = False
        self._flowing.set()

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            self._connections.add(task := asyncio.create_task(self._connect(reader, writer)))
            task.add_done_callback(self._connections.discard)

        server = await asyncio.start_server(accept, HOST, self.port)
        try:
            yield
        finally:
            server.close()
            for task in self._connections:
                task.cancel()
            await asyncio.gather(*self._connections, return_exceptions=True)

    async def _connect(self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        ends = [to_client]
        try:
            from_server, to_server = await asyncio.open_connection(HOST, self._upstream)
            ends.append(to_server)
            if self._refusing:
                raise ConnectionResetError
            self._writers.update(ends)
            async with asyncio.TaskGroup() as both:
                both.create_task(self._pump(from_client, to_server, self.on_request))
                both.create_task(self._pump(from_server, to_client, lambda data: self.on_answer(data)))
        except* OSError:
            for end in ends:
                _reset(end)
        finally:
            self._writers.difference_update(ends)
            for end in ends:
                end.close()

    async def _pump(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, passed: Callable[[bytes], None]
    ) -> None:
        try:
            while data := await reader.read(65536):
                await self._flowing.wait()
                writer.write(data)
                passed(data)
                await writer.drain()
        except OSError:
            await self._flowing.wait()  # not even a reset crosses a black hole
            raise
        await self._flowing.wait()
        writer.write_eof()
