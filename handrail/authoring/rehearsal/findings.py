"""Rehearsing conversations, and what comes of it."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from typing import get_args

from handrail.authoring.rehearsal import again
from handrail.authoring.rehearsal.answers import LeftTheRecord
from handrail.authoring.rehearsal.hiding import hider
from handrail.authoring.rehearsal.past import Past
from handrail.authoring.rehearsal.turns import Deed, Kind
from handrail.domain.base import Model
from handrail.domain.pack import from_definition
from handrail.language.masking import Labels, shapes_of
from handrail.services import Services

GRAVITY: tuple[Kind, ...] = get_args(Kind)
BY_MODEL = ("converse",)
NEVER_JUDGED = "changes to the settings, to the shop or to the pack's `rest`: the record stands in for them"


class Difference(Model):
    conversation_id: str
    turn: int
    at: datetime
    who: str
    text: str
    change: Kind  # the gravest kind of deed that differs
    before: list[Deed]
    after: list[Deed]
    stopped: str | None = None  # why the rehearsal went no further than `after`

    @property
    def changes_a_write(self) -> bool:
        return self.change in ("writes", "asks approval", "proposes")


class Gap(Model):
    conversation_id: str
    reason: str
    turn: int | None = None  # the last that was played


class Findings(Model):
    masked: bool = True  # personal details are replaced with labels
    conversations: int = 0
    turns: int = 0
    model_readings: int = 0  # in the record, and so taken as they were
    differences: list[Difference] = []
    stopped: list[Gap] = []
    not_judged: list[Gap] = []
    cannot_judge: list[str] = []
    _played: set[str] = set()
    _definitions: set[str] = set()
    _flows: set[str | None] = set()  # that some conversation started

    @property
    def affected(self) -> set[str]:
        """A conversation that left the record went differently, even if no turn before that shows it."""
        return {it.conversation_id for it in self.differences} | {it.conversation_id for it in self.stopped}

    async def rehearse(self, past: Past, definition: str, services: Services) -> None:
        play, stop = again.Play(past, definition, services), None
        try:
            await play.run()
        except LeftTheRecord as reason:
            stop = str(reason)
        self._played.add(past.conversation_id)
        self._definitions |= {step.setup.definition for step in past.steps}
        self._flows |= play.flows | {task.flow for step in past.steps for task in step.after.tasks}
        self.model_readings += sum(job.kind in BY_MODEL for step in past.steps for job in step.jobs)
        played = play.script.turns
        self.turns += len(played) - 1
        changes = [_gravest(old.deeds, new.deeds) for old, new in zip(play.then.turns, played, strict=False)]
        hide = _masker(past) if self.masked and (stop or any(changes)) else str
        if stop:
            stop = hide(stop)
            self.stopped.append(Gap(conversation_id=past.conversation_id, reason=stop, turn=len(played) - 1))
        for number, (change, old, new) in enumerate(zip(changes, play.then.turns, played, strict=False)):
            if change:
                self.differences.append(
                    Difference(
                        conversation_id=past.conversation_id,
                        turn=number,
                        at=old.at,
                        who=old.who,
                        text=hide(old.text),
                        change=change,
                        before=[Deed(kind=it.kind, text=hide(it.text)) for it in old.deeds],
                        after=[Deed(kind=it.kind, text=hide(it.text)) for it in new.deeds],
                        stopped=stop if new is played[-1] else None,
                    )
                )

    def finish(self, definition: str) -> None:
        self.conversations = len(self._played)
        changed: set[str] = set()
        for recorded in self._definitions:
            old, new = (
                from_definition(it).flows for it in (recorded, again.on_shop_of(recorded, definition))
            )
            changed |= {name for name in old | new if old.get(name) != new.get(name)}
        for name in sorted(changed - self._flows):
            self.cannot_judge.append(f"the flow {name} has changed, and no past conversation used it")
        if self.model_readings:
            self.cannot_judge.append(
                "what a model would make of changed or new descriptions, examples, slots or role: "
                f"its {self.model_readings} readings and answers were taken as recorded"
            )
        self.cannot_judge.append(NEVER_JUDGED)
        self.differences.sort(key=lambda it: (GRAVITY.index(it.change), it.at))


def _masker(past: Past) -> Callable[[str], str]:
    pack = past.steps[-1].setup.pack  # whose slots the record has
    return hider(past, pack, Labels(pack.region, shapes_of(pack)))


def _gravest(before: list[Deed], after: list[Deed]) -> Kind | None:
    old, new = (Counter((deed.kind, deed.text) for deed in deeds) for deeds in (before, after))
    return min((kind for kind, _ in (old - new) + (new - old)), key=GRAVITY.index, default=None)
