"""Whole conversations in which a model picks, offers or looks things up, through each provider."""

import uuid

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.authoring.scenarios.shop import demo_shop
from handrail.domain.signals import CustomerMessage
from handrail.packfiles import find_pack, load_pack
from handrail.services import Services
from handrail.settings import Settings
from tests.standins import claude as api
from tests.standins.openai import OpenAiStandIn

KEYBOARDS, MOUSE, CLOTHES = "#W2378156", "#W2378190", "#W2375011"  # Emma's orders
VAGUE = "the thing I got for my nephew, he doesn't want it after all"


@pytest.fixture(scope="module")
def shop():
    with demo_shop(find_pack("retail"), load_pack(find_pack("retail"))) as running:
        yield running


@pytest.fixture(scope="module", params=[api.ClaudeStandIn, OpenAiStandIn])
def model(request):
    with request.param() as standin:
        yield standin


@pytest.fixture(scope="module")
async def services(shop, model):
    settings = Settings(mode="AI_AUTO", mcp_url=shop.url, embedding_model="off", **model.settings)
    async with Services(settings) as built:
        yield built


@pytest.fixture
def talk(shop, model, services):
    shop.reset()
    model.reset()
    return Conversation(services)


async def say(talk, text):
    await talk.say(CustomerMessage(message_id=uuid.uuid4().hex, customer_id="emma", channel="api", text=text))
    [reply] = await talk.collect()
    return reply


def written(talk):
    return [(call.tool, call.arguments["order_id"]) for call in talk.writes]


async def test_the_models_pick_is_proposed_and_only_a_yes_writes_it(talk, model):
    model.script("extract", api.commands("start cancel_order"))
    model.script("pick", api.pick_labelled(MOUSE))
    assert MOUSE in (await say(talk, VAGUE)).text
    [asked] = model.asked("pick")
    assert (asked.data["words"], len(asked.data["candidates"])) == ([VAGUE], 5)
    assert "ORD-" not in str(asked.data)  # as the other customers' ids begin
    assert talk.writes == []
    await say(talk, "yes")
    assert written(talk) == [("cancel_order", MOUSE)]
    assert len(model.requests) == 2


async def test_the_model_picks_the_order_one_unit_and_a_variant(talk, model):
    model.script("extract", api.commands("start exchange"))
    model.script("pick", api.pick_labelled(KEYBOARDS), api.pick("picked", 1))
    model.script("pick", lambda request: api.pick("picked", other_in_stock(request)["number"]))

    def other_in_stock(request):
        own = request.data["subject"]["part"]["item_id"]
        return next(
            c for c in request.data["candidates"] if c["data"]["available"] and c["data"]["item_id"] != own
        )

    await say(talk, "half of that pair is too loud for the office, give me something quieter")
    assert [request.data["kind"] for request in model.asked("pick")] == ["record", "parts", "variant"]
    await say(talk, "yes")
    [write] = talk.writes
    assert write.arguments["new_item_ids"] == [other_in_stock(model.asked("pick")[-1])["data"]["item_id"]]
    assert write.arguments["item_ids"] == ["KB-US-RED"]


@pytest.mark.parametrize("numbers", [[6], [0], [-1], [1, 99], []])
async def test_a_pick_outside_the_candidates_becomes_a_question(talk, model, numbers):
    model.script("extract", api.commands("start cancel_order"))
    model.script("pick", api.pick("picked", *numbers))
    assert len((await say(talk, VAGUE)).choices) == 5
    await say(talk, "yes")
    assert talk.writes == []


async def test_more_units_than_were_bought_become_a_question(talk, model):
    model.script("extract", api.commands("start refund"))
    model.script("pick", api.pick_labelled(CLOTHES), api.pick("picked", 1, 1))
    await say(talk, VAGUE)
    assert "items" not in talk.store.view.task.slots
    assert talk.store.view.task.slots["order"] == CLOTHES


async def test_several_lists_those_that_fit_and_the_model_can_choose_a_line(talk, model):
    model.script("extract", api.commands("start cancel_order"), api.commands("choose 2"))
    model.script("pick", api.pick("several", 1, 2))
    labels = [choice.label for choice in (await say(talk, VAGUE)).choices]
    assert len(labels) == 2
    proposal = await say(talk, "whichever you wrote lower down")
    second = model.asked("extract")[1].data
    assert [each["line"] for each in second["listed"]] == labels
    assert second["turns"][0] == {"customer": VAGUE}
    assert labels[1].split()[0] in proposal.text
    assert (talk.store.view.task.state, len(model.asked("pick"))) == ("AWAITING_CONFIRM", 1)


async def test_in_an_outage_the_local_reader_and_matcher_serve_and_the_model_is_waited_for_once(talk, model):
    model.default = dict.fromkeys(model.default, api.OVERLOADED)
    assert MOUSE in (await say(talk, "Please cancel the order with the mouse")).text
    assert model.asked("extract") and not model.asked("pick")
    await say(talk, "yes")
    assert written(talk) == [("cancel_order", MOUSE)]


@pytest.mark.parametrize("response", [api.OVERLOADED, api.text("The mouse, I think.")])
async def test_when_only_the_pick_fails_the_matcher_finds_the_order(talk, model, response):
    model.script("extract", api.commands("start cancel_order"))
    model.default["pick"] = response
    assert MOUSE in (await say(talk, "The mouse is surplus now")).text
    assert model.asked("pick") and talk.store.view.task.state == "AWAITING_CONFIRM"


async def test_a_question_with_no_knowledge_is_answered_from_the_customers_records(talk, model):
    asked = {"do": "question", "quotes": [], "query": "Portland or Boston?", "maybe": []}
    model.script("extract", api.commands(asked))
    model.script(
        "compose", api.tool_calls(("list_orders", {})), api.answer("Your lamp is bound for Portland.", [])
    )
    assert (await say(talk, "Portland or Boston, for that lamp?")).text == "Your lamp is bound for Portland."
    first, second = model.asked("compose")
    assert "passages" not in first.data
    assert "Portland" in str(second.data["tool_results"])


async def test_an_answer_with_neither_knowledge_nor_tools_is_not_sent(talk, model):
    model.script("extract", api.commands("question"))
    model.script("compose", api.answer("Certainly Boston.", []))
    assert "Certainly" not in (await say(talk, "Portland or Boston, for that lamp?")).text
    assert model.asked("compose")


@pytest.mark.parametrize(
    "command", ["choose 1", "resume", "start cancel_order", "refer", "agree", "set consent sure"]
)
async def test_no_command_agrees_to_a_proposal(talk, model, command):
    model.default["pick"] = api.pick_labelled(MOUSE)
    model.script("extract", api.commands("start cancel_order"), api.commands(command, confidence=1))
    await say(talk, VAGUE)
    await say(talk, "I am sure my nephew would say that sounds right")
    assert model.asked("extract")[1].data["confirming"]
    assert talk.writes == []


async def test_the_model_can_hold_a_proposal_off(talk, model):
    model.script("extract", api.commands("start cancel_order"), api.commands("decline"))
    model.script("pick", api.pick_labelled(MOUSE))
    await say(talk, VAGUE)
    assert talk.store.view.task.state == "AWAITING_CONFIRM"
    await say(talk, "his mother is ringing me about it")
    assert (talk.store.view.task.state, talk.writes) == ("COLLECTING_SLOTS", [])
