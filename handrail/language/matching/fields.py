"""What the customer says of a record's other fields: the whole of one (a status) or a piece (a place)."""

import re

from handrail.language.matching.lexicon import Index, Lexicon, fold, runs, scan
from handrail.language.matching.mentions import NEGATED, WITHOUT

COMMON = re.compile(
    r"the|and|new|road|street|avenue|drive|lane|suite|apt|way|north|south|east|west|[\d.]{1,4}.?|[省市区县]."
)
NEW_VALUE = re.compile(
    r"[改换][成为到寄送发]|新的?\w{0,4}[是为:]|应该|搬到|\b(?:new \w+(?: is|:)|should|moved?|instead)\b"
)
HEADED = re.compile(
    r"\b(?:going|shipp(?:ed|ing)|sent|delivered|headed|heading|addressed|goes|went|one)"
    r" (?:to|for|in) [\w ,]*$"
)
WISHED = re.compile(r"\b(?:want|need|be|have)\b[\w ]* (?:sent|shipped|delivered) to")
RELATIVE = re.compile(r"\b(?:that|which|one)(?:'s| is| was| has| has been)?(?: still| already)? $")


def described(text: str, fields: dict[str, list[str]], lexicon: Lexicon, asked: bool) -> list[set[str]]:
    """For each thing said, the keys of the records that it fits.

    Only words that qualify a record count. "Has it shipped?" asks, and "send it to Denver" gives a new value.
    """
    index: Index[str] = Index(lexicon)
    for key, values in fields.items():
        for value in values:
            index.add(fold(value), key, 0)
            for run, _ in runs(value):
                if not COMMON.fullmatch(run):
                    index.add(run, key, 1)
    new = NEW_VALUE.search(text)
    clues = []
    for start, end, word in scan(text[: new.start()] if new else text, {*index.ranks, *lexicon.synonyms}):
        before, after = text[:start], text[end:]
        if not (keys := index.get(word)):
            continue
        gap = " ?" if word.isascii() else "[^,。?吗]{0,10}?"
        qualifies = asked or re.match(rf"{gap}(?:{lexicon.record}|one\b|[的那])", after)
        if index.ranks[word] == 0:
            counts = bool(qualifies or RELATIVE.search(before)) and not after.startswith(" to ")
        else:
            counts = bool(qualifies or (HEADED.search(before) and not WISHED.search(before)))
        if counts:
            clues.append(set(fields) - keys if NEGATED.search(before) or WITHOUT.search(before) else keys)
    return clues
