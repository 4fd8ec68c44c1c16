"""Counts, and positions in a numbered choice."""

import re

import cn2an

CARDINALS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
HAN_NUMBER = "[一二两俩三四五六七八九十]{1,3}"
NUMBER = rf"(?:(?<![\d.a-z])\d{{1,2}}(?!\.?\d)|{HAN_NUMBER}|\b(?:{'|'.join(CARDINALS)})\b)"
MEASURE = "[个台件只双条把本部套盒瓶支副张盏顶块根包袋箱份对辆]"
ORDINAL = re.compile(rf"第 *({NUMBER})|\b({'|'.join(ORDINALS)})\b|\b(\d{{1,2}})(?:st|nd|rd|th)\b")
LAST = re.compile(r"最后[一那]?[个件项单款]|\b(?:last|bottom|final)(?: one\b| item\b|\W*$)")
RANGE = re.compile(r"(\d{1,2}) *(?:-|~|to|through|到|至) *(\d{1,2})")
FILLER = re.compile(
    r"\b(?:the|ones?|no|nos|number|numbers|option|options|items?|lines?|and|please|pls|thanks|thank you|i|i'll|i'd"
    r"|it's|it|is|that|want|like|take|pick|choose|go|with|mean|meant|just|only|ok|okay|yes|sorry|actually|oh|um)\b"
    r"|[我就是要选的吧呢啊呀哦嗯好那这个号项和跟与及还有都请了款件]|谢谢|[\W_]"
)


def number(word: str) -> int:
    """0 for what only looks like a number."""
    for words in (CARDINALS, ORDINALS):
        if word in words:
            return words.index(word) + 1
    try:
        return int(word if word.isdigit() else cn2an.cn2an(word.replace("俩", "两"), "smart"))
    except ValueError:
        return 0


def ordinals(text: str, size: int) -> list[int]:
    """The positions, from 1, named as "the second", 第二个 or "the last one"."""
    if re.search(
        r"\b(?:first|second) (?:time|of all|thoughts?)\b|\b(?:a|at|one) (?:second|first)\b|第.[次天]", text
    ):
        return []
    if back := re.search(rf"倒数第({NUMBER})|\b(second) (?:to |from )?last\b", text):
        return [size + 1 - number(back[1] or back[2])]
    found = [number(match[1] or match[2] or match[3]) for match in ORDINAL.finditer(text)]
    if leading := re.search(rf"(?:\bfirst |前)(?!one\b)({NUMBER})", text):
        return list(range(1, number(leading[1]) + 1))
    return [*found, size] if LAST.search(text) else found


def bare_numbers(text: str) -> list[int]:
    """The numbers of a message that holds nothing else: "2", "1和3", "number 2 please", "1-3"."""
    text = RANGE.sub(lambda span: " ".join(map(str, range(int(span[1]), int(span[2]) + 1))), text)
    if re.search(rf"{NUMBER} *{MEASURE}|\b(?:just|only|that|this|the) one\b", text):
        return []
    if FILLER.sub("", re.sub(NUMBER, " ", text)):
        return []
    return [number(word) for word in re.findall(NUMBER, text)]


def positions(text: str, size: int) -> list[int]:
    return list(dict.fromkeys(ordinals(text, size) or bare_numbers(text)))


EVERY = re.compile(
    r"\b(?:all(?! right| good)|every(?:thing)?|each|whole|entire|the lot)\b|全部|所有|整[个单]|全[都退换要]|^全$|都"
)
BOTH = re.compile(r"\bboth\b|俩")
COUNT = re.compile(
    rf"(?<![第周期\d])({NUMBER}) *{MEASURE}(?![月星小礼])|其中(?:之|的)?(一)|(?<![a-z0-9])[x×*] ?(\d{{1,2}})\b"
    rf"|({NUMBER}) ?(?:×|x\b|of\b|units?\b|pairs?\b|pcs\b)|\b(?:just|only) ({NUMBER})|({NUMBER}) only\b|\ba (single)\b"
    rf"|(?<!the )(?<!that )(?<!this )(?<!#)(?<!number )({NUMBER}) +§"
)


def count(text: str) -> int | None:
    """How many. In the text, § stands for a thing's name and its values are blanked. The last count wins."""
    counts = [next(filter(None, match.groups())) for match in COUNT.finditer(text)]
    if some := re.search(rf"({NUMBER}) of\b", text):
        counts.append(some[1])
    if counts:
        return 1 if counts[-1] == "single" else number(counts[-1]) or None
    return 2 if BOTH.search(text) else None
