"""Servers that run as child processes, such as a pack's demo shop."""
