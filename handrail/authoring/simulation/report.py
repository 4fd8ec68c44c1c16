"""Judged conversations, as text and as figures."""

from dataclasses import dataclass
from math import comb
from statistics import fmean

from pydantic_core import to_jsonable_python

from handrail.authoring.scenarios.report import Line, layout
from handrail.authoring.simulation.judge import Verdict, describe
from handrail.authoring.simulation.run import Run, Turn
from handrail.domain.base import Json


@dataclass
class Outcome:
    run: Run
    verdict: Verdict

    @property
    def passed(self) -> bool:
        return not self.verdict.faults

    def transcript(self) -> str:
        turns = [self._lines(turn) for turn in self.run.turns] or [[]]
        turns[-1] += [("FAULT", fault) for fault in self.verdict.faults]
        return layout(turns)

    def _lines(self, turn: Turn) -> list[Line]:
        lines = [("customer", turn.said), ("reply", turn.reply or "(none)")]
        for write in turn.proposals:
            stray = " (not in the goal)" if write in self.verdict.wrong_actions else ""
            lines.append(("proposal", describe(write) + stray))
        lines += [("menu", "of the knowledge's questions")] * turn.faq_menus
        lines += [("draft", "an answer was left for staff")] * turn.left_for_staff
        lines += [("staff", "approve")] * turn.approvals
        lines += [("write", describe(write)) for write in turn.writes]
        return lines + [("handoff", turn.handoff)] * bool(turn.handoff)

    def as_json(self) -> Json:
        return {"passed": self.passed, **to_jsonable_python(self.verdict), **to_jsonable_python(self.run)}


def pass_hat(scenarios: list[list[Outcome]], k: int) -> float:
    """The chance that all of k runs of a scenario pass, averaged over the scenarios. It is τ-bench's."""
    return fmean(comb(sum(each.passed for each in runs), k) / comb(len(runs), k) for runs in scenarios)
