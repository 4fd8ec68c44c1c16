"""Records' ids, as customers type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from handrail.domain import id_shapes
from handrail.language.matching.lexicon import Lexicon, fold
from handrail.language.matching.vocabulary import Word
from handrail.language.understanding.identifiers import is_money

TOKEN = re.compile(r"(?<![a-z0-9@.+_-])#?[a-z0-9]+(?:[-_][a-z0-9]+)*(?![a-z0-9@]|\.\d)")
ID = re.compile(r"#[a-z]*\d{4,}|[a-z]{1,6}[-_]?\d{6,}[a-z0-9]*")
PHONE_OR_DATE = re.compile(r"(?:86)?1[3-9]\d{9}|\d{3,4}-\d{3,4}-\d{4}|0\d{2,3}-\d{7,8}|\d{4}-\d\d?-\d\d?")
CALLED = re.compile(r"(?:\bref(?:erence)?|编号|单号|预订号|订单)(?: is|是|为)?[ :#]*$")
ENDING = re.compile(r"(?:尾号|\bend(?:s|ing)(?: in| with)?)[是为: ]*$")


def plain(key: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", key).lower())


def is_id(key: str) -> bool:
    """Whether a part's key cannot be mistaken for words."""
    return not key.isalpha() and " " not in key


def _shape(key: str) -> str:
    return re.sub(r"\d", "0", plain(key))


def known_ids(text: str, keys: Iterable[str]) -> list[Word]:
    """These keys, in any case and spacing. A short number is one only with a # before it."""
    found: list[Word] = []
    for key in sorted(filter(plain, keys), key=len, reverse=True):
        mark = "#" if plain(key).isdigit() and len(plain(key)) < 6 else "#?"
        spaced = "[ _-]?".join(map(re.escape, plain(key)))
        for match in re.finditer(rf"{mark}(?<![a-z0-9])(?<![a-z0-9]-){spaced}(?![a-z0-9]|-\d)", text):
            if not _overlaps(match, found):
                found.append(Word("id", "", *match.span(), keys={key}))
    return sorted(found, key=lambda word: word.start)


def _overlaps(match: re.Match[str], words: list[Word]) -> bool:
    return any(match.start() < word.end and word.start < match.end() for word in words)


def id_shaped(text: str) -> list[Word]:
    """For slots that know no record, and only need to step over its id."""
    ids = (it for it in TOKEN.finditer(text) if ID.fullmatch(it[0]) or re.fullmatch(r"\d{7,}", it[0]))
    return [Word("id", "", *match.span()) for match in ids]


def record_ids(text: str, original: str, keys: list[str], lexicon: Lexicon, asked: bool) -> list[Word]:
    """The customer's own ids, whole or by their last digits, and any other token that must be an id."""
    found = known_ids(text, keys)
    return sorted(
        [*found, *_others(text, original, keys, lexicon, asked, found)], key=lambda word: word.start
    )


def shaped_ids(
    text: str, shape: str, ids: list[Word], held: str, lexicon: Lexicon, asked: bool
) -> tuple[list[Word], list[Word]]:
    """Given `record_ids`, where the pack declares a shape: the ids, and the tokens that only might be one.

    A flight's number has the shape of a booking's. So a token that is not the customer's own is an id only if
    they call it one, or if it is their whole answer. One that their records hold, in `held`, describes them.
    """
    fitting = [match for match in id_shapes.find(shape, text) if not _overlaps(match, ids)]
    sure, doubtful = list(ids), list[Word]()
    for match in fitting:
        if id_shapes.may_be_word(match[0]) or holds(held, match[0]):
            continue
        word = Word("id", "", *match.span(), keys={id_shapes.as_issued(shape, match[0])})
        called = _is_called(text[: match.start()], lexicon) or (asked and plain(match[0]) == plain(text))
        (sure if called else doubtful).append(word)
    return sorted(sure, key=lambda word: word.start), doubtful


def lookalikes(text: str, keys: list[str], ids: list[Word], held: str) -> list[Word]:
    """With no declared shape, the tokens that might be an id: they look like one of the customer's own."""
    shapes = {_shape(key) for key in keys if re.search(r"\d", key)}
    return [
        Word("id", "", *match.span())
        for match in TOKEN.finditer(text)
        if _shape(match[0]) in shapes and not _overlaps(match, ids) and not holds(held, match[0])
    ]


def holds(held: str, token: str) -> bool:
    return bool(re.search(rf"\b{re.escape(token)}\b", held))


def _is_called(earlier: str, lexicon: Lexicon) -> bool:
    last = [stem for stem in fold(earlier[-24:]).split() if stem not in ("number", "id", "is", "号", ":")]
    nouns = (" ".join(last[-size:]) for size in range(1, 5))  # a Chinese noun is several stems
    return any(lexicon.kinds.get(noun) == "record" for noun in nouns) or bool(CALLED.search(earlier))


def _others(
    text: str, original: str, keys: list[str], lexicon: Lexicon, asked: bool, found: list[Word]
) -> Iterator[Word]:
    # Short ids are counted up, so beside 101 there are also 99 and 1000.
    counted = any(plain(key).isdigit() and len(plain(key)) < 5 for key in keys)
    for match in TOKEN.finditer(text):
        typed, word, earlier = match[0], plain(match[0]), text[: match.start()]
        if _overlaps(match, found) or not re.search(r"\d", word) or PHONE_OR_DATE.fullmatch(typed):
            continue
        cued = (asked and word == plain(text)) or _is_called(earlier, lexicon) or (counted and "#" in typed)
        own = counted and len(word) > 2 and word in map(plain, keys) and not is_money(text, match.span())
        ending = bool(ENDING.search(earlier))
        fitting = {key for key in keys if plain(key).endswith(word) and (len(word) > 3 or word == plain(key))}
        if (fitting and (cued or own or len(word) >= 7)) or (ending and word.isdigit()):
            yield Word("id", "", *match.span(), keys=fitting)
        elif (
            ID.fullmatch(typed)
            or ((cued or len(word) >= 7) and _shape(word) in map(_shape, keys))
            or (cued and word.isdigit() and (counted or len(word) >= 5))
        ):
            typed = word if counted and not any("#" in key for key in keys) and word.isdigit() else typed
            cased = re.search(re.escape(typed), unicodedata.normalize("NFKC", original), re.IGNORECASE)
            yield Word("id", "", *match.span(), keys={cased[0] if cased else typed})
