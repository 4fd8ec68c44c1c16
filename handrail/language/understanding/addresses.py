"""Finds a postal address that is being given, as opposed to one that describes something.

Here an address is not taken apart. A street or a place shows that one is there, and it then reaches both ways
until the customer is plainly talking. Words that are in doubt stay in: the proposal shows a word too many,
but nobody notices one that is missing.
"""

import re
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from handrail.domain.postal.splitting import UNIT
from handrail.language.understanding.words import HAN, PUNCTUATION, Span, any_of, blank, without_inner_stops

MAX_ANCHORS, NEARBY = 100, 8  # places in a message, and words of talk before one: they bound the work


@dataclass(frozen=True)
class Address:
    value: str  # as typed, on one line
    span: Span  # with its lead-in
    announced: bool  # the lead-in says that it is a new one
    whole: bool  # it has a town, so it is more than a correction to another
    directed: bool = False  # something goes "to" it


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
STREET = (
    r"(?<![a-z\d#$-])\d{1,5}[a-z]?(?:[-/]\d{1,4})?,? (?!(?:of|to|for|and|in|on|is|not|more|days?|items?)\b)"
    r"(?:broadway|(?:[a-z\d'.-]+ ){1,4}?"
    r"(?:street|st|avenue|ave|road|rd|drive|dr|lane|ln|boulevard|blvd|way|court|ct|place|pl|terrace|parkway"
    r"|pkwy|highway|hwy|circle|square|sq|crescent|close|trail|plaza|loop|row|alley|gardens|park))(?![a-z])"
)
_POSTCODE = (
    r"\b(?:(?:[a-z]{2},?|zip(?: ?code)?(?: is|:)?) \d{5}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? \d[a-z][a-z\d])\b"
)
_ANCHOR = re.compile(
    rf"(?P<en>(?a:{STREET}|p\.? ?o\.? box \d+|{_POSTCODE}))|{_ZH_TOWN.pattern}|{_ZH_PLACE.pattern}"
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
_ANNOUNCES = re.compile(
    r"(?:\b(?:new|correct|right) (?:\w+ )?(?:address|one)(?: is)?|\b(?:should be|make it|use)"
    r"|\b(?:(?:be|it|them) (?:sent|shipped|delivered)|move(?: it| them| this| that)?"
    r"|(?<!did you )(?:send|ship|deliver|redirect)(?: (?!back )[\w#'-]+){0,5}"
    r"|(?:need|want|like|have(?! you)|get) (?:[\w#'-]+ ){1,5}(?:sent|shipped|delivered)"
    r"|go|moved|(?:change|update|switch) (?:it|that)) to"
    r"|(?:修改|更改|变更|更新|更换|改|换)(?:[成为到]|[寄送发][到给]?)|新的?(?:收[货件])?地址(?:应该)?[是为]?"
    r"|正确的?(?:地址)?[是为]|应该[是寄送发]到?"
    r"|(?:(?:请|帮我|麻烦)(?:把.{1,12})?|(?:别|不要)[寄送发].{1,12})[寄送发邮][到往至去给])[ :,\n]*$"
)
# An address starts straight after one of these.
_LEAD = (
    r"(?:(?<!next )(?<!close )(?<!want )(?<!like )(?<!need )\bto"
    r"|\b(?:is|it'?s|should be|make it|use|address))"
    r"\b(?:[ :]+(?:my|our|the) (?:new )?(?:office|place|home|house|work)(?=[,:]| at )(?: at)?| at\b"
    r"| (?P<my>my|our)\b)?"
    r"|(?:[改换新][成为到]|改[寄送发][到给]?|[寄送发邮][到往至去给]|地址(?!】)(?:应该)?[是为]?|搬到了?|[我住]在"
    r"|(?<!不)是)(?:我?的?(?:公司|单位|新?家)(?=[,: ])|(?P<mine>我))?"
)
_TALK = (
    r"(?<![a-z'])(?:(?P<surely>i(?:'?m|'d|'ve|'ll)?(?![-.\w])|please|pls|thx|cheers|hello"
    r"|(?:many |much |kind |warm |best )?(?:thanks?|regards|appreciated))"
    r"|we|you|my|it|are|was|should|can|could|would|want|need|because|since|instead|if|not|also|then|but|that|this"
    r"|which"
    r"|what|how|why|when|where|sorry|(?:wh)?oops|lol|haha|btw|asap|yes|yeah|sure|okay|actually|wait|now"
    r"|(?:let|give) me|hm+|brb"
    r"|best|sincerely|regarding|recently|cancel|orders?|don'?t|(?:ok|hi)(?!,? \d{5})|no(?=,)"
    r"|(?P<joins>and|for|on|as|so) (?:the|an?|my|i|it(?:'?s)?|order))(?![a-z])"
    r"|[?\U0001f300-\U0001faff]|(?P<id>#?(?<![a-z])[a-z]{1,4}-?\d{6,}|#\d{6,})"
    r"|(?<![网酒书])吧|[吗呢啊呀哦了我你您请帮把退]|哈哈|[谢多感]谢|怎么|什么|为啥|能不能|可不可以|不是|不要|不对|原来|之前|麻烦|顺便"
    r"|等[我一等下]|稍等|另外|还有|然后|如果|[那这][个单里]|订单|取消|[发换]货|尽快|[好对]的|就[行好可]|即可|可以|[行好](?=吗|不)"
)
# Who it is for, or where in the building. Such a piece belongs wherever it stands.
_DETAIL = re.compile(
    r"(?P<field>(?:\b(?:attn|attention|c/o|care of|recipient|(?:name|(?:tele)?phone)(?= n| is|:)"
    r"|zip(?: ?code)?(?= is)|(?:gate|door) code|leave (?:it )?(?:at|with)|ring the)\b"
    r"(?: number)?(?: is| to)?(?: my)?"
    r"|(?:收[件货]人|联系人|姓名|(?:联系|(?<!打))电话|手机号码?|邮编|备注)(?:是|改[成为])?)"
    r"(?=[ :.]*[^\s,;:.?]))"
    r"|\b(?:hotel|inn|hostel|corp|inc|ltd|llc|front desk|reception)\b"
    rf"|{UNIT}|\d+ ?(?:号楼|栋|幢|单元|室)|放在?(?:门卫|前台|门口|驿站|快递柜)"
    r"|(?<![\w#-])(?P<phone>1\d{10}|\(?\d{3}\)?[ -]\d{3}-\d{4})(?!\d)",
    re.ASCII,
)
# The word "address" as a field's label, and not as part of a request.
_HEADING = re.compile(
    r"(?:^|(?<=[,;\n]))[ -]*(?:the )?(?:(?:street|full|shipping|delivery) )?address(?: is\b| ?:)"
    r"|(?:^|(?<=[,;\n \d]))(?:详细|收[货件])?地址[是为:]?(?![改换不错写填])"
)
# Talk only at the end of a phrase, or beside other talk. Else it is in a name: 我爱我家, "now foods".
_WEAK = {"my", "we", "you", "now", "can", "best", *"我你了退"}
_GAP = re.compile(rf"[,;:\n.!?。]|(?<=[{HAN}]) | (?=[{HAN}])")
_MARK = re.compile(rf"\d|,(?=.+,)|(?<=\w)[,\n] ?[A-Z]|[A-Z]\w+ [A-Z]|{_ZH_PLACE.pattern}")
_STOP = re.compile(r"[.!。]")
_COMMA = re.compile(r"[,;\n.!?。]")
_DENIES = re.compile(r"\b(?:not|instead of|from|old|was)\b|不[是要]|别|原来")
_SENDS = re.compile(r"\b(?:send|ship|deliver|redirect) (?:(?!back )[\w#'-]+ ){0,5}?to |[寄送]到")
_DESCRIBES = re.compile(r"[\d省市区县路街道号室楼园] ?的(?!.{0,4}(?:大厦|驿站|超市|门卫|快递柜))")


def find_addresses(typed: str, text: str, *, asked: bool, verbs: Iterable[str] = ()) -> list[Address]:
    """When one was `asked` for, any layout will do. `verbs` are the words that make a request."""
    said = _Said(typed, text, verbs, asked)
    spans: list[tuple[int, Span, bool]] = []
    others: list[Span] = []
    floor = 0
    for anchor in islice(_ANCHOR.finditer(said.text), MAX_ANCHORS):
        if anchor.start() < floor:
            continue
        lead, start = said.start(floor, anchor.start())
        end = said.end(anchor.end())
        words = said.text[start:end]
        towns, places, numbers = (len(it.findall(words)) for it in (_ZH_TOWN, _ZH_PLACE, _ZH_NUMBER))
        if anchor["en"]:
            town = re.search(r"[a-z]{3}|\d{5}", re.sub(UNIT, "", said.text[anchor.end() : end]))
            whole = bool(town or (re.fullmatch(_POSTCODE, anchor[0]) and "," in words))
            if not (whole or re.match(r"\d|p\.? ?o", anchor[0])):
                continue
        elif towns + places >= 3 or (numbers and towns + places):
            # Few towns are known by name, so a long enough answer is trusted to start with one.
            whole = bool(towns or (asked and re.match(rf"(?![{HAN}]{{2,3}}区)[{HAN} ]{{7}}", words)))
        else:
            continue
        floor, before = end, text[max(0, start - 80) : start]
        old = _EN_OLD.search(before) and not _ANNOUNCES.search(before)
        describes = _DESCRIBES.search(words) and not (asked and lead == start)
        if old or describes or re.match(r" ?(?:[改换][成为到]|to \d)", text[end:]):
            others.append((start, end))
        else:
            spans.append((lead, (start, end), whole))
    if not spans and not others:
        spans = said.anyhow()
    rest = blank(said.text, others + [span for _, span, _ in spans])
    found = []
    for at, (lead, (start, end), whole) in enumerate(spans):
        until = spans[at + 1][0] if spans[at + 1 :] else len(text)
        pieces = [*said.details(rest, 0, 0 if at else lead), (start, end), *said.details(rest, end, until)]
        value = ", ".join(one_line(typed[slice(*piece)]) for piece in pieces)
        announced = bool(_ANNOUNCES.search(text[max(0, lead - 80) : start]))
        directed = whole and bool(re.match(r"to\b|[寄送发邮][到往至去给]", text[lead:start]))
        found.append(Address(value, (lead, end), announced, whole, directed))
    return found


def is_talk(typed: str, text: str, verbs: Iterable[str]) -> bool:
    """Whether any of these words is plainly no part of an address."""
    return any(not it["lead"] for it in _Said(typed, text, verbs, asked=True).talk)


def one_line(typed: str) -> str:
    return re.sub(r"[,， ]*\n[\s;]*", ", ", _LABEL.sub("", typed).strip(PUNCTUATION))


@lru_cache(maxsize=32)
def _talk(verbs: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"(?P<lead>{_LEAD})|{_TALK}|(?P<verb>{any_of(it for it in verbs if len(it) > 1)})")


class _Said:
    """A message, and where in it the customer is talking."""

    def __init__(self, typed: str, text: str, verbs: Iterable[str], asked: bool) -> None:
        self.typed, self.asked = typed if not typed.isupper() else typed.lower(), asked
        self.text = blank(text, [label.span() for label in _LABEL.finditer(text)])
        self.stops = without_inner_stops(self.text)
        fields = [it.span() for it in _DETAIL.finditer(text) if it["field"]]
        named = [it.span() for it in _HEADING.finditer(text)]
        streets = [it.span() for it in _ANCHOR.finditer(self.text) if it["en"]]
        talk = list(_talk(tuple(verbs)).finditer(blank(self.text, fields + named + streets)))
        gaps = [it.start() for it in _GAP.finditer(self.stops)]
        spoken = {bisect(gaps, it.start()) for it in talk if not (it["lead"] or self._is_weak(it))}
        self.talk = [
            it
            for it in talk
            if not self._in_a_name(it) and (bisect(gaps, it.start()) in spoken or not self._is_weak(it))
        ]

    def _is_weak(self, word: re.Match[str]) -> bool:
        return word[0] in _WEAK and bool(re.match(r"\w| [a-z]", self.text[word.end() : word.end() + 2]))

    def _in_a_name(self, word: re.Match[str]) -> bool:
        """As in "My Place Hotel" or "Corn Exchange"."""
        before, after = self.typed[: word.start()][-30:], self.typed[word.end() :]
        beside = re.match(r" [A-Z][a-z]", after) or re.search(r"\b[A-Z][a-z]+ $", before)
        capital = self.typed[word.start()].isupper()
        return bool(
            capital and beside and not (word["surely"] or word["id"] or word[0].startswith(("to", "it's")))
        )

    def _belongs(self, start: int, end: int) -> bool:
        """Whether a sentence beside an address, with no talk in it, is more of it."""
        prose = re.search(r"^\D*?(?<![\w/])[a-z]{2,} [a-z]{2,}", self.typed[start:end])
        return self.asked or not prose or bool(_DETAIL.search(self.text[start:end]))

    def start(self, floor: int, anchor: int) -> Span:
        """Where the lead-in starts, and where the address does."""
        ends = {it.end() + 1 for it in self.talk}  # "the inn on the park" is no talk, "address for the" is
        talk = [
            it
            for it in self.talk
            if floor <= it.start() <= anchor and (not it["joins"] or it.start() in ends)
        ]
        talk, last = talk[-NEARBY:], talk[-1] if talk else None
        # A name that opens the answer or follows "to" is kept, whatever is said between it and the street.
        for word in [*reversed(talk[:-1]), *([None] if self.asked and not floor else [])] if last else []:
            rest = talk[talk.index(word) + 1 :] if word else talk
            if any(it["verb"] or it[0] in ("?", "order", "address") for it in rest):
                break
            phrase = self.typed[word.end() if word else 0 : rest[0].start() + 2]
            named = re.match(r"[ :]*[A-Z]\w*(?:(?: \w+)* [A-Z]\w*\.?,| to$)", phrase)
            if named and (word[0] == "to" if word else not re.match("(?i)send|ship|deliver|mov|go", phrase)):
                last = word
        lead = start = last.end() if last else floor
        if last and last["lead"]:
            lead, start = last.start(), start - len(last["my"] or last["mine"] or "")  # "to my sister Ann"
        elif last:  # the rest of that phrase is talk too
            gap = _GAP.search(self.stops, start - 1, anchor + 1)
            name = re.compile(r"(?<= )[A-Z\d]|(?<= at )").search(self.typed, start, anchor + 1)
            lead = start = min([it.start() for it in (gap, name) if it], default=start)
        end = anchor
        for stop in reversed([start - 1, *(it.start() for it in _STOP.finditer(self.stops, start, anchor))]):
            if end < anchor and not self._belongs(stop + 1, end):
                lead = start = end
                break
            end = stop
        start += len(self.text[start:anchor]) - len(self.text[start:anchor].lstrip(PUNCTUATION + "-"))
        label = _HEADING.search(self.text, max(0, start - 2), anchor + 1)
        return lead, label.end() if label and label.start() <= start else start

    def end(self, anchor: int) -> int:
        first = next((it for it in self.talk if it.start() >= anchor), None)
        end = first.start() if first else len(self.text)
        gaps = [it.end() for it in _GAP.finditer(self.stops, anchor, end)]
        if first and gaps:  # the words that open that phrase are talk too, unless they are a town or a number
            head = self.typed[gaps[-1] : end].strip()
            town = head.isascii() and (head.istitle() or self.text[gaps[-1] - 1] == ",")
            placed = re.search(rf"\d|{_ZH_PLACE.pattern}|收$", head) or _DETAIL.search(head.lower())
            mark, coded = self.text[gaps[-1] - 1], re.search(_POSTCODE, self.text[anchor : gaps[-1]])
            afresh = not first["surely"] and (mark in ".!。" or (coded and mark in "\n;"))
            if afresh or re.match(r"(?i:the|an?|and|so)\b", head) or not (town or placed):
                end = gaps[-1]
        stops = [it.start() for it in _STOP.finditer(self.stops, anchor, end)]
        for stop, following in zip(stops, [*stops[1:], end], strict=False):
            bare = re.fullmatch(r"\W*[a-z]+\W*", self.text[stop:following])  # "Next," opens another request
            if not self._belongs(stop, following) or (bare and first and not self.asked):
                end = stop
                break
        return anchor + len(re.sub(r"(?:[\s,.;:!。~]|\b(?:and|for|on|as|so)\b)+$", "", self.text[anchor:end]))

    def details(self, rest: str, start: int, end: int) -> list[Span]:
        found: list[Span] = []
        for it in _DETAIL.finditer(rest, start, end):
            # After an id, and before the address, a phone number is the proof that a guest gives.
            proof = not start and any(word["id"] and word.start() < it.start() for word in self.talk)
            if (proof and not re.match("收|attn|recipient", it[0])) or (found and it.start() < found[-1][1]):
                continue
            opens = max([start, *(gap.end() for gap in _COMMA.finditer(self.stops, start, it.start()))])
            denied = _DENIES.search(self.text, opens, it.start())
            opens = max([opens, *(word.end() for word in self.talk if word.end() <= it.start())])
            if self.text[opens : it.start()].strip() in ("my", "our", "the"):  # "My phone is …"
                opens = it.start()
            span = opens, min(self.end(it.end()), end)
            if not denied and (not it["field"] or re.search(r"\w", rest[it.end() : span[1]])):
                found.append(span)
        return found

    def anyhow(self) -> list[tuple[int, Span, bool]]:
        """An address in a layout that is not known here: as an answer, or after "send it to"."""
        sends = _SENDS.search(self.text)
        after = sends.end() if sends else 0
        mark = _MARK.search(self.typed, after)
        if not mark or not (sends or self.asked) or any(it["id"] for it in self.talk if it.start() >= after):
            return []
        lead, start = self.start(0, mark.start())
        end = self.end(mark.end())
        words = self.text[start:end]
        spoken = re.findall(rf"[a-z']+|[{HAN}]{{1,2}}", blank(self.text, [(0 if sends else lead, end)]))
        length = len(re.findall(rf"[^\W\d{HAN}]{{3,}}|[{HAN}]{{2}}", _DETAIL.sub("", words)))
        mid_phrase = lead == start and re.search(r"\w ?$", self.text[:start])
        whole = bool(re.search(r"[,;\n].+[,;\n]|\d{4}", words) and re.search(r"\d|[A-Z].+[A-Z]", self.typed))
        postal = re.search(r"\d{4}", words) and re.search(r"[,;\n]", words)
        sure = len(spoken) <= 3 and "?" not in self.text if self.asked else postal
        return [(lead, (start, end), whole)] if sure and length > 1 and not mid_phrase else []
