"""Signing in to the mail servers, and what `doctor` says when that fails."""

import os
import ssl
import subprocess
from unittest.mock import patch
from urllib.parse import parse_qsl

import pytest
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from handrail.channels.base import NotSent
from handrail.channels.mail import settings as mail_settings
from handrail.channels.mail.oauth import Tokens
from handrail.channels.mail.settings import MailSettings
from handrail.channels.mail.smtp import Smtp
from handrail.errors import Problem
from handrail.processes.server import free_port
from handrail.settings import Settings
from starter.api.server import listen, serving
from starter.cli.examining import CHECKS
from tests.standins.mailbox import ACCESS_TOKEN, ADDRESS, DOVECOT, Mailbox, mail

needs_dovecot = pytest.mark.skipif(not DOVECOT, reason="Dovecot is not installed")
SOUND = {"ADDRESS": ADDRESS, "IMAP_URL": "imaps://u:hush@localhost", "SMTP_URL": "smtps://u:hush@localhost"}


def named(**settings):
    return {f"HANDRAIL_EMAIL_{name}": value for name, value in settings.items()}


async def doctor(env):
    with patch.dict(os.environ, env):
        try:
            return (await CHECKS["E-mail"](Settings())).detail
        except Problem as problem:
            return f"failed: {problem}"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"SMTP_URL": ""}, "SMTP_URL is not set"),
        ({"ADDRESS": "help"}, "bare address"),
        ({"IMAP_URL": "imap://u:hush@mail.invalid"}, "only on loopback"),
        ({"IMAP_URL": "imaps://u:hush/x@localhost"}, "percent-encoded"),
        ({"SMTP_URL": "smtps://u@localhost"}, "no password"),
        ({"OAUTH_CLIENT_SECRET": "hush"}, "needs HANDRAIL_EMAIL_OAUTH_TOKEN_URL"),
        ({"OAUTH_TOKEN_URL": "https://localhost/token"}, "CLIENT_ID"),
    ],
)
def test_a_wrong_setting_is_named_and_never_quoted(change, cause):
    with patch.dict(os.environ, named(**SOUND | change)), pytest.raises(Problem, match=cause) as raised:
        MailSettings.given()
    assert "hush" not in str(raised.value)


@needs_dovecot
async def test_doctor_tries_both_sides_with_a_password():
    with Mailbox() as box:
        said = await doctor(box.env | named(AUTHSERV_ID=""))
        assert "opens INBOX" in said and "takes mail from" in said and "AUTHSERV_ID is not set" in said
        box.put(mail("Hello"))
        assert "checked by" not in await doctor(box.env)
        assert "checked by mx.typo.example" in await doctor(box.env | named(AUTHSERV_ID="mx.typo.example"))
        tls = named(SMTP_URL=box.env["HANDRAIL_EMAIL_SMTP_URL"].replace("smtp:", "smtps:"))
        assert "does not speak TLS" in await doctor(box.env | tls)
        said = await doctor({name: value.replace("%251@", "hush@") for name, value in box.env.items()})
        assert said.count("refused the sign-in") == 2 and "hush" not in said
        folder = named(IMAP_URL=box.env["HANDRAIL_EMAIL_IMAP_URL"] + "/No%20such")
        assert "the folder No such" in await doctor(box.env | folder)
        with patch.dict(os.environ, box.env):
            given = MailSettings()
        with patch.object(mail_settings, "LOOPBACK", ()), pytest.raises(NotSent, match="STARTTLS"):
            await Smtp(given, Tokens(given)).check()
        assert not box.sent


@needs_dovecot
async def test_certificates_are_verified(tmp_path):
    key, certificate, port = tmp_path / "key", tmp_path / "certificate", free_port()
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mail -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    listener = f"service imap-login {{\n inet_listener imaps {{\n port = {port}\n }}\n}}"
    config = f"ssl = yes\nssl_cert = <{certificate}\nssl_key = <{key}\n{listener}"
    with Mailbox(config, tls_context=tls, require_starttls=True, auth_require_tls=True) as box:
        url = box.env["HANDRAIL_EMAIL_IMAP_URL"].replace("imap:", "imaps:").rpartition(":")[0]
        env = box.env | named(IMAP_URL=f"{url}:{port}")
        assert (await doctor(env)).count("its certificate is not trusted") == 2
        assert "takes mail from" in await doctor(env | {"SSL_CERT_FILE": str(certificate)})


@needs_dovecot
async def test_oauth_signs_in_with_a_refresh_token_or_client_credentials():
    app, grants = FastAPI(), []

    @app.post("/token")
    async def token(request: Request):
        form = dict(parse_qsl((await request.body()).decode()))
        grants.append(form["grant_type"])
        if form["client_secret"] != "hush":
            return JSONResponse({"error": "invalid_client", "error_description": form["client_secret"]}, 400)
        return {"access_token": ACCESS_TOKEN, "token_type": "Bearer", "expires_in": 3600}

    # Dovecot's own XOAUTH2, with the token checked as a password would be.
    config = (
        f"auth_mechanisms = plain xoauth2\npassdb {{\n driver = static\n args = password={ACCESS_TOKEN}\n}}"
    )
    async with serving(app, listen("127.0.0.1", 0)) as url:
        with Mailbox(config) as box:
            env = box.env | named(
                IMAP_URL=f"imap://help%40shop.example@127.0.0.1:{box.imap_port}",
                SMTP_URL=f"smtp://help%40shop.example@127.0.0.1:{box.smtp_port}",
                OAUTH_TOKEN_URL=f"{url}/token",
                OAUTH_CLIENT_ID="handrail",
                OAUTH_CLIENT_SECRET="hush",
            )
            for more in ({}, named(OAUTH_REFRESH_TOKEN="r")):
                assert (await doctor(env | more)).startswith(
                    "127.0.0.1 opens INBOX, and 127.0.0.1 takes mail"
                )
            assert grants == ["client_credentials", "refresh_token"]
            said = await doctor(env | named(OAUTH_CLIENT_SECRET="mistaken"))
            assert "invalid_client" in said and "mistaken" not in said
