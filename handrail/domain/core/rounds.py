"""The model's part in a turn. `Talk.next` says where it stands.

    digest -> round -> walk -> vet -> reply

A round that calls tools is followed by another. So is a walk that stops where the model may help, and a
first check that holds its words. A turn whose reply is all the pack's own text needs no check.
"""

from handrail.domain import arithmetic, calls, markup, result_uses
from handrail.domain.core import briefings, lookups, questions, requests
from handrail.domain.core.run import Run
from handrail.domain.knowledge import Evidence, Passage, ToolUse
from handrail.domain.pack import RecordSlot, ResultSlot, VariantSlot
from handrail.domain.state import Running
from handrail.domain.talk import CALCULATE, SEARCH, Move, Talk
from handrail.domain.tools import Failure, ToolCall, ToolResult
from handrail.domain.turn import Inquiry
from handrail.domain.understanding import (
    Cancel,
    Command,
    Continue,
    Decline,
    Extraction,
    Fallback,
    Give,
    Question,
    Reading,
    SetSlot,
    Start,
)
from handrail.domain.vetting import Verdict, verdict_of

MAX_ROUNDS = 6
MAX_STOPS = 2
MAX_CALLS = 10  # in one round
MAX_PASSAGES = 8
DIGEST = "digest "  # opens the subject of its lookups
AHEAD = "ahead"  # the subject of a search that the model has not asked for


def advance(run: Run, talk: Talk) -> bool:
    """Start whatever must be read before the next round, or else that round."""
    if talk.next == "digest":
        talk.next, talk.facts = "round", {}
        for name, slot in run.pack.records.items() if run.state.account else []:
            call = _listing(run, slot)
            run.start("lookup", calls.with_used_fields(run.pack, call), None, DIGEST + name, call.tool, True)
        if run.turn.fresh and (asked := _questions(run)):
            run.start("retrieve", run.query(asked[0].words[:1000]), subject=AHEAD)
    elif talk.next != "round":
        return False
    elif talk.searches:
        _search(run, talk)
    elif not run.may_use_model:
        _give_up(run, talk, "the token budget is spent")
    else:
        talk.rounds += 1
        run.start("converse", briefings.briefing(run, talk, may_call=talk.rounds < MAX_ROUNDS))
    return True


def _listing(run: Run, slot: RecordSlot) -> ToolCall:
    return calls.for_records(run.pack, slot, run.given(), run.state.account, many=True)


def _questions(run: Run) -> list[Question]:
    """What the local reader took for questions. The model would spend a round on asking for a search."""
    commands = run.turn.reading.extraction.commands if run.turn.reading else []
    return [it for it in commands if isinstance(it, Question)]


def _search(run: Run, talk: Talk) -> None:
    run.turn.entry.retrievals += 1
    text = str(talk.results[talk.searches[0]].arguments.get("query") or run.turn.words)
    run.start("retrieve", run.query(text[:1000]))


def _give_up(run: Run, talk: Talk, cause: str) -> None:
    """Commands that were carried out stand, so the local reader takes only a turn that has had none."""
    run.do_without_model(cause)
    talk.next, talk.stops = "walk", MAX_STOPS
    if run.turn.fresh and run.turn.reading:
        run.turn.talk, run.turn.extraction = None, run.turn.reading.extraction


def on_move(run: Run, talk: Talk, result: Move | Failure) -> None:
    turn = run.turn
    move = Move(extraction=Extraction(failure=result.cause)) if isinstance(result, Failure) else result
    run.spend(move.extraction.tokens)
    if cause := move.extraction.failure or (move.calls and talk.rounds >= MAX_ROUNDS and "too many rounds"):
        _give_up(run, talk, cause)
        return
    if move.calls:
        _call(run, talk, move.calls[:MAX_CALLS])
        return
    talk.next, talk.refused = "walk", False
    talk.say, talk.spans = markup.read(move.say, links=False)  # first, so that the check reads what is sent
    talk.asks, talk.sources = move.asks, move.sources
    if turn.fresh and turn.reading:
        turn.extraction = move.extraction
        _weigh_consent(run, talk, turn.reading, move)
    else:  # it may mend its commands, but what code is about to ask has not been answered yet
        mends = () if talk.again == "held" else ("start", "give", "set", "fallback", "cancel")
        talk.waiting = [it for it in move.extraction.commands if it.do in ("question", "speak", *mends)]


def _weigh_consent(run: Run, talk: Talk, reading: Reading, move: Move) -> None:
    """Consent takes the rules' key and the model's, so the model can only refuse."""
    task, commands = run.state.open_task, move.extraction.commands
    proposed = bool(task and task.proposal)
    reading.consent = "no" if proposed and reading.consent == "no" else None
    reading.bare = reading.bare and reading.leads_with_yes
    if not (task and proposed and move.unqualified) or _touch(commands, task.id):
        return
    if reading.leads_with_yes and run.state.on_offer is None:
        reading.consent, talk.waiting = "yes", commands
        run.turn.extraction = move.extraction.model_copy(update={"commands": []})
    else:
        reading.consent = "ambiguous"


def _touch(commands: list[Command], task_id: str) -> bool:
    """Whether any of them is about this task. A value or a fallback is about the task named before it."""
    about: str | None = task_id
    for command in commands:
        if isinstance(command, Start):
            about = None
        elif isinstance(command, Give | Cancel | Continue) and command.task:
            about = command.task
        steers = isinstance(command, Give | Cancel | Continue | SetSlot | Fallback)
        if isinstance(command, Decline) or (steers and about == task_id):
            return True
    return False


def _call(run: Run, talk: Talk, asked: list[ToolUse]) -> None:
    pack, account = run.pack, run.state.account
    for use in asked:
        place, use = len(talk.results), use.model_copy(update={"result": None})
        talk.results.append(use)
        if use.tool == CALCULATE:
            use.result = arithmetic.calculate(str(use.arguments.get("expression")))
        elif use.tool == SEARCH:
            talk.searches.append(place)
        elif use.tool in pack.answer_tools and (account or use.tool in pack.public):
            call = calls.for_model(pack, use.tool, use.arguments, account)
            run.start("lookup", call, None, str(place), use.tool, True)
    if talk.searches:
        _search(run, talk)


def on_lookup(run: Run, talk: Talk, job: Running, result: ToolResult | Failure) -> None:
    if job.subject.startswith(DIGEST):
        name = job.subject.removeprefix(DIGEST)
        talk.records[name] = briefings.digest_of(run, run.pack.records[name], result)
        if isinstance(result, ToolResult):
            lookups.share(talk, _listing(run, run.pack.records[name]), result.data)
    elif isinstance(result, ToolResult):
        use = talk.results[int(job.subject)]
        use.result = briefings.within_room(talk, result.data)
        call = calls.for_model(run.pack, use.tool, use.arguments, run.state.account)
        if not (call.private or call.records or result_uses.read_as(run.pack, use.tool)):
            lookups.share(talk, call, result.data)  # a flow would be given the very same
    else:
        talk.outage |= lookups.is_outage(result)


def on_evidence(run: Run, talk: Talk, job: Running, evidence: Evidence) -> None:
    found = {it.id: it for it in [*evidence.passages, *evidence.near]}
    if job.subject != AHEAD:
        talk.results[talk.searches.pop(0)].result = {"passages": [*found]}
    elif evidence.verdict != "trusted" and any(it.maybe for it in _questions(run)):
        return  # it may well be a request, for which the small model will do
    else:
        run.turn.entry.retrievals += 1
    talk.passages = [*({it.id: it for it in talk.passages} | found).values()][-MAX_PASSAGES:]
    if evidence.verdict == "conflicting":
        talk.conflicting += [it.id for it in evidence.passages]


def carry_out(run: Run, talk: Talk) -> bool:
    """The commands that came beside a yes, or in a later round."""
    task = run.state.open_task
    if run.turn.fresh or not talk.waiting or (task and task.proposal and task.proposal.consented):
        return False
    commands, talk.waiting = talk.waiting, []
    if any(isinstance(it, Give) and it.slots for it in commands):  # the customer never gave the wrong key
        lost = {run.text(slot.missing) for slot in run.pack.slots.values() if hasattr(slot, "missing")}
        run.state.speech.parts = [part for part in run.state.speech.parts if part.text not in lost]
    run.state.speech.drop("prompt")
    requests.serve(run, commands)
    return True


def after_proof(run: Run) -> None:
    """A guest's request was read with no records in view, so the model looks at it again."""
    if run.may_use_model and run.state.account and (turn := run.state.turn) and not turn.entry.fallback:
        talk = turn.talk = turn.talk or Talk()
        talk.next, talk.again = "digest", "proved"


def finish(run: Run, talk: Talk) -> bool:
    """The walk has stopped. False once the reply can be made."""
    if talk.next != "walk":
        return False
    if talk.stops < MAX_STOPS and talk.rounds < MAX_ROUNDS and _could_help(run, talk):
        talk.next, talk.again, talk.stops = "round", "stopped", talk.stops + 1
    elif talk.say:
        talk.next = "vet"
        run.start("vet", briefings.draft(run, talk))
    else:
        talk.next = "reply"
        for passage in (it for it in talk.passages if it.id in talk.sources):
            evidence = (
                Evidence(verdict="weak", passages=[passage])
                if passage.foreign
                else _evidence(talk, [passage])
            )
            questions.give_best(run, Inquiry(words=run.turn.words), evidence)
    return True


def _evidence(talk: Talk, cited: list[Passage]) -> Evidence:
    """A model has read these, so how well their wording matches the question no longer counts."""
    conflict = any(it.id in talk.conflicting for it in cited)
    return Evidence(verdict="conflicting" if conflict else "trusted", passages=cited)


def _could_help(run: Run, talk: Talk) -> bool:
    """Whether the walk ended in a refusal, or at candidates that the model has not seen."""
    speech = run.state.speech
    if speech.proposal_id or talk.held:
        return False
    menu = speech.menu
    slot = run.pack.slots.get(menu.slot.partition("#")[0]) if menu else None
    unseen = isinstance(slot, VariantSlot | ResultSlot) and menu != run.state.menu
    return talk.refused or (unseen and not (talk.asks or talk.stops))


def on_verdict(run: Run, talk: Talk, result: Verdict | Failure) -> None:
    state, turn, verdict = run.state, run.turn, verdict_of(result)
    if verdict.tokens.total:
        run.spend(verdict.tokens)
    findings = verdict.findings[:10]
    if findings and not (talk.held or verdict.failure) and talk.rounds < MAX_ROUNDS:
        run.audit("model", "held", ", ".join(findings))
        talk.next, talk.again, talk.held = "round", "held", [verdict.fault] if verdict.fault else findings
        return
    talk.next, words, talk.say = "reply", talk.say, ""
    cited = [it for it in talk.passages if it.id in talk.sources]
    read = {it.tool for it in talk.results if it.result is not None} - {SEARCH, CALCULATE}
    if not (cited or read or talk.asks):
        read = {slot.all.tool for name, slot in run.pack.records.items() if talk.records.get(name)}
    sources = [it.source for it in cited] + sorted(read)
    run.audit("knowledge", "written", ", ".join(sources + findings) or "no source")
    inquiry = Inquiry(words=turn.words)
    inquiry.content.safety, inquiry.content.tools = (
        not findings,
        not talk.outage if read or talk.outage else None,
    )
    misses = state.dialogue.misses
    questions.give(run, inquiry, _evidence(talk, cited), words, sources, findings, talk.spans)
    if turn.entry.unanswered or not sources:
        state.dialogue.misses = misses
    if not any(part.text == words for part in state.speech.parts):
        return
    if talk.asks and not (state.speech.proposal_id or state.customer.verifying):
        for prompt in state.speech.of("prompt"):
            prompt.text, prompt.menu = "", None  # it stays, or the task would be walked again
        state.dialogue.question = words[:1000]
    state.dialogue.model_asked = not any(part.text for part in state.speech.of("prompt"))
