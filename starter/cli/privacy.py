"""`handrail export` and `handrail forget`: one customer's data."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from handrail.errors import Problem
from starter.cli.desk import Agent
from starter.cli.options import DataDirOption, PackOption, at_desk

if TYPE_CHECKING:
    from starter.client.conversations import Conversations
    from starter.client.privacy import Customer

app = typer.Typer()
KINDS = "Whether CUSTOMER is the shop's account or a channel's user. By default the account, if there is one."
Id = Annotated[str, typer.Argument(help="The shop's id for them, or a channel's.")]
KindOption = Annotated[Literal["account", "channel"] | None, typer.Option(case_sensitive=False, help=KINDS)]


async def _identify(desk: Conversations, customer: str, kind: KindOption) -> Customer:
    from starter.client import privacy

    found = await privacy.identify(desk.store, customer, kind)
    if found.namesakes and not kind:
        typer.echo(
            f"A channel's user also has the id {customer}, with {found.namesakes} conversation(s). "
            "They are another person and are left out. `--kind channel` means them."
        )
    return found


@app.command()
def export(
    customer: Id,
    out: Annotated[Path, typer.Argument(help="The JSON file to write.", dir_okay=False)],
    agent: Agent,
    kind: KindOption = None,
    pack: PackOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Write a customer's conversations, photos and profile to a file."""
    from starter.client import privacy

    async def write(desk: Conversations) -> None:
        found = await _identify(desk, customer, kind)
        try:
            out.touch(mode=0o600)
            out.write_text(await privacy.export(desk.store, found, agent), encoding="utf-8")
        except OSError as error:
            raise Problem(f"cannot write {out}: {error.strerror}") from error
        typer.echo(f"Wrote {len(found.found.written)} conversation(s) to {out}, with staff's notes.")

    at_desk(pack, data_dir, write)


@app.command()
def forget(
    customer: Id,
    agent: Agent,
    force: Annotated[
        bool, typer.Option("--force", help="Even while a write waits, or has no known outcome.")
    ] = False,
    kind: KindOption = None,
    pack: PackOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Erase a customer's conversations and profile from Redis and Temporal. This cannot be undone."""
    from starter.client import privacy
    from starter.client.conversations import NotFound

    async def erase(desk: Conversations) -> None:
        try:
            erased = await privacy.forget(desk, await _identify(desk, customer, kind), agent, lambda _: force)
        except NotFound as error:
            raise Problem(f"nothing was erased: {error}") from error
        except privacy.Blocked as error:
            raise Problem(f"{error}. Settle that in the console, or add --force") from error
        for each in erased.dropped:
            typer.echo(f"Dropped: {each}. Follow it up in the shop.")
        if not erased.conversations:
            typer.echo("No conversation has that customer id. What else was stored under it is erased.")
            return
        typer.echo(f"Erased {len(erased.conversations)} conversation(s) from Redis. Waiting for Temporal...")
        await privacy.until_deleted(desk.temporal, erased.runs)
        typer.echo(f"Erased {len(erased.runs)} run(s) from Temporal.")

    at_desk(pack, data_dir, erase)
