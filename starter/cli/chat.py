from typing import Annotated

import typer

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
    from starter.cli import lifetime, terminal
    from starter.client import logs

    settings = settings_from(pack=pack, data_dir=data_dir, mode=mode)
    logs.configure(settings.for_terminal())
    lifetime.run(terminal.chat(settings, customer, conversation, language))
