"""What `handrail check` costs on a 5 MB OpenAPI document whose schemas link to one another.

    python -m benchmarks.large_api [--rounds N]

Two documents are generated, of the same size and with the same operations. In one, a field may hold an id or
the whole object that it names, as in Stripe's, so that every schema leads to every other. In the other it
holds only the id. One drafted pack is checked against each in turn, in a new process every time.
"""

import argparse
import asyncio
import json
import os
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from handrail.domain.base import Json

BYTES = 5_000_000
RESOURCES, FIELDS, LINKS = 150, 40, 12
NAMED = ("order", "payment", "invoice", "subscription", "shipment")  # what the pack uses


def _ref(noun: str) -> Json:
    return {"$ref": f"#/components/schemas/{noun}"}


def _content(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}


def _operation(name: str, place: str, argument: str, answer: Json) -> Json:
    parameter = {"name": argument, "in": place, "required": True, "schema": {"type": "string"}}
    return {"operationId": name, "parameters": [parameter], "responses": {"200": _content(answer)}}


def document(*, linked: bool, padding: int = 0) -> Json:
    """Each resource can be listed, fetched, updated and cancelled. `padding` lengthens each description."""
    nouns, chance = [*NAMED, *(f"thing{n}" for n in range(RESOURCES - len(NAMED)))], random.Random(0)
    text = {"type": "string", "maxLength": 5000, "description": "x" * padding}
    schemas, paths = {}, {}
    for noun in nouns:
        fields: Json = dict.fromkeys(
            ["id", "customer", "status", *(f"field{n}" for n in range(FIELDS))], text
        )
        for other in chance.sample(nouns, LINKS):
            fields[other] = {"anyOf": [text, _ref(other) if linked else {"type": "null"}], "nullable": True}
        schemas[noun] = {"type": "object", "properties": fields}
        page = {"properties": {"data": {"type": "array", "items": _ref(noun)}}}
        body = {"requestBody": _content({"properties": {f"field{n}": text for n in range(FIELDS)}})}
        paths[f"/{noun}s"] = {"get": _operation(f"list_{noun}s", "query", "customer", page)}
        paths[f"/{noun}s/{{id}}"] = {
            "get": _operation(f"get_{noun}", "path", "id", _ref(noun)),
            "post": _operation(f"update_{noun}", "path", "id", _ref(noun)) | body,
        }
        paths[f"/{noun}s/{{id}}/cancel"] = {"post": _operation(f"cancel_{noun}", "path", "id", _ref(noun))}
    return {"openapi": "3.0.0", "paths": paths, "components": {"schemas": schemas}}


def write(file: Path, *, linked: bool) -> None:
    bare, padded = (len(json.dumps(document(linked=linked, padding=it))) for it in (0, 1))
    file.write_text(json.dumps(document(linked=linked, padding=round((BYTES - bare) / (padded - bare)))))


def cost(folder: Path, source: Path) -> tuple[float, float]:
    """The CPU seconds and peak megabytes of one `handrail check`."""
    command = [sys.executable, "-c", "from starter.cli import main; main()", "check", str(folder)]
    environment = os.environ | {"HANDRAIL_OPENAPI": str(source)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"`check` failed on {source.name}")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def prepare(folder: Path) -> None:
    from handrail.authoring.drafting import pack
    from handrail.authoring.drafting.source import list_tools
    from handrail.settings import Settings

    for name in ("unlinked", "linked"):
        write(folder / f"{name}.json", linked=name == "linked")
    tools, _ = asyncio.run(list_tools(str(folder / "unlinked.json"), Settings()))
    named = [tools[name] for name in tools if any(noun in name for noun in NAMED)]
    pack.save(folder / "pack", pack.drafted("shop", named).files)
    print(f"The pack names {len(named)} of {len(tools)} operations.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # A child's peak memory starts from its parent's, so this process stays small.
        with ProcessPoolExecutor(1) as apart:
            apart.submit(prepare, folder).result()
        files = [folder / "unlinked.json", folder / "linked.json"]
        runs = [[cost(folder / "pack", file) for file in files] for _ in range(rounds)]
        costs = [[median(run[side][n] for run in runs) for n in (0, 1)] for side in (0, 1)]
        for file, (seconds, megabytes) in zip(files, costs, strict=True):
            size = file.stat().st_size / 1e6
            print(f"{file.stem:9}{size:4.1f} MB: {seconds:5.1f} s of CPU, {megabytes:5.0f} MB at peak")
    seconds, megabytes = (linked / unlinked for unlinked, linked in zip(*costs, strict=True))
    print(f"Linked over unlinked: {seconds:.2f} times the CPU time, {megabytes:.2f} times the memory")


if __name__ == "__main__":
    main()
