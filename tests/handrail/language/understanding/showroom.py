"""A pack with every type of value slot, and messages sent to it."""

from datetime import UTC, datetime

from handrail.domain.pack import Pack
from handrail.domain.understanding import Scene
from handrail.language.understanding.message import Message

NOW = datetime(2026, 12, 24, 17, tzinfo=UTC)  # already Friday the 25th in Shanghai
SLOTS = {
    "model": {"type": "enum", "remember": True, "values": {"M5": [], "M7": [], "M9": ["旗舰"]}},
    "concern": {
        "type": "enum",
        "remember": True,
        "many": True,
        "values": {"range": ["续航"], "space": ["空间", "room"]},
    },
    "name": {"type": "name", "remember": True},
    "phone": {"type": "phone", "remember": True},
    "budget": {"type": "amount", "remember": True, "currency": "CNY"},
    "date": {"type": "date", "remember": True},
    "address": {"type": "address"},
    "reason": {"type": "text", "cues": ["because (.+)"]},
}
FLOWS = {
    "quote": ["model", "budget", "concern"],
    "visit": ["name", "phone", "date"],
    "deliver": ["address", "reason"],
}
PACK = Pack.model_validate(
    {
        "name": "showroom",
        "timezone": "Asia/Shanghai",
        "wording": {},
        "slots": {name: {"ask": "?", **slot} for name, slot in SLOTS.items()},
        "flows": {
            name: {"title": name, "steps": [{"ask": slot} for slot in asks]} for name, asks in FLOWS.items()
        },
    }
)


def flow_of(slot):
    return next(flow for flow, asks in FLOWS.items() if slot in asks)


def scene(text, asking=None, **fields):
    return Scene(text=text, now=NOW, asking=asking, **{"flow": asking and flow_of(asking), **fields})


def message(text, asking=None, **fields):
    return Message(PACK, scene(text, asking, **fields))


def outcome(command):
    """The value, or the flaw that stands in its place."""
    if command and command.flaw:
        assert command.value is None
        return command.flaw
    return command and command.value


def given(text, slot, *, asked=False, flow=None, **fields):
    said = message(text, slot if asked else None, **fields, **({"flow": flow} if fields else {}))
    found, _ = said.values(flow or said.open, [])
    return outcome(next((command for command in found if command.slot == slot), None))
