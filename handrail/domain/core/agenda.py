"""What the core does next: the first rule in `RULES` that applies.

A task needs no turn in order to move. An approval, a result or a timer moves it, and it only adds to the
pending speech. A turn is opened when the customer writes, or because there is something to say.
"""

from enum import Enum, auto

from handrail.domain.core import (
    acting,
    answers,
    holds,
    inbox,
    later,
    letters,
    locks,
    openings,
    recalls,
    rechecks,
    replies,
    rounds,
    timers,
    turns,
)
from handrail.domain.core.run import Run
from handrail.domain.core.walk import walk
from handrail.domain.turn import Inquiry


class Then(Enum):
    """What a rule gives if it applies."""

    GO_ON = auto()  # from the first rule again
    WAIT = auto()  # for another event


def _read_redis(run: Run) -> Then | None:
    state = run.state
    if "sync" in state.jobs:
        return Then.WAIT
    state.redis.stale = state.redis.stale or holds.open_writes(run) != state.redis.stated
    state.redis.stale |= inbox.terms_are_old(run)
    if not inbox.wants_sync(state):
        return None
    if not run.draining:
        inbox.sync(run)
    return Then.WAIT


def _take_back_recalled(run: Run) -> Then | None:
    return Then.GO_ON if recalls.take_back(run) else None


def _review_held_reply(run: Run) -> Then | None:
    return Then.GO_ON if replies.review_hold(run) else None


def _wait_for_jobs(run: Run) -> Then | None:
    return Then.WAIT if run.state.occupied else None


def _review_settled_writes(run: Run) -> Then | None:
    return Then.GO_ON if rechecks.review(run) else None


def _serve_staff(run: Run) -> Then | None:
    return Then.GO_ON if acting.lapse(run) or acting.advance(run) else None


def _attend_the_lock(run: Run) -> Then | None:
    return Then.GO_ON if locks.attend(run) else None


def _open_request(run: Run) -> Then | None:
    return Then.GO_ON if openings.advance(run) else None


def _take_messages(run: Run) -> Then | None:
    if timers.quiet_until(run):
        return Then.WAIT
    return Then.GO_ON if run.state.must_read and turns.take_messages(run) else None


def _converse(run: Run) -> Then | None:
    talk = run.state.turn and run.state.turn.talk
    return Then.GO_ON if talk and (rounds.advance(run, talk) or rounds.carry_out(run, talk)) else None


def _understand(run: Run) -> Then | None:
    turn = run.state.turn
    if not (turn and turn.fresh and turn.reading):
        return None
    turns.understand(run, turn.reading)
    return Then.GO_ON


def _answer_questions(run: Run) -> Then | None:
    turn = run.state.turn
    if not (turn and (turn.inquiry or turn.inquiries)):
        return None
    turn.inquiry = turn.inquiry or turn.inquiries.pop(0)
    answers.advance(run, turn.inquiry)
    return Then.GO_ON


def _carry_out_agreed_writes(run: Run) -> Then | None:
    state, agreed = run.state, holds.next_write(run.state)
    if state.must_read or not (agreed and agreed.proposal):  # a message may say "wait"
        return None
    if not holds.has(run, agreed.proposal):
        return Then.GO_ON if holds.give_up(run, agreed, agreed.proposal) else Then.WAIT
    if agreed.begun:
        later.carry_out(run, agreed, agreed.proposal)
        return Then.GO_ON
    if agreed is state.agreed_by_staff:
        acting.walk_for_staff(run, agreed)
        return Then.GO_ON
    if not agreed.proposal.approved_by:
        return None  # it is the open task, which the customer's own turn walks
    walk(run, agreed)
    return Then.GO_ON


def _send_postscripts(run: Run) -> Then | None:
    state = run.state
    if not state.postscripts or state.turn or state.has_news:
        return None
    letters.send_postscripts(run)
    return Then.GO_ON


def _open_turn_for_news(run: Run) -> Then | None:
    state = run.state
    if state.turn:
        return None
    if not state.has_news:
        return Then.WAIT
    replies.wake(run, "there is news for the customer")
    return Then.GO_ON


def _walk_open_task(run: Run) -> Then | None:
    state, speech = run.state, run.state.speech
    if speech.proposal_id and not state.proposer(speech.proposal_id):
        speech.drop("prompt")  # its proposal was withdrawn while the reply was being made
    if state.with_staff or speech.of("prompt") or not state.open_task:
        return None
    turns.ask(run, state.open_task)
    return Then.GO_ON


def _finish_talk(run: Run) -> Then | None:
    return Then.GO_ON if run.turn.talk and rounds.finish(run, run.turn.talk) else None


def _search_for_stage(run: Run) -> Then | None:
    if not turns.stage_searches(run):
        return None
    run.turn.inquiry = Inquiry(words=run.turn.words, prompted=False)
    return Then.GO_ON


def _reply(run: Run) -> Then:
    turns.reply(run)
    return Then.GO_ON


RULES = (
    _read_redis,
    _take_back_recalled,
    _review_held_reply,
    _wait_for_jobs,
    _review_settled_writes,
    _serve_staff,
    _attend_the_lock,
    _open_request,
    _take_messages,
    _converse,
    _understand,
    _answer_questions,
    _carry_out_agreed_writes,
    _send_postscripts,
    _open_turn_for_news,  # the rest have a turn
    _walk_open_task,
    _finish_talk,
    _search_for_stage,
    _reply,
)


def advance(run: Run) -> bool:
    """Do the next thing. False when there is nothing to do until another event comes."""
    return next(then for rule in RULES if (then := rule(run))) is Then.GO_ON
