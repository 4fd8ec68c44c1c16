"""Choice slots: settling which record, parts or variant the customer means, and asking when it is unclear."""

from collections import Counter
from contextlib import suppress
from functools import reduce
from operator import add
from typing import Any, NoReturn

from handrail.domain.base import Card, Json
from handrail.domain.core import (
    candidates,
    descriptions,
    guards,
    identity,
    menus,
    notices,
    picks,
    proposals,
    standing,
    tasks,
)
from handrail.domain.core.candidates import Findable
from handrail.domain.core.descriptions import Asking
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Asks, Ended, Waiting
from handrail.domain.finding import Hint, Match
from handrail.domain.forms import MAX_LABEL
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
from handrail.domain.task import ASKED, Task
from handrail.domain.templates import PackFault, evaluate_optional
from handrail.domain.understanding import SetSlot

MAX_OFFERED = 20
MAX_KNOWN = 60
MAX_REASONS = 3  # why things cannot be chosen, in one reply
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
        descriptions.find(run, asking, slot, things)
        raise Waiting
    if name in task.slots:
        keys = candidates.keys_in(task.slots[name])
        if len(chosen := candidates.having_keys(slot, things, keys)) == len(keys):
            task.labels[name] = {
                key: candidates.label(run, slot.label, thing, key, values)[:MAX_LABEL]
                for key, thing in zip(keys, chosen, strict=True)
            }
            return chosen if isinstance(slot, PartsSlot) else chosen[0]
        _lose(run, task, name, slot)
    cut_to_one = len(things) == 1 and candidates.has_older(run, task, slot, values)
    if name not in task.offered and not cut_to_one and (key := _obvious(run, asking, slot, things)):
        _settle(run, task, name, [key])
        return choose(run, asking, slot)
    if not things:
        _give_up(run, asking, run.text(slot.empty if isinstance(slot, RecordSlot) else slot.missing))
    raise Asks(_ask(run, asking, slot, things))


def _give_up(run: Run, asking: Asking, text: str) -> NoReturn:
    run.answer(text)
    tasks.fail(run, asking.task, text, f"no {asking.name} to choose from")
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
    run.audit("choice" if task.from_outside else "model", "picked", name, subject=task.flow)
    if pick == []:
        tasks.set_slot(run, task, name, None)
        task.offered[name] = []
    elif isinstance(run.pack.slots[asking.step.ask], ValueSlot):
        tasks.set_slot(run, task, name, pick)
    else:
        _settle(run, task, name, candidates.keys_in(pick))


def on_match(run: Run, task: Task, name: str, match: Match) -> None:
    slot = run.pack.slots[tasks.slot_of(name)]
    withdrawal = next((it for it in task.hints[task.tried.get(name, 0) :] if it.drops and it.words), None)
    if match.adds and name in task.slots and name in task.tried and task.slots[name] not in match.keys:
        about = dict.fromkeys(match.keys, task.hints[-1].words) | match.words | {task.slots[name]: ""}
        match = match.model_copy(update={"keys": list(about), "words": about})
    if not withdrawal and _proof_settles(task, name, match):
        match = Match(outcome="picked", keys=[task.slots[name]])
    task.tried[name] = len(task.hints)
    assert isinstance(slot, ChoiceSlot)
    for text in match.outdated if not withdrawal else []:
        tasks.set_slot(run, task, text, None)
    # A list of one is no question. But a record comes alone only when some of the words do not fit it.
    alone = len(match.keys) == 1 and isinstance(slot, PartsSlot | VariantSlot)
    if withdrawal and isinstance(slot, RecordSlot | PartsSlot):
        _drop(run, task, name, withdrawal, match.keys if match.outcome == "picked" else [])
    elif (match.outcome == "picked" and match.keys) or alone:
        _settle(run, task, name, match.keys, match.words)
        for rest in match.rest:
            menus.what_about(run, name, rest)
    elif match.outcome == "several":
        tasks.set_slot(run, task, name, None)
        task.offered[name] = match.keys
    elif match.outcome == "none":
        _lose(run, task, name, slot)
        if isinstance(slot, VariantSlot | ResultSlot) and task.fallback:
            tasks.fail(run, task, run.text(slot.missing), f"no such {name}")


def _proof_settles(task: Task, name: str, match: Match) -> bool:
    """A guest's proof names a record. Earlier words that fit no record must not have it called missing."""
    key = task.proved_with
    if key is None or match.outcome != "none" or name in task.tried or task.slots.get(name) != key:
        return False
    typed = (it.lstrip("#").casefold() for hint in task.hints for it in hint.keys)
    return all(it == key.lstrip("#").casefold() for it in typed)


def _drop(run: Run, task: Task, name: str, withdrawal: Hint, keys: list[str]) -> None:
    """Call off only what was named. `keys` are the records that were named, or the parts that remain."""
    if isinstance(run.pack.slots[name], PartsSlot):
        withdrawal.words = ""  # they say nothing of the later slots
        if keys:
            _settle(run, task, name, keys)
            return
        said = [it.message_id for it in run.state.turn.messages] if run.state.turn else []
        for heir in run.state.tasks:  # "don't exchange the lamp, refund it"
            if heir.flow != task.flow and heir.given_in.get(ASKED) == said:
                tasks.inherit(run, heir, task, ChoiceSlot)
        standing.cancel(run, task)
        return
    meant = next((it for it in [task, *tasks.alongside(run, task)] if it.slots.get(name) in keys), task)
    if keys and meant.slots.get(name) not in keys:  # no request is about that record
        withdrawal.words = ""
        return
    if meant is not task:
        meant.hints.append(withdrawal.model_copy())
        withdrawal.words = ""
        meant.tried[name] = len(meant.hints)
        tasks.withdraw(run, task, "another task came first")
        tasks.bring_forward(run, meant)
    if not tasks.slots_of(run, meant, PartsSlot):
        standing.cancel(run, meant)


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
            sibling.given_in, sibling.from_outside = dict(task.given_in), task.from_outside
            sibling.form = task.form and task.form.model_copy(update={"request": ""}, deep=True)
            sharers.append(sibling)
    if len(sharers) > 1 and shares[0] == task.slots.get(name) and run.state.turn:
        run.turn.unclear_at = None  # the words were understood, though they leave the proposal as it is
        for sibling in sharers[1:]:
            sibling.unannounced = True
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


def _sift(run: Run, asking: Asking, slot: Findable, things: list[Json]) -> tuple[list[Json], list[str]]:
    """Those that can be chosen, and why each of the others cannot. What no list has room for is not tried."""
    if isinstance(slot, PartsSlot) or (
        isinstance(slot, RecordSlot) and not candidates.listed_whole(run, asking.task, slot, asking.values)
    ):
        return things, []
    fit: list[Json] = []
    reasons: list[str] = []
    for thing in things:
        if len(fit) < MAX_OFFERED and (reason := guards.objection(run, asking, thing)):
            reasons.append(reason)
        else:
            fit.append(thing)
    return fit, reasons


def _on_offer(run: Run, asking: Asking, slot: Findable, things: list[Json]) -> tuple[list[Json], int]:
    """What to list, and how many are left out. If all that were described would be refused, it says why."""
    offered = asking.task.offered.get(asking.name, [])
    described = [it for it in things if str(it[slot.key]) in offered]
    fit, reasons = _sift(run, asking, slot, described or things)
    why = "\n".join(list(dict.fromkeys(reasons))[:MAX_REASONS])
    if described and reasons and len(fit) == 1:  # what was left out may well be what they meant
        run.answer(why)
        return fit, 0
    if fit:
        return fit, len(reasons)
    others = _sift(run, asking, slot, things)[0] if described else []
    if not others or isinstance(slot, RecordSlot) or asking.task.fallback:
        _give_up(run, asking, why)
    run.answer(why)
    run.refused()
    return others, 0


def _ask(run: Run, asking: Asking, slot: Findable, things: list[Json]) -> Part:
    task, name, values = asking.task, asking.name, asking.values
    near, left_out = _on_offer(run, asking, slot, things)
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
    several = isinstance(slot, PartsSlot) and len(labels) > 1
    if isinstance(slot, PartsSlot):
        offers = _quantities(run, labels, units, whole=len(kinds) == len(labels))
    for offer in offers:
        if len(set(offer.keys)) == 1:
            offer.card = _card(slot, offer.label, kinds[offer.keys[0]])
            offer.card.kind = list(labels).index(offer.keys[0]) + 1 if several else None
    footer = [run.wording("more", count=len(kinds) - len(labels))] if len(kinds) > len(labels) else []
    if candidates.has_older(run, task, slot, values):
        footer = [run.wording("older")]
    footer += [run.wording("left_out", count=left_out)] if left_out else []
    footer.append(run.wording("choose_several" if several else "choose"))
    if isinstance(slot, RecordSlot) and task is run.state.open_task:
        run.state.speech.content.clear_subject = run.pack.policy.clarifications == "auto"
    heading = run.render(asking.step.text or slot.ask, values)
    menu = menus.build(heading, offers, "\n".join(footer), task=task.id, slot=name)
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


def known_values(run: Run, asking: Asking, known: Known) -> dict[str, str]:
    """Each with its label."""
    values = asking.values
    labels: dict[str, str] = {}
    for it in list(run.evaluate(known.among, values) or [])[:MAX_KNOWN]:
        if (value := run.evaluate(known.value, values | {"it": it})) or value == 0:
            labels.setdefault(str(value), candidates.label(run, known.label, it, str(value), values))
    return labels


def ask_with_known(run: Run, asking: Asking, known: Known, question: str) -> Part:
    """A value's question, with values that the shop has as choices."""
    task, labels = asking.task, known_values(run, asking, known)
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
