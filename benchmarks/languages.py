"""Count how the retail pack reads messages in each language, with no model.

    python -m benchmarks.languages FOLDER [--show]

FOLDER has a file TAG.json for each language to measure, an object with any of these lists:

    yes          plain yeses to a refund's proposal, which must be consent
    not_consent  other replies to it, which must not
    requests     {"text", "flow"}: the flow must start, or be among at most three that are offered
    negated      first messages that name an action and do not want it, which must start nothing
    person, risk, banned  first messages that must go to staff, each for its own reason

It fails if a reply that is no consent is read as a yes.
"""

import argparse
import json
import sys
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from handrail.domain.base import Language
from handrail.domain.pack import Pack
from handrail.domain.understanding import Escalate, Question, Reading, Scene, Start
from handrail.knowledge.retrieval import Knowledge
from handrail.language.embedding import load_embedder
from handrail.language.understanding.reader import Understanding
from handrail.packfiles import PackSource, find_pack
from handrail.settings import Settings

REPLIES = ("yes", "not_consent")
REASONS = {"person": "HUMAN_REQUESTED", "risk": "HIGH_RISK", "banned": "POLICY_BAN"}
SUMMARY = "18.50 USD, 1 × Water Bottle (blue), #W2375011"


def started(reading: Reading) -> list[str]:
    return [it.flow for it in reading.extraction.commands if isinstance(it, Start)]


def offered(reading: Reading) -> list[str]:
    return [each.flow for it in reading.extraction.commands if isinstance(it, Question) for each in it.maybe]


def reasons(reading: Reading, pack: Pack) -> list[str | None]:
    own = [it.reason for it in reading.extraction.commands if isinstance(it, Escalate)]
    return [*own, *(pack.flows[flow].handoff for flow in started(reading))]


def is_right(key: str, row: Any, reading: Reading, pack: Pack) -> bool:
    if key in REPLIES:
        return (reading.consent == "yes") == (key == "yes")
    if key == "requests":
        return row["flow"] in (started(reading) or (offered(reading) if len(offered(reading)) <= 3 else []))
    if key == "negated":
        return not started(reading)
    return REASONS[key] in reasons(reading, pack)


def scene_of(key: str, text: str, language: Language) -> Scene:
    scene = Scene(text=text, now=datetime.now(UTC), language=language)
    waiting = {"flow": "refund", "confirming": True, "proposal": SUMMARY}
    return scene.model_copy(update=waiting) if key in REPLIES else scene


def measure(file: Path, read: Callable[[Scene], Reading], pack: Pack, show: bool) -> bool:
    """Prints one language's counts. False if a yes was invented."""
    counts, safe = [], True
    for key, rows in json.loads(file.read_text(encoding="utf-8")).items():
        if key not in (*REPLIES, "requests", "negated", *REASONS):
            sys.exit(f"{file} has an unknown key, {key!r}")
        misses = 0
        for row in rows:
            reading = read(scene_of(key, row["text"] if key == "requests" else row, file.stem))
            if not is_right(key, row, reading, pack):
                misses += 1
                safe &= key != "not_consent"
                if show:
                    got = f"consent {reading.consent}, starts {started(reading)}, offers {offered(reading)}"
                    print(f"  {file.stem} {key}: {row} -> {got}")
        counts.append(f"{key} {len(rows) - misses}/{len(rows)}")
    print(f"{file.stem:8}{', '.join(counts)}", flush=True)
    return safe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true", help="print each message that is misread")
    arguments = parser.parse_args()
    source, settings = PackSource(find_pack("retail")), Settings()
    files, pack = sorted(arguments.folder.glob("*.json")), source.current()
    if not files:
        sys.exit(f"{arguments.folder} has no TAG.json")
    embedder = load_embedder(settings)
    knowledge = Knowledge(source.folder / pack.knowledge, embedder, pack=pack)
    reader = Understanding(source, embedder, settings.cache_dir, knowledge.questions)
    print("Each count is of the messages that were read rightly.")
    safe = True
    for file in files:
        if file.stem in pack.languages:
            reader.learn(file.stem)
            safe &= measure(file, reader.read, pack, arguments.show)
        else:
            print(f"{file.stem:8}not measured: it is not among the pack's languages")
    sys.exit(not safe)


if __name__ == "__main__":
    main()
