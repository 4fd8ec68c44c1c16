import argparse
import json
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

parser = argparse.ArgumentParser()
parser.add_argument("--port", type=int, required=True)
parser.add_argument("--data", type=Path, default="library.json")  # each scenario resets this file
given = parser.parse_args()

READS = ToolAnnotations(read_only_hint=True)
server = MCPServer("library", log_level="WARNING")


def load() -> dict[str, Any]:
    loans = {
        "L-1001": {"id": "L-1001", "member": "demo", "title": "Moby-Dick", "due": "2030-03-01"},
        "L-1002": {"id": "L-1002", "member": "demo", "title": "Middlemarch", "due": "2030-03-08"},
        "L-1003": {"id": "L-1003", "member": "demo-2", "title": "Dracula", "due": "2030-03-15"},
    }
    saved = json.loads(given.data.read_text()) if given.data.exists() else {}
    return saved or {"loans": loans, "renewals": {}}


@server.tool(annotations=READS)
async def list_loans(member: str) -> dict[str, Any]:
    return {"loans": [loan for loan in load()["loans"].values() if loan["member"] == member]}


@server.tool(annotations=READS)
async def get_loan(loan_id: str) -> dict[str, Any]:
    return {"loan": load()["loans"].get(loan_id)}


@server.tool(annotations=READS)
async def count_holds(title: str) -> dict[str, Any]:
    return {"waiting": 2 if title == "Middlemarch" else 0}


@server.tool()
async def renew_loan(loan_id: str, key: str) -> dict[str, Any]:
    library = load()
    if key not in library["renewals"]:  # a retry brings the same key, and must not renew twice
        loan = library["loans"][loan_id]
        loan["due"] = str(date.fromisoformat(loan["due"]) + timedelta(days=21))
        library["renewals"][key] = loan["due"]
        given.data.write_text(json.dumps(library))
    return {"ok": True, "due": library["renewals"][key]}


given.data.write_text(json.dumps(load()))
server.run("streamable-http", host="127.0.0.1", port=given.port)
