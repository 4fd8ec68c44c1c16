"""Who a mail says that it is from, and whether our own receiving server found that to be true."""

import re
from dataclasses import dataclass
from email.errors import MisplacedEnvelopeHeaderDefect, MissingHeaderBodySeparatorDefect
from email.message import Message
from functools import cache
from itertools import groupby

import idna
from publicsuffixlist import PublicSuffixList

from handrail.channels.mail.fields import value, values, words

LONGEST_NAME = 60
_LOCAL_PART = re.compile(r"(?!.*=\?)[\w.!#$%&'*+/=?^`{|}~-]{1,64}", re.ASCII)
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_IN_FROM = re.compile(rf'=\?[^?\s]+\?[bBqQ]\?[^?\s<>@"]*\?=|[<>,]|(?:{_QUOTED}|[^\s"()<>,])+|\s')
_IN_RESULTS = re.compile(rf';|(?:{_QUOTED}|[^\s"();])+|\s')
_IN_COMMENT = re.compile(r"\\.|[()]")
_NO_NAME = re.compile(r"[@/<>\ufffd]|www\.", re.IGNORECASE)


@dataclass(frozen=True)
class Sender:
    address: str
    name: str
    authenticated: bool


def sender_of(mail: Message, authserv_id: str | None) -> Sender | None:
    """None unless the mail has one From, with one address that can be written to."""
    headers = values(mail, "from")
    tokens = _tokens(headers[0], _IN_FROM) if len(headers) == 1 else []
    named = {plain_address(it) for it in tokens if "@" in re.sub(_QUOTED, "", it)}
    match tokens:
        case [*phrase, "<", written, ">"] if "<" not in phrase and ("," not in phrase or len(named) == 1):
            pass
        case [written]:
            phrase = []
        case _:
            return None
    if not (address := plain_address(written)):
        return None
    # Our server may have read another sender out of a header that can be read in two ways.
    broken = MisplacedEnvelopeHeaderDefect | MissingHeaderBodySeparatorDefect
    clear = len(named) == 1 and not any(isinstance(it, broken) for it in mail.defects)
    passed = _passed(mail, authserv_id, address.partition("@")[2])
    return Sender(address, _name(phrase), clear and passed)


def plain_address(text: str) -> str | None:
    """In lower case and ASCII, so that two spellings of an address are equal. None if it is no address."""
    local, _, rest = text.partition("@")
    domain = _domain(rest)
    return f"{local.lower()}@{domain}" if domain and _LOCAL_PART.fullmatch(local) else None


def _domain(text: str) -> str:
    try:
        return idna.encode(text, uts46=True).decode().removesuffix(".")
    except UnicodeError:
        return ""


def _name(phrase: list[str]) -> str:
    """Our greeting repeats it, perhaps to someone whose address was forged. So it holds no address."""
    text = re.sub(r'\\(.)|"', r"\1", " ".join(phrase).replace(" ,", ","))
    name = words(text.encode()).strip("'\" ")
    return "" if len(name) > LONGEST_NAME or _NO_NAME.search(name) else name


def checked_by(mail: Message) -> str | None:
    """The server that its topmost Authentication-Results header (RFC 8601) names."""
    tokens = _tokens(value(mail, "authentication-results"), _IN_RESULTS)
    return tokens[0].strip('"').lower() if tokens and "=" not in tokens[0] else None


def _passed(mail: Message, authserv_id: str | None, domain: str) -> bool:
    """Whether that server is ours, and vouches for the domain."""
    if not authserv_id or checked_by(mail) != authserv_id.lower():
        return False
    tokens = _tokens(value(mail, "authentication-results"), _IN_RESULTS)
    clauses = [list(run) for apart, run in groupby(tokens, lambda it: it == ";") if not apart]
    results = [_result(clause) for clause in clauses[1:]]
    # The domain's own policy comes first, since it may ask for more than relaxed alignment.
    if verdicts := [it for it in results if it.method == "dmarc" and it.outcome in ("pass", "fail")]:
        return all(it.outcome == "pass" and it.domain == domain for it in verdicts)
    owner = _suffixes().privatesuffix(domain)
    vouched = (it.domain for it in results if it.outcome == "pass" and it.domain and it.method != "dmarc")
    return any(it == domain or (owner and _suffixes().privatesuffix(it) == owner) for it in vouched)


@dataclass(frozen=True)
class _Result:
    method: str
    outcome: str
    domain: str  # that the method checked


# A pass for the name that a server greeted with (smtp.helo) says nothing of the sender.
_CHECKED = {"dmarc": ["header.from"], "dkim": ["header.d", "header.i"], "spf": ["smtp.mailfrom"]}


def _result(clause: list[str]) -> _Result:
    (method, _, outcome), *properties = (token.lower().partition("=") for token in clause)
    method = method.partition("/")[0]
    for wanted in _CHECKED.get(method, []):
        if given := [text for name, _, text in properties if name == wanted]:
            domain = given[0].rpartition("@")[2].strip('"')
            return _Result(method, outcome, _domain(domain) if len(given) == 1 else "")
    return _Result(method, outcome, "")


@cache
def _suffixes() -> PublicSuffixList:
    return PublicSuffixList()  # the list that comes with the library


def _tokens(header: str, token: re.Pattern[str]) -> list[str]:
    """Without comments, and with a quoted string kept whole. Nothing, if either is left open."""
    found, at = [], 0
    while at < len(header):
        if match := token.match(header, at):
            found.append(match[0])
            at = match.end()
        elif header[at] != "(" or not (at := _after_comment(header, at)):
            return []
    return [it for it in found if not it.isspace()]


def _after_comment(header: str, start: int) -> int:
    """Servers repeat the envelope's sender in a comment, so a bracket quoted in that must not end it."""
    depth = 0
    for mark in _IN_COMMENT.finditer(header, start):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if not depth:
            return 0 if '"' in re.sub(_QUOTED, "", header[start : mark.end()]) else mark.end()
    return 0
