"""How much one sitting at "To review" teaches: `python -m benchmarks.learning FOLDER`.

The folder has SHOP.csv (id, question, answer) and SHOP_queries.jsonl (text, label) for each shop.
docs/guides/improving.md gives the method. Nothing is stored, so no pack's knowledge changes.
"""

import json
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import typer

from handrail.domain.edits import Change
from handrail.domain.review import Item
from handrail.knowledge.entries import read_entries
from handrail.knowledge.grouping import groups_of
from handrail.knowledge.index import Index
from handrail.knowledge.languages import language_of
from handrail.knowledge.overlay import overlay
from handrail.language.embedding import load_embedder
from handrail.language.masking import mask
from handrail.settings import Settings

REVIEWS = 30
Queries = list[tuple[str, str | None]]  # the text, and the entry that answers it


def to_review(index: Index, queries: Queries) -> list[Item]:
    """Each query is a conversation in which nobody taps a choice, and staff write nothing."""
    items = []
    for number, (text, _) in enumerate(queries):
        evidence = index.search(text, language_of(text))
        if evidence.verdict != "trusted":
            nearest = next((it.id for it in evidence.near or evidence.passages), None)
            kind = "weak" if nearest else "unanswered"
            items.append(Item(str(number), " ".join(text.split()), kinds={kind}, entry_id=nearest))
    return items


def review(items: list[Item], queries: Queries, until: str) -> tuple[list[Change], Counter[str]]:
    """The lead takes the page's top group, and ticks the members that ask what most of them ask."""
    changes, work = list[Change](), Counter[str]()
    while work[until] < REVIEWS and (groups := groups_of(items, partial(mask, region="IN"))):
        group = groups[0]
        read = [(member, queries[int(member.items[0].conversation_id)][1]) for member in group.members]
        meant = Counter(label for member, label in read for _ in member.items).most_common(1)[0][0]
        ticked = [member for member, label in read if label == meant]
        work.update({"groups": 1, "lines": len(read), "unticked": len(read) - len(ticked)})
        if meant is not None:  # or else the shop has no answer, and they are dismissed
            number = len(changes)
            texts, now = [member.text for member in ticked], datetime.now(UTC)
            changes.append(
                Change(id=str(number), author="lead", at=now, kind="phrasings", subject=meant, texts=texts)
            )
            work.update({"accepted": 1, "phrasings": len(texts)})
            work["right suggestions"] += group.entry_id == meant
        done = {item.conversation_id for member in ticked for item in member.items}
        items = [item for item in items if item.conversation_id not in done]
    return changes, work


def measure(index: Index, queries: Queries) -> str:
    found = [(index.search(text, language_of(text)), label) for text, label in queries]
    sent = [evidence.passages[0].id == label for evidence, label in found if evidence.verdict == "trusted"]
    precision = f"{sum(sent) / len(sent):.1%}" if sent else "none"
    return f"{sum(sent)} right of {len(sent)} automatic answers, precision {precision}"


def main(folder: Path) -> None:
    files = sorted(folder.glob("*_queries.jsonl"))
    if not files:
        raise typer.BadParameter(f"{folder} has no SHOP_queries.jsonl")
    embedder = load_embedder(Settings())
    for file in files:
        shop = file.name.removesuffix("_queries.jsonl")
        rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
        queries = [(row["text"], row["label"]) for row in rows]
        entries = [replace(it, questions=it.questions[:1]) for it in read_entries(folder / f"{shop}.csv")]
        before, odd, even = Index(entries, embedder), queries[::2], queries[1::2]
        for name, taught, measured in (("even", odd, even), ("odd", even, odd)):
            items = to_review(before, taught)
            answerable = sum(label is not None for _, label in measured)
            print(f"{shop}, measured on the {len(measured)} {name} lines, {answerable} with an answer")
            print(f"  before: {measure(before, measured)}; {len(items)} of the other lines to review")
            for until in ("groups", "accepted"):
                changes, work = review(items, taught, until)
                after = Index(overlay(entries, changes).entries, embedder)
                print(f"  after {REVIEWS} {until}: {measure(after, measured)}")
                print("    " + ", ".join(f"{count} {what}" for what, count in sorted(work.items())))


if __name__ == "__main__":
    typer.run(main)
