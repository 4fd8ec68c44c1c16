"""The new pack's local readers. Each is built only if a recorded result will not do."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from handrail.basis import Basis
from handrail.domain.base import Model
from handrail.domain.edits import Change
from handrail.domain.events import Job
from handrail.domain.finding import Search
from handrail.domain.knowledge import Query
from handrail.domain.understanding import Scene
from handrail.settings import Settings

if TYPE_CHECKING:
    from handrail.services import Services


class Readers:
    def __init__(self, settings: Settings, basis: Basis, changes: Sequence[Change]) -> None:
        self._settings, self._changes, self.basis = settings, changes, basis

    @cached_property
    def _services(self) -> "Services":
        from handrail.services import Services

        return Services(self._settings, changes=self._changes)

    def do(self, job: Job) -> Model:
        match job.request:
            case Scene() as scene:
                return self._services.understanding.read(scene)
            case Search() as search:
                return self._services.matcher.find(search)
            case Query() as query:
                return self._services.knowledge.search(query.text, query.language)
        raise AssertionError(f"no local reader does {job.kind}")
