"""Handing a mail to the SMTP server, and knowing whether it took it."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from email.message import EmailMessage

from aiosmtplib import SMTP, SMTPAuthenticationError, SMTPException, SMTPResponseException

from handrail.channels.base import ChannelError, NotSent, Refused, Unsure
from handrail.channels.mail.oauth import Tokens
from handrail.channels.mail.settings import MailSettings

AT_ONCE = 3  # Microsoft 365 allows no more connections
ADVICE = "check HANDRAIL_EMAIL_SMTP_URL"


class Smtp:
    def __init__(self, settings: MailSettings, tokens: Tokens) -> None:
        self._settings, self._server, self._tokens = settings, settings.smtp, tokens
        self._places, self._tls = asyncio.Semaphore(AT_ONCE), ssl.create_default_context()

    async def send(self, mail: EmailMessage, recipient: str) -> None:
        data = bytes(mail)
        async with self._session(recipient) as client:
            try:
                async with asyncio.timeout(3 * self._settings.timeout_seconds):
                    await client.data(data, timeout=None)
            except SMTPResponseException as error:
                raise _answered(error) from None
            except (SMTPException, OSError) as error:
                raise Unsure(
                    f"the SMTP server did not say that it took it ({type(error).__name__})"
                ) from None

    async def check(self) -> str:
        async with self._session(None):
            return f"{self._server.host} takes mail from {self._settings.address}"

    @asynccontextmanager
    async def _session(self, recipient: str | None) -> AsyncIterator[SMTP]:
        """All that comes before the mail itself, and so certainly sends nothing."""
        server, seconds = self._server, self._settings.timeout_seconds
        client = SMTP(
            hostname=server.host,
            port=server.port,
            use_tls=server.tls,
            start_tls=not (server.tls or server.local),
            tls_context=self._tls,
            local_hostname=self._settings.address.rpartition("@")[2],
            timeout=seconds,
        )
        try:
            async with asyncio.timeout(2 * seconds):
                await self._places.acquire()
        except TimeoutError:
            raise NotSent("the SMTP server is slow") from None
        try:
            await self._open(client, recipient)
            yield client
            with suppress(SMTPException, OSError):  # it has the mail, whatever happens now
                await client.quit(timeout=1)
        finally:
            client.close()
            self._places.release()

    async def _open(self, client: SMTP, recipient: str | None) -> None:
        server, signed_in = self._server, False
        try:
            async with asyncio.timeout(2 * self._settings.timeout_seconds):
                await client.connect()
                await client.ehlo()
                offered = client.supports_extension
                if server.user and offered("starttls") and not offered("auth"):  # on loopback, if it insists
                    await client.starttls()
                    await client.ehlo()
                if server.password:
                    await client.login(server.user, server.password)
                elif server.user:
                    await client.auth_xoauth2(server.user, await self._tokens.current())
                signed_in = True
                await client.mail(self._settings.address)
                if recipient:
                    await client.rcpt(recipient)
        except SMTPAuthenticationError as error:  # whose words might quote the password
            self._tokens.rejected()
            raise NotSent(f"the SMTP server refused the sign-in ({error.code}); {ADVICE}") from None
        except SMTPResponseException as error:
            if signed_in:
                raise _answered(error) from None
            raise NotSent(f"the SMTP server answered {error.code}; {ADVICE}") from None
        except (SMTPException, OSError) as error:
            raise NotSent(f"cannot use the SMTP server ({_cause(error)}); {ADVICE}") from None


def _answered(error: SMTPResponseException) -> ChannelError:
    kind = Refused if error.code >= 500 else NotSent
    return kind(f"the SMTP server answered {error.code} {' '.join(error.message.split())[:200]}")


def _cause(error: Exception) -> str:
    if any(isinstance(each, ssl.SSLCertVerificationError) for each in (error, error.__cause__)):
        return "its certificate is not trusted"
    if isinstance(error.__cause__, ssl.SSLError):
        return "it does not speak TLS on that port, so try smtp:// for STARTTLS"
    # The bare class is the library's own, for a server that lacks STARTTLS or AUTH.
    return str(error).rstrip(".") if type(error) is SMTPException else type(error).__name__
