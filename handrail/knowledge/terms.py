"""The terms that answers state."""

import logging
from collections.abc import Iterable, Iterator

from handrail.domain.knowledge import Evidence, Passage, Query
from handrail.domain.pack import Pack
from handrail.domain.stating import Stated, UnknownTerm, check
from handrail.errors import Problem
from handrail.knowledge.entries import Entry

log = logging.getLogger(__name__)


def with_terms(evidence: Evidence, pack: Pack, query: Query) -> Evidence:
    """An answer that names a term which the pack has dropped is never given, nor the next best for it."""

    def filled(passages: list[Passage]) -> Iterator[Passage]:
        for it in passages:
            stated = Stated(pack, query.terms, it.language or query.language, query.today)
            try:
                spans = [span.model_copy(update={"text": stated.fill(span.text)}) for span in it.spans]
                yield it.model_copy(update={"answer": stated.fill(it.answer), "spans": spans})
            except UnknownTerm as error:
                log.error("The answer at %s is not given: %s", it.source, error)
                return

    passages = list(filled(evidence.passages))
    verdict = evidence.verdict if passages else "missing"
    return Evidence(verdict=verdict, passages=passages, near=list(filled(evidence.near)))


def check_answer(answer: str, pack: Pack, place: str = "") -> None:
    try:
        check(answer, pack)
    except UnknownTerm as error:
        raise Problem(f"{place}: {error}" if place else f"the answer names an {error}") from None


def check_entries(entries: Iterable[Entry], pack: Pack) -> None:
    for entry in entries:
        check_answer(entry.answer, pack, entry.source)
