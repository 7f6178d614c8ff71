"""The house key, which opens what is the grown-ups'."""

import hmac
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

from starlette.requests import HTTPConnection

from hayloft.protocol.refusal import Refusal

HEADER = "x-hayloft-key"
PASS_HEADER = "x-hayloft-pass"


class HouseKey:
    """Read from its file at each use, so that a new key counts at once in a running server."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "house-key"

    def read(self) -> str:
        """Makes a key if there is no sound one."""
        with suppress(OSError, UnicodeError):
            if re.fullmatch(r"[\w-]{22,}", key := self._path.read_text("ascii").strip()):
                return key
        return self.renew()

    def renew(self) -> str:
        key = secrets.token_urlsafe(18)
        try:
            descriptor, draft = mkstemp(dir=self._path.parent)  # for its owner's eyes only
            with os.fdopen(descriptor, "w") as file:
                file.write(f"{key}\n")
            os.replace(draft, self._path)
        except OSError as error:
            raise Refusal("storage", f"the house key cannot be saved: {error.strerror}", 503) from error
        return key

    def fits(self, offered: str) -> bool:
        return bool(offered) and secrets.compare_digest(offered.encode(), self.read().encode())

    def pass_for(self, code: str) -> str:
        """An invitation carries it, to show that the table's code was not guessed."""
        return hmac.new(self.read().encode(), code.encode(errors="replace"), "sha256").hexdigest()[:12]

    def link(self, address: str, screen: str = "") -> str:
        """Browsers do not send the part after the #, so no log can hold it."""
        return f"{address.rstrip('/')}/{screen}#key={self.read()}"


def has_key(request: HTTPConnection) -> bool:
    key: HouseKey = request.app.state.key
    return key.fits(request.headers.get(HEADER, ""))


def has_pass(request: HTTPConnection, code: str) -> bool:
    key: HouseKey = request.app.state.key
    return secrets.compare_digest(request.headers.get(PASS_HEADER, "").encode(), key.pass_for(code).encode())
