"""What a change did to each entry, word by word, for History."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from handrail.domain.edits import Change, Written
from handrail.knowledge.languages import written_in
from handrail.knowledge.similarity import UNSPACED

MOST = 20  # entries shown for one change, which may be an upload of thousands
TOKEN = re.compile(rf"[^\W{UNSPACED}]+|.", re.DOTALL)
Pieces = list[tuple[str, bool]]  # a text in parts, each with whether the other version lacks it


@dataclass(frozen=True)
class Difference:
    title: str
    before: Pieces  # both are empty if the answer stayed as it was
    after: Pieces
    dropped: list[str]  # questions
    added: list[str]


def _difference(old: Written, new: Written) -> Difference:
    before: Pieces = []
    after: Pieces = []
    if old.answer != new.answer:
        was, now = TOKEN.findall(old.answer), TOKEN.findall(new.answer)
        for kind, start, end, new_start, new_end in SequenceMatcher(None, was, now).get_opcodes():
            before.append(("".join(was[start:end]), kind != "equal"))
            after.append(("".join(now[new_start:new_end]), kind != "equal"))
    dropped = [asked for asked in old.questions if asked not in new.questions]
    added = [asked for asked in new.questions if asked not in old.questions]
    return Difference(new.questions[0], before, after, dropped, added)


def differences(change: Change, entry_id: str | None, undone: bool) -> list[Difference]:
    """For the entries that it replaced, or only that one. With `undone`, the other way round."""
    before = {(it.id, written_in(it)): it for it in change.before if entry_id in (None, it.id)}
    ids = {id_ for id_, _ in before}
    pairs = [(before.get((it.id, written_in(it))), it) for it in change.entries if it.id in ids]
    shown = [(new, old) if undone else (old, new) for old, new in pairs if old][:MOST]
    return [_difference(old, new) for old, new in shown]
