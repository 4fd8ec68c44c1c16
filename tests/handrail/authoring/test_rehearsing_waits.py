"""A rehearsal over days of polls, recorded on the virtual clock."""

from handrail import loop
from handrail.authoring.rehearsal.findings import Findings
from handrail.authoring.rehearsal.past import Past, Step
from handrail.authoring.runner.conversation import Conversation
from handrail.domain.signals import CustomerMessage

REQUEST = "Return the water bottle from order #W2375011 because it leaks"


async def test_a_wait_of_days_is_played_alike_under_other_ids(shop, services, monkeypatch):
    shop.reset()
    talk, steps, synced = Conversation(services), [], []
    advance, sync = loop.advance, talk.sync

    async def noting(request):
        synced.append(await sync(request))
        return synced[-1]

    async def recording(carry, events, world):
        synced.clear()
        done = await advance(carry, events, world)
        states = carry.conversation.model_copy(deep=True), done.carry.conversation, done.carry.setup
        due = talk.now if done.again else done.alarm and done.alarm.at
        steps.append(Step(talk.now, *states, events, [], list(synced), done.jobs, due, False, False))
        return done

    with monkeypatch.context() as patch:
        patch.setattr(loop, "advance", recording)
        patch.setattr(talk, "sync", noting)
        for text in (REQUEST, "yes"):
            await talk.say(CustomerMessage(message_id=text, customer_id="emma", text=text))
            await talk.collect()
        await talk.attend(2 * 86_400)
        await shop.happen("arrive", "emma")
        await talk.attend(7 * 3600)
    assert [it.tool for it in talk.writes] == ["start_return", "refund_items"]

    steps[0].before.counts.serial += 1000
    found = Findings()
    await found.rehearse(Past(talk.id, steps), steps[0].setup.definition, services)
    assert (found.turns, found.differences, found.stopped) == (2, [], [])
