"""Carrying over a conversation that a release of format 1 or 2 left open.

Those releases decided inside the workflow, so only their own code could replay their runs. What they stored
is read as data instead: `remains` gathers it, and `conversation` makes today's state of it.
"""
