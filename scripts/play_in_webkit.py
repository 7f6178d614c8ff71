"""Play each game from the home screen to its winner in WebKit, the engine of Safari.

See docs/contributors/browsers.md.
"""

import argparse
import base64
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx

sys.path.append(str(Path(__file__).resolve().parent.parent))

from tests.browser.autoplay import ADVISER, GAMES
from tests.browser.site import FileServer, built
from tests.serving import Server

PATIENCE_S = 60
MOST_TOUCHES = 1000
PICTURED_TOUCHES = (0, 3, 8)

LISTEN = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message ?? `not loaded: ${event.target.src}`), true);
addEventListener("unhandledrejection", (event) => faults.push(`rejected: ${event.reason}`));
addEventListener("securitypolicyviolation", (event) => faults.push(`blocked: ${event.violatedDirective}`));
console.error = (...words) => faults.push(`logged: ${words.join(" ")}`);
"""
HEAR_WORKER = """
const post = Worker.prototype.postMessage;
const hear = ({ data: { type, text } }) =>
  type === "text" && dispatchEvent(new MessageEvent("table", { data: text }));
Worker.prototype.postMessage = function (message) {
  this.addEventListener("message", hear);
  post.call(this, message);
};
"""
"""WebDriver cannot run a script before the page's own, so this finds the site's worker at its next use."""
MIDDLE = """
const box = document.querySelector(`[data-testid="${arguments[0]}"]`)?.getBoundingClientRect();
return box?.width ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
"""


class PlayError(Exception):
    """What stopped a game."""


def until(look: Callable[[], Any], wanted: str) -> Any:
    deadline = time.monotonic() + PATIENCE_S
    while not (found := look()):
        if time.monotonic() > deadline:
            raise PlayError(f"waited {PATIENCE_S} s for {wanted}")
        time.sleep(0.05)
    return found


class WebKit:
    """One window, driven by the few WebDriver commands that playing needs."""

    def __init__(self, http: httpx.Client) -> None:
        self.http, self.session = http, "/session"
        opened = self.send("", {"capabilities": {}})
        self.session += f"/{opened['sessionId']}"
        self.version = opened["capabilities"]["browserVersion"]

    def send(self, path: str, body: dict[str, Any] | None = None) -> Any:
        answer = self.http.request("GET" if body is None else "POST", self.session + path, json=body)
        if answer.is_error:
            raise PlayError(f"WebKit refused {path or 'a session'}: {answer.text}")
        return answer.json()["value"]

    def run(self, script: str, *arguments: str) -> Any:
        return self.send("/execute/sync", {"script": script, "args": arguments})

    def resize(self, width: int, height: int) -> None:
        bars = self.send("/window/rect")["height"] - self.run("return innerHeight")
        self.send("/window/rect", {"width": width, "height": height + bars})

    def click(self, spot: dict[str, int]) -> None:
        steps = [
            {"type": "pointerMove", "x": spot["x"], "y": spot["y"], "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.send("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def find(self, testid: str) -> Any:
        return until(lambda: self.run(MIDDLE, testid), testid)

    def picture(self, path: Path) -> None:
        time.sleep(1.2)  # for things to finish popping in
        path.write_bytes(base64.b64decode(self.send("/screenshot")))


@contextmanager
def webkit(log: Path) -> Iterator[WebKit]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1400x24"]
    with (
        log.open("w") as output,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_S, trust_env=False) as http,
    ):
        driver = subprocess.Popen(
            [*screen, "WebKitWebDriver", f"--port={port}"],
            stdout=output,
            stderr=output,
            start_new_session=True,
        )

        def is_up() -> bool:
            with suppress(httpx.TransportError):
                return http.get("/status").is_success
            return False

        try:
            until(is_up, f"WebKitWebDriver; see {log}")
            yield WebKit(http)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
            driver.wait()


def play(window: WebKit, game: str, folder: Path) -> int:
    """Plays from the home screen, and returns how many clicks the board took."""
    for screen, testid in (("home", f"game-{game}"), (f"{game}-set-up", "start")):
        window.find(testid)
        window.picture(folder / f"{screen}.png")
        window.click(window.find(testid))
    for count in range(MOST_TOUCHES):
        spot = until(lambda: window.run("return nextTouch(arguments[0])", game), "a turn")
        if spot == "over":
            window.picture(folder / f"{game}-winner.png")
            return count
        if count in PICTURED_TOUCHES:
            window.picture(folder / f"{game}-{count}.png")
        window.click(spot)
    raise PlayError(f"no winner after {MOST_TOUCHES} clicks")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the screenshots go")
    parser.add_argument("--size", type=int, nargs=2, default=(1024, 768), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--game", choices=GAMES, help="play only this one")
    parser.add_argument("--site", action="store_true", help="play on the static site, with no Hayloft server")
    asked = parser.parse_args()
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        parser.error("WebKit's driver or Xvfb is missing: apt-get install webkit2gtk-driver xvfb")
    asked.folder.mkdir(parents=True, exist_ok=True)
    failed = False
    with (
        tempfile.TemporaryDirectory() as data,
        FileServer(built()) if asked.site else Server(data) as server,
        webkit(asked.folder / "webkit.log") as window,
    ):
        window.resize(*asked.size)
        if asked.site:
            window.send("/url", {"url": server.url})
            window.run(
                "localStorage['hayloft.trial'] = JSON.stringify({ seed: 1, pace: 0.05, patience: 20 })"
            )
        for game in [asked.game] if asked.game else GAMES:
            window.send("/url", {"url": server.url})
            window.run(LISTEN + ADVISER + HEAR_WORKER)
            faults = []
            try:
                print(f"{game}: a winner after {play(window, game, asked.folder)} clicks", flush=True)
            except PlayError as error:
                faults.append(str(error))
                window.picture(asked.folder / f"{game}-stuck.png")
            for fault in faults + window.run("return faults"):
                failed = True
                print(f"{game}: {fault}", flush=True)
        print(f"WebKitGTK {window.version}: {'failed' if failed else 'no page errors'}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
