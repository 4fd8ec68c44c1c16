"""What staff ask to have translated, and what they get. It is only ever shown to them."""

from typing import Literal

from handrail.domain.base import Language, Model
from handrail.domain.understanding import Tokens

Difference = Literal["figure", "id", "link"]


class Originals(Model):
    texts: list[str]
    into: Language


class Translation(Model):
    text: str
    differs: list[Difference] = []  # from the original


class Translated(Model):
    translations: list[Translation] = []  # one for each original, unless it failed
    tokens: Tokens = Tokens()
    failure: str | None = None
