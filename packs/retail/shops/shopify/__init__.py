"""Shopify, through its Admin GraphQL API."""

from packs.retail.shops.shopify.shop import Shop

__all__ = ["Shop"]
