"""What is kept while one reply is being made."""

from datetime import datetime

from handrail.domain.base import Model
from handrail.domain.entries import TurnEntry
from handrail.domain.gate import Content
from handrail.domain.knowledge import Evidence
from handrail.domain.payloads import Inbound
from handrail.domain.talk import Talk
from handrail.domain.understanding import Chat, Command, Extraction, Maybe, Reading


class Inquiry(Model):
    """A question on its way to an answer in the knowledge's own words."""

    words: str
    maybe: list[Maybe] = []
    prompted: bool = True  # False if a stage's rule searches, and the customer asked nothing
    chosen: str | None = None  # the id of the entry that the customer picked, which is fetched afresh
    evidence: Evidence | None = None
    content: Content = Content()


class Fingerprint(Model):
    """Digests of all that a customer's words can change."""

    open_task: str
    rest: str


class Turn(Model):
    """The making of one reply. One that only brings news has no messages."""

    started_at: datetime
    began_with: Fingerprint | None  # None if the turn is not to count as a try
    messages: list[Inbound] = []
    reading: Reading | None = None
    extraction: Extraction | None = None
    talk: Talk | None = None
    fresh: bool = False  # its messages have changed nothing yet
    commands: list[Command] = []  # those that were carried out
    inquiry: Inquiry | None = None
    inquiries: list[Inquiry] = []  # those that come after it
    left: list[str] = []  # why a question of this turn was left for staff
    unclear_at: str | None = None  # the proposal that the messages must change, or they were not understood
    unheeded: str | None = None  # the task whose proposal got a yes that was not taken as consent
    entry: TurnEntry = TurnEntry()

    @property
    def text(self) -> str:
        return "\n".join(message.text.strip() for message in self.messages)

    @property
    def small_talk(self) -> bool:
        return all(isinstance(command, Chat) for command in self.commands)

    @property
    def words(self) -> str:
        """The text, less what it quotes from others."""
        return self.text if self.reading is None or self.reading.text is None else self.reading.text
