"""The route that tells a supervisor whether to restart this process."""

from contextlib import AbstractAsyncContextManager

from fastapi import APIRouter, FastAPI

from starter.api.gateway import Done
from starter.api.server import listen, serving

router = APIRouter()


@router.get("/livez")
async def livez() -> Done:
    """200 while this process answers. It asks nothing of Redis, Temporal or another process."""
    return Done()


def alone(host: str, port: int) -> AbstractAsyncContextManager[str]:
    """Serve that route and no other, for a worker."""
    app = FastAPI(openapi_url=None)
    app.include_router(router)
    return serving(app, listen(host, port))
