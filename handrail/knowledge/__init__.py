"""Answers from a pack's knowledge, with a verdict on how far to trust them."""

from activities.knowledge.entries import Entry, read_entries
from activities.knowledge.retrieval import Knowledge

__all__ = ["Entry", "Knowledge", "read_entries"]
