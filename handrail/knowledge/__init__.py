"""Answers from a pack's knowledge, with a verdict on how far to trust them.

`retrieval` is not imported here: it costs 95 MB, and the console needs only the entries.
"""

from handrail.knowledge.entries import Entry, read_entries

__all__ = ["Entry", "read_entries"]
