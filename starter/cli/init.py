"""`handrail init`."""

import asyncio
import shlex
from pathlib import Path
from typing import Annotated

import typer

from handrail.errors import Problem
from handrail.settings import SHOPS
from starter.cli.options import settings_from

app = typer.Typer()
FROM = (
    "Draft it from an MCP server's URL, an OpenAPI document's URL or path, or `settings` for their backend."
)


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    source: Annotated[str | None, typer.Option("--from", metavar="URL", help=FROM)] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="TEXT", help="Use only tools whose name contains this. May be repeated."),
    ] = None,
    shop: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"Copy the retail pack for a shop on {', '.join(SHOPS)}."),
    ] = None,
) -> None:
    """Make a new pack: a small example, a draft for your own backend, or one for a shop's platform."""
    from handrail.authoring.drafting import pack

    if only and source is None:
        raise Problem("--only needs --from")
    if shop is not None and source is not None:
        raise Problem("give --shop or --from, not both")
    if shop is not None and shop not in SHOPS:
        raise Problem(f"--shop is {shop!r}, but must be one of {', '.join(SHOPS)}")
    # A bare `retail` would name the built-in pack.
    there = shlex.quote(str(folder) if len(folder.parts) != 1 else f"./{folder}")
    try:
        pack.require_empty(folder)
        if shop:
            steps = [*_for_shop(folder, shop), f"handrail up --pack {there}"]
            steps.append(f"handrail doctor --pack {there}   # in another terminal, with the same settings")
        elif source is None:
            pack.save(folder, pack.example(pack.name_for(folder)))
            typer.echo(f"Made {folder}: a lending library, with a demo server to try it on. Next:")
            steps = [f"handrail check {there} --customer demo", f"handrail test {there}"]
            steps.append(f"handrail chat --pack {there}")
        else:
            steps = _draft(folder, source, only or [""])
            steps += [f"handrail check {there}", f"handrail check {there} --customer ID"]
            steps.append(f"handrail chat --pack {there} --customer ID")
    except OSError as error:
        raise Problem(f"cannot write {error.filename or folder}: {error.strerror}") from None
    typer.echo("\n".join(f"  {step}" for step in steps))


def _for_shop(folder: Path, shop: str) -> list[str]:
    """Gives the commands that point Handrail at the shop."""
    from handrail.authoring.drafting import pack
    from handrail.authoring.drafting.shop import REVIEW, for_shop
    from handrail.packfiles.marks import MARK

    pack.save(folder, for_shop(pack.name_for(folder)))
    typer.echo(f"Made {folder}: order tracking, address changes, cancellations, returns and refunds.")
    typer.echo(f"Its FAQ is off: {REVIEW}")
    typer.echo(
        f"Set your country and terms where they are marked {MARK}. docs/guides/{shop}.md has the rest. Next:"
    )
    needed = (f"export HANDRAIL_SHOP_{name.upper()}=...   # {what}" for name, what in SHOPS[shop].items())
    return [f"export HANDRAIL_SHOP={shop}", *needed]


def _draft(folder: Path, source: str, only: list[str]) -> list[str]:
    """Gives the command that points Handrail at the source, if one is needed."""
    from handrail.authoring.drafting import pack
    from handrail.authoring.drafting.source import list_tools
    from handrail.authoring.drafting.tools import only_reads
    from handrail.authoring.drafting.writing import plain
    from handrail.packfiles.marks import MARK

    listed, setting = asyncio.run(list_tools(source, settings_from()))
    tools = [listed[name] for name in listed if any(text.casefold() in name.casefold() for text in only)]
    if not tools:
        raise Problem(f"none of its {len(listed)} tools fits --only" if listed else "it has no tools")
    draft = pack.drafted(pack.name_for(folder), tools)
    pack.save(folder, draft.files)
    width = max(len(plain(tool.name, 50)) for tool in tools)
    for tool in tools:
        kind = "reads " if only_reads(tool) else "writes"
        typer.echo(f"{kind}  {plain(tool.name, 50):{width}}  {draft.uses[tool.name]}")
    for note in draft.notes:
        typer.echo(plain(note, 300))
    if draft.notes:
        typer.echo("If customers own such things, write the slot by hand: see docs/reference/records.md.")
    if draft.left_out:
        typer.echo(f"{draft.left_out} flows were left out, past {pack.MAX_FLOWS}. Choose tools with --only.")
    typer.echo(f"Drafted {folder}. Fill in what is marked {MARK}, which `check` lists. Next:")
    place = str(Path(source).resolve()) if "://" not in source else source
    return [f"export {setting}={shlex.quote(place)}"] if setting else []
