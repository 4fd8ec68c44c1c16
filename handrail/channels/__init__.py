"""Clients for the messaging channels that Handrail connects to by itself."""
