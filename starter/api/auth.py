"""Who is calling: a gateway, or a member of staff."""

import secrets
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import SecretStr

from starter.conversations import Conversations

Role = Literal["agent", "approver", "admin"]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


@dataclass(frozen=True)
class Staff:
    name: str
    role: Role


async def _conversations(request: Request) -> Conversations:
    conversations: Conversations = request.app.state.conversations
    return conversations


Desk = Annotated[Conversations, Depends(_conversations)]


def _is(bearer: HTTPAuthorizationCredentials | None, token: SecretStr | None) -> bool:
    if bearer is None or token is None:
        return False
    return secrets.compare_digest(bearer.credentials.encode(), token.get_secret_value().encode())


def _unauthorised(needed: str) -> HTTPException:
    return HTTPException(401, f"this needs {needed}", headers={"WWW-Authenticate": "Bearer"})


async def gateway(bearer: Bearer, desk: Desk) -> None:
    if not (_is(bearer, desk.settings.gateway_token) or _is(bearer, desk.settings.admin_token)):
        raise _unauthorised("the gateway token or the admin token")


async def staff(bearer: Bearer, desk: Desk) -> Staff:
    if _is(bearer, desk.settings.admin_token):
        return Staff("admin", "admin")
    if _is(bearer, desk.settings.gateway_token):
        raise HTTPException(403, "the gateway token cannot act for staff")
    raise _unauthorised("the admin token or a staff login")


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
Admin = Annotated[Staff, Depends(_admin)]
