"""The retail pack, for conversations that are played in this process."""

import pytest

from handrail.authoring.scenarios.shop import demo_shop
from handrail.packfiles import find_pack, load_pack
from handrail.services import Services
from handrail.settings import Settings


@pytest.fixture(scope="session")
def shop():
    with demo_shop(find_pack("retail"), load_pack(find_pack("retail"))) as running:
        yield running


@pytest.fixture(scope="session")
async def services(shop):
    async with Services(Settings(mode="AI_AUTO", mcp_url=shop.url, embedding_model="off")) as built:
        yield built
