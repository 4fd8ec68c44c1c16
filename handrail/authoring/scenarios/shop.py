"""The pack's demo server, whose data a scenario may edit."""

import json
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from handrail.authoring.scenarios.checks import differences
from handrail.authoring.scenarios.files import Edit
from handrail.domain.pack import Pack
from handrail.processes.demo_shop import DemoShop

TAIL_LINES = 15
ERROR = re.compile(r"\b(?:ERROR|CRITICAL)\b|Traceback \(most recent call last\)")
# The MCP library follows a tool's traceback with one of its own, which would fill the tail.
LIBRARY_TRACEBACK = re.compile(
    r"The above exception was(?:(?!The above exception was).)*?UnexpectedToolError: [^\n]*", re.DOTALL
)


class ShopData:
    def __init__(self, server: DemoShop) -> None:
        self.url, self.settings, self._server = server.url, server.settings, server
        self.happen = server.happen
        self._seed, self._log, self._log_start = server.load(), server.log, 0

    def reset(self) -> None:
        self._server.save(self._seed)
        self._log_start = self._log.stat().st_size

    def logged_error(self) -> str | None:
        """The tail of what the server has logged since the last reset, if that holds an error."""
        text = self._log.read_bytes()[self._log_start :].decode(errors="replace")
        if not ERROR.search(text):
            return None
        lines = LIBRARY_TRACEBACK.sub("", text).splitlines()
        # The log is padded into columns. Without the padding, the marks under a line would point at nothing.
        return "\n".join([" ".join(line.split()) for line in lines if line.strip(" ^~")][-TAIL_LINES:])

    def edit(self, edit: Edit) -> bool:
        """False if nothing fits its `where`."""
        data = json.loads(self._server.load())
        count = _edit(data, edit)
        self._server.save(json.dumps(data).encode())
        return count > 0


def _edit(data: Any, edit: Edit) -> int:
    children = list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []
    count = sum(_edit(child, edit) for child in children)
    if isinstance(data, dict) and not any(differences(data, edit.where)):
        data.update(edit.set)
        count += 1
    return count


@contextmanager
def demo_shop(pack_folder: Path, pack: Pack) -> Iterator[ShopData]:
    with (
        tempfile.TemporaryDirectory(prefix="handrail-") as folder,
        DemoShop(pack_folder, pack, Path(folder) / "shop.json") as server,
    ):
        yield ShopData(server)
