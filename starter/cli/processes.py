"""The long-running commands."""

from contextlib import AsyncExitStack
from typing import Annotated

import typer

from handrail.errors import Problem
from handrail.settings import Settings
from starter.cli.options import DataDirOption, ModeOption, PackOption, settings_from

app = typer.Typer()
USUAL_PORT = 8000
HostOption = Annotated[str, typer.Option(envvar="HANDRAIL_HOST", help="The address to listen on.")]


@app.command()
def up(
    port: Annotated[
        int | None, typer.Option(help="For the API and the console.", show_default="8000")
    ] = None,
    pack: PackOption = None,
    data_dir: DataDirOption = None,
    mode: ModeOption = None,
) -> None:
    """Run everything on this machine: Temporal, Redis, the demo shop, a worker, the API and the console."""
    typer.echo("Starting the local stack...", err=True)
    from handrail.processes.server import HOST, free_port
    from starter.api.server import listen
    from starter.cli import lifetime
    from starter.stack import local

    settings = settings_from(pack=pack, data_dir=data_dir, mode=mode)
    listener = listen(HOST, free_port(USUAL_PORT) if port is None else port)

    async def main() -> None:
        async with local.running(settings, listener) as stack:
            from starter import console

            running = stack.conversations.settings
            places = {
                "Console": await console.login_link(stack.conversations, stack.url),
                "Storefront": f"{stack.url}/chat",
                "API": f"{stack.url}/docs",
                "Temporal": running.temporal_address,
                "Temporal UI": running.temporal_ui_url,
                "Tokens": None if settings.admin_token else local.folder_of(running) / "tokens.json",
            }
            typer.echo(f"Handrail is running {running.pack} in {running.mode}. Ctrl-C stops it.")
            typer.echo("\n".join(f"  {name:14}{place}" for name, place in places.items() if place))
            if running.shop:
                typer.echo(_how_to_try(running, stack.url))
            await lifetime.for_ever()

    lifetime.run(main())


def _how_to_try(settings: Settings, url: str) -> str:
    lines = [
        f"To try the widget on your {settings.shop} shop, where whatever you confirm really happens:",
        f"  As a guest    {url}/chat  and give an order's number and its e-mail address",
        f"  Signed in     {url}/chat?customer=ID  (the id is in the address of their page in its admin)",
    ]
    if settings.lends_demo_pack:
        lines.append("The built-in pack has the demo's hours and terms, and its made-up FAQ is off.")
        lines.append(f"Make your own with `handrail init DIR --shop {settings.shop}`.")
    return "\n".join(lines)


@app.command("worker")
def run_worker(
    livez_port: Annotated[
        int | None, typer.Option(envvar="HANDRAIL_LIVEZ_PORT", help="Answer GET /livez on this port.")
    ] = None,
    host: HostOption = "127.0.0.1",
    pack: PackOption = None,
    data_dir: DataDirOption = None,
    mode: ModeOption = None,
) -> None:
    """Run conversations. Start as many as you need."""
    import worker
    from starter.cli import lifetime
    from starter.client import logs
    from starter.client.temporal import connect

    settings = settings_from(pack=pack, data_dir=data_dir, mode=mode)
    logs.configure(settings)

    async def main() -> None:
        async with worker.running(settings, await connect(settings)), AsyncExitStack() as exits:
            if livez_port is not None:
                from starter.api import liveness

                await exits.enter_async_context(liveness.alone(host, livez_port))
            await lifetime.for_ever()

    lifetime.run(main())


@app.command()
def serve(
    host: HostOption = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="HANDRAIL_PORT")] = USUAL_PORT,
    pack: PackOption = None,
    data_dir: DataDirOption = None,
    mode: ModeOption = None,
) -> None:
    """Serve the API, the console and the channels. Start as many as you need."""
    settings = settings_from(pack=pack, data_dir=data_dir, mode=mode)
    if not (settings.gateway_token and settings.admin_token):
        raise Problem("set HANDRAIL_GATEWAY_TOKEN and HANDRAIL_ADMIN_TOKEN, each to a long random token")

    import logging

    from starter.api.app import create_app
    from starter.api.server import listen, serving
    from starter.cli import lifetime
    from starter.client import logs
    from starter.client.conversations import connected

    logs.configure(settings)

    async def main() -> None:
        async with (
            connected(settings) as conversations,
            serving(create_app(conversations), listen(host, port)) as url,
        ):
            logging.getLogger(__name__).info("Serving on %s", url)
            await lifetime.for_ever()

    lifetime.run(main())
