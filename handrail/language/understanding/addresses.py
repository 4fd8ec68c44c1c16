"""Finds a postal address that is being given, as opposed to one that describes something."""

import re
from dataclasses import dataclass

from handrail.language.understanding.names import SURNAME
from handrail.language.understanding.words import HAN, PUNCTUATION, Span, blank


@dataclass(frozen=True)
class Address:
    value: str  # as typed, on one line
    span: Span  # with its lead-in
    announced: bool  # the lead-in says that it is a new one
    whole: bool  # it has a town, and its end is clear


_ZH_LEAD = re.compile(
    r"(?P<new>(?:修改|更改|变更|更新|更换|改|换)(?:成|为|到|寄到?|送到?|发到?)"
    r"|新的?(?:收[货件])?地址(?:应该)?[是为]?"
    r"|正确的?(?:地址)?[是为]|应该[是寄送发]到?)|[寄送发邮][到往至去]"
    r"|(?:收[货件])?地址(?:应该)?[是为:]|搬到了?|(?<!不)是"
)
_ZH_SENDS = re.compile(r"(?:请|帮我|麻烦|改|(?:别|不要)[寄送发].{1,12})$")
_ZH_TOWN = re.compile(
    rf"(?:[{HAN}](?:省|自治区|(?<!超)市|县|州|旗)|北京|上海|天津|重庆|香港|澳门|深圳|南京|成都|武汉|西安|长沙"
    r"|青岛|宁波|东莞|佛山|合肥|济南|沈阳|大连|厦门|昆明|无锡|[河湖][南北]|[山广][东西]|江[苏西]"
    r"|浙江|安徽|福建|四川|[云海]南|陕西|辽宁)(?![东南西北中]?(?:路|街|大道))"
)
_ZH_PLACE = re.compile(
    rf"[{HAN}](?:区|镇|乡|路|街|道|巷|弄|胡同|村|园|公寓|大厦|大楼|广场|中心|苑|大学|学院|中学|小学"
    rf"|医院|酒店|驿站|公司)"
)
_ZH_NUMBER = re.compile(r"[\da-z一二三四五六七八九十] ?(?:号|栋|幢|座|单元|室|楼|层|组|弄)|\d-\d|\d{3}$")
_ZH_PROSE = re.compile(
    r"[吗呢?了我你您请帮把退]|[谢多感]谢|怎么|什么|为啥|能不能|可不可以|不是|不要|不对|原来|之前|麻烦|顺便"
    r"|另外|还有|然后|如果"
    r"|[那这][个单]|订单|取消|[发换]货|尽快|[好是对]的|[a-z#-]\d{5}"
    # 文三路的键盘 describes a thing, where 美的花园 is a place.
    r"|[\d省市区县路街道号室楼园]的(?!.{0,4}(?:大厦|驿站|超市|门卫|快递柜))"
)
_ZH_TAIL = re.compile(
    r"(?:[吧啊呀哦哈了 ]|就行|就好|就可以|即可|可以吗|行吗|好吗|好不好|行不行|吗|谢谢你?|这个地址|这里)++$"
    r"|(?<=[\d号室楼])(?:我|哈哈|麻烦|请|帮).*"
)
_ZH_PERSON = re.compile(
    rf"(?:(?:收[件货]人|联系人|姓名|联系电话|电话|手机号?|联系方式|邮编)[是: ]*[{HAN}]{{0,4}}"
    rf"|{SURNAME}[{HAN}]{{1,2}}(?:先生|女士)?(?:\(?收\)?)?(?![{HAN}])|\+?\d[\d -]{{4,}}+| )++"
)
# Cut at punctuation, and at a space unless it is inside 文三路 90 号.
_ZH_PIECE = re.compile(r"(?:[^\0,;!?。\n ]| (?=\d|[号栋幢座室楼层弄]|单元))+")

UNIT = (
    r"\b(?:flat|apt\.?|apartment|unit|suite|ste\.?|room|floor|building|block)"
    r" ?#?(?:\d{1,5}[a-z]?|(?<=[ #])[a-z]\d{0,3})\b"
)
STREET = (
    r"(?<![a-z\d#$-])\d{1,5}[a-z]?(?:[-/]\d{1,4})?,? (?!(?:of|to|for|and|in|on|is|not|more|days?|items?)\b)"
    r"(?:broadway|(?:[a-z\d'.-]+ ){1,4}?"
    r"(?:street|st|avenue|ave|road|rd|drive|dr|lane|ln|boulevard|blvd|way|court|ct|place|pl|terrace|parkway"
    r"|pkwy|highway|hwy|circle|square|sq|crescent|close|trail|plaza|loop|row|alley|gardens|park))(?![a-z])"
)
_POSTCODE = (
    r"\b(?:(?:[a-z]{2},?|zip(?: ?code)?(?: is|:)?) \d{5}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? \d[a-z][a-z\d])\b"
)
_EN_START = re.compile(
    rf"(?:{UNIT},? ){{0,4}}(?:no\.? ?)?(?:{STREET}|p\.? ?o\.? box \d+"
    rf"|(?<![\w#$-])\d{{1,5}}[a-z]? [a-z][a-z'. -]{{2,30}}?(?=(?:,[\w .#'-]{{2,30}}){{1,3}},? {_POSTCODE}))",
    re.ASCII,
)
_LABEL = re.compile(
    r"(?:- )?\b(?:address ?(?:line ?)?[12]|street(?: address)?|city|state|country) ?[:=] *"
    r"|[,\n] ?(?:- )?(?:zip|post(?:al)?)(?: ?code)? ?[:=]",
    re.I,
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
# A sentence's end, or a word that no address has. OK before a ZIP code is Oklahoma.
_EN_PROSE = re.compile(
    r"[;!?。]"
    r"|(?<!\bst)(?<!\bave)(?<!\brd)(?<!\bdr)(?<!\bapt)(?<!\bste)(?<!\bblvd)(?<!\bno)(?<!\b[a-z])\.(?!\w)"
    r"|\b(?:and|but|also|then|please|pls|thanks?|thx|instead|because|since|if|for|to|not|i|i'?m|we"
    r"|my|can|could"
    r"|that|which|as|so|it|its|(?<!phone )(?<!number )is|last|recently|now|ok(?!,? \d{5})|okay"
    r"|on (?:the|\w+ #)"
    r"|on(?= my)|lol|haha|btw|asap|sorry|oops|yes|yeah|sure|no(?=,)|actually|wait|use|address|hi"
    r"|cancel|order)\b"
    rf"|[{HAN}\U0001f300-\U0001faff]|[a-z#]-?\d{{6}}"
)
# After a postcode come only a country or town, a unit and a phone number. A new line that
# starts with any other word is the next thing in the message.
_EN_AFTER = re.compile(
    rf"(?:[,\s]+(?:(?i:{UNIT}|usa?|uk|canada|united (?:states(?: of america)?|kingdom)"
    r"|(?:phone|tel)(?: number)?(?: is|:)?)(?![a-z])|[+(#]?\d[\d()-]*)|[, ]+[A-Z][\w.]*)*"
)


def find_addresses(typed: str, text: str, *, asked: bool) -> list[Address]:
    """When one was `asked` for, a layout that is neither Chinese nor English will do."""
    text = blank(text, [label.span() for label in _LABEL.finditer(text)])
    found = sorted([*_chinese(typed, text, asked), *_english(typed, text, asked)], key=lambda it: it.span)
    if found or not asked or _EN_START.search(text):
        return found
    lead = re.match(r"(?:.{0,30}\b(?:is|it'?s|to):? )?", text)
    start = lead.end() if lead else 0
    plain = text[start:].strip(PUNCTUATION)
    parts = len(re.findall(r"[,\n]|\d+", plain))
    shaped = parts >= 2 and len(re.findall(r"[^\W\d]{4,}", plain)) >= 2 and re.search(r"[,\n]|\d{4}", plain)
    if shaped and len(plain) <= 200 and not _EN_PROSE.search(plain):
        return [_address(typed, 0, (start, len(text)), announced=False, whole=True)]
    return []


def _address(typed: str, lead: int, span: Span, *, announced: bool, whole: bool) -> Address:
    value = re.sub(r"[,， ]*\n\s*", ", ", _LABEL.sub("", typed[slice(*span)]).strip(PUNCTUATION))
    return Address(value, (lead, span[1]), announced, whole)


def _chinese(typed: str, text: str, asked: bool) -> list[Address]:
    """An address is a run of pieces with no prose in it, from the first place or person to the last."""
    leads = {match.end(): match for match in _ZH_LEAD.finditer(text)}
    cut = _ZH_LEAD.sub(lambda match: "\0" * len(match[0]), text)
    runs: list[list[Span]] = [[]]
    for piece in _ZH_PIECE.finditer(cut):
        part = piece[0][:-20] + _ZH_TAIL.sub("", piece[0][-20:])
        # What stands before a lead-in is the old address.
        if _ZH_PROSE.search(part) or cut.startswith("\0", piece.end()):
            runs.append([])
        elif part.strip(" :"):
            runs += [[]] if cut[: piece.start()].rstrip(" :,\n").endswith("\0") else []
            runs[-1].append((piece.start(), piece.start() + len(part)))
    found = []
    for run in runs:
        known = [span for span in run if _is_placed(text[slice(*span)])]
        if not known:
            continue
        start, end = known[0][0], known[-1][1]
        if asked and not _ZH_TOWN.search(text, start, end):
            start = run[0][0]
        words = text[start:end]
        towns, places = len(_ZH_TOWN.findall(words)), len(_ZH_PLACE.findall(words))
        numbers = len(_ZH_NUMBER.findall(words))
        if not (towns + places >= 3 or (numbers and towns + places) or (asked and numbers > 1)):
            continue
        # Few towns are known by name, so a long enough answer is trusted to start with one.
        has_town = towns or (asked and re.match(rf"(?![{HAN}]{{2,3}}区)[{HAN} ]{{7}}", words))
        lead = leads.get(len(text[:start].rstrip(" :,\n"))) or leads.get(start)
        announced = bool(lead and (lead["new"] or _ZH_SENDS.search(text[: lead.start()])))
        whole = bool(has_town) and end == run[-1][1] and not _ZH_NUMBER.search(text[end : end + 12])
        found.append(
            _address(typed, lead.start() if lead else start, (start, end), announced=announced, whole=whole)
        )
    return found


def _is_placed(part: str) -> bool:
    return any(it.search(part) for it in (_ZH_TOWN, _ZH_PLACE, _ZH_NUMBER)) or bool(
        _ZH_PERSON.fullmatch(part)
    )


def _english(typed: str, text: str, asked: bool) -> list[Address]:
    found: list[Address] = []
    for street in _EN_START.finditer(text):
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
        elif asked and not lead and before.rstrip(" ").endswith((",", "\n")) and not _EN_PROSE.search(before):
            start = offset  # a person, a firm or a house
        end, whole = _english_end(typed, text, street.end())
        lead_start = offset + lead.start() if lead else start
        found.append(_address(typed, lead_start, (start, end), announced=announced, whole=whole))
    return found


def _english_end(typed: str, text: str, street_end: int) -> tuple[int, bool]:
    """Where an address ends, and whether it has a town and leaves no part of itself behind."""
    stop = _EN_PROSE.search(text, street_end, street_end + 200)
    end = stop.start() if stop else min(len(text), street_end + 200)
    if postcode := re.search(rf"{_POSTCODE}|[a-z],? +\d{{5}}(?:-\d{{4}})?\b", text[street_end:end]):
        unlabelled = _LABEL.sub(lambda label: " " * len(label[0]), typed[:end])
        after = _EN_AFTER.match(unlabelled, street_end + postcode.end())
        assert after
        if re.match(r", *[a-z]|,? *\n\s*[a-z]+\W*$", text[after.end() : end]):  # a country, or a remark?
            return end, False
        end = after.end()
    town = re.search(r"[a-z]{3}|\d{5}", re.sub(UNIT, "", text[street_end:end]))
    following = _EN_START.split(text[end : end + 80])[0]
    return end, bool(town) and not re.search(UNIT if postcode else f"{UNIT}|{_POSTCODE}", following)
