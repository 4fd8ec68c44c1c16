"""Record ids, phone numbers and email addresses, told apart."""

import re
import unicodedata
from dataclasses import dataclass

import phonenumbers

from handrail.language.understanding.words import Span, blank

_EMAIL = re.compile(r"(?<![a-z0-9._%+-])[a-z0-9._%+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+")
_DIGIT_GROUPS = re.compile(r"(?<![a-z0-9#_])(?<![a-z0-9]-)\+?\(?\d+\)?(?:[ .-]?\(?\d+\)?)*+")
_NORTH_AMERICAN = re.compile(r"(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}|555-\d{4}")
_TOKEN = re.compile(r"#?[a-z0-9]+(?:[-_][a-z0-9]+)*")
_CALLED_AN_ID = re.compile(r"(?:单号|编号|\bid|\bref|\breference)\s*(?:是|为|is)?[ :]*$")
_CALLED_A_PHONE = re.compile(r"(?:电话|手机|phone|mobile|tel|cell)\s*(?:号码?|number)?\s*(?:是|为|is)?[ :]*$")
_MEASURE = re.compile(r"\d{4}-\d\d?-\d\d?|\d+(?:-\d+)?-?[a-z]{1,6}|\d+x\d+.*|\d{1,4}-\d{1,4}")
_MONEY_BEFORE = re.compile(
    r"(?:[$¥€£]|\d\.|预算|budget(?: is| of)?|邮编|zip|(?:zip|post) ?code)(?:是| is| should be| to)?[ :]*$"
)
_MONEY_AFTER = re.compile(r" ?(?:[元块万]|左右|以内|rmb|cny|usd|yuan|dollars|\.\d)")


@dataclass(frozen=True)
class Found:
    value: str
    span: Span


def emails(text: str) -> list[Found]:
    return [Found(match[0], match.span()) for match in _EMAIL.finditer(text)]


def phones(text: str, region: str) -> list[Found]:
    """Numbers of the region come as national digits; others keep their country code."""
    found = []
    for run in _DIGIT_GROUPS.finditer(text):
        if re.match(r"[a-z_@]", text[run.end() :]):
            continue
        # Spaces part the groups of one number, but also a number from an id beside it.
        groups = [(run.start() + m.start(), run.start() + m.end()) for m in re.finditer(r"\S+", run[0])]
        while groups:
            start = groups[0][0]
            for count in range(min(len(groups), 5), 0, -1):
                end = groups[count - 1][1]
                if number := _phone(text[start:end], text[max(0, start - 20) : start], region):
                    found.append(Found(number, (start, end)))
                    break
            del groups[:count]
    return found


def tries_phone(text: str, asked: bool) -> bool:
    """Whether some digits are meant as a phone number, valid or not."""
    return any(
        len(run[0]) >= 5
        and not _MEASURE.fullmatch(run[0])
        and not _MONEY_BEFORE.search(before := text[max(0, run.start() - 20) : run.start()])
        and (asked or _CALLED_A_PHONE.search(before))
        for run in _DIGIT_GROUPS.finditer(text)
    )


def _phone(written: str, before: str, region: str) -> str | None:
    digits = re.sub(r"[^\d+]", "", written)
    if not 7 <= len(digits) <= 16 or _CALLED_AN_ID.search(before):
        return None
    try:
        number = phonenumbers.parse(written, region)
    except phonenumbers.NumberParseException:
        return None
    national = re.sub(r"\D", "", phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL))
    if number.country_code != phonenumbers.country_code_for_region(region):
        return digits if phonenumbers.is_possible_number(number) else None
    # Without its trunk prefix, an id such as 2026100912 is a valid landline.
    if phonenumbers.is_valid_number(number) and (digits.endswith(national) or digits[0] == "+"):
        return national
    foreign = _NORTH_AMERICAN.fullmatch(written) or (region != "CN" and _CALLED_A_PHONE.search(before))
    return digits if foreign or (_CALLED_A_PHONE.search(before) and not re.match(r"1\d*$", digits)) else None


def is_money(text: str, span: Span) -> bool:
    """Or a postal code."""
    return bool(
        _MONEY_BEFORE.search(text[max(0, span[0] - 20) : span[0]]) or _MONEY_AFTER.match(text, span[1])
    )


def keys(typed: str, text: str, taken: list[Span]) -> list[Found]:
    """What looks like a record's id outside the `taken` spans, in the letter case that was typed."""
    found = []
    for match in _TOKEN.finditer(blank(text, taken)):
        token, (start, end) = match[0], match.span()
        before = text[max(0, start - 20) : start]
        digits = sum(character.isdigit() for character in token)
        if token[0] == "#" or _CALLED_AN_ID.search(before):
            enough = 3
        elif _MEASURE.fullmatch(token) or is_money(text, (start, end)):
            continue
        else:
            enough = 5 if token.isdigit() else 3 if re.fullmatch(r"[a-z]+[-_]\d+", token) else 4
        if digits >= enough and len(token) <= 64:
            found.append(Found(unicodedata.normalize("NFKC", typed[start:end]), (start, end)))
    return found
