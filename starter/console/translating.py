"""Translation for whoever reads a conversation. Nothing here sends anything to a customer."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from handrail import locales
from handrail.domain import signals
from handrail.domain.base import Language
from handrail.domain.pack import Pack
from handrail.domain.translation import Originals, Translation
from handrail.errors import Problem
from handrail.store import translations
from starter.api.auth import Desk
from starter.client.conversations import Conflict
from starter.console.pages import Me, Page, pack_of

router = APIRouter(prefix="/console", route_class=Page)

# Characters in one request, unless its first text is longer. The page asks again for the rest.
BATCH = 1500
LONGEST = 2 * signals.MAX_TEXT


class Asked(BaseModel):
    texts: list[Annotated[str, Field(min_length=1)]] = Field(min_length=1, max_length=20)
    into: Language


def languages_of(pack: Pack) -> list[Language]:
    """A customer may write in one that the pack lacks, and staff can still answer in it."""
    return list(dict.fromkeys([*pack.languages, *locales.shipped()]))


@router.post("/translate/{id:path}")
async def translate(id: str, body: Asked, request: Request, desk: Desk, _: Me) -> list[Translation]:
    """Of the first few texts."""
    await desk.view(id)
    if body.into not in languages_of(pack_of(request)):
        raise Problem(f"there is no language {body.into}")
    if not await translations.is_offered(desk.store):
        raise Conflict("no worker has a model")
    if await translations.spent(desk.store, id) >= desk.settings.token_budget:
        raise Conflict("the token budget for translation is spent")
    first, *rest = body.texts
    texts = [first if len(first) <= LONGEST else first[:LONGEST] + "…"]
    while rest and sum(map(len, [*texts, rest[0]])) <= BATCH:
        texts.append(rest.pop(0))
    translated = await translations.ask(desk.store, id, Originals(texts=texts, into=body.into))
    if not translated or translated.failure:
        raise Conflict(
            f"the model gave no translation: {translated.failure if translated else 'ModelTimeout'}"
        )
    return translated.translations
