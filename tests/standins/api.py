"""A REST API and a token server whose answers a test sets, and which record what they are sent."""

import asyncio
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from starter.api.server import listen, serving


class Recorder:
    def __init__(self):
        self.url = ""
        self.routes = {}  # by path; anything else gets `answer`
        self.reset()

    def reset(self):
        self.seen = []
        self.answer = lambda request: JSONResponse({})

    async def handle(self, request: Request):
        request.state.body = await request.body()
        if request.url.path not in self.routes:
            self.seen.append(request)
        answer = self.routes.get(request.url.path, self.answer)(request)
        return await answer if asyncio.iscoroutine(answer) else answer


@asynccontextmanager
async def recording(port=0):
    recorder, app = Recorder(), FastAPI(openapi_url=None)
    app.add_route("/{path:path}", recorder.handle, methods=["GET", "POST", "PUT", "DELETE"])
    async with serving(app, listen("127.0.0.1", port)) as recorder.url:
        yield recorder
