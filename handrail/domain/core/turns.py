"""The stages of a turn: merge the fragments, understand them, ask what comes next, reply."""

from babel.lists import format_list

from handrail.domain.core import (
    answers,
    commands,
    handoff,
    letters,
    menus,
    notices,
    replies,
    screens,
    tasks,
    tries,
    unanswered,
    units,
)
from handrail.domain.core.run import Run
from handrail.domain.core.walk import walk
from handrail.domain.languages import cldr
from handrail.domain.machines import AgreementTrigger
from handrail.domain.signals import MAX_TEXT
from handrail.domain.speech import Part
from handrail.domain.talk import Talk
from handrail.domain.task import Task
from handrail.domain.tools import Failure
from handrail.domain.understanding import Extraction, Reading, Scene, Start

MAX_FRAGMENTS = 20


def take_messages(run: Run) -> bool:
    """Have the unread messages read, if the turn can take them now."""
    if not _merge(run):
        return False
    if run.turn.messages[-1].tapped:
        run.turn.reading = Reading()
    else:
        run.start("understand", _scene(run))
    return True


def _merge(run: Run) -> bool:
    """Take unread messages into the turn, unless it has already acted on those that it has."""
    state = run.state
    turn = replies.open_turn(run, "the customer wrote")
    task = state.open_task
    if task and task.proposal and task.proposal.consented:
        # 确认, then 等等: the yes has caused nothing yet, so it is read again with what followed it.
        task.proposal.move(AgreementTrigger.SUSPEND)
        run.audit("consent", "suspended", "another message followed", subject=task.proposal.id)
        turn.fresh = True
        if state.unread[0].tapped:
            turn.messages = []
    elif turn.messages and not turn.fresh:
        return False
    taken = 0
    for message in state.unread:
        full = len(turn.messages) >= MAX_FRAGMENTS or len(turn.text + message.text) > MAX_TEXT
        if turn.messages and (
            full or message.tapped or turn.messages[-1].tapped
        ):  # a tap is a turn of its own
            break
        turn.messages.append(message)
        taken += 1
    if not taken:
        if turn.reading:
            # A yes counts only if it is all that was said.
            turn.reading.consent, turn.reading.leads_with_yes = None, False
        return False
    state.unread = state.unread[taken:]
    turn.fresh, state.speech.question = True, turn.text
    turn.reading = turn.extraction = turn.talk = turn.unclear_at = None
    return True


def _scene(run: Run) -> Scene:
    state, task, turn, menu = run.state, run.state.open_task, run.turn, run.state.on_offer
    fragments = [message.text.strip() for message in turn.messages]
    return Scene(
        text=turn.words,
        fragments=fragments if len(fragments) > 1 and not turn.reading else [],
        now=run.now,
        language=task.proposal.language if task and task.proposal else state.language,
        flow=task.flow if task else None,
        slots=state.memory | (task.slots if task else {}),
        asking=tasks.slot_of(task.asking) if task and task.asking else None,
        confirming=bool(task and (task.proposal or task.declined)),
        proposal=task.proposal.summary if task and task.proposal else "",
        declined=bool(task and task.declined),
        verifying=state.customer.verifying,
        has_key="key" in state.customer.proof,
        question=state.dialogue.question if task else "",
        queued=[each.flow for each in state.tasks if each is not task and not each.begun],
        listed=screens.listed(run),
        units=units.names(run, task) if task else [],
        placing=bool(task and units.placing(task) and menu and menu.task),
    )


def on_reading(run: Run, result: Reading | Failure) -> None:
    turn = run.turn
    reading = Reading(extraction=Extraction(failure=result.cause)) if isinstance(result, Failure) else result
    if all(message.proposal_id for message in turn.messages):
        # A button is a yes, unless the words on it say otherwise.
        refuses = reading.consent in ("no", "ambiguous", "courtesy") or any(
            command.do in ("cancel", "refer", "set", "question", "escalate")
            for command in reading.extraction.commands
        )
        if reading.consent == "yes" or not refuses or turn.text == run.wording("agree"):
            reading = Reading(consent="yes")
    turn.reading = notices.in_context(run, reading)
    run.state.language = reading.language or run.state.language


def _for_the_model(run: Run, reading: Reading) -> bool:
    """Rules can place a bare yes, number or id only if it answers a question of code's."""
    if any(message.tapped or message.proposal_id for message in run.turn.messages):
        return False
    if run.state.dialogue.model_asked and not reading.unsure:
        return all(it.do not in ("escalate", "start", "chat") for it in reading.extraction.commands)
    return reading.unsure and reading.consent != "yes"


def understand(run: Run, reading: Reading) -> None:
    turn = run.turn
    if turn.extraction is None and run.setup.model and _for_the_model(run, reading):
        if run.may_use_model:
            turn.talk = Talk()
            return
        run.do_without_model("the token budget is spent")
    run.state.dialogue.model_asked = False
    extraction = turn.extraction or reading.extraction
    turn.entry.tier, turn.entry.sentiment = extraction.tier, extraction.sentiment
    found = ", ".join(commands.describe(run, reading, extraction)) or "no command"
    cost = f"{extraction.tokens.total} tokens, {extraction.millis} ms"
    run.audit("understanding", extraction.tier, f"{found}; confidence {extraction.confidence:.2f}, {cost}")
    if not turn.talk and unanswered.only_closes(reading):
        plain = [message.message_id for message in turn.messages if not message.attachments]
        unanswered.mark(run.state, plain, needs_reply=False)
    task = run.state.open_task
    awaited = task if task and task.proposal else None
    commands.apply(run, reading, extraction)
    agreed = awaited and awaited.proposal and awaited.proposal.consented
    turn.unheeded = awaited.id if awaited and reading.opens_with_yes and not agreed else None
    strays = all(it.sender and not it.seen for it in turn.messages) and not (task or run.state.open_task)
    if reading.opens_with_yes and strays and not reading.consent:
        run.remark(run.wording("nothing_to_confirm"))


def stage_searches(run: Run) -> bool:
    """Whether a request has ended in a stage whose rule is to search the knowledge too."""
    turn, rules = run.turn, run.pack.stages.get(run.state.dialogue.stage or "")
    requested = any(isinstance(command, Start) for command in turn.commands)
    return bool(requested and rules and rules.retrieve and not turn.entry.retrievals)


def reply(run: Run) -> None:
    """Count a try that got nowhere, give the reply its list, and take it to the gate."""
    state, task = run.state, run.state.open_task
    ending = []
    if not state.with_staff:
        state.dialogue.failed_tries = tries.count(run)
        if state.dialogue.failed_tries >= tries.MAX_FAILED:
            handoff.hand_off(run, "NO_PROGRESS")
            return
        if state.dialogue.failed_tries == tries.MAX_FAILED - 1 and task and not state.speech.lists:
            run.remark(run.wording("stuck"))
        ending = _ending(run)
    answers.note_turn(run, ending)
    replies.finish(run, ending)
    answers.summarise(run)


def _ending(run: Run) -> list[Part]:
    """A proposal has the last word after a yes that did not count, and in any letter."""
    state = run.state
    unheeded = state.task(run.turn.unheeded)
    if unheeded and unheeded.state in tasks.TALKING:
        run.remark(run.wording("not_yet", title=run.title(unheeded.flow)))
    insists = bool(state.speech.proposal_id and (unheeded or letters.keeps_proposal(run)))
    ending = menus.place(run, task_moved=insists or tries.task_moved(run))
    ending = [letters.with_how_to_reply(run, part) for part in ending if not _still_in_view(run, part)]
    return _queued(run) + ending if insists else ending + _queued(run)


def _still_in_view(run: Run, part: Part) -> bool:
    """Whether it is a proposal that only the outcomes of other writes have followed."""
    state = run.state
    if run.turn.messages or not (part.proposal_id and state.speech.of("outcome")):
        return False
    if state.channel_can.by_letter:  # a yes must answer a mail that holds it, and they answer the newest
        return False
    last = next((it for it in reversed(state.recent) if it.role != "ai" or it.choices), None)
    return bool(
        last
        and (last.proposal_id, last.epoch) == (part.proposal_id, state.desk.epoch)
        and last.status in ("queued", "leased", "sent")
    )


def _queued(run: Run) -> list[Part]:
    """One sentence for the requests that were noted for later. It follows what they wait behind."""
    state, noted = run.state, {}
    for task in state.tasks:
        if task.unannounced and task is not state.open_task and task.state in tasks.TALKING:
            title, fallback = run.title(task.flow), task.fallback and run.title(task.fallback)
            noted[title, fallback] = {"title": title, "fallback": fallback}
        task.unannounced = False
    if not noted:
        return []
    titles = format_list([title for title, _ in noted], locale=cldr(state.language))
    alone = next(iter(noted))[1] if len(noted) == 1 else None
    text = run.wording("queued", title=titles, fallback=alone, requests=[*noted.values()])
    return [Part(kind="answer", text=text)]


def ask(run: Run, task: Task) -> None:
    prompt = walk(run, task)
    if prompt is None:
        return
    if not (task.in_focus or prompt.proposal_id):
        prompt.text = f"{run.wording('next', title=run.title(task.flow))}\n{prompt.text}"
    task.in_focus, run.state.dialogue.model_asked = True, False
    run.say(prompt)
    run.state.dialogue.question = prompt.text[:1000]
