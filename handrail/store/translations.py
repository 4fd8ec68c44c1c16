"""Texts that staff want translated, carried to a worker that has a model, and the tokens that this costs.

No translation is stored, so none has to be erased.
"""

from handrail.domain.entries import SummaryEntry
from handrail.domain.translation import Originals, Translated
from handrail.store import errands, metrics
from handrail.store.connection import Store

BUDGET_SECONDS = 86_400


class Wanted(Originals):
    id: str
    conversation_id: str


async def is_offered(store: Store) -> bool:
    return bool(await store.redis.exists(store.key("translator")))


async def ask(store: Store, conversation_id: str, originals: Originals) -> Translated | None:
    """None if no worker answers in time."""
    wanted = Wanted(id=errands.new_id(), conversation_id=conversation_id, **originals.model_dump())
    found = await errands.send(store, "translations", wanted.id, wanted.model_dump_json())
    return Translated.model_validate_json(found) if found else None


async def take(store: Store) -> Wanted | None:
    """Translation is offered for as long as some worker keeps calling this."""
    await store.redis.set(store.key("translator"), 1, ex=5)
    found = await errands.take(store, "translations")
    return Wanted.model_validate_json(found) if found else None


async def answer(store: Store, wanted: Wanted, translated: Translated) -> None:
    key, writes = store.key("translating", wanted.conversation_id), store.redis.pipeline()
    for counter, amount in metrics.counts(SummaryEntry(tokens=translated.tokens)).items():
        writes.hincrby(store.key("counts"), counter, amount)
    await writes.incrby(key, translated.tokens.total).expire(key, BUDGET_SECONDS, nx=True).execute()
    await errands.answer(store, "translations", wanted.id, translated.model_dump_json())


async def spent(store: Store, conversation_id: str) -> int:
    """Today's tokens. They are counted apart, so that staff's reading never costs the customer the model."""
    return int(await store.redis.get(store.key("translating", conversation_id)) or 0)
