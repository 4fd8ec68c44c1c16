"""A pack that is reloaded when its files are edited."""

import logging
import threading
import time
from pathlib import Path

from handrail.domain.pack import Pack
from handrail.errors import Problem
from handrail.packfiles.loader import load_pack, pack_files

LOOK_SECONDS = 1.0

log = logging.getLogger(__name__)


class PackSource:
    def __init__(self, folder: Path) -> None:
        """Raises PackError if the pack has mistakes, since there is no earlier version to fall back on."""
        self.folder = folder
        self._lock = threading.Lock()
        # Stamps are taken before reading, so that an edit made meanwhile is seen at the next look.
        self._stamps = self._stamp()
        self._pack = load_pack(folder)
        self._looked = time.monotonic()

    @property
    def stale(self) -> bool:
        """Whether `current` would look at the disk, or wait for a look that is under way."""
        return time.monotonic() - self._looked >= LOOK_SECONDS

    def current(self) -> Pack:
        """The last good pack: the same object until an edit changes it."""
        with self._lock:
            if self.stale:
                self._refresh()
                self._looked = time.monotonic()
            return self._pack

    def _refresh(self) -> None:
        try:
            if (stamps := self._stamp()) != self._stamps:
                self._stamps = stamps
                if (pack := load_pack(self.folder)) != self._pack:
                    self._pack = pack
                    log.info("Loaded the edited pack %s", pack.name)
        except (Problem, OSError) as error:
            log.error("Keeping the last good pack, because %s", error)

    def _stamp(self) -> list[tuple[Path, int, int, int]]:
        stats = ((file, file.stat()) for file in pack_files(self.folder))
        return [(file, stat.st_mtime_ns, stat.st_size, stat.st_ino) for file, stat in stats]
