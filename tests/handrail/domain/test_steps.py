"""A type of step is a schema and a function."""

from handrail.domain.core import walk
from handrail.domain.pack import BaseStep


def test_every_type_of_step_has_its_function():
    assert set(walk.STEPS) == set(BaseStep.__subclasses__())
