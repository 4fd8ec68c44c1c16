"""The figures and transcripts of one run, or of its shards together."""

from benchmarks.goals.folder import Folder
from handrail.domain.base import Json
from handrail.errors import Problem


def report(folders: list[Folder]) -> str:
    """Also writes each folder's transcripts.txt, with the misses first."""
    goals, ended, agents = 0, [], set()
    for folder in folders:
        if (results := folder.read("results.json")) is None:
            raise Problem(f"nothing has been played in {folder.path}")
        goals, ended, agents = goals + results["goals"], ended + results["ended"], agents | {results["agent"]}
        texts = map(_transcript, sorted(results["ended"], key=lambda each: each["passed"]))
        (folder.path / "transcripts.txt").write_text("\n".join(texts), encoding="utf-8")
    turns = [turn for each in ended for turn in each["turns"]]
    right, calls, tokens = (sum(each[name] for each in ended) for name in ("passed", "calls", "tokens"))
    counts = {
        "wrong writes": sum(len(each["wrong_writes"]) for each in ended),
        "FAQ menus shown": sum(turn["faq_menus"] for turn in turns),
        "proposals of a wrong action": sum(len(each["wrong_actions"]) for each in ended),
        "handoffs": sum(bool(turn["handoff"]) for turn in turns),
        "approvals by staff": sum(turn["approvals"] for turn in turns),
        "answers left for staff": sum(turn["left_for_staff"] for turn in turns),
        "customer's messages": len(turns),
        "model calls": f"{calls} ({calls / max(1, len(turns)):.2f} a message)",
        "tokens, estimated": f"{tokens:,} ({tokens // max(1, len(turns)):,} a message)",
    }
    lines = [f"{' and '.join(sorted(agents))}: {len(ended)} of {goals} goals have ended"]
    if ended:
        lines += [f"ended right: {right} of {len(ended)} ({right / len(ended):.1%})"]
        lines += [f"{name}: {count}" for name, count in counts.items()]
        lines += [f"missed {each['id']}: {'; '.join(each['faults'])}" for each in ended if each["faults"]]
    return "\n".join(lines)


def _transcript(result: Json) -> str:
    verdict = "right" if result["passed"] else "missed"
    return f"## {result['id']}: {verdict}\n{result['goal']}\n{result['transcript']}\n"
