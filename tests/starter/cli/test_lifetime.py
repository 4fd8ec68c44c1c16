import signal

import pytest
from redis.exceptions import TimeoutError as RedisTimeout
from temporalio.service import RPCError, RPCStatusCode

from handrail.errors import Problem
from starter.cli import lifetime

OUTAGES = {
    "Temporal": RPCError("Timeout expired", RPCStatusCode.CANCELLED, b""),
    "Redis": RedisTimeout("Timeout expired."),
}


@pytest.mark.parametrize("server", OUTAGES)
def test_an_outage_that_ends_a_command_names_its_server(server, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # the test run keeps its own handlers
    monkeypatch.setattr(lifetime.asyncio, "run", lambda main: main.send(None))

    async def main():
        raise OUTAGES[server]

    with pytest.raises(Problem, match=rf"^{server} is unavailable: Timeout expired\. `handrail doctor`"):
        lifetime.run(main())
