"""A customer takes a choice, by its button or by typing its number."""

import re

from handrail.domain.core import choices, menus, outbox, photos, questions, standing, tasks
from handrail.domain.core.run import Run
from handrail.domain.entries import Doubt
from handrail.domain.machines import TaskState
from handrail.domain.pack import RecordSlot
from handrail.domain.speech import Menu, Offer
from handrail.domain.turn import Inquiry
from handrail.domain.understanding import Cancel, Choose, Command, Reading, Refer, Start

_FIGURE = re.compile(r"(?<!\d)([#＃] ?)?(\d{1,2})(?![\da-z])")  # "2" or "#2", but not "2nd"


def take(run: Run, reading: Reading, commands: list[Command]) -> list[Command] | None:
    """Gives the commands that the turn then amounts to, or None if it makes no choice."""
    menu, choose = run.state.on_offer, next((each for each in commands if isinstance(each, Choose)), None)
    if choice_id := run.turn.messages[-1].tapped:
        return _tap(run, menu, choice_id)
    if menu is None:
        return None
    rest: list[Command] = [command for command in commands if not isinstance(command, Choose)]
    if choose:
        numbers = _lines_meant(run, menu, choose.numbers)
        if numbers is None:
            return []
        # The number settles this list. Words beside it are kept for the task's later slots.
        for refer in (it for it in rest if isinstance(it, Refer)):
            if menu.task and run.state.open_task:
                tasks.add_hint(run, run.state.open_task, refer.words)
        return _take_numbers(run, menu, numbers) + [it for it in rest if not isinstance(it, Refer)]
    never_mind = len(rest) == 1 and isinstance(rest[0], Cancel) and rest[0].bare
    if never_mind and not menu.task:  # it is about the list, and not a task behind it
        return _take(run, menu, [menus.offer("", says=menu.offers[-1].says)])
    if reading.consent and not rest and not any(message.proposal_id for message in run.turn.messages):
        return _yes_or_no(run, menu, reading)
    return None


def stale(run: Run) -> None:
    run.audit("choice", "refused", "it is no longer on offer")
    run.remark(run.wording("stale_choice"))
    if not run.state.open_task:
        run.remark(standing.nothing_open(run))


def _tap(run: Run, menu: Menu | None, choice_id: str) -> list[Command]:
    task = run.state.open_task
    awaited = task.proposal if task and task.state is TaskState.AWAITING_CONFIRM else None
    if awaited and choice_id == awaited.id + outbox.DECLINE:
        return [Cancel()]
    if menu and (chosen := [offer for offer in menu.offers if offer.id == choice_id]):
        return _take(run, menu, chosen)
    stale(run)
    again(run, menu)
    return []


def _yes_or_no(run: Run, menu: Menu, reading: Reading) -> list[Command] | None:
    """After a list, a yes is about the list. It is never consent to a proposal that was shown before it."""
    real = [offer for offer in menu.offers if not offer.refuses]
    if reading.consent == "yes" and len(real) == 1 and (menu.task or menu.unanswered or not reading.bare):
        return _take(run, menu, real)
    if menu.task:
        return None
    if reading.consent == "yes" and menu.unanswered:
        again(run, menu)
        return []
    refusal = [offer for offer in menu.offers if offer.refuses and reading.consent == "no"]
    return _take(run, menu, refusal or [menus.offer("", refuses=not menu.unanswered)])


def _lines_meant(run: Run, menu: Menu, numbers: list[int]) -> list[int] | None:
    """Where records have small numbers, "#2" is the record. If "2" may be either of two, it asks: None."""
    words = run.turn.words.strip().lower()
    records = isinstance(run.pack.slots.get(tasks.slot_of(menu.slot)), RecordSlot)
    if not records or any(words == offer.label.lower() for offer in menu.offers):
        return numbers
    keys = ["".join(offer.keys).lstrip("#") for offer in menu.offers]
    ordinal = tuple(it for each in run.pack.formats.values() for it in each.before_ordinal)
    figures = (it for it in _FIGURE.finditer(words) if not words.endswith(ordinal, 0, it.start()))
    marked = {int(it[2]): bool(it[1]) for it in figures}
    lines = []
    for number in numbers:
        line = keys.index(str(number)) + 1 if number in marked and str(number) in keys else number
        if line != number and not marked[number] and 1 <= number <= len(keys):
            run.remark(run.wording("line_or_id", number=number, other=keys[number - 1]))
            return None
        lines.append(line)
    return lines


def _take_numbers(run: Run, menu: Menu, numbers: list[int]) -> list[Command]:
    if numbers and all(1 <= number <= len(menu.offers) for number in numbers):
        return _take(run, menu, [menu.offers[number - 1] for number in dict.fromkeys(numbers)])
    run.remark(run.wording("no_such_number", count=len(menu.offers)))
    again(run, menu)
    return []


def again(run: Run, menu: Menu | None) -> None:
    if menu and not menu.task:  # a task's own list comes back by itself
        menus.put(run, menu.model_copy(update={"promised": False}), first=True)


def _take(run: Run, menu: Menu, offers: list[Offer]) -> list[Command]:
    state, task = run.state, run.state.open_task
    run.audit("choice", "taken", ", ".join(offer.id for offer in offers) or "none")
    state.menu = None
    commands = [command for offer in offers for command in offer.commands]
    passages = [offer.passage for offer in offers if offer.passage]
    if menu.unanswered and len(offers) == 1:
        flow = next((command.flow for command in commands if isinstance(command, Start)), None)
        entry_id = passages[0].id if passages else None
        if flow or entry_id:
            run.doubt(Doubt(kind="chosen", words=menu.words, entry_id=entry_id, flow=flow))
    if task and any(offer.keys for offer in offers):
        choices.take(run, task, menu.slot, [offer.keys for offer in offers])
    elif task and menu.task and photos.asked_of(run, task):
        photos.go_without(run, task, menu.slot)
    elif passages:
        questions.quote(run, passages, menu.words)
    elif not commands and offers[0].refuses and menu.unanswered:
        questions.miss(run, Inquiry(words=menu.words), menu.unanswered)
    elif not (commands or task):
        run.remark(offers[0].says or run.wording("chat"))
    return commands
