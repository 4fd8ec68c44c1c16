"""`handrail check`."""

import asyncio
from typing import Annotated

import typer

from starter.cli.options import PackOption, settings_from

app = typer.Typer()


@app.command()
def check(
    pack: Annotated[str | None, typer.Argument(metavar="PACK", help="A pack's name or folder.")] = None,
    pack_option: PackOption = None,
    customer: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Also walk every flow on this customer's records, with no write."),
    ] = None,
) -> None:
    """Find a pack's mistakes, including tools, arguments and fields that its backend lacks."""
    from handrail.authoring.check import check_pack
    from handrail.packfiles import find_pack

    if customer is not None and not customer.strip():
        raise typer.BadParameter("it is empty", param_hint="--customer")
    settings = settings_from(pack=pack or pack_option)
    report = asyncio.run(check_pack(find_pack(settings.pack), settings, customer and customer.strip()))
    for mistake in report.mistakes:
        typer.echo(mistake)
    for warning in report.warnings:
        typer.echo(warning._replace(cause=f"warning: {warning.cause}"))
    if report.server:
        typer.echo(f"Tools were checked against {report.server}.")
    elif report.pack:
        typer.echo(
            "Tools were not checked: set HANDRAIL_MCP_URL or HANDRAIL_MCP_COMMAND, "
            "or HANDRAIL_OPENAPI or HANDRAIL_SHOP."
        )
    else:
        typer.echo("Tools were not checked, since the pack did not load.")
    if report.endings:
        typer.echo(f"Each flow was walked as {customer}, with no write:")
        typer.echo("\n".join(f"  {flow}: {endings}" for flow, endings in report.endings.items()))
    elif report.undescribed:
        names = ", ".join(report.undescribed)
        typer.echo(f"A misspelt field would not be found here, as these tools declare no fields: {names}.")
    if report.mistakes or not report.pack:
        typer.echo(f"Mistakes found: {len(report.mistakes)}.")
        raise typer.Exit(1)
    typer.echo(f"No mistakes in {report.pack.name}. Flows: {', '.join(report.pack.flows)}.")
