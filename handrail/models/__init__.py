"""Models: they converse, check what was written, and keep a summary."""

from handrail.models.claude import Claude

__all__ = ["Claude"]
