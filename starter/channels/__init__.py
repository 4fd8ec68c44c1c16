"""Messaging channels that Handrail connects to by itself."""

from fastapi import FastAPI

from starter.conversations import Conversations


def install(app: FastAPI, conversations: Conversations) -> None:
    pass
