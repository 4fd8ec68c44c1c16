"""From a folder of YAML files to a checked `Pack`."""

import functools
import hashlib
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from handrail import cache, locales
from handrail.domain.base import Language, digest
from handrail.domain.languages import LanguageTag
from handrail.domain.pack import Pack
from handrail.errors import Problem
from handrail.locales.sections import ReadingSections
from handrail.packfiles import lets
from handrail.packfiles.checks import find_faults
from handrail.packfiles.document import MAX_BYTES, Document, Mistake, PackError, Trail, dotted
from handrail.packfiles.examples import Examples
from handrail.packfiles.pictures import demo_pictures
from handrail.packfiles.terms import term_faults
from handrail.packfiles.texts import Texts, files_for, original_among, place_texts
from handrail.settings import Settings

MAX_DEFINITION_BYTES = 1024 * 1024  # Temporal keeps it as one payload, which may have 2 MB
_TEXTS = TypeAdapter(dict[LanguageTag, dict[str, str]])


def find_pack(name_or_dir: str) -> Path:
    """A built-in pack by its name, or any pack by its folder. `./retail` is always a folder."""
    built_in = {file.parent.name: file.parent for file in sorted(_built_in_folder().glob("*/pack.yaml"))}
    if name_or_dir in built_in:
        return built_in[name_or_dir]
    if (folder := Path(name_or_dir).expanduser()).is_dir():
        return folder.resolve()
    raise Problem(f"no pack {name_or_dir!r}: give a folder, or one of {', '.join(built_in)}")


def load_pack(folder: Path) -> Pack:
    """Raises PackError, which lists the mistakes. Checking takes seconds, so a sound pack is cached."""
    kept, name = Settings().cache_dir / "packs", _fingerprint(folder)
    pack: Pack | None = cache.recall(kept, name)
    if pack is None or (pack.demo and not (folder / pack.demo.server).is_file()):
        pack = read_pack(folder)[0]
        if _fingerprint(folder) == name:  # or it was edited while it was read
            cache.keep(kept, name, pack)
    return pack


def _fingerprint(folder: Path) -> str:
    return digest(_loader_version(), _contents(folder, pack_files(folder)), sorted(demo_pictures(folder)))


@functools.cache
def _loader_version() -> str:
    """Of all that decides what a pack's files mean, so that no upgrade meets a pack that it did not check."""
    home = Path(locales.__file__).parents[1]
    parts = (file for part in ("domain", "locales", "packfiles") for file in (home / part).rglob("*"))
    files = sorted(file for file in parts if file.suffix in (".py", ".yaml"))
    return digest(_contents(home, files), *map(version, ("pydantic", "jinja2", "ruamel.yaml", "babel")))


def _contents(folder: Path, files: Iterable[Path]) -> dict[str, str]:
    def hashed(file: Path) -> str:
        try:
            with file.open("rb") as content:
                return hashlib.file_digest(content, "sha256").hexdigest()
        except OSError:  # reading the pack will name it
            return ""

    return {str(file.relative_to(folder)): hashed(file) for file in files}


def pack_name(folder: Path) -> str:
    """Without the checks and the languages, which are most of the time that loading takes."""
    if pack := cache.recall(Settings().cache_dir / "packs", _fingerprint(folder)):
        return str(pack.name)
    document = _merge(folder)
    said = {"name": document.data["name"]} if "name" in document.data else {}
    try:
        return Pack.model_validate(said | {"flows": {}, "wording": {}}).name
    except ValidationError as error:
        raise PackError(document.mistakes or _schema_mistakes(error, document)) from None


def read_pack(folder: Path, adding: Language | None = None) -> tuple[Pack, Document]:
    """The pack, and where each of its values was written.

    With `adding`, it is read as if it listed that language, for which there need be no words yet.
    """
    document = _merge(folder)
    if adding:
        _list_language(document, adding)
    languages = _spoken(document).languages
    _add_language_files(document, folder, languages)
    lets.expand(document)
    if mistakes := list(document.mistakes):
        raise PackError(mistakes)

    own = _spoken(document).locales
    _require_words(document, languages, own, adding)
    texts, given = _texts(document, folder, languages), locales.defaults(languages, own)
    wording = given["wording"]
    data = _with_defaults(document.data, wording) | {"formats": given["formats"]}
    del data["texts"]
    flow_names = list(data.get("flows") or ())
    try:
        pack = Pack.model_validate(data, context=texts)
    except ValidationError as error:
        mistakes += _schema_mistakes(error, document)
        broken = {each["loc"][:2] for each in error.errors()}
        if not all(len(trail) == 2 and trail[0] == "flows" for trail in broken):
            raise PackError(mistakes) from None
        # Flows do not depend on each other, so drop the broken ones and go on to check the rest.
        sound = {name: flow for name, flow in data["flows"].items() if ("flows", name) not in broken}
        pack = Pack.model_validate(data | {"flows": sound}, context=texts)

    place_texts(texts, pack, document)
    examples = files_by_language(folder / "examples")
    for language in sorted(languages):
        if files := files_for(language, examples):
            try:
                pack = read_examples(examples[files[0]], pack).kept_in(pack, language)
            except PackError as error:
                mistakes += error.mistakes
    if not pack.strict:
        cause = (
            "strict can only be true: a missing field is always a fault. Delete this line, and mark each "
            "field that may be absent with `| default(...)`, `is defined` or `is blank`"
        )
        mistakes.append(document.mistake(("strict",), cause))
    if (size := len(pack.definition().encode())) > MAX_DEFINITION_BYTES:
        cause = f"flows, slots and wording come to {size:,} bytes; the limit is 1 MB"
        raise PackError([*mistakes, document.mistake((), cause)])
    mistakes += [document.mistake(*fault) for fault in find_faults(pack, folder, flow_names, wording)]
    mistakes += [document.mistake(*fault) for fault in term_faults(pack)]
    if mistakes:
        raise PackError(mistakes)
    return pack, document


def pack_files(folder: Path) -> list[Path]:
    return [
        file for place in ("", "flows", "texts", "locales", "examples") for file in _files_in(folder / place)
    ]


def files_by_language(place: Path) -> dict[Language, Path]:
    return {file.stem: file for file in _files_in(place)}


def _files_in(place: Path) -> list[Path]:
    """Hidden files are left out: editors and archivers leave them about."""
    return [
        file
        for file in sorted(place.glob("*"), key=lambda file: (file.stem != "pack", file))
        if file.suffix.lower() in (".yaml", ".yml") and not file.name.startswith(".") and file.is_file()
    ]


def _built_in_folder() -> Path:
    spec = find_spec("packs")
    if spec is None or spec.origin is None:
        raise Problem("the built-in packs are missing; reinstall Handrail")
    return Path(spec.origin).parent


def _merge(folder: Path) -> Document:
    files = [*_files_in(folder), *_files_in(folder / "flows")]
    if not files:
        raise PackError([Mistake(folder / "pack.yaml", 1, "there is no YAML file in this folder")])
    document = Document(files[0])
    _add(document, folder, files)
    return document


def _add(document: Document, folder: Path, files: list[Path]) -> None:
    sizes = {file: file.stat().st_size for file in files}
    if (total := sum(sizes.values())) > MAX_BYTES:
        cause = f"the pack has {total:,} bytes of YAML, and the limit is 1 MB"
        raise PackError([Mistake(max(files, key=sizes.__getitem__), 1, cause)])
    for file in files:
        if not document.exhausted:
            document.add(file, () if file.parent == folder else (file.parent.name, file.stem))


def _list_language(document: Document, language: Language) -> None:
    listed = _spoken(document).languages
    if "languages" not in document.data:
        listed = [str(document.data.get("language", listed[0]))]
    document.data["languages"] = list(dict.fromkeys([*listed, language]))


def _spoken(document: Document) -> Pack:
    """A pack that has only this one's languages and locales, which the rest is read by."""
    said = {name: document.data[name] for name in ("languages", "locales") if name in document.data}
    try:
        pack = Pack.model_validate(said | {"name": "pack", "flows": {}, "wording": {}})
    except ValidationError as error:
        raise PackError([*document.mistakes, *_schema_mistakes(error, document)]) from None
    for language, own in pack.locales.items():
        try:
            ReadingSections.model_validate(own)
        except ValidationError as error:
            raise PackError(_schema_mistakes(error, document, ("locales", language))) from None
    return pack


def _add_language_files(document: Document, folder: Path, languages: list[Language]) -> None:
    """Only those of the pack's languages, and the texts that they are translated from."""
    texts = files_by_language(folder / "texts")
    wanted = {original_among(texts, languages), *(file for it in languages for file in files_for(it, texts))}
    files = [it for it in _files_in(folder / "texts") if it.stem in wanted]
    _add(document, folder, files + [it for it in _files_in(folder / "locales") if it.stem in languages])


def _require_words(
    document: Document, languages: list[Language], own: locales.Own, adding: Language | None
) -> None:
    for at, language in enumerate(languages):
        if language != adding and "wording" not in locales.locale(language, own):
            cause = (
                f"Handrail has no words in {language!r}, only in {', '.join(locales.shipped())}. "
                f"Add locales/{language}.yaml to the pack; `handrail translate` drafts one"
            )
            raise PackError([document.mistake(("languages", at), cause)])


def _texts(document: Document, folder: Path, languages: list[Language]) -> Texts:
    try:
        files = _TEXTS.validate_python(document.data.setdefault("texts", {}))
    except ValidationError as error:
        raise PackError(_schema_mistakes(error, document, ("texts",))) from None
    only = len({*files, *files_by_language(folder / "texts")}) == 1
    return Texts(files, languages, shared=only and "languages" not in document.data)


def read_examples(file: Path, pack: Pack) -> Examples:
    document = Document(file)
    document.add(file, ("examples",))
    if document.mistakes:
        raise PackError(document.mistakes)
    try:
        examples = Examples.model_validate(document.data["examples"])
    except ValidationError as error:
        raise PackError(_schema_mistakes(error, document, ("examples",))) from None
    if faults := list(examples.faults(pack)):
        raise PackError(document.mistake(("examples", *trail), cause) for trail, cause in faults)
    return examples


def _with_defaults(data: dict[str, Any], wording: dict[str, Any]) -> dict[str, Any]:
    if isinstance(own := data.get("wording", {}), dict):
        data = data | {"wording": wording | own}
    return data


def _schema_mistakes(error: ValidationError, document: Document, under: Trail = ()) -> Iterator[Mistake]:
    for each in error.errors():
        trail: Trail = (*under, *(key for key in each["loc"] if key != "[key]"))
        # Pydantic puts the kind of a slot or step into the location.
        if trail[0] == "slots":
            trail = trail[:2] + trail[3:]
        elif trail[0] == "flows":
            at = 2
            while trail[at : at + 1] == ("steps",):  # again inside an `each`
                trail, at = trail[: at + 2] + trail[at + 3 :], at + 2
        cause = {
            "missing": "is missing",
            "extra_forbidden": "is not a known field",
            "union_tag_not_found": "needs a `type`",
            "string_type": "should be text; put quotes around it",
            "model_type": "should be `name: value` lines",
        }.get(each["type"])
        if each["type"] == "string_pattern_mismatch" and trail[-1] == "currency":
            cause = "should be a three-letter code in capitals, such as USD"
        if each["type"] == "string_pattern_mismatch" and trail[-1] == "colour":
            cause = 'should be six hexadecimal digits in quotes, such as "#0f766e"'
        if each["type"] == "string_pattern_mismatch" and trail[0] == "terms":
            cause = "needs a name of lower-case letters, digits and `_`"
        if trail[0] == "terms" and trail[2:3] in [("value",), ("min",), ("max",)] and not cause:
            trail, cause = trail[:3], "should be a number, or for money's `value` a map such as {USD: 100}"
        name, message = dotted(trail), each["msg"].removeprefix("Value error, ")
        yield document.mistake(trail, f"{name} {cause}" if cause else f"{name}: {message}")
