"""The staff console."""

from fastapi import FastAPI

from starter.conversations import Conversations


def install(app: FastAPI, conversations: Conversations, local: bool) -> None:
    pass


async def login_link(conversations: Conversations, base_url: str) -> str:
    return base_url
