"""The site's start, the cost of a move, and its size: python -m benchmarks.site

See docs/contributors/speed.md. It exits with 1 if a figure misses its target.
"""

import os
import shutil
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Page, expect, sync_playwright

from build_site import PYODIDE
from hayloft.classroom import media
from hayloft.storage.database import FILE_NAME
from tests.browser.autoplay import GAMES
from tests.browser.site import FileServer, OnDisk, SiteFarm, built, compressed, first_screen_files
from tests.tables.rig import Rig, people

ROUNDS = 7
STORED_GAMES = 2000
PHOTOS, PHOTO_BYTES = 500, 100_000
COOKIES = "milk-and-cookies"

STOCK = {
    "index.html": """<script>
      window.started = new Promise((done) => {
        new Worker("start.js", { type: "module" }).onmessage = () => done(performance.now());
      });</script>""",
    "start.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);',
}
WATCH_FOR_BOARD = """window.started = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector('[data-testid="board"]')) done(performance.now());
}).observe(document, { childList: true, subtree: true }))"""


def full_database(folder: Path) -> Path:
    """Games that were really played, and random bytes in the place of photos."""
    rig, rng = Rig(folder), Random(1)
    for number in range(STORED_GAMES):
        host = rig.host(GAMES[number % len(GAMES)], [*people(1), {"bot": "random"}, {"bot": "random"}])
        rig.play_out(host)
        host.leave()
    photos = (media.Medium("image/jpeg", rng.randbytes(PHOTO_BYTES)) for _ in range(PHOTOS))
    rig.registry.database.commit(media.add(photo, rig.clock.date())[1] for photo in photos)
    rig.registry.close()
    return folder / FILE_NAME


def reload_ms(page: Page) -> float:
    page.reload()
    return float(page.evaluate("started"))


def moves_ms(site: SiteFarm, page: Page) -> list[float]:
    """From sending each move of one game until its view is back, so the store's commit is included."""
    table = site.ask(page, "POST", "/api/tables", {"game": COOKIES, "seats": people(2)})
    return list(page.evaluate("it => playToTheEnd(it.code, it.token)", table))


def tablet(site: SiteFarm, backup: Path | None) -> Page:
    """A device with its offline copy, at a board."""
    page = site.device(offline=True, reduced_motion="reduce")
    page.add_init_script(WATCH_FOR_BOARD)
    site.enter(page, "house/backup")
    expect(page.get_by_test_id("offline-copy")).to_have_attribute("data-copy", "ready")
    if backup:
        page.get_by_test_id("backup-file").set_input_files(backup)
        page.get_by_test_id("backup-confirm").click()
        expect(page.get_by_test_id("backup-news")).to_have_attribute("data-at", "restored", timeout=600_000)
    site.sit(page, COOKIES, people(2))
    return page


def measure(site: SiteFarm, stock_url: str, folder: Path) -> bool:
    home = site.device()
    site.open(home, "/")
    home.wait_for_load_state("networkidle")
    first_kb = compressed(first_screen_files(home)) / 1e3
    site_mb = compressed(file for file in built().rglob("*") if file.is_file()) / 1e6
    stock = home
    stock.goto(stock_url)

    backup = full_database(folder)
    empty, full = tablet(site, None), tablet(site, backup)
    reloads = [[reload_ms(page) for page in (stock, empty, full)] for _ in range(ROUNDS)]
    stock_ms, empty_ms, full_ms = map(median, zip(*reloads, strict=True))
    games = [[moves_ms(site, page) for page in (empty, full)] for _ in range(ROUNDS)]
    quick, slow = (median(ms for game in each for ms in game) for each in zip(*games, strict=True))

    print(f"Stock Pyodide starts in {stock_ms:.0f} ms. A reload is at the board in {empty_ms:.0f} ms,")
    print(f"and in {full_ms:.0f} ms with {backup.stat().st_size / 1e6:.0f} MB stored.")
    print(f"A move takes {quick:.1f} ms, and {slow:.1f} ms with that stored.")
    figures = {
        "reload / stock Pyodide": (empty_ms / stock_ms, 1),
        "move, full store / empty store": (slow / quick, 1.5),
        "site, MB compressed": (site_mb, 15),
        "first screen, KB compressed": (first_kb, 200),
    }
    for name, (figure, most) in figures.items():
        print(f"{name:<32}{figure:>8.2f}   at most {most}")
    print(f"load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return all(figure <= most for figure, most in figures.values())


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        shutil.copytree(PYODIDE, folder / "stock")
        for name, text in STOCK.items():
            (folder / "stock" / name).write_text(text, "utf-8")
        with (
            FileServer(folder / "stock") as stock,
            SiteFarm(OnDisk(playwright, folder), folder, pace=0) as site,
        ):
            site.expected.append("404")  # the stock page has no icon
            return int(not measure(site, stock.url, folder / "full"))


if __name__ == "__main__":
    raise SystemExit(main())
