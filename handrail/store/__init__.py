"""What Handrail keeps in Redis: transcripts, the outbox, open writes, staff accounts and reports."""

from handrail.store.connection import Store

__all__ = ["Store"]
