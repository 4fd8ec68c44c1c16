"""Notices that the customer named something which is not among the candidates."""

import re

from activities.matching.lexicon import Lexicon
from activities.matching.mentions import COLOUR_WORDS, Mention
from activities.matching.phrases import BECOMES

LISTED = r"(?:(?:\band|,|;) (?:the|my) |[和跟、])$"
ENDS = re.compile(r" *(?:$|[^a-z :]|(?:i|and|from|in|on|for|to|that|please|back|too)\b)")
# A clause with a verb of its own tells of a fault: "and the switch is loose".
TELLS = re.compile(r" *[都也还太很不有没是坏]")


def names_absent_thing(text: str, mentions: list[Mention], lexicon: Lexicon, asked: bool) -> bool:
    """Only a word from the pack's synonyms counts, and only where a thing's name would stand."""
    object_of = rf"(?:(?:{lexicon.verb}|\bwith|\bwhere is|\bwhere's) (?:the|my) |{lexicon.verb}|把|买[的了]|我的)(?:那[个台件])?$"
    first = min((mention.start for mention in mentions if mention.names), default=None)
    for mention in mentions:
        word, before = text[mention.start : mention.end], text[: mention.start]
        if (
            not mention.stray
            or mention.label
            or mention.word in COLOUR_WORDS
            or mention.word in lexicon.general
        ):
            continue
        if (
            re.fullmatch(lexicon.record, word)
            or not ENDS.match(text, mention.end)
            or TELLS.match(text, mention.end)
        ):
            continue
        if any(
            other.names
            and 0 <= other.start - mention.end <= 1
            and text[mention.end] in " 的" + text[other.start]
            for other in mentions
        ):
            continue
        if first is not None and first < mention.start:
            if re.search(LISTED, before) and not BECOMES.search(before, first):
                return True
        elif first is None:
            if asked or (re.search(object_of, before) and not before.endswith("换")):
                return True
        elif re.match(r",? and |, |[和跟、]", text[mention.end :]) and (
            asked or re.search(object_of, before)
        ):
            return True
    return False
