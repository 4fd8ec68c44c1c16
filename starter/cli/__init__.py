"""The `handrail` command. Each module of this package with a Typer `app` adds its commands."""

import sys
from importlib import import_module
from pkgutil import iter_modules

from handrail.errors import Problem


def main() -> None:
    try:
        _main()
    except KeyboardInterrupt:  # while the commands load; after that, Typer does the same
        sys.exit(130)


def _main() -> None:
    import typer
    from pydantic import ValidationError

    app = typer.Typer(
        help="A customer-service agent on Temporal.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for module in iter_modules(__path__):
        if commands := getattr(import_module(f"{__name__}.{module.name}"), "app", None):
            app.add_typer(commands)
    try:
        app()
    except Problem as problem:
        sys.exit(f"handrail: {problem}")
    except ValidationError as error:
        causes = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        sys.exit(f"handrail: {error.title}: {'; '.join(causes)}")
