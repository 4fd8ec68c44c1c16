"""Taking over a run that an earlier release began.

Temporal rebuilds a run by replaying its history, which only the code that wrote that history can do. So each
release's core is kept here, frozen. It replays as far as the history goes, and then hands its state to
today's core, which decides everything from there on. Today's core therefore has no patches in it.
"""
