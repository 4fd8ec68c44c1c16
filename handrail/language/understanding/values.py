"""Slot values in the customer's words. Addresses and dates have modules of their own."""

import re
from datetime import date
from zoneinfo import ZoneInfo

import cn2an
from pydantic import JsonValue

from handrail.domain.pack import Pack, ValueSlot
from handrail.domain.understanding import Scene, SetSlot
from handrail.language.understanding import identifiers
from handrail.language.understanding.dates import find_date
from handrail.language.understanding.words import HAN, PUNCTUATION, any_of, blank, fold

SURNAME = (
    "(?:欧阳|司马|上官|诸葛|东方|皇甫|慕容|司徒|夏侯|令狐|["
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅"
    "方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞"
    "左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚"
    "娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师和仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝萧])"
)
_TITLE = "(?:先生|女士|小姐|太太|老师|师傅|经理|总)"
_ZH_NAME = rf"(?:[小老]?{SURNAME}{_TITLE}|[小老]{SURNAME}|{SURNAME}[{HAN}]{{1,2}}?)"
_ZH_END = rf"(?=$|[^{HAN}]|[啊呀哦哈]|电话|手机|想|要|我)"
_ZH_NAMED = re.compile(
    rf"(?:我叫|叫我|(?:名字|姓名|联系人)(?:[是叫:]|改[成为]| ) ?)([{HAN}]{{2,4}}?)(?:{_ZH_END}|就)"
)
_ZH_FAMILY = re.compile(rf"(?:我|免贵|^)姓({SURNAME})")
_ZH_I_AM = re.compile(rf"我是 ?({_ZH_NAME}){_ZH_END}")
_ZH_BARE = re.compile(rf"(?<![{HAN}])(?:是|叫|就写|写)?({_ZH_NAME})(?:[啊呀哦哈吧]|就行|就好)?(?![{HAN}])")
# Everyday words that start with a surname's character.
_ZH_NO_NAME = re.compile(
    r"[的了吗呢么吧不你我他她这那啥谁个们]|[天号点]$|^周[一二三四五六日末]$"
    r"|^(?:谢谢|管理|车主|方便|马上|时间|高兴|明白|明年|安全|许多"
    r"|任何|应该|全部|成交|商家|游客|顾客|路过|路人|单位"
    r"|万一|费用|查询|查看|简单|包邮|白色|黄色|蓝色"
    r"|金色|高配|程序|房东|司机|解释|关于|老师|师傅)"
)
_EN_WORDS = r"([a-z][a-z'.-]*(?: [a-z][a-z'.-]*){0,3})"
_EN_NAMED = re.compile(
    rf"(?:\b(?:my name(?: is|'s)|name(?: is|'s|:)|call me|under the name)|我叫) ?{_EN_WORDS}"
)
_EN_I_AM = re.compile(rf"\b(?:i'?m|i am|this is|it'?s) {_EN_WORDS}")
_EN_NO_NAME = re.compile(
    r"a|an|the|and|or|but|my|me|i|i'\w+|you|your|it|it's|is|are|not|no|yes|ok|okay|sure|to|in|on|at|for"
    r"|from|with|of|so"
    r"|just|here|there|back|please|thanks?|hi|hello|hey|what|why|how|who|when|where|which|can|could|do"
    r"|does|don't|want"
    r"|need|very|really|still|sorry|fine|good|great|ready|new|interested|happy|angry|next|this|that"
    r"|today|tomorrow"
    r"|later|now|maybe|phone|number|wait|skip|\w+day|\w{3,}ing|chinese|english|american"
)

_NUMBER = r"(?:\d+(?:,\d{3})*(?:\.\d+)?|[零一二两三四五六七八九十百]+(?:点[零一二三四五六七八九]+)?)"
_SCALES = {"万": 1e4, "w": 1e4, "千": 1e3, "k": 1e3, "thousand": 1e3, "grand": 1e3, "million": 1e6, "m": 1e6}
_SCALE = r"(?:[万千]|(?:[wkm]|thousand|grand|million)(?![a-z]))"
_AMOUNT = re.compile(
    r"(?<![a-z\d.])(?P<sign>[$¥€£] ?)?"
    rf"(?:(?P<low>{_NUMBER}) ?(?P<low_scale>{_SCALE})? ?"
    rf"(?:到|至|-|~|to|and) ?[$¥€£]?)?"
    rf"(?P<high>{_NUMBER})(?P<odd>[多来几])? ?(?P<scale>{_SCALE})?"
    r"(?P<rest>(?<=万)[一二两三四五六七八九\d](?![\d年个人])千?)?"
    r"(?P<unit> ?(?:[元块]|rmb|cny|usd|yuan|dollars?|bucks))?(?P<other> ?"
    r"(?:公里|km|miles|年|月|[号日天个人座点台辆下些]))?"
)
_BUDGET = re.compile(r"预算|价位|budget|spend|afford")
_AT_MOST = re.compile(
    r"不超过|不要超过|最多|低于|\b(?:under|below|up to|at most|(?:no more|less) than|within|max\w*)\b"
)
_NEGATED = re.compile(
    r"(?:不是|不要|不看|不想要?|不考虑|不在乎|除了|\b(?:not|except|instead of|rather than)(?: the)?) ?$"
)


def from_words(pack: Pack, scene: Scene, slot_name: str, words: str) -> SetSlot:
    """The value of words that are said to be a slot's, or what is wrong with them."""
    slot, today = pack.slots[slot_name], scene.now.astimezone(ZoneInfo(pack.timezone)).date()
    value: JsonValue = words.strip(PUNCTUATION)
    if isinstance(slot, ValueSlot) and slot.type not in ("text", "address"):
        value = find_value(slot, words, fold(words), asked=True, today=today, region=pack.region)
    return SetSlot(slot=slot_name, value=value or None, flaw=None if value else "no_value")


def find_value(slot: ValueSlot, typed: str, text: str, *, asked: bool, today: date, region: str) -> JsonValue:
    """The slot's value, or None. A slot that was `asked` for takes barer answers."""
    for cue in slot.cues:
        if (match := re.search(cue, text)) and match.lastindex and match[1]:
            start, end = match.span(1)
            typed, text, asked = typed[start:end].strip(PUNCTUATION), text[start:end], True
            if slot.type in ("text", "address"):
                return typed or None
            break
    match slot.type:
        case "phone":
            return next((phone.value for phone in reversed(identifiers.phones(text, region))), None)
        case "name":
            return _name(typed, text, asked, region)
        case "date":
            day = find_date(text, today, asked)
            return day.isoformat() if day else None
        case "amount":
            return _amount(blank(text, [phone.span for phone in identifiers.phones(text, region)]), asked)
        case "enum":
            return _enum(slot, text)
    return None


def _name(typed: str, text: str, asked: bool, region: str) -> str | None:
    phones = identifiers.phones(text, region)
    bare = asked or bool(phones)  # 王芳 13800138000 needs no introduction
    for pattern in (_ZH_NAMED, _ZH_I_AM, _ZH_FAMILY, *([_ZH_BARE] if bare else [])):
        for match in pattern.finditer(text):
            if not _ZH_NO_NAME.search(match[1]):
                return typed[slice(*match.span(1))]
    for pattern in (_EN_NAMED, _EN_I_AM):
        for match in pattern.finditer(text):
            name = _latin_name(typed[slice(*match.span(1))])
            # "I'm tired" against "I'm Tina": unasked, only the capital tells.
            if name and (asked or pattern is _EN_NAMED or name.istitle()):
                return name
    first = re.split(r"[,，\n\d(+]", typed.strip())[0].strip(PUNCTUATION)
    if bare and re.fullmatch(r"[A-Za-zÀ-ž'. -]{2,40}", first) and _latin_name(first) == first:
        return first if len(first.split()) <= 4 and (asked or first.istitle()) else None
    return None


def _latin_name(words: str) -> str:
    name: list[str] = []
    for word in words.split():
        if _EN_NO_NAME.fullmatch(fold(word).rstrip(".")) and not (
            name and word.istitle() and word.endswith("ing")
        ):
            break
        name.append(word)
        if word.endswith(".") and len(word) > 4:  # a full stop, where "Mr." and "J." go on
            break
    return " ".join(name).rstrip(".")


def _amount(text: str, asked: bool) -> JsonValue:
    """A single figure is its own minimum and maximum. An upper limit starts at zero."""
    for match in _AMOUNT.finditer(text):
        before, after = text[max(0, match.start() - 16) : match.start()], text[match.end() :]
        marked = match["scale"] or match["sign"] or match["unit"]
        expected = (asked or _BUDGET.search(before)) and (
            match["high"][0].isdigit() or len(match["high"]) > 1
        )
        if match["other"] or not (marked or expected) or re.match(r"[a-z\d]", after) or match[0] == "一块":
            continue
        scale = _SCALES.get(match["scale"], 1)
        try:
            low, high = _figures(match["high"])
            if match["low"]:
                low = _figures(match["low"])[0] * _SCALES.get(match["low_scale"], scale) / scale
            if match["rest"]:  # 二十万五
                low = high = high + _figures(match["rest"][0])[0] / 10
        except ValueError:
            continue
        if match["odd"] or re.match(r"多|出头", after):  # 二十多万 runs up to thirty
            high += 10 ** (len(str(int(high))) - len(str(int(high)).rstrip("0")))
        if not match["low"] and (
            _AT_MOST.search(before) or re.match(r"以[内下]|之内|封顶| ?(?:or less|max|tops)", after)
        ):
            low = 0
        return {"min": _tidy(min(low, high) * scale), "max": _tidy(max(low, high) * scale)}
    return None


def _figures(written: str) -> tuple[float, float]:
    if len(written) > 15:
        raise ValueError("no amount is that long")
    if written[0].isdigit():
        return (float(written.replace(",", "")),) * 2
    digit = "[一二两三四五六七八九]"
    if rough := re.fullmatch(rf"(.*?)({digit})({digit})([十百]?)", written):  # 二三十, 十五六
        low, high = (cn2an.cn2an(rough[1] + rough[n] + rough[4], "smart") for n in (2, 3))
        return float(low), float(high)
    return (float(cn2an.cn2an(written, "smart")),) * 2


def _tidy(number: float) -> int | float:
    number = round(number, 2)
    return int(number) if number == int(number) else number


def _enum(slot: ValueSlot, text: str) -> JsonValue:
    meanings = {
        re.sub(r"[ -]", "", fold(word)): key for key, words in slot.values.items() for word in (key, *words)
    }
    spellings = any_of(word for key, words in slot.values.items() for word in (key, *words))
    named = [
        meanings[re.sub(r"[ -]", "", match[0])]
        for match in re.finditer(spellings, text)
        if not _NEGATED.search(text[: match.start()]) and not re.match(r" ?[改换][成为]", text[match.end() :])
    ]
    if not named:
        return None
    return list(dict.fromkeys(named)) if slot.many else named[0]
