"""Models: they read a message, pick among candidates, write an answer from evidence, and keep a summary."""

from handrail.models.claude import Claude

__all__ = ["Claude"]
