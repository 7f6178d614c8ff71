"""Kills the site's page or worker in mid-play, and checks that nothing shown was lost.

python -m benchmarks.site_kills
"""

import argparse
import os
import signal
import tempfile
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from playwright.sync_api import Error, Page, sync_playwright

from benchmarks.kills import Party, unsaved
from hayloft.storage.database import FILE_NAME, Database
from tests.browser import autoplay
from tests.browser.site import OnDisk, SiteFarm

KEEP_PLAYING = """game => setInterval(() => {
  const spot = nextTouch(game);
  if (spot?.id) document.querySelector(`[data-testid="${spot.id}"]`).click();
}, 30)"""


def kill_page(page: Page) -> None:
    """Ends this browser's renderer processes, as a tablet that is short of memory does."""
    assert page.context.browser
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    with suppress(Error), page.expect_event("crash"):
        for process in processes["processInfo"]:
            if process["type"] == "renderer":
                os.kill(process["id"], signal.SIGKILL)


def kill_worker(page: Page) -> None:
    """Closing drops the worker's waiting tasks, and with them a save that is under way."""
    with page.expect_worker():
        page.workers[-1].evaluate("setTimeout(() => self.close())")


def trial(site: SiteFarm, folder: Path, kills: int, seed: int) -> Counter[str]:
    rng, tally = Random(seed), Counter[str]()
    site.expected.append("404")  # the browser looks for an icon when it shows manifest.json
    page, party, game = site.device(reduced_motion="reduce"), None, ""
    for life in range(kills):
        if party is None:
            game = autoplay.GAMES[tally["games"] % len(autoplay.GAMES)]
            code, token = autoplay.sit(site, page, game, 1, bots=2)
            party = Party(code, [token])
            tally["games"] += 1
        else:
            page.add_init_script(autoplay.ADVISER)
            site.visit(page, party.code, party.tokens[0])
        page.evaluate(KEEP_PLAYING, game)
        while not any(view["events"] or view["result"] for view in site.views(page)[1:] or site.views(page)):
            page.wait_for_timeout(20)
        page.wait_for_timeout(rng.uniform(0, 500))
        kill = kill_page if life % 2 else kill_worker
        kill(page)
        tally[kill.__name__.replace("kill_", "kills of the ")] += 1

        party.shown = site.views(page)
        killed, page = page, site.tab(page.context)
        killed.close()
        page.goto(f"{site.url}manifest.json")  # the store can be read from here, and no Python starts
        (folder / FILE_NAME).write_bytes(site.stored_files(page)[FILE_NAME])
        with closing(Database(folder, on_disk=False)) as database:
            tally["views shown"] += len(party.shown)
            tally["views lost"] += unsaved(database, party)
            tally["moves stored"] = database.rows("SELECT count(*) FROM moves")[0][0]
        page.goto("about:blank")
        if party.shown[-1]["result"]:
            party = None
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"kills": 50, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        SiteFarm(OnDisk(playwright, Path(scratch)), scratch, pace=0.02) as farm,
    ):
        found = trial(farm, Path(scratch), **vars(parser.parse_args()))
    print(*(f"{name}: {count}" for name, count in found.items()), sep="\n")
    raise SystemExit(bool(found["views lost"]))
