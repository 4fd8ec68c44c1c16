"""A type of step is a schema and a function, and a task takes its steps with no turn."""

from handrail.domain import signals
from handrail.domain import understanding as u
from handrail.domain.core import walk
from handrail.domain.options import Options
from handrail.domain.pack import BaseStep, Wait
from tests.handrail.domain.world import World, reads_as


def test_every_type_of_step_has_its_function():
    # A wait stands only under a write's `next`, which is taken after the walk has ended.
    assert set(walk.STEPS) == set(BaseStep.__subclasses__()) - {Wait}


def test_an_approved_write_is_made_with_no_turn_and_then_told():
    world = World()
    world.open(Options(mode="AI_AUTO"))
    request = reads_as(u.Start(flow="refund", words="large"), u.SetSlot(slot="reason", value="why"))
    for text in (request, "yes"):
        world.send(text, text=text)
        world.finish()
        world.claim()
    world.signal(signals.DecideProposal(proposal=world.state.tasks[0].proposal.id, action="approve"))
    while world.state.tasks:
        assert world.jobs and world.state.working and world.state.turn is None
        world.finish(1)
    world.finish()
    assert len(world.writes) == 1
    assert list(world.outbox.values())[-1].text.startswith("Done.")
