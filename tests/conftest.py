import gc
import os
import time
import uuid
from contextlib import suppress

import httpcore2
import httpx2
import numpy as np
import pytest
from temporalio.service import RPCError

from handrail.domain.base import digest
from handrail.domain.signals import WORKFLOW_PREFIX
from handrail.language.embedding import Embedder
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from tests.standins.shop import NaiveShop
from tests.support import ADMIN, TOKENS

# A developer's own settings, and above all their API key, must not reach the tests.
for name in list(os.environ):
    if name.startswith(("HANDRAIL_", "ANTHROPIC_", "OPENAI_", "TEMPORAL_")) and name != "HANDRAIL_CACHE_DIR":
        del os.environ[name]
# The tests start dozens of processes, and each would spend seconds compiling its imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.setdefault("GOGC", "400")  # Temporal then spends less on collecting garbage
gc.set_threshold(50_000)  # as the `handrail` command does
QUICK = tuple(f"tests/handrail/{name}/" for name in ("domain", "knowledge", "language", "packfiles"))


def pytest_collection_modifyitems(items):
    """Short files go last, so that no process is left with a long one when the others have finished."""
    items.sort(key=lambda item: item.nodeid.startswith(QUICK))


@pytest.fixture(scope="module", autouse=True)
def vectors_are_worked_out_once(request, tmp_path_factory, worker_id):
    """The tests say the same things again and again, and embedding is half the cost of a turn."""
    own, forward = tmp_path_factory.getbasetemp(), Embedder._forward
    folder = (own if worker_id == "master" else own.parent) / "vectors"  # one for all of this run's processes
    folder.mkdir(exist_ok=True)

    def once(embedder, tokens):
        files = [folder / digest(embedder.name, ids) for ids in tokens]
        new = {file: ids for file, ids in zip(files, tokens, strict=True) if not file.exists()}
        for file, vector in zip(new, forward(embedder, [*new.values()]) if new else [], strict=True):
            vector.tofile(partial := folder / uuid.uuid4().hex)
            partial.replace(file)
        return np.array([np.fromfile(file, np.float32) for file in files])

    with pytest.MonkeyPatch.context() as patch:
        if request.path.name != "test_embedding.py":  # which tests the working out itself
            patch.setattr(Embedder, "_forward", once)
        yield


@pytest.fixture(scope="session", autouse=True)
def certificates_are_read_once():
    """Each new HTTP client would read all of the system's, which takes longer than most requests."""
    read, known = httpcore2.default_ssl_context, {}

    def once(**options):
        key = os.getenv("SSL_CERT_FILE"), os.getenv("SSL_CERT_DIR"), *options.items()
        return known.get(key) or known.setdefault(key, read(**options))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(httpcore2, "default_ssl_context", once)
        yield


@pytest.fixture(scope="session")
def servers():
    with rigs.servers() as running:
        yield running


@pytest.fixture(scope="session")
async def shared_rig(servers):
    async with rigs.rig(servers, **TOKENS) as running:
        yield running


@pytest.fixture(scope="module")
async def file_rig(shared_rig):
    """Ends a file's conversations with it. Minutes later, an outcome that no test claimed would fail,
    and be told to the same customer in the middle of another test."""
    store, temporal, began = shared_rig.conversations.store, shared_rig.conversations.temporal, time.time()
    yield shared_rig
    for name in await store.redis.zrangebyscore(store.key("conversations"), began * 1000, "+inf"):
        with suppress(RPCError):  # it has ended already
            await temporal.get_workflow_handle(WORKFLOW_PREFIX + name).terminate()


@pytest.fixture
async def rig(file_rig):
    """The retail pack with default settings, and its shop as first seeded."""
    await file_rig.reset("demo", "emma")
    return file_rig


@pytest.fixture(scope="session")
def naive_shop():
    return NaiveShop()


@pytest.fixture(scope="session")
async def naive_url(naive_shop):
    async with naive_shop.serving() as url:
        yield url


@pytest.fixture
def naive(naive_shop, cid):
    """The naive shop, whose one order belongs to a customer called `cid`."""
    naive_shop.reset(cid)
    return naive_shop


@pytest.fixture(scope="session")
async def base_url(shared_rig):
    async with serving(
        create_app(shared_rig.conversations, local=True, demo=shared_rig.shop), listen("127.0.0.1", 0)
    ) as url:
        yield url


@pytest.fixture
async def api(rig, base_url):
    async with httpx2.AsyncClient(base_url=base_url, headers=ADMIN, timeout=30) as client:
        yield client


@pytest.fixture
def cid():
    """A new conversation's id. It also serves as the name of a channel that no other test uses."""
    return uuid.uuid4().hex
