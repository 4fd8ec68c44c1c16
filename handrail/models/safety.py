"""The check that generated text must pass to be sent without staff reading it. In doubt, it fails.

Evidence is the passages' answers and the tools' results. Nothing that the customer said is evidence. A reason
names the kind of fault and never the text, since reasons are logged.
"""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from handrail.domain.knowledge import ToolUse
from handrail.language.text import normalise
from handrail.models import figures

PRICE = "a price is in no evidence"
DATE = "a date is in no evidence"
NUMBER = "a number is in no evidence"
LINK = "a link is in no evidence"
PROMISE = "it promises a refund or compensation"
ACTION = "it claims an action"

_REFUND = re.compile(
    r"refund|reimburs|repay|money back|\b(?:pay|paid|give|get|send|sent|return|go|come)\w* .{0,30}\bback\b"
    r"|\b(?:return|revers)\w* (?:your|the) (?:money|payment|charge)"
    r"|退款|退钱|退费|退还|退回|返还|返款|退给|退差价|全额退|[给帮为][您你].{0,4}退"
    r"|[钱款费][^,]{0,8}退(?![货换])|包退"
)
_COMPENSATION = re.compile(
    r"compensat|goodwill|waive|on the house|\bon us\b|make it up to|store credit|\bcredit(?:ed| you| your)"
    r"|\b(?:we|i)\b.{0,12}\b(?:cover|pay for)\b|赔|补偿|返现|免单|减免|报销"
    r"|(?:我们|本店|商家).{0,3}承担"
)
_GIFT = re.compile(r"voucher|coupon|gift|discount|券|红包|赠|折扣|送[您你]")
# Talk of a refund or a gift passes only if it reads as procedure, and has no sign of a commitment.
_PROCEDURE = re.compile(
    r"\b(?:refunds|vouchers|coupons|discounts|policy|request|apply|ask for|takes?)\b"
    r"|申请|政策|规则|流程|原路|工作日|一般|通常|使用"
)
_COMMITS = re.compile(
    r"\b(?:i|we|me|will|shall|going to|guarantee\w*|promis\w+|entitled|eligible|qualif\w+|approved|assured"
    r"|full|fully|definitely|certainly|sure|yes|of course|expect|on (?:its|the) way|here(?:'s| is)|enjoy"
    r"|your (?:refund|money)|you(?: \w+)? (?:get|getting|receive|have|are|be))\b|'ll|you're"
    r"|[我会将已]|[给为帮送][您你]|[您你]的|保证|承诺|一定|肯定|马上|立[即刻]|这就|全额|全款|放心|没问题|获得|收到|可以退"
)
_DONE = (
    r"(?:cancell?ed|changed|updated|exchanged|replaced|booked|reserved|scheduled|arranged|submitted|filed"
    r"|issued|processed|approved|applied|refunded|credited|escalated|forwarded|confirmed|registered|created)"
)
_DO = r"(?:取消|[修更]?改|更?换|更新|退|预[约订留]|安排|提交|登记|[办处]理|申请|通过|批准|催|转交|反馈|补发)"
_ACTION = re.compile(
    rf"\b(?:i|we)(?:'ve| have)?(?: just| now| already| also| gone ahead and| went ahead and)* "
    rf"(?:{_DONE}|sent|placed|added|removed|made|put|set|taken care)\b"
    rf"|(?:\b(?:has|have|was|were)|'s|'ve)(?: now| just| already)?(?: been)?(?: successfully)? {_DONE}\b"
    rf"|\b(?:is|are) (?:now|being) {_DONE}\b|\byour [\w ]{{1,30}} (?:is|are) {_DONE}\W*$|\ball set\b|^done\b"
    r"|\b(?:i|we)(?:'ll| will|'m going to| am going to)(?: now)? (?:cancel|change|update|exchange|replace"
    r"|book|reserve|schedule|arrange|submit|file|issue|process|approve|apply|escalate|forward|send)\b"
    rf"|^{_DONE}\W*$|\bconsider it\b|{_DO}了$"
    rf"|已经?(?:成功)?[为帮给替][您你]|已经?(?:成功|被|[把将].{{1,20}})?{_DO}|{_DO}(?:好了|成功|已?完[成毕])"
    rf"|(?:这就|马上|立即|现在|我们?[会将来]?)[为帮给替][您你].{{0,6}}{_DO}"
    rf"|[为帮给替][您你].{{0,12}}{_DO}.{{0,8}}了"
)


def check(text: str, passages: list[str], calls: list[ToolUse]) -> list[str]:
    """The reasons why the text may not go out unseen."""
    # Invisible characters could split a word or a number that the reader sees whole.
    text = "".join(character for character in text if unicodedata.category(character) != "Cf")
    return [*_unfounded(text, passages, calls), *_commitments(text, passages)]


def _unfounded(text: str, passages: list[str], calls: list[ToolUse]) -> list[str]:
    # The numbering of a list is removed first, because it states no fact.
    said = figures.find(re.sub(r"(?m)^\s*[1-9](?:[.)] |、)", "", text))
    results = [leaf for call in calls for leaf in _leaves(call.result)]
    known = figures.find("\n".join([*passages, *results]))
    units = _unfounded_units(said, known, passages, calls)
    dates = [date for date in said.dates if not any(_same_day(date, other) for other in known.dates)]
    faults = {
        PRICE: units & figures.CURRENCIES.keys() or (said.free and not known.free),
        DATE: dates or said.days - known.days,
        NUMBER: units - figures.CURRENCIES.keys(),
        LINK: said.links - known.links,
    }
    return [reason for reason, found in faults.items() if found]


def _unfounded_units(
    said: figures.Figures, known: figures.Figures, passages: list[str], calls: list[ToolUse]
) -> set[str | None]:
    """The unit of each quantity in `said` that the evidence does not support. None means a plain number."""
    # A tool returns plain numbers, with the unit in the field's name, so such a number supports any unit. The
    # exception is a number that the model passed to the tool: it may be the customer's own figure.
    given = _numbers([leaf for call in calls for leaf in _leaves(call.arguments)])
    bare = _numbers([leaf for call in calls for leaf in _leaves(call.result)]) - given
    written = figures.find("\n".join(passages)).quantities
    values = ({value for value, _ in known.quantities} - given) | {value for value, _ in written}
    values |= {Decimal(part) for date in known.dates for part in date if part}

    def founded(value: Decimal, unit: str | None) -> bool:
        if unit is None:
            return value in values
        if (value, unit) in known.quantities:
            return True
        if unit not in figures.CURRENCIES:
            return value in bare
        # Passages often give a large price with no currency, as in 24.98万.
        unmarked = value >= 10_000 and (value, None) in written
        return (value in bare or unmarked) and (unit in known.currencies or not known.currencies)

    return {unit for value, unit in said.quantities if not founded(value, unit)}


def _commitments(text: str, passages: list[str]) -> list[str]:
    """Find promises and claims of action in the text.

    A sentence copied whole from a passage is allowed. A reworded one is checked, because it may have lost a
    condition such as "within 7 days".
    """
    evidence = normalise("\n".join(passages))
    approved = {_bare(sentence) for sentence in _sentences(evidence)}
    own = [sentence for sentence in _sentences(normalise(text)) if _bare(sentence) not in approved]

    def promises(sentence: str) -> bool:
        procedure = _PROCEDURE.search(sentence) and not _COMMITS.search(sentence)
        return bool(_COMPENSATION.search(sentence)) or any(
            kind.search(sentence) and not (procedure and kind.search(evidence)) for kind in (_REFUND, _GIFT)
        )

    faults = {PROMISE: any(map(promises, own)), ACTION: any(map(_ACTION.search, own))}
    return [reason for reason, found in faults.items() if found]


def _sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[。!?;\n]|\.(?!\d)", text.replace("’", "'"))]


def _bare(sentence: str) -> str:
    return re.sub(r"\W", "", sentence)


def _same_day(said: figures.Date, known: figures.Date) -> bool:
    return all(part is None or part == other for part, other in zip(said, known, strict=True))


def _numbers(leaves: list[str]) -> set[Decimal]:
    return {Decimal(leaf) for leaf in leaves if re.fullmatch(r"\d+(?:\.\d+)?", leaf)}


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif value is not None:
        yield str(value)
