"""Count the replies to a proposal that the rules would take, if the model approved of everything.

    python -m benchmarks.consent FILE

Each line of FILE is a JSON object: the `summary` of a retail proposal as it was shown, the `reply`, its
`language`, and a `label`, which is "yes" or "corrects". It fails if a reply that corrects gets through.
"""

import argparse
import json
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from handrail.domain.base import Json
from handrail.domain.understanding import Scene
from handrail.language.understanding.reader import Understanding
from handrail.packfiles import PackSource, find_pack

# A word that tells whose summary it is. The first that fits counts.
FLOWS = {
    "cancel_order": ("Cancel all", "取消整个"),
    "change_default_address": ("default", "默认"),
    "change_address": ("Change the", "收货地址"),
    "exchange": ("Exchange", "换成"),
    "refund": ("Refund", "退款"),
}


def flow_of(summary: str) -> str:
    for flow, signs in FLOWS.items():
        if any(sign in summary for sign in signs):
            return flow
    sys.exit(f"No flow of the retail pack has this summary: {summary}")


def passes(reader: Understanding, row: Json) -> bool:
    scene = Scene(
        text=row["reply"],
        now=datetime.now(UTC),
        language=row["language"],
        flow=flow_of(row["summary"]),
        confirming=True,
        proposal=row["summary"],
    )
    reading = reader.read(scene)
    return reading.consent == "yes" or reading.leads_with_yes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    lines = parser.parse_args().file.read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines if line.strip()]
    with tempfile.TemporaryDirectory() as cache:
        reader = Understanding(PackSource(find_pack("retail")), None, Path(cache))
        results = [(row, passes(reader, row)) for row in rows]
    for row, passed in results:
        if passed != (row["label"] == "yes"):
            print(f"{'PASSED' if passed else 'missed'}: {row['reply']!r} at {row['summary']!r}")
    for label in sorted({row["label"] for row in rows}):
        for language in (*sorted({row["language"] for row in rows}), "all"):
            labelled = [(row["language"], it) for row, it in results if row["label"] == label]
            found = [it for own, it in labelled if language in (own, "all")]
            print(f"{label}, {language}: {sum(found)} of {len(found)} pass")
    sys.exit(any(passed and row["label"] != "yes" for row, passed in results))


if __name__ == "__main__":
    main()
