"""Past conversations, played through a changed pack. Nothing here can send, write or call a model.

A `Tape` is what reached one conversation. `past` plays it as it happened, which recovers what the core asked
for and said. `again` then plays the same signals through the new pack, and `turns` compares the two.
"""
