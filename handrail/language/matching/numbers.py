"""Counts, and positions in a numbered choice."""

import re

import cn2an

CARDINALS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
HAN_NUMBER = "[一二两俩三四五六七八九十]{1,3}"
NUMBER = rf"(?:(?<![\d.a-z])\d{{1,2}}(?!\.?\d)|{HAN_NUMBER}|\b(?:{'|'.join(CARDINALS)})\b)"
MEASURE = "[个台件只双条把本部套盒瓶支副张盏顶块根包袋箱份对辆饼罐]"

ORDINAL = re.compile(rf"第 *({NUMBER})|\b({'|'.join(ORDINALS)})\b|\b(\d{{1,2}})(?:st|nd|rd|th)\b")
NO_POSITION = re.compile(
    r"\b(?:first|second) (?:time|of all|thoughts?)\b|\b(?:a|at|one) (?:second|first)\b|第.[次天]"
    r"|\b(?!the|just)[a-z]+ (?:it|that|this) first\b"
)
LAST = re.compile(r"最后[一那]?[个件项单款]|\b(?:last|bottom|final)(?: one\b| item\b|\W*$)")
RANGE = re.compile(r"(\d{1,2}) *(?:-|~|to|through|到|至) *(\d{1,2})")
FILLER = re.compile(
    r"\b(?:the|ones?|no|nos|numbers?|options?|items?|lines?|and|please|pls|thanks|thank you|i'll|i'd|i|it's"
    r"|it|is|that|want|like|take|pick|choose|go|with|meant?|just|only|ok|okay|yes|sorry|actually|oh|um)\b"
    r"|[我就是要选的吧呢啊呀哦嗯好那这个号项和跟与及还有都请了款件]|谢谢|[\W_]"
)

EVERY = re.compile(
    r"\b(?:all(?! right| good)|every(?:thing)?|each|whole|entire|the lot)\b|全部|所有|整[个单]|全[退换要]|都"
)
NEITHER = re.compile(r"\b(?:neither|none|not all|not both)\b|都不[是对]|不是[全都所]|都没有")
BOTH = re.compile(r"\bboth\b|俩")
COUNT = re.compile(
    rf"(?<![第周期\d])({NUMBER}) *{MEASURE}(?![月星小礼问多人里中])|其中[之的]?(一)"
    r"|(?<![a-z0-9])[x×*] ?(\d{1,2})\b|\ba (single)\b"
    rf"|({NUMBER}) ?(?:×|(?:x|of|units?|pairs?|pcs|items?|only)\b)|\b(?:just|only) ({NUMBER})"
    rf"|(?<!the )(?<!that )(?<!this )(?<!#)(?<!number )({NUMBER}) +§"
    rf"|(?:^|\b(?:to|please|also|and|you|u) )(?!(?:the|an?|that|this|which) )[a-z]+ ({NUMBER})(?= *(?:$"
    r"|[,.!]))"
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
    if NO_POSITION.search(text):
        return []
    if back := re.search(rf"倒数第({NUMBER})|\b(second) (?:to |from )?last\b", text):
        return [size + 1 - number(back[1] or back[2])]
    if leading := re.search(rf"(?:\bfirst |前)(?!one\b)({NUMBER})(?!天)", text):
        return list(range(1, number(leading[1]) + 1))
    found = [number(match[1] or match[2] or match[3]) for match in ORDINAL.finditer(text)]
    return [*found, size] if LAST.search(text) else found


def bare_numbers(text: str) -> list[int]:
    """The numbers of words that hold nothing else: "2", "1和3", "number 2 please", "1-3"."""
    text = RANGE.sub(lambda span: " ".join(map(str, range(int(span[1]), int(span[2]) + 1))), text)
    if re.search(rf"{NUMBER} *{MEASURE}|俩|\b(?:just|only|that|this|the) one\b", text):
        return []
    if FILLER.sub("", re.sub(NUMBER, " ", text)):
        return []
    return [number(word) for word in re.findall(NUMBER, text)]


def positions(text: str, size: int) -> list[int]:
    """As in "2", "the second" or "2, it's broken". In "not the first, the third" only the last counts."""
    clauses = re.split(r"[,;。!]|\.(?!\d)|\bbut\b|(?<!不)(?=是第)", text)
    kept = [clause for clause in clauses if not re.search(r"\bnot\b|不是|不要(?!了)", clause)]
    found = [at for clause in kept for at in ordinals(clause, size) or bare_numbers(clause)]
    return list(dict.fromkeys(found))


def refused_positions(text: str, size: int) -> list[int]:
    found = re.search(r"(?:\bnot\b|不是|不要)([^,;。]+)", text)
    return positions(found[1], size) if found else []


def count(text: str) -> int | None:
    """How many. In the text, § stands for a thing's name and its values are blanked. The last count wins."""
    counts = [next(filter(None, match.groups())) for match in COUNT.finditer(text)]
    if some := re.search(rf"({NUMBER}) of\b", text):
        counts.append(some[1])
    if counts:
        return 1 if counts[-1] == "single" else number(counts[-1]) or None
    return 2 if BOTH.search(text) else None
