"""A whole conversation in one process, with no Temporal or Redis, and a clock that never makes you wait."""
