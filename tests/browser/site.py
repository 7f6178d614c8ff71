"""The static site, from a sub-folder of a plain file server. `SiteFarm` is used as `Farm` is."""

import gzip
import io
import json
import sqlite3
import threading
from contextlib import closing
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock
from playwright.sync_api import expect

import build_site
from tests.browser.farm import TABLET, Farm, keep_token, launch_options, pass_gate

FOLDER = "/school/hayloft/"
WATCHER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@cache
def built():
    """The site's folder. It is built again if it is out of date."""
    build_site.SITE.parent.mkdir(exist_ok=True)
    with FileLock(build_site.SITE.with_name("lock")):
        return build_site.build()


def compressed(files):
    """Their size in bytes, from a host that uses gzip."""
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in map(Path.read_bytes, files))


def first_screen_files(page):
    """What the page itself has fetched. Python comes behind it, through the worker."""
    addresses = page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    return {built() / name for name in ["index.html", *(each.partition(FOLDER)[2] for each in addresses)]}


class OnDisk:
    """Takes the browser's place, for trials. Each device is then a Chromium whose store is in `folder`."""

    def __init__(self, playwright, folder):
        self._launch = partial(playwright.chromium.launch_persistent_context, **launch_options())
        self._profiles = (folder / f"profile-{number}" for number in count())

    def new_context(self, **options):
        return self._launch(next(self._profiles), **options)


class Files(SimpleHTTPRequestHandler):
    """It rewrites nothing, compresses nothing and sends no special header."""

    def translate_path(self, path):
        self.server.asked.append(f"{self.command} {path}")
        inside = urlsplit(path).path.startswith(FOLDER)
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(FOLDER[:-1]) if inside else "/nothing")

    def copyfile(self, source, sink):
        if self.server.spoil(self.path):
            source = io.BytesIO(source.read()[:1000])
        super().copyfile(source, sink)

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Files)
        self.folder, self.asked = folder, []
        self.spoil = lambda path: False
        """Says whether to break off in the middle of this file. It may also wait."""
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"

    def handle_error(self, *_):
        """A browser may drop a connection at any time."""

    def __enter__(self):
        threading.Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()
        return self

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class SiteFarm(Farm):
    """Each device has a host and data of its own. It keeps no offline copy, unless `offline` is true."""

    on_site = True

    def __init__(self, browser, folder, *, seed=1, pace=0.05):
        self._prepare(browser)
        self.folder = Path(folder)
        self.trial = {"seed": seed, "pace": pace, "patience": 1 if pace >= 1 else 20}
        self.server = FileServer(built())
        self.url = self.server.url

    def device(self, size=TABLET, *, offline=False, **more):
        page = super().device(size, **more)
        context = page.context
        context.add_init_script(
            f"try {{ localStorage['hayloft.trial'] = '{json.dumps(self.trial)}' }} catch {{}}"
        )
        context.add_init_script(WATCHER)
        if not offline:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.expose_binding(
            "heardFromTable", lambda at, text: self._heard[at["page"]].append(json.loads(text))
        )
        self._latest = page
        return page

    def open(self, page, route):
        page.goto("about:blank")  # or an address that differs only after its # would not load the page afresh
        page.goto(f"{self.url}#{route}")

    def enter(self, page, screen="house"):
        self.open(page, f"/{screen}")
        expect(page.get_by_test_id("gate").or_(page.locator("main:not(.gate)")).first).to_be_visible()
        if page.get_by_test_id("gate").count():
            pass_gate(page)

    def _exchange(self, page, method, path, headers, content):
        if not page.url.startswith(self.url):
            self.open(page, "/")
        sent = [method, path, {"x-hayloft-key": "yes", **headers}, content.hex()]
        status, answer = page.evaluate("it => askHost(...it)", sent)
        assert status < 300, bytes.fromhex(answer)
        return bytes.fromhex(answer)

    def _go_to_table(self, page, code, token):
        """A page that is already on the site keeps its Python running."""
        if page.url.startswith(self.url):
            page.evaluate(keep_token(code, token))
        page.goto(f"{self.url}#/t/{code}")

    def stored_files(self, page=None):
        """What the browser's store holds: each file's bytes, by name."""
        files = (page or self._latest).evaluate("storedFiles()")
        return {name: bytes.fromhex(content) for name, content in files.items()}

    def database(self, page=None):
        database = sqlite3.connect(":memory:")
        database.deserialize(self.stored_files(page)["hayloft.sqlite3"])
        return closing(database)
