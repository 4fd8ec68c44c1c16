import threading
from pathlib import Path

import pytest

from handrail.domain.knowledge import Query
from handrail.errors import Problem
from handrail.knowledge import read_entries
from handrail.knowledge.retrieval import Knowledge
from handrail.language.embedding import load_embedder
from handrail.settings import Settings

RETAIL = Path(__file__).parents[3] / "packs/retail/knowledge"
SMALL = """id,question,answer
warranty,How long is the warranty?,Two years from delivery.
abroad,Do you ship internationally?,We ship to forty countries.
postage,退货运费谁承担？,由我们承担。
hours,你们的营业时间是什么？,每天九点到二十一点。
size,What is the screen size of the X200 monitor?,It is 27 inches.
"""


@pytest.fixture(scope="module")
def model():
    settings = Settings(embedding_model=Settings.model_fields["embedding_model"].default)
    return load_embedder(settings)


@pytest.fixture(params=["spelling", "spelling and meaning"])
def embedder(request):
    if request.param == "spelling":
        return None
    return request.getfixturevalue("model") or pytest.skip("the embedding model cannot be downloaded")


@pytest.fixture
def faq(tmp_path, embedder):
    def build(text=SMALL, name="faq.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return Knowledge(tmp_path, embedder)

    return build


def ask(knowledge, text, language="en"):
    evidence = knowledge.search(text, language)
    return evidence.verdict, evidence.passages[0].id if evidence.passages else None


def test_a_question_as_customers_type_it_is_trusted(faq):
    knowledge = faq()
    for text in [
        "HOW LONG IS THE WARRANTY",
        "hi, how long is the warranty please",
        "how long is the warrenty",
    ]:
        assert ask(knowledge, text) == ("trusted", "warranty"), text
    for text in ["退貨運費誰承擔", "请问退货运费谁承担呀？？", "退货的运费谁承担"]:
        assert ask(knowledge, text, "zh") == ("trusted", "postage"), text


def test_anything_else_is_missing(faq):
    knowledge = faq()
    for text in [
        "How long is the cable?",
        "Do you sell bicycles?",
        "今天天气怎么样",
        "你们的老板是谁",
        "好的",
    ]:
        assert ask(knowledge, text) == ("missing", None), text
    for text in ["", "？？", "\0\ud83d", "x" * 100_000]:
        assert ask(knowledge, text) == ("missing", None)


def test_a_question_about_another_model_number_is_only_a_guess(faq):
    assert ask(faq(), "What is the screen size of the X300 monitor?") == ("weak", "size")
    both = faq(SMALL + "big,What is the screen size of the X300 monitor?,It is 32 inches.")
    assert ask(both, "What is the screen size of the X300 monitor?") == ("trusted", "big")


def test_one_entry_is_found_among_a_thousand_lookalikes(tmp_path):
    rows = "".join(f"{n},What is the weight of the X{n} lamp?,See page {n}.\n" for n in range(1000))
    (tmp_path / "faq.csv").write_text("id,question,answer\n" + rows)
    assert ask(Knowledge(tmp_path, None), "tell me the weight of the X417 lamp")[1] == "417"


def test_one_question_with_two_answers_is_a_conflict(faq):
    others = "".join(f"warranty,{text},\n" for text in ["Warranty length?", "When does the warranty end?"])
    knowledge = faq(
        SMALL + others + "old,how long is the warranty,One year.\nolder,退货运费谁承担,买家承担。"
    )
    for text in ["How long is the warranty?", "so how long is your warranty"]:
        evidence = knowledge.search(text, "en")
        assert evidence.verdict == "conflicting"
        assert {passage.id for passage in evidence.passages} == {"warranty", "old"}
    assert ask(knowledge, "请问退货运费谁承担", "zh")[0] == "conflicting"


def test_one_question_with_the_same_answer_twice_is_no_conflict(faq):
    knowledge = faq(SMALL + "copy,How long is the warranty?,Two years from delivery.")
    assert ask(knowledge, "How long is the warranty?")[0] == "trusted"


@pytest.mark.parametrize("ids", [("wifi", "wifi"), ("", "")])
def test_a_translation_is_no_conflict_and_the_customers_language_wins(faq, ids):
    knowledge = faq(f"{SMALL}{ids[0]},Wi-Fi?,It is supported.\n{ids[1]},Wi-Fi？,支持无线网络。")
    for language, answer in [("en", "It is supported."), ("zh", "支持无线网络。")]:
        evidence = knowledge.search("wi-fi", language)
        assert (evidence.verdict, evidence.passages[0].answer) == ("trusted", answer)


def test_the_text_of_a_policy_is_searched_too(faq):
    knowledge = faq(
        "# Care\nWipe it with a dry cloth. Descale the kettle every month.\n# Power\n220 V.", "a.md"
    )
    passage = knowledge.search("how often should I descale the kettle", "en").passages[0]
    assert (passage.question, passage.source) == ("Care", "a.md, line 1")


def test_meaning_finds_an_entry_in_the_other_language(faq, embedder):
    assert ask(faq(), "你们提供国际运输吗？", "zh") == (("weak", "abroad") if embedder else ("missing", None))


def test_edits_take_effect_and_a_broken_one_keeps_the_last_good_index(tmp_path, caplog):
    file = tmp_path / "knowledge/faq.csv"
    knowledge = Knowledge(file.parent, None)

    def answers():
        return [passage.answer for passage in knowledge.search("How long is the warranty?", "en").passages]

    assert answers() == []
    file.parent.mkdir()
    file.write_text(SMALL, encoding="utf-8")
    assert answers() == ["Two years from delivery."]
    file.write_text(SMALL + "new,Is it new?,", encoding="utf-8")
    assert answers() == answers() == ["Two years from delivery."]
    assert [(record.levelname, "faq.csv, row 7" in record.message) for record in caplog.records] == [
        ("ERROR", True)
    ]
    with pytest.raises(Problem):
        Knowledge(file, None)
    file.write_text(SMALL.replace("Two", "Ten"), encoding="utf-8")
    assert answers() == ["Ten years from delivery."]
    file.unlink()
    assert answers() == []


async def test_the_activity_answers_from_the_retail_pack(embedder):
    query = Query(text="退货运费谁承担？", language="zh")
    evidence = await Knowledge(RETAIL, embedder).retrieve(query)
    assert (evidence.verdict, evidence.passages[0].id) == ("trusted", "return_shipping")
    assert evidence.passages[0].source.startswith("faq.zh.csv, row ")


def test_a_passage_never_shows_a_later_phrasing(faq):
    knowledge = faq(SMALL + "warranty,Jo here. Is my kettle guaranteed?,\n")
    [passage] = knowledge.search("jo here, is my kettle guaranteed", "en").passages
    assert passage.question == "How long is the warranty?"


def test_a_slow_first_index_serves_by_spelling_meanwhile(tmp_path, model, monkeypatch):
    model = model or pytest.skip("the embedding model cannot be downloaded")
    go, encode = threading.Event(), model.encode_cached
    monkeypatch.setattr(model, "encode_cached", lambda texts: go.wait() and encode(texts))
    (tmp_path / "faq.csv").write_text(SMALL, encoding="utf-8")
    knowledge = Knowledge(tmp_path, model, patience=0)
    try:
        assert ask(knowledge, "how long is the warranty") == ("trusted", "warranty")
        meanwhile = knowledge.search("do you deliver abroad", "en")
    finally:
        go.set()
    knowledge.teach([])  # which waits its turn
    later, whole = (
        it.search("do you deliver abroad", "en") for it in (knowledge, Knowledge(tmp_path, model))
    )
    assert meanwhile != later == whole


def test_a_question_with_no_topic_is_never_trusted(embedder):
    knowledge = Knowledge(RETAIL, embedder)
    for text in ["多少钱", "how much is it", "怎么办", "how long?"]:
        assert ask(knowledge, text)[0] != "trusted", text


def test_the_retail_faq_is_in_both_languages_and_agrees_with_itself():
    entries, knowledge = read_entries(RETAIL), Knowledge(RETAIL, None)
    assert {e.id for e in entries if e.language == "zh"} == {e.id for e in entries if e.language == "en"}
    for entry in entries:
        for question in entry.questions:
            assert ask(knowledge, question, entry.language) == ("trusted", entry.id), question


def test_a_message_that_denies_or_adds_to_a_question_is_offered_it_as_a_choice(faq):
    knowledge = faq(
        SMALL + "cancel,Cancellation,Within an hour.\nfree,包邮吗,包邮。\ncoupon,Coupons,At checkout."
    )
    for text, near in [
        ("No cancellation", "cancel"),
        ("Do you not ship internationally?", "abroad"),
        ("How long is the warranty on refurbished batteries?", "warranty"),
        ("Can I stack two coupons?", "coupon"),
        ("换货包邮吗", "free"),
    ]:
        evidence = knowledge.search(text, "en")
        assert (evidence.verdict, evidence.near[0].id) == ("weak", near), text
