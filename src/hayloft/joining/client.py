"""Requests and a socket to the computer that an invitation names."""

import json
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from queue import Empty, SimpleQueue
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from hayloft.engine.errors import BadOption, HayloftError, quoted

_SECONDS = 30
_ANSWER_BYTES = 16 * 1024**2
_INVITATION = re.compile(r"((?:/[\w.~%-]+)*)/t/([\w-]+)/?", re.ASCII)


class Dropped(HayloftError):
    """The table cannot be reached just now."""


class Socket:
    """A thread answers the pings, so that the time a bot thinks is not taken for a slow connection."""

    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self._heard: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, kind: str, **fields: object) -> None:
        with suppress(OSError, WebSocketException):  # `receive` reports it, after any last words
            self._connection.send(json.dumps({"type": kind, **fields}))

    def receive(self, seconds: float) -> dict[str, Any] | None:
        """The next message, or None if none comes in time. Raises Dropped."""
        try:
            message = self._heard.get(timeout=max(0, seconds))
        except Empty:
            return None
        if message is None:
            raise Dropped("the connection dropped")
        return message

    def _listen(self) -> None:
        try:
            with suppress(OSError, WebSocketException):
                for message in map(json.loads, self._connection):
                    if message["type"] == "ping":
                        self.send("pong", id=message["id"])
                    else:
                        self._heard.put(message)
        finally:
            self._heard.put(None)


class Client:
    """It uses no proxy and follows no redirect, so the token goes to that computer alone."""

    def __init__(self, address: str) -> None:
        text = address.strip()
        try:
            parts = urlsplit(text if "://" in text else f"http://{text}")
            self._port, self._host = parts.port, (parts.hostname or "").encode("idna").decode()
            found = _INVITATION.fullmatch(parts.path)
        except ValueError:
            found = None
        if not (found and self._host and parts.scheme in ("http", "https") and "@" not in parts.netloc):
            example = "http://192.168.1.5:8000/t/CODE"
            raise BadOption(f"give the address of an invitation, such as {example}, not {quoted(address)}")
        self._secure, self._place = parts.scheme == "https", parts.netloc
        self._folder, self.code = found.groups()
        self._pass = "".join(re.findall(r"^pass=(\w+)$", parts.fragment, re.ASCII))
        self.token = ""

    def ask(self, route: str, body: object = None) -> Any:
        """Gets `route`, or posts `body` to it. Raises Dropped, or HayloftError with a refusal's words."""
        headers = {"Content-Type": "application/json"} if body is not None else {}
        if self._pass:
            headers["X-Hayloft-Pass"] = self._pass
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
        kind = HTTPSConnection if self._secure else HTTPConnection
        try:
            with closing(kind(self._host, self._port or kind.default_port, timeout=_SECONDS)) as connection:
                connection.request(method, f"{self._folder}/api/{route}", data, headers)
                response = connection.getresponse()
                text = response.read(_ANSWER_BYTES)
        except (OSError, HTTPException) as error:
            raise Dropped(f"cannot reach {self._place}: {getattr(error, 'strerror', '') or error}") from error
        try:
            answer = json.loads(text)
            if response.status < 300:
                return answer
            cause = answer["message"]
        except (ValueError, LookupError, TypeError):
            cause = f"{self._place} did not answer as Hayloft does (status {response.status})"
        raise (Dropped if response.status >= 500 else HayloftError)(cause)

    @contextmanager
    def socket(self) -> Iterator[Socket]:
        """A socket to the table that has said hello. Raises Dropped."""
        address = f"ws{'s' * self._secure}://{self._place}{self._folder}/api/tables/{self.code}/socket"
        with ExitStack() as stack:
            try:
                opening = connect(address, proxy=None, open_timeout=_SECONDS, close_timeout=1)
                socket = Socket(stack.enter_context(opening))
            except (OSError, WebSocketException) as error:
                raise Dropped(f"cannot reach {self._place}: {error}") from error
            socket.send("hello", token=self.token)
            yield socket
