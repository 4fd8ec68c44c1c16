"""Outcomes that have not reached their customer.

`untold:ACCOUNT` lists the messages that hold them, while those are queued or have failed. The scripts keep
it, with `keep_untold` in shared.lua.
"""

from handrail.domain.channels import abilities
from handrail.domain.machines import Delivery
from handrail.domain.records import Message, Untold
from handrail.store import reading
from handrail.store.connection import Store

AT_A_VISIT = 3  # WeCom takes five messages for each of the customer's, and the turn needs its own


def fields(message: Message) -> dict[str, str]:
    """What the scripts need to know of a message, beside its body."""
    return message.untold.model_dump(exclude={"text"}, exclude_none=True) if message.untold else {}


async def due(store: Store, account: str, conversation_id: str) -> dict[str, Untold]:
    """What this conversation is to tell, oldest first, by the id of the message that did not arrive."""
    key, found = store.key("untold", account), {}
    for name in await store.redis.zrange(key, 0, -1):
        message = (await reading.by_name(store, [name])).get(name)
        # It has been erased, or a rebuild has put back both it and the message that told it.
        if message is None or await store.redis.exists(store.key("message", Untold.retold_in(name))):
            await store.redis.zrem(key, name)
            continue
        elsewhere = await store.redis.hget(store.key("message", name), "conversation") != conversation_id
        held = message.status is Delivery.QUEUED and abilities(message.channel).keeps_replies
        if message.untold and (message.status is Delivery.FAILED or (held and elsewhere)):
            found[name] = message.untold
    return dict(list(found.items())[:AT_A_VISIT])
