"""Answering a question from evidence, and keeping the summary that the large model reads."""

from handrail.domain.base import Line
from handrail.domain.calls import for_model
from handrail.domain.core import budget, outbox, questions, tries
from handrail.domain.core.run import Run
from handrail.domain.entries import SummaryEntry
from handrail.domain.knowledge import Brief, Composition, Evidence, Query, Recap, Summary
from handrail.domain.speech import Part
from handrail.domain.tools import Failure, ToolResult
from handrail.domain.turn import Inquiry

MAX_ROUNDS = 2
MAX_CALLS = 3
WINDOW = 10  # lines, which is five turns
FOUND = ("trusted", "conflicting")


def advance(run: Run, inquiry: Inquiry) -> None:
    state, evidence = run.state, inquiry.evidence
    if evidence is None:
        run.turn.entry.retrievals += 1
        run.start("retrieve", Query(text=inquiry.query or inquiry.words, language=state.language))
    elif inquiry.rounds and inquiry.calls_done < len(inquiry.rounds[-1]):
        use = inquiry.rounds[-1][inquiry.calls_done]
        call = for_model(run.pack, use.tool, use.arguments, state.account)
        budget.make_room(run, None)
        run.start("lookup", call, label=use.tool)
    elif inquiry.prompted and run.may_use_model and _has_material(run, inquiry, evidence):
        run.start("compose", _brief(run, inquiry, evidence))
    else:
        _without_a_model(run, inquiry, evidence)


def _has_material(run: Run, inquiry: Inquiry, evidence: Evidence) -> bool:
    """Whether the model could write an answer that is worth having."""
    if evidence.verdict in FOUND:
        return True
    for_staff = evidence.passages and not questions.may_ask_back(run, inquiry, evidence)
    return not inquiry.maybe and bool(for_staff or (run.pack.answer_tools and run.state.account))


def _brief(run: Run, inquiry: Inquiry, evidence: Evidence) -> Brief:
    state, task = run.state, run.state.open_task
    return Brief(
        message=inquiry.words,
        language=state.language,
        passages=evidence.passages,
        stage=state.dialogue.stage,
        slots=state.memory | (task.slots if task else {}),
        summary=state.summary,
        profile=state.customer.person.profile if state.customer.person else "",
        lines=outbox.earlier_lines(run)[-WINDOW:],
        rounds=inquiry.rounds,
        may_call=len(inquiry.rounds) < MAX_ROUNDS and state.account is not None,
    )


def on_evidence(run: Run, inquiry: Inquiry, evidence: Evidence | Failure) -> None:
    if isinstance(evidence, Failure):
        run.audit("knowledge", "failed", evidence.cause)
        evidence = Evidence(verdict="missing")
    else:
        run.audit("knowledge", evidence.verdict, ", ".join(p.source for p in evidence.passages) or "nothing")
    inquiry.evidence = evidence
    if not inquiry.prompted and evidence.verdict != "trusted":
        run.turn.inquiry = None


def _without_a_model(run: Run, inquiry: Inquiry, evidence: Evidence) -> None:
    inquiry.content.tools = None  # an approved entry owes nothing to the calls that were tried
    if evidence.verdict in FOUND and evidence.passages:
        questions.give_best(run, inquiry, evidence)
    else:
        questions.fall_short(run, inquiry, evidence)


def on_tool(run: Run, inquiry: Inquiry, result: ToolResult | Failure) -> None:
    if isinstance(result, ToolResult) and not budget.fits(run.state, result.data):
        run.tool_failed(inquiry.rounds[-1][inquiry.calls_done].tool, budget.TOO_MUCH)
        result = Failure(cause=budget.TOO_MUCH)
    if isinstance(result, ToolResult):
        inquiry.rounds[-1][inquiry.calls_done].result = result.data
    inquiry.content.tools = isinstance(result, ToolResult) and inquiry.content.tools is not False
    inquiry.calls_done += 1


def on_composed(run: Run, inquiry: Inquiry, result: Composition | Failure) -> None:
    state, evidence = run.state, inquiry.evidence
    assert evidence is not None
    written = Composition(failure=result.cause) if isinstance(result, Failure) else result
    run.spend(written.tokens)
    calls = [use for use in written.calls if use.tool in run.pack.answer_tools][:MAX_CALLS]
    if calls and len(inquiry.rounds) < MAX_ROUNDS and state.account is not None:
        inquiry.rounds.append([use.model_copy(update={"result": None}) for use in calls])
        inquiry.calls_done = 0
    elif not written.answered and not written.failure:
        run.audit("knowledge", "missing", "the evidence does not answer the question")
        ask_back = evidence.verdict not in FOUND and questions.may_ask_back(run, inquiry, evidence)
        questions.fall_short(run, inquiry, evidence if ask_back else Evidence(verdict="missing"))
    elif written.failure or not written.text.strip():
        run.turn.entry.fallback = written.failure or "no text"
        run.audit("model", "fallback", f"{run.turn.entry.fallback}; the approved entries are used")
        _without_a_model(run, inquiry, evidence)
    else:
        _give_written(run, inquiry, evidence, written)


def _give_written(run: Run, inquiry: Inquiry, evidence: Evidence, written: Composition) -> None:
    task, findings = run.state.open_task, written.unsafe[:10]
    cited = [passage.source for passage in evidence.passages if passage.id in written.sources]
    tools = sorted({use.tool for uses in inquiry.rounds for use in uses if use.result is not None})
    if evidence.verdict not in FOUND:
        if tools and not cited:  # the customer's own records are all its evidence
            evidence = Evidence(verdict="missing")
        elif not evidence.passages or questions.may_ask_back(run, inquiry, evidence):
            questions.fall_short(run, inquiry, evidence)
            return
    inquiry.content.safety = not findings
    if inquiry.rounds and task and task.offered.get(task.asking or ""):
        inquiry.content.clear_subject = False  # it read records while it is unclear which is meant
    run.audit("knowledge", "written", ", ".join(cited + tools + findings) or "no source")
    questions.give(run, inquiry, evidence, written.text, cited + tools, findings)


def note_turn(run: Run, ending: list[Part]) -> None:
    """Keep what the turn said for the summary, if it was more than small talk."""
    state, turn = run.state, run.turn
    if run.setup.model and (tries.agreed(run) or not turn.small_talk):
        said = "\n".join(part.text for part in state.speech.statements + ending)
        lines = [Line(role="customer", text=turn.words[:400]), Line(role="ai", text=said[:400])]
        state.notes.backlog = [*state.notes.backlog, *lines][-2 * WINDOW :]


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
