"""Reading text with no model: what a message asks for, and which thing it describes."""
