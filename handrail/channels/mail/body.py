"""What a mail's writer typed and attached, whatever program sent it."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from email.message import EmailMessage
from email.utils import parseaddr

from PIL import Image

from handrail.channels.mail.parts import Enclosed, File, Parts, Unreadable
from handrail.channels.mail.subjects import Subject, ids_in, named_id
from handrail.language.understanding.consent import read_consent
from handrail.language.understanding.exact import only_affirms
from handrail.language.understanding.frames import Frame
from handrail.language.understanding.letter_words import letter_words
from handrail.language.understanding.quotes import Quote, split, typed_into

__all__ = ["Body", "File", "read_body"]

MOST_LINES = 400  # of the writer's own
LONGEST = 40_000  # characters of the same
_SEARCHED = 20_000  # characters of a forwarded mail, for a number
_PHOTO_SIDE = 600  # pixels. A picture that is so large both ways is kept, however small it is shown
_LOGO_HEIGHT = 160
_FROM_A_CAMERA = re.compile(r"img[_-]|dsc|pxl_|photo|screenshot", re.I)


@dataclass(frozen=True)
class Body:
    text: str  # the new text only
    files: list[File]  # without logos, the pictures of quoted mail, and digital signatures
    trouble: str | None  # why staff must read it
    whole: str  # all of it as plain text, for staff


def read_body(mail: EmailMessage, sender_name: str, earlier: Sequence[str] = ()) -> Body:
    """`earlier` has the plain text of the thread's last few mails, in any order: the `whole` of each of
    this sender's, and the text part of each of ours. It is empty for the first mail of a conversation.

    The subject is read here too, and is in `text` where it counts.
    """
    try:
        parts = Parts.of(mail)
    except Unreadable as cause:
        return Body("", [], str(cause), "")
    words = letter_words()
    subject = Subject(str(mail.get("subject", "")), words)
    attached = ["\n".join(it.lines) for it in parts.mails]
    whole = "\n\n".join(["\n".join(parts.lines), *attached]).strip()
    own, quotes = split(parts.lines, words)
    for quote in quotes:
        quote.forwarded |= subject.forwards and not earlier
    own |= typed_into(quotes, earlier, words)
    files = _files(parts, quotes)
    lines = [own[at] for at in sorted(own) if own[at] or own.get(at - 1)]
    address = parseaddr(str(mail.get("from", "")))[1]  # Foxmail signs with it alone
    lines = [it for at, it in enumerate(lines) if not (at and address and it == address)]
    if len(lines) > MOST_LINES or sum(map(len, lines)) > LONGEST:
        return Body("", files, "the mail is too long", whole)
    frame = Frame(words, wants_address=True, sender=sender_name, earlier=earlier)
    text = _joined(frame.inside(lines), parts.wrapped)
    forwards = bool(attached) or any(it.forwarded for it in quotes)
    titled = not earlier and subject.is_own and bool(subject.text)
    if titled and frame.is_all(text) and not forwards:
        text = subject.text
    elif titled and not forwards and subject.says_more_than(text):
        text = f"{subject.text}\n{text}"
    # Words that were typed inside such a quote have gone with it.
    unchecked = forwards or (earlier and any(it.lines and not (it.marked or it.known) for it in quotes[:1]))
    trouble = None
    if "\ufffd" in text:
        trouble = "the mail is not in the character set that it names"
    elif forwards and frame.is_all(text):
        trouble = "the mail is a forward with no words of the sender's own"
    elif not (files or (frame.says_something(text) if quotes else text)):
        trouble = "the mail has no words of the sender's own"
    elif any(it.doubtful for it in quotes):
        trouble = "the mail quotes older mail that cannot be told from the sender's new words"
    elif unchecked and read_consent(text, words.book).consent == "yes":
        trouble = "the mail says yes above a forward or an unknown quote, where a condition may be typed"
    # A yes or a list number answers a mail of ours, and has no use for that mail's numbers.
    answers = not titled and (len(text) < 4 or only_affirms(text.partition("\n")[0], words.book))
    if not (trouble or answers or ids_in(text)) and (forwards or not earlier):
        quoted = "\n".join([*(it for at, it in enumerate(parts.lines) if at not in own), *attached])
        numbers = ids_in("" if earlier else subject.text) or [named_id(quoted[:_SEARCHED], words) or ""]
        text = f"{text}\n{' '.join(numbers)}".strip()
    return Body(text, files, trouble, whole)


def _joined(lines: list[str], wrapped: bool) -> str:
    """A line is mended if its program broke it: the next word would not have fitted."""
    pieces = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        word = following.partition(" ")[0]
        full = 50 <= len(line) <= 80 and len(line) + len(word) >= 68 and not line.endswith(tuple(".!?:"))
        broken = wrapped and word and full and not re.fullmatch(r"[-*•]|\d{1,2}[.)]", word)
        pieces += [line, " " if broken else "\n"]
    return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip()


def _files(parts: Parts, quotes: list[Quote]) -> list[File]:
    quoted_from = next((it.at for it in quotes if not it.marked), len(parts.lines) + 1)
    return [
        it.file
        for it in parts.files
        if not (it.shown and (it.shown.quoted or it.shown.line > quoted_from)) and not _is_logo(it)
    ]


def _is_logo(enclosed: Enclosed) -> bool:
    file, shown = enclosed.file, enclosed.shown
    # Outlook's pictures keep such names when a server turns them into attachments.
    placed = shown or not enclosed.attached or re.match(r"image\d{3}\.|outlook-|logo", file.name, re.I)
    if not placed or _FROM_A_CAMERA.match(file.name):
        return False
    try:
        width, height = Image.open(io.BytesIO(file.data), formats=["PNG", "JPEG", "GIF", "WEBP"]).size
    except (OSError, ValueError, Image.DecompressionBombError):
        return bool(shown and shown.in_signature)
    if "logo" in f"{file.name} {shown.alt if shown else ''}".lower() and file.type != "image/jpeg":
        return True
    if min(width, height) >= _PHOTO_SIDE:
        return False
    if shown and shown.in_signature:
        return True
    return min(height, (shown and shown.height) or height) <= _LOGO_HEIGHT or width >= 3 * height
