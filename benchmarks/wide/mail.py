"""From a mail's arrival in a real Dovecot to our letter at a real SMTP server. It is polled every 0.2 s."""

import logging
import random
import time
import uuid
from email.message import EmailMessage
from functools import partial

from benchmarks.wide.harness import Row, Times, compared, deployed, medians, once, prose
from tests.standins.mailbox import ADDRESS, Mailbox, mail

QUESTION = "What is your return policy?"


def thread(chance: random.Random, mails: int) -> str:
    """So many older mails of about 1 KB each, quoted as a mail program does."""
    return "".join(
        f"\n{'> ' * min(n, 8)}On Mon, 4 Jan 2027 at 10:{n % 60:02}, Shop <{ADDRESS}> wrote:\n"
        + "".join(f"{'> ' * min(n + 1, 9)}{prose(chance)}\n" for _ in range(12))
        for n in range(mails)
    )


def _exchange(box: Mailbox, letter: EmailMessage) -> None:
    before, deadline = len(box.sent), time.monotonic() + 60
    box.put(letter)
    while len(box.sent) == before:
        if time.monotonic() > deadline:
            raise SystemExit("a mail got no letter within a minute")
        time.sleep(0.005)


def _mails(box: Mailbox, chance: random.Random, scale: int) -> Times:
    def written(mails: int) -> EmailMessage:
        return mail(f"{QUESTION}\n{thread(chance, mails)}", f"{uuid.uuid4().hex}@example.com", "Re: Returns")

    return {
        "a question above a thread (5 mails)": once(_exchange, box, written(5 * scale)),
        "the same above a very long one (400 KB)": once(_exchange, box, written(400 * scale)),
    }


def measure(seed: int) -> list[Row]:
    logging.getLogger("mail.log").setLevel(logging.ERROR)  # the SMTP server warns at each login
    chance = random.Random(seed)
    with Mailbox() as box, deployed(box.env):
        return compared(*(medians(partial(_mails, box, chance, scale)) for scale in (1, 10)))
