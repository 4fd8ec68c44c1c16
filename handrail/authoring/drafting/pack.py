"""The files of a new pack, and putting them in a folder."""

from dataclasses import dataclass
from pathlib import Path

from mcp.types import Tool

from handrail.authoring.drafting import flows, schemas
from handrail.authoring.drafting.records import about_customer, party_of, records, why_no_record
from handrail.authoring.drafting.tools import (
    IDS,
    identifier,
    inputs,
    is_post,
    only_reads,
    required,
    short_name,
    subject,
    words,
)
from handrail.authoring.drafting.writing import Marked, to_yaml
from handrail.domain.base import Json
from handrail.errors import Problem

EXAMPLE = Path(__file__).with_name("example")
SCHEMAS = ".schemas"
MAX_FLOWS = 100  # more would not fit in a conversation, nor be read by a person

Files = dict[str, str]  # texts, by their paths in the pack


@dataclass(frozen=True)
class Draft:
    files: Files
    uses: dict[str, str]  # what became of each tool
    left_out: int  # flows past the limit
    notes: list[str]  # why a thing that can be fetched has no record slot


def name_for(folder: Path) -> str:
    return "_".join(word for word in words(folder.resolve().name) if word.isascii()) or "my_pack"


def example(name: str) -> Files:
    found = [it for it in sorted(EXAMPLE.rglob("*")) if it.suffix in (".yaml", ".md", ".py")]
    files = {it.relative_to(EXAMPLE).as_posix(): it.read_text(encoding="utf-8") for it in found}
    return files | {"pack.yaml": files["pack.yaml"].replace("name: library\n", to_yaml({"name": name}), 1)}


def drafted(name: str, tools: list[Tool]) -> Draft:
    usable = [it for it in tools if all(map(str.isprintable, [it.name, *inputs(it).names]))]
    reads = [tool for tool in usable if only_reads(tool)]
    party = party_of(usable)
    # A record is read before anyone has looked at the draft, so a POST's name is not enough.
    sure = [tool for tool in reads if not is_post(tool)]
    found = records(sure, party)
    uses = {tool.name: "not used" for tool in tools}
    drafts: dict[str, Json] = {}
    for record in list(found.values())[: MAX_FLOWS // 4]:
        drafts[identifier(["show", record.name], drafts)] = flows.reading(record)
    for record in found.values():
        for call in (record.slot["all"], record.slot["one"]):
            uses[(call.value if isinstance(call, Marked) else call)["tool"]] = f"slot {record.name}"

    unused = [it for it in sure if uses[it.name] == "not used"]
    notes = [note for it in unused if (note := why_no_record(it, sure, found, party))]

    def needs(tool: Tool) -> list[str]:
        return required(inputs(tool))

    def is_personal(tool: Tool) -> bool:
        named = [found[noun] for it in needs(tool) if (noun := subject(tool, it)) in found]
        return bool(about_customer(tool, party)) or any(record.owned for record in named)

    writes = sorted((it for it in usable if not only_reads(it)), key=lambda tool: not is_personal(tool))
    by_id = [it for it in reads if len(needs(it)) == 1 and IDS & set(words(needs(it)[0]))]
    wanted = writes + [it for it in by_id if uses[it.name] == "not used" and not is_personal(it)]
    drafter, room = flows.Drafter(found, party), MAX_FLOWS - len(drafts)
    for tool in wanted[:room]:
        flow = identifier(short_name(tool), drafts)
        drafts[flow] = drafter.lookup(tool) if only_reads(tool) else drafter.write(tool)
        uses[tool.name] = f"flows/{flow}.yaml"

    settings: Json = {
        "name": name,
        "languages": Marked(["en"], "set your customers' languages, time zone and country."),
        "language": "en",
        "timezone": "UTC",
        "region": "US",
        "policy": {"excerpts": "quote", "unmarked_uploads": "draft"},
        "slots": drafter.slots,
    }
    files = {"pack.yaml": to_yaml(settings), "knowledge/faq.md": ""}
    files |= {f"flows/{flow}.yaml": to_yaml(data) for flow, data in drafts.items()}
    files["flows/human.yaml"] = example(name)["flows/human.yaml"]
    return Draft(files, uses, len(wanted[room:]), notes)


def require_empty(folder: Path) -> None:
    """Hidden files, such as a new repository's, may be there."""
    if folder.exists() and not (folder.is_dir() and all(it.name[0] == "." for it in folder.iterdir())):
        raise Problem(f"{folder} is already there and is not an empty folder; nothing was changed")


def save(folder: Path, files: Files) -> None:
    files = {path: _for_editors(path) + text for path, text in files.items()}
    files |= {f"{SCHEMAS}/{name}": text for name, text in schemas.files().items()}
    if taken := next((path for path in files if (folder / path).exists()), None):
        raise Problem(f"{folder / taken} is already there; nothing was changed")
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("x", encoding="utf-8") as file:
            file.write(text)


def _for_editors(path: str) -> str:
    place = Path(path).parent.name
    schema = f"../{SCHEMAS}/{place.removesuffix('s')}.json" if place else f"{SCHEMAS}/pack.json"
    return (
        f"# yaml-language-server: $schema={schema}\n" if path.endswith(".yaml") and place != "texts" else ""
    )
