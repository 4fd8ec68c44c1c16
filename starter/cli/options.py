"""The options that commands share, each also a `HANDRAIL_*` setting, and the Handrail that they name."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from handrail.domain.base import Mode
from handrail.settings import Settings

if TYPE_CHECKING:
    from starter.client.conversations import Conversations

PackOption = Annotated[
    str | None, typer.Option("--pack", metavar="NAME|DIR", help="The pack to serve.", show_default="retail")
]
DataDirOption = Annotated[
    Path | None, typer.Option("--data-dir", help="Where the local stack keeps its data.")
]
ModeOption = Annotated[
    Mode | None, typer.Option("--mode", case_sensitive=False, help="The mode of new conversations.")
]


def settings_from(**options: Any) -> Settings:
    """The environment's settings, under the options that were given."""
    return Settings(**{name: value for name, value in options.items() if value is not None})


def at_desk(
    pack: str | None, data_dir: Path | None, act: Callable[["Conversations"], Awaitable[None]]
) -> None:
    """Run `act` on the conversations of the configured servers, or else of the running local stack."""
    from starter.cli import lifetime
    from starter.client import logs
    from starter.client.conversations import connected
    from starter.stack.local import attached

    settings = attached(settings_from(pack=pack, data_dir=data_dir))
    logs.configure(settings.for_terminal())

    async def main() -> None:
        async with connected(settings) as conversations:
            await act(conversations)

    lifetime.run(main())
