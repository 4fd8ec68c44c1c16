"""Talking to the Admin API, which says most of what goes wrong with HTTP 200."""

import asyncio
import time
from typing import Any

import httpx2

from packs.retail.shops.connector import Refused, ShopError, ShopSettings
from packs.retail.shops.shopify import queries

Json = dict[str, Any]

VERSION = "2026-10"
EARLY_SECONDS = 60  # a token is replaced this long before it expires
PATIENCE_SECONDS = 3.0  # by default, Handrail gives a tool call five


class Admin:
    def __init__(self, http: httpx2.AsyncClient, settings: ShopSettings) -> None:
        self._http, self._settings = http, settings
        self._token, self._good_until = "", 0.0
        self._renewing = asyncio.Lock()

    async def ask(self, document: str, **variables: Any) -> Json:
        """A throttled request never ran, so even a mutation is safe to send again."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            answer = await self._post({"query": document, "variables": variables})
            if not (errors := answer.get("errors")):
                return dict(answer["data"])
            if any(each.get("extensions", {}).get("code") != "THROTTLED" for each in errors):
                raise ShopError(f"Shopify said: {errors[0]['message']}")
            if time.monotonic() + (wait := _refill_seconds(answer)) > deadline:
                raise ShopError("Shopify is throttling this app")
            await asyncio.sleep(wait)

    async def change(self, document: str, **variables: Any) -> Json:
        """Runs one mutation, and gives its payload."""
        [payload] = (await self.ask(document, **variables)).values()
        _refuse(payload.get("userErrors") or payload.get("orderCancelUserErrors") or [])
        return dict(payload)

    async def mark(self, record: Json, mark: str, value: str) -> None:
        await self.change(queries.MARK, id=record["id"], mark=mark, value=value)

    async def _post(self, body: Json) -> Json:
        token = None
        for _ in range(2):  # a token can be revoked before it expires
            token = await self._access_token(rejected=token)
            response = await self._http.post(
                f"/admin/api/{VERSION}/graphql.json", json=body, headers={"X-Shopify-Access-Token": token}
            )
            if response.status_code != 401:
                break
        return dict(response.raise_for_status().json())

    async def _access_token(self, rejected: str | None) -> str:
        async with self._renewing:
            if self._token == rejected or time.monotonic() >= self._good_until:
                form = {"client_id": self._settings.key, "client_secret": self._settings.secret}
                response = await self._http.post(
                    "/admin/oauth/access_token", data=form | {"grant_type": "client_credentials"}
                )
                if response.status_code in (400, 401, 403):
                    raise ShopError(
                        "Shopify gave no token: HANDRAIL_SHOP_KEY and HANDRAIL_SHOP_SECRET must be the "
                        "client ID and secret of an app that is installed on this store"
                    )
                grant = response.raise_for_status().json()
                self._token = grant["access_token"]
                self._good_until = time.monotonic() + grant["expires_in"] - EARLY_SECONDS
            return self._token


def _refuse(errors: list[Json]) -> None:
    """Shopify lists its own failures among the user's errors, and those leave the outcome unknown."""
    reason = "; ".join(each["message"] for each in errors)
    if any(each.get("code") in ("INTERNAL_ERROR", "NOTIFICATION_FAILED") for each in errors):
        raise ShopError(f"Shopify said: {reason}")
    if errors:
        raise Refused(reason)


def _refill_seconds(answer: Json) -> float:
    if not (cost := answer.get("extensions", {}).get("cost")):
        return 1.0
    bucket = cost["throttleStatus"]
    return float(
        max((cost["requestedQueryCost"] - bucket["currentlyAvailable"]) / bucket["restoreRate"], 0.05)
    )
