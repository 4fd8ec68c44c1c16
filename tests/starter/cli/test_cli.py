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


@pytest.fixture
def install(run, tmp_path):
    """Installs a package in a new environment, and gives that."""
    if not (shutil.which("uv") and shutil.which("git")):
        pytest.skip("needs uv and git")

    def install(package):
        run("uv", "venv", "-q", "--python", sys.executable, env := tmp_path / "env")
        run("uv", "pip", "install", "--python", env, "--constraints", ROOT / ".ci/constraints.txt", package)
        return env

    return install


def test_chat_works_when_installed_outside_the_checkout(run, tmp_path, install):
    run("uv", "build", "--wheel", "--out-dir", "dist", str(ROOT))
    env = install(next((tmp_path / "dist").glob("*.whl")))
    run(env / "bin/handrail", "chat", lines=["Please cancel order ORD-20261010", "yes"])
    shop = json.loads((tmp_path / "data/retail/shop.json").read_bytes())
    assert [entry["tool"] for entry in shop["ledger"]] == ["cancel_order"]


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is no git checkout")
def test_an_install_from_git_has_the_command_and_every_file(run, install):
    env = install(f"git+{ROOT.as_uri()}")
    [installed] = env.glob("lib/*/site-packages")
    parts = ("activities", "handrail", "packs", "starter", "workflows", "worker.py")
    committed = run("git", "-C", ROOT, "ls-tree", "-rz", "--name-only", "HEAD", *parts).split("\0")[:-1]
    assert committed and [name for name in committed if not (installed / name).exists()] == []
    assert "--conversation" in run(env / "bin/handrail", "chat", "--help")
