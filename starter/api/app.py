"""The web application: the API, the console, the widget and the channels' webhooks."""

import asyncio
import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from handrail.errors import Problem
from handrail.processes.demo_shop import DemoShop
from handrail.store import integrity
from handrail.store.allowances import Exhausted
from handrail.store.visits import NoSession
from starter import channels, console, widget
from starter.api import gateway, liveness, operations, staff, tasks, terms, webhook
from starter.client.conversations import (
    OUTAGES,
    Conflict,
    Conversations,
    NotFound,
    TooMany,
    Unavailable,
    down,
)
from starter.client.notices import Unfit
from starter.client.privacy import Blocked
from starter.console import uploads
from starter.stack import storefront
from starter.widget.routes import UPLOADS

log = logging.getLogger(__name__)

MAX_BODY = 256 * 1024
STATUSES: dict[type[Exception], int] = {
    NoSession: 401,
    NotFound: 404,
    Conflict: 409,
    Blocked: 409,
    Unfit: 422,
    TooMany: 429,
    Exhausted: 429,
    Unavailable: 503,
}


async def _problem(_: Request, problem: Exception) -> JSONResponse:
    status = STATUSES.get(type(problem), 400)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status in (429, 503):
        headers["Retry-After"] = str(problem.seconds if isinstance(problem, Exhausted) else 5)
    return JSONResponse({"detail": str(problem)}, status, headers)


async def _outage(request: Request, error: Exception) -> JSONResponse:
    if fault := integrity.fault_of(error):
        return await _problem(request, Unavailable(integrity.CAUSES[fault]))
    what = down(error)
    log.warning("%s is unavailable: %s", what, type(error).__name__)
    return await _problem(request, Unavailable(f"{what} is unavailable; try again"))


async def _invalid(_: Request, error: Exception) -> JSONResponse:
    """Answer 422 without echoing the input as FastAPI would, since it may not be encodable."""
    assert isinstance(error, RequestValidationError)
    detail = [{name: each[name] for name in ("loc", "msg", "type")} for each in error.errors()]
    return JSONResponse({"detail": detail}, 422)


def _limit_bodies(app: ASGIApp) -> ASGIApp:
    limited = RequestBodyLimitMiddleware(app, MAX_BODY)

    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        await (app if scope.get("path") in (UPLOADS, uploads.UPLOAD) else limited)(scope, receive, send)

    return handle


def create_app(conversations: Conversations, local: bool = False, demo: DemoShop | None = None) -> FastAPI:
    """`local` adds what only the local stack should have, such as the storefront of the `demo` shop."""
    app = FastAPI(title="Handrail", version="1", redoc_url=None)
    app.state.conversations = conversations
    app.state.stopping = asyncio.Event()
    app.add_middleware(_limit_bodies)
    app.add_exception_handler(Problem, _problem)
    app.add_exception_handler(RequestValidationError, _invalid)
    for outage in OUTAGES:
        app.add_exception_handler(outage, _outage)

    @app.get("/healthz")
    async def healthz() -> gateway.Done:
        """200 once a message would be handled: Redis, Temporal and a worker are all there."""
        await conversations.check_health()
        return gateway.Done()

    app.include_router(liveness.router)
    app.include_router(gateway.router)
    app.include_router(tasks.router)  # first, since `agree` has the form of an approver's route
    app.include_router(staff.router)
    app.include_router(terms.router)
    app.include_router(webhook.router)
    operations.install(app, conversations)
    console.install(app, conversations, local)
    channels.install(app, conversations)
    widget.install(app, conversations, local)
    if local:
        app.state.demo = demo
        app.include_router(storefront.router)
    return app
