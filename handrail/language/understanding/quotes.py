"""A message less what the customer did not write: quoted mail, signatures and WeChat's quotes.

Consent is read on the result, so a dropped "but not the kettle" would turn a condition into a yes. A line
therefore goes only for its own shape, and never because all that follows a quote or a sign-off is cut.
"""

import re

import quotequail

from handrail.language.understanding.names import is_name

_LONGEST_MARK = 200  # characters in a line that a mail client adds; bounds the library's patterns too
_DATED = re.compile(r"\d:\d\d|20\d\d|\w@\w")
_ZH_WROTE = re.compile(r"(?:在 ?20\d\d|[^，。,]{1,80}于 ?20\d\d|20\d\d).*写道[:：]")
_ZH_ORIGINAL = re.compile(r"-{2,}\s*(?:原始邮件|回复的原邮件|原邮件|转发的?邮件(?:信息)?)\s*-{2,}")
_SENDER = re.compile(r"[|*\s]*(?:from|发件人|寄件者)\s*[:：|]", re.I)
_HEADER = re.compile(
    r"[|*\s]*(?:from|to|cc|sent|date|subject|发件人|寄件者|收件[人者]|抄送人?|发送时间"
    r"|(?:发送)?日期|主[题旨])\s*[:：|]",
    re.I,
)
_DEVICE = re.compile(
    r"(?:sent (?:from|via|with)|get) (?:my )?(?:(?:i?phone|ipad|android|samsung|galaxy|huawei"
    r"|mobile|smartphone"
    r"|device|outlook|yahoo|proton|g?mail|for|ios|windows|\d+)\b ?)+\.?"
    r"|(?:发自|来自|从|获取) ?(?:我的)? ?(?:iphone|ipad|outlook for \w+|\w{0,4}(?:手机"
    r"|邮箱(?:大师)?)) ?(?:发送)?",
    re.I,
)
_SIGN_OFF = re.compile(
    r"--|(?:(?:best|kind|warm) )?(?:regards|wishes),?|(?:yours )?sincerely,?|(?:best|cheers|thanks"
    r"|thank you),"
    r"|此致|祝好[，,！!]?",
    re.I,
)
_CONTACT = re.compile(
    r"(?:\w{1,6}[:：] ?)?(?:[+(\d][\d ().-]{6,20}|[\w.+-]+@[\w.-]+|(?:https?://|www\.)\S+)", re.A
)
_POSTSCRIPT = re.compile(r"p\.? ?s\b|附言|又及", re.I)
_WECHAT_OPENS = re.compile(r'[「"“][^:：]{1,40}[:：]|这是一条引用/回复消息')
_WECHAT_RULE = re.compile(r"(?:- ?){6,}")


def own_words(text: str) -> str:
    lines = [line.strip() for line in text.splitlines()]
    own = _unsigned(_unquoted(_without_wechat(lines)))
    return text.strip() if own == lines else "\n".join(filter(None, own))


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


def _unquoted(lines: list[str]) -> list[str]:
    """Outlook and QQ Mail do not mark quoted lines. There, only the first paragraph is surely the quote."""
    own, at, in_mail = [], 0, False
    last_marked = max((n for n, line in enumerate(lines) if line.startswith(">")), default=-1)
    while at < len(lines):
        if length := _heading(lines[at : at + 2]):
            at, in_mail = at + length, True
            while at < len(lines) and (not lines[at] or _HEADER.match(lines[at])):
                at += 1
            while last_marked < at < len(lines) and lines[at] and not _POSTSCRIPT.match(lines[at]):
                at += 1
            continue
        if not re.match(">" if in_mail else r">+(?: |$)", lines[at]):  # >_< is a face
            own.append(lines[at])
        at += 1
    return own


def _heading(pair: list[str]) -> int:
    """How many of two lines announce a quoted mail. Clients wrap a long "On …, Shop wrote:"."""
    headers = _SENDER.match(pair[0]) and pair[1:] and _HEADER.match(pair[1])
    if _announces(pair[0]) or (headers and ("@" in pair[0] or not re.match("to|收件", pair[1], re.I))):
        return 1
    wrapped = pair[1:] and pair[1] and _DATED.search(pair[0]) and not _announces(pair[1])
    return 2 if wrapped and _announces(" ".join(pair)) else 0


def _announces(line: str) -> bool:
    if len(line) > _LONGEST_MARK or line.startswith((">", "_")) or not line.endswith(tuple(":：->")):
        return False
    if _ZH_WROTE.fullmatch(line) or _ZH_ORIGINAL.fullmatch(line):
        return True
    # "On second thoughts, do as I wrote:" has no date.
    known = len(quotequail.quote(line, quote_intro_line=True)) > 1
    return known and bool(_DATED.search(line) or line.startswith(("-", "Begin")))


def _unsigned(lines: list[str]) -> list[str]:
    own: list[str] = []
    signed = False
    for line in lines:
        if line and len(line) <= _LONGEST_MARK:
            if (
                _DEVICE.fullmatch(line)
                or re.fullmatch("_{20,}", line)
                or (signed and _CONTACT.fullmatch(line))
            ):
                continue
            if not signed and len(own) > 1 and _SIGN_OFF.fullmatch(own[-1]) and is_name(line, strict=True):
                own.pop()
                signed = True
                continue
        own.append(line)
    return own
