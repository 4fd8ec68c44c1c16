"""Reads consent, by a whitelist.

A message is a yes only if all of it is made of the phrases in consent.yaml, one of which assents. Any other
word, a digit or a question mark makes it something else, so a condition or a correction needs no rule of its
own. Missing a yes costs one more question; inventing one costs a wrong write.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from handrail.domain.understanding import Consent
from handrail.language.text import normalise
from handrail.language.understanding.phrases import HOLD

LONGEST = 200  # no plain yes is longer

_PAUSES = re.compile(r"[\s,.!;~。、\ufe0f\U0001f3fb-\U0001f3ff-]+")
_ABORTS = re.compile(r"取消|撤销|撤回|终止|停止|放弃|cancel|abort|stop|withdraw")
_REFUSAL = re.compile(
    r"^(?:不(?!错|好意思|过|客气)|别|否|没(?:想好|确认|同意)|错了|算了|n$)|"
    r"^(?:(?:oh|um+|hmm+|actually|sorry|well|please) )*"
    r"(?:no+(?! problem| worries)|nope|nah|not|never|negative|wrong|incorrect)\b"
)
_LATE_REFUSAL = re.compile(
    r"不确[认定]|不同意|不对|还是不|算了"
    r"|\b(?:not (?:right|correct)|never ?mind|(?:do not|don'?t) (?:do|go|proceed|confirm)|(?:no|stop)$)"
)


class Assent(NamedTuple):
    consent: Consent | None
    bare: bool = False


def read_consent(text: str, verbs: Sequence[str] = ()) -> Assent:
    """`verbs` name the action that awaits consent, which a yes may repeat."""
    plain = _PAUSES.sub(" ", normalise(text).replace("’", "'").replace("啦", "了")).strip()
    kinds = _kinds(_words(plain), _phrases(tuple(verbs))) if len(plain) <= LONGEST else None
    if not kinds or kinds[-1] == "link":
        return Assent("no" if any(rule.search(plain) for rule in (_REFUSAL, _LATE_REFUSAL, HOLD)) else None)
    assents = "clear" in kinds or "bare" in kinds
    if "abort" in kinds:
        return Assent("ambiguous" if assents else "no")
    if "relief" in kinds or ("thanks" in kinds and "clear" not in kinds):
        return Assent("courtesy")
    trails_off = normalise(text).rstrip().endswith(("..", "。。"))
    if (
        "doubt" in kinds
        or (trails_off and "clear" not in kinds)
        or ("suppose" in kinds and "verb" not in kinds)
    ):
        return Assent("ambiguous")
    # 退吧 urges the action on, and so does "ok, refund it". Said of cancelling, either may call it off.
    urges = "verb" in kinds and (assents or "suppose" in kinds) and not _ABORTS.search(plain)
    if "clear" in kinds or urges:
        return Assent("yes")
    if "verb" in kinds and not assents:
        return Assent("ambiguous")
    return Assent("yes", bare=True) if assents else Assent(None)


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[a-z0-9]+|\S", normalise(text).replace("'", "")))


@lru_cache(maxsize=256)
def _phrases(verbs: tuple[str, ...]) -> dict[tuple[str, ...], str]:
    if verbs:
        return _phrases(()) | {_words(verb): "verb" for verb in verbs if verb.strip()}
    listed = YAML(typ="safe").load(Path(__file__).with_suffix(".yaml"))
    return {_words(phrase): kind for kind, phrases in listed.items() for phrase in phrases}


def _kinds(words: tuple[str, ...], phrases: dict[tuple[str, ...], str]) -> list[str] | None:
    """The kinds of phrase that make up the whole text, longest first, or None if they cannot."""
    kinds = []
    while words:
        length = next((n for n in range(min(len(words), 8), 0, -1) if words[:n] in phrases), None)
        if length is None:
            return None
        kinds.append(phrases[words[:length]])
        words = words[length:]
    return kinds
