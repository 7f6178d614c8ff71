"""What Windows and macOS need, as far as any system can show it."""

import ntpath
import os
import socket
import sqlite3
import struct
import threading
from contextlib import ExitStack, closing
from types import SimpleNamespace

import httpx
import pytest
import starlette.staticfiles
import uvicorn

from hayloft.protocol import limits
from hayloft.server import page_files, serve
from hayloft.server.app import create_app
from hayloft.storage.database import Database, connected


@pytest.mark.anyio
@pytest.mark.parametrize(
    "address", ["%5C%5Cnowhere%5Cshare%5Ca.js", "%2F%5Cnowhere%5Cshare%5Ca.js", "%2F%2Fnowhere/share/a.js"]
)
async def test_on_windows_no_address_becomes_a_network_path(house, monkeypatch, address):
    """Windows' rules for paths, on text alone. Nothing is opened."""
    resolved = []

    def resolve(path):
        resolved.append(str(path))
        return ntpath.normpath(path)

    def stat(path):
        raise FileNotFoundError(path)

    paths = SimpleNamespace(**{**vars(ntpath), "realpath": resolve, "abspath": resolve})
    monkeypatch.setattr(
        starlette.staticfiles, "os", SimpleNamespace(**{**vars(os), "path": paths, "stat": stat})
    )
    monkeypatch.setattr(page_files, "PAGE", r"C:\Hayloft\page")
    for asked in ("assets/a.js", address):
        assert (await house.get(f"http://localhost/{asked}")).status_code == 404
    assert {ntpath.splitdrive(path)[0] for path in resolved} == {"C:"}


@pytest.fixture
def windows_server(tmp_path, monkeypatch):
    """The port of a server that is set up as it is on Windows, with room for five connections."""
    servers = []
    started = threading.Event()

    class Watched(uvicorn.Server):
        async def startup(self, sockets=None):
            await super().startup(sockets)
            servers.append(self)
            started.set()

    monkeypatch.setattr(uvicorn, "Server", Watched)
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="win32", setswitchinterval=lambda _: None))
    monkeypatch.setattr(serve, "gc", SimpleNamespace(freeze=lambda: None, set_threshold=lambda _: None))
    monkeypatch.setattr(limits, "WINDOWS_CONNECTIONS", 5)
    listening = socket.create_server(("127.0.0.1", 0))
    port = listening.getsockname()[1]
    thread = threading.Thread(target=serve.run, args=(create_app(tmp_path), listening))
    thread.start()
    assert started.wait(60)
    assert servers[0].config.loop == "asyncio:SelectorEventLoop"
    yield port
    servers[0].should_exit = True
    thread.join()


def status_once_there_is_room(port):
    for _ in range(1000):
        try:
            return httpx.get(f"http://127.0.0.1:{port}/api/nothing", trust_env=False, timeout=60).status_code
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.WriteError):
            continue
    return None


def test_on_windows_connections_that_are_reset_as_they_open_leave_the_server_listening(windows_server):
    for _ in range(60):
        with socket.create_connection(("127.0.0.1", windows_server)) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert status_once_there_is_room(windows_server) == 404


def test_on_windows_one_connection_too_many_is_dropped_and_the_others_go_on(windows_server):
    with ExitStack() as stack:
        *kept, extra = (
            stack.enter_context(socket.create_connection(("127.0.0.1", windows_server), 60)) for _ in range(6)
        )
        assert extra.recv(1) == b""
        for connection in kept:
            connection.sendall(b"GET /api/nothing HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert connection.recv(12) == b"HTTP/1.1 404"
    assert status_once_there_is_room(windows_server) == 404


def test_every_connection_asks_macos_for_a_full_sync_and_names_its_arguments(tmp_path, monkeypatch):
    """Python 3.15 takes only the file by position."""
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda file, /, **named: connect(file, **named))
    with closing(Database(tmp_path)) as database, connected(database.path) as second:
        assert database.rows("PRAGMA checkpoint_fullfsync") == [(1,)]
        assert second.execute("PRAGMA checkpoint_fullfsync").fetchall() == [(1,)]
