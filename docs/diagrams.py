"""Draws docs/reference/machines.md from the transition tables: `uv run python docs/diagrams.py`."""

from collections import defaultdict
from pathlib import Path

from handrail.domain import machines

PAGE = Path(__file__).parent / "reference/machines.md"
TABLES = {
    "Mode: who owns the conversation": machines.MODE,
    "Task: where one request stands": machines.TASK,
    "Reply: what is happening to the next reply": machines.REPLY,
    "Delivery: where one outgoing message is": machines.DELIVERY,
    "Agreement: which answers to a proposal count as a yes (internal)": machines.AGREEMENT,
}


def page() -> str:
    lines = ["# The state machines", "", "Drawn from `handrail/domain/machines.py` by `docs/diagrams.py`."]
    for title, table in TABLES.items():
        arrows = defaultdict(list)
        for state, moves in table.items():
            for trigger, target in moves.items():
                arrows[f"    {state} --> {target}"] += [trigger] * (trigger != target)
        lines += ["", f"## {title}", "", "```mermaid", "stateDiagram-v2"]
        lines += [": ".join(filter(None, [arrow, ", ".join(triggers)])) for arrow, triggers in arrows.items()]
        lines.append("```")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
