"""Uploaded files: whom they are for, and what a new version keeps."""

import pytest

from handrail.domain.edits import Written
from handrail.domain.knowledge import Query
from handrail.knowledge import uploading
from handrail.knowledge.entries import read_file
from handrail.knowledge.exported import export, read_files
from handrail.knowledge.retrieval import Knowledge
from tests.handrail.knowledge.test_edits import FAQ, note, write

POLICY = "# Care\n\nDry it well.\n\n# Gifts\n\nWe wrap.\n\n# Bulbs\n\nTwo each.\n\n# Cords\n\nOne metre.\n"


class Shelf:
    def __init__(self, folder):
        (folder / "faq.csv").write_text(FAQ)
        self.folder, self.log = folder, []

    @property
    def now(self):
        return read_files(self.folder).under(self.log)

    def upload(self, name, text, replaces=None, audience="customers"):
        """Gives what the preview lists."""
        before = self.now
        found = read_file(name, (text.replace("# ", "") if name.endswith(".txt") else text).encode())
        fitted = uploading.fit(name, found, before, replaces, audience == "staff")
        fields = {"entries": fitted.entries, "unchanged": fitted.unchanged, "replaces": replaces}
        note(self.log, "upload", name, audience=audience, **fields)
        return {
            (it.kind, (it.after or it.before).answer) for it in uploading.differences(before, self.now, name)
        }

    def id_of(self, answer):
        return next(it.id for it in self.now.entries if it.answer == answer)

    def found(self, question, log=None):
        evidence = Knowledge(self.folder, None, self.log if log is None else log).search(question, "en")
        return {it.answer for it in evidence.passages + evidence.near}


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path)


@pytest.mark.parametrize("kind", ["txt", "md"])
@pytest.mark.parametrize("stem", ["Policy", "Policy (1)"])
def test_a_new_version_keeps_corrections_and_retirements_and_says_what_it_changes(shelf, kind, stem):
    first, second = f"Policy.{kind}", f"{stem}.{kind}"
    shelf.upload(first, POLICY)
    write(shelf.log, "edit", shelf.id_of("Dry it well."), "Care", "Dry it gently.")
    note(shelf.log, "retire", shelf.id_of("We wrap."))
    before = shelf.now.entries
    newer = "# Shades\n\nLinen.\n\n" + POLICY.replace("Two", "Three").partition("# Cords")[0]
    assert uploading.lookalikes(second, read_file("a.md", b"# Q\nA"), shelf.now) == [first]
    assert shelf.upload(second, newer, first) == {
        ("added", "Linen."),
        ("corrected", "Dry it gently."),
        ("retired", "We wrap."),
        ("changed", "Three each."),
        ("removed", "One metre."),
    }
    uploaded = {it.answer for it in shelf.now.entries if it.audience}
    assert (uploaded, [*shelf.now.uploads]) == ({"Linen.", "Dry it gently.", "Three each."}, [second])
    assert {kind for kind, _ in shelf.upload(second, newer, second)} == {"same", "corrected", "retired"}
    for change in shelf.log[:-3:-1]:
        note(shelf.log, "undo", change.id)
    assert shelf.now.entries == before


@pytest.mark.parametrize("name", ["notes.txt", "notes.md"])
def test_what_is_for_staff_is_never_found_for_a_customer_even_edited_or_exported(shelf, name):
    shelf.upload(name, POLICY + "\n# Is there a fee?\n\nWaive it if they shout.", audience="staff")
    write(shelf.log, "edit", shelf.id_of("We wrap."), "Gifts", "We wrap for friends.")
    export(read_files(shelf.folder), shelf.log, shelf.folder)
    for log in (shelf.log, []):
        assert shelf.found("Is there a fee?", log) == {"None."}
        assert not shelf.found("Gifts", log) | shelf.found("Care", log)
    note(shelf.log, "mark", name, audience="customers")
    assert "We wrap for friends." in shelf.found("Gifts")


async def test_a_chosen_entry_is_fetched_only_while_it_is_for_customers(shelf):
    shelf.upload("a.txt", POLICY)
    query = Query(text="hm", language="zh", entry=shelf.id_of("We wrap."))
    knowledge = Knowledge(shelf.folder, None, shelf.log)
    assert [it.answer for it in (await knowledge.retrieve(query)).passages] == ["We wrap."]
    note(shelf.log, "mark", "a.txt", audience="staff")
    knowledge.teach(shelf.log)
    assert (await knowledge.retrieve(query)).verdict == "missing"


def test_a_table_that_is_marked_for_staff_after_its_export_is_withheld(shelf):
    shelf.upload("notes.md", POLICY)
    export(read_files(shelf.folder), shelf.log, shelf.folder)
    note(shelf.log, "mark", "notes.md", audience="staff", ids=[*shelf.now.ids_from("notes.md")])
    export(read_files(shelf.folder), shelf.log, shelf.folder)
    assert not shelf.found("Gifts") | shelf.found("Gifts", [])


def test_a_row_that_staff_retired_and_wrote_anew_does_not_take_its_question_back(shelf):
    shelf.upload("a.md", POLICY)
    note(shelf.log, "retire", shelf.id_of("We wrap."))
    write(shelf.log, "add", "k1", "Gifts", "We no longer wrap.")
    shelf.upload("a.md", POLICY, "a.md")
    assert shelf.found("Gifts") == {"We no longer wrap."}


def test_a_removed_file_answers_nobody_and_the_packs_entry_comes_back(shelf):
    before = shelf.now.entries
    shelf.upload("a.md", POLICY + "\n# Is there a fee?\n\nTwo euros.")
    write(shelf.log, "edit", shelf.id_of("We wrap."), "Gifts", "We wrap for friends.")
    uploaded = shelf.now.entries
    note(shelf.log, "remove", "a.md")
    assert (shelf.now.entries, shelf.now.uploads) == (before, {})
    note(shelf.log, "undo", shelf.log[-1].id)
    assert shelf.now.entries == uploaded


def test_a_new_passage_names_the_entries_on_its_subject(shelf):
    write(shelf.log, "add", "k1", "Do you price match?", "Other shops' prices do not count.")
    shelf.upload("a.md", POLICY + "\n# Price matching\n\nWe match any lower price.")
    found = uploading.overlaps([it for it in shelf.now.entries if it.audience], shelf.now, "a.md")
    assert [(it.questions, [other.id for other in others]) for it, others in found] == [
        (["Price matching"], ["k1"])
    ]


def test_uploads_as_the_release_stored_them_give_what_they_gave(shelf):
    care, gifts = (Written(id=it, questions=[it], answer="Old.", excerpt=True) for it in ("Care", "Gifts"))
    note(shelf.log, "upload", "a.txt", entries=[care, gifts])
    write(shelf.log, "edit", "Care", "Care", "Corrected.")
    note(shelf.log, "upload", "a.txt", entries=[care])
    assert [(it.id, it.answer, it.audience) for it in shelf.now.entries[3:]] == [("Care", "Old.", "unmarked")]
    note(shelf.log, "retire", "Care")
    assert shelf.upload("a.txt", "Care\n\nOld.", "a.txt") == {("retired", "Old.")}
