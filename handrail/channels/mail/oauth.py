"""The OAuth 2 access token with which IMAP and SMTP sign in, where a URL has no password."""

import asyncio
import time
from urllib.parse import urlsplit

from handrail.channels.base import NotSent
from handrail.channels.mail.settings import LOOPBACK, MailSettings

EARLY_SECONDS = 60
# The only words of a token server's that are repeated, since any others might quote a secret.
ERRORS = ("invalid_request", "invalid_client", "invalid_grant", "invalid_scope", "unauthorized_client")


class Tokens:
    def __init__(self, settings: MailSettings) -> None:
        self._settings, self._lock = settings, asyncio.Lock()
        self._refresh = settings.oauth_refresh_token and settings.oauth_refresh_token.get_secret_value()
        self._token, self._due_at = "", 0.0

    async def current(self) -> str:
        """Raises NotSent if none can be had."""
        async with self._lock:
            if time.monotonic() >= self._due_at:
                await self._renew()
            return self._token

    def rejected(self) -> None:
        self._due_at = 0

    async def _renew(self) -> None:
        from authlib.integrations.httpx_client import AsyncOAuth2Client, OAuthError  # slow, and seldom needed

        settings, secret, url = (
            self._settings,
            self._settings.oauth_client_secret,
            self._settings.oauth_token_url,
        )
        try:
            async with AsyncOAuth2Client(
                settings.oauth_client_id,
                secret and secret.get_secret_value(),
                "client_secret_post" if secret else "none",
                scope=settings.oauth_scope,
                trust_env=urlsplit(url or "").hostname not in LOOPBACK,
                timeout=settings.timeout_seconds,
            ) as client:
                if self._refresh:
                    found = await client.refresh_token(url, self._refresh)
                else:
                    found = await client.fetch_token(url, grant_type="client_credentials")
            self._token, seconds = found["access_token"], float(found.get("expires_in") or "inf")
        except Exception as error:
            cause = error.error if isinstance(error, OAuthError) and error.error in ERRORS else None
            advice = "check the HANDRAIL_EMAIL_OAUTH_* settings"
            raise NotSent(f"no OAuth token ({cause or type(error).__name__}); {advice}") from None
        self._refresh = self._refresh and (found.get("refresh_token") or self._refresh)
        self._due_at = time.monotonic() + max(seconds - EARLY_SECONDS, seconds / 2)
