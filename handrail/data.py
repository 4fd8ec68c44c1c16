"""Reading the YAML files that Handrail ships, with libyaml: a parser in Python takes ten times as long.

A user's YAML is not read here. A pack needs line numbers and limits, which `packfiles.document` gives.
"""

import re
from pathlib import Path
from typing import Any

import yaml


class _Loader(yaml.CSafeLoader):  # type: ignore[misc]
    """Only `true`, `false` and whole numbers are not text, so that `no` and `on` stay words."""

    yaml_implicit_resolvers: dict[str, Any] = {}


_Loader.add_implicit_resolver("tag:yaml.org,2002:bool", re.compile("(true|false)$"), "tf")
_Loader.add_implicit_resolver("tag:yaml.org,2002:int", re.compile("-?(0|[1-9][0-9]*)$"), "-0123456789")


def read_data(file: Path) -> Any:
    return yaml.load(file.read_bytes(), _Loader)
