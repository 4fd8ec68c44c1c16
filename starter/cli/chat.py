import logging
from contextlib import AsyncExitStack
from typing import Annotated

import typer

from handrail.errors import Problem
from starter.cli.options import DataDirOption, ModeOption, PackOption, settings_from

app = typer.Typer()


@app.command()
def chat(
    customer: Annotated[
        str | None, typer.Option(metavar="ID", help="By default, the pack's demo customer.")
    ] = None,
    conversation: Annotated[str | None, typer.Option(metavar="ID", help="Go on with an earlier one.")] = None,
    language: Annotated[
        str | None, typer.Option(metavar="TAG", help="The language to start in, such as de or pt-BR.")
    ] = None,
    pack: PackOption = None,
    data_dir: DataDirOption = None,
    mode: ModeOption = None,
) -> None:
    """Talk to Handrail as a customer. Starts the local stack if none is running."""
    from handrail.packfiles import find_pack, load_pack
    from handrail.processes.server import HOST
    from starter.api.server import listen
    from starter.cli import lifetime
    from starter.stack import local

    settings = settings_from(pack=pack, data_dir=data_dir, mode=mode)
    logging.disable(logging.INFO)

    async def main() -> None:
        loaded = load_pack(find_pack(settings.pack))
        async with AsyncExitStack() as exits:
            if found := local.find(settings):
                from starter.client import logs
                from starter.client.conversations import connected

                logs.configure(settings.for_terminal())
                desk = await exits.enter_async_context(connected(local.attached(settings)))
                if settings.mode != found["mode"] and "mode" in settings.model_fields_set:
                    raise Problem(f"the local stack is already running in {found['mode']}")
                stack = local.Local(desk, found["url"])
            else:
                typer.secho("Starting the local stack...", err=True, dim=True)
                stack = await exits.enter_async_context(local.running(settings, listen(HOST, 0)))

            from starter.cli import terminal  # slow, so it comes after the servers' start

            await terminal.chat(settings, loaded, stack, customer, conversation, language)

    lifetime.run(main())
