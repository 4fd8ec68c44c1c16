"""A message's language and sentiment, from the words that it holds. Each function takes folded text."""

import re

from handrail.domain.base import Language
from handrail.domain.understanding import Sentiment
from handrail.language.understanding.words import HAN

_ANGRY = re.compile(
    r"生气|气死|垃圾|太差|很差|差劲|失望|骗|无语|离谱|恶心|坑|烦死|太慢|什么破|不满|糟糕|过分|"
    r"\b(?:angry|furious|terrible|awful|horrible|worst|useless|ridiculous|disappoint\w+|unacceptable"
    r"|scam|annoy\w+"
    r"|frustrat\w+|upset|unhappy|not happy|rubbish|fed up|hate)\b"
)
_PLEASED = re.compile(
    r"谢|太好了|很好|真棒|不错|满意|喜欢|赞|辛苦"
    r"|\b(?:thanks?|great|awesome|perfect|love|excellent|wonderful|appreciate\w*|brilliant)\b"
)
_ENGLISH = re.compile(
    r"\b(?:i|my|me|you|your|the|it|is|are|was|an|to|of|for|and|this|that|what|where|when|how|why|can|do"
    r"|does|please|want|need"
    r"|not|don't|with|hello|thanks|yes|all|both|never|one)\b"
)
_MASH = re.compile(r"[^aeiouy]{3,}$|.*(?:[^aeiouy]{6}|asdf|sdfg|qwer|zxcv|hjkl|uiop|jkl|(.)\1{3}|(..)\2{2})")


def sentiment_of(text: str) -> Sentiment:
    if _ANGRY.search(text) or re.search(r"不(?:喜欢|太满意)", text):
        return "negative"
    return "positive" if _PLEASED.search(text) else "neutral"


def language_of(prose: str, *, answering: bool) -> Language | None:
    """Grammar words decide, since names of things are borrowed from either language."""
    han = len(re.findall(f"[{HAN}]", prose))
    english = len(_ENGLISH.findall(prose))
    if han:
        chinese = len(re.findall(r"[我你您的了吗呢吧是要想请帮把在不么这那给]", prose))
        if english > chinese:
            return "en"
        return None if answering and not chinese and han <= 4 else "zh"
    words = [
        word
        for word in re.findall(r"(?<![\w-])[a-z]{2,}(?![\w-])", prose)
        if not re.fullmatch(r"ok+|okay", word)
    ]
    if answering:  # a product's name, a size or a bare "yes" says little
        return "en" if english and len(words) > 1 else None
    return "en" if english or (words and not is_gibberish(prose)) else None


def is_gibberish(text: str) -> bool:
    han = re.findall(f"[{HAN}]", text)
    if han:
        return len(han) > 2 and len(set(han)) == 1
    return all(_MASH.match(word) for word in re.findall(r"[^\W\d_]{2,}", text))
