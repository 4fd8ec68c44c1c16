"""How knowledge scales: index time, query time and memory at two sizes, as ratios in one run.

python -m benchmarks.knowledge [--small 1000] [--large 10000]

HANDRAIL_EMBEDDING_MODEL=off measures spelling alone.
"""

import csv
import random
import statistics
import tempfile
import time
import tracemalloc
from itertools import product
from pathlib import Path

import typer

from handrail.domain.base import Language
from handrail.knowledge.retrieval import Knowledge
from handrail.language.embedding import load_embedder
from handrail.settings import Settings

QUERIES = 200
GOODS = [("lamp", "台灯"), ("kettle", "水壶"), ("router", "路由器"), ("camera", "相机"), ("fan", "风扇")]
TOPICS = [("weight", "重量"), ("warranty", "保修期"), ("voltage", "电压"), ("price", "价格")]


def made_up_faq(size: int) -> list[tuple[str, str, str, Language]]:
    """Question, answer, the question asked another way, and their language. All are near neighbours."""
    rows: list[tuple[str, str, str, Language]] = []
    for number, (model, good, topic) in enumerate(product(range(size), GOODS, TOPICS)):
        if number == size:
            break
        if model % 2:
            thing = f"X{model}{good[1]}的{topic[1]}"
            rows.append((f"{thing}是多少？", f"详见说明书第{number}页。", f"请问{thing}", "zh"))
        else:
            thing = f"{topic[0]} of the X{model} {good[0]}"
            rows.append((f"What is the {thing}?", f"See page {number}.", f"tell me the {thing}", "en"))
    return rows


def measure(size: int, folder: Path) -> dict[str, float]:
    rows = made_up_faq(size)
    file = folder / "faq.csv"
    with file.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out).writerows([("id", "question", "answer"), *((n, *r[:2]) for n, r in enumerate(rows))])
    embedder = load_embedder(Settings(cache_dir=folder))

    figures = {}
    for name in ("first index, s", "index again, s"):
        start = time.perf_counter()
        knowledge = Knowledge(file, embedder)
        figures[name] = time.perf_counter() - start

    seconds, right = [], 0
    for number in random.Random(0).choices(range(size), k=QUERIES):
        start = time.perf_counter()
        evidence = knowledge.search(*rows[number][2:])
        seconds.append(time.perf_counter() - start)
        right += [passage.id for passage in evidence.passages[:1]] == [str(number)]
    figures["median query, ms"] = statistics.median(seconds) * 1000
    figures["right entry first, %"] = 100 * right / QUERIES

    # Apart from the timings, because tracing slows everything down.
    tracemalloc.start()
    knowledge = Knowledge(file, embedder)
    figures["memory kept, MB"], figures["memory at peak, MB"] = (
        n / 1e6 for n in tracemalloc.get_traced_memory()
    )
    tracemalloc.stop()
    return figures


def main(small: int = 1000, large: int = 10_000) -> None:
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        few, many = measure(small, Path(first)), measure(large, Path(second))
    print(f"{'entries':22}{small:10,}{large:10,}{large / small:8.1f}x")
    for name in few:
        print(f"{name:22}{few[name]:10.1f}{many[name]:10.1f}{many[name] / few[name]:8.1f}x")


if __name__ == "__main__":
    typer.run(main)
