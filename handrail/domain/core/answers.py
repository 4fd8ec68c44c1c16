"""Answering a question in the knowledge's own words, and keeping the summary that the model reads."""

import string

from handrail.domain.base import Line
from handrail.domain.core import questions
from handrail.domain.core.briefings import WINDOW
from handrail.domain.core.run import Run
from handrail.domain.entries import SummaryEntry
from handrail.domain.knowledge import Evidence, Recap, Summary
from handrail.domain.speech import Part
from handrail.domain.tools import Failure
from handrail.domain.turn import Inquiry

FOUND = ("trusted", "conflicting")
MAX_NOTED = 700  # characters of one line


def advance(run: Run, inquiry: Inquiry) -> None:
    evidence = inquiry.evidence
    if evidence is None:
        run.turn.entry.retrievals += 1
        run.start("retrieve", run.query(inquiry.words).model_copy(update={"entry": inquiry.chosen}))
    elif evidence.verdict in FOUND and evidence.passages:
        questions.give_best(run, inquiry, evidence)
    else:
        questions.fall_short(run, inquiry, evidence)


def found(run: Run, result: Evidence | Failure) -> Evidence:
    if isinstance(result, Failure):
        run.audit("knowledge", "failed", result.cause)
        return Evidence(verdict="missing")
    run.audit("knowledge", result.verdict, ", ".join(it.source for it in result.passages) or "nothing")
    return result


def on_evidence(run: Run, inquiry: Inquiry, evidence: Evidence) -> None:
    inquiry.evidence = evidence
    if not inquiry.prompted and evidence.verdict != "trusted":
        run.turn.inquiry = None


def note_turn(run: Run, ending: list[Part]) -> None:
    """Keep what the turn said for the summary, if it was more than small talk."""
    state, turn = run.state, run.turn
    outcomes = state.speech.of("outcome")
    if run.setup.model and (outcomes or not turn.small_talk):
        parts = outcomes + state.speech.of("remark", "answer") + ending  # so that a cut spares the outcomes
        said = "\n".join(part.text for part in parts)
        lines = [Line(role="customer", text=_cut(turn.words)), Line(role="ai", text=_cut(said))]
        state.notes.backlog = [*state.notes.backlog, *(it for it in lines if it.text)][-2 * WINDOW :]


def _cut(text: str) -> str:
    """Between words, since half of an id or a number would read as another."""
    if len(text) <= MAX_NOTED:
        return text
    return text[:MAX_NOTED].rstrip(string.ascii_letters + string.digits + string.punctuation) + "…"


def summarise(run: Run, at_least: int = WINDOW) -> None:
    """Runs beside the turns, so no reply waits for it."""
    state = run.state
    if len(state.notes.backlog) >= at_least and "summarise" not in state.jobs and not run.draining:
        lines, state.notes.backlog = state.notes.backlog, []
        if run.may_use_model:
            profile = state.customer.person.profile if state.customer.person else ""
            run.start("summarise", Recap(summary=state.summary, profile=profile, lines=lines))


def on_summary(run: Run, result: Summary | Failure) -> None:
    summary = Summary(failure=result.cause) if isinstance(result, Failure) else result
    run.state.counts.tokens += summary.tokens.total
    run.audit("model", "failed" if summary.failure else "summarised", summary.failure or "older turns")
    run.report(SummaryEntry(tokens=summary.tokens))
    if not summary.failure:
        run.state.summary = summary.summary[:2000]
        run.change_person(profile=summary.profile[:1000])
