"""Reads consent, by a whitelist.

A message is a yes only if all of it is made of the locales' `consent` phrases, one of which assents. Any
other word, a digit or a question mark makes it something else, so a condition or a correction needs no rule
of its own. Missing a yes costs one more question; inventing one costs a wrong write.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from handrail import locales
from handrail.domain.understanding import Consent
from handrail.language.text import normalise
from handrail.language.understanding.vocabulary import Vocabulary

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
_HOLD = re.compile(
    r"等等|等一?下|等一?会|稍等|慢着|且慢|先不|先别|暂时不|暂不|再想想|想一想|想一下|考虑一?下|考虑考虑"
    r"|再看看|再说吧|先放|商量一?下|"
    r"\b(?:(?<!long )(?<!to )wait(?! for)|hold (?:on|off|it|up)|hang on|not (?:yet|now|sure)"
    r"|(?:one|just a) (?:moment|second|sec|minute)"
    r"|let me (?:think|check)|maybe later)\b"
)


class Assent(NamedTuple):
    consent: Consent | None
    bare: bool = False


def read_consent(text: str, verbs: Sequence[str] = ()) -> Assent:
    """`verbs` name the action that awaits consent, which a yes may repeat."""
    plain = _PAUSES.sub(" ", normalise(text).replace("’", "'").replace("啦", "了")).strip()
    kinds = _phrases(tuple(verbs)).kinds(plain) if len(plain) <= LONGEST else None
    if not kinds or kinds[-1] == "link":
        return Assent("no" if any(rule.search(plain) for rule in (_REFUSAL, _LATE_REFUSAL, _HOLD)) else None)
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


@lru_cache(maxsize=256)
def _phrases(verbs: tuple[str, ...]) -> Vocabulary:
    return Vocabulary(locales.phrases("consent") | {"verb": verbs})
