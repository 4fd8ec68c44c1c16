"""The commands as a newcomer runs them."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest
from redis import Redis

ROOT = Path(__file__).parents[3]
HANDRAIL = str(Path(sys.executable).with_name("handrail"))


@pytest.fixture
def run(tmp_path):
    environment = os.environ | {
        "HANDRAIL_DATA_DIR": str(tmp_path / "data"),
        "HANDRAIL_EMBEDDING_MODEL": "off",
    }
    options = {"cwd": tmp_path, "env": environment, "encoding": "utf-8"}

    def run(*command, lines=(), status=0):
        done = subprocess.run(command, input="\n".join(lines), capture_output=True, timeout=300, **options)
        assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr

    run.options = options
    return run


def test_up_serves_the_other_commands_keeps_its_data_and_leaves_nothing_behind(run, tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([HANDRAIL, "up", "--port", "0"], **pipes, **run.options) as up:
        try:
            next(line for line in up.stdout if "Tokens" in line)
            stack = json.loads((tmp_path / "data/retail/stack.json").read_text())
            assert httpx2.get(f"{stack['url']}/healthz").status_code == 200
            assert httpx2.get(stack["temporal_ui_url"]).status_code == 200
            identity = re.search(r'identity="(.{4,}?)" async>', httpx2.get(f"{stack['url']}/chat").text)[1]
            for origin in (stack["url"], stack["url"].replace("127.0.0.1", "localhost")):
                headers = {"Origin": origin, "Host": origin.removeprefix("http://")}
                signing_in = {"json": {"identity": identity}, "headers": headers}
                assert httpx2.post(f"{stack['url']}/v1/widget/session", **signing_in).status_code == 200
            assert "already running" in run(HANDRAIL, "up", "--port", "0", status=1)

            os.kill(Redis.from_url(stack["redis_url"]).info()["process_id"], signal.SIGKILL)
            next(line for line in up.stdout if "redis is running again" in line)

            said = run(HANDRAIL, "chat", "--conversation", "c", lines=["转人工"])
            assert all(each in said for each in ("ORD-20261009", "Things to try", "Waiting on staff"))
            run(HANDRAIL, "takeover", "c", "--agent", "first")
            assert "first already has" in run(HANDRAIL, "takeover", "c", status=1)
            run(HANDRAIL, "resume", "c")
            assert "HUMAN_ACTIVE (takeover, first)" in run(HANDRAIL, "show", "c", "--audit")
            assert "AWAITING_CONFIRM" in run(
                HANDRAIL, "chat", "--conversation", "c", lines=["取消订单 ORD-20261010"]
            )
        finally:
            up.send_signal(signal.SIGINT)
    assert up.returncode == 0
    for port in re.findall(r"127\.0\.0\.1:(\d+)", json.dumps(stack)):
        socket.create_server(("127.0.0.1", int(port))).close()  # raises if anything still listens

    assert "已取消" in run(HANDRAIL, "chat", "--conversation", "c", lines=["确认"])


def test_serve_refuses_to_start_without_tokens(run):
    assert "HANDRAIL_GATEWAY_TOKEN" in run(HANDRAIL, "serve", status=1)


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """One environment for both sources, so that the dependencies are compiled once."""
    if not (shutil.which("uv") and shutil.which("git")):
        pytest.skip("needs uv and git")
    folder = tmp_path_factory.mktemp("env")
    subprocess.run(["uv", "venv", "-q", "--python", sys.executable, folder], check=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_chat_works_when_installed_outside_the_checkout(run, tmp_path, elsewhere, source):
    if source == "wheel":
        run("uv", "build", "--wheel", "--out-dir", "dist", str(ROOT))
        package = str(next((tmp_path / "dist").glob("*.whl")))
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is no git checkout")
    pinned = ("--constraints", ROOT / ".ci/constraints.txt")
    run("uv", "pip", "install", "--python", elsewhere, "--reinstall-package", "handrail", *pinned, package)
    run(elsewhere / "bin/handrail", "chat", lines=["Please cancel order ORD-20261010", "yes"])
    shop = json.loads((tmp_path / "data/retail/shop.json").read_bytes())
    assert [entry["tool"] for entry in shop["ledger"]] == ["cancel_order"]
