"""Scenarios that have a `goal`: a model plays the customer, and code judges what came of it."""
