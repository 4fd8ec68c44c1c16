"""Accounts for the console."""

import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from starter.cli.options import DataDirOption, PackOption, settings_from

if TYPE_CHECKING:
    from handrail.store import Store

app = typer.Typer(name="staff", help="Manage the accounts that log in to the console.", no_args_is_help=True)
Name = Annotated[str, typer.Argument(metavar="NAME")]
Role = Literal["agent", "approver", "admin"]
ROLES = "An approver also decides on writes. An admin also restarts automation."
DISPLAY_NAME = "What customers see. With none, they see no name."


def _in_store(pack: str | None, data_dir: Path | None, act: Callable[["Store"], Awaitable[None]]) -> None:
    from handrail.store import Store
    from starter.cli import lifetime
    from starter.stack.local import attached

    async def main() -> None:
        async with store:
            await act(store)

    store = Store(attached(settings_from(pack=pack, data_dir=data_dir)))
    lifetime.run(main())


def _password() -> str:
    """Never an option, which the shell's history and the process list would show."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.buffer.readline().decode("utf-8-sig", errors="replace").rstrip("\r\n")


@app.command()
def add(
    name: Name,
    role: Annotated[Role, typer.Option(case_sensitive=False, help=ROLES)] = "agent",
    display_name: Annotated[str, typer.Option(help=DISPLAY_NAME)] = "",
    pack: PackOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Make an account. The password is asked for, or is the first line of standard input."""
    from handrail.store import accounts

    password = _password()
    _in_store(pack, data_dir, lambda store: accounts.add(store, name, role, password, display_name))
    typer.echo(f"Added {name} as {role}.")


@app.command("password")
def set_password(name: Name, pack: PackOption = None, data_dir: DataDirOption = None) -> None:
    """Set a new password, which logs the account out everywhere."""
    from handrail.store import accounts

    password = _password()
    _in_store(pack, data_dir, lambda store: accounts.change(store, name, password=password))
    typer.echo(f"{name} has a new password.")


@app.command("role")
def set_role(
    name: Name,
    role: Annotated[Role, typer.Argument(case_sensitive=False, help=ROLES)],
    pack: PackOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Change an account's role."""
    from handrail.store import accounts

    _in_store(pack, data_dir, lambda store: accounts.change(store, name, role=role))
    typer.echo(f"{name} is now an {role}.")


@app.command("display-name")
def set_display_name(
    name: Name,
    display_name: Annotated[str, typer.Argument(help=DISPLAY_NAME)],
    pack: PackOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Set the name that customers see. An empty one removes it."""
    from handrail.store import accounts

    _in_store(pack, data_dir, lambda store: accounts.set_display_name(store, name, display_name))
    typer.echo(f"Customers see {name} {f'as {display_name}' if display_name.strip() else 'with no name'}.")


@app.command()
def remove(name: Name, pack: PackOption = None, data_dir: DataDirOption = None) -> None:
    """Delete an account, which logs it out everywhere and gives its conversations back to everyone."""
    from handrail.store import accounts

    _in_store(pack, data_dir, lambda store: accounts.remove(store, name))
    typer.echo(f"Removed {name}.")


@app.command("list")
def list_accounts(pack: PackOption = None, data_dir: DataDirOption = None) -> None:
    """Print every account's role and name, and its display name in brackets."""
    from handrail.store import accounts

    async def show(store: "Store") -> None:
        team = await accounts.everyone(store)
        shown = await accounts.display_names(store, (staff.name for staff in team))
        lines = [
            f"{staff.role:10}{staff.name}" + (f" ({shown[staff.name]})" if staff.name in shown else "")
            for staff in team
        ]
        typer.echo("\n".join(lines) or "There are no accounts yet.")

    _in_store(pack, data_dir, show)
