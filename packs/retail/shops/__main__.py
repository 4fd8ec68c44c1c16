"""`python -m packs.retail.shops NAME` serves one platform's tools over MCP on stdio."""

import argparse
import asyncio
import os
from importlib import import_module

from packs.retail.shops.connector import Connector, ShopSettings
from packs.retail.shops.tools import mcp_server


async def serve(shop: Connector) -> None:
    async with shop.http:
        await mcp_server(shop).run_stdio_async()


def main() -> None:
    parser = argparse.ArgumentParser(description="A shop's connector. It reads HANDRAIL_SHOP_*.")
    parser.add_argument("name", choices=["medusa", "shopify", "woocommerce"])
    name = parser.parse_args().name
    url, key, secret = (os.environ.get(f"HANDRAIL_SHOP_{each}", "") for each in ("URL", "KEY", "SECRET"))
    if not url or not secret:
        parser.exit(1, "HANDRAIL_SHOP_URL and HANDRAIL_SHOP_SECRET must both be set\n")
    asyncio.run(serve(import_module(f"packs.retail.shops.{name}").Shop(ShopSettings(url, key, secret))))


if __name__ == "__main__":
    main()
