"""`handrail doctor`."""

import asyncio
from contextlib import suppress

import typer

from handrail.errors import Problem
from starter.cli.options import DataDirOption, PackOption, settings_from

app = typer.Typer()
COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}


@app.command()
def doctor(pack: PackOption = None, data_dir: DataDirOption = None) -> None:
    """Try Temporal, Redis, the worker, the tools, the models and each channel, and say how to mend them."""
    from starter.cli.examining import examine
    from starter.stack.local import attached

    settings = settings_from(pack=pack, data_dir=data_dir)
    with suppress(Problem):  # a pack that does not load is one of the findings
        settings = attached(settings)

    async def main() -> bool:
        failed = False
        async for name, (status, detail) in examine(settings):
            typer.echo(f"{typer.style(f'{status:8}', fg=COLOURS.get(status))} {name:16} {detail}")
            failed = failed or status == "failed"
        return failed

    if asyncio.run(main()):
        raise typer.Exit(1)
