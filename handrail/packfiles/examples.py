"""What customers say in one language, in examples/LANGUAGE.yaml. It is added to what the other files list."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from pydantic import BaseModel

from handrail import locales
from handrail.domain.base import Language
from handrail.domain.pack import Pack, ValueSlot
from handrail.domain.schema import Schema
from handrail.locales.sections import Groups
from handrail.packfiles.checks import suggestion
from handrail.packfiles.document import Trail

T = TypeVar("T", bound=BaseModel)


class Said(Schema):
    examples: list[str] = []


class Request(Said):
    verbs: list[str] = []


class Examples(Schema):
    flows: dict[str, Request] = {}
    chat: dict[str, Said] = {}
    slots: dict[str, Said] = {}
    questions: list[str] = []
    remarks: list[str] = []
    banned: list[str | Groups] = []  # a plain phrase, or lists with a phrase of each in one clause
    synonyms: list[list[str]] = []

    def faults(self, pack: Pack) -> Iterator[tuple[Trail, str]]:
        """An unknown flow is not one, so that deleting its file is enough to drop a flow."""
        values = [name for name, slot in pack.slots.items() if isinstance(slot, ValueSlot)]
        for key, kind, known in (
            ("chat", "kind of small talk", pack.chat),
            ("slots", "value slot", values),
        ):
            for name in getattr(self, key):
                if name not in known:
                    yield (key, name), f"unknown {kind} {name!r}{suggestion(name, known)}"

    def kept_in(self, pack: Pack, language: Language) -> Pack:
        """A language that is learnt apart adds only what it bans. The rest waits for `in_language`."""
        shared = self if language in locales.learnt_together(pack) else Examples(banned=self.banned)
        kept = pack.examples | {language: self.model_dump()}
        return shared.added_to(pack).model_copy(update={"examples": kept})

    def added_to(self, pack: Pack) -> Pack:
        banned = [*pack.policy.banned_phrases, *(it for it in self.banned if isinstance(it, str))]
        return pack.model_copy(
            update={
                "flows": _extended(pack.flows, self.flows),
                "chat": _extended(pack.chat, self.chat),
                "slots": _extended(pack.slots, self.slots),
                "questions": pack.questions + self.questions,
                "remarks": pack.remarks + self.remarks,
                "policy": pack.policy.model_copy(update={"banned_phrases": banned}),
                "synonyms": _joined(pack.synonyms, self.synonyms),
            }
        )


def in_language(pack: Pack, language: Language) -> Pack:
    """The pack with the examples, verbs and synonyms that count in a conversation in this language."""
    if language in locales.learnt_together(pack) or language not in pack.examples:
        return pack
    return Examples.model_validate(pack.examples[language] | {"banned": []}).added_to(pack)


def _extended(things: dict[str, T], more: Mapping[str, Said]) -> dict[str, T]:
    return {
        name: thing.model_copy(update={key: getattr(thing, key) + added for key, added in more[name]})
        if name in more and hasattr(thing, "examples")
        else thing
        for name, thing in things.items()
    }


def _joined(groups: list[list[str]], more: list[list[str]]) -> list[list[str]]:
    """A group that starts with the same word as another language's is the same group."""
    joined = [list(group) for group in groups]
    by_first = {group[0]: group for group in joined if group}
    for group in filter(None, more):
        if same := by_first.get(group[0]):
            same += [word for word in group if word not in same]
        else:
            joined.append(group)
    return joined
