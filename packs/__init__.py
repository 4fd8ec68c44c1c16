"""Business as data: one folder per pack."""
