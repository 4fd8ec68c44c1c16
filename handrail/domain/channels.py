"""What each channel can do. The core asks this table, and never which channel it is."""

from dataclasses import dataclass

from handrail.domain.signals import SIGNAL_CHANNEL, WIDGET_CHANNEL


@dataclass(frozen=True)
class Abilities:
    """A channel that is not in the table has the defaults."""

    always_online: bool = False  # no gateway has to say that it is there
    needs_no_gateway: bool = False  # a reply is delivered as soon as it is stored
    keeps_replies: bool = False  # until the customer is back, and shows none twice
    keeps_photos: bool = False  # for staff, so one need not stop the task
    shows_suggestions: bool = False  # common answers to a question, to tap
    shows_forms: bool = False
    shows_sources: bool = False  # the passages that an answer cites
    shows_styles: bool = False  # bold, italics, code and links behind words. See `markup`.
    locks_when_idle: bool = False  # it can hide a guest's messages, so their proof lapses. See `core.locks`.
    shares_users: bool = False  # another person may come to write under a user's id, in a new conversation
    by_letter: bool = False  # each message is a mail, and a round trip takes hours. See `core.letters`.
    confirm_seconds: float = 900  # this and the next hold unless the setting of that name is given
    delivery_seconds: float = 300


ABILITIES = {
    SIGNAL_CHANNEL: Abilities(always_online=True, needs_no_gateway=True),
    WIDGET_CHANNEL: Abilities(
        always_online=True,
        keeps_replies=True,
        keeps_photos=True,
        shows_suggestions=True,
        shows_forms=True,
        shows_sources=True,
        shows_styles=True,
        locks_when_idle=True,
    ),
    "chatwoot": Abilities(shares_users=True),
}
# Of a conversation whose messages have a `sender`, whatever its channel is called.
LETTERS = Abilities(
    always_online=True,
    keeps_photos=True,
    shares_users=True,
    by_letter=True,
    confirm_seconds=259_200,
    delivery_seconds=3600,
)


def abilities(channel: str, sender: str | None = None) -> Abilities:
    return LETTERS if sender else ABILITIES.get(channel, Abilities())
