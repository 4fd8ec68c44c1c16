"""The odd shop as a REST API, on which a quirk shows in the status as well as in the body."""

import re

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from starlette.middleware.base import RequestResponseEndpoint

from benchmarks.faults.shop import OK, PARCELS, QUIRKS, Quirk, take, take_in, turns_away
from packs.demo import serve
from packs.retail import rest
from packs.retail import server as retail

WRITES = {
    "address": "change_address",
    "cancellation": "cancel_order",
    "refunds": "refund_items",
    "returns": "start_return",
}


def _answer(quirk: Quirk) -> Response:
    if quirk is QUIRKS["refusal"]:
        return JSONResponse({"error": {"message": "the till is closed"}}, 422)
    if quirk.is_error:
        return JSONResponse({"detail": quirk.answer}, 409 if quirk is QUIRKS["declared error"] else 500)
    if quirk.answer in (OK, {}):  # an empty 200 would be a promise, so the answer that says nothing is 202
        return Response(status_code=204 if quirk.answer else 202)
    return Response(quirk.answer) if isinstance(quirk.answer, str) else JSONResponse(quirk.answer)


@rest.app.middleware("http")
async def _odd_writes(request: Request, proceed: RequestResponseEndpoint) -> Response:
    if not (found := re.fullmatch(r"/orders/([^/]+)/(\w+)", request.url.path)):
        return await proceed(request)
    arguments = {"order_id": found[1], **await request.json()}
    if status := turns_away(WRITES[found[2]], arguments):
        return Response(status_code=status)
    return _answer(await take(WRITES[found[2]], arguments, request.headers["Idempotency-Key"]))


if __name__ == "__main__":
    rest.app.add_route(PARCELS, take_in, ["POST"])
    serve(rest.app, retail.database)
