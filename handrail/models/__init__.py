"""Claude: it reads a message into commands, writes an answer from evidence, and keeps a summary."""

from activities.model.claude import Claude

__all__ = ["Claude"]
