"""The `handrail` command. Each module in COMMANDS has a Typer `app`, and defers its slow imports."""

import atexit
import gc
import sys
from importlib import import_module

from handrail.errors import Problem

COMMANDS = (
    "chat check desk doctor evaluate init knowledge privacy processes rebuild rehearse scenarios "
    "simulate staff terms translate"
)


def main() -> None:
    # The libraries' objects last as long as the process, and looking for garbage among them slows its start.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        _main()
    except KeyboardInterrupt:  # while the commands load; after that, Typer does the same
        sys.exit(130)


def _main() -> None:
    import typer
    from pydantic import ValidationError

    from handrail import logs

    logs.quieten()
    app = typer.Typer(
        help="A customer-service agent on Temporal.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for name in COMMANDS.split():
        app.add_typer(import_module(f"{__name__}.{name}").app)
    try:
        app()
    except Problem as problem:
        sys.exit(f"handrail: {problem}")
    except ValidationError as error:
        causes = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        sys.exit(f"handrail: {error.title}: {'; '.join(causes)}")
