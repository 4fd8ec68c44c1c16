"""The local tier: rules first, then a classifier built from the pack's examples."""

from activities.understanding.activity import Understanding

__all__ = ["Understanding"]
