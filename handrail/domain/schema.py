"""What every part of a pack's schema is made of."""

from collections.abc import Iterator
from typing import Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    RootModel,
    SerializationInfo,
    ValidationInfo,
    field_serializer,
    model_validator,
)

from handrail.domain.base import Language
from handrail.domain.languages import ANY, LanguageTag, near, nearest

Expression = str


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True)


class Text(RootModel[dict[LanguageTag, str]]):
    """A template in each language. A plain string serves for all, and `{text: NAME}` is one in texts/."""

    model_config = ConfigDict(frozen=True)
    root: dict[LanguageTag, str] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, value: Any, info: ValidationInfo) -> Any:
        if info.context:
            return info.context.filled(value)  # the loader's `Texts`
        return {ANY: value} if isinstance(value, str) else value

    def __hash__(self) -> int:
        return hash(frozenset(self.root.items()))

    def of(self, language: Language) -> str:
        """In that language, or else the nearest that it has."""
        return self.root[self._serving(language)]

    def _serving(self, language: Language) -> Language:
        written = self.root
        if language in written:
            return language
        return (near(language, written) or ANY) if ANY in written else nearest(language, written)

    @field_serializer("root")
    def _only_those_in_use(self, written: dict[str, str], info: SerializationInfo) -> dict[str, str]:
        """A definition gives its languages as the context."""
        used = set(map(self._serving, info.context or written))
        return {language: it for language, it in written.items() if language in used}

    def __iter__(self) -> Iterator[tuple[Language, str]]:  # type: ignore[override]
        """As it was written. A plain string is under `ANY`."""
        return iter(self.root.items())
