"""Redis: what people and gateways read. `docs/development.md` lists the keys."""

from handrail.store.connection import Store

__all__ = ["Store"]
