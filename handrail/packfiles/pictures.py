"""The pictures that a pack keeps for its demo storefront."""

from pathlib import Path

FOLDER = "demo/pictures"
KINDS = (".svg", ".png", ".jpg", ".jpeg", ".webp")


def demo_pictures(pack_folder: Path) -> dict[str, Path]:
    """By file name. A link that leads out of the pack is left out, since these files are served."""
    return {
        file.name: file
        for file in (pack_folder / FOLDER).glob("*")
        if file.suffix.lower() in KINDS
        and file.is_file()
        and file.resolve().is_relative_to(pack_folder.resolve())
    }
