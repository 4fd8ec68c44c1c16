"""Choice slots: settling which record, parts or variant the customer means, and asking when it is unclear."""

from collections import Counter
from contextlib import suppress
from functools import reduce
from operator import add
from typing import Any

from handrail.domain.base import Card, Json
from handrail.domain.core import candidates, identity, lineups, menus, notices, picks, proposals, tasks
from handrail.domain.core.candidates import Findable
from handrail.domain.core.lineups import Asking
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Asks, Ended, Waiting
from handrail.domain.finding import Hint, Match
from handrail.domain.pack import (
    Ask,
    ChoiceSlot,
    Known,
    PartsSlot,
    RecordSlot,
    ResultSlot,
    Slot,
    ValueSlot,
    VariantSlot,
)
from handrail.domain.speech import Offer, Part
from handrail.domain.task import Task
from handrail.domain.templates import PackFault, evaluate_optional
from handrail.domain.understanding import SetSlot

MAX_OFFERED = 20
MAX_KNOWN = 60
MAX_ADDRESS = 500
MAX_QUANTITIES = 5  # lines for one kind of part; another number can be typed


def choose(run: Run, asking: Asking, slot: Findable) -> Any:
    """The chosen thing, or list of parts. Stops the walk until that is settled."""
    task, name, values = asking.task, asking.name, asking.values
    if isinstance(slot, RecordSlot):
        identity.require(run, task)
    take_pick(run, asking)
    if isinstance(slot, RecordSlot):
        if key := candidates.exact(run, task, name, slot, values, asking.hints):
            on_match(run, task, name, Match(outcome="picked", keys=[key]))
        if name in task.slots and not asking.hints:
            if record := candidates.chosen_record(run, task, name, slot, values):
                return record
            _lose(run, task, name, slot)
    things = candidates.of_slot(run, task, name, slot, values)
    if asking.hints:
        lineups.find(run, asking, slot, things)
        raise Waiting
    if name in task.slots:
        keys = candidates.keys_in(task.slots[name])
        if len(chosen := candidates.having_keys(slot, things, keys)) == len(keys):
            return chosen if isinstance(slot, PartsSlot) else chosen[0]
        _lose(run, task, name, slot)
    cut_to_one = len(things) == 1 and candidates.has_older(run, task, slot, values)
    if name not in task.offered and not cut_to_one and (key := _obvious(run, asking, slot, things)):
        _settle(run, task, name, [key])
        return choose(run, asking, slot)
    if things:
        raise Asks(_ask(run, asking, slot, things))
    text = run.text(slot.empty if isinstance(slot, RecordSlot) else slot.missing)
    run.answer(text)
    tasks.fail(run, task, text, f"no {name} to choose from")
    raise Ended


def _obvious(run: Run, asking: Asking, slot: Findable, things: list[Json]) -> str | None:
    keys = [str(thing[slot.key]) for thing in things]
    default = str(run.evaluate(asking.step.default, asking.values)) if asking.step.default else None
    if isinstance(slot, RecordSlot):
        default = notices.named_in(run, asking.step.ask, keys) or default
    return keys[0] if len(keys) == 1 else default if default in keys else None


def take_pick(run: Run, asking: Asking) -> None:
    """What a model gave for this slot. A key is then checked against the candidates, as any other is."""
    task, name = asking.task, asking.name
    waiting = picks.waiting(run.pack.flows[task.flow], task, asking.step.ask, asking.unit)
    if waiting is None:
        return
    pick, task.tried[name] = task.picks.pop(waiting), len(task.hints)
    if pick == []:
        tasks.set_slot(run, task, name, None)
        task.offered[name] = []
    elif isinstance(run.pack.slots[asking.step.ask], ValueSlot):
        tasks.set_slot(run, task, name, pick)
    else:
        _settle(run, task, name, candidates.keys_in(pick))


def on_match(run: Run, task: Task, name: str, match: Match) -> None:
    slot = run.pack.slots[tasks.slot_of(name)]
    task.tried[name] = len(task.hints)
    assert isinstance(slot, ChoiceSlot)
    if match.outcome == "picked" and match.keys:
        _settle(run, task, name, match.keys, match.words)
    elif match.outcome == "several":
        tasks.set_slot(run, task, name, None)
        task.offered[name] = match.keys
    elif match.outcome == "none":
        _lose(run, task, name, slot)
        if isinstance(slot, VariantSlot | ResultSlot) and task.fallback:
            tasks.fail(run, task, run.text(slot.missing), f"no such {name}")


def take(run: Run, task: Task, name: str, lines: list[list[str]]) -> None:
    """The customer chose these lines. Their units add up, as far as there are any."""
    keys = list((reduce(add, map(Counter, lines)) & Counter(task.offered.get(name, []))).elements())
    single = isinstance(run.pack.slots[tasks.slot_of(name)], VariantSlot | ResultSlot)
    task.tried[name] = len(task.hints)
    if not keys or (single and len(keys) > 1):
        task.offered[name] = keys
    else:
        _settle(run, task, name, keys)


def _settle(run: Run, task: Task, name: str, keys: list[str], words: dict[str, str] | None = None) -> None:
    """Several records become a task each, and so do several kinds of part if the step says `alike`."""
    slot, steps = run.pack.slots[tasks.slot_of(name)], run.pack.flows[task.flow].steps
    shares: list[Any] = list(dict.fromkeys(keys))[: 1 if isinstance(slot, VariantSlot | ResultSlot) else None]
    if isinstance(slot, PartsSlot):
        alike = any(isinstance(step, Ask) and step.ask == name and step.alike for step in steps)
        shares = [[key] * keys.count(key) for key in shares] if alike else [sorted(keys)]
    shares.sort(key=lambda share: share != task.slots.get(name))  # the task keeps what it was about
    position, sharers = run.state.tasks.index(task), [task]
    for offset in range(1, len(shares)):
        if sibling := tasks.start(run, task.flow, position + offset, "split from one request"):
            sibling.slots, sibling.tried, sibling.fallback = dict(task.slots), dict(task.tried), task.fallback
            sibling.hints = [hint.model_copy() for hint in task.hints]
            sibling.picks, sibling.fallback_picks = dict(task.picks), task.fallback_picks
            sharers.append(sibling)
    for each, share in zip(sharers, shares, strict=False):
        if len(shares) > 1 and words and isinstance(share, str) and share in words:
            each.hints, each.tried = [Hint(words=words[share])], {name: 1}
        tasks.set_slot(run, each, name, share)


def _lose(run: Run, task: Task, name: str, slot: ChoiceSlot) -> None:
    proposals.void(run, task, f"{name} is not there")
    run.answer(run.text(slot.missing))
    run.refused()
    tasks.set_slot(run, task, name, None)
    task.offered[name] = []  # offer them all: even a single one is not what was asked for


def _ask(run: Run, asking: Asking, slot: Findable, things: list[Json]) -> Part:
    task, name, values = asking.task, asking.name, asking.values
    near = [it for it in things if str(it[slot.key]) in task.offered.get(name, [])] or things
    kinds = {str(thing[slot.key]): thing for thing in near}
    labels = {
        key: candidates.label(run, slot.label, thing, key, values)
        for key, thing in list(kinds.items())[:MAX_OFFERED]
    }
    twins = Counter(labels.values())
    labels = {key: label if twins[label] == 1 else f"{label} ({key})" for key, label in labels.items()}
    units = [key for thing in near if (key := str(thing[slot.key])) in labels]
    task.asking, task.offered[name] = name, units
    offers = [menus.offer(label, keys=[key]) for key, label in labels.items()]
    if isinstance(slot, PartsSlot):
        offers = _quantities(run, labels, units, whole=len(kinds) == len(labels))
    for offer in offers:
        if len(set(offer.keys)) == 1:
            offer.card = _card(slot, offer.label, kinds[offer.keys[0]])
    footer = [run.wording("more", count=len(kinds) - len(labels))] if len(kinds) > len(labels) else []
    if candidates.has_older(run, task, slot, values):
        footer = [run.wording("older")]
    if isinstance(slot, RecordSlot) and task is run.state.open_task:
        run.state.speech.content.clear_subject = run.pack.policy.clarifications == "auto"
    heading = run.render(asking.step.text or slot.ask, values)
    menu = menus.build(heading, offers, "\n".join([*footer, run.wording("choose")]), task=task.id, slot=name)
    return Part(kind="prompt", text=menu.text, menu=menu)


def _card(slot: Findable, label: str, thing: Json) -> Card:
    card = Card(lines=[line.strip() for line in label.replace("｜", "|").split("|") if line.strip()])
    with suppress(PackFault):  # a thing with no picture can still be chosen
        picture = evaluate_optional(slot.picture, thing) if slot.picture else None
        if isinstance(picture, str) and picture.startswith(("https://", "http://", "/")):
            card.picture = picture if len(picture) <= MAX_ADDRESS else None
    return card


def _quantities(run: Run, labels: dict[str, str], units: list[str], whole: bool) -> list[Offer]:
    """Identical units make a line for each quantity, so that no two lines look the same."""
    offers = [
        menus.offer(f"{count} × {label}" if held > 1 else label, keys=[key] * count)
        for key, label in labels.items()
        for held in [units.count(key)]
        for count in [*range(1, min(held, MAX_QUANTITIES)), held]
    ]
    return offers + (
        [menus.offer(run.wording("all_of_these"), keys=units)] if whole and len(labels) > 1 else []
    )


def ask_with_known(run: Run, asking: Asking, known: Known, question: str) -> Part:
    """A value's question, with values that the shop has as choices."""
    task, values = asking.task, asking.values
    labels: dict[str, str] = {}
    for it in list(run.evaluate(known.among, values) or [])[:MAX_KNOWN]:
        if (value := run.evaluate(known.value, values | {"it": it})) or value == 0:
            labels.setdefault(str(value), candidates.label(run, known.label, it, str(value), values))
    if not labels:
        return Part(kind="prompt", text=question)
    name = asking.step.ask
    offers = [
        menus.offer(label, commands=[SetSlot(slot=name, value=_as_value(run.pack.slots[name], key))])
        for key, label in labels.items()
    ]
    menu = menus.build(
        f"{question}\n{run.wording('known')}", offers[:MAX_OFFERED], task=task.id, slot=asking.name
    )
    return Part(kind="prompt", text=menu.text, menu=menu)


def _as_value(slot: Slot, key: str) -> Any:
    """A known value is listed by its text."""
    if slot.type == "yes_no":
        return key == "True"
    return int(key) if slot.type == "number" and key.isdecimal() else key


def ask_with_suggestions(run: Run, asking: Asking, slot: ValueSlot, question: str) -> Part:
    """A text's question, with common answers as choices. What is typed stays in the customer's own words."""
    answers = map(run.text, slot.suggestions)
    offers = [menus.offer(each, commands=[SetSlot(slot=asking.step.ask, value=each)]) for each in answers]
    menu = menus.build(question, offers, task=asking.task.id, slot=asking.name)
    return Part(kind="prompt", text=menu.text, menu=menu)
