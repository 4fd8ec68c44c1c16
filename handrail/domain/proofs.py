"""What a pack's `verify` asks of a guest, and whose account its answer shows."""

from contextlib import suppress

from jinja2 import TemplateSyntaxError

from handrail.domain.base import Json
from handrail.domain.pack import Verify
from handrail.domain.shaping import variables, wanted
from handrail.domain.templates import PackFault, evaluate, names_in


def read_by(verify: Verify) -> set[str]:
    names = set(variables(verify.result))
    for source in verify.args.values():
        with suppress(TemplateSyntaxError, RecursionError):  # the loader reports it
            names |= set(names_in(f"{{% set _ = {source} %}}"))
    return names


def needed(verify: Verify) -> list[str]:
    """All of these must be given. A part that could be left out would equal a field that the shop lacks."""
    contact = not verify.proofs or "contact" in read_by(verify)
    return ["key", *(["contact"] if contact else []), *verify.proofs]


def account_in(verify: Verify, data: Json, proof: dict[str, str]) -> str | None:
    """Raises PackFault if `result` cannot be read from this answer.

    The answer may have its own `key` or `contact`. Such a field must not pass a test in place of what the
    guest gave, and what the guest gave must not be taken for the id in place of such a field.
    """
    names, account = variables(verify.result), wanted(data, verify.result)
    own = [it for it in names & proof.keys() if isinstance(data.get(it), dict | list)]
    if data and names - proof.keys() and verify.result not in data:
        try:
            tested = evaluate(verify.result, {"result": data} | data | proof)
        except PackFault:
            # Only reading into the answer's own field, as `contact.id` does, may fail on the guest's text.
            if not (account and any(f"{it}." in verify.result or f"{it}[" in verify.result for it in own)):
                raise
        else:
            if tested and account and tested != account and tested not in proof.values():
                raise PackFault("the answer has its own `key` or `contact`; read it as a field of `result`")
            account = tested and (account or tested)
    if account and (isinstance(account, bool) or not isinstance(account, str | int | float)):
        raise PackFault(f"it gives a {type(account).__name__}, and not a customer's id")
    return str(account) if account else None
