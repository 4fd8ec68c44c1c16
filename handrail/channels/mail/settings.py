"""The mail channel's settings. Reading them imports no mail library."""

from dataclasses import dataclass, field
from typing import Annotated
from urllib.parse import unquote, urlsplit

from pydantic import AfterValidator, PositiveFloat, PositiveInt, SecretStr, ValidationInfo, field_validator
from pydantic_settings import SettingsConfigDict

from handrail.channels.base import ChannelSettings

NAME = "email"
PORTS = {"imap": 143, "imaps": 993, "smtp": 587, "smtps": 465}
LOOPBACK = ("127.0.0.1", "localhost", "::1")


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    tls: bool  # from the first byte
    user: str
    password: str = field(repr=False)
    folder: str

    @property
    def local(self) -> bool:
        return self.host in LOOPBACK


def _server(url: SecretStr, protocol: str) -> Server:
    """No error quotes the URL, since a mistyped one may have its password anywhere."""
    shape = f"it should look like {protocol}s://USER:PASSWORD@HOST, with USER and PASSWORD percent-encoded"
    try:
        parts = urlsplit(url.get_secret_value().strip())
        port = parts.port
    except ValueError:
        raise ValueError(shape) from None
    stray = parts.query or parts.fragment or "@" in parts.path
    if parts.scheme not in (protocol, f"{protocol}s") or not parts.hostname or stray:
        raise ValueError(shape)
    user, password, folder = (unquote(it or "") for it in (parts.username, parts.password, parts.path))
    if not (user + password + folder).isprintable():
        raise ValueError(shape)
    tls = parts.scheme != protocol
    return Server(parts.hostname, port or PORTS[parts.scheme], tls, user, password, folder.strip("/"))


def _address(address: str) -> str:
    from handrail.channels.mail.senders import plain_address

    if not (plain := plain_address(address)):
        raise ValueError("it should be a bare address, such as help@shop.example")
    return plain


def _token_url(url: str) -> str:
    parts = urlsplit(url)
    if not (parts.hostname and parts.scheme in ("https", "http" if parts.hostname in LOOPBACK else "https")):
        raise ValueError("it should look like https://HOST/token")
    return url


class MailSettings(ChannelSettings):
    model_config = SettingsConfigDict(env_prefix="HANDRAIL_EMAIL_")

    address: Annotated[str, AfterValidator(_address)]
    name: str = ""  # that letters are from, by default the address's domain
    oauth_token_url: Annotated[str, AfterValidator(_token_url)] | None = None
    oauth_client_id: str | None = None
    oauth_client_secret: SecretStr | None = None
    oauth_refresh_token: SecretStr | None = None  # without one, the grant is client credentials
    oauth_scope: str | None = None
    imap_url: SecretStr
    smtp_url: SecretStr
    authserv_id: str | None = None
    timeout_seconds: PositiveFloat = 15
    poll_seconds: PositiveFloat = 3
    max_bytes: PositiveInt = 20 * 1024 * 1024
    replies_per_hour: PositiveInt = 20
    replies_per_day: PositiveInt = 60
    shop_wait_seconds: PositiveFloat = 600

    @field_validator("oauth_client_id", "oauth_client_secret", "oauth_refresh_token", "oauth_scope")
    @classmethod
    def _whole_oauth(cls, value: object, given: ValidationInfo) -> object:
        if "oauth_token_url" not in given.data:  # which has its own error
            return value
        if value and not given.data["oauth_token_url"]:
            raise ValueError("it needs HANDRAIL_EMAIL_OAUTH_TOKEN_URL")
        if given.data["oauth_token_url"] and not value:
            no_secret = given.field_name == "oauth_refresh_token" and not given.data.get(
                "oauth_client_secret"
            )
            if given.field_name == "oauth_client_id":
                raise ValueError("it must be set once HANDRAIL_EMAIL_OAUTH_TOKEN_URL is")
            if no_secret:
                raise ValueError("OAuth needs this, HANDRAIL_EMAIL_OAUTH_CLIENT_SECRET or both")
        return value

    @field_validator("imap_url", "smtp_url")
    @classmethod
    def _usable(cls, url: SecretStr, given: ValidationInfo) -> SecretStr:
        imap = given.field_name == "imap_url"
        server = _server(url, "imap" if imap else "smtp")
        if imap and not (server.tls or server.local):
            raise ValueError("plain imap:// works only on loopback; use imaps://")
        if not server.user and (imap or server.password):
            raise ValueError("it has no user")
        if server.user and not server.password and given.data.get("oauth_token_url", "wrong") is None:
            raise ValueError("it has no password, and HANDRAIL_EMAIL_OAUTH_TOKEN_URL is not set")
        if imap and not (server.user + server.password).isascii():
            raise ValueError("IMAP takes only an ASCII user and password")
        return url

    @property
    def imap(self) -> Server:
        return _server(self.imap_url, "imap")

    @property
    def smtp(self) -> Server:
        return _server(self.smtp_url, "smtp")
