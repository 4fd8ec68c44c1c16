"""`handrail knowledge`."""

from pathlib import Path
from typing import Annotated

import typer

from handrail.errors import Problem
from starter.cli.options import DataDirOption, PackOption, settings_from

app = typer.Typer()
knowledge = typer.Typer(no_args_is_help=True, help="Bring a pack's knowledge in and out.")
app.add_typer(knowledge, name="knowledge")

SHOWN_NOTES = 20


@knowledge.command()
def fetch(
    url: Annotated[str, typer.Argument(metavar="URL", help="The help site's first page.")],
    pack: PackOption = None,
    limit: Annotated[int, typer.Option(min=1, max=4000, help="The most pages to ask for.")] = 200,
) -> None:
    """Save a help site's pages into the pack's knowledge. Run it again to update them."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from handrail.knowledge.fetching import fetch_site
    from handrail.packfiles import find_pack, load_pack

    folder = find_pack(settings_from(pack=pack).pack)
    path = folder / load_pack(folder).knowledge
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as bar:
        task = bar.add_task("Fetching", total=None)
        fetched = fetch_site(
            url, path, limit, lambda done, total: bar.update(task, completed=done, total=total)
        )
    for note in fetched.notes[:SHOWN_NOTES]:
        typer.echo(note, err=True)
    if len(fetched.notes) > SHOWN_NOTES:
        typer.echo(f"There are {len(fetched.notes) - SHOWN_NOTES} more like these.", err=True)
    counts = ", ".join(f"{fetched.counts[it]} {it}" for it in ("new", "updated", "unchanged", "removed"))
    typer.echo(f"Pages in {fetched.folder}: {counts}.")
    if fetched.unvisited:
        typer.echo(f"The limit of {limit} was reached with {fetched.unvisited} to go. Raise it with --limit.")
    if fetched.stale:
        raise Problem(f"{fetched.stale} of the saved pages could not be fetched, and stay as they were.")


@knowledge.command()
def export(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Where to write, such as the pack's knowledge.")
    ],
    pack: PackOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Write the console's changes as files for the pack's knowledge folder."""
    from starter.cli.exporting import export_changes

    for line in export_changes(settings_from(pack=pack, data_dir=data_dir), folder):
        typer.echo(line)
