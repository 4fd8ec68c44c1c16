import pytest

from handrail.language.understanding.reader import Understanding
from handrail.packfiles import PackSource, find_pack


@pytest.fixture(scope="session")
def cache_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="session")
def retail(cache_dir):
    """With no embedding, which is the least that the local tier may have."""
    return Understanding(PackSource(find_pack("retail")), None, cache_dir)
