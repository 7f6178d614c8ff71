"""A real server in a process of its own, with seeded dice and a quick pace."""

import socket
import subprocess
import sys
from pathlib import Path

import httpx

from hayloft.server.key import HouseKey


class Server:
    """Keeps its port across restarts, as this process holds the listening socket."""

    def __init__(self, folder, *, seed=1, pace=0.05):
        self.folder, self.seed, self.pace = folder, seed, pace
        self.socket = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.port = self.socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self.process = None
        self.log = Path(folder) / "server.log"

    def start(self):
        self.log.parent.mkdir(parents=True, exist_ok=True)
        HouseKey(self.log.parent).read()  # or a test and the starting server could each make their own
        arguments = map(str, [self.socket.fileno(), self.folder, self.seed, self.pace])
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, Path(__file__).with_name("server_process.py"), *arguments],
                pass_fds=[self.socket.fileno()],
                stdout=log,
                stderr=log,
            )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def request(self, method, path, **more):
        return self.http.request(
            method, path, headers={"connection": "close", **more.pop("headers", {})}, **more
        )

    def create(self, game, seats, **more):
        """Makes a table, and returns its code and the host's token."""
        answer = self.request("POST", "/api/tables", json={"game": game, "seats": seats, **more})
        assert answer.status_code == 201, answer.text
        return answer.json()["code"], answer.json()["token"]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, failure, *_):
        self.kill()
        self.socket.close()
        self.http.close()
        assert failure or "Traceback" not in self.log.read_text(), self.log.read_text()
