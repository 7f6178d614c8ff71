"""What the site stores: through kills, a second tab, a full or forbidden store, and backups."""

import io
from contextlib import suppress
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import Error, expect

from hayloft.storage.checkpoints import EVERY_WRITES
from tests.browser import autoplay
from tests.classroom.test_lists import picture, recording, word_list

COOKIES = "milk-and-cookies"
UPLOAD = """async (bytes) => {
  const sound = new Uint8Array(1_500_000);
  for (let at = 0; at < sound.length; at += 50_000) crypto.getRandomValues(sound.subarray(at, at + 50_000));
  sound.set(bytes);
  void askHost("POST", "/api/house/media", { "x-hayloft-key": "yes" }, sound);
}"""


def position(site, page):
    """The game as the page last heard of it, once it waits for a touch."""
    next(autoplay.touches(page, COOKIES))
    view = site.views(page)[-1]
    return view["view"], view["legal"]


def test_a_killed_worker_or_page_comes_back_to_the_position_that_was_shown(site):
    page = site.device(reduced_motion="reduce")
    code, token = autoplay.sit(site, page, COOKIES, 2)
    autoplay.play(page, COOKIES, 3)
    shown = position(site, page)
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(() => self.close())")
    moves = site.stored_moves(code)
    site.ask(page, "GET", "/api/house/games")
    assert position(site, page) == shown
    autoplay.play(page, COOKIES, 3)
    shown = position(site, page)
    assert len(site.stored_moves(code)) > len(moves)

    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    again = site.tab(page.context)
    again.add_init_script(autoplay.ADVISER)
    site.visit(again, code, token)
    assert position(site, again) == shown


def test_the_newer_tab_takes_over_and_the_older_says_so(site):
    older = site.device(reduced_motion="reduce")
    code, token = autoplay.sit(site, older, COOKIES, 2)
    autoplay.play(older, COOKIES, 2)
    shown = position(site, older)
    newer = site.tab(older.context)
    newer.add_init_script(autoplay.ADVISER)
    site.visit(newer, code, token)
    expect(older.get_by_test_id("stopped-taken")).to_be_visible()
    assert position(site, newer) == shown
    autoplay.play(newer, COOKIES, 2)
    shown = position(site, newer)

    with older.expect_navigation():
        older.get_by_test_id("stopped-again").click()
    expect(newer.get_by_test_id("stopped-taken")).to_be_visible()
    assert position(site, older) == shown


def test_a_full_store_says_so_and_keeps_all_that_it_held(site):
    page = site.device(reduced_motion="reduce")
    browser, origin = page.context.new_cdp_session(page), "{}://{}".format(*urlsplit(site.url))
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1_000_000})
    autoplay.sit(site, page, COOKIES, 2)
    autoplay.play(page, COOKIES, 2)
    shown, stored = position(site, page), site.stored_files()
    page.evaluate(UPLOAD, list(recording()))
    expect(page.get_by_test_id("stopped-full")).to_be_visible()
    assert site.stored_files() == stored

    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    page.get_by_test_id("stopped-again").click()
    site.ask(page, "GET", "/api/house/games")
    assert position(site, page) == shown
    autoplay.play(page, COOKIES, 2)
    assert position(site, page) != shown


def test_a_store_that_the_browser_forbids_is_named_as_the_cause(site):
    page = site.device()
    refusal = "indexedDB.open = () => { throw new DOMException('denied', 'SecurityError') };"
    page.route(
        "**/assets/worker-*.js",
        lambda route: route.fulfill(response=(real := route.fetch()), body=refusal + real.text()),
    )
    site.open(page, "/")
    expect(page.get_by_test_id("stopped-forbidden")).to_contain_text("Nothing has been deleted")


def test_a_sitting_of_more_than_2000_writes_is_stored_whole(site):
    """On the laptop, so many writes start a thread. The site has none."""
    site.trial["pace"] = 0
    page = site.device()
    site.ask(page, "GET", "/api/house/games")
    table = {"game": COOKIES, "seats": [{"bot": "random"}] * 4}
    while stored(site) <= EVERY_WRITES:
        tables = [site.ask(page, "POST", "/api/tables", table) for _ in range(10)]
        page.evaluate("all => Promise.all(all.map((it) => playToTheEnd(it.code, it.token)))", tables)
    before = stored(site)
    page.reload()
    games = site.ask(page, "GET", "/api/house/games")["games"]
    assert {game["stage"] for game in games} == {"over"}
    assert (site.rows("PRAGMA integrity_check"), stored(site)) == ([("ok",)], before)


def stored(site):
    return site.rows("SELECT count(*) FROM moves")[0][0]


def everything(host):
    with host.database() as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: sorted(database.execute(f"SELECT * FROM {name}"), key=repr) for (name,) in names}


def carry_backup(source, source_page, target, target_page):
    source.enter(source_page, "house/backup")
    with source_page.expect_download() as download:
        source_page.get_by_test_id("backup-save").click()
    target.enter(target_page, "house/backup")
    target_page.get_by_test_id("backup-file").set_input_files(download.value.path())
    target_page.get_by_test_id("backup-confirm").click()
    expect(target_page.get_by_test_id("backup-news")).to_have_attribute("data-at", "restored")


def test_a_backup_goes_from_the_laptop_to_the_tablet_and_back_with_nothing_lost(farm, site):
    laptop, tablet = farm.device(reduced_motion="reduce"), site.device(reduced_motion="reduce")
    tablet.add_init_script(autoplay.ADVISER)
    media = {
        field: farm.upload(laptop, "/api/house/media", content)["reference"]
        for field, content in {"picture": picture(), "voice": recording()}.items()
    }
    farm.ask(laptop, "POST", "/api/house/lists", word_list(**media))
    farm.ask(laptop, "POST", "/api/house/class", {"names": ["Małgosia", "Jürgen"]})
    code, token = autoplay.sit(farm, laptop, COOKIES, 2)
    autoplay.play(laptop, COOKIES, 3)
    shown = position(farm, laptop)

    carry_backup(farm, laptop, site, tablet)
    carried = everything(site)
    assert carried == everything(farm)
    assert all(carried[name] for name in ("moves", "media", "lists", "children"))
    site.visit(tablet, code, token)
    assert position(site, tablet) == shown
    autoplay.play(tablet, COOKIES, 3)
    assert position(site, tablet) != shown

    carry_backup(site, tablet, farm, laptop)
    assert everything(farm) == everything(site)

    (listed,) = site.ask(tablet, "GET", "/api/house/lists")
    for source, page, target, other in ((site, tablet, farm, laptop), (farm, laptop, site, tablet)):
        path = f"/api/house/lists/{listed['id']}"
        made = target.upload(other, "/api/house/lists/import", source.download(page, f"{path}/export"))
        first, *rest = target.ask(other, "GET", f"/api/house/lists/{made['id']}")["entries"]
        assert rest == source.ask(page, "GET", path)["entries"][1:]
        photo, voice = (target.download(other, first[it].replace("media:", "/api/media/")) for it in media)
        assert (Image.open(io.BytesIO(photo)).size, voice) == ((40, 20), recording())
