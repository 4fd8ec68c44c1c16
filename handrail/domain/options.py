"""The settings that a conversation takes with it when it loads its pack."""

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from handrail.domain.base import Mode, Model
from handrail.domain.channels import Abilities


class Options(Model):
    mode: Mode = Mode.AI_ASSIST
    min_confidence: float = Field(default=0.5, ge=0, le=1)
    token_budget: int = Field(default=1_000_000, ge=0)  # stops a runaway, never a long conversation
    verify_attempts: PositiveInt = 3  # in a day
    desk_channels: list[str] = ["chatwoot", "wecom"]  # these are told of drafts, handoffs and resumes

    remind_seconds: PositiveFloat = 300
    confirm_seconds: PositiveFloat | None = None  # see `confirm_wait`
    notice_seconds: PositiveFloat = 259_200  # for which a notice's proposal stands
    approval_seconds: PositiveFloat = 86_400
    hold_seconds: NonNegativeFloat = 0
    delivery_seconds: PositiveFloat | None = None  # see `delivery_wait`
    draft_seconds: PositiveFloat = 120
    handoff_seconds: PositiveFloat = 600
    holder_seconds: PositiveFloat = 900  # a customer waits this long for one agent, and then for anyone
    guest_seconds: PositiveFloat = 1800  # with no message, before a guest's proof lapses in the widget
    idle_seconds: PositiveFloat = 86_400
    workflow_retention_days: float | None = Field(default=None, gt=0, le=10_000)  # of its last messages
    quiet_seconds: dict[str, NonNegativeFloat] = {"chatwoot": 1.5, "wecom": 1.5}

    tool_seconds: PositiveFloat = 5  # one attempt at a tool call
    write_seconds: PositiveFloat | None = None  # all attempts at a write; see `write_deadline`
    recheck_seconds: PositiveFloat = 3600  # how long a write's `check` is repeated
    poll_seconds: PositiveFloat = 60  # between a wait's first reads of the shop. It then backs off,
    poll_max_seconds: PositiveFloat = 21_600  # up to this
    # Long enough for the first call with a schema, which the provider has to compile.
    extraction_seconds: PositiveFloat = 25  # all attempts at a turn's first round
    answer_seconds: PositiveFloat = 40  # all attempts at a later round, a check or a search
    heartbeat_seconds: float = Field(default=10, ge=1)  # a silent worker's activity then goes to another
    history_events: int = Field(default=50, ge=20)  # then a run continues as new, so replay stays quick

    @property
    def write_deadline(self) -> float:
        return self.write_seconds or 24 * self.tool_seconds

    def confirm_wait(self, channel: Abilities) -> float:
        return self.confirm_seconds or channel.confirm_seconds

    def delivery_wait(self, channel: Abilities) -> float:
        return self.delivery_seconds or channel.delivery_seconds

    def answer_wait(self, channel: Abilities) -> float:
        """How long an open question stands."""
        return max(self.idle_seconds, self.confirm_wait(channel)) if channel.by_letter else self.idle_seconds
