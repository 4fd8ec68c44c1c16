"""A document's passage is evidence, and reaches a customer word for word only if the pack allows."""

import pytest

from handrail.domain import understanding as u
from handrail.domain.base import Mode
from handrail.domain.knowledge import Evidence, Passage, ToolUse
from handrail.domain.options import Options
from handrail.domain.signals import WIDGET_CHANNEL
from handrail.domain.talk import SEARCH, Move
from starter.widget import shown
from tests.handrail.domain.test_choices import Talk
from tests.handrail.domain.world import PACK

TEXT, SOURCE = "Kettles have {{ two }} years.", "terms.pdf, page 2, Warranty"
PASSAGE = Passage(id="p", question="Warranty", answer=TEXT, source=SOURCE, score=1, excerpt=True)
SPEAKS = u.Extraction(commands=[u.Speak()])


class Reading(Talk):
    channel = WIDGET_CHANNEL

    def __init__(self, excerpts="draft", written=None, passage=PASSAGE, unmarked=None):
        policy = PACK.policy.model_copy(update={"excerpts": excerpts, "unmarked_uploads": unmarked})
        definition = PACK.model_copy(update={"policy": policy}).definition()
        self.open(Options(mode=Mode.AI_AUTO), model=bool(written), definition=definition)
        self.written, self.passage = written, passage

    def usual_result(self, job):
        if job.kind == "retrieve" and job.request.entry:
            found = [self.passage] if self.passage else []
            return Evidence(verdict="trusted" if found else "missing", passages=found)
        if job.kind == "retrieve":
            return Evidence(verdict=job.request.text, passages=[self.passage], near=[self.passage])
        if job.kind == "converse" and not job.request.results:
            return Move(calls=[ToolUse(id="1", tool=SEARCH, arguments={"query": "weak"})])
        return self.written if job.kind == "converse" else super().usual_result(job)

    def ask(self, verdict):
        """A weak match is offered as a choice, which the customer takes."""
        sent = self.say(u.Question(words=verdict))
        return self.tap(sent[0].choices[0]) if verdict == "weak" else sent


@pytest.mark.parametrize("verdict", ["trusted", "weak"])
def test_with_no_model_a_passage_goes_to_staff_unless_the_pack_quotes(verdict):
    talk = Reading()
    [notice] = talk.ask(verdict)
    [draft] = talk.state.left
    assert (draft.reply.question, draft.reply.text, draft.reply.passages) == (verdict, TEXT, [PASSAGE])
    assert "passed it to a colleague" in notice.text
    talk.say(u.Chat(topic=u.HELP))
    assert not any("Kettles" in message.model_dump_json() for message in talk.outbox.values())

    [quoted] = Reading("quote").ask(verdict)
    assert quoted.text == f"Here is an excerpt from our documents:\n“{TEXT}”\nSource: {SOURCE}"


@pytest.mark.parametrize("verdict", ["trusted", "weak"])
@pytest.mark.parametrize(
    ("audience", "excerpts", "unmarked", "quoted"),
    [
        ("customers", "draft", None, True),
        ("unmarked", "draft", None, False),
        ("unmarked", "quote", None, True),
        ("unmarked", PACK.policy.excerpts, PACK.policy.unmarked_uploads, False),
    ],
)
def test_an_upload_is_quoted_if_it_is_for_customers_and_as_before_if_it_is_unmarked(
    verdict, audience, excerpts, unmarked, quoted
):
    passage = PASSAGE.model_copy(update={"audience": audience})
    [sent] = Reading(excerpts, passage=passage, unmarked=unmarked).ask(verdict)
    assert (TEXT in sent.text, SOURCE in sent.text) == (quoted, quoted)


def test_a_choice_whose_file_has_since_been_marked_for_staff_is_not_quoted():
    talk = Reading(passage=PASSAGE.model_copy(update={"audience": "customers"}))
    [listed] = talk.say(u.Question(words="weak"))
    talk.passage = None
    [notice] = talk.tap(listed.choices[0])
    assert "passed it to a colleague" in notice.text and TEXT not in talk.state.left[0].reply.text


def test_a_model_cannot_have_a_passage_sent_as_it_stands():
    talk = Reading(written=Move(extraction=SPEAKS, sources=["p"]))
    [notice] = talk.say("?")
    assert "Kettles" not in notice.text and talk.state.left[0].reply.text == TEXT


def test_a_model_answers_from_a_passage_and_the_widget_cites_it():
    page = PASSAGE.model_copy(update={"url": "https://help.example/terms"})
    [sent] = Reading(written=Move(extraction=SPEAKS, say="Two years.", sources=["p"]), passage=page).say("?")
    assert (sent.text, sent.sources) == ("Two years.", [SOURCE])
    assert shown.message(sent, {}).sources == [shown.Source(title="Warranty", text="", url=page.url)]
