"""The format of a scenario file."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from handrail.domain.base import Json, Model
from handrail.domain.options import Options
from handrail.errors import Problem

Texts = Annotated[list[str], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class Strict(Model):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Edit(Strict):
    """Changes every object in the demo shop's data that has the fields of `where`."""

    where: Json
    set: Json


class Exchange(Strict):
    shop: list[Edit] = []
    say: Texts = []  # with several wordings, the scenario is played once for each
    staff: Literal["takeover", "resume", "send", "discard", "approve", "reject"] | None = None
    wait: float = Field(default=0, ge=0, le=60)
    reply: Texts = []  # each must be in the reply,
    never: Texts = []  # and none of these
    state: Json = {}  # part of the conversation's snapshot
    write: Json | None = None  # part of the one write that the turn makes; without it there must be none


class Scenario(Strict):
    customer: str | None = None
    anonymous: bool = False
    settings: Json = {}
    turns: list[Exchange] = Field(min_length=1)


def read(pack_folder: Path) -> list[tuple[str, Scenario]]:
    """A file may hold several scenarios, with `---` between them."""
    found = []
    for file in sorted((pack_folder / "scenarios").glob("*.y*ml")):
        try:
            documents = [each for each in YAML(typ="safe", pure=True).load_all(file) if each]
            for number, document in enumerate(documents, 1):
                scenario = Scenario.model_validate(document)
                if unknown := scenario.settings.keys() - Options.model_fields.keys():
                    raise Problem(f"{file}: settings: a scenario cannot set {', '.join(sorted(unknown))}")
                found.append((file.stem if len(documents) == 1 else f"{file.stem} #{number}", scenario))
        except YAMLError as error:
            raise Problem(f"{file}: {error}") from error
        except ValidationError as error:
            causes = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
            raise Problem(f"{file}: {'; '.join(causes)}") from error
    return found
