import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from huggingface_hub import try_to_load_from_cache

from handrail.language.embedding import FILES, Embedder, load_embedder
from handrail.settings import Settings

MODEL = Settings.model_fields["embedding_model"].default
TEXTS = ["Where is my parcel?", "我的包裹在哪里？", "The cat sleeps on a warm stone by the garden wall."]
LOAD = """
from handrail.language.embedding import load_embedder
from handrail.settings import Settings
embedder = load_embedder(Settings())
print(embedder and embedder.encode_cached(["hello"]).shape)
"""


@pytest.fixture(scope="module")
def embedder(tmp_path_factory):
    settings = Settings(embedding_model=MODEL, cache_dir=tmp_path_factory.mktemp("cache"))
    return load_embedder(settings) or pytest.skip("the embedding model cannot be downloaded")


@pytest.fixture
def folder(embedder, tmp_path):
    """The model as someone would copy it to a machine with no network."""
    for file in FILES:
        (tmp_path / "model" / file).parent.mkdir(exist_ok=True)
        (tmp_path / "model" / file).symlink_to(try_to_load_from_cache(MODEL, file))
    return tmp_path / "model"


def load_with_hub_at(hub, **variables):
    endpoint = f"http://127.0.0.1:{hub.getsockname()[1]}"
    env = os.environ | {"HF_ENDPOINT": endpoint, "HANDRAIL_EMBEDDING_MODEL": MODEL} | variables
    return subprocess.run([sys.executable, "-c", LOAD], env=env, capture_output=True, text=True, timeout=60)


def test_a_translation_is_near_and_another_topic_is_far(embedder):
    english, chinese, cat = embedder.encode(TEXTS)
    assert english @ chinese > 0.7
    assert english @ cat < 0.2


def test_the_vectors_match_another_implementation(embedder):
    """The figures are embed-anything 0.7.1's for this model."""
    assert embedder.encode(TEXTS[:1])[0, :4] == pytest.approx([0.0813, 0.013, 0.0323, -0.047], abs=1e-3)


def test_any_text_gives_a_unit_row(embedder):
    vectors = embedder.encode(["", "\0🙂", "half of a pair \ud83d", "long " * 100_000])
    assert vectors.dtype == np.float32
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1] * 4, abs=1e-5)
    assert embedder.encode([]).shape == embedder.encode_cached([]).shape == (0, 384)


def test_a_vector_depends_on_neither_its_batch_nor_other_threads(embedder):
    texts = [*TEXTS, "Where is my lamp?"]
    with ThreadPoolExecutor(4) as pool:
        alone = np.vstack(list(pool.map(lambda text: embedder.encode([text]), texts)))
    assert alone == pytest.approx(embedder.encode(texts), abs=1e-5)


def test_a_folder_loads_once_and_saved_vectors_outlive_the_embedder(folder, tmp_path, monkeypatch):
    settings = Settings(embedding_model=str(folder), cache_dir=tmp_path)
    first = load_embedder(settings)
    assert load_embedder(settings) is first
    with ThreadPoolExecutor(2) as pool:
        saved, _ = pool.map(first.encode_cached, [TEXTS, TEXTS])
    assert saved == pytest.approx(first.encode(TEXTS), abs=1e-5)

    second = Embedder(str(folder), folder, tmp_path)
    monkeypatch.setattr(second, "encode", lambda texts: pytest.fail("encoded again"))
    assert (second.encode_cached([TEXTS[2], TEXTS[0], TEXTS[2]]) == saved[[2, 0, 2]]).all()


def test_off_is_silent(caplog):
    assert load_embedder(Settings(embedding_model="OFF")) is None
    assert not caplog.records


def test_an_unsupported_model_is_named_in_a_warning(folder, caplog):
    (folder / "config.json").unlink()
    (folder / "config.json").write_text(json.dumps({"model_type": "mpnet", "hidden_act": "gelu"}))
    assert load_embedder(Settings(embedding_model=str(folder))) is None
    assert "only BERT models are supported, and this is mpnet" in caplog.text


def test_a_mistyped_folder_is_not_taken_for_a_name_on_the_hub(tmp_path, caplog):
    assert load_embedder(Settings(embedding_model=str(tmp_path / "absent"))) is None
    assert "no such folder" in caplog.text


def test_with_no_network_there_is_one_warning_and_no_embedder(tmp_path):
    with socket.socket() as hub:
        hub.bind(("127.0.0.1", 0))
        result = load_with_hub_at(hub, HF_HUB_CACHE=str(tmp_path), HF_HOME=str(tmp_path))
    assert result.stdout == "None\n"
    (warning,) = result.stderr.splitlines()
    assert warning.startswith(f"Running without the embedding model {MODEL}")


def test_a_downloaded_model_needs_no_network_and_prints_nothing(embedder, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as hub:
        result = load_with_hub_at(hub, HANDRAIL_CACHE_DIR=str(tmp_path))
        hub.setblocking(False)
        with pytest.raises(BlockingIOError):
            hub.accept()
    assert (result.stdout, result.stderr) == ("(1, 384)\n", "")
