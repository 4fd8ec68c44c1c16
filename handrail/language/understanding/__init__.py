"""The local tier: rules first, then a classifier built from the pack's examples."""

from handrail.language.understanding.reader import Understanding

__all__ = ["Understanding"]
