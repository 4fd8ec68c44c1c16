"""`handrail rebuild`: restoring Redis from Temporal."""

from typing import Annotated

import typer

from starter.cli.desk import Agent
from starter.cli.options import DataDirOption, PackOption, at_desk

app = typer.Typer()
NOT_RESTORED = """\
Only Redis held these, so they are as in the backup, or gone:
  - transcripts before each conversation's last 12 messages, audit trails, notes, photos, ratings and reports
  - staff accounts (`handrail staff add`), saved replies, and, unless a worker kept running, the console's
    changes to the knowledge
  - the history of the terms, and the record of exports and erasures
  - the widget's sessions, and the Chatwoot or WeCom address of a conversation until its customer writes
  - conversations that Temporal no longer keeps, and the profiles of customers with none open
  - what each customer has used of an allowance, so staff approve such writes until its days have passed
  - whether automation was paused, and what `handrail forget` has erased since the backup"""


@app.command()
def rebuild(
    agent: Agent,
    force: Annotated[
        bool, typer.Option("--force", help="Finish even if some conversations cannot be read.")
    ] = False,
    pack: PackOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """After Redis has lost data, restore owners, the queue and blocked records from Temporal."""
    from starter.cli.terminal import printable
    from starter.client import rebuilding
    from starter.client.conversations import Conversations

    async def restore(desk: Conversations) -> None:
        typer.echo("Reading every conversation from Temporal. They wait until this has finished.")
        done = await rebuilding.rebuild(desk, agent, force)
        typer.echo(
            f"Restored {done.open} open and {done.closed} closed conversation(s) with their owners. "
            f"{done.waiting} wait for staff, and {done.blocking} write(s) hold or block a record."
        )
        for name, why in done.unread.items():
            typer.echo(printable(f"Not restored: {name}: {why}"))
        if done.terms_lost:
            typer.echo(
                "Temporal's copy of the edited terms is missing or old. Staff approve every write until "
                "an admin confirms them on the console's Terms page."
            )
        typer.echo(NOT_RESTORED)
        typer.echo(
            "Automation is paused, so what customers wrote meanwhile now joins the queue as drafts and "
            "approvals. Staff must settle those. Then run `handrail automation resume`."
        )

    at_desk(pack, data_dir, restore)
