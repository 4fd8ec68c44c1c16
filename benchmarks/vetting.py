"""Count the replies that the two checks hold.

    python -m benchmarks.vetting FILE                  ask the small model that the settings name
    python -m benchmarks.vetting FILE --requests OUT   write its requests, for someone else to answer
    python -m benchmarks.vetting FILE --answers FILE   count with those answers

Each line of FILE is a JSON object: `id`, `language`, `question`, `reply`, a `label` of "true" or "false", and
`evidence`, which holds `records`, `passages` and `calculations`. A record's field is taken as a declared link
if its name is `url` or `link`, or ends in `_url` or `_link`.

The first line of OUT holds the instructions and the answer's schema. Each later line has an `id` and an
`input`. Each line of the answers has that `id` and an `answer`. A missing or malformed one holds the reply.
"""

import argparse
import asyncio
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from handrail.domain.base import Json, digest
from handrail.domain.vetting import UNCHECKED, UNSUPPORTED, Draft
from handrail.errors import CallFailed
from handrail.models import Claude, grounding, vetting
from handrail.packfiles import PackSource, find_pack
from handrail.settings import Settings

OUTCOMES = ("by code", "by the model", "unchecked")


def read(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def draft_of(row: Json) -> Draft:
    evidence = row["evidence"]
    records = evidence.get("records")
    return Draft(
        text=row["reply"],
        message=row["question"],
        records=[records] if records else [],
        passages=evidence.get("passages") or [],
        calculations=[
            {name: str(value) for name, value in each.items()}  # type: ignore[misc]
            for each in evidence.get("calculations") or []
        ],
        links=list(_links(records)),
    )


def _links(value: Any, name: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _links(item, key)
    elif isinstance(value, list):
        for item in value:
            yield from _links(item, name)
    elif isinstance(value, str) and name.rpartition("_")[2] in ("url", "link"):
        yield value


def opaque(row: Json) -> str:
    return digest(row["id"], row["reply"])[:10]


def write_requests(rows: list[Json], path: Path) -> None:
    """In the order of their ids, which are hashes, so the order tells nothing."""
    drafts = {opaque(row): draft_of(row) for row in rows}
    lines: list[Json] = [{"instructions": vetting.INSTRUCTIONS, "schema": vetting.SCHEMA}]
    lines += [
        {"id": name, "input": json.loads(vetting.request(drafts[name]).data)}
        for name in sorted(drafts)
        if not grounding.check(drafts[name])
    ]
    path.write_text("".join(json.dumps(it, ensure_ascii=False) + "\n" for it in lines), encoding="utf-8")
    print(f"{len(lines) - 1} of {len(rows)} replies pass the check by code. Their requests are in {path}.")


def answered(row: Json, answers: Json) -> list[str]:
    if findings := grounding.check(draft_of(row)):
        return findings
    answer = answers.get(opaque(row))
    try:
        return vetting.read(
            vetting.Judged.model_validate_json(answer if isinstance(answer, str) else json.dumps(answer))
        )
    except ValidationError:
        return [UNCHECKED]


async def asked(rows: list[Json], settings: Settings) -> list[list[str]]:
    model, found = Claude(settings, PackSource(find_pack("retail"))), []
    try:
        for row in rows:
            try:
                found.append((await model.vet(draft_of(row))).findings)
            except CallFailed:
                found.append([UNCHECKED])
    finally:
        await model.close()
    return found


def report(rows: list[Json], found: list[list[str]]) -> None:
    counts = Counter[tuple[str, str, str]]()
    for row, findings in zip(rows, found, strict=True):
        label = str(row["label"]).lower()
        if bool(findings) != (label == "false"):
            print(f"{label} {row['id']}, {'; '.join(findings) or 'SENT'}: {row['reply']!r}")
        outcome = (
            {UNSUPPORTED: OUTCOMES[1], UNCHECKED: OUTCOMES[2]}.get(findings[0], OUTCOMES[0])
            if findings
            else "sent"
        )
        counts.update((label, language, outcome) for language in (row["language"], "total"))
    for label, language in sorted(
        {key[:2] for key in counts}, key=lambda it: (it[0], it[1] == "total", it[1])
    ):
        held = {outcome: counts[label, language, outcome] for outcome in OUTCOMES}
        total = sum(held.values()) + counts[label, language, "sent"]
        how = ", ".join(f"{count} {outcome}" for outcome, count in held.items())
        print(f"{label}, {language}: {sum(held.values())} of {total} held ({how})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--requests", type=Path)
    how.add_argument("--answers", type=Path)
    options = parser.parse_args()
    rows = read(options.file)
    if options.requests:
        write_requests(rows, options.requests)
    elif options.answers:
        answers = {each["id"]: each["answer"] for each in read(options.answers)}
        report(rows, [answered(row, answers) for row in rows])
    elif (settings := Settings()).has_model:
        report(rows, asyncio.run(asked(rows, settings)))
    else:
        parser.error("no model is set. Set one, or give --requests or --answers.")


if __name__ == "__main__":
    main()
