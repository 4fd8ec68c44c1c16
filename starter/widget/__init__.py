"""The chat on the business's own site: its script, and the routes that the script calls."""

from fastapi import FastAPI

from starter.client.conversations import Conversations
from starter.widget import files, identity, origins, routes


def install(app: FastAPI, conversations: Conversations, local: bool) -> None:
    """The local stack always has the widget, for its storefront. `serve` has it if sites are listed."""
    settings = conversations.settings
    if not (settings.widget_origins or local):
        return
    identity.check_secret(settings)
    app.add_middleware(origins.Guard, listed=origins.listed(settings), local=local)
    app.include_router(routes.router)
    app.include_router(files.router, include_in_schema=False)
