"""A shop's mailbox: a real Dovecot and a real SMTP server, on loopback, in a temporary folder.

    with Mailbox() as box:
        serve(env=box.env)
        box.put(mail("Where is my order?", sender="alice@example.com"))
        reply = box.sent[0].mail

The SMTP server delivers nowhere. It keeps what it is given in `sent`.
"""

import grp
import imaplib
import os
import pwd
import shutil
import subprocess
import tempfile
import time
from base64 import b64decode
from collections import deque
from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid, parseaddr
from pathlib import Path
from urllib.parse import quote

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from handrail.processes.server import free_port

DOVECOT = shutil.which("dovecot", path=f"{os.environ.get('PATH', '')}:/usr/sbin")
ADDRESS, PASSWORD, AUTHSERV_ID = "help@shop.example", "p@ss/w:rd%1", "mx.shop.example"
ACCESS_TOKEN = "an-access-token"  # the one that the SMTP server takes
# What `Mailbox.faults` takes, besides an SMTP reply such as "451 later".
DROP_AFTER_DATA = "keep the mail, and drop the line with no reply"
DROP_AFTER_250 = "keep the mail, say so, and drop the line"

CONFIG = """
base_dir = {root}/run
state_dir = {root}/state
log_path = {root}/log
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{root}/mail
mail_fsync = never
mail_max_userip_connections = 100
passdb {{
  driver = passwd-file
  args = {root}/passwd
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={root}/mail
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = 0
  }}
}}
{more}
"""


def mail(
    text: str,
    sender: str = "alice@example.com",
    subject: str = "My order",
    reply_to: EmailMessage | None = None,
    authenticated: bool = True,
    **headers: str,
) -> EmailMessage:
    """A customer's mail, as the shop's server stores it. `reply_to` is the mail that it answers."""
    made, domain = EmailMessage(), parseaddr(sender)[1].rpartition("@")[2]
    result = "pass" if authenticated else "fail"
    made["Authentication-Results"] = (
        f"{AUTHSERV_ID}; dkim={result} header.d={domain}; dmarc={result} header.from={domain}"
    )
    fields = {"From": sender, "To": ADDRESS, "Subject": subject, "Message-ID": make_msgid(domain=domain)}
    fields["Date"] = format_datetime(datetime.now(UTC))
    if reply_to:
        fields["Subject"], fields["In-Reply-To"] = str(reply_to["Subject"]), str(reply_to["Message-ID"])
        fields["References"] = f"{reply_to['References'] or ''} {reply_to['Message-ID']}".strip()
    for name, value in (fields | {name.replace("_", "-"): value for name, value in headers.items()}).items():
        made[name] = value
    made.set_content(text)
    return made


@dataclass(frozen=True)
class Sent:
    recipients: list[str]
    mail: EmailMessage

    @property
    def text(self) -> str:
        return self.mail.get_body(("plain",)).get_content().replace("\r\n", "\n")


class Mailbox:
    def __init__(self, dovecot: str = "", **smtp) -> None:
        """`dovecot` is more of its configuration, and `smtp` more of aiosmtpd's."""
        self.sent: list[Sent] = []
        self.faults: deque[str] = deque()  # each is used up by one mail
        self.imap_port, self.smtp_port = free_port(), free_port()
        self._more, self._smtp_options = dovecot, smtp

    @property
    def env(self) -> dict[str, str]:
        login = f"{quote(ADDRESS, safe='')}:{quote(PASSWORD, safe='')}"
        return {
            "HANDRAIL_EMAIL_ADDRESS": ADDRESS,
            "HANDRAIL_EMAIL_IMAP_URL": f"imap://{login}@127.0.0.1:{self.imap_port}",
            "HANDRAIL_EMAIL_SMTP_URL": f"smtp://{login}@127.0.0.1:{self.smtp_port}",
            "HANDRAIL_EMAIL_AUTHSERV_ID": AUTHSERV_ID,
            "HANDRAIL_EMAIL_POLL_SECONDS": "0.2",
        }

    def __enter__(self) -> "Mailbox":
        self.root = Path(tempfile.mkdtemp(prefix="mailbox-"))  # short, since it holds Unix sockets
        self.root.chmod(0o755)
        owner = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")  # Dovecot refuses root
        (self.root / "mail").mkdir()
        os.chown(self.root / "mail", owner.pw_uid, owner.pw_gid)
        (self.root / "passwd").write_text(f"{ADDRESS}:{{PLAIN.HEX}}{PASSWORD.encode().hex()}\n")
        names = {"user": owner.pw_name, "group": grp.getgrgid(owner.pw_gid).gr_name}
        config = CONFIG.format(root=self.root, port=self.imap_port, more=self._more, **names)
        (self.root / "dovecot.conf").write_text(config)
        self.start_dovecot()
        self.start_smtp()
        return self

    def __exit__(self, *_) -> None:
        self.stop_smtp()
        self.stop_dovecot()
        shutil.rmtree(self.root, ignore_errors=True)

    def start_dovecot(self) -> None:
        command = [DOVECOT, "-F", "-c", self.root / "dovecot.conf"]
        self._dovecot = subprocess.Popen(command, start_new_session=True)
        deadline = time.monotonic() + 20
        while True:
            try:
                self._imap().logout()
                return
            except (OSError, imaplib.IMAP4.error) as error:
                if self._dovecot.poll() is not None or time.monotonic() > deadline:
                    self.stop_dovecot()
                    log = self.root / "log"
                    raise RuntimeError(
                        f"Dovecot did not start: {log.exists() and log.read_text()}"
                    ) from error
                time.sleep(0.05)

    def stop_dovecot(self) -> None:
        """As in a crash: its clients lose their connections."""
        if self._dovecot.poll() is None:
            os.killpg(self._dovecot.pid, 9)
            self._dovecot.wait()
            (self.root / "run/master.pid").unlink(missing_ok=True)
            for lock in (self.root / "mail").rglob("*.lock"):
                lock.unlink()

    def restart_dovecot(self) -> None:
        self.stop_dovecot()
        self.start_dovecot()

    def start_smtp(self) -> None:
        options = {"authenticator": self._authenticate, "auth_require_tls": False} | self._smtp_options
        self._smtp = Controller(self, "127.0.0.1", self.smtp_port, server_hostname="localhost", **options)
        self._smtp.start()

    def stop_smtp(self) -> None:
        if self._smtp:
            self._smtp.stop()
            self._smtp = None

    def put(self, message: EmailMessage | bytes, at: datetime | None = None, folder: str = "INBOX") -> None:
        """Deliver a mail. `at` is when the server received it, if not now."""
        with self._imap() as imap:
            if folder != "INBOX":
                imap.create(folder)
            status, said = imap.append(folder, None, at, bytes(message))
            assert status == "OK", said

    def count(self, criterion: str = "ALL") -> int:
        with self._imap() as imap:
            imap.select(readonly=True)
            return len(imap.search(None, criterion)[1][0].split())

    def change_uidvalidity(self, *meanwhile: EmailMessage | bytes) -> None:
        """Number every mail afresh, as a restore from a backup does. `meanwhile` arrives just before that."""
        self.stop_dovecot()
        for message in meanwhile:
            (self.root / f"mail/new/{time.time():.6f}.localhost").write_bytes(bytes(message))
        for file in (*self.root.glob("mail/dovecot*index*"), *self.root.glob("mail/dovecot-uidlist")):
            file.unlink()
        self.start_dovecot()

    def _imap(self) -> imaplib.IMAP4:
        imap = imaplib.IMAP4("127.0.0.1", self.imap_port, timeout=20)
        imap.login(ADDRESS, PASSWORD)
        return imap

    def _authenticate(self, server, session, envelope, mechanism, given) -> AuthResult:
        right = (given.login.decode(), given.password.decode()) == (ADDRESS, PASSWORD)
        return AuthResult(success=right, handled=False)

    async def auth_XOAUTH2(self, server, arguments) -> AuthResult:
        fields = b64decode(arguments[1]).decode().split("\x01")[:2]
        return AuthResult(success=fields == [f"user={ADDRESS}", f"auth=Bearer {ACCESS_TOKEN}"], handled=False)

    async def handle_DATA(self, server, session, envelope) -> str:
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        fault = self.faults.popleft() if self.faults else None
        if fault not in (None, DROP_AFTER_DATA, DROP_AFTER_250):
            return fault
        self.sent.append(Sent(envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        if fault == DROP_AFTER_250:
            await server.push("250 OK")
        if fault:
            server.transport.close()
        return "250 OK"
