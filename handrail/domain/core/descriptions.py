"""Having a customer's words matched against candidates by rules."""

from dataclasses import dataclass

from handrail.domain import hours
from handrail.domain.base import Json
from handrail.domain.core import candidates, tasks
from handrail.domain.core.candidates import Findable
from handrail.domain.core.run import Run
from handrail.domain.finding import Hint, Search, Subject
from handrail.domain.pack import Ask, PartsSlot, VariantSlot
from handrail.domain.task import Task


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


def find(run: Run, asking: Asking, slot: Findable, things: list[Json]) -> None:
    task, name, values = asking.task, asking.name, asking.values
    current, previous = candidates.keys_in(task.slots.get(name, [])), run.state.past.previous.get(name)
    subject = _subject(run, asking) if isinstance(slot, VariantSlot) else None
    like = run.evaluate(slot.like, values) if isinstance(slot, VariantSlot) and slot.like else None
    texts = [it for it in run.pack.flows[task.flow].asks if run.pack.slots[it].type == "text"]
    search = Search(
        slot_name=asking.step.ask,
        slot=slot,
        candidates=things,
        hints=asking.hints,
        today=hours.local(run.pack, run.now).date(),
        language=run.state.language,
        current=current,
        offered=task.offered.get(name, []),
        previous=previous,
        follows_up=not (run.pack.flows[task.flow].writes or asking.step.default),
        like={option: str(value) for option, value in like.items()} if isinstance(like, dict) else {},
        subject=subject,
        texts={it: str(held) for it, held in task.slots.items() if it in texts},
    )
    run.start("match", search, task, name)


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
