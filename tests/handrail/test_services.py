import threading
from datetime import UTC, datetime

import pytest

from handrail import services as building
from handrail.domain.knowledge import Query
from handrail.domain.understanding import Scene
from handrail.language import embedding
from handrail.settings import Settings
from tests.support import until

MODEL = Settings.model_fields["embedding_model"].default


async def test_hasty_services_answer_during_the_download_and_then_take_up_the_model(monkeypatch):
    settings = Settings(pack="travel", embedding_model=MODEL)
    embedder = embedding.load_embedder(settings) or pytest.skip("the embedding model cannot be downloaded")
    arrived = threading.Event()
    monkeypatch.setattr(building, "needs_download", lambda _: True)
    monkeypatch.setattr(embedding, "_load", lambda *_: arrived.wait() and embedder)

    async def readings(services):
        scene = Scene(text="I need to move my flight to another day", now=datetime.now(UTC), language="en")
        found = await services.knowledge.retrieve(Query(text="can my puppy fly with me?", language="en"))
        return (await services.understanding.understand(scene)).extraction.confidence, found

    try:
        hasty = building.Services(settings, hasty=True)
        early = await readings(hasty)
    finally:
        arrived.set()
    usual = await readings(building.Services(settings))
    assert early[0] != usual[0] and early[1] != usual[1]
    await until(lambda: readings(hasty), lambda it: it == usual, 60)
