import pytest

from handrail.models import Claude
from handrail.packfiles import PackSource, find_pack
from handrail.settings import Settings
from tests.standins import claude as api


@pytest.fixture(scope="module")
def retail():
    return PackSource(find_pack("retail"))


@pytest.fixture
def service():
    with api.ClaudeStandIn() as service:
        yield service


@pytest.fixture
async def make(service, retail):
    made = []

    def make(source=retail, shop=None, **changes):
        made.append(Claude(Settings(**service.settings | changes), source, shop))
        return made[-1]

    yield make
    for claude in made:
        await claude.close()
