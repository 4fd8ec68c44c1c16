"""What happened in one simulated conversation."""

from dataclasses import dataclass, field

from handrail.authoring.scenarios.files import WriteCall


@dataclass
class Turn:
    said: str
    reply: str = ""
    proposals: list[WriteCall] = field(default_factory=list)  # those first shown in this turn
    writes: list[WriteCall] = field(default_factory=list)  # those that took effect
    approvals: int = 0
    faq_menus: int = 0  # lists of the knowledge's questions
    left_for_staff: int = 0  # answers that were kept as drafts
    handoff: str = ""  # its reason
    tokens: int = 0
    error: str = ""

    def add(self, later: "Turn") -> None:
        """What followed with no new message from the customer."""
        self.reply = "\n".join(filter(None, [self.reply, later.reply]))
        self.writes += later.writes
        self.approvals += later.approvals
        self.handoff, self.error = later.handoff or self.handoff, self.error or later.error


@dataclass
class Run:
    turns: list[Turn] = field(default_factory=list)
    cut_short: bool = False  # the customer still had more to say
