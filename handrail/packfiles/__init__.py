"""Packs on disk: finding, reading, checking and following them."""

from activities.packs.document import Mistake, PackError
from activities.packs.loader import find_pack, load_pack, read_pack
from activities.packs.source import PackSource

__all__ = ["Mistake", "PackError", "PackSource", "find_pack", "load_pack", "read_pack"]
