"""Redis over TLS, with a certificate from a private authority."""

import pytest

from handrail.errors import Problem
from handrail.processes.server import HOST, free_port
from handrail.settings import Settings
from starter.cli import examining
from starter.stack import rig as rigs
from starter.stack.servers import RedisServer
from tests.certificates import issue


class TlsRedis(RedisServer):
    def __init__(self, folder):
        super().__init__(folder, Settings().cache_dir)
        self.files, self.tls_port = issue(folder), free_port()

    def _command(self):
        files = ["--tls-cert-file", self.files.certificate, "--tls-key-file", self.files.key]
        return [*super()._command(), "--tls-port", str(self.tls_port), "--tls-auth-clients", "no", *files]


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with TlsRedis(tmp_path_factory.mktemp("redis")) as server:
        yield server


async def test_a_conversation_runs_over_tls(servers, redis, cid):
    url = f"rediss://{HOST}:{redis.tls_port}/0?ssl_ca_certs={redis.files.authority}"
    async with rigs.rig(servers, redis_url=url, embedding_model="off") as own:
        await own.say(cid, "取消订单 ORD-20261010")
        assert "已取消" in await own.say(cid, "确认")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("rediss://127.0.0.1:{port}", "certificate verify failed"),
        ("rediss://localhost:{port}?ssl_ca_certs={ca}", "Hostname mismatch"),
        ("rediss://127.0.0.1:{port}?ssl_ca_certs={ca}.absent", "No such file"),
    ],
)
async def test_a_server_that_is_not_vouched_for_is_refused(redis, url, cause):
    settings = Settings(redis_url=url.format(port=redis.tls_port, ca=redis.files.authority))
    with pytest.raises(Problem, match=cause):
        await examining.CHECKS["Redis"](settings)
