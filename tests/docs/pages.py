"""The files that a page tells its reader to save, and the commands whose output it shows."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Page:
    def __init__(self, name):
        self.text = (ROOT / "docs" / name).read_text(encoding="utf-8")
        self.files = dict(re.findall(r"^Save as `([^`]+)`:\n\n```\w+\n(.*?)^```", self.text, re.M | re.S))
        self.outputs = dict(re.findall(r"^```console\n\$ handrail (.+?)\n(.*?)^```", self.text, re.M | re.S))

    def save_files(self, folder):
        for name, text in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")


def handrail(folder, command, **settings):
    return subprocess.run(
        [Path(sys.executable).with_name("handrail"), *command.split()],
        cwd=folder,
        env=os.environ | {"HANDRAIL_EMBEDDING_MODEL": "off"} | settings,
        capture_output=True,
        text=True,
        timeout=180,
    )
