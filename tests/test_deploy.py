"""The script that writes Compose's secrets."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("before", [None, "REDIS_PASSWORD=kept"])
def test_compose_gets_an_encryption_key_and_keeps_it(tmp_path, before):
    script, env = (
        Path(shutil.copytree(ROOT / "deploy", tmp_path / "deploy")) / "make-env.sh",
        tmp_path / ".env",
    )
    if before:
        env.write_text(before)
    subprocess.run(["sh", script], check=True)
    first = env.read_text()
    assert re.search(r"^HANDRAIL_ENCRYPTION_KEYS=[0-9a-f]{64}$", first, re.MULTILINE)
    assert before is None or before in first.splitlines()
    subprocess.run(["sh", script], check=True)
    assert env.read_text() == first
    assert "${HANDRAIL_ENCRYPTION_KEYS:?" in (ROOT / "compose.yaml").read_text()
