import time
from concurrent.futures import ThreadPoolExecutor

from filelock import FileLock

from handrail import cache


def test_those_who_start_together_make_it_once(tmp_path):
    made = []

    def make():
        time.sleep(0.2)
        made.append("it")
        return "it"

    with ThreadPoolExecutor(3) as pool:
        assert [*pool.map(lambda _: cache.made_once(tmp_path / "new", "name", make), range(3))] == ["it"] * 3
    assert made == ["it"] and [file.name for file in (tmp_path / "new").iterdir()] == ["name.kept"]


def test_it_is_made_anyway_if_the_other_is_stuck_or_the_folder_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "PATIENCE", 0.05)
    with FileLock(tmp_path / "name.lock"), ThreadPoolExecutor(1) as pool:
        assert pool.submit(cache.made_once, tmp_path, "name", lambda: "it").result() == "it"
    (tmp_path / "file").touch()
    assert cache.made_once(tmp_path / "file" / "below", "name", lambda: "it") == "it"
