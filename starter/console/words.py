"""The console's own wording, in the reader's language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from fastapi import Request

from handrail.data import read_data
from handrail.domain.base import Language
from handrail.domain.languages import cldr, nearest
from handrail.store.visits import VISITOR

WORDS: dict[Language, dict[str, dict[str, str]]] = {
    file.stem: read_data(file) for file in sorted(Path(__file__).with_name("wording").glob("*.yaml"))
}


def language_of(request: Request) -> Language:
    """The language chosen with the console's switch, or else the first of ours that the browser lists."""
    chosen, listed = request.cookies.get("handrail_language", ""), request.headers.get("Accept-Language", "")
    return nearest(f"{chosen},{listed}", WORDS)


@dataclass(frozen=True)
class Words:
    language: Language

    @property
    def _own(self) -> dict[str, dict[str, str]]:
        return WORDS[self.language]

    def __call__(self, key: str, *values: object) -> str:
        return self.name("page", key).format(*values)

    def name(self, group: str, key: str) -> str:
        """A state or a reason in plain words. One that only a pack knows is not translated."""
        plain = key.replace("_", " ").capitalize() if group == "handoff" else key
        return self.group(group).get(key, plain)

    def customer(self, id: str) -> str:
        """What to call a customer. A guest's id is long and tells nothing, so only its start is shown."""
        return self("guest", id.removeprefix(VISITOR)[:4]) if id.startswith(VISITOR) else id

    def language_name(self, language: Language) -> str:
        named = cldr(language)  # English, for one that Babel lacks
        known = named.language == language.partition("-")[0]
        return (known and named.get_display_name(cldr(self.language))) or language

    def of(self, written: Mapping[Language, str]) -> str:
        """Of a text that was rendered in each of the pack's languages, the nearest to the reader's."""
        return written[nearest(self.language, written)] if written else ""

    def others(self) -> dict[Language, str]:
        """The console's other languages, each by its own name."""
        return {each: Words(each).language_name(each) for each in WORDS if each != self.language}

    def group(self, group: str) -> dict[str, str]:
        return self._own.get(group, {})

    def reason(self, text: str) -> str:
        """An audit event's reason, which may be a handoff's or a list of the gate's conditions."""
        if all(each in self._own["failed"] for each in text.split(", ")):
            return " · ".join(self.name("failed", each) for each in text.split(", "))
        if text not in self._own["reason"]:
            for key in (each for each in self._own["reason"] if "{}" in each):
                if fits := re.fullmatch("(.+)".join(map(re.escape, key.split("{}"))), text):
                    return self.name("reason", key).format(*map(self.reason, fits.groups()))
        return self.name("handoff" if text in self._own["handoff"] else "reason", text)
