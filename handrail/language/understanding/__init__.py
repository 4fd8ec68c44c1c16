"""The local tier: rules first, then a classifier built from the pack's examples. It starts in `reader`."""
