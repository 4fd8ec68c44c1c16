"""A person's name."""

import re

from handrail.language.understanding.words import HAN, PUNCTUATION, fold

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
    rf"(?:我叫|叫我|(?:名字|姓名|联系人)(?:应该是|[是叫:]|改[成为]| ) ?)([{HAN}]{{2,4}}?)(?:{_ZH_END}|就)"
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
    r"|金色|高配|程序|房东|司机|解释|关于|老师|师傅|随便|保密)"
)
_EN_WORDS = r"([a-z][a-z'.-]*(?: [a-z][a-z'.-]*){0,3})"
_EN_NAMED = re.compile(
    rf"(?:\b(?:my name(?: is|'s)|name(?: is|'s|:| should be| to)|call me|under the name)|我叫) ?{_EN_WORDS}"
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
    r"|only|stop|cancel|keep|hold|never|nope|except|unless|if|instead|actually|wrong|nevermind"
)


def find_name(typed: str, text: str, *, asked: bool, beside_phone: bool) -> str | None:
    bare = asked or beside_phone  # 王芳 13800138000 needs no introduction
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


def is_name(words: str, *, strict: bool = False) -> bool:
    """Whether the words are shaped like a name and nothing else. `strict` wants a known Chinese surname."""
    if re.fullmatch(f"[{HAN}·]{{2,8}}", words):
        shaped = re.fullmatch(_ZH_NAME if strict else ".{2,4}|.+·.+", fold(words))
        return bool(shaped) and not _ZH_NO_NAME.search(fold(words))
    shaped = re.fullmatch(r"[^\W\d]+(?:[ '.-]+[^\W\d]+){0,3}", words)
    return bool(shaped) and words.istitle() and _latin_name(words) == words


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
