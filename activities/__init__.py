"""All I/O, one module or subpackage per outside thing."""
