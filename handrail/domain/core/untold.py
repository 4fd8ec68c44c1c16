"""Telling a customer an outcome that could not reach them when it came.

Redis keeps it under their account until it is sent: see `handrail.store.untold`. The next conversation in
which that account writes tells it, in a message that is kept in the same way. Two conversations may try at
once. Both give their message the same id, and Redis stores only the first.
"""

from handrail.domain.core import outbox
from handrail.domain.core.run import Run
from handrail.domain.records import Untold
from handrail.domain.speech import Reply


def tell(run: Run, untold: dict[str, Untold]) -> None:
    """As a notice, since the gate or an agent has passed these words already."""
    state = run.state
    if state.customer.lock or state.redis.paused:  # at a lock, whoever writes may be someone else
        return
    for earlier, outcome in untold.items():
        if outcome.account == state.account:
            again = outcome.model_copy(update={"first_in": earlier})
            outbox.send(
                run, "notice", again.text, Reply(courtesy=True), Untold.retold_in(earlier), untold=again
            )
