"""A pack's YAML scenarios. They are played in this process or on the real stack, and checked alike."""

from handrail.authoring.scenarios.files import Scenario, read
from handrail.authoring.scenarios.player import play_all

__all__ = ["Scenario", "play_all", "read"]
