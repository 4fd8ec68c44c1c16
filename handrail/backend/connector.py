"""Starting the connector that HANDRAIL_SHOP names: an MCP server over stdio, in a process of its own."""

import os
import sys

from mcp import StdioServerParameters

from handrail.settings import Settings

# What it needs to find this installation and the network. Handrail's other secrets are kept from it.
INHERITED = {"PYTHONPATH", "SSL_CERT_FILE", "SSL_CERT_DIR"}
INHERITED |= {"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"}


def process(settings: Settings) -> StdioServerParameters:
    """The credentials go in the environment, since anyone on the machine can read a command line."""
    env = {name: value for name, value in os.environ.items() if name.upper() in INHERITED}
    env |= {"HANDRAIL_SHOP": str(settings.shop), "HANDRAIL_SHOP_URL": str(settings.shop_url)}
    secrets = {"HANDRAIL_SHOP_KEY": settings.shop_key, "HANDRAIL_SHOP_SECRET": settings.shop_secret}
    env |= {name: secret.get_secret_value() for name, secret in secrets.items() if secret}
    # Without -P, a `packs` folder in the working directory would be run in place of Handrail's.
    args = ["-P", "-m", "packs.retail.shops", str(settings.shop)]
    return StdioServerParameters(command=sys.executable, args=args, env=env)
