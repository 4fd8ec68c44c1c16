"""The state machines, as tables of state -> trigger -> state.

They are small and coupled, not one product machine. `MODE` says who owns the conversation, `REPLY` what is
happening to the next reply, `TASK` where one request stands, and `DELIVERY` where one outgoing message is.
People see these four, and every move is in the audit trail. One more is the core's own bookkeeping:
`AGREEMENT` says which answers would count as a yes.

The core changes a state only through `follow`. The docs draw these tables.
"""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeVar

from handrail.domain.base import Mode


class TaskState(StrEnum):
    IDLE = "IDLE"
    COLLECTING_SLOTS = "COLLECTING_SLOTS"
    AWAITING_CONFIRM = "AWAITING_CONFIRM"
    AWAITING_APPROVAL = "AWAITING_APPROVAL"
    DISPATCHING_MCP = "DISPATCHING_MCP"
    WAITING = "WAITING"  # between two calls of one proposal: for the shop, or to read the records again
    RESOLVED = "RESOLVED"
    PARTLY_DONE = "PARTLY_DONE"  # some of its calls were made, and the rest never will be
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


class Agreement(StrEnum):
    SHOWN = auto()  # for the first time, so a bare "ok" is a yes
    SHOWN_AGAIN = auto()  # something else has been said since, so only a clear yes counts
    QUERIED = auto()  # the customer was asked whether they still want it, so a no drops it
    AGREED = auto()  # at its first showing
    AGREED_LATER = auto()


class ModeTrigger(StrEnum):
    AUTOMATE = auto()
    HAND_OVER = auto()
    ASSIST = auto()


class TaskTrigger(StrEnum):
    CANCEL = auto()
    FAIL = auto()
    START = auto()
    DISPUTE = auto()
    PROPOSE = auto()
    READ = auto()
    FILE = auto()
    DISPATCH = auto()
    WITHDRAW = auto()
    SUCCEED = auto()
    LOSE_TRACK = auto()
    WAIT = auto()
    STOP_SHORT = auto()
    CLOSE = auto()


class ReplyTrigger(StrEnum):
    HAND_OFF = auto()
    TAKE_OVER = auto()
    GENERATE = auto()
    SUGGEST = auto()
    AUTO_SEND = auto()
    CLARIFY = auto()
    DROP = auto()
    DELIVER = auto()
    REST = auto()
    RELEASE = auto()
    RESUME = auto()


class AgreementTrigger(StrEnum):
    SHOW_AGAIN = auto()
    QUERY = auto()
    AGREE = auto()
    SUSPEND = auto()  # another message followed the yes


S = TypeVar("S", bound=StrEnum)
Trigger = TypeVar("Trigger", bound=StrEnum)
Table = Mapping[S, Mapping[Trigger, S]]
T, R, D, A = TaskState, ReplyState, Delivery, Agreement

MODE: Table[Mode, ModeTrigger] = {
    Mode.AI_ASSIST: {ModeTrigger.AUTOMATE: Mode.AI_AUTO, ModeTrigger.HAND_OVER: Mode.HUMAN_ONLY},
    Mode.AI_AUTO: {ModeTrigger.ASSIST: Mode.AI_ASSIST, ModeTrigger.HAND_OVER: Mode.HUMAN_ONLY},
    Mode.HUMAN_ONLY: {ModeTrigger.ASSIST: Mode.AI_ASSIST, ModeTrigger.AUTOMATE: Mode.AI_AUTO},
}

_GIVE_UP = {TaskTrigger.CANCEL: T.CANCELLED, TaskTrigger.FAIL: T.FAILED}
TASK: Table[TaskState, TaskTrigger] = {
    T.IDLE: {TaskTrigger.START: T.COLLECTING_SLOTS, TaskTrigger.DISPUTE: T.OUTCOME_UNKNOWN},
    T.COLLECTING_SLOTS: {
        TaskTrigger.PROPOSE: T.AWAITING_CONFIRM,
        TaskTrigger.READ: T.DISPATCHING_MCP,
        **_GIVE_UP,
    },
    T.AWAITING_CONFIRM: {
        TaskTrigger.FILE: T.AWAITING_APPROVAL,
        TaskTrigger.DISPATCH: T.DISPATCHING_MCP,
        TaskTrigger.WITHDRAW: T.COLLECTING_SLOTS,
        **_GIVE_UP,
    },
    T.AWAITING_APPROVAL: {
        TaskTrigger.DISPATCH: T.DISPATCHING_MCP,
        TaskTrigger.WITHDRAW: T.COLLECTING_SLOTS,
        # Only for a later call, which staff may refuse, or make themselves in the shop:
        TaskTrigger.STOP_SHORT: T.PARTLY_DONE,
        TaskTrigger.SUCCEED: T.RESOLVED,
        TaskTrigger.WAIT: T.WAITING,
        **_GIVE_UP,
    },
    T.DISPATCHING_MCP: {
        TaskTrigger.SUCCEED: T.RESOLVED,
        TaskTrigger.FAIL: T.FAILED,
        TaskTrigger.LOSE_TRACK: T.OUTCOME_UNKNOWN,
        TaskTrigger.WAIT: T.WAITING,
    },
    T.WAITING: {
        TaskTrigger.DISPATCH: T.DISPATCHING_MCP,
        TaskTrigger.FILE: T.AWAITING_APPROVAL,
        TaskTrigger.STOP_SHORT: T.PARTLY_DONE,
    },
    T.OUTCOME_UNKNOWN: {
        TaskTrigger.SUCCEED: T.RESOLVED,
        TaskTrigger.FAIL: T.FAILED,
        TaskTrigger.WAIT: T.WAITING,
    },
    T.PARTLY_DONE: {TaskTrigger.CLOSE: T.IDLE},
    T.RESOLVED: {TaskTrigger.CLOSE: T.IDLE},
    T.CANCELLED: {TaskTrigger.CLOSE: T.IDLE},
    T.FAILED: {TaskTrigger.CLOSE: T.IDLE},
}

_TO_STAFF = {ReplyTrigger.HAND_OFF: R.HANDOFF_PENDING, ReplyTrigger.TAKE_OVER: R.HUMAN_ACTIVE}
REPLY: Table[ReplyState, ReplyTrigger] = {
    R.AI_ACTIVE: {ReplyTrigger.GENERATE: R.AI_GENERATING, **_TO_STAFF},
    R.AI_GENERATING: {
        ReplyTrigger.SUGGEST: R.AI_SUGGESTED,
        ReplyTrigger.AUTO_SEND: R.AUTO_SEND_PENDING,
        ReplyTrigger.CLARIFY: R.NEEDS_CLARIFICATION,
        ReplyTrigger.DROP: R.AI_ACTIVE,
        **_TO_STAFF,
    },
    R.AI_SUGGESTED: {
        ReplyTrigger.DELIVER: R.AI_SENT,
        ReplyTrigger.DROP: R.AI_ACTIVE,
        ReplyTrigger.GENERATE: R.AI_GENERATING,
        **_TO_STAFF,
    },
    R.AUTO_SEND_PENDING: {
        ReplyTrigger.DELIVER: R.AI_SENT,
        ReplyTrigger.SUGGEST: R.AI_SUGGESTED,
        ReplyTrigger.DROP: R.AI_ACTIVE,
        ReplyTrigger.GENERATE: R.AI_GENERATING,
        **_TO_STAFF,
    },
    R.NEEDS_CLARIFICATION: {
        ReplyTrigger.GENERATE: R.AI_GENERATING,
        ReplyTrigger.DROP: R.AI_ACTIVE,
        **_TO_STAFF,
    },
    R.AI_SENT: {ReplyTrigger.REST: R.AI_ACTIVE},
    R.HANDOFF_PENDING: {ReplyTrigger.TAKE_OVER: R.HUMAN_ACTIVE, ReplyTrigger.RESUME: R.AI_ACTIVE},
    R.HUMAN_ACTIVE: {ReplyTrigger.RELEASE: R.HANDOFF_PENDING, ReplyTrigger.RESUME: R.AI_ACTIVE},
}

# A delivery's triggers are the states that they lead to, as gateways report them.
DELIVERY: Table[Delivery, Delivery] = {
    state: {target: target for target in targets}
    for state, targets in {
        D.QUEUED: [D.LEASED, D.VOIDED, D.FAILED],
        D.LEASED: [D.SENT, D.FAILED, D.UNKNOWN],
        D.UNKNOWN: [D.SENT, D.FAILED, D.QUEUED],
        D.FAILED: [D.QUEUED, D.SENT],
        D.SENT: [D.FAILED],  # some channels report a failure late
        D.VOIDED: [],
    }.items()
}

_ASKED_AGAIN = {
    AgreementTrigger.SHOW_AGAIN: A.SHOWN_AGAIN,
    AgreementTrigger.QUERY: A.QUERIED,
    AgreementTrigger.AGREE: A.AGREED_LATER,
}
AGREEMENT: Table[Agreement, AgreementTrigger] = {
    A.SHOWN: {AgreementTrigger.SHOW_AGAIN: A.SHOWN_AGAIN, AgreementTrigger.AGREE: A.AGREED},
    A.SHOWN_AGAIN: _ASKED_AGAIN,
    A.QUERIED: _ASKED_AGAIN,
    A.AGREED: {AgreementTrigger.SUSPEND: A.SHOWN},
    A.AGREED_LATER: {AgreementTrigger.SUSPEND: A.SHOWN_AGAIN},
}


class IllegalTransition(Exception):
    pass


def follow(table: Table[S, Trigger], state: S, trigger: Trigger) -> S:
    if trigger not in table[state]:
        raise IllegalTransition(f"{trigger.name} cannot happen in {type(state).__name__}.{state.name}")
    return table[state][trigger]
