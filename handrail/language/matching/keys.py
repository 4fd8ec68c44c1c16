"""Records' ids, as customers type them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from handrail.domain.base import Json
from handrail.language.matching.lexicon import Lexicon
from handrail.language.matching.mentions import NEGATED

ID = re.compile(r"(?<![a-z0-9@.+_-])#?[a-z0-9]+(?:[-_][a-z0-9]+)*(?![a-z0-9@]|\.\d)", re.IGNORECASE)
ENDING = re.compile(
    r"(?:尾号|尾数|末尾|后.位|\bend(?:s|ing)?(?: in| with)?|last \w+ digits(?: are)?)[是为: ]*([a-z]*\d{3,})"
    r"|(\d{3,}) ?结尾"
)
CONTACT = re.compile(
    r"(?:phone|mobile|tel|call|zip|post ?code|postal code|card|电话|手机|联系|邮编|卡)\D{0,12}$|[$¥￥] ?$"
)
MEASURED = re.compile(r" ?(?:元|块|号|室|弄|yuan|rmb|usd|cny|dollars?)")


class Typed(NamedTuple):
    start: int
    end: int
    keys: list[str]  # those that it fits, or itself as typed
    negated: bool


def plain(key: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", key).lower())


def _shape(key: str) -> str:
    return re.sub(r"\d", "0", plain(key))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)
    elif isinstance(value, str):
        yield value


def typed_keys(
    text: str, original: str, records: dict[str, Json], lexicon: Lexicon, asked: bool
) -> list[Typed]:
    found: list[Typed] = []
    cue = re.compile(rf"(?:{lexicon.record}|单号|编号) ?(?:号码?|id|number|no\.?)?(?: is)?[是为: ]*$")

    def add(start: int, end: int, keys: list[str]) -> None:
        if not any(start < other.end and other.start < end for other in found):
            before = re.sub(rf"{lexicon.record} ?$", "", text[:start])
            found.append(Typed(start, end, keys, bool(NEGATED.search(before))))

    all_digits = [re.sub(r"\D", "", key) for key in records]
    for key in sorted(filter(plain, records), key=len, reverse=True):
        digits = re.sub(r"\D", "", key)
        forms = [plain(key), digits] if len(digits) >= 7 and all_digits.count(digits) == 1 else [plain(key)]
        spaced = f"(?:{'|'.join('[ _-]?'.join(map(re.escape, form)) for form in forms)})"
        for match in re.finditer(rf"#?(?<![a-z0-9])(?<![a-z0-9]-){spaced}(?![a-z0-9]|-\d)", text):
            short = plain(key).isdigit() and len(plain(key)) < 6
            if (
                not short
                or match[0][0] == "#"
                or cue.search(text[: match.start()])
                or match[0] == text.strip()
            ):
                add(*match.span(), [key])
    for match in ENDING.finditer(text):
        if not CONTACT.search(text[: match.start()]):
            add(*match.span(), [key for key in records if plain(key).endswith(match[1] or match[2])])
    prefixes = {re.sub(r"\d.*", "", plain(key)) for key in records} - {""}
    for match in ID.finditer(text):
        start, word, before = match.start(), plain(match[0]), text[: match.start()]
        digits = re.sub(r"\D", "", word)
        if len(digits) < 3 or CONTACT.search(before) or MEASURED.match(text, match.end()):
            continue
        cued = bool(cue.search(before))
        if word == digits and (prefix := re.search(r"#?\b([a-z]+) $", before)) and prefix[1] in prefixes:
            start, word = prefix.start(), prefix[1] + word
        alone = asked and word == plain(text)
        fitting = [key for key in records if word == digits == re.sub(r"\D", "", key) and len(digits) >= 5]
        if not fitting and len(word) >= 8:  # another number on the record, such as a parcel's
            fitting = [key for key, record in records.items() if word in map(plain, _strings(record))]
        if not fitting and (cued or alone):
            fitting = [
                key for key in records if word == digits and len(word) <= 6 and plain(key).endswith(word)
            ]
        if fitting:
            add(start, match.end(), fitting)
        elif _looks_like_key(match[0], word, records, cued, alone):
            typed = text[start : match.end()]
            cased = re.search(re.escape(typed), unicodedata.normalize("NFKC", original), re.IGNORECASE)
            add(start, match.end(), [cased[0] if cased else typed])
    return sorted(found)


def _looks_like_key(typed: str, word: str, records: dict[str, Json], cued: bool, alone: bool) -> bool:
    if re.fullmatch(r"\d+[a-z]+|20\d\d-\d\d?-\d\d?", typed):  # 256gb, a date
        return False
    if cued:
        return len(word) >= 4
    if re.fullmatch(r"(?:86)?1[3-9]\d{9}|\d{3,4}-\d{3,4}-\d{4}|0\d{2,3}-\d{7,8}", typed):
        return False
    if len(word) >= 6 and _shape(word) in map(_shape, records):
        return len(word) >= 7 or not word.isdigit() or alone or typed[0] == "#"
    if word.isdigit():
        return len(word) >= 6 and (alone or typed[0] == "#")
    return bool(re.fullmatch(r"[a-z]{1,6}\d{6,}[a-z0-9]*", word))
