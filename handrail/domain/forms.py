"""A task as staff see it while they run it. See `handrail.domain.core.acting`."""

from handrail.domain.base import Model

MAX_LABEL = 200  # characters


class Option(Model):
    """One of the customer's own things, or a value that the flow suggests."""

    key: str
    label: str
    units: int = 1  # identical parts share a key
    refusal: str | None = None  # what a guard would say of it


class SlotField(Model):
    name: str  # as in the task's slots, so `variant#2` for the second unit
    type: str  # the slot's
    question: str = ""
    unit: str = ""  # the label of the unit that it is asked for
    units: int = 0  # how many there are, if it is asked for each
    options: list[Option] = []


class Form(Model):
    agent: str  # who filled it in last
    request: str = ""  # names what they gave, so that their call can find its answer
    known: bool = False  # the customer asked for this request, or has been told of it
    walking: bool = True  # the rest does not yet follow from what they gave
    fields: list[SlotField] = []  # the slots that the walk came to. It stopped at the last, or at the write.
    said: list[str] = []  # what the flow would have told the customer: a refusal, or an answer
    handoff: str | None = None  # the reason, if the flow leaves this case to people
