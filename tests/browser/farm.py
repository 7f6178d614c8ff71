"""A server and the browsers that visit it. Scripts may use this too, to take screenshots:

with chromium() as browser, Farm(browser, folder, pace=1) as farm:
    page = farm.device(PHONE, touch=True)
    farm.sit(page, "milk-and-cookies", [{"name": "Ada"}, {"bot": "clever"}])
    page.screenshot(path="board.png")

The page must have been built first.
"""

import json
import os
import re
import shutil
import sqlite3
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from hayloft.games import NAMES
from hayloft.server.key import HEADER, HouseKey
from hayloft.storage.database import FILE_NAME
from tests.serving import Server

PHONE = (390, 844)
TABLET = (1024, 768)
LAPTOP = (1440, 900)
PATIENCE_MS = 45_000
HOST = "hayloft.local"
"""Mapped to loopback. Pages from it are insecure, as they are on a family's Wi-Fi."""

expect.set_options(timeout=PATIENCE_MS)


def launch_options():
    found = os.environ.get("HAYLOFT_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-quic",
    ]
    return {"executable_path": found, "args": flags}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield browser
        browser.close()


class Farm:
    """On leaving, fails if a page logged an error or asked anything of another host."""

    on_site = False

    def __init__(self, browser, folder, *, seed=1, pace=0.05):
        self._prepare(browser)
        self.server = Server(folder, seed=seed, pace=pace)
        self.url = f"http://{HOST}:{self.server.port}"

    def _prepare(self, browser):
        self.browser = browser
        self.complaints = []
        self.expected = ["WebSocket connection to"]
        """Parts of console errors that are no fault, such as that of a socket to a killed server."""
        self._contexts = []
        self._heard = {}

    def device(self, size=TABLET, *, touch=False, locale="en", demos=False, **more):
        """A page in a browser profile of its own, not yet at any address.

        It has seen every demonstration, unless `demos` is true.
        """
        viewport = {"width": size[0], "height": size[1]}
        context = self.browser.new_context(
            viewport=viewport, has_touch=touch, is_mobile=touch, locale=locale, base_url=self.url, **more
        )
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        if not demos:
            marks = "".join(f'localStorage["hayloft.demo.{game}"] = "true";' for game in NAMES)
            context.add_init_script(f"try {{ {marks} }} catch {{}}")
        return self.tab(context)

    def tab(self, context):
        """Another page in a device's browser."""
        page = context.new_page()
        heard = self._heard[page] = []
        page.on("websocket", lambda ws: ws.on("framereceived", lambda text: heard.append(json.loads(text))))
        page.on("pageerror", lambda error: self.complaints.append(f"threw: {error.stack}"))
        page.on("console", self._read_console)
        page.on("request", self._check_host)
        return page

    def open(self, page, route):
        """Loads the page afresh at a route, such as /new/moos-code."""
        page.goto(route)

    def enter(self, page, screen="house"):
        """Loads a screen as a grown-up, with the key."""
        page.goto(HouseKey(self.server.folder).link(self.url, screen))

    def ask(self, page, method, path, body=None, token=None):
        """A request with the key to the host of `page`. It must succeed. Returns the answer's JSON."""
        headers = {"content-type": "application/json"}
        if token:
            headers["authorization"] = f"Bearer {token}"
        content = b"" if body is None else json.dumps(body).encode()
        return json.loads(self._exchange(page, method, path, headers, content))

    def upload(self, page, path, content):
        return json.loads(self._exchange(page, "POST", path, {}, content))

    def download(self, page, path):
        return self._exchange(page, "GET", path, {}, b"")

    def _exchange(self, page, method, path, headers, content):
        headers = {HEADER: HouseKey(self.server.folder).read(), **headers}
        answer = self.server.request(method, path, content=content, headers=headers)
        assert answer.is_success, answer.text
        return answer.content

    def sit(self, page, game, seats, **more):
        """Makes a table without the set-up screen and opens its board. Returns its code and token."""
        if self.on_site:
            code, token = self.ask(
                page, "POST", "/api/tables", {"game": game, "seats": seats, **more}
            ).values()
        else:
            code, token = self.server.create(game, seats, **more)
        self.visit(page, code, token)
        expect(page.get_by_test_id("board")).to_be_visible()
        return code, token

    def visit(self, page, code, token):
        page.add_init_script(keep_token(code, token))
        self._go_to_table(page, code, token)

    def _go_to_table(self, page, code, token):
        page.goto(f"/t/{code}")

    def views(self, page):
        """The view messages that `page` has received. The list grows only during a Playwright call."""
        return [message for message in self._heard[page] if message["type"] == "view"]

    def database(self, page=None):
        """As it is stored, for `with`. On the site that is the one of `page`, or of the last device."""
        return closing(sqlite3.connect(self.server.folder / FILE_NAME))

    def rows(self, query, *values, page=None):
        with self.database(page) as database:
            return database.execute(query, values).fetchall()

    def stored_moves(self, code):
        """The moves so far, secrets included."""
        return [move for (move,) in self.rows("SELECT move FROM moves WHERE code = ? ORDER BY number", code)]

    def record(self, code, token):
        answer = self.server.request(
            "GET", f"/api/tables/{code}/record", headers={"authorization": f"Bearer {token}"}
        )
        assert answer.status_code == 200, answer.text
        return answer.json()

    def _read_console(self, message):
        if message.type == "error" and not any(part in message.text for part in self.expected):
            self.complaints.append(f"logged: {message.text}")

    def _check_host(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.hostname not in (
            HOST,
            "127.0.0.1",
            "localhost",
        ):
            self.complaints.append(f"asked for: {request.url}")

    def __enter__(self):
        self.server.__enter__()
        return self

    def __exit__(self, failure, *rest):
        complaints = list(self.complaints)
        for context in self._contexts:
            context.close()
        self.server.__exit__(failure, *rest)
        assert failure or not complaints, complaints


def keep_token(code, token):
    """A script that gives the page a table's token, unless it has one."""
    return f"""try {{
      const tokens = JSON.parse(localStorage["hayloft.tokens"] ?? "{{}}");
      localStorage["hayloft.tokens"] = JSON.stringify({{...{json.dumps({code: token})}, ...tokens}});
    }} catch {{}}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold(page, testid):
    """Holds a press-and-hold button down until its sheet opens."""
    page.get_by_test_id(testid).hover()
    page.mouse.down()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.up()


def pass_gate(page):
    """Answers the question that keeps children out of the grown-ups' area."""
    first, second = map(int, re.findall(r"\d+", page.get_by_test_id("gate-question").inner_text()))
    page.get_by_test_id("gate-answer").fill(str(first * second))
    page.get_by_test_id("gate-open").click()
    expect(page.get_by_test_id("gate")).to_have_count(0)


class Fingers:
    """Real touches, several at once. Each finger has a name of the test's choosing."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._ids = {}
        self._down = {}

    def down(self, finger, x, y):
        self._down[finger] = {"x": x, "y": y, "id": self._ids.setdefault(finger, len(self._ids))}
        self._send("touchStart", list(self._down.values()))

    def move(self, finger, x, y):
        self.move_all({finger: (x, y)})

    def move_all(self, places):
        for finger, (x, y) in places.items():
            self._down[finger].update(x=x, y=y)
        self._send("touchMove", list(self._down.values()))

    def up(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
