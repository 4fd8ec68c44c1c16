import asyncio
import socket

import pytest
from typer.testing import CliRunner

from handrail.errors import Problem
from handrail.processes.server import free_port
from handrail.settings import Settings
from starter.cli import examining
from starter.cli.doctor import app
from starter.stack import rig as rigs
from starter.stack.servers import RedisServer
from tests.standins.chatwoot import ChatwootStandIn
from tests.standins.claude import ClaudeStandIn
from tests.standins.hosting import hosted
from tests.standins.wecom import WeComStandIn


async def examined(settings, **changes):
    given = {name: getattr(settings, name) for name in settings.model_fields_set}
    return {name: finding async for name, finding in examining.examine(Settings(**given | changes))}


@pytest.fixture
async def chatwoot(monkeypatch):
    """With WeCom beside it, and the settings for both."""
    async with hosted(standin := ChatwootStandIn()) as first, hosted(WeComStandIn()) as second:
        for name, value in (first | second).items():
            monkeypatch.setenv(name, value)
        yield standin


@pytest.fixture
def nowhere():
    """An address of ours on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


async def test_a_sound_installation_passes(rig, chatwoot):
    await rig.conversations.check_health()
    with ClaudeStandIn() as claude:
        found = await examined(rig.settings, embedding_model="off", **claude.settings)
    assert found.pop("Embedding model").status == found.pop("E-mail").status == "off"
    assert {name: finding.status for name, finding in found.items()} == dict.fromkeys(found, "ok")


async def test_each_fault_names_its_mend(servers, chatwoot, monkeypatch, nowhere, tmp_path):
    monkeypatch.setenv("TEMPORAL_NAMESPACE", "default")
    async with rigs.rig(servers, work=False) as idle:
        monkeypatch.setenv("TEMPORAL_NAMESPACE", "missing")
        monkeypatch.setenv("HANDRAIL_CHATWOOT_TOKEN", "wrong")
        monkeypatch.setenv("HANDRAIL_WECOM_SECRET", "wrong")
        with ClaudeStandIn() as claude:
            changes = {"mcp_url": f"http://{nowhere}/mcp", "embedding_model": str(tmp_path / "missing")}
            found = await examined(
                idle.settings, **claude.settings | {"anthropic_api_key": "wrong"} | changes
            )
    for name, status, mend in [
        ("Temporal", "failed", "TEMPORAL_NAMESPACE"),
        ("Worker", "failed", "handrail worker"),
        ("Pack and tools", "failed", "HANDRAIL_MCP_URL"),
        ("Claude", "failed", "ANTHROPIC_API_KEY"),
        ("Embedding model", "warning", "HANDRAIL_EMBEDDING_MODEL"),
        ("Chatwoot", "failed", "HANDRAIL_CHATWOOT_TOKEN"),
        ("WeCom", "failed", "HANDRAIL_WECOM_SECRET"),
    ]:
        assert found[name].status == status and mend in found[name].detail, found[name]


async def test_a_cluster_is_named_as_the_cause(tmp_path):
    class Clustered(RedisServer):
        def _command(self):
            return [*super()._command(), "--cluster-enabled", "yes", "--cluster-port", str(free_port())]

    with (
        Clustered(tmp_path, Settings().cache_dir) as redis,
        pytest.raises(Problem, match="cluster mode disabled"),
    ):
        await examining._redis(Settings(redis_url=redis.url))


async def test_an_old_chatwoot_and_an_unknown_wecom_account_are_found(rig, chatwoot, monkeypatch):
    chatwoot.version = "4.9.1"
    monkeypatch.setenv("HANDRAIL_WECOM_OPEN_KFID", "wkOther")
    found = await examined(rig.settings, embedding_model="off")
    assert "upgrade to 4.13" in found["Chatwoot"].detail and "no account wkOther" in found["WeCom"].detail


async def test_the_command_reports_everything_and_fails_when_nothing_is_there(nowhere, tmp_path):
    environment = {
        "TEMPORAL_ADDRESS": nowhere,
        "HANDRAIL_REDIS_URL": f"redis://:hush@{nowhere}",
        "HANDRAIL_EMBEDDING_MODEL": "off",
        "HANDRAIL_CHATWOOT_TOKEN": "hush",
    }
    arguments = ["--pack", "missing", "--data-dir", str(tmp_path)]
    result = await asyncio.to_thread(CliRunner().invoke, app, arguments, env=environment)
    assert result.exit_code == 1 and "hush" not in result.stdout
    statuses = [line.split()[0] for line in result.stdout.splitlines()]
    assert statuses == ["failed"] * 4 + ["off", "off", "failed", "off", "off"]
