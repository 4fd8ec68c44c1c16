"""Calling WooCommerce's REST API v3."""

import html
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import httpx2
from authlib.oauth1 import SIGNATURE_TYPE_QUERY, ClientAuth

from packs.retail.shops.connector import ShopError, ShopSettings

Json = dict[str, Any]
PAGE = 100  # the most that WordPress allows


class ApiError(ShopError):
    """An error in WordPress's own shape. Only its `code` tells whether anything changed."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(f"WooCommerce answered HTTP {status}, {code}: {message}")
        self.status, self.code, self.message = status, code, message


class Api:
    def __init__(self, http: httpx2.AsyncClient, settings: ShopSettings) -> None:
        self._http, self._settings = http, settings

    async def call(self, method: str, path: str, body: Json | None = None, **params: str | int) -> Any:
        return _json(await self._send(method, path, body, params))

    async def find(self, path: str) -> Json | None:
        """None only if WooCommerce says that there is no such record. Any other 404 is a wrong address."""
        try:
            found: Json = await self.call("GET", path)
        except ApiError as error:
            if error.status == 404 and "invalid" in error.code:
                return None
            raise
        return found

    async def listed(self, path: str, *, pages: int = 10, **params: str | int) -> list[Json]:
        found: list[Json] = []
        for page in range(1, pages + 1):
            response = await self._send("GET", path, None, {**params, "per_page": PAGE, "page": page})
            found += _json(response)
            if page >= int(response.headers.get("X-WP-TotalPages", 1)):
                break
        return found

    async def _send(
        self, method: str, path: str, body: Json | None, params: Mapping[str, str | int]
    ) -> httpx2.Response:
        # A page cache in front of WordPress must not answer a retry with the order as it was.
        headers = {"Cache-Control": "no-cache"}
        request = self._http.build_request(
            method, f"wp-json/wc/v3/{path}", params=params, json=body, headers=headers
        )
        key, secret = self._settings.key, self._settings.secret
        if request.url.scheme == "https":
            return await self._http.send(request, auth=(key, secret))
        if not _is_loopback(request.url.host):
            raise ShopError("HANDRAIL_SHOP_URL must start with https://, unless the shop is on this machine")
        # Without TLS, WooCommerce ignores Basic authentication, and takes only a signed request.
        signer = ClientAuth(key, secret, signature_type=SIGNATURE_TYPE_QUERY)
        request.url = httpx2.URL(signer.sign(method, str(request.url), {}, None)[0])
        return await self._http.send(request)


def is_id(text: str) -> bool:
    """Only such text may go into a path."""
    return text.isascii() and text.isdigit() and len(text) < 19 and not text.startswith("0")


def meta(record: Json, key: str) -> Any:
    return next((each["value"] for each in record.get("meta_data", []) if each["key"] == key), None)


def entries(stored: Any) -> list[Any]:
    """PHP writes a list that has lost an entry as an object."""
    return list(stored.values() if isinstance(stored, dict) else stored or [])


def _json(response: httpx2.Response) -> Any:
    try:
        answer = response.json()
    except ValueError:
        raise ShopError(
            f"the answer, HTTP {response.status_code}, is not from WooCommerce's API. Check that the address "
            "is the site's own, that permalinks are not Plain, and that no firewall blocks /wp-json/"
        ) from None
    if response.is_success:
        return answer
    if isinstance(answer, dict) and "code" in answer:
        raise ApiError(response.status_code, str(answer["code"]), html.unescape(str(answer.get("message"))))
    raise ShopError(f"the shop answered HTTP {response.status_code}")


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
