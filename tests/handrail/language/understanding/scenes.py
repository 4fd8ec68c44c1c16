from datetime import UTC, datetime

from handrail.domain.postal import text_of
from handrail.domain.understanding import Scene

NOW = datetime(2026, 12, 24, 17, tzinfo=UTC)  # already Friday the 25th in Shanghai


def scene(text, flow=None, asking=None, **fields):
    """`asking="confirm"` stands for a waiting proposal."""
    if asking == "confirm":
        return Scene(text=text, now=NOW, flow=flow, confirming=True, **fields)
    return Scene(text=text, now=NOW, flow=flow, asking=asking, **fields)


def gist(reading):
    """The commands in short, as "cancel, start refund"."""
    return ", ".join(
        " ".join(filter(None, [command.do, getattr(command, "flow", None), getattr(command, "slot", None)]))
        for command in reading.extraction.commands
    )


def values(reading):
    return {
        command.slot: text_of(command.value) for command in reading.extraction.commands if command.do == "set"
    }
