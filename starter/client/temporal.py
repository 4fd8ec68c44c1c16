"""The connection to Temporal."""

from functools import cache
from typing import Any

from temporalio.client import Client
from temporalio.contrib.pydantic import PydanticPayloadConverter
from temporalio.converter import DataConverter, DefaultFailureConverterWithEncodedAttributes
from temporalio.envconfig import ClientConfig

from handrail.errors import Problem
from handrail.settings import Settings
from starter.client.codec import Codec

# The SDK asks for a new one several times in each task, and a new one has to learn every type again.
_PAYLOADS: Any = cache(PydanticPayloadConverter)


def converter(settings: Settings) -> DataConverter:
    if settings.encryption_keys is None:
        return DataConverter(_PAYLOADS, Codec(settings))
    # A failure's message may quote its input, and is otherwise stored outside any payload.
    return DataConverter(_PAYLOADS, Codec(settings), DefaultFailureConverterWithEncodedAttributes)


async def connect(settings: Settings) -> Client:
    data_converter = converter(settings)
    try:
        config = ClientConfig.load_client_connect_config()
    except (RuntimeError, OSError) as error:
        raise Problem(f"cannot use the TEMPORAL_* settings: {error}") from error
    config["target_host"] = settings.temporal_address or config.get("target_host") or "127.0.0.1:7233"
    try:
        return await Client.connect(**config, data_converter=data_converter)
    except (RuntimeError, ValueError) as error:
        # The client gives its cause only as text, which for a closed port is a dump of Rust's structures.
        refused = "ConnectionRefused" in str(error)
        cause = "Nothing is listening there." if refused else f"The client says: {str(error)[:300]}"
        raise Problem(
            f"cannot reach Temporal at {config['target_host']}; set TEMPORAL_ADDRESS, or run `handrail up`. "
            f"{cause}"
        ) from error
