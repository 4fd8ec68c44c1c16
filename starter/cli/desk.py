"""What staff do in the console, from a terminal."""

import getpass
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from handrail.domain import signals
from starter.cli.options import DataDirOption, PackOption, at_desk

if TYPE_CHECKING:
    from starter.client.conversations import Conversations

app = typer.Typer()
Id = Annotated[str, typer.Argument(metavar="CONVERSATION")]
Agent = Annotated[str, typer.Option(default_factory=getpass.getuser, help="The name for the audit trail.")]


@app.command()
def takeover(conversation: Id, agent: Agent, pack: PackOption = None, data_dir: DataDirOption = None) -> None:
    """Stop the AI in one conversation."""
    at_desk(pack, data_dir, lambda desk: desk.act(conversation, signals.Takeover(agent=agent)))
    typer.echo(f"{agent} has {conversation}.")


@app.command()
def resume(conversation: Id, agent: Agent, pack: PackOption = None, data_dir: DataDirOption = None) -> None:
    """Give a conversation back to the AI."""
    at_desk(pack, data_dir, lambda desk: desk.act(conversation, signals.Resume(agent=agent)))
    typer.echo(f"The AI has {conversation}.")


@app.command()
def automation(
    switch: Literal["pause", "resume"], agent: Agent, pack: PackOption = None, data_dir: DataDirOption = None
) -> None:
    """Turn every automatic reply into a draft, queued ones included, or turn them on again."""
    at_desk(pack, data_dir, lambda desk: desk.pause(agent if switch == "pause" else None))
    typer.echo("Every reply is now a draft." if switch == "pause" else "Automation is on.")


@app.command()
def show(
    conversation: Id,
    audit: Annotated[bool, typer.Option("--audit", help="With its audit trail.")] = False,
    pack: PackOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Print a conversation: its transcript, and where it stands."""
    from starter.cli.terminal import describe, printable

    async def print_it(desk: "Conversations") -> None:
        snapshot = await desk.snapshot(conversation)
        lines = [f"{m.at:%m-%d %H:%M:%S} {m.role} ({m.status}): {m.text}" for m in snapshot.messages]
        for e in await desk.audit(conversation, max(0, snapshot.audit_count - 1000)) if audit else []:
            who = f", {e.agent}" if e.agent else ""
            lines.append(
                f"{e.at:%H:%M:%S} {e.machine}: {e.before or ''} → {e.to} ({e.trigger}{who}) {e.reason}"
            )
        typer.echo(printable("\n".join([*lines, "", *describe(snapshot)])))

    at_desk(pack, data_dir, print_it)
