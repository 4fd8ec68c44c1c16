"""`handrail translate`."""

import asyncio
from typing import Annotated

import typer

from starter.cli.options import settings_from

app = typer.Typer()


@app.command()
def translate(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A pack's folder.")],
    language: Annotated[str, typer.Argument(metavar="LANGUAGE", help="A tag, such as es or zh-Hant.")],
) -> None:
    """Have the model draft what a pack lacks in a language, as files to review."""
    from handrail.authoring.translating import DRAFTS, draft_language
    from handrail.packfiles import find_pack

    settings = settings_from(pack=pack)
    folder = find_pack(settings.pack)
    if asyncio.run(draft_language(folder, language, settings, typer.echo)):
        typer.echo(
            f"No customer sees what is in {folder / DRAFTS}. Have someone who speaks the language review "
            "each file. Then move it to the same place in the pack, or add its entries to the file that is "
            f"there. Last, list {language} under `languages`, and run `handrail check`."
        )
    else:
        typer.echo(f"There is nothing to draft in {language}.")
