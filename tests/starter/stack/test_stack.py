import asyncio
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from redis import Redis
from temporalio.client import Client
from temporalio.common import SearchAttributeKey, SearchAttributePair, TypedSearchAttributes

from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.processes.demo_shop import DemoShop
from handrail.processes.server import HOST, free_port
from handrail.settings import Settings
from starter.stack import binaries, watch
from starter.stack.servers import SEARCH_ATTRIBUTES, RedisServer, TemporalServer
from tests.support import until

CACHE = Settings().cache_dir
PARENT = """
import sys, time
from pathlib import Path
from starter.stack.servers import RedisServer
with RedisServer(Path(sys.argv[1]), Path(sys.argv[2])) as server:
    try:
        print(server.url, flush=True)
        time.sleep(60)
    except KeyboardInterrupt:
        time.sleep(0.3)
        print("alive" if server.pid else "dead")
"""
STARTING = """
import asyncio, time
from starter.cli import lifetime
async def main():
    try:
        with lifetime.interruptible():
            print("starting", flush=True)
            time.sleep(60)
            print("started")
    finally:
        await asyncio.sleep(0)
        print("cleaned up")
lifetime.run(main())
"""


async def test_temporal_keeps_its_workflows_through_a_kill(tmp_path):
    codec = f"http://{HOST}:{free_port()}/codec"
    attributes = TypedSearchAttributes(
        [SearchAttributePair(SearchAttributeKey.for_keyword(name), "x") for name in SEARCH_ATTRIBUTES]
    )
    server = TemporalServer(tmp_path, CACHE, codec_endpoint=codec)
    with closing(server.starting()) as first_start:  # which is cut short while it makes its tables
        while not (tmp_path / "temporal.db").exists():
            next(first_start)
    with server:
        client = await Client.connect(server.address)
        await client.start_workflow("Any", id="kept", task_queue="none", search_attributes=attributes)
        with urlopen(f"{server.ui_url}/api/v1/settings") as answer:
            assert codec.encode() in answer.read()
        server.kill()
        assert server.pid is None
        server.start()
        client = await Client.connect(server.address)
        assert (await client.get_workflow_handle("kept").describe()).workflow_type == "Any"


def test_redis_keeps_its_data_through_a_kill_and_outlives_the_thread_that_started_it(tmp_path):
    with RedisServer(tmp_path / "a folder", CACHE) as server:
        Redis.from_url(server.url).set("key", "kept")
        server.kill()
        thread = threading.Thread(target=server.start)
        thread.start()
        thread.join()
        assert Redis.from_url(server.url).get("key") == b"kept"
        pid = server.pid
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_two_servers_never_share_a_folder(tmp_path):
    with RedisServer(tmp_path, CACHE), pytest.raises(Problem, match="already using"):
        RedisServer(tmp_path, CACHE).start()


def test_a_taken_port_is_avoided_or_named(tmp_path):
    server = RedisServer(tmp_path, CACHE)
    port = urlsplit(server.url).port
    assert free_port(port) == port
    with socket.create_server((HOST, port)):
        assert free_port(port) != port
        with pytest.raises(Problem, match=f"port {port} is in use"):
            server.start()


def test_a_failed_start_shows_the_end_of_the_log(tmp_path):
    (tmp_path / "server.py").write_text("raise SystemExit('the shelves are bare')")
    with pytest.raises(Problem, match="the shelves are bare"):
        DemoShop(tmp_path, load_pack(find_pack("retail")), tmp_path / "shop.json").start()


async def test_a_server_that_dies_is_reported_and_restarted_until_it_dies_too_often(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(watch, "LOOK_SECONDS", 0.01)
    said = []

    async def restarts():
        said.append(capsys.readouterr().err)
        return "".join(said).count("redis is running again")

    with RedisServer(tmp_path, CACHE) as server, pytest.raises(Problem, match="redis died 4 times"):
        async with watch.watching([server], tmp_path):
            for deaths in range(1, 5):
                assert Redis.from_url(server.url).incr("lives") == deaths
                os.kill(server.pid, signal.SIGKILL)
                await until(restarts, deaths.__eq__)
    assert "redis was ended by signal 9. Its log ends:" in "".join(said)
    assert not asyncio.current_task().cancelling()


async def test_a_folder_that_takes_no_more_stops_the_stack(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "LOOK_SECONDS", 0.01)
    with pytest.raises(Problem, match=f"cannot write to {tmp_path}: No such file"):
        async with watch.watching([], tmp_path):
            tmp_path.rmdir()
            await asyncio.sleep(30)


def test_a_server_that_cannot_write_its_log_is_not_blamed(tmp_path):
    script = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)){PARENT}"
    done = subprocess.run(
        [sys.executable, "-B", "-c", script, tmp_path, CACHE], capture_output=True, text=True
    )
    assert f"cannot write to {tmp_path}: File too large" in done.stderr


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_server_outlives_its_parent(tmp_path, blow):
    command = [sys.executable, "-c", f"import signal; signal.signal(2, signal.default_int_handler){PARENT}"]
    with subprocess.Popen(
        [*command, tmp_path, CACHE], stdout=subprocess.PIPE, text=True, process_group=0
    ) as parent:
        port = urlsplit(parent.stdout.readline().strip()).port
        assert free_port(port) != port
        os.killpg(parent.pid, blow)  # as a terminal does
        assert parent.stdout.read() == ("alive\n" if blow == signal.SIGINT else "")
    deadline = time.monotonic() + 10
    while free_port(port) != port:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_start_is_interrupted_even_in_blocking_code():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-c", STARTING], **pipes) as process:
        assert process.stdout.readline() == "starting\n"
        process.send_signal(signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == ("cleaned up\n", 0)


def test_an_interrupted_install_is_done_again_and_a_whole_one_is_kept(tmp_path, monkeypatch):
    attempts = []

    async def install(package, prefix):
        attempts.append(package)
        (prefix / "bin").mkdir(parents=True)
        (prefix / "bin/temporal").touch()
        if len(attempts) == 1:
            raise OSError("the line dropped")

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(binaries, "_install", install)
    with pytest.raises(Problem, match="the line dropped"):
        binaries.find_binary("temporal", tmp_path)
    assert binaries.find_binary("temporal", tmp_path) == binaries.find_binary("temporal", tmp_path)
    assert len(attempts) == 2

    (tmp_path / "temporal").touch(mode=0o755)
    assert binaries.find_binary("temporal", tmp_path) == tmp_path / "temporal"
