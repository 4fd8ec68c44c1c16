"""Answering a question from evidence, and keeping the summary that the large model reads."""

from handrail.domain.base import Line
from handrail.domain.core import budget, handoff
from handrail.domain.core.run import Run
from handrail.domain.knowledge import Brief, Composition, Evidence, Query, Recap, Summary
from handrail.domain.records import SummaryEntry
from handrail.domain.state import Inquiry
from handrail.domain.tools import Failure, ToolCall, ToolResult

MAX_ROUNDS = 2
MAX_CALLS = 3
WINDOW = 10  # lines, which is five turns


def advance(run: Run, inquiry: Inquiry) -> None:
    state = run.state
    if inquiry.evidence is None:
        run.turn.entry.retrievals += 1
        run.start("retrieve", Query(text=inquiry.words, language=state.language))
    elif inquiry.rounds and inquiry.calls_done < len(inquiry.rounds[-1]):
        use = inquiry.rounds[-1][inquiry.calls_done]
        # Whose records are read is never the model's to say.
        mine = {name: state.account for name in run.pack.owners if name in use.arguments}
        call = ToolCall(
            tool=use.tool, arguments=use.arguments | mine, owners=run.pack.owners, customer_id=state.account
        )
        budget.make_room(run, None)
        run.start("lookup", call, label=use.tool)
    elif inquiry.prompted and run.may_use_model:
        run.start("compose", _brief(run, inquiry, inquiry.evidence))
    else:
        _quote(run, inquiry.evidence)


def _brief(run: Run, inquiry: Inquiry, evidence: Evidence) -> Brief:
    state, task = run.state, run.state.open_task
    current = {message.message_id for message in run.turn.messages}
    said = [m for m in state.recent if m.status not in ("voided", "failed") and m.id not in current]
    return Brief(
        message=inquiry.words,
        language=state.language,
        passages=evidence.passages,
        stage=state.stage,
        slots=state.memory | (task.slots if task else {}),
        summary=state.summary,
        profile=state.person.profile if state.person else "",
        lines=[Line(role=message.role, text=message.text) for message in said[-WINDOW:]],
        rounds=inquiry.rounds,
        may_call=len(inquiry.rounds) < MAX_ROUNDS and state.account is not None,
    )


def on_evidence(run: Run, inquiry: Inquiry, evidence: Evidence | Failure) -> None:
    reply = run.turn.reply
    if isinstance(evidence, Failure):
        run.audit("knowledge", "failed", evidence.cause)
        evidence = Evidence(verdict="missing")
    else:
        run.audit("knowledge", evidence.verdict, ", ".join(p.source for p in evidence.passages) or "nothing")
    if not inquiry.prompted and evidence.verdict != "trusted":
        run.turn.inquiry = None
        return
    inquiry.evidence, reply.passages = evidence, evidence.passages
    if evidence.verdict == "missing" or not evidence.passages:
        _miss(run, inquiry)
        return
    reply.content.evidence = evidence.verdict != "weak" and reply.content.evidence is not False
    reply.content.no_conflict = evidence.verdict != "conflicting" and reply.content.no_conflict is not False


def _miss(run: Run, inquiry: Inquiry) -> None:
    turn = run.turn
    turn.inquiry, turn.entry.unanswered, turn.reply.content.evidence = None, inquiry.words, False
    run.state.misses += 1
    run.remark(run.wording("no_answer"))
    if run.state.misses > 1:
        handoff.hand_off(run, "KNOWLEDGE_MISSING")


def _give(run: Run, text: str, sources: list[str]) -> None:
    run.state.misses, run.turn.inquiry, run.turn.entry.sources = 0, None, sources
    run.answer(text, sources)


def _quote(run: Run, evidence: Evidence) -> None:
    _give(run, evidence.passages[0].answer, [evidence.passages[0].source])


def on_tool(run: Run, inquiry: Inquiry, result: ToolResult | Failure) -> None:
    content = run.turn.reply.content
    if isinstance(result, ToolResult) and not budget.fits(run.state, result.data):
        run.tool_failed(inquiry.rounds[-1][inquiry.calls_done].tool, budget.TOO_MUCH)
        result = Failure(cause=budget.TOO_MUCH)
    if isinstance(result, ToolResult):
        inquiry.rounds[-1][inquiry.calls_done].result = result.data
    content.tools = isinstance(result, ToolResult) and content.tools is not False
    inquiry.calls_done += 1


def on_composed(run: Run, inquiry: Inquiry, result: Composition | Failure) -> None:
    assert inquiry.evidence is not None
    state = run.state
    written = Composition(failure=result.cause) if isinstance(result, Failure) else result
    run.spend(written.tokens)
    calls = [use for use in written.calls if use.tool in run.pack.answer_tools][:MAX_CALLS]
    if calls and len(inquiry.rounds) < MAX_ROUNDS and state.account is not None:
        inquiry.rounds.append([use.model_copy(update={"result": None}) for use in calls])
        inquiry.calls_done = 0
    elif not written.answered and not written.failure:
        run.audit("knowledge", "missing", "the evidence does not answer the question")
        _miss(run, inquiry)
    elif written.failure or not written.text.strip():
        run.turn.entry.fallback = written.failure or "no text"
        run.audit("model", "fallback", f"{run.turn.entry.fallback}; the approved entry is used")
        _quote(run, inquiry.evidence)
    else:
        _give_written(run, inquiry, inquiry.evidence, written)


def _give_written(run: Run, inquiry: Inquiry, evidence: Evidence, written: Composition) -> None:
    reply, task = run.turn.reply, run.state.open_task
    reply.findings += written.unsafe[:10]
    reply.content.safety = not reply.findings
    if inquiry.rounds and task and task.offered.get(task.asking or ""):
        reply.content.clear_subject = False  # it read records while it is unclear which is meant
    sources = [passage.source for passage in evidence.passages if passage.id in written.sources]
    sources += sorted({use.tool for uses in inquiry.rounds for use in uses if use.result is not None})
    run.audit("knowledge", "written", ", ".join(sources + reply.findings) or "no source")
    _give(run, written.text, sources)


def note_turn(run: Run) -> None:
    """Keep what the turn said for the summary, if it was more than small talk."""
    state, turn = run.state, run.turn
    if run.setup.model and turn.substantial:
        said = "\n".join(part.text for part in state.parts + turn.reply.parts)
        lines = [Line(role="customer", text=turn.text[:400]), Line(role="ai", text=said[:400])]
        state.backlog = [*state.backlog, *lines][-2 * WINDOW :]


def summarise(run: Run, at_least: int = WINDOW) -> None:
    """Runs beside the turns, so no reply waits for it."""
    state = run.state
    if len(state.backlog) >= at_least and "summarise" not in state.jobs and not run.draining:
        lines, state.backlog = state.backlog, []
        if run.may_use_model:
            profile = state.person.profile if state.person else ""
            run.start("summarise", Recap(summary=state.summary, profile=profile, lines=lines))


def on_summary(run: Run, result: Summary | Failure) -> None:
    summary = Summary(failure=result.cause) if isinstance(result, Failure) else result
    run.state.tokens += summary.tokens.total
    run.audit("model", "failed" if summary.failure else "summarised", summary.failure or "older turns")
    run.report(SummaryEntry(tokens=summary.tokens))
    if not summary.failure:
        run.state.summary = summary.summary[:2000]
        run.change_person(profile=summary.profile[:1000])
