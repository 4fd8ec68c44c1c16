import threading

import numpy as np
import pytest

from handrail.language.understanding.reader import Understanding
from handrail.packfiles import PackSource, find_pack
from tests.handrail.language.understanding.scenes import gist, scene
from tests.support import until

FIRST_PACK = """
name: library
flows:
  renew:
    title: renewal
    examples: [I want to renew my book, can I keep it longer, extend my loan, 我想续借, 这本书能多借几天吗]
    steps: [{say: Renewed.}]
"""
ANOTHER_FLOW = """
  reserve:
    title: reservation
    examples: [put a copy aside for me, save me a copy, set a copy aside]
    steps: [{say: Reserved.}]
"""


class Recorder:
    """Stands in for the embedder, to show when and where it is called."""

    name = "recorder"

    def __init__(self):
        self.threads = []
        self.trainings = 0

    def encode(self, texts):
        self.threads.append(threading.current_thread())
        return np.zeros((len(texts), 2))

    def encode_cached(self, texts):
        self.trainings += 1
        return np.zeros((len(texts), 2))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "pack.yaml").write_text(FIRST_PACK, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("please renew my book", "start renew"),
        ("could I extend the loan?", "start renew"),
        ("帮我续借一下", "start renew"),
        ("hello", "chat"),
        ("今天天气真好", "chat"),
        ("when do you open on Sunday?", "question"),
        ("I want a coffee", "question"),
        ("转人工", "escalate"),
    ],
)
def test_a_pack_of_one_flow_and_five_examples(folder, cache_dir, text, expected):
    assert gist(Understanding(PackSource(folder), None, cache_dir).read(scene(text))) == expected


async def test_rules_answer_without_the_embedding_and_the_classifier_runs_off_the_loop(cache_dir):
    embedder = Recorder()
    understanding = Understanding(PackSource(find_pack("retail")), embedder, cache_dir)
    for each in [
        scene("你好"),
        scene("确认", "refund", "confirm"),
        scene("等等", "refund", "confirm"),
        scene("第二个", "refund", "order", listed=["a", "b"]),
        scene("12 Elm Street, Austin", "change_address", "address"),
    ]:
        assert (await understanding.understand(each)).extraction.tier == "rules"
    assert embedder.threads == []
    assert (await understanding.understand(scene("保修多久"))).extraction.tier == "classifier"
    [thread] = embedder.threads
    assert thread is not threading.current_thread()


def test_the_classifier_is_trained_once_for_the_same_examples(folder):
    embedder = Recorder()
    for _ in range(2):
        Understanding(PackSource(folder), embedder, folder / "cache")
    assert embedder.trainings == 1


async def test_an_edited_pack_is_learnt_while_turns_go_on(folder):
    embedder = Recorder()
    understanding = Understanding(PackSource(folder), embedder, folder / "cache")
    training, go_on = threading.Event(), threading.Event()

    def slowly(texts):
        training.set()
        go_on.wait(30)
        return np.zeros((len(texts), 2))

    async def heard(text="put a copy aside"):
        return gist(await understanding.understand(scene(text)))

    embedder.encode_cached = slowly
    (folder / "pack.yaml").write_text(FIRST_PACK + ANOTHER_FLOW, encoding="utf-8")
    await until(heard, lambda _: training.is_set())
    assert await heard("extend my loan") == "start renew"
    assert await heard() != "start reserve"
    go_on.set()
    await until(heard, lambda commands: commands == "start reserve")
