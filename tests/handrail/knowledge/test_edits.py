"""The console's changes over a pack's files, and their export."""

from datetime import UTC, datetime

import openpyxl
import pytest

from handrail.domain.edits import Change, Written
from handrail.knowledge.entries import Entry
from handrail.knowledge.exported import export, read_files
from handrail.knowledge.index import already_asked
from handrail.knowledge.overlay import by_id, fingerprint
from handrail.knowledge.retrieval import Knowledge

FAQ = "id,question,answer\nhours,When do you open?,At nine.\nfee,Is there a fee?,None.\npets,Dogs?,Yes.\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "faq.csv").write_text(FAQ)
    return tmp_path


def note(log, kind, subject, **fields):
    at = datetime.fromtimestamp(len(log), UTC)
    log.append(Change(id=f"c{len(log)}", author="ann", at=at, kind=kind, subject=subject, **fields))
    return log[-1].id


def write(log, kind, id_, question, answer, **fields):
    return note(log, kind, id_, entries=[Written(id=id_, questions=[question], answer=answer)], **fields)


def gist(overlaid):
    return sorted((it.id, it.questions, it.answer, it.excerpt) for it in overlaid.entries), overlaid.examples


def test_a_change_whose_entry_moved_on_in_the_files_is_marked_and_breaks_nothing(folder):
    log, bases = [], {id_: fingerprint(it.values()) for id_, it in by_id(read_files(folder).entries).items()}
    changed = write(log, "edit", "hours", "Open?", "At ten.", bases={"hours": bases["hours"]})
    left = write(log, "edit", "fee", "Fee?", "Five.", bases={"fee": bases["fee"]})
    assert read_files(folder).under(log).stale == {}
    (folder / "faq.csv").write_text("id,question,answer\nhours,When do you open?,At eight.\n")
    overlaid = read_files(folder).under(log)
    assert overlaid.stale == {changed: "changed", left: "left"}
    assert [it.answer for it in overlaid.entries] == ["At ten."]


def test_a_translation_is_outdated_until_it_is_reworded_or_saved_as_it_stands(folder):
    def edit(question, was, answer):
        before = [Written(id="hours", questions=[question.rstrip("!")], answer=was)] if was else []
        return write(log, "edit", "hours", question, answer, before=before)

    def outdated():
        return read_files(folder).under(log).outdated.get("hours")

    log = []
    edit("几点开门", None, "九点。")
    assert outdated() is None
    english = edit("Open?", "At nine.", "At ten.")
    edit("几点开门!", "九点。", "九点。")  # only its questions change
    assert outdated() == {"zh"}
    edit("几点开门", "九点。", "十点。")
    assert outdated() is None
    note(log, "undo", english)
    assert outdated() == {"en"}
    edit("Open?", "At nine.", "At nine.")
    assert outdated() is None


def test_a_question_is_taken_if_a_search_could_not_tell_it_from_another_entrys():
    known = ["How do I use a coupon?", "Does the long warranty cover the battery of the X200?"]
    entries = [Entry(asked, "en", "So.", "faq.csv", [asked]) for asked in known]
    distinct = ["How do I use a gift card?", known[1].replace("X200", "X2001")]
    assert already_asked(entries, distinct) is None
    assert already_asked(entries, [*distinct, "how do i use the coupon"]) == "how do i use the coupon"


def test_exports_give_the_same_knowledge_with_the_log_and_without_it(folder):
    def check():
        before = gist(read_files(folder).under(log))
        written, _ = export(read_files(folder), log, folder)
        assert gist(read_files(folder).under(log)) == gist(read_files(folder).under([])) == before
        assert export(read_files(folder), log, folder) == ([], [])
        return written

    log = []
    write(log, "add", "k1", "=1+1", '=HYPERLINK("x")\n007')
    write(log, "add", "k1", "停车吗？能停多久；A|B", "可以。")
    note(log, "phrasings", "k1", texts=["0012"])
    note(log, "phrasings", "pets", texts=["Cats?"])
    write(log, "edit", "hours", "Open?", "At ten.")
    retirement = note(log, "retire", "fee")
    note(log, "examples", "refund", texts=["money back"])
    note(
        log, "upload", "a.pdf", entries=[Written(id="u1", questions=["Care"], answer="Dry it.", excerpt=True)]
    )
    undoing = note(log, "undo", write(log, "edit", "pets", "Dogs?", "No."))
    sheet = openpyxl.load_workbook(check()[0]).active
    assert {cell.data_type for row in sheet.iter_rows() for cell in row} == {"s"}
    assert sorted(by_id(read_files(folder).under([]).entries)) == ["hours", "k1", "pets", "u1"]

    write(log, "edit", "k1", "Parking?", "Behind the shop.")
    note(log, "undo", retirement)
    note(log, "undo", undoing)
    check()
    answers = {it.answer for it in read_files(folder).under([]).entries}
    assert answers == {"At ten.", "None.", "No.", "Behind the shop.", "可以。", "Dry it."}


def test_nothing_is_served_until_the_consoles_changes_are_known(tmp_path):
    (tmp_path / "faq.csv").write_text("question,answer\nIs delivery free?,Yes.")
    knowledge = Knowledge(tmp_path, None)
    knowledge.behind = True
    assert knowledge.search("Is delivery free?", "en").verdict == "missing"
    knowledge.teach([])
    assert knowledge.search("Is delivery free?", "en").verdict == "trusted"
