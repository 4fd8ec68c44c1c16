"""Medusa 2, through its Admin API and a secret API key."""

from packs.retail.shops.medusa.shop import Shop

__all__ = ["Shop"]
