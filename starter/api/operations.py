"""What operators need of the API: metrics, the Temporal UI's codec, and a clean answer while it stops."""

import asyncio
from typing import Literal
from urllib.parse import urlsplit

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from google.protobuf import json_format
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from temporalio.api.common.v1 import Payloads

from handrail.store import accounts, metrics
from starter.api.auth import COOKIE, Bearer, require
from starter.client.codec import Codec
from starter.client.conversations import Conversations

MAX_PAYLOADS = 4 * 1024 * 1024  # room for Temporal's largest payload, in base64


def _retry_when_stopping(app: ASGIApp) -> ASGIApp:
    """Answer 503 to the long polls that are cancelled when the server stops.

    They would otherwise get a 500.
    """

    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        answering = False

        async def watched(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            await app(scope, receive, watched)
        except asyncio.CancelledError:
            if answering or scope["type"] != "http":
                raise
            answer = JSONResponse({"detail": "this server is stopping; try again"}, 503, {"Retry-After": "1"})
            await answer(scope, receive, send)

    return handle


def install(app: FastAPI, conversations: Conversations) -> None:
    settings = conversations.settings
    app.add_middleware(_retry_when_stopping)

    @app.get("/metrics", tags=["operations"], response_class=Response)
    async def prometheus(bearer: Bearer) -> Response:
        """For all workers and API processes together."""
        require(
            bearer, [settings.metrics_token, settings.admin_token], "the metrics token or the admin token"
        )
        return Response(await metrics.exposition(conversations.store), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    if settings.encryption_keys:
        app.mount("/codec", _codec_server(app, conversations))


def _codec_server(parent: FastAPI, conversations: Conversations) -> FastAPI:
    """An application of its own, so that the Temporal UI's origin may call nothing else."""
    settings, codec = conversations.settings, Codec(conversations.settings)
    ui = urlsplit(settings.temporal_ui_url or "")
    origins = [f"{ui.scheme}://{ui.netloc}"] if ui.netloc else []
    app = FastAPI(openapi_url=None, exception_handlers=dict(parent.exception_handlers))
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_PAYLOADS)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=origins,
        allow_methods=["POST"],
        allow_headers=["Authorization", "Authorization-Extras", "X-Namespace"],
        allow_credentials=True,
    )

    @app.post("/{direction}")
    async def convert(direction: Literal["encode", "decode"], request: Request, bearer: Bearer) -> Response:
        # The UI cannot send the console's CSRF token, so its origin vouches for the cookie instead.
        session = request.cookies.get(COOKIE) if request.headers.get("Origin") in origins else None
        caller = await accounts.whose(conversations.store, session) if session else None
        if not (caller and caller.role == "admin"):
            require(bearer, [settings.admin_token], "the admin token, or an admin's console login")
        try:
            body = json_format.Parse(await request.body(), Payloads(), ignore_unknown_fields=True)
        except (json_format.ParseError, ValueError) as error:
            raise HTTPException(400, 'the body must be {"payloads": [...]}, as Temporal writes it') from error
        convert = codec.encode if direction == "encode" else codec.decode
        answer = json_format.MessageToJson(Payloads(payloads=await convert(body.payloads)), indent=None)
        return Response(answer, media_type="application/json", headers={"Cache-Control": "no-store"})

    return app
