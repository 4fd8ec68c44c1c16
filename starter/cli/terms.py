"""`handrail terms`."""

import typer

from starter.cli.options import DataDirOption, PackOption, at_desk

app = typer.Typer()
terms = typer.Typer(no_args_is_help=True, help="The business's terms and hours.")
app.add_typer(terms, name="terms")


@terms.command()
def export(pack: PackOption = None, data_dir: DataDirOption = None) -> None:
    """Print the terms and hours in force, as the pack's terms.yaml."""
    from handrail.packfiles import find_pack, load_pack
    from handrail.packfiles.terms import exported
    from handrail.store import terms as stored
    from starter.client.conversations import Conversations

    async def show(desk: Conversations) -> None:
        typer.echo(
            exported(load_pack(find_pack(desk.settings.pack)), await stored.read(desk.store)), nl=False
        )

    at_desk(pack, data_dir, show)
