"""The one kind of error that the command line shows without a traceback."""


class Problem(Exception):
    """Something that the person running Handrail can mend. The message names the cause."""
