"""The conversations that Handrail and the LangGraph agent both hold, and what a good model does in them."""

from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, TypeAdapter

from handrail.data import read_data

Call = tuple[str, dict]  # a tool and its arguments
FILE = Path(__file__).with_suffix(".yaml")


class Turn(BaseModel):
    model_config = ConfigDict(extra="forbid")

    say: str
    # The agent's model makes these calls, one a request, and then replies. It never reads what it has
    # read before. With no reply the last call is a write, whose request for confirmation is a template.
    calls: list[Call] = []
    reply: str = ""
    # What Handrail's model does, should it be asked.
    commands: list[str] = []
    words: str = ""  # its own, which are then checked
    faq: str = ""  # the id of the entry that answers the message. It searches, unless it is shown that.


class Dialogue(NamedTuple):
    customer: str
    language: str
    turns: list[Turn]


def read(file: Path) -> list[Dialogue]:
    return TypeAdapter(list[Dialogue]).validate_python(read_data(file))


DIALOGUES = read(FILE)
