"""Notices that the customer named something which is not among the candidates."""

import re

from handrail.language.matching.lexicon import Lexicon
from handrail.language.matching.mentions import Mention
from handrail.language.matching.phrases import pivots

LISTED = re.compile(r"(?:(?:\band|,|;) (?:the|my) |[和跟、])$")
LISTING = re.compile(r",? and |, |[和跟、]")
# A word with a verb of its own tells of a fault: "and the switch is loose".
ENDS = re.compile(r" *(?:$|[^a-z :号太很不有没是坏]|(?:i|and|from|in|for|to|that|please|back|too)\b)")


def names_absent_thing(text: str, mentions: list[Mention], lexicon: Lexicon, asked: bool) -> bool:
    """Only a word from the pack's synonyms counts, and only where a thing's name would stand."""
    governed = re.compile(
        rf"(?:(?:{lexicon.verb}|\bwith|\bwhere is|\bwhere's) (?:the|my) "
        rf"|(?!换){lexicon.verb}|把|买[的了]|我的)(?:那[个台件])?$"
    )
    names = [mention for mention in mentions if mention.names]
    for mention in mentions:
        if not mention.stray or mention.label or mention.word in lexicon.general:
            continue
        qualifies = any(
            text[mention.end : name.start] in ("", " ", "的") for name in names if name.start >= mention.end
        )
        if qualifies or re.match(lexicon.record, text[mention.start :]) or not ENDS.match(text, mention.end):
            continue
        before = text[: mention.start]
        if names and names[0].start < mention.start:
            if LISTED.search(before) and not pivots(before[names[0].start :]):
                return True
        elif (asked or governed.search(before)) and (not names or LISTING.match(text, mention.end)):
            return True
    return False
