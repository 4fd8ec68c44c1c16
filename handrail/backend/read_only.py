"""Which tools a model may call: those that are known to change nothing."""

from mcp.types import Tool

from handrail.domain.memo import per_pack
from handrail.domain.pack import Pack


def declared(tool: Tool) -> bool | None:
    """Whether the backend says that it only reads. None if it does not say, as of a POST."""
    return tool.annotations.read_only_hint if tool.annotations else None


@per_pack
def _written_with(pack: Pack) -> set[str]:
    return {step.write for step in pack.write_steps}


def only_reads(tool: Tool, pack: Pack) -> bool:
    """One word for it is needed, and any word against it is final."""
    if tool.name in _written_with(pack):
        return False
    return tool.name in pack.read_only if (said := declared(tool)) is None else said
