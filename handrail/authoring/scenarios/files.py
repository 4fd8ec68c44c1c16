"""The format of a scenario file."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from handrail.domain import stating
from handrail.domain.base import Json, Model
from handrail.domain.options import Options
from handrail.domain.pack import Pack
from handrail.domain.terms import BadValue, Edited
from handrail.errors import Problem
from handrail.packfiles.checks import suggestion
from handrail.processes.demo_shop import ShopEvent

Texts = Annotated[list[str], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]

# By pydantic's name for the kind of mistake.
CAUSES = {
    "missing": "is missing",
    "too_short": "is empty",
    "list_type": "should be a list, with `- ` before each item",
    "string_type": "should be text; put quotes around it",
    "literal_error": "should be {expected}",
    "greater_than_equal": "should be at least {ge:g}",
    "less_than_equal": "should be at most {le:g}",
    **dict.fromkeys(("model_type", "dict_type"), "should be `name: value` lines"),
    **dict.fromkeys(("float_type", "float_parsing"), "should be a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "should be true or false"),
}


class Strict(Model):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Edit(Strict):
    """Changes every object in the demo shop's data that has the fields of `where`."""

    where: Json
    set: Json


class Exchange(Strict):
    terms: Json = {}  # changed before the turn, as the lead would
    shop: list[Edit] = []
    happen: str | None = None  # one of the demo's happenings, whose events are delivered
    event: ShopEvent | None = None  # delivered though nothing has happened
    say: Texts = []  # with several wordings, the scenario is played once for each
    choose: Texts = []  # taps the choice whose label contains this; several are wordings too
    photos: int = Field(default=0, ge=0, le=10)  # attached to what is said, or sent alone
    staff: Literal["takeover", "resume", "send", "discard", "approve", "reject"] | None = None
    wait: float = Field(default=0, ge=0, le=60)
    wait_days: float = Field(default=0, ge=0, le=366)  # only on the virtual clock
    reply: Texts = []  # each must be in the reply,
    never: Texts = []  # and none of these
    choices: Texts = []  # each must be in a label that the turn offers
    state: Json = {}  # part of the conversation's snapshot
    write: Json | None = None  # part of the one write that the turn makes; without it there must be none


class WriteCall(Strict):
    tool: str
    arguments: Json = {}


class Scenario(Strict):
    customer: str | None = None
    anonymous: bool = False
    settings: Json = {}
    terms: Json = {}  # in place of the pack's values
    turns: list[Exchange] = Field(default=[], min_length=1)
    goal: str = ""  # for the model that plays the customer. The keys below go with it.
    shop: list[Edit] = []
    happen: str | None = None  # once the customer has finished, for as long as it has anything to act on
    writes: list[WriteCall] = []  # all that must result
    facts: list[Texts] = []  # each must be told, in one of its forms
    handoff: bool | None = False  # None allows either

    @property
    def takes_days(self) -> bool:
        return any(turn.wait_days for turn in self.turns)


def read(pack_folder: Path, only: str = "") -> list[tuple[str, Scenario]]:
    """Those whose name contains `only`. A file may hold several scenarios, with `---` between them."""
    found = []
    for file in sorted((pack_folder / "scenarios").glob("*.y*ml")):
        try:
            documents = [each for each in YAML(typ="safe", pure=True).load_all(file) if each]
        except YAMLError as error:
            raise Problem(f"{file}: {error}") from error
        for number, document in enumerate(documents, 1):
            name = file.stem if len(documents) == 1 else f"{file.stem} #{number}"
            found.append((name, checked(document, f"{file}: scenario {number}")))
    return [(name, scenario) for name, scenario in found if only.casefold() in name.casefold()]


def checked(document: object, place: str) -> Scenario:
    """`place` begins the message of any `Problem`."""
    try:
        scenario = Scenario.model_validate(document)
    except ValidationError as error:
        raise Problem("\n".join(_mistake(place, each) for each in error.errors())) from error
    for key in scenario.settings:
        if key not in Options.model_fields:
            raise Problem(f"{place}, settings: {_unknown(key, Options)}")
    if not scenario.goal.strip():
        if not scenario.turns:
            raise Problem(f"{place}: `turns` is missing, and there is no `goal` in its place")
        if idle := sorted(scenario.model_fields_set & {"shop", "happen", "writes", "facts", "handoff"}):
            raise Problem(f"{place}: `{idle[0]}` goes with a `goal`, and there is none")
    if not all(forms and all(form.strip() for form in forms) for forms in scenario.facts):
        raise Problem(f"{place}: one of the `facts` is empty")
    for number, turn in enumerate(scenario.turns, 1):
        if turn.say and turn.choose:
            raise Problem(f"{place}, turn {number}: `say` and `choose` need a turn each")
    return scenario


def _mistake(place: str, error: ErrorDetails) -> str:
    trail = list(error["loc"])
    unknown = str(trail.pop()) if error["type"] in ("extra_forbidden", "invalid_key") else None
    owner: type[Model] = Scenario
    lists = (("turns", "turn", Exchange), ("shop", "shop edit", Edit), ("writes", "write", WriteCall))
    for key, item, model in lists:
        if trail[:1] == [key] and len(trail) > 1:
            place, owner, trail = f"{place}, {item} {int(trail[1]) + 1}", model, trail[2:]
    if unknown is not None:
        return f"{place}: {_unknown(unknown, owner)}"
    cause = CAUSES.get(error["type"], "is not valid").format_map(error.get("ctx", {}))
    return f"{place}: `{trail[0]}` {cause}" if trail else f"{place} {cause}"


def _unknown(key: str, owner: type[Model]) -> str:
    hint = suggestion(key, owner.model_fields) or f"; the keys are {', '.join(owner.model_fields)}"
    return f"unknown key {key!r}{hint}"


def with_terms(pack: Pack, edited: Edited, values: Json) -> Edited:
    for name, value in values.items():
        try:
            edited = stating.with_value(pack, edited, name, value)
        except stating.UnknownTerm as error:
            raise Problem(str(error)) from None
        except BadValue as error:
            raise Problem(f"the term {name!r} cannot be {value!r}: {error}") from None
    return edited
