import argparse
from datetime import date, timedelta
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

READS = ToolAnnotations(read_only_hint=True)
server = MCPServer("library", log_level="WARNING")
loans = {
    "L-1001": {"id": "L-1001", "member": "demo", "title": "Moby-Dick", "due": "2030-03-01"},
    "L-1002": {"id": "L-1002", "member": "demo", "title": "Middlemarch", "due": "2030-03-08"},
    "L-1003": {"id": "L-1003", "member": "demo-2", "title": "Dracula", "due": "2030-03-15"},
}
renewals: dict[str, dict[str, Any]] = {}


@server.tool(annotations=READS)
def list_loans(member: str) -> dict[str, Any]:
    return {"loans": [loan for loan in loans.values() if loan["member"] == member]}


@server.tool(annotations=READS)
def get_loan(loan_id: str) -> dict[str, Any]:
    return {"loan": loans.get(loan_id)}


@server.tool(annotations=READS)
def count_holds(title: str) -> dict[str, Any]:
    return {"waiting": 2 if title == "Middlemarch" else 0}


@server.tool()
def renew_loan(loan_id: str, key: str) -> dict[str, Any]:
    if key not in renewals:  # a retry brings the same key, and must not renew twice
        loan = loans[loan_id]
        loan["due"] = str(date.fromisoformat(loan["due"]) + timedelta(days=21))
        renewals[key] = {"ok": True, "due": loan["due"]}
    return renewals[key]


parser = argparse.ArgumentParser()
parser.add_argument("--port", type=int, required=True)
parser.add_argument("--data")  # a file for the server's state; this one keeps it in memory
server.run("streamable-http", host="127.0.0.1", port=parser.parse_args().port)
