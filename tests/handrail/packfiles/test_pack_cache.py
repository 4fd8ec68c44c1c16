import os
import shutil

import pytest

from handrail import cache
from handrail.packfiles import PackError, find_pack, load_pack, loader


def test_a_cached_pack_serves_only_while_its_files_are_as_they_were(tmp_path, monkeypatch):
    monkeypatch.setenv("HANDRAIL_CACHE_DIR", str(tmp_path / "cache"))
    folder = shutil.copytree(find_pack("car_sales"), tmp_path / "pack")
    first = load_pack(folder)
    with monkeypatch.context() as patch:
        patch.delattr(loader, "read_pack")
        assert load_pack(folder) == first

    file = folder / "pack.yaml"
    file.write_text(file.read_text().replace("name: car_sales", "name: van_sales"))
    assert load_pack(folder).name == "van_sales"
    (folder / "server.py").unlink()
    with pytest.raises(PackError, match=r"server\.py"):
        load_pack(folder)


def test_a_full_cache_drops_what_was_used_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 2500)
    for age, name in enumerate("ab"):
        cache.keep(tmp_path, name, name * 1000)
        os.utime(tmp_path / f"{name}{cache.SUFFIX}", (age, age))
    cache.recall(tmp_path, "a")
    cache.keep(tmp_path, "c", "c" * 1000)
    assert [cache.recall(tmp_path, name) for name in "abc"] == ["a" * 1000, None, "c" * 1000]
