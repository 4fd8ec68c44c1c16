"""Starting a pack: from an example, or drafted from the tools of a business's own backend."""
