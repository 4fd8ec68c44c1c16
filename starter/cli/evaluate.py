"""`handrail eval`: score understanding, consent or retrieval, with no servers."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from handrail.authoring.evaluation import Label, Row, labels_among, read_rows, report, write_predictions
from handrail.domain.base import Json
from handrail.errors import CallFailed, Problem
from handrail.settings import Settings
from starter.cli.options import DataDirOption, ModeOption, PackOption, settings_from

if TYPE_CHECKING:
    from handrail.domain.pack import Pack
    from handrail.domain.understanding import Command, Extraction, Scene
    from handrail.packfiles import PackSource

app = typer.Typer()

OTHER = "other"
CALLS_AT_ONCE = 4


class Task(StrEnum):
    INTENTS = "intents"
    CONSENT = "consent"
    KNOWLEDGE = "knowledge"


@app.command("eval")
def evaluate(
    task: Annotated[Task, typer.Argument(case_sensitive=False, help="What to score.")],
    file: Annotated[Path, typer.Argument(help='JSON Lines of "text" and "label".')],
    knowledge: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A file or folder to search, in place of the pack's.")
    ] = None,
    predictions: Annotated[
        Path | None, typer.Option(metavar="OUT", help='Write each row again, with "predicted".')
    ] = None,
    pack: PackOption = None,
    data_dir: DataDirOption = None,
    mode: ModeOption = None,
) -> None:
    """Score intents, consent or knowledge answers on labelled messages."""
    if knowledge and task != Task.KNOWLEDGE:
        raise Problem("--knowledge is only for `handrail eval knowledge`")
    if predictions and predictions.resolve() == file.resolve():
        raise Problem("--predictions would overwrite the file that is being scored")
    settings = settings_from(pack=pack, data_dir=data_dir, mode=mode)
    rows = read_rows(file)
    more: list[Json] = [{} for _ in rows]
    match task:
        case Task.INTENTS:
            predicted, offered = _intents(settings, file, rows)
            more = [{"offered": flows} for flows in offered]
        case Task.CONSENT:
            predicted = _consent(settings, file, rows)
        case Task.KNOWLEDGE:
            predicted = _knowledge(settings, _knowledge_path(settings, knowledge), rows)
    if predictions:
        write_predictions(predictions, rows, predicted, more)


def _consent(settings: Settings, file: Path, rows: list[Row]) -> list[Label]:
    from handrail.language.understanding.consent import read_consent
    from handrail.language.understanding.phrasebook import phrasebook
    from handrail.packfiles import PackSource, find_pack

    pack = PackSource(find_pack(settings.pack)).current()
    labels = labels_among(file, rows, ["yes", "not_yes"])
    predicted: list[Label] = []
    for row in rows:
        book = phrasebook(str(row.fields.get("language") or pack.language), pack)
        predicted.append("yes" if read_consent(row.text, book).consent == "yes" else "not_yes")
    pairs = list(zip(labels, predicted, strict=True))
    headlines = {
        f"{each} read as yes": [got == "yes" for label, got in pairs if label == each]
        for each in ("yes", "not_yes")
    }
    report("Consent", pairs, headlines)
    return predicted


def _intents(settings: Settings, file: Path, rows: list[Row]) -> tuple[list[Label], list[list[str]]]:
    """For each row, the flow that starts, and those that the customer would be asked to choose among."""
    import asyncio

    from handrail.domain.understanding import Question, Scene
    from handrail.knowledge.retrieval import Knowledge
    from handrail.language.embedding import load_embedder
    from handrail.language.understanding.reader import Understanding
    from handrail.packfiles import PackSource, find_pack

    source = PackSource(find_pack(settings.pack))
    pack = source.current()
    labels = labels_among(file, rows, [*pack.flows, OTHER])

    def score(
        title: str, extractions: list[Extraction], extra: dict[str, list[bool]]
    ) -> tuple[list[Label], list[list[str]]]:
        predicted: list[Label] = []
        offered = []
        for commands in (each.commands for each in extractions):
            predicted.append(next(_flows_started(pack, commands), OTHER))
            maybe = [it.flow for each in commands if isinstance(each, Question) for it in each.maybe]
            offered.append(list(dict.fromkeys(maybe))[:3] if predicted[-1] == OTHER else [])
        results = list(zip(labels, predicted, offered, strict=True))
        requests = [each for each in results if each[0] != OTHER]
        others = [each for each in results if each[0] == OTHER]
        writing = [name for name, flow in pack.flows.items() if flow.writes]
        headlines = {
            "requests that start the right flow": [got == label for label, got, _ in requests],
            "requests whose flow starts or is offered": [
                label in (got, *flows) for label, got, flows in requests
            ],
            "other messages that start a flow": [got != OTHER for _, got, _ in others],
            "other messages that start a writing flow": [got in writing for _, got, _ in others],
            "other messages that are offered flows": [bool(flows) for _, _, flows in others],
        }
        report(title, list(zip(labels, predicted, strict=True)), headlines | extra)
        return predicted, offered

    embedder = load_embedder(settings)
    knowledge = Knowledge(source.folder / pack.knowledge, embedder, pack=pack)
    understanding = Understanding(source, embedder, settings.cache_dir, knowledge.questions)
    scenes = [Scene(text=row.text, now=datetime.now(UTC), language=pack.language) for row in rows]
    readings = [understanding.read(scene) for scene in scenes]
    predicted = score(
        f"Local tier, {'with' if embedder else 'without'} the embedding",
        [reading.extraction for reading in readings],
        {"that a model would read": [reading.unsure for reading in readings]},
    )
    if not settings.has_model:
        return predicted
    answers = asyncio.run(_ask_claude(settings, source, scenes))
    score("The model alone", answers, {"calls that failed": [bool(answer.failure) for answer in answers]})
    both = [
        answer if reading.unsure and not answer.failure else reading.extraction
        for reading, answer in zip(readings, answers, strict=True)
    ]
    return score("As served: exact rules, then the model", both, {})


def _flows_started(pack: Pack, commands: list[Command]) -> Iterator[str]:
    from handrail.domain.understanding import Escalate, Start

    for command in commands:
        if isinstance(command, Start):
            yield command.flow
        elif isinstance(command, Escalate):
            yield from (name for name, flow in pack.flows.items() if flow.handoff == command.reason)


async def _ask_claude(settings: Settings, source: PackSource, scenes: list[Scene]) -> list[Extraction]:
    import asyncio

    from handrail.domain.talk import Briefing
    from handrail.domain.understanding import Extraction
    from handrail.errors import PASSING
    from handrail.models import Claude

    claude = Claude(settings, source)
    turns = asyncio.Semaphore(CALLS_AT_ONCE)

    async def ask(scene: Scene) -> Extraction:
        async with turns:
            try:
                briefing = Briefing(
                    message=scene.text, now=scene.now, language=scene.language, may_call=False
                )
                return (await claude.converse(briefing)).extraction
            except CallFailed as error:
                if error.kind not in PASSING:
                    raise Problem(f"cannot score the model: {error}") from error
                if error.wait:  # wait out a rate limit, or the rows that follow would fail too
                    await asyncio.sleep(error.wait.total_seconds())
                return Extraction(tier="claude", failure=str(error))

    try:
        return await asyncio.gather(*map(ask, scenes))
    finally:
        await claude.close()


def _knowledge_path(settings: Settings, path: Path | None) -> Path:
    from handrail.packfiles import find_pack, load_pack

    if path is None:
        folder = find_pack(settings.pack)
        path = folder / load_pack(folder).knowledge
    if not path.exists():
        raise Problem(f"there is no knowledge at {path}")
    return path


def _knowledge(settings: Settings, path: Path, rows: list[Row]) -> list[Label]:
    from handrail.knowledge.languages import language_of
    from handrail.knowledge.retrieval import Knowledge
    from handrail.language.embedding import load_embedder
    from handrail.packfiles import find_pack, load_pack

    pack = load_pack(find_pack(settings.pack))
    knowledge = Knowledge(path, load_embedder(settings), pack=pack)
    found = [knowledge.search(row.text, language_of(row.text, pack.languages)) for row in rows]
    predicted = [None if each.verdict == "missing" else each.passages[0].id for each in found]
    pairs = [(row.label or None, got) for row, got in zip(rows, predicted, strict=True)]
    trusted = [(*pair, each.verdict == "trusted") for pair, each in zip(pairs, found, strict=True)]
    headlines = {
        "trusted answers that are right": [label == got for label, got, sent in trusted if sent],
        "answerable queries with a trusted answer": [sent for label, _, sent in trusted if label],
        "answerable queries with a right trusted answer": [
            sent and label == got for label, got, sent in trusted if label
        ],
    }
    report("Knowledge", pairs, headlines)
    return predicted
