"""Who is calling: a gateway, or a member of staff."""

import hmac
import secrets
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import SecretStr

from handrail.store import accounts
from handrail.store.accounts import Staff
from starter.client.conversations import Conversations

COOKIE = "handrail_session"
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _conversations(request: Request) -> Conversations:
    conversations: Conversations = request.app.state.conversations
    return conversations


Desk = Annotated[Conversations, Depends(_conversations)]


def _is(bearer: Bearer, token: SecretStr | None) -> bool:
    if not (bearer and token):
        return False
    return secrets.compare_digest(bearer.credentials.encode(), token.get_secret_value().encode())


def _unauthorised(needed: str) -> HTTPException:
    return HTTPException(401, f"this needs {needed}", headers={"WWW-Authenticate": "Bearer"})


def require(bearer: Bearer, tokens: list[SecretStr | None], needed: str) -> None:
    if not any(_is(bearer, token) for token in tokens):
        raise _unauthorised(needed)


async def gateway(bearer: Bearer, desk: Desk) -> None:
    tokens = [desk.settings.gateway_token, desk.settings.admin_token]
    require(bearer, tokens, "the gateway token or the admin token")


def csrf_token(request: Request) -> str:
    """Only a page that was served to this session knows it."""
    return hmac.new(request.cookies.get(COOKIE, "").encode(), b"csrf", "sha256").hexdigest()


async def logged_in(request: Request, desk: Desk) -> Staff:
    token = request.cookies.get(COOKIE)
    caller = await accounts.whose(desk.store, token) if token else None
    if caller is None:
        raise _unauthorised("the admin token or a staff login")
    # A browser adds the cookie to requests that other sites cause too.
    given = request.headers.get("X-CSRF-Token", "")
    if request.method != "GET" and not secrets.compare_digest(given.encode(), csrf_token(request).encode()):
        raise HTTPException(403, "the X-CSRF-Token header is missing or wrong")
    return caller


async def staff(request: Request, bearer: Bearer, desk: Desk) -> Staff:
    if _is(bearer, desk.settings.admin_token):
        return Staff(name="admin", role="admin")
    if _is(bearer, desk.settings.gateway_token):
        raise HTTPException(403, "the gateway token cannot act for staff")
    return await logged_in(request, desk)


AnyStaff = Annotated[Staff, Depends(staff)]


async def _approver(caller: AnyStaff) -> Staff:
    if caller.role == "agent":
        raise HTTPException(403, "this needs the approver role")
    return caller


async def _admin(caller: AnyStaff) -> Staff:
    if caller.role != "admin":
        raise HTTPException(403, "this needs the admin role")
    return caller


Approver = Annotated[Staff, Depends(_approver)]
Editor = Approver  # whoever may approve a write may also change what customers are told
Admin = Annotated[Staff, Depends(_admin)]
