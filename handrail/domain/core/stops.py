"""The ways in which a walk stops. Any code that a step calls may raise one."""

from handrail.domain.speech import Part


class Waiting(Exception):
    """There is nothing to ask. The task is walked again when a job, Redis or staff have answered."""


class Asks(Exception):
    """The task goes no further until the customer answers."""

    def __init__(self, prompt: Part) -> None:
        self.prompt = prompt


class Ended(Exception):
    """The task is over, and the customer has been told."""


class StartOver(Exception):
    """A slot that an earlier step had settled was cleared."""
