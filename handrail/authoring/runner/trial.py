"""What a customer would get for one message. It is a guest's first, so it can consent to no write."""

from handrail.authoring.runner.conversation import Conversation
from handrail.domain.signals import WIDGET_CHANNEL, CustomerMessage
from handrail.services import Services
from handrail.store.trials import Trial, Tried

SECONDS = 60  # on the virtual clock: long enough for a reply that is held before it is sent


async def play(services: Services, trial: Trial, paused: bool) -> Tried:
    talk = Conversation(services)
    talk.store.terms, talk.store.paused = trial.terms, paused
    await talk.say(
        CustomerMessage(
            message_id=trial.id, customer_id=trial.id, text=trial.text, channel=WIDGET_CHANNEL, anonymous=True
        )
    )
    sent = await talk.collect() or await talk.attend(SECONDS)
    view = talk.store.view
    assert view and talk.state
    drafts = {it.id: it.text for it in [view.draft, *view.questions] if it}
    return Tried(
        evidence=await services.retrieve(trial),
        sent=[message.text for message in sent],
        drafts=list(drafts.values()),
        handed_off=talk.state.with_staff,
    )
