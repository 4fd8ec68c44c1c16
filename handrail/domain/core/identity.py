"""Proving who a customer is. A channel's user id opens no record, until they give a record's key and more.

Each try is counted in Redis before the shop is asked, and struck off unless it turns out wrong. So however
many visitors guess at once, only so many guesses are ever judged.

In a letter the contact is always the From address, whatever is typed. That may be forged, but replies go only
there, so records reach nobody but their owner.
"""

import unicodedata
from datetime import datetime, timedelta
from typing import Literal

from handrail.domain import proofs
from handrail.domain.base import digest
from handrail.domain.core import handoff, lookups, tasks
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Asks, Waiting
from handrail.domain.pack import RecordSlot
from handrail.domain.payloads import GUESS_SECONDS, Guess
from handrail.domain.speech import Part
from handrail.domain.task import Task
from handrail.domain.templates import PackFault
from handrail.domain.tools import Failure, ToolResult
from handrail.domain.understanding import Reading

PROOF = "proof"  # the subject of the jobs that read and check one


def note(run: Run, reading: Reading) -> bool:
    """Keep the parts of a proof that a message holds, and say whether it has any."""
    found = {"key": reading.keys, "contact": reading.contacts}
    if run.state.customer.sender and run.state.customer.verifying:  # a key may look like a phone number
        found["key"] = reading.keys or [each for each in reading.contacts if "@" not in each]
    found |= {name: [value] for name, value in reading.proofs.items()}
    run.state.customer.proof |= {name: values[0][:200] for name, values in found.items() if values}
    return any(found.values())


def require(run: Run, task: Task) -> None:
    """Stop a walk until the customer has an account."""
    run.state.customer.verifying = run.state.account is None
    if not run.state.customer.verifying:
        return
    match check(run, task):
        case "incomplete":
            raise Asks(Part(kind="prompt", text=question(run)))
        case "barred":
            handoff.hand_off(run, "IDENTITY_UNVERIFIED")
    raise Waiting


def question(run: Run) -> str:
    """After a wrong proof its key is kept, so only the rest need be given again."""
    if sender := run.state.customer.sender:
        return _question_by_letter(run, sender)
    retrying = "key" in run.state.customer.proof and _recent_attempts(run)
    return run.wording("verify_again" if retrying else "verify")


def _question_by_letter(run: Run, sender: str) -> str:
    reading = run.state.turn.reading if run.state.turn else None
    typed = {_plain_contact(it) for it in reading.contacts if "@" in it} if reading else set()
    lines = [run.wording("typed_address")] if typed - {_plain_contact(sender)} else []
    lines += [run.wording("verify_again")] if _recent_attempts(run) else []
    if run.pack.verify and run.pack.verify.proofs:
        lines.append(run.text(run.pack.wording["verify"]))  # only the pack's own words name those
    elif not _recent_attempts(run):
        lines.append(run.wording("verify"))
    return "\n".join(lines)


def check(run: Run, task: Task | None = None) -> Literal["incomplete", "barred", "under way"]:
    """Take the next step in judging the proof that has been given."""
    customer, verify, limit = run.state.customer, run.pack.verify, run.options.verify_attempts
    if verify is None or len(_recent_attempts(run)) >= limit:
        return "barred"
    needed = proofs.needed(verify)
    if customer.sender:
        if "contact" not in proofs.read_by(verify):  # nothing would tie the records to this address
            return "barred"
        customer.proof["contact"] = customer.sender
    if not customer.proof.keys() >= set(needed):
        return "incomplete"
    # Every part has a count, or one postcode could be tried against every key.
    about = [_counted_as(name, customer.proof[name]) for name in needed]
    if customer.sender:  # but a forger must not use up the tries of an address, nor a stranger those of a key
        about = [digest("letter", _plain_key(customer.proof["key"]), _plain_contact(customer.sender))]
    if customer.guess is None or customer.guess.about != about:
        _strike_off(run)
        # Twice one visitor's, so that an owner who mistyped can try again from another device.
        customer.guess = Guess(id=run.new_id(), about=about, limit=2 * limit)
    if customer.guess.allowed is None:
        run.state.redis.stale = True
    elif customer.guess.allowed:
        call = lookups.call_for(run, verify.tool, verify.args, customer.proof)
        run.start("lookup", call.model_copy(update={"owners": [], "opens": None}), task, PROOF, call.tool)
    else:
        customer.guess, customer.proof = None, {}
        run.audit("identity", "refused", "too many wrong proofs with this key or contact")
        return "barred"
    return "under way"


def _counted_as(name: str, value: str) -> str:
    if name == "contact":
        return digest(_plain_contact(value))
    return digest(name, _plain_key(value) if name == "key" else _plain(value))


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def _digits(text: str) -> str:
    return "".join(str(int(each)) for each in text if each.isdecimal())


def _plain_key(key: str) -> str:
    """One form for all that a shop may take as the same key. Two keys that share a form share a count."""
    plain = _plain(key)
    number = _digits(plain).lstrip("0")
    return number if len(number) >= 4 else plain.replace("0", "")


def _plain_contact(contact: str) -> str:
    """A phone number's last digits are the same with any country code."""
    plain = unicodedata.normalize("NFKC", contact).casefold()
    return plain if "@" in plain else _digits(plain)[-8:]


def _recent_attempts(run: Run) -> list[datetime]:
    customer = run.state.customer
    attempts = customer.attempts if customer.sender else customer.person.attempts if customer.person else []
    return [at for at in attempts if run.now - at < timedelta(seconds=GUESS_SECONDS)]


def _strike_off(run: Run) -> None:
    guess, run.state.customer.guess = run.state.customer.guess, None
    if guess and guess.allowed:
        run.journal.struck_off.append(guess)


def verdict(run: Run, result: ToolResult | Failure) -> str | Literal[False] | None:
    """The account that the proof is for, False if it is wrong, or None if the shop could not be asked."""
    assert run.pack.verify is not None
    if lookups.is_outage(result):
        _strike_off(run)
        return None
    proof, run.state.customer.proof = run.state.customer.proof, {}
    # An error reads as a mismatch, or it would show which keys exist.
    data, why = result.data if isinstance(result, ToolResult) else {}, "the key and contact do not match"
    try:
        if account := proofs.account_in(run.pack.verify, data, proof):
            _strike_off(run)
            return account
    except PackFault as fault:
        why = f"there is no such record, or `verify.result` is wrong: {fault}"
    customer, attempts = run.state.customer, [*_recent_attempts(run), run.now]
    customer.guess = None
    if customer.sender:
        customer.attempts = attempts
    else:
        customer.proof = {name: it for name, it in proof.items() if name == "key"}
        run.change_person(attempts=attempts)
    run.audit("identity", "refused", why)
    return False


def link(run: Run, account: str) -> None:
    lasts = timedelta(seconds=run.options.guest_seconds)
    until = run.now + lasts if run.state.channel_can.locks_when_idle else None
    run.change_person(linked=account, until=until, attempts=[])
    run.state.customer.proved, run.state.redis.stale = account, True  # Redis may keep an outcome for them
    run.audit("identity", "linked", "the key and contact match")


def on_checked(run: Run, task: Task, result: ToolResult | Failure) -> None:
    assert run.pack.verify is not None
    proof, account = run.state.customer.proof, verdict(run, result)
    if account is None:
        lookups.outage(run, task)
    elif account is False:
        run.answer(run.wording("verify_failed"))
    else:
        link(run, account)
        sent = (str(run.evaluate(source, proof)) for source in run.pack.verify.args.values())
        key = next((it for it in sent if it.lstrip("#").upper() == proof["key"].upper()), proof["key"])
        for name in tasks.slots_of(run, task, RecordSlot):
            task.slots.setdefault(name, key)  # as the pack spelt it for the shop
        task.proved_with = key
