"""The engine's own words: one data file for each language."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_args

from ruamel.yaml import YAML

from handrail.domain.base import Language

LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def _locale(language: Language) -> Any:
    """What a language says, joined with what it reads, which may be in a file of its own in `reading/`."""
    folder = Path(__file__).parent
    files = (folder / f"{language}.yaml", folder / "reading" / f"{language}.yaml")
    return {name: it for file in files if file.exists() for name, it in YAML(typ="safe").load(file).items()}


def section(name: str) -> dict[Language, Any]:
    return {language: _locale(language)[name] for language in LANGUAGES}


def by_name(name: str) -> dict[str, dict[Language, Any]]:
    """Each entry of a section, in every language."""
    found = section(name)
    return {key: {language: found[language][key] for language in LANGUAGES} for key in found["en"]}


@lru_cache(maxsize=16)
def completed(definition: str) -> str:
    """A pack as a conversation stored it, with any wording that the engine has gained since."""
    pack, wording = json.loads(definition), by_name("wording")
    if wording.keys() <= pack["wording"].keys():
        return definition
    return json.dumps(pack | {"wording": wording | pack["wording"]}, ensure_ascii=False)


def phrases(name: str) -> dict[str, list[str]]:
    """A section's phrases by kind, with the languages together, since one message may mix them."""
    return {kind: [it for each in lists.values() for it in each] for kind, lists in by_name(name).items()}
