"""A private certificate authority, and a certificate from it for 127.0.0.1."""

import subprocess
from pathlib import Path
from typing import NamedTuple


class Certificates(NamedTuple):
    authority: Path
    certificate: Path
    key: Path


def issue(folder):
    def openssl(name, options):
        common = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        command = f"openssl {common} -subj /CN={name} -out {name}.pem -keyout {name}.key {options}"
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)

    openssl("ca", "-addext keyUsage=keyCertSign")
    openssl(
        "server",
        "-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    )
    return Certificates(folder / "ca.pem", folder / "server.pem", folder / "server.key")
