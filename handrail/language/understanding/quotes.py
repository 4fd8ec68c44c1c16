"""A message less what the customer did not write: quoted mail, WeChat's quotes and a letter's frame.

Consent is read on the result, so a dropped "but not the kettle" would turn a condition into a yes. A line
therefore goes only for its own shape, or because it is known to be someone else's, and never because all that
follows a quote or a sign-off is cut. mail-parser-reply 1.36 drops "Thanks, but only the lamp" as a signature.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

import quotequail

from handrail.language.understanding.frames import Frame
from handrail.language.understanding.letter_words import LONGEST_LINE, LetterWords

_DATED = re.compile(r"\d:\d\d|20\d\d|\w@\w")
_HOUR = re.compile(r"20\d\d.*\d:\d\d|\d:\d\d.*20\d\d")
_CROSS = re.compile("[❌✗✘🚫👎]")
_STAMPED = re.compile(r"(?=.*\d:\d\d)(?=.*\w@\w.*>)")  # a time and an address, in any language
_FIELD = re.compile(r"[|*\s]*([^:：|]{1,24})[:：|]")
_MAY_HEAD = re.compile(r"[:：|]|[<>-]$")  # every heading has one, and few other lines do
_MARK = re.compile(r">+(?: |$)")  # >_< is a face
_LINK = re.compile(r"(?:https?://|mailto:|tel:)[^\s<>]+|\[(?:cid|image):[^\]]{0,200}\]")
_WECHAT_OPENS = re.compile(r'[「"“][^:：]{1,40}[:：]|这是一条引用/回复消息')
_WECHAT_RULE = re.compile(r"(?:- ?){6,}")
_TELLING = 12  # so many letters are not the same by chance
_SEARCHED = 50_000  # characters of each earlier mail
_MOST_TYPED = 200  # lines in one quote
_DEEPEST = 20  # quoted mails that are searched for typed words, from each end of a thread


@dataclass
class Quote:
    """One quoted mail."""

    at: int  # the number of its first line
    marked: bool  # its lines start with ">". Outlook and QQ Mail mark none, so nothing shows where theirs end
    forwarded: bool = False
    known: bool = False  # it is one of the thread's earlier mails, as `typed_into` finds
    doubtful: bool = False  # it has lines that may as well be an old mail's as newly typed
    lines: dict[int, str] = field(default_factory=dict)  # by number, without its heading


def own_words(text: str, words: LetterWords, *, wants_address: bool = False) -> str:
    """Reads a chat message. Of an unmarked quote, only the first paragraph is surely not their own."""
    lines = [line.strip() for line in text.splitlines()]
    own, quotes = split(_without_wechat(lines), words)
    for quote in (it for it in quotes if not it.marked):
        first = list(takewhile(lambda it: it and not words.opens(it, "postscripts"), quote.lines.values()))
        own |= dict(list(quote.lines.items())[len(first) :])
    kept = Frame(words, wants_address=wants_address).inside([own[at] for at in sorted(own)])
    return text.strip() if kept == lines else "\n".join(filter(None, kept))


def _without_wechat(lines: list[str]) -> list[str]:
    own: list[str] = []
    opened = None
    for line in lines:
        if opened is not None and _WECHAT_RULE.fullmatch(line) and own[-1].endswith(("」", '"', "”")):
            del own[opened:]
            opened = None
            continue
        if _WECHAT_OPENS.match(line) and not (own and own[-1].startswith("这是一条引用")):
            opened = len(own)
        own.append(line)
    return own


def split(lines: list[str], words: LetterWords) -> tuple[dict[int, str], list[Quote]]:
    """The lines that stand outside any quote, by number, and the quotes."""
    own: dict[int, str] = {}
    quotes: list[Quote] = []
    bare = [line.lstrip("> ") for line in lines]
    last_marked = max((at for at, line in enumerate(lines) if line.startswith(">")), default=-1)
    at, forwarded = 0, False
    endless: Quote | None = None  # the last unmarked one, which has every unmarked line below it
    while at < len(lines):
        start, marked = at, bool(_MARK.match(lines[at]) or (quotes and lines[at].startswith(">")))
        length = _heading(bare[at : at + 2], words) if _MAY_HEAD.search(bare[at], 0, LONGEST_LINE + 1) else 0
        if length and (at <= last_marked or not _retells(" ".join(bare[at : at + length]), words)):
            forwarded = (forwarded and (marked or bool(endless))) or words.has(bare[at], "forwards")
            headed = _is_field(bare[at], words)
            at += length
            while at < len(lines) and (not bare[at] or _is_field(bare[at], words)):
                headed |= bool(bare[at])
                at += 1 + _runs_on(bare[at : at + 3], words)
            marked |= lines[at].startswith(">") if headed and at < len(lines) else at <= last_marked
            quotes.append(Quote(start, marked, forwarded))
            endless = endless if marked else quotes[-1]
            continue
        if marked and not quotes:
            quotes.append(Quote(at, marked=True))
        if marked:
            quotes[-1].lines[at] = bare[at]
        elif endless:
            endless.lines[at] = bare[at]
        else:
            own[at] = lines[at]
        at += 1
    return own, quotes


def _retells(heading: str, words: LetterWords) -> bool:
    """A customer may write "On 5 Jan 2027 you wrote:" too. A program gives the hour or the address."""
    return words.has(heading, "wrote") and not re.search(r"\d:\d\d|@", heading)


def _is_field(line: str, words: LetterWords) -> bool:
    name = _FIELD.match(line)
    return bool(name and words.only(name[1], "from", "to", "headers"))


def _runs_on(lines: list[str], words: LetterWords) -> bool:
    """Whether the second of three lines is the rest of a header that was wrapped."""
    wrapped = len(lines) == 3 and len(lines[0]) > 50 and lines[1] and not _is_field(lines[1], words)
    return bool(wrapped and _is_field(lines[2], words))


def _heading(pair: list[str], words: LetterWords) -> int:
    """How many of two lines announce a quoted mail. Clients wrap a long "On …, Shop wrote:"."""
    first, second = (it[: LONGEST_LINE + 1] for it in [*pair, ""][:2])
    name, following = _FIELD.match(first), _FIELD.match(second)
    if name and following and words.only(name[1], "from") and _is_field(second, words):
        return int("@" in first or not words.only(following[1], "to"))
    if _announces(first, words):
        return 1
    begun = first.endswith("<") or (_HOUR.search(first) and not words.may_qualify(first))
    wrapped = (
        second and begun and not _HOUR.search(second) and not words.only(second, "originals", "forwards")
    )
    return 2 if wrapped and _announces(f"{first} {second}", words) else 0


def _announces(line: str, words: LetterWords) -> bool:
    if len(line) > LONGEST_LINE or line.startswith("_") or not line.endswith(tuple(":：->")):
        return False
    if words.only(line, "originals", "forwards"):
        return line.startswith("-") or words.has(line, "forwards")
    # "On second thoughts, do as I wrote:" has no date.
    dated = _DATED.search(line) and line.endswith(tuple(":："))
    if dated and (words.has(line, "wrote") or (_STAMPED.match(line) and not words.may_qualify(line))):
        return True
    known = len(quotequail.quote(line, quote_intro_line=True)) > 1
    return known and bool(_DATED.search(line) or line.startswith(("-", "Begin")))


def _letters(line: str) -> str:
    """What is left of a line after any mail program has wrapped it, linked it and changed its bullets."""
    return re.sub(r"[\W_]+", "", _LINK.sub("", line)).casefold()


def typed_into(quotes: list[Quote], earlier: Sequence[str], words: LetterWords) -> dict[int, str]:
    """The lines of the quotes that the customer typed, by number.

    If a quoted mail is one of the `earlier`, those are all that it did not have. Of any other, only an
    afterthought that ends it can be told from the rest. Only the first quote is being answered, so what seems
    typed into an older one is in doubt.
    """
    mails = [[*filter(None, map(_letters, it[:_SEARCHED].splitlines()))] for it in earlier]
    starts = [it for mail in earlier for it in _starts(mail, words)] if quotes[1:] else []
    typed: dict[int, str] = {}
    for quote in quotes[:_DEEPEST] + quotes[_DEEPEST:][-_DEEPEST:]:
        if quote.forwarded or not (lines := {at: it for at, it in quote.lines.items() if it}):
            continue
        # What they typed into our last mail, and type again into this one, is in their earlier mail too.
        opening = _letters(next(iter(lines.values())))
        answered = [it for it in mails if it[:1] == [opening]] if quote is quotes[0] else []
        # A signature is in all of a sender's mails, so an older one is known by how it starts.
        older, letters = quote is not quotes[0], "".join(map(_letters, lines.values()))
        foreign = older and not any(all(line in letters for line in it) for it in starts)
        new = None if foreign else _new_in(lines, answered or mails, words)
        quote.known = new is not None
        if new is None:
            ending = [*lines.items()][1:][-1:] if quote is quotes[-1] and not quote.marked else []
            new = {at: it for at, it in ending if words.opens(it, "postscripts")}
        # A date with its hour is the heading of another mail, in a shape that is not known.
        quote.doubtful = any(older or _HOUR.search(it[:LONGEST_LINE]) for it in new.values())
        typed |= new
    return typed


def _starts(mail: str, words: LetterWords) -> list[list[str]]:
    """The first lines of a mail, and of each that it quotes."""
    own, quotes = split([it.strip() for it in mail[:_SEARCHED].splitlines()], words)
    parts = ([*filter(None, map(_letters, it.values()))][:5] for it in (own, *(it.lines for it in quotes)))
    return [*filter(None, parts)]


def _new_in(lines: dict[int, str], mails: list[list[str]], words: LetterWords) -> dict[int, str] | None:
    """The lines that none of the mails had, or None if these are the lines of some other mail."""
    known, whole_lines = "".join(map("".join, mails)), {line for it in mails for line in it}
    new, found, end = {}, 0, 0
    for at, line in lines.items():
        letters = _letters(line)
        # A short line, such as "no", is somewhere in any mail. It counts only where it was.
        place = known.find(letters, end, end + len(letters) + 2)
        if place < 0 and (len(letters) >= _TELLING or (letters in whole_lines and not found)):
            place = known.find(letters)
        if place >= 0:
            found, end = found + len(letters), place + len(letters)
        if _CROSS.search(line) or (place < 0 and (letters not in whole_lines or words.may_qualify(line))):
            new[at] = line
        if len(new) > _MOST_TYPED:
            break
    unknown = sum(len(_letters(it)) for it in new.values())
    return new if found >= min(5 * _TELLING, max(_TELLING, unknown // 2)) else None
