import asyncio
import json
from pathlib import Path
from typing import Annotated

import typer

from handrail.errors import Problem

app = typer.Typer()


@app.command("simulate")
def simulate_goals(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A name or a folder.")],
    runs: Annotated[int, typer.Option(metavar="K", min=1, help="How often to play each scenario.")] = 1,
    only: Annotated[
        str, typer.Option(metavar="TEXT", help="Play only those whose name contains TEXT, in any case.")
    ] = "",
    out: Annotated[
        Path | None,
        typer.Option("--json", metavar="OUT", dir_okay=False, help="Save the figures and every transcript."),
    ] = None,
) -> None:
    """Have a model play the customer in each scenario that has a goal, and judge the outcome."""
    from handrail.authoring.simulation.player import simulate
    from handrail.authoring.simulation.report import Outcome, pass_hat
    from handrail.packfiles import find_pack

    if out and not out.parent.is_dir():  # said before any tokens are spent
        raise Problem(f"cannot write {out}: there is no folder {out.parent}")
    played: dict[str, list[Outcome]] = {}

    def figures() -> dict[str, float]:
        return {f"pass^{k}": pass_hat(list(played.values()), k) for k in (1, runs)}

    def save(file: Path) -> None:
        each = [{"name": name, "runs": [it.as_json() for it in all_]} for name, all_ in played.items()]
        text = json.dumps({"runs": runs, **figures(), "scenarios": each}, ensure_ascii=False, indent=1)
        try:
            file.write_text(text + "\n", encoding="utf-8")
        except OSError as error:
            raise Problem(f"cannot write {file}: {error.strerror}") from error

    async def play() -> None:
        async for name, outcomes in simulate(find_pack(pack), runs=runs, only=only):
            played[name], failed = outcomes, [each for each in outcomes if not each.passed]
            typer.echo(f"{'FAIL' if failed else 'ok  '} {name} ({runs - len(failed)} of {runs})")
            if failed:
                typer.echo(f"{failed[0].transcript()}\n")
            if out:  # after each scenario, so that an interrupted run keeps what it has paid for
                save(out)

    asyncio.run(play())
    every = [each for outcomes in played.values() for each in outcomes]
    wrong = sum(len(each.verdict.wrong_writes) for each in every)
    typer.echo(", ".join([*(f"{name} {it:.0%}" for name, it in figures().items()), f"wrong writes {wrong}"]))
    raise typer.Exit(0 if all(each.passed for each in every) else 1)
