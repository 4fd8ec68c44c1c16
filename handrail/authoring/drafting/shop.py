"""The pack for a shop on a platform that has a connector: `retail`, without what was made up for its demo."""

import csv
import io
from pathlib import Path

from ruamel.yaml import YAML

from handrail.authoring.drafting.pack import Files
from handrail.authoring.drafting.writing import Marked, to_yaml
from handrail.knowledge.rows import Record, columns_of
from handrail.packfiles import find_pack
from handrail.packfiles.loader import pack_files
from handrail.settings import SHOP_PACK

REVIEW = (
    "the answers in knowledge/ are made up, so they are drafts and no customer is told them. Rewrite each "
    "one that you want, and change its status to enabled."
)
PLACE = (
    "set your customers' languages, time zone and country. To answer in any language that has a file in "
    "texts/, add its tag here. If staff are not always there, add `hours`, as docs/guides/terms.md shows."
)
TERMS = "these numbers are examples. Staff approve every refund in a currency that has no limit here."
CURRENCY, COUNTRY = "USD", "US"


def for_shop(name: str) -> Files:
    folder, yaml = find_pack(SHOP_PACK), YAML(typ="safe")
    files = {it.relative_to(folder).as_posix(): it.read_text(encoding="utf-8") for it in pack_files(folder)}
    pack, slots, terms = (yaml.load(files[f"{it}.yaml"]) for it in ("pack", "slots", "terms"))

    own = {"name": name, "languages": Marked(["en"], PLACE), "language": "en", "timezone": "UTC"}
    own |= {"region": COUNTRY, "knowledge": Marked("knowledge", REVIEW)}
    kept = {key: value for key, value in pack.items() if key not in {"demo", "rest", "hours", *own}}
    del kept["widget"]["suggestions"][2:]  # the rest need exchanges, or an answer from the FAQ
    for slot in slots["slots"].values():
        if "countries" in slot:
            slot["countries"] = Marked([COUNTRY], "list the countries that you mostly deliver to.")
    for term in terms["terms"].values():
        if term["type"] == "money":
            term["value"] = {code: it for code, it in term["value"].items() if code == CURRENCY}
    files["pack.yaml"] = to_yaml(own | kept)
    files["slots.yaml"] = to_yaml(slots)
    files["terms.yaml"] = to_yaml({"terms": Marked(terms["terms"], TERMS)})
    return files | {f"knowledge/{it.name}": _as_drafts(it) for it in sorted(folder.glob("knowledge/*.csv"))}


def _as_drafts(table: Path) -> str:
    """An entry goes with the row that holds its answer, so that is the one row to switch on."""
    header, *rows = csv.reader(io.StringIO(table.read_text(encoding="utf-8-sig")))
    columns, text = columns_of(Record(header)), io.StringIO()
    assert columns, "a built-in table starts with its header"
    answer = columns["answer"][0]
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*header, "status"])
    writer.writerows([*row, "draft" if row[answer] else ""] for row in rows)
    return "\ufeff" + text.getvalue()  # without the mark, Excel does not read it as UTF-8
