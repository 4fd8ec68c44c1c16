"""The options that commands share. Each is also a `HANDRAIL_*` setting."""

from pathlib import Path
from typing import Annotated, Any

import typer

from handrail.domain.base import Mode
from handrail.settings import Settings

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
