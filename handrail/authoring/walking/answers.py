"""Plausible answers to a value slot's question, the likeliest to be accepted first."""

from datetime import date, timedelta
from typing import Any

from handrail.domain.pack import ValueSlot

FIXED: dict[str, list[Any]] = {
    "text": ["a test"],
    "address": ["1 Example Road, Springfield"],
    "postal_address": ["1 Example Road, Springfield, IL 62701"],
    "phone": ["13800138000"],
    "name": ["Anna Lee"],
    "email": ["anna@example.com"],
    "time": ["10:00", "15:30"],
    "yes_no": [True, False],
    "amount": [{"min": 0, "max": 1_000_000}, {"min": 100, "max": 100}],
}


def plausible(slot: ValueSlot, today: date) -> list[Any]:
    match slot.type:
        case "enum":
            return [[key] if slot.many else key for key in slot.values]
        case "date":
            days = (-12_000, -7) if slot.when == "past" else (7, 1, 30)
            return [(today + timedelta(days=each)).isoformat() for each in days]
        case "number":
            least = slot.min if isinstance(slot.min, int) else 1  # a bound may also be an expression
            return list(dict.fromkeys([least, slot.max if isinstance(slot.max, int) else least + 1]))
        case "text" if slot.suggestions or slot.examples:
            return [each.of("en") for each in slot.suggestions] or slot.examples[:1]
    return FIXED[slot.type]
