"""What is worth a person's review, as the report's entries show it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from handrail.domain.entries import Detail, Doubt, DraftEntry, Entry, TurnEntry


@dataclass
class Item:
    """One thing that one customer wrote, with all that came of it."""

    conversation_id: str
    words: str
    marks: list[str] = field(default_factory=list)  # name the places in the report that tell of it
    kinds: set[str] = field(default_factory=set)  # those of `Doubt`, and `edited`
    entry_id: str | None = None
    flow: str | None = None
    answer: str | None = None  # what staff wrote

    def add(self, news: Doubt | DraftEntry) -> None:
        if isinstance(news, DraftEntry):
            self.kinds.add("edited")
            self.answer = self.answer or news.final
            return
        if news.kind == "chosen" or ("chosen" not in self.kinds and (news.entry_id or news.flow)):
            self.entry_id, self.flow = news.entry_id, news.flow
        self.kinds.add(news.kind)


# Each entry that has `_news` has one of these in its JSON. Most have none, and so need not be read.
MAY_TELL = ('"doubts":[{', '"unanswered":"', '"final":"')


def _news(detail: Detail) -> Iterator[tuple[str, Doubt | DraftEntry]]:
    if isinstance(detail, TurnEntry):
        yield from ((doubt.words, doubt) for doubt in detail.doubts)
        if detail.unanswered:  # all that the first release kept of a turn
            yield detail.unanswered, Doubt(kind="unanswered", words=detail.unanswered)
    elif isinstance(detail, DraftEntry) and detail.final and detail.outcome != "sent":
        yield detail.question, detail


def unanswered(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Doubt]]:
    """What got no answer, once for each conversation. `entries` come newest first.

    The last news of the words decides, so a customer who was offered a list and took nothing is among them.
    """
    seen = set()
    for entry in entries:
        for words, news in reversed(list(_news(entry.detail))):
            key = entry.conversation_id, " ".join(words.split())
            if isinstance(news, Doubt) and key not in seen:
                seen.add(key)
                if news.kind != "chosen":
                    yield entry, news


def tells_of_one(entry: Entry) -> bool:
    return any(_news(entry.detail))


def items_of(entries: Iterable[Entry]) -> list[Item]:
    """In the entries' order. A customer who repeats themselves in one conversation counts once."""
    items: dict[tuple[str, str], Item] = {}
    for entry in entries:
        for number, (words, news) in enumerate(_news(entry.detail)):
            key = entry.conversation_id, " ".join(words.split())
            item = items.setdefault(key, Item(*key))
            item.marks.append(f"{entry.id}.{number}")
            item.add(news)
    return list(items.values())
