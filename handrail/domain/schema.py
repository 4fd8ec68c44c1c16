"""What every part of a pack's schema is made of."""

from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationInfo, model_validator

from handrail.domain.base import Language

Expression = str


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True)


class Text(Schema):
    """A template in both languages. A plain string serves for both, and `{text: NAME}` is one in texts/."""

    zh: str
    en: str

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, value: Any, info: ValidationInfo) -> Any:
        if info.context and isinstance(value, dict) and list(value) == ["text"]:
            return info.context.named(value["text"])  # the loader's `Texts`
        return {"zh": value, "en": value} if isinstance(value, str) else value

    def of(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en
