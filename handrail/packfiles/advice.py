"""What a pack may leave out, but is safer with."""

from handrail.domain.pack import Pack, Write
from handrail.packfiles.checks import Faults, placed_steps


def advice(pack: Pack) -> Faults:
    if not pack.strict:
        yield (
            ("strict",),
            "set `strict: true`. Without it a misspelt or missing field reads as empty, so a guard can be "
            "skipped and a write go through; with it the conversation goes to staff",
        )
    for trail, step in placed_steps(pack):
        if isinstance(step, Write) and not step.succeeded:
            yield (
                (*trail, "write"),
                f"declare how {step.write!r} reports success, refusal and the reason, or its outcome is "
                "guessed from how the result looks. For example: `succeeded: result.status == 'done'`, "
                "`refused: result.status == 'rejected'`, `reason: result.message`",
            )
