"""Every `HANDRAIL_*` setting. Channels add their own, and Temporal's client reads the other `TEMPORAL_*`."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, HttpUrl, PositiveFloat, PositiveInt, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from handrail.domain.options import Options
from handrail.errors import Problem

# With Temporal on the same machine, a worker that is silent this long is dead, not busy or far away.
QUICK_FAILOVER = {"heartbeat_seconds": 2.0, "workflow_task_seconds": 3.0}
NO_SHOP: dict[str, Any] = dict.fromkeys(("shop", "shop_url", "shop_key", "shop_secret"))
# Everything that says which backend is called, and as whom, as it is when unset.
NO_BACKEND: dict[str, Any] = {
    **dict.fromkeys(
        ("mcp_url", "mcp_authorization", "mcp_command", "openapi", "api_url", "api_authorization")
    ),
    **dict.fromkeys(
        ("mcp_headers", "api_headers", "oauth_token_url", "oauth_client_id", "oauth_client_secret")
    ),
    **NO_SHOP,
}
# The platforms that have a connector, and what each HANDRAIL_SHOP_* value that it needs is called there.
SHOPS = {
    "medusa": {"url": "the server's address", "secret": "a secret API key"},
    "woocommerce": {"url": "the site's address", "key": "a consumer key", "secret": "its consumer secret"},
    "shopify": {"url": "https://NAME.myshopify.com", "key": "the app's client ID", "secret": "its secret"},
}
SHOP_PACK = "retail"  # the built-in pack whose tools they offer


class Settings(BaseSettings, Options):
    model_config = SettingsConfigDict(env_prefix="HANDRAIL_", env_ignore_empty=True, populate_by_name=True)

    pack: str = "retail"
    data_dir: Path = Path.home() / ".local/share/handrail"
    cache_dir: Path = Path.home() / ".cache/handrail"  # servers, vectors, classifiers: safe to delete

    temporal_address: str | None = Field(default=None, validation_alias="TEMPORAL_ADDRESS")
    task_queue: str = "handrail"
    # How long a dead worker can hold a conversation.
    workflow_task_seconds: float = Field(default=10, ge=1, le=120)
    temporal_ui_url: str | None = None
    redis_url: str | None = None
    redis_prefix: str = "handrail"
    shop: str | None = None  # one of SHOPS, in place of an MCP server
    shop_url: str | None = None
    shop_key: SecretStr | None = None
    shop_secret: SecretStr | None = None
    mcp_url: str | None = None
    mcp_authorization: SecretStr | None = None  # the whole value of the Authorization header
    mcp_headers: dict[str, SecretStr] | None = None  # other fixed headers, such as X-API-Key
    mcp_command: str | None = None  # a server to run over stdio, in place of a URL
    openapi: str | None = None  # the URL or path of a REST API's document, in place of an MCP server
    api_url: str | None = None  # its base URL, if the document's is wrong or absent
    api_authorization: SecretStr | None = None
    api_headers: dict[str, SecretStr] | None = None  # other fixed headers, such as X-API-Key
    oauth_token_url: str | None = None  # client credentials, for either kind of backend
    oauth_client_id: str | None = None
    oauth_client_secret: SecretStr | None = None
    oauth_scope: str | None = None
    oauth_parameters: dict[str, str] = {}  # more fields of the token request, such as `audience`
    oauth_secret_in: Literal["header", "body"] = "header"

    gateway_token: SecretStr | None = None
    admin_token: SecretStr | None = None
    messages_per_minute: PositiveInt = 120
    events_per_minute: PositiveInt = 6000

    widget_origins: list[str] = []  # the sites that may embed it. With none, `serve` has no widget.
    widget_secret: SecretStr | None = None  # signs customers' identities
    widget_sessions_per_hour: PositiveInt = 100  # this and the next three are for one network address
    widget_messages_per_hour: PositiveInt = 600
    widget_photos_per_hour: PositiveInt = 30
    widget_streams_per_address: PositiveInt = 50
    widget_photos_per_conversation: PositiveInt = 20  # in seven days
    widget_photo_bytes: PositiveInt = 5 * 1024 * 1024

    model_provider: Literal["anthropic", "openai"] = "anthropic"  # a key alone never changes it
    anthropic_api_key: SecretStr | None = Field(default=None, validation_alias="ANTHROPIC_API_KEY")
    anthropic_base_url: str | None = Field(default=None, validation_alias="ANTHROPIC_BASE_URL")
    openai_api_key: SecretStr | None = Field(default=None, validation_alias="OPENAI_API_KEY")
    openai_base_url: str | None = Field(default=None, validation_alias="OPENAI_BASE_URL")
    small_model: str = "claude-haiku-5-5"
    large_model: str = "claude-sonnet-5-6"
    model_options: Annotated[dict[str, Any], NoDecode] = {}  # merged into the body of each request
    # A name on the hub, a folder, or "off".
    embedding_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

    encryption_keys: SecretStr | None = None
    retention_days: PositiveFloat | None = None  # None keeps transcripts for ever
    audit_retention_days: PositiveFloat | None = None
    profile_retention_days: PositiveFloat | None = None  # since the customer's last conversation
    cached_conversations: PositiveInt = 500
    metrics_token: SecretStr | None = None  # reads /metrics and nothing else
    log_format: Literal["json", "text"] = "json"

    @field_validator("model_options", mode="before")
    @classmethod
    def _read_model_options(cls, given: object) -> object:
        wanted = 'HANDRAIL_MODEL_OPTIONS must be a JSON object, such as {"enable_thinking": false}'
        try:
            options = json.loads(given) if isinstance(given, str) else given
        except json.JSONDecodeError as error:
            raise ValueError(f"{wanted}. {error}") from None
        if not isinstance(options, dict):
            raise ValueError(wanted)
        if own := sorted(options.keys() & {"model", "messages", "input", "system", "tools", "stream"}):
            raise ValueError(f"HANDRAIL_MODEL_OPTIONS cannot set `{own[0]}`, which Handrail decides")
        return options

    @model_validator(mode="after")
    def _check_shop(self) -> Self:
        # A Problem, since a ValidationError from here would quote every setting, secrets and all.
        names = ", ".join(SHOPS)
        if not self.shop:
            if self.shop_url and not self.has_backend:
                raise Problem(f"HANDRAIL_SHOP_URL is set, so set HANDRAIL_SHOP to one of {names}")
            return self
        if self.shop not in SHOPS:
            raise Problem(f"HANDRAIL_SHOP is {self.shop!r}, but must be one of {names}")
        for other in ("mcp_url", "mcp_command", "openapi"):
            if getattr(self, other):
                raise Problem(f"set HANDRAIL_SHOP or HANDRAIL_{other.upper()}, not both")
        needed = SHOPS[self.shop].items()
        if unset := [
            f"HANDRAIL_SHOP_{it.upper()} ({what})" for it, what in needed if not getattr(self, f"shop_{it}")
        ]:
            raise Problem(f"HANDRAIL_SHOP={self.shop} needs {' and '.join(unset)}")
        try:
            HttpUrl(str(self.shop_url))
        except ValueError:
            raise Problem("HANDRAIL_SHOP_URL should look like https://HOST") from None
        return self

    @property
    def has_backend(self) -> bool:
        return bool(self.shop or self.mcp_url or self.mcp_command or self.openapi)

    @property
    def lends_demo_pack(self) -> bool:
        """Whether a real shop is served by the built-in pack, whose answers are a made-up shop's."""
        return bool(self.shop) and self.pack == SHOP_PACK

    def knowledge_path(self, folder: Path, named: str) -> Path:
        """Where a pack's served knowledge is. A path with nothing at it gives no answers."""
        return folder / ("no-knowledge" if self.lends_demo_pack else named)

    @property
    def has_model(self) -> bool:
        if self.model_provider == "openai":
            return bool(self.openai_api_key or self.openai_base_url)
        return bool(self.anthropic_api_key)

    def options(self) -> Options:
        return Options(**{name: getattr(self, name) for name in Options.model_fields})

    def for_terminal(self) -> "Settings":
        """With logs for a person to read, unless another format was asked for."""
        return (
            self if "log_format" in self.model_fields_set else self.model_copy(update={"log_format": "text"})
        )
