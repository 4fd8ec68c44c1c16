"""Past conversations, played through a changed pack. Nothing here can send, write or call a model.

A `Past` is what one conversation heard and decided, as its history has it. `again` plays the same signals
through the new pack, and `turns` puts both in words that `findings` can compare.
"""
