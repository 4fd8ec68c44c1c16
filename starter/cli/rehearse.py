"""`handrail rehearse`: what a changed pack would have done in past conversations."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from itertools import groupby, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from handrail.errors import Problem
from starter.cli.options import DataDirOption, settings_from

if TYPE_CHECKING:
    from rich.console import Console

    from handrail.authoring.rehearsal.findings import Difference, Findings, Gap
    from handrail.authoring.rehearsal.past import Past
    from handrail.authoring.rehearsal.turns import Deed

app = typer.Typer()
SAME, DIFFERENT, FAILED = 0, 1, 2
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
    unmasked: Annotated[
        bool, typer.Option("--unmasked", help="Show customers' personal details in the findings.")
    ] = False,
    data_dir: DataDirOption = None,
) -> None:
    """Play past conversations against PACK, and list the turns that would go differently.

    Nothing is sent or written. Exits 0 if no turn differs, 1 if one does, and 2 on an error.
    """
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from handrail.packfiles import find_pack
    from starter.cli import lifetime
    from starter.client import logs, rehearsing
    from starter.client.conversations import connected
    from starter.stack import local

    code = FAILED  # which also stands if it is interrupted

    async def main() -> None:
        nonlocal code
        start, folder = _start(since), find_pack(pack)
        settings = local.attached(settings_from(pack=pack, data_dir=data_dir))
        logs.configure(settings.for_terminal())
        async with connected(settings) as desk:
            if scenario:
                _save(await rehearsing.latest(desk, scenario), folder)
                code = SAME
                return
            console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
            with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
                task = bar.add_task("Rehearsing", total=None)
                findings = await rehearsing.rehearse(
                    desk,
                    str(folder),
                    start,
                    lambda done, of: bar.update(task, completed=done, total=of),
                    masked=not unmasked,
                )
        _show(findings, since)
        if json:
            json.touch(mode=0o600)  # it quotes customers
            json.write_text(findings.model_dump_json(indent=1), encoding="utf-8")
        code = DIFFERENT if findings.affected else SAME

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

    from handrail.authoring.rehearsal.scenario import scenario
    from handrail.domain.base import digest
    from handrail.packfiles import load_pack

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
    typer.echo("\n".join([f"Wrote {file}", *notes, f"To play it: handrail test {folder} --only {file.stem}"]))


def _plain(text: str) -> str:
    """A customer's words must not steer the terminal."""
    return "".join(it if it.isprintable() or it == "\n" else " " for it in text)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _show(findings: Findings, since: str) -> None:
    from rich.console import Console

    console = Console(markup=False, emoji=False, highlight=False)
    for writes, turns in groupby(findings.differences, lambda it: it.changes_a_write):
        console.rule("Changed writes" if writes else "Other changes", align="left", style="")
        for turn in turns:
            _show_turn(console, turn)
    for heading, lines in (
        ("Stopped early", _gaps(findings.stopped)),
        ("Not judged", _gaps(findings.not_judged)),
        ("Cannot judge", findings.cannot_judge if findings.conversations else []),
    ):
        if lines:
            console.print(heading, style="bold")
            console.print(*(_plain(f"- {line}\n") for line in lines), sep="", soft_wrap=True)
    console.print(_verdict(findings, since), style="bold", soft_wrap=True)


def _verdict(findings: Findings, since: str) -> str:
    if not findings.conversations:
        return f"Nothing was rehearsed: no conversation of the last {since} could be played."
    played = f"Rehearsed {_count(findings.conversations, 'conversation')}, {_count(findings.turns, 'turn')}"
    if not findings.affected:
        return f"{played}: no turn would differ."
    writes = len({each.conversation_id for each in findings.differences if each.changes_a_write})
    affected = _count(len(findings.affected), "conversation")
    return f"{played}: {affected} would go differently, {writes or 'none'} with a changed write."


def _show_turn(console: Console, turn: Difference) -> None:
    from rich.table import Table
    from rich.text import Text

    def cell(deed: Deed, others: list[Deed], colour: str) -> Text:
        return Text.assemble(
            (f"{deed.kind}: ", "" if deed in others else colour),
            _plain(deed.text),
            style="dim" if deed in others else "",
        )

    where = f"{turn.conversation_id}, turn {turn.turn}, {turn.at:%Y-%m-%d %H:%M} UTC"
    console.print(_plain(where), style="bold", soft_wrap=True)
    console.print(_plain(f"{turn.who}: {turn.text}" if turn.text else turn.who))
    table = Table(show_lines=True)
    for side in ("before", "after"):
        table.add_column(side, width=(min(console.width, 160) - 7) // 2, overflow="fold")
    before = [cell(each, turn.after, "red") for each in turn.before]
    after = [cell(each, turn.before, "green") for each in turn.after]
    if turn.stopped:
        after.append(Text.assemble(("stopped: ", "yellow"), _plain(turn.stopped)))
    for pair in zip_longest(*(side or [Text("nothing", "dim")] for side in (before, after))):
        table.add_row(*pair)
    console.print(table)
    console.print()


def _gaps(gaps: list[Gap]) -> list[str]:
    by_reason: dict[str, dict[str, str]] = defaultdict(dict)
    for gap in gaps:
        name = gap.conversation_id
        by_reason[gap.reason][name] = name + (f" at turn {gap.turn}" if gap.turn else "")
    return [
        f"{reason} ({_count(len(names), 'conversation')}): {', '.join([*names.values()][:NAMED])}"
        + (f" and {len(names) - NAMED} more" if len(names) > NAMED else "")
        for reason, names in by_reason.items()
    ]
