"""Answers from a pack's knowledge, with a verdict on how far to trust them."""

from handrail.knowledge.entries import Entry, read_entries
from handrail.knowledge.retrieval import Knowledge

__all__ = ["Entry", "Knowledge", "read_entries"]
