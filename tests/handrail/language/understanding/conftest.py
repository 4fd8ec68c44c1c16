import pytest

from handrail.language.understanding.reader import Understanding
from handrail.packfiles import PackSource, find_pack
from handrail.settings import Settings


@pytest.fixture(scope="session")
def cache_dir():
    """The one that the other tests use, so that each process does not train the same classifiers."""
    return Settings().cache_dir


@pytest.fixture(scope="session")
def retail(cache_dir):
    """With no embedding, which is the least that the local tier may have."""
    return Understanding(PackSource(find_pack("retail")), None, cache_dir)
