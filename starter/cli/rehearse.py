"""`handrail rehearse`: what a changed pack would have done in past conversations."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from handrail.errors import Problem
from starter.cli.options import DataDirOption, settings_from

if TYPE_CHECKING:
    from handrail.rehearsal.findings import Difference, Findings, Gap
    from handrail.rehearsal.past import Past

app = typer.Typer()
SAME, DIFFERENT, FAILED, NOTHING = 0, 1, 2, 3
UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
NAMED = 5  # conversations for each reason; the JSON has them all


@app.command("rehearse")
def command(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="The changed pack: a name or a folder.")],
    since: Annotated[str, typer.Option(metavar="AGE", help="How far back: 90m, 12h, 7d or 2w.")] = "7d",
    json: Annotated[Path | None, typer.Option(metavar="OUT", help="Also write the findings there.")] = None,
    scenario: Annotated[
        str | None,
        typer.Option(metavar="CONVERSATION", help="Instead, save that conversation as a scenario in PACK."),
    ] = None,
    data_dir: DataDirOption = None,
) -> None:
    """Play past conversations against PACK, and list the turns that would go differently.

    Nothing is sent or written. Exits 0 if no turn differs, 1 if one does, 2 on an error, and 3 if there was
    nothing to rehearse.
    """
    from handrail.packfiles import find_pack
    from starter import lifetime, logs, rehearsing
    from starter.conversations import connected
    from starter.stack import local

    code = FAILED  # which also stands if it is interrupted

    async def main() -> None:
        nonlocal code
        start, folder = _start(since), find_pack(pack)
        settings = local.attached(settings_from(data_dir=data_dir))
        logs.configure(settings.for_terminal())
        async with connected(settings) as desk:
            if scenario:
                _save(await rehearsing.latest(desk, scenario), folder)
                code = SAME
                return
            findings = await rehearsing.rehearse(desk, str(folder), start)
        _show(findings, since)
        if json:
            json.write_text(findings.model_dump_json(indent=1), encoding="utf-8")
        code = DIFFERENT if findings.differences else SAME if findings.conversations else NOTHING

    try:
        lifetime.run(main())
    except (Problem, OSError, ValueError) as problem:
        typer.echo(f"handrail: {problem}", err=True)
    except Exception:  # Python's own code for a crash is 1, which would read as a finding
        import traceback

        traceback.print_exc()
    raise typer.Exit(code)


def _start(since: str) -> datetime:
    age = re.fullmatch(
        r"(\d{1,4}(?:\.\d+)?) ?([smhdw])", unicodedata.normalize("NFKC", since).strip().lower()
    )
    if not age:
        raise Problem(f"--since takes an age such as 90m, 12h, 7d or 2w, not {since!r}")
    start = datetime.now(UTC) - timedelta(**{UNITS[age[2]]: float(age[1])})
    return max(start, datetime(2000, 1, 1, tzinfo=UTC))


def _save(past: Past, folder: Path) -> None:
    from ruamel.yaml import YAML

    from handrail.domain.base import digest
    from handrail.packfiles import load_pack
    from handrail.rehearsal.scenario import scenario

    demo = "".join(file.read_text("utf-8") for file in (folder / "demo").glob("*.y*ml"))
    content, notes = scenario(past, load_pack(folder), demo)
    if not content["turns"]:
        raise Problem("that conversation has no turn that a scenario can hold")
    file = folder / "scenarios" / f"past_{digest(past.conversation_id)[:8]}.yaml"
    if file.exists():
        raise Problem(f"{file} exists already; rename or delete it")
    file.parent.mkdir(exist_ok=True)
    notes.insert(0, "From a real conversation. Read it for personal details before you commit it.")
    with file.open("w", encoding="utf-8") as out:
        out.writelines(f"# {note}\n" for note in notes)
        YAML().dump(content, out)
    typer.echo("\n".join([f"Wrote {file}", *notes]))


def _plain(text: str) -> str:
    """A customer's words must not steer the terminal."""
    return "".join(it if it.isprintable() or it == "\n" else " " for it in text)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _show(findings: Findings, since: str) -> None:
    for difference in findings.differences:
        _show_turn(difference)
    lines = [*_gaps("Stopped early", findings.stopped), *_gaps("Not judged", findings.not_judged)]
    lines += [f"Cannot judge: {each}" for each in findings.cannot_judge]
    played = f"Rehearsed {_count(findings.conversations, 'conversation')}, {_count(findings.turns, 'turn')}"
    if not findings.conversations:
        lines.append(f"Nothing was rehearsed: no conversation of the last {since} could be played.")
    elif findings.differences:
        affected = _count(len({each.conversation_id for each in findings.differences}), "conversation")
        lines.append(f"{played}: {_count(len(findings.differences), 'turn')} would differ, in {affected}.")
    else:
        lines.append(f"{played}: no turn would differ.")
    typer.echo(_plain("\n".join(lines)))


def _show_turn(turn: Difference) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    heading = f"{turn.conversation_id}, turn {turn.turn}, {turn.at:%Y-%m-%d %H:%M} UTC"
    typer.echo(_plain(f"{'WRITE  ' if turn.changes_a_write else ''}{heading}\n{turn.who}: {turn.text}"))
    table = Table(expand=True)
    for side in ("before", "after"):
        table.add_column(side, ratio=1, overflow="fold")
    for pair in zip_longest(turn.before, turn.after):
        style = "dim" if pair[0] == pair[1] else ""
        table.add_row(*(Text(_plain(f"{it.kind}: {it.text}") if it else "", style) for it in pair))
    Console().print(table, "")


def _gaps(heading: str, gaps: list[Gap]) -> Iterator[str]:
    by_reason = defaultdict(list)
    for gap in gaps:
        by_reason[gap.reason].append(gap.conversation_id + (f" after turn {gap.turn}" if gap.turn else ""))
    for reason, names in by_reason.items():
        more = f" and {len(names) - NAMED} more" if len(names) > NAMED else ""
        yield f"{heading} ({len(names)}): {reason}: {', '.join(names[:NAMED])}{more}"
