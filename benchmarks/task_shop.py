"""τ-bench retail (Yao et al., Sierra, 2024; MIT) as a shop for the demo server, and its tasks as wishes."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from handrail.domain.base import Json

FLOWS = {
    "cancel_pending_order": "cancel_order",
    "modify_pending_order_address": "change_address",
    "return_delivered_order_items": "refund",
    "exchange_delivered_order_items": "exchange",
    "modify_pending_order_items": "exchange",
}


@dataclass
class Wish:
    """One thing that a customer wants done to one order."""

    flow: str
    order: Json
    items: list[Json] = field(default_factory=list)
    variants: list[Json] = field(default_factory=list)  # what each item should become
    address: str = ""
    reason: str = ""

    @property
    def order_id(self) -> str:
        return str(self.order["order_id"])


@dataclass
class Task:
    id: int
    customer: str
    wishes: list[Wish]


def _address(parts: Json) -> str:
    return "{address1}, {address2}, {city}, {state} {zip}, {country}".format(**parts)


def _plain(address: str) -> str:
    return re.sub(r"\W", "", address).lower()


class Data:
    def __init__(self, folder: Path) -> None:
        self.products = {
            key: {"name": product["name"], "variants": list(product["variants"].values())}
            for key, product in json.loads((folder / "products.json").read_bytes()).items()
        }
        self.orders = {
            key: {
                "order_id": key,
                "customer_id": order["user_id"],
                "status": order["status"].replace("processed", "shipped"),
                "address": _address(order["address"]),
                "currency": "USD",
                "items": order["items"],
            }
            for key, order in json.loads((folder / "orders.json").read_bytes()).items()
        }
        rows = [json.loads(line) for line in (folder / "tasks.jsonl").read_bytes().splitlines()]
        self.tasks = [
            Task(row["id"], row["user_id"], [self._wish(action) for action in row["actions"]])
            for row in rows
            if all(action["name"] in FLOWS for action in row["actions"])
        ]
        self.left_out = len(rows) - len(self.tasks)

    def _wish(self, action: Json) -> Wish:
        arguments = action["kwargs"]
        order = self.orders[arguments["order_id"]]
        units = {unit["item_id"]: unit for unit in order["items"]}
        items = [units[key] for key in arguments.get("item_ids", [])]
        variants = [
            next(each for each in self.products[item["product_id"]]["variants"] if each["item_id"] == key)
            for item, key in zip(items, arguments.get("new_item_ids", []), strict=False)
        ]
        address = _address(arguments) if "address1" in arguments else ""
        return Wish(FLOWS[action["name"]], order, items, variants, address, arguments.get("reason", ""))

    def shop(self, tasks: list[Task]) -> Json:
        """Every order of these tasks' customers, untouched."""
        customers = {task.customer for task in tasks}
        orders = [order for order in self.orders.values() if order["customer_id"] in customers]
        return {"orders": orders, "products": self.products, "contacts": {}, "ledger": []}

    def changes(self, shop: Json, customer: str) -> Counter[tuple[str, ...]]:
        """How a customer's orders in a shop now differ from the way they began."""
        found: Counter[tuple[str, ...]] = Counter()
        for order in shop["orders"]:
            if order["customer_id"] == customer:
                key, before = order["order_id"], self.orders[order["order_id"]]
                if order["status"] != before["status"]:
                    found[key, order["status"]] += 1
                if order["address"] != before["address"]:
                    found[key, "address", _plain(order["address"])] += 1
                for unit in order["items"]:
                    if unit.get("status"):
                        found[key, unit["status"], unit["item_id"], unit.get("exchanged_for", "")] += 1
        return found

    def wrong_writes(self, shop: Json, task: Task) -> list[Json]:
        """The writes that did anything the task did not ask for, even if a later write covered it up."""
        left, wrong = expected(task), []
        for entry in shop["ledger"]:
            if self.orders[entry["arguments"]["order_id"]]["customer_id"] == task.customer:
                made = _effects(entry["tool"], entry["arguments"])
                if made - left:
                    wrong.append(entry)
                left -= made
        return wrong


def _effects(tool: str, arguments: Json) -> Counter[tuple[str, ...]]:
    key = arguments["order_id"]
    if tool == "cancel_order":
        return Counter([(key, "cancelled")])
    if tool == "change_address":
        return Counter([(key, "address", _plain(arguments["address"]))])
    if tool == "refund_items":
        return Counter((key, "refunded", item, "") for item in arguments["item_ids"])
    swaps = zip(arguments["item_ids"], arguments["new_item_ids"], strict=True)
    return Counter((key, "exchanged", old, new) for old, new in swaps)


def expected(task: Task) -> Counter[tuple[str, ...]]:
    changes: Counter[tuple[str, ...]] = Counter()
    for wish in task.wishes:
        arguments = {
            "order_id": wish.order_id,
            "address": wish.address,
            "item_ids": [item["item_id"] for item in wish.items],
            "new_item_ids": [variant["item_id"] for variant in wish.variants],
        }
        changes += _effects({"refund": "refund_items"}.get(wish.flow, wish.flow), arguments)
    return changes
