"""The connection to Temporal."""

from temporalio.client import Client
from temporalio.contrib.pydantic import pydantic_data_converter
from temporalio.envconfig import ClientConfig

from activities.errors import Problem
from activities.settings import Settings


async def connect(settings: Settings) -> Client:
    config = ClientConfig.load_client_connect_config()
    config["target_host"] = settings.temporal_address or config.get("target_host") or "127.0.0.1:7233"
    try:
        return await Client.connect(**config, data_converter=pydantic_data_converter)
    except RuntimeError as error:
        raise Problem(
            f"cannot reach Temporal at {config['target_host']}; set TEMPORAL_ADDRESS, or run `handrail up`"
        ) from error
