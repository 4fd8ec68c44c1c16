"""Redis: what people and gateways read. `docs/storage.md` lists the keys."""

from activities.store.connection import Store

__all__ = ["Store"]
