"""The Temporal shell: signals in, timers, activities out."""
