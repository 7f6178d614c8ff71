"""The static site as an app: from a sub-folder, offline, and through updates."""

import base64
import hashlib
import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.browser import autoplay
from tests.browser.farm import PHONE, pass_gate
from tests.browser.site import FOLDER

COOKIES = "milk-and-cookies"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15"
DOWNLOAD_UPDATE = """async () => {
  const found = await navigator.serviceWorker.getRegistration();
  await found.update();
  while (found.installing) await new Promise((done) => setTimeout(done, 50));
  return !!found.waiting;
}"""


def ready_for_offline(site, **more):
    page = site.device(offline=True, reduced_motion="reduce", **more)
    page.add_init_script(autoplay.ADVISER)
    site.enter(page)
    expect(page.get_by_test_id("offline-copy")).to_have_attribute("data-copy", "ready")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def test_after_one_visit_each_game_is_played_to_its_winner_with_no_server(site):
    page = ready_for_offline(site)
    assert all(asked.startswith(f"GET {FOLDER}") and "?" not in asked for asked in site.server.asked)
    site.server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for game, options in zip(autoplay.GAMES, [{"target": 3}, {}, {"simple": True}], strict=True):
        code, _ = autoplay.sit(site, page, game, 1, bots=1, **options)
        autoplay.play(page, game, 2)
        shown = site.stored_moves(code)
        page.reload()
        expect(page.get_by_test_id("board")).to_be_visible()
        assert shown and site.stored_moves(code)[: len(shown)] == shown
        page.wait_for_function("() => [...document.images].every((it) => it.complete && it.naturalWidth)")
        autoplay.play(page, game)
        expect(page.get_by_test_id("winner")).to_be_visible()

    for language, words in {"pl": "Słowa", "de": "Wörter"}.items():
        page.evaluate("it => localStorage['hayloft.language'] = JSON.stringify(it)", language)
        site.enter(page)
        expect(page.get_by_test_id("tab-words")).to_contain_text(words)
    assert site.ask(page, "GET", "/api/house/games")["games"]


def next_version(folder, target):
    """A copy of the site with one script changed and renamed, as a build would. Returns that script."""
    shutil.copytree(folder, target)
    (old,) = target.glob("assets/check-browser-*.js")
    new, index, list_of_files = old.with_stem("newer-0"), target / "index.html", target / "service-worker.js"

    def integrity(file):
        return base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()

    def md5(file):
        return hashlib.md5(file.read_bytes()).hexdigest()

    before = [old.name, integrity(old), integrity(index), md5(index)]
    new.write_bytes(old.read_bytes() + b"window.isNewer = true;")
    old.unlink()
    index.write_text(index.read_text("utf-8").replace(old.name, new.name), "utf-8")
    text = list_of_files.read_text("utf-8")
    for was, now in zip(before, [new.name, integrity(new), integrity(index), md5(index)], strict=True):
        assert was in text
        text = text.replace(was, now)
    list_of_files.write_text(text, "utf-8")
    return new


def test_a_broken_update_changes_nothing_and_a_whole_one_takes_over_between_games(site, tmp_path):
    page = ready_for_offline(site)
    by = page.get_by_test_id
    code, token = autoplay.sit(site, page, COOKIES, 2)
    autoplay.play(page, COOKIES, 2)
    script = next_version(site.server.folder, tmp_path / "newer")
    site.server.folder = tmp_path / "newer"

    site.server.spoil = lambda path: path.endswith(script.name)
    assert not page.evaluate(DOWNLOAD_UPDATE)
    assert f"GET {FOLDER}assets/{script.name}" in site.server.asked
    page.reload()
    autoplay.play(page, COOKIES, 1)
    assert not page.evaluate("window.isNewer")

    site.server.spoil = lambda path: False
    # The first look may join the page's own, which began while the download still broke off.
    assert page.evaluate(DOWNLOAD_UPDATE) or page.evaluate(DOWNLOAD_UPDATE)
    autoplay.play(page, COOKIES, 1)
    assert not page.evaluate("window.isNewer")

    moves = site.stored_moves(code)
    site.server.stop()
    site.expected.append("ERR_CONNECTION_REFUSED")
    page.evaluate("location.hash = '/'")
    page.wait_for_function("() => window.isNewer")
    site.visit(page, code, token)
    expect(by("board")).to_be_visible()
    assert site.stored_moves(code)[: len(moves)] == moves


def test_home_and_set_up_need_no_python_and_a_quick_child_sees_the_farm_wake(site):
    arrives = threading.Event()
    site.server.spoil = lambda path: "/machine-" in path and not arrives.wait(60)
    page = site.device(PHONE, touch=True)
    by = page.get_by_test_id
    site.open(page, "/")
    by(f"game-{COOKIES}").tap()
    page.reload()
    by("start").tap()
    expect(by("waking").get_by_role("progressbar")).not_to_have_attribute("aria-valuenow", "0")
    arrives.set()
    expect(by("board")).to_be_visible()
    expect(by("waking")).to_have_count(0)


def test_a_download_that_breaks_off_says_so_and_can_be_tried_again(site):
    site.server.spoil = lambda path: "/standard-" in path
    site.expected.append("ERR_CONTENT_LENGTH_MISMATCH")
    page = site.device()
    site.open(page, f"/new/{COOKIES}")
    expect(page.get_by_test_id("stopped-download")).to_be_visible()
    site.server.spoil = lambda path: False
    with page.expect_navigation():
        page.get_by_test_id("stopped-again").click()
    page.get_by_test_id("start").click()
    expect(page.get_by_test_id("board")).to_be_visible()


@pytest.mark.parametrize(("language", "said"), [("en", "cannot run"), ("pl", "nie działa")])
def test_a_browser_that_cannot_run_it_gets_a_plain_message(site, language, said):
    page = site.device(locale=language)
    page.add_init_script("delete window.WebAssembly")
    site.open(page, "/")
    expect(page.locator("#unfit")).to_contain_text(said)
    assert not page.workers


def test_an_ipad_is_warned_before_a_class_is_entered_and_shown_how_to_install(site):
    page = site.device(touch=True, user_agent=IPAD)
    by = page.get_by_test_id
    site.enter(page, "house/class")
    expect(by("install-first")).to_contain_text("Safari clears")
    by("install-first").get_by_role("button").tap()
    expect(by("install-steps")).to_contain_text("Add to Home Screen")
    expect(by("other-devices")).to_contain_text("laptop")
    page.keyboard.press("Escape")
    by("class-text").fill("Ada")
    by("class-add").tap()
    expect(by("class").get_by_role("listitem")).to_have_count(1)
    by("tab-words").tap()
    expect(by("backup-due")).to_be_visible()

    manifest = page.request.get(page.locator("link[rel=manifest]").evaluate("it => it.href")).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    icons = [icon["src"] for icon in manifest["icons"]]
    icons.append(page.locator("link[rel=apple-touch-icon]").get_attribute("href"))
    assert all(page.request.get(site.url + icon).body().startswith(b"\x89PNG") for icon in icons)


def test_the_gate_asks_a_sum_or_the_pin_and_a_forgotten_pin_costs_no_data(site):
    page = site.device()
    by = page.get_by_test_id
    page.clock.install()

    def answer(text):
        by("gate-answer").fill(text)
        by("gate-open").click()

    def come_back():
        page.evaluate("location.hash = '/'")
        expect(by("house")).to_be_visible()
        page.evaluate("location.hash = '/house/class'")
        expect(by("gate")).to_be_visible()

    site.open(page, "/house/class")
    answer("7")
    page.reload()
    pass_gate(page)
    by("class-text").fill("Ada")
    by("class-add").click()
    by("device").click()
    by("pin-new").fill("2468")
    by("pin-set").click()
    page.reload()
    expect(by("class")).to_contain_text("Ada")

    come_back()
    answer("1357")
    expect(by("gate-news")).not_to_be_empty()
    answer("2468")
    expect(by("class")).to_be_visible()

    come_back()
    by("gate-forgotten").click()
    first, second = (
        int(word) for word in by("gate-question").inner_text().strip("?").split() if word.isdigit()
    )
    answer(str(first * second))
    expect(by("gate-question")).to_contain_text("PIN")
    page.clock.fast_forward("11:00")
    expect(by("gate-question")).not_to_contain_text("PIN")
    pass_gate(page)
    expect(by("class")).to_contain_text("Ada")
