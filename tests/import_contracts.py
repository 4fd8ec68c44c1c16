"""An import-linter contract for `worker.py`. The built-in ones see only what packages import."""

import ast
from pathlib import Path

from importlinter import Contract, ContractCheck, fields, output


class ForbiddenInFile(Contract):
    file = fields.StringField()
    forbidden_packages = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        found = [
            f"{self.file}:{line} imports {module}"
            for line, module in _imports(Path(self.file))
            if module.partition(".")[0] in self.forbidden_packages
        ]
        return ContractCheck(kept=not found, metadata={"found": found})

    def render_broken_contract(self, check):
        for each in check.metadata["found"]:
            output.print_error(each)


def _imports(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.lineno, node.module
