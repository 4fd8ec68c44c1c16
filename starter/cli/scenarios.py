import asyncio
from contextlib import ExitStack
from typing import Annotated

import typer

from handrail.errors import Problem
from handrail.settings import Settings

app = typer.Typer()


@app.command("test")
def run_scenarios(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A name or a folder.")],
    only: Annotated[
        str, typer.Option(metavar="TEXT", help="Play only those whose name contains TEXT, in any case.")
    ] = "",
    stack: Annotated[
        bool, typer.Option("--stack", help="Play them on a Temporal and Redis of their own, which is slower.")
    ] = False,
) -> None:
    """Play a pack's YAML scenarios, and explain any that fail."""
    from handrail.language.embedding import load_meanwhile
    from handrail.packfiles import find_pack, load_pack

    folder = find_pack(pack)
    load_pack(folder)  # so that a mistake in the pack is named before any server starts
    load_meanwhile(Settings())

    from handrail.authoring import scenarios

    found = scenarios.read(folder, only)
    if not found:
        which = f" whose name contains {only!r}" if only else ""
        raise Problem(f"there are no scenarios in {folder / 'scenarios'}{which}")

    async def play() -> list[bool]:
        passed = []
        async for name, report in scenarios.play_all(way, folder, only=only):
            typer.echo(f"FAIL {name}\n{report}\n" if report else f"ok   {name}")
            passed.append(not report)
        return passed

    with ExitStack() as exits:
        way = None
        if stack:
            from starter.stack import on_stack, rig

            way = on_stack.OnStack(exits.enter_context(rig.servers()))
        passed = asyncio.run(play())
    for name in (name for name, scenario in found if not scenario.turns):
        typer.echo(f"skip {name}: it has only a goal, which `handrail simulate` plays")
    for name in (name for name, scenario in found if stack and scenario.takes_days):
        typer.echo(f"skip {name}: it waits for days, which needs the virtual clock")
    typer.echo(f"{sum(passed)} passed, {len(passed) - sum(passed)} failed")
    raise typer.Exit(0 if all(passed) else 1)
