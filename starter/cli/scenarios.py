import asyncio
from typing import Annotated

import typer

from handrail.errors import Problem

app = typer.Typer()


@app.command("test")
def run_scenarios(pack: Annotated[str, typer.Argument(metavar="PACK", help="A name or a folder.")]) -> None:
    """Run a pack's YAML scenarios, on servers of their own."""
    from handrail.packfiles import find_pack, load_pack
    from starter import rig, scenarios

    folder = find_pack(pack)
    has_demo = load_pack(folder).demo is not None
    if not scenarios.read(folder):
        raise Problem(f"there are no scenarios in {folder / 'scenarios'}")

    async def play(servers: rig.Servers) -> list[bool]:
        passed = []
        # Scenarios make writes, so they go to the demo shop whenever there is one.
        shop = {"mcp_url": None, "mcp_command": None} if has_demo else {}
        async for name, fault in scenarios.play_all(servers, folder, **shop):
            typer.echo(f"FAIL {name}\n{fault}\n" if fault else f"ok   {name}")
            passed.append(not fault)
        return passed

    with rig.servers() as servers:
        passed = asyncio.run(play(servers))
    typer.echo(f"{sum(passed)} passed, {len(passed) - sum(passed)} failed")
    raise typer.Exit(0 if all(passed) else 1)
