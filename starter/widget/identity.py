"""The identity that a shop signs for a customer who has logged in: a JWT with `sub` and `exp`."""

import time

import jwt

from handrail.errors import Problem
from handrail.settings import Settings
from handrail.store.visits import VISITOR, NoSession

MIN_SECRET = 32  # bytes, as RFC 7518 asks. Any customer can try guesses against their own identity, offline.
MAX_ID = 200


def check_secret(settings: Settings) -> None:
    if settings.widget_secret and len(settings.widget_secret.get_secret_value().encode()) < MIN_SECRET:
        raise Problem(
            f"HANDRAIL_WIDGET_SECRET must have at least {MIN_SECRET} characters. "
            "`openssl rand -hex 32` makes one"
        )


def sign(settings: Settings, customer: str, seconds: float = 3600) -> str:
    if settings.widget_secret is None:
        raise Problem("set HANDRAIL_WIDGET_SECRET to sign customers in")
    claims = {"sub": customer, "exp": int(time.time() + seconds)}
    return jwt.encode(claims, settings.widget_secret.get_secret_value(), "HS256")


def account_of(settings: Settings, identity: str) -> str:
    if settings.widget_secret is None:
        raise NoSession("an identity cannot be checked, because HANDRAIL_WIDGET_SECRET is not set")
    try:
        # Many shops' ids are numbers, and a shop whose clock is a second ahead signs `iat` in the future.
        account = jwt.decode(
            identity.encode("ascii", "replace"),
            settings.widget_secret.get_secret_value(),
            algorithms=["HS256"],
            options={"require": ["sub", "exp"], "verify_sub": False, "verify_iat": False},
        )["sub"]
    except (jwt.InvalidTokenError, TypeError, OverflowError) as error:
        raise NoSession(f"the identity was refused: {error}") from error
    if type(account) is int:
        account = str(account)
    if not (isinstance(account, str) and account.strip() and account.isprintable()) or len(account) > MAX_ID:
        raise NoSession(f"the identity's `sub` must be a whole number, or 1 to {MAX_ID} characters")
    if account.startswith(VISITOR):
        raise NoSession(f"the identity's `sub` cannot begin with {VISITOR!r}, which marks anonymous visitors")
    return account
