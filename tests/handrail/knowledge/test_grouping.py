"""From the report's entries to the groups that staff review."""

from functools import partial

from handrail.domain.entries import Entry
from handrail.domain.review import Item, items_of
from handrail.knowledge.grouping import MEMBERS, groups_of
from handrail.language.masking import mask
from handrail.store.erasure import _without_text

grouped = partial(groups_of, mask=partial(mask, region="CN"))


def entries(*details):
    shared = {"conversation_id": "c", "at": "2026-01-01T00:00:00Z"}
    return [Entry(id=str(number), detail=it, **shared) for number, it in enumerate(details)]


def test_the_first_releases_entries_are_items_too():
    draft = {"entry": "draft", "suggestion": "No idea."}
    [item] = items_of(
        entries(
            draft | {"outcome": "discarded", "question": "Gift wrap?", "final": "Yes, free."},
            draft | {"outcome": "sent", "question": "Opening hours?", "final": "No idea."},
            {"entry": "turn", "unanswered": "Gift wrap?"},
        )
    )
    assert (item.words, item.answer, item.kinds) == ("Gift wrap?", "Yes, free.", {"edited", "unanswered"})


def test_a_choice_outweighs_guesses_and_retention_blanks_both():
    chosen = {"entry": "turn", "doubts": [{"kind": "chosen", "words": "能包装吗", "entry_id": "wrap"}]}
    guessed = {"entry": "turn", "doubts": [{"kind": "weak", "words": "能包装吗", "entry_id": "parcel"}]}
    others = [Item(name, "能包装吗？", kinds={"weak"}, entry_id="parcel") for name in "ab"]
    [group] = grouped(others + items_of(entries(chosen, guessed)))
    assert (group.count, group.entry_id) == (3, "wrap")
    assert items_of(map(_without_text, entries(chosen, guessed))) == []


def test_like_messages_are_grouped_masked_and_ranked_by_how_often_they_come():
    said = [
        "可以礼品包装吗",
        "有礼品包装吗",
        "Invoice for W2378156?",
        "INVOICE for w9999999",
        "an invoice please",
    ]
    groups = grouped([Item(str(n), text) for n, text in enumerate([*said, "ok", "13800138000", "x" * 501])])
    assert [(group.count, [member.text for member in group.members]) for group in groups] == [
        (3, ["Invoice for ***?", "an invoice please"]),
        (2, said[:2]),
    ]


def test_a_group_shows_no_more_than_a_person_will_read():
    [group] = grouped([Item(str(n), f"do you engrave monograms on size {n}") for n in range(50)])
    assert (group.count, len(group.members)) == (50, MEMBERS)
