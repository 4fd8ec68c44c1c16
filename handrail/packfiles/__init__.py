"""Packs on disk: finding, reading and checking them, and reloading them when they are edited."""

from handrail.packfiles.document import Mistake, PackError
from handrail.packfiles.loader import find_pack, load_pack, read_pack
from handrail.packfiles.source import PackSource

__all__ = ["Mistake", "PackError", "PackSource", "find_pack", "load_pack", "read_pack"]
