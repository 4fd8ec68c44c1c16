"""How a question ends: answered, met with the nearest questions as choices, or left for staff.

A question that is left is a draft of its own. It does not hold up the rest of the reply, and does not go
stale when the customer moves on.
"""

from handrail.domain import gate, markup
from handrail.domain.base import Mode
from handrail.domain.core import handoff, letters, menus, replies
from handrail.domain.core.run import Run
from handrail.domain.entries import Doubt
from handrail.domain.knowledge import Evidence, Passage
from handrail.domain.speech import Draft, Part, Reply
from handrail.domain.turn import Inquiry

MAX_LEFT = 10
MAX_CITED = 3


def quote(run: Run, passages: list[Passage], words: str) -> None:
    """The customer chose these entries' questions, so their answers need no more evidence."""
    evidence = Evidence(verdict="trusted", passages=passages)
    for passage in passages:
        if passage.audience:  # since the list was sent, its file may have been marked for staff
            run.turn.inquiries.append(Inquiry(words=words or passage.question, chosen=passage.id))
        elif passage.excerpt:  # it is still only evidence
            chosen = Evidence(verdict="trusted", passages=[passage])
            run.turn.inquiries.append(Inquiry(words=words or passage.question, evidence=chosen))
        else:
            give(
                run, Inquiry(words=passage.question), evidence, _with_question(run, passage), [passage.source]
            )


def give_best(run: Run, inquiry: Inquiry, evidence: Evidence) -> None:
    """Answer in the best passage's own words. Nobody approved a document's, so its file must allow that."""
    best = evidence.passages[0]
    text = best.answer if best.excerpt else _with_question(run, best)
    if best.excerpt and run.pack.policy.quotes(best.audience):
        text = run.wording("excerpt", passage=text, source=best.url or best.source)
    elif best.excerpt:
        run.audit("knowledge", "weak", "it is a document's passage, and the pack does not quote excerpts")
        evidence = evidence.model_copy(update={"verdict": "weak"})
    give(run, inquiry, evidence, text, [best.source])


def _with_question(run: Run, passage: Passage) -> str:
    """A bare "Yes" to some other question than the customer's would pass for the answer to theirs."""
    if not passage.question:
        return passage.answer
    return run.wording("answer", question=passage.question, answer=passage.answer)


def give(
    run: Run,
    inquiry: Inquiry,
    evidence: Evidence,
    text: str,
    sources: list[str],
    findings: list[str] | None = None,
    spans: list[markup.Span] | None = None,
) -> None:
    """Add an answer to the reply, or leave it for staff if the gate doubts it."""
    turn, speech, content = run.turn, run.state.speech, inquiry.content
    turn.inquiry, run.state.dialogue.misses = None, 0
    turn.entry.sources += sources
    if evidence.passages:
        content.evidence, content.no_conflict = evidence.verdict != "weak", evidence.verdict != "conflicting"
    quoted = (markup.within(text, it.spans) for it in evidence.passages if it.source in sources)
    part = Part(kind="answer", text=text, sources=sources, spans=spans or next(filter(None, quoted), []))
    if any(passed is False for _, passed in content):
        _leave(run, inquiry, Reply(parts=[part], passages=evidence.passages, findings=findings or []))
    else:
        known = {name: passed for name, passed in speech.content if passed is not None}
        speech.content = content.model_copy(update=known)
        speech.passages += evidence.passages
        run.say(part)
        if run.setup.model:
            cited = [it for it in evidence.passages if it.source in sources]
            past = run.state.past
            past.cited = [*(it for it in past.cited if it not in cited), *cited][-MAX_CITED:]
    if inquiry.maybe:
        menus.follow_up(run, inquiry)


def may_ask_back(run: Run, inquiry: Inquiry, evidence: Evidence) -> bool:
    """Where staff send every reply, the nearest answer serves them better than a list of questions."""
    lists_titles = run.state.mode is Mode.AI_AUTO and not run.state.channel_can.by_letter
    worth = inquiry.maybe or (evidence.near and lists_titles)
    return bool(worth) and len(run.state.speech.lists) < menus.MAX_ASIDES


def _nearest_for_a_letter(run: Run, inquiry: Inquiry, evidence: Evidence) -> Passage | None:
    """A list of titles would cost a round of mail, so the approved entry that would lead it is quoted."""
    state, nearest = run.state, next(iter(evidence.near), None)
    if not (nearest and state.channel_can.by_letter and state.mode is Mode.AI_AUTO):
        return None
    requests = inquiry.maybe and not any(mark in inquiry.words for mark in "?？؟")
    unfit = nearest.excerpt or nearest.foreign or nearest.audience not in (None, "customers")
    return None if requests or unfit else nearest


def fall_short(run: Run, inquiry: Inquiry, evidence: Evidence) -> None:
    """There is no answer that can be trusted."""
    run.turn.inquiry = None
    if nearest := _nearest_for_a_letter(run, inquiry, evidence):
        run.doubt(Doubt(kind="weak", words=inquiry.words, entry_id=nearest.id))
        entry = _with_question(run, nearest)
        text = run.wording("nearest", words=menus.quoted(inquiry.words), entry=entry)
        give(run, inquiry, Evidence(verdict="trusted", passages=[nearest]), text, [nearest.source])
    elif may_ask_back(run, inquiry, evidence):
        menus.did_you_mean(run, inquiry, evidence)
    elif evidence.passages:
        give_best(run, inquiry, evidence)
    else:
        miss(run, inquiry, evidence)


def miss(run: Run, inquiry: Inquiry, evidence: Evidence) -> None:
    state, turn = run.state, run.turn
    state.dialogue.misses += turn.entry.unanswered is None  # two in one message are one miss
    turn.entry.unanswered, inquiry.content.evidence = inquiry.words, False
    away = run.pack.policy.misses_after_hours == "leave" and run.staff_return()
    if state.dialogue.misses > 1 and not away:
        handoff.hand_off(run, "KNOWLEDGE_MISSING")
    else:
        unknown = Part(kind="remark", text=run.wording("no_answer"))
        _leave(run, inquiry, Reply(parts=[unknown], passages=evidence.passages))


def pass_on(run: Run, words: str, reason: str) -> None:
    """Leave a request that only staff can carry out. It is no gap in the knowledge."""
    run.audit("task", "left for staff", reason)
    blank = Reply(parts=[Part(kind="remark", text=run.wording("no_answer"))])
    _file(run, Inquiry(words=words, content=gate.Content(evidence=False)), blank, reason)


def _leave(run: Run, inquiry: Inquiry, reply: Reply) -> None:
    nearest = reply.passages[0].id if reply.passages else None
    run.doubt(Doubt(kind="weak" if nearest else "unanswered", words=inquiry.words, entry_id=nearest))
    _file(run, inquiry, reply, "KNOWLEDGE_MISSING")


def _file(run: Run, inquiry: Inquiry, reply: Reply, reason: str) -> None:
    state = run.state
    if len(state.left) >= MAX_LEFT:
        handoff.hand_off(run, reason)
        return
    reply.content, reply.question = inquiry.content, inquiry.words
    checks = replies.checks_for(run, reply)
    run.turn.left = gate.failed(checks)
    if all(draft.reply.question != reply.question for draft in state.left):
        state.left.append(Draft(id=run.new_id(), reply=reply, checks=checks, since=run.now))
        replies.announce(run, reply, checks)
    if state.mode is Mode.AI_AUTO and not state.redis.paused:
        letters.notify(run, run.notice("passed_on", words=menus.words_if_partial(run, inquiry.words)))
