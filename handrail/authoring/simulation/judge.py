"""Comparing what came of a conversation with what its goal requires. No model takes part."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from scipy.optimize import linear_sum_assignment

from handrail.authoring.scenarios.checks import plain
from handrail.authoring.scenarios.files import Scenario, WriteCall
from handrail.authoring.simulation.run import Run

NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?")
SPACING = re.compile(r"(?!(?<=\d)\.\d)[\W_]")  # spaces and punctuation, but for a decimal point


@dataclass
class Verdict:
    faults: list[str]  # none, if it ended right
    wrong_writes: list[WriteCall]
    wrong_actions: list[WriteCall]  # proposed, though the goal has no such write on that record


def judge(scenario: Scenario, run: Run) -> Verdict:
    made = [write for turn in run.turns for write in turn.writes]
    wrong, missing = _compare(made, scenario.writes)
    faults = [f"stopped: {turn.error}" for turn in run.turns if turn.error]
    faults += [f"wrong write: {describe(write)}" for write in wrong]
    faults += [f"missing write: {describe(write)}" for write in missing]
    replies = "\n".join(turn.reply for turn in run.turns)
    faults += [
        f"never told: {' or '.join(forms)}"
        for forms in scenario.facts
        if not any(_told(form, replies) for form in forms)
    ]
    handoff = run.turns[-1].handoff if run.turns else ""
    if scenario.handoff is not None and scenario.handoff != bool(handoff):
        faults.append(f"handed off: {handoff}" if handoff else "not handed off")
    if run.cut_short:
        faults.append(f"the customer had not finished after {len(run.turns)} messages")
    if not run.turns:
        faults.append("the customer said nothing")
    actions = [_action(write) for write in scenario.writes]
    proposed = [write for turn in run.turns for write in turn.proposals]
    return Verdict(faults, wrong, [it for it in proposed if not any(_is(it, each) for each in actions)])


def describe(write: WriteCall) -> str:
    return f"{write.tool} with {plain(write.arguments)}" if write.arguments else write.tool


def _action(write: WriteCall) -> WriteCall:
    """Without its items and free text, which a customer may settle on only after a first proposal."""
    kept = {name: value for name, value in write.arguments.items() if not isinstance(value, list | dict)}
    return WriteCall(tool=write.tool, arguments=kept)


def _compare(made: list[WriteCall], wanted: list[WriteCall]) -> tuple[list[WriteCall], list[WriteCall]]:
    """The writes that did anything unwanted, even if a later one undid it, and what was never done."""
    done = [(index, unit) for index, write in enumerate(made) for unit in _units(write, wanted)]
    due = [unit for write in wanted for unit in _units(write, wanted)]
    fits = [[_is(unit, each) for each in due] for _, unit in done]
    pairs = zip(*linear_sum_assignment(fits, maximize=True), strict=True) if done and due else ()
    matched = {row: column for row, column in pairs if fits[row][column]}
    wrong = sorted({index for row, (index, _) in enumerate(done) if row not in matched})
    return [made[i] for i in wrong], [unit for i, unit in enumerate(due) if i not in matched.values()]


def _units(write: WriteCall, wanted: list[WriteCall]) -> Iterator[WriteCall]:
    """One write for each place in its lists, so that it does not matter how items are split over calls."""
    alike = [each.arguments for each in [write, *wanted] if each.tool == write.tool]
    lists = {
        name: value
        for name, value in write.arguments.items()
        if all(isinstance(arguments.get(name), list) for arguments in alike)
    }
    if len({len(value) for value in lists.values()}) != 1 or not all(lists.values()):
        yield write
        return
    for row in zip(*lists.values(), strict=True):
        one = {name: [value] for name, value in zip(lists, row, strict=True)}
        yield WriteCall(tool=write.tool, arguments=write.arguments | one)


def _is(made: WriteCall, wanted: WriteCall) -> bool:
    return made.tool == wanted.tool and _fits(made.arguments, wanted.arguments)


def _fits(actual: Any, wanted: Any) -> bool:
    match actual, wanted:
        case str(), {"contains": parts}:
            return all(_bare(part) in _bare(actual) for part in (parts if type(parts) is list else [parts]))
        case dict(), dict():
            return all(_fits(actual.get(name), value) for name, value in wanted.items())
        case list(), list():
            return len(actual) == len(wanted) and all(map(_fits, actual, wanted))
        case (dict() | list() | None, _) | (_, dict() | list() | None):
            return actual is wanted
        case (int() | float(), _) | (_, int() | float()):
            try:
                return Decimal(str(actual)) == Decimal(str(wanted))
            except ArithmeticError:
                return str(actual).casefold() == str(wanted).casefold()
    return _bare(actual) == _bare(wanted)


def _bare(value: object) -> str:
    return SPACING.sub("", str(value)).casefold()


def _told(fact: str, replies: str) -> bool:
    """A number must be told whole: 149 is not in "$1,149.50"."""
    if not NUMBER.fullmatch(fact):
        return fact.casefold() in replies.casefold()
    return _number(fact) in map(_number, NUMBER.findall(replies))


def _number(text: str) -> Decimal:
    return Decimal(text.replace(",", ""))
