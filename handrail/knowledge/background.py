"""Things people type that no FAQ answers."""

from handrail import locales

BACKGROUND = locales.phrases("knowledge")["everyday"]
