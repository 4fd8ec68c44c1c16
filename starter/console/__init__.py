"""The staff console: pages rendered here, which act through the `/v1` routes."""

from fastapi import FastAPI
from fastapi.responses import RedirectResponse

from handrail.backend.shop import Shop
from handrail.packfiles import PackSource, find_pack
from handrail.store import accounts
from starter.client.conversations import Conversations


def install(app: FastAPI, conversations: Conversations, local: bool) -> None:
    # These take seconds to import, and the terminal chat wants only a link.
    from starter.console import (
        answers,
        conversation,
        customer,
        knowledge,
        login,
        pages,
        privacy,
        queue,
        report,
        review,
        teaching,
        team,
        terms,
        translating,
        uploads,
        waits,
    )

    settings = conversations.settings
    app.state.console = pages.Site(PackSource(find_pack(settings.pack)), Shop(settings), local)
    for module in (
        pages,
        login,
        queue,
        conversation,
        answers,
        customer,
        privacy,
        knowledge,
        teaching,
        uploads,
        report,
        review,
        waits,
        terms,
        team,
        translating,
    ):
        app.include_router(module.router, include_in_schema=False)
    app.add_route("/", lambda _: RedirectResponse("/console"), include_in_schema=False)


async def login_link(conversations: Conversations, base_url: str) -> str:
    """A link that logs its visitor in as an admin. It works once."""
    return f"{base_url}/console/login/{await accounts.issue_ticket(conversations.store)}"
