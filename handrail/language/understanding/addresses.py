"""Finds a postal address that is being given, as opposed to one that describes something."""

import re
from dataclasses import dataclass

from handrail.language.understanding.values import SURNAME
from handrail.language.understanding.words import HAN, PUNCTUATION, Span


@dataclass(frozen=True)
class Address:
    value: str  # as typed, on one line
    span: Span  # with its lead-in
    announced: bool  # the lead-in says that it is a new one


_ZH_LEAD = re.compile(
    r"(?P<new>(?:修改|更改|变更|更新|更换|改|换)(?:成|为|到|寄到?|送到?|发到?)"
    r"|新的?(?:收[货件])?地址(?:应该)?[是为]?"
    r"|正确的?(?:地址)?[是为]|应该[是寄送发]到?)|[寄送发邮][到往至去]|地址(?:应该)?[是为:]|搬到了?|(?<!不)是"
)
_ZH_SENDS = re.compile(r"(?:请|帮我|麻烦|改|(?:别|不要)[寄送发].{1,12})$")
_ZH_AREA = re.compile(rf"[{HAN}](?:省|自治区|市|区|县|镇|乡|街道|州|旗)|北京|上海|天津|重庆|香港|澳门")
_ZH_PLACE = re.compile(
    rf"[{HAN}](?:路|街|道|巷|弄|胡同|村|小区|社区|花园|家园|公寓|大厦|大楼|广场|中心|园区?|苑|大学|学院"
    r"|中学|小学|校区|医院|酒店|驿站|公司)"
)
_ZH_NUMBER = re.compile(r"[\da-z一二三四五六七八九十] ?(?:号|栋|幢|座|单元|室|楼|层|组|弄)|\d-\d|\d{3}$")
_ZH_PROSE = re.compile(
    r"[吗呢?]|怎么|什么|为啥|能不能|可不可以|是不是|不是|不要|不对|错了|原来|之前|我|你|您|请|帮|麻烦|谢"
    r"|顺便|另外|还有|然后|如果|把|那个|这个"
)
_ZH_DESCRIBES = re.compile(r"的(?!.{0,4}(?:大厦|大道|路|驿站|超市|门卫|快递柜))")
_ZH_TAIL = re.compile(
    r"(?:[吧啊呀哦哈了 ]|就行|就好|就可以|即可|可以吗|行吗|好吗|好不好|行不行|吗|谢谢你?|这个地址|这里)+$"
)
_ZH_PERSON = re.compile(
    rf"(?:(?:收[件货]人|联系人|姓名|联系电话|电话|手机号?|联系方式|邮编)[是: ]*[{HAN}]{{0,4}}"
    rf"|{SURNAME}[{HAN}]{{1,2}}"
    r"(?:先生|女士)?(?:\(?收\)?)?(?![\u4e00-\u9fff])|\+?\d[\d -]{4,}+| )++"
)

_EN_STREET = re.compile(
    r"(?<![\w#$-])(?:(?:flat|apt\.?|apartment|unit|suite|room|floor|building|block) ?#?\w{1,5},? ){0,4}"
    r"(?:no\.? ?)?"
    r"(?:\d{1,5}[a-z]?(?:[-/]\d{1,4})?,? (?!(?:of|to|for|and|in|on|is|more|days?|items?)\b)"
    r"(?:[\w'.-]+ ){1,4}?"
    r"(?:street|st|avenue|ave|road|rd|drive|dr|lane|ln|boulevard|blvd|way|court|ct|place|pl|terrace|parkway"
    r"|pkwy|highway|hwy|circle|square|sq|crescent|close|trail|plaza|loop|row|alley|gardens|park)\b"
    r"|\d{1,5}[a-z]? (?:broadway\b|[a-z][a-z'. -]{2,30}(?=(?:,[\w .#'-]{2,30}){0,3},? (?:[a-z]{2},? \d{5}\b"
    r"|[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b)))|p\.? ?o\.? box \d+)",
    re.ASCII,
)
_EN_OLD = re.compile(
    r"(?:\b(?:going|sent|shipped|delivered|addressed|headed|heading|went|goes|one|ones) to"
    r"|\b(?:from|not|was|of|says))[ :]*$"
)
_EN_LEAD = re.compile(
    r"(?:(?P<new>\b(?:new|correct|right) (?:\w+ )?(?:address|one)(?: is)?|\b(?:should be|make it|use)"
    r"|\b(?:(?:be|it|them) (?:sent|shipped|delivered)"
    r"|(?:send|ship|deliver|move|redirect)(?: it| them| this| that)?"
    r"|go|moved|(?:change|update|switch) (?:it|that)) to)|\bto|\bis|\bit'?s|\bat|:)[ :\n]*"
    r"(?P<name>(?!the |my )[a-z]+ [a-z]+, )?$"
)
_EN_SENDS = re.compile(
    r"(?<!did you )\b(?:send|ship|deliver|redirect) (?:(?!back )[\w#'-]+ ){1,5}to $"
    r"|\b(?:need|want|like|have(?! you)|get) (?:[\w#'-]+ ){1,5}(?:sent|shipped|delivered) to $"
)
_EN_END = re.compile(
    r"[;!?。]|(?<!\bst)(?<!\bave)(?<!\brd)(?<!\bdr)(?<!\bapt)(?<!\bste)(?<!\bblvd)(?<!\bno)(?<!\b[a-z])\.(?!\w)"
    r"|\b(?:and|but|also|then|please|pls|thanks?|instead|because|since|if|for|to|not|i|i'[a-z]+|can"
    r"|could|that|which"
    r"|as|so|it|it's|(?<!phone )(?<!number )is|last|recently|now|ok|on (?:my|the|\w+ #))\b|[\u4e00-\u9fff]"
)
_ANY_LAYOUT = re.compile(
    rf"(?=.*\d)(?=.*[a-z]{{4}})[^{HAN},?\n]{{3,60}}(?:[,\n][^{HAN},?\n]{{2,60}}){{1,7}}", re.DOTALL
)
_EN_PROSE = re.compile(
    r"\b(?:i|it|is|my|to|for|not?|yes|ok|sure|the|and|please|pls|thanks?|sorry|actually|wait|use"
    r"|address)\b|:|[a-z#-]\d{5}"
)


def find_addresses(typed: str, text: str, *, asked: bool) -> list[Address]:
    """When one was `asked` for, a layout that is neither Chinese nor English will do."""
    found = sorted([*_chinese(typed, text), *_english(typed, text)], key=lambda address: address.span)
    plain = text.strip(PUNCTUATION)
    if asked and _ANY_LAYOUT.fullmatch(plain) and not _EN_PROSE.search(plain):
        return [_address(typed, 0, 0, len(text), announced=False)]
    return found


def _address(typed: str, lead: int, start: int, end: int, announced: bool) -> Address:
    value = re.sub(r"[,， ]*\n\s*", ", ", typed[start:end].strip(PUNCTUATION))
    return Address(value, (lead, end), announced)


def _chinese(typed: str, text: str) -> list[Address]:
    # Cut at punctuation and at lead-ins; an address is then a run of pieces that are all places or people.
    leads = {match.end(): match for match in _ZH_LEAD.finditer(text)}
    cut = _ZH_LEAD.sub(lambda match: "\0" * len(match[0]), text)
    runs: list[list[Span]] = [[]]
    for piece in re.finditer(r"[^\0,;!?。\n]+", cut):
        start, end = piece.start(), piece.start() + len(_ZH_TAIL.sub("", piece[0]))
        part = text[start:end].strip(" :")
        placed = _ZH_AREA.search(part) or _ZH_PLACE.search(part) or _ZH_NUMBER.search(part)
        if start in leads:
            runs.append([])
        # 的 makes a description of it, and what stands before a lead-in is the old address.
        if (
            (placed or _ZH_PERSON.fullmatch(part))
            and not _ZH_PROSE.search(part)
            and not _ZH_DESCRIBES.search(part)
        ):
            if cut[piece.end() : piece.end() + 1] != "\0":
                runs[-1].append((start, end))
        elif part:
            runs.append([])
    found = []
    for run in filter(None, runs):
        start, end = run[0][0], run[-1][1]
        whole = text[start:end]
        areas, places = len(_ZH_AREA.findall(whole)), len(_ZH_PLACE.findall(whole))
        numbered = bool(_ZH_NUMBER.search(whole))
        if (places and (numbered or areas >= 2)) or (areas >= 2 and numbered):
            before = len(text[:start].rstrip(" :,\n"))
            lead = leads.get(start) or leads.get(before)
            announced = bool(lead and (lead["new"] or _ZH_SENDS.search(text[: lead.start()])))
            found.append(_address(typed, lead.start() if lead else start, start, end, announced))
    return found


def _english(typed: str, text: str) -> list[Address]:
    found: list[Address] = []
    for street in _EN_STREET.finditer(text):
        start = street.start()
        if found and start < found[-1].span[1]:
            continue
        offset = max(0, start - 60)
        before = text[offset:start]
        lead = _EN_LEAD.search(before) or re.search(rf"(?:{_ZH_LEAD.pattern})[ :]*(?P<name>)$", before)
        announced = bool((lead and lead["new"]) or _EN_SENDS.search(before))
        if _EN_OLD.search(before) and not announced:
            continue
        if lead and lead["name"]:
            start = offset + lead.start("name")
        stop = _EN_END.search(text, street.end())
        end = stop.start() if stop else len(text)
        found.append(_address(typed, offset + lead.start() if lead else start, start, end, announced))
    return found
