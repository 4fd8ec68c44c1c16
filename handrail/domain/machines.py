"""The four state machines, as tables of state -> trigger -> state.

They are small and coupled, not one product machine. `mode` says who owns the conversation, `reply` what
is happening to the next reply, `task` where one request stands, and `delivery` where one outgoing message
is. The core changes a state only through `follow`, and records every move. The docs draw these tables.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from handrail.domain.base import Mode


class TaskState(StrEnum):
    IDLE = "IDLE"
    COLLECTING_SLOTS = "COLLECTING_SLOTS"
    AWAITING_CONFIRM = "AWAITING_CONFIRM"
    AWAITING_APPROVAL = "AWAITING_APPROVAL"
    DISPATCHING_MCP = "DISPATCHING_MCP"
    RESOLVED = "RESOLVED"
    CANCELLED = "CANCELLED"
    FAILED = "FAILED"
    OUTCOME_UNKNOWN = "OUTCOME_UNKNOWN"


class ReplyState(StrEnum):
    AI_ACTIVE = "AI_ACTIVE"
    AI_GENERATING = "AI_GENERATING"
    AI_SUGGESTED = "AI_SUGGESTED"
    AUTO_SEND_PENDING = "AUTO_SEND_PENDING"
    NEEDS_CLARIFICATION = "NEEDS_CLARIFICATION"
    AI_SENT = "AI_SENT"
    HANDOFF_PENDING = "HANDOFF_PENDING"
    HUMAN_ACTIVE = "HUMAN_ACTIVE"


class Delivery(StrEnum):
    QUEUED = "queued"
    LEASED = "leased"
    SENT = "sent"
    FAILED = "failed"
    UNKNOWN = "unknown"
    VOIDED = "voided"


S = TypeVar("S", bound=StrEnum)
Table = Mapping[S, Mapping[str, S]]
T, R, D = TaskState, ReplyState, Delivery

MODE: Table[Mode] = {
    Mode.AI_ASSIST: {"automate": Mode.AI_AUTO, "hand_over": Mode.HUMAN_ONLY},
    Mode.AI_AUTO: {"assist": Mode.AI_ASSIST, "hand_over": Mode.HUMAN_ONLY},
    Mode.HUMAN_ONLY: {"assist": Mode.AI_ASSIST, "automate": Mode.AI_AUTO},
}

_GIVE_UP = {"cancel": T.CANCELLED, "fail": T.FAILED}
TASK: Table[TaskState] = {
    T.IDLE: {"start": T.COLLECTING_SLOTS, "dispute": T.OUTCOME_UNKNOWN},
    T.COLLECTING_SLOTS: {"propose": T.AWAITING_CONFIRM, "read": T.DISPATCHING_MCP, **_GIVE_UP},
    T.AWAITING_CONFIRM: {
        "file": T.AWAITING_APPROVAL,
        "dispatch": T.DISPATCHING_MCP,
        "withdraw": T.COLLECTING_SLOTS,
        **_GIVE_UP,
    },
    T.AWAITING_APPROVAL: {"dispatch": T.DISPATCHING_MCP, "withdraw": T.COLLECTING_SLOTS, **_GIVE_UP},
    T.DISPATCHING_MCP: {"succeed": T.RESOLVED, "fail": T.FAILED, "lose_track": T.OUTCOME_UNKNOWN},
    T.OUTCOME_UNKNOWN: {"succeed": T.RESOLVED, "fail": T.FAILED},
    T.RESOLVED: {"close": T.IDLE},
    T.CANCELLED: {"close": T.IDLE},
    T.FAILED: {"close": T.IDLE},
}

_TO_STAFF = {"hand_off": R.HANDOFF_PENDING, "take_over": R.HUMAN_ACTIVE}
REPLY: Table[ReplyState] = {
    R.AI_ACTIVE: {"generate": R.AI_GENERATING, **_TO_STAFF},
    R.AI_GENERATING: {
        "suggest": R.AI_SUGGESTED,
        "auto_send": R.AUTO_SEND_PENDING,
        "clarify": R.NEEDS_CLARIFICATION,
        "drop": R.AI_ACTIVE,
        **_TO_STAFF,
    },
    R.AI_SUGGESTED: {"deliver": R.AI_SENT, "drop": R.AI_ACTIVE, "generate": R.AI_GENERATING, **_TO_STAFF},
    R.AUTO_SEND_PENDING: {
        "deliver": R.AI_SENT,
        "suggest": R.AI_SUGGESTED,
        "drop": R.AI_ACTIVE,
        "generate": R.AI_GENERATING,
        **_TO_STAFF,
    },
    R.NEEDS_CLARIFICATION: {"generate": R.AI_GENERATING, "drop": R.AI_ACTIVE, **_TO_STAFF},
    R.AI_SENT: {"rest": R.AI_ACTIVE},
    R.HANDOFF_PENDING: {"take_over": R.HUMAN_ACTIVE, "resume": R.AI_ACTIVE},
    R.HUMAN_ACTIVE: {"resume": R.AI_ACTIVE},
}

# A delivery's triggers are named for the states that they lead to, as gateways report them.
DELIVERY: Table[Delivery] = {
    state: {target.value: target for target in targets}
    for state, targets in {
        D.QUEUED: [D.LEASED, D.VOIDED, D.FAILED],
        D.LEASED: [D.SENT, D.FAILED, D.UNKNOWN],
        D.UNKNOWN: [D.SENT, D.FAILED, D.QUEUED],
        D.FAILED: [D.QUEUED, D.SENT],
        D.SENT: [D.FAILED],  # some channels report a failure late
        D.VOIDED: [],
    }.items()
}


class IllegalTransition(Exception):
    pass


def follow(table: Table[S], state: S, trigger: str) -> S:
    if trigger not in table[state]:
        raise IllegalTransition(f"{trigger!r} cannot happen in {type(state).__name__}.{state.name}")
    return table[state][trigger]
