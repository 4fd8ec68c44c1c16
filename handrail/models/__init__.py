"""Claude: it reads a message into commands, writes an answer from evidence, and keeps a summary."""

from handrail.models.claude import Claude

__all__ = ["Claude"]
