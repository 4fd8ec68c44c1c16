"""A mail's MIME parts, as lines of text and files."""

import base64
import binascii
import re
from dataclasses import dataclass, field, replace
from email.message import EmailMessage, MIMEPart

import webencodings
from w3lib.encoding import html_body_declared_encoding

from handrail.channels.mail.html_text import Page, Picture

MOST_PARTS = 200
DEEPEST = 20
# The label table gives the names. What programs send under these is in the wider set.
_WIDER = {"gbk": "gb18030", "iso-2022-jp": "iso2022_jp_ext", "shift_jis": "cp932", "euc-kr": "cp949"}
_ENCRYPTED = {"multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"}
_TNEF = {"application/ms-tnef", "application/vnd.ms-tnef"}
_SIGNATURES = {"pkcs7-signature", "x-pkcs7-signature", "pgp-signature", "pgp-keys", "vcard", "x-vcard"}
_INVISIBLE = re.compile("[\0\u00ad\u034f\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffc]")
_SPACE = re.compile("[\u00a0\u2007\u202f]")


class Unreadable(Exception):
    """Says why, for staff."""


@dataclass(frozen=True)
class File:
    name: str
    type: str
    data: bytes


@dataclass(frozen=True)
class Enclosed:
    file: File
    attached: bool  # as opposed to shown in the text
    shown: Picture | None = None


@dataclass
class Parts:
    lines: list[str] = field(default_factory=list)
    wrapped: bool = False  # the program may have broken long lines
    mails: list["Parts"] = field(default_factory=list)  # those that are attached
    _files: list[tuple[str, Enclosed]] = field(default_factory=list)
    _pictures: dict[str, Picture] = field(default_factory=dict)

    @classmethod
    def of(cls, mail: EmailMessage) -> "Parts":
        _check_size(mail)
        parts = cls()
        parts._add(mail)
        return parts

    @property
    def files(self) -> list[Enclosed]:
        return [replace(it, shown=self._pictures.get(address)) for address, it in self._files]

    def _add(self, part: MIMEPart) -> None:
        kind, name, inner = part.get_content_type(), part.get_filename() or "", _inner(part)
        if kind in _ENCRYPTED:
            raise Unreadable("the mail is encrypted")
        if kind in _TNEF or name.lower() == "winmail.dat":
            raise Unreadable("the mail is in Outlook's own format (winmail.dat)")
        if kind == "message/rfc822" and inner:
            self.mails.append(Parts([str(inner[0].get("subject", ""))]))
            self.mails[-1]._add(inner[0])
        elif kind == "multipart/alternative":
            self._add_best(inner)
        elif part.is_multipart():
            for each in inner:
                self._add(each)
        elif part.get_content_maintype() == "multipart":
            raise Unreadable("the mail's parts cannot be told apart")
        elif kind in ("text/plain", "text/html") and not (part.is_attachment() or name):
            self._add_text(part)
        elif part.get_content_subtype() not in _SIGNATURES and (data := _bytes(part)):
            address = "cid:" + str(part.get("content-id", "")).strip("<> ")
            self._files.append((address, Enclosed(File(name, kind, data), part.is_attachment())))

    def _add_best(self, versions: list[MIMEPart]) -> None:
        """The HTML is what the writer saw. The plain version serves if that has no text."""
        texts = [it for it in versions if it.is_multipart() or it.get_content_subtype() in ("html", "plain")]
        before = len(self.lines)
        for version in sorted(texts or versions, key=lambda it: it.get_content_type() == "text/plain"):
            self._add(version)
            if any(self.lines[before:]):
                break

    def _add_text(self, part: MIMEPart) -> None:
        text = _text(part)
        if "-----BEGIN PGP MESSAGE-----" in text:
            raise Unreadable("the mail is encrypted")
        if part.get_content_subtype() == "html":
            page = Page(text)
            if not page.complete:
                raise Unreadable("the mail's HTML cannot be read to its end")
            for address, picture in page.pictures.items():
                self._pictures.setdefault(address, replace(picture, line=picture.line + len(self.lines)))
                if embedded := re.match(r"data:(image/\w+);base64,", address):
                    try:
                        file = File("", embedded[1], base64.b64decode(address[embedded.end() :]))
                    except (binascii.Error, ValueError) as error:
                        raise Unreadable("a picture in the mail is damaged") from error
                    self._files.append((address, Enclosed(file, attached=False)))
            text = "\n".join(it.replace("\r", " ") for it in page.lines)
        elif str(part.get_param("format")).lower() == "flowed":
            text = _unflowed(text, deletes_space=str(part.get_param("delsp")).lower() == "yes")
        else:
            self.wrapped = True
        self.lines += [it.strip() for it in _SPACE.sub(" ", _INVISIBLE.sub("", text)).splitlines()]


def _inner(part: MIMEPart) -> list[MIMEPart]:
    payload = part.get_payload() if part.is_multipart() else []
    return [it for it in payload if isinstance(it, MIMEPart)]


def _check_size(mail: EmailMessage) -> None:
    level: list[MIMEPart] = [mail]
    count = 0
    for _ in range(DEEPEST):
        level = [it for part in level for it in _inner(part)]
        if (count := count + len(level)) > MOST_PARTS:
            raise Unreadable(f"the mail has more than {MOST_PARTS} parts")
    if level:
        raise Unreadable(f"the mail's parts are nested more than {DEEPEST} deep")


def _bytes(part: MIMEPart) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def _text(part: MIMEPart) -> str:
    data, label = _bytes(part), part.get_content_charset()
    if not label and part.get_content_subtype() == "html":
        label = html_body_declared_encoding(data)
    encoding = webencodings.lookup(label or "utf-8")
    if encoding is None or encoding.name == "replacement":
        raise Unreadable("the mail is in a character set that is not known")
    return data.decode(_WIDER.get(encoding.name, encoding.codec_info.name), errors="replace")


def _unflowed(text: str, deletes_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply."""
    pieces: list[str] = []
    flowing = None
    for line in text.splitlines():
        depth = len(line) - len(line.lstrip(">"))
        line = line[depth:].removeprefix(" ")
        if depth != flowing or line == "-- ":
            pieces.append("\n> " if depth else "\n")
        flowing = depth if line.endswith(" ") and line != "-- " else None
        pieces.append(line[:-1] if deletes_space and flowing is not None else line)
    return "".join(pieces)[1:]
