"""Having a customer's words matched against candidates: by a model if there is one, or else by rules."""

from collections import Counter
from dataclasses import dataclass

from handrail.domain import hours
from handrail.domain.base import Json
from handrail.domain.core import candidates, outbox, tasks
from handrail.domain.core.candidates import Findable
from handrail.domain.core.run import Run
from handrail.domain.finding import Candidate, Hint, Lineup, Match, Pick, Search, Subject
from handrail.domain.pack import Ask, ChoiceSlot, PartsSlot, RecordSlot, VariantSlot
from handrail.domain.task import Task

MAX_CANDIDATES = 60


@dataclass(frozen=True)
class Asking:
    """An `ask` step, where a walk has come to it."""

    task: Task
    step: Ask
    values: Json
    unit: int = 0  # inside an `each`, counted from 1

    @property
    def name(self) -> str:
        return f"{self.step.ask}#{self.unit}" if self.unit else self.step.ask

    @property
    def hints(self) -> list[Hint]:
        """Those not yet tried on this slot. What was said of another unit says nothing of this one."""
        return [
            hint.model_copy(update={"answering": hint.answering and tasks.slot_of(hint.answering)})
            for hint in self.task.hints[self.task.tried.get(self.name, 0) :]
            if hint.words
            and not (self.unit and "#" in (hint.answering or "") and hint.answering != self.name)
        ]


def needs_a_model(run: Run, asking: Asking) -> bool:
    """A bare id needs none. Nor is a model that has failed in this turn waited for again."""
    prose, turn = any(not hint.bare for hint in asking.hints), run.state.turn
    return prose and run.may_use_model and turn is not None and turn.entry.fallback is None


def find(run: Run, asking: Asking, slot: Findable, things: list[Json]) -> None:
    task, name, values = asking.task, asking.name, asking.values
    current, previous = candidates.keys_in(task.slots.get(name, [])), run.state.past.previous.get(name)
    subject = _subject(run, asking) if isinstance(slot, VariantSlot) else None
    if things and needs_a_model(run, asking):
        units = Counter(str(thing[slot.key]) for thing in things)
        lined = [
            Candidate(
                key=key,
                label=candidates.label(run, slot.label, thing, key, values),
                data=thing,
                units=units[key],
                chosen=current.count(key),
                previous=key == previous,
            )
            for key, thing in _within_limit(asking, {str(it[slot.key]): it for it in things}, current)
        ]
        ask_model(run, asking, lined, subject)
        return
    like = run.evaluate(slot.like, values) if isinstance(slot, VariantSlot) and slot.like else None
    search = Search(
        slot_name=asking.step.ask,
        slot=slot,
        candidates=things,
        hints=asking.hints,
        today=hours.local(run.pack, run.now).date(),
        current=current,
        offered=task.offered.get(name, []),
        previous=previous,
        like={option: str(value) for option, value in like.items()} if isinstance(like, dict) else {},
        subject=subject,
    )
    run.start("match", search, task, name)


def _within_limit(asking: Asking, things: dict[str, Json], current: list[str]) -> list[tuple[str, Json]]:
    """The first ones, and any other that is chosen or that the customer named by its key."""
    words = " ".join(hint.words for hint in asking.hints).casefold()
    return [
        (key, thing)
        for place, (key, thing) in enumerate(things.items())
        if place < MAX_CANDIDATES or key in current or key.casefold().lstrip("#") in words
    ]


def ask_model(run: Run, asking: Asking, lined: list[Candidate], subject: Subject | None = None) -> None:
    task, values, slot = asking.task, asking.values, run.pack.slots[asking.step.ask]
    earlier = {
        name: run.pack.slots[name] for name in run.pack.flows[task.flow].asks if name != asking.step.ask
    }
    records = None
    if task.compares == asking.name:
        owned = {name: it for name, it in earlier.items() if isinstance(it, RecordSlot) and name in values}
        lists = (candidates.own_records(run, task, name, it, values) for name, it in owned.items())
        records = [record for each in lists for record in each[:MAX_CANDIDATES]]
    lineup = Lineup(
        kind=slot.type if isinstance(slot, Findable) else "value",
        flow=task.flow,
        question=run.render(asking.step.text or slot.ask, values),
        words=[hint.words for hint in asking.hints],
        candidates=lined,
        settled=[
            candidates.label(run, it.label, thing, name, values)
            for name, it in earlier.items()
            if isinstance(it, ChoiceSlot) and name in values
            for thing in (values[name] if isinstance(values[name], list) else [values[name]])
        ],
        subject=subject,
        records=records,
        lines=outbox.earlier_lines(run),
        today=hours.local(run.pack, run.now).date(),
    )
    run.start("pick", lineup, task, asking.name)


def _subject(run: Run, asking: Asking) -> Subject | None:
    """The part that a variant is asked for: the unit in hand, or else the first that was chosen."""
    task, values = asking.task, asking.values
    name = next((each for each in reversed(tasks.slots_of(run, task, PartsSlot)) if values.get(each)), None)
    if name is None or not isinstance(slot := run.pack.slots[name], PartsSlot):
        return None
    chosen, at = values[name], min(max(asking.unit, 1), len(values[name])) - 1
    namesakes = [place for place, it in enumerate(chosen) if it.get(slot.name) == chosen[at].get(slot.name)]
    parts = candidates.of_slot(run, task, name, slot, values)
    return Subject(
        slot=slot,
        part=chosen[at],
        peers=[part for part in parts if part[slot.key] != chosen[at][slot.key]],
        nth=namesakes.index(at) + 1,
        of=len(namesakes) if asking.unit else 1,
    )


def checked(task: Task, name: str, lineup: Lineup, pick: Pick) -> Match:
    """A model's pick, as keys. One that the candidates cannot bear out becomes a question to the customer."""
    counts, lined = Counter(pick.numbers), lineup.candidates
    if not all(1 <= number <= len(lined) for number in counts):
        return Match(outcome="several")
    keys = [lined[number - 1].key for number in (pick.numbers if lineup.kind == "parts" else counts)]
    if pick.outcome == "picked":
        too_many = any(count > lined[number - 1].units for number, count in counts.items())
        possible = not too_many if lineup.kind == "parts" else lineup.kind == "record" or len(keys) == 1
        return Match(outcome="picked" if keys and possible else "several", keys=keys)
    typed = [key for hint in task.hints[task.tried.get(name, 0) :] for key in hint.keys]
    if (
        pick.outcome == "none"
        and lineup.kind == "record"
        and typed
        and typed[-1] not in [it.key for it in lined]
    ):
        return Match(outcome="picked", keys=typed[-1:])  # the list may lack it, so it is looked up
    return Match(outcome="several" if pick.outcome == "elsewhere" else pick.outcome, keys=keys)
