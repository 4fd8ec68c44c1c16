"""The headers that prove who is calling a backend: fixed ones, or a token from OAuth client credentials."""

import asyncio
import re
import time
from contextvars import Context
from urllib.parse import urlencode

import httpx2
from pydantic import SecretStr

from handrail.backend.calls import Failed
from handrail.backend.http import AGENT, LOOPBACK, address
from handrail.errors import Problem
from handrail.settings import Settings

TOKEN_SECONDS = 30
EARLY_SECONDS = 60  # a token is replaced this long before it expires, or halfway through a shorter life
# A backend that rejects every token, or a token server that is down, is not met with a flood of requests.
RENEWAL_SECONDS, FAILURE_SECONDS = 5.0, 1.0
HEADER_NAME, HEADER_VALUE = re.compile(r"[A-Za-z0-9_-]+"), re.compile(r"[ -~]+")
# The only words of a token server's that are repeated, since any others might quote the secret.
ERRORS = ("invalid_request", "invalid_client", "invalid_grant", "invalid_scope", "unauthorized_client")


class Credentials:
    def __init__(self, settings: Settings, fixed: dict[str, SecretStr | None]) -> None:
        self._settings = settings
        self._fixed = {name: it.get_secret_value().strip() for name, it in fixed.items() if it}
        for name, value in self._fixed.items():
            if not (HEADER_NAME.fullmatch(name) and HEADER_VALUE.fullmatch(value)):
                raise Problem(f"the backend's {name!r} header must be one line of ASCII")
        self._url = _token_url(settings)
        if self._url and "authorization" in map(str.lower, self._fixed):
            raise Problem("set either HANDRAIL_OAUTH_TOKEN_URL or a fixed Authorization header, not both")
        self._bearer = ""
        self._due_at = self._expires_at = self._rejectable_at = 0.0
        self._renewal: asyncio.Task[None] | None = None
        self._failure = "", False  # why the last renewal failed, and whether waiting is unlikely to help

    @property
    def given(self) -> bool:
        return bool(self._fixed or self._url)

    async def headers(self) -> dict[str, str]:
        """Raises Failed if no token can be had. That takes at most a third of the time that a call has."""
        if self._url is None:
            return self._fixed
        if time.monotonic() >= self._due_at and self._renewal is None:
            self._renewal = asyncio.create_task(self._renew(self._url), context=Context())
        if self._renewal and time.monotonic() >= self._expires_at:
            # A slow renewal goes on, and serves a later attempt.
            done, _ = await asyncio.wait([self._renewal], timeout=self._settings.tool_seconds / 3)
            if not done:
                raise Failed("no OAuth token: the token server did not answer", sent=False)
        if time.monotonic() >= self._expires_at:
            raise Failed(f"no OAuth token: {self._failure[0]}", sent=False, barred=self._failure[1])
        return self._fixed | {"Authorization": self._bearer}

    def rejected(self, request: httpx2.Request) -> bool:
        """Note that this request met a 401. True if another would carry a different token."""
        if self._url is None:
            return False
        if request.headers.get("Authorization") == self._bearer and time.monotonic() >= self._rejectable_at:
            self._bearer, self._due_at, self._expires_at = "", 0.0, 0.0
            self._rejectable_at = time.monotonic() + RENEWAL_SECONDS
        return bool(request.headers.get("Authorization") != self._bearer)

    async def close(self) -> None:
        if renewal := self._renewal:
            renewal.cancel()
            await asyncio.wait([renewal])

    async def _renew(self, url: httpx2.URL) -> None:
        began = time.monotonic()
        try:
            token, seconds = await _fetch(url, self._settings)
        except Failed as failure:
            self._failure, self._due_at = (str(failure), failure.barred), time.monotonic() + FAILURE_SECONDS
        else:
            self._bearer, self._expires_at = f"Bearer {token}", began + seconds
            self._due_at, self._failure = (
                began + max(seconds - EARLY_SECONDS, seconds / 2),
                ("it expired", False),
            )
        finally:
            self._renewal = None


def _token_url(settings: Settings) -> httpx2.URL | None:
    given = (settings.oauth_token_url, settings.oauth_client_id, settings.oauth_client_secret)
    if not any(given):
        return None
    if not all(given):
        raise Problem("OAuth needs all of HANDRAIL_OAUTH_TOKEN_URL, _CLIENT_ID and _CLIENT_SECRET")
    return address(
        settings.oauth_token_url or "", "HANDRAIL_OAUTH_TOKEN_URL should look like https://HOST/token"
    )


async def _fetch(url: httpx2.URL, settings: Settings) -> tuple[str, float]:
    """A token and its life in seconds. One with no stated life serves until it is rejected."""
    from authlib.integrations.httpx_client import AsyncOAuth2Client, OAuthError  # slow, and seldom needed

    assert settings.oauth_client_secret is not None
    try:
        async with AsyncOAuth2Client(
            settings.oauth_client_id,
            settings.oauth_client_secret.get_secret_value().strip(),
            "client_secret_post" if settings.oauth_secret_in == "body" else "client_secret_basic",
            scope=settings.oauth_scope,
            trust_env=url.host not in LOOPBACK,
            timeout=TOKEN_SECONDS,
            headers=AGENT,
        ) as client:
            more = urlencode(settings.oauth_parameters)
            found = await client.fetch_token(str(url), body=more, grant_type="client_credentials")
        token, seconds = found["access_token"], float(found.get("expires_in") or "inf")
        if HEADER_VALUE.fullmatch(token):
            return token, seconds
        cause, barred = "it cannot go in a header", True
    except OAuthError as error:
        barred = error.error in ERRORS
        cause = str(error.error) if barred else "the token server refused"
    except Exception as error:  # whatever went wrong, the backend has not been called
        cause, barred = type(error).__name__, False
    raise Failed(cause, sent=False, barred=barred)
