"""Markdown is read once, and only where an answer was written in it."""

from datetime import UTC, datetime

import pytest

from handrail.domain.edits import Change, Written
from handrail.domain.markup import read
from handrail.knowledge.entries import read_file
from handrail.knowledge.overlay import overlay


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("**Free** for *most* `SKU_1`\nitems \\*", "Free for most SKU_1\nitems *"),
        ("[Size **M**](https://a.example/s?f[size]=M)", "Size M (https://a.example/s?f[size]=M)"),
        ("<https://a.example> [a@b.example](mailto:a@b.example)", "https://a.example a@b.example"),
        ("![Chart](/c.png) [Help][1]\n\n[1]: /help", "Chart (/c.png) Help (/help)"),
        (
            "Steps:\n1. Open\n   * the box\n1. Close\n\n> Done",
            "Steps:\n1. Open\n   - the box\n2. Close\n\nDone",
        ),
        ("| Size | Chest |\n|--|--|\n| M | 96 |\n| L | 99 |", "Size | Chest\nM | 96\nL | 99"),
        ("[![Chart](/c.png)](/sizes) [soon]()", "Chart (/sizes) soon"),
        ("**注意：**请勿水洗，**不可**漂白", "注意：请勿水洗，不可漂白"),
    ],
)
def test_the_text_has_no_marks_and_keeps_each_address(markdown, text):
    plain, spans = read(markdown)
    assert plain == text
    assert "".join(span.text for span in spans) in (text, "")


@pytest.mark.parametrize(
    "text",
    [
        "30*40*50 cm, 长*宽*高, 138****0000 or 139****1111",
        "https://a.example/_a_/s?f[size][0]=M&copy=1",
        "<b>Your <order number></b>",
        "[Note]: fragile",
        pytest.param("*a _b " * 400 + "c_ d* " * 400, id="nested without end"),
    ],
)
def test_what_only_looks_like_markdown_is_kept(text):
    assert read(text) == (text, [])


def test_an_address_hides_behind_words_only_where_that_is_allowed():
    assert read("[Pay](javascript:a.b)") == ("Pay (javascript:a.b)", [])
    assert read("[Pay](https://a.example)", links=False) == ("Pay (https://a.example)", [])


def test_a_cell_is_not_markdown_and_an_edit_is_what_its_entry_was():
    [cell] = read_file("faq.csv", b"question,answer\nFree?,**Yes**")
    [section] = read_file("faq.md", b"# Free?\n**Yes**")
    assert (cell.styled()[0], section.styled()[0]) == ("**Yes**", "Yes")
    for entry, text in ((cell, "**No**"), (section, "No")):
        edit = Written(id=entry.id, questions=["Free?"], answer="**No**")
        change = Change(
            id="1", author="Lee", at=datetime.now(UTC), kind="edit", subject=entry.id, entries=[edit]
        )
        assert overlay([entry], [change]).entries[0].styled()[0] == text
