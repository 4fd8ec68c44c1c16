"""The pure core: state machines, gate, messages and pack schema. No I/O, no clock, no Temporal."""
