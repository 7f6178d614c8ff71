"""A device each, over plain http."""

import pytest
from playwright.sync_api import expect

from tests.browser.autoplay import ADVISER
from tests.browser.farm import PHONE, TABLET, hold
from tests.browser.inspection import Inspector

SHORT = {
    "moos-code": {"target": 2, "host_taps": True},
    "zoff-im-huehnerhof": {"slats": 1, "scatter": 0},
    "milk-and-cookies": {"simple": True},
}
OPEN = {"open": True}
SOCKETS = """window.WebSocket = class extends WebSocket {
  constructor(...address) { super(...address); window.socket = this; }
};"""
STILL = {"reduced_motion": "reduce"}


def click(page, *testids):
    for testid in testids:
        page.get_by_test_id(testid).click()


def sees(page, testid):
    expect(page.get_by_test_id(testid)).to_be_visible()


def arrive(farm, address):
    page = farm.device(PHONE, **STILL)
    page.add_init_script(ADVISER + SOCKETS)
    page.goto(address)
    assert page.evaluate("isSecureContext") is False
    return page


def reconnect(pages, mishap):
    """Waits for every page that `mishap` cuts off, as coming back drops a move that is half made."""
    for page in pages:
        sees(page, "board")  # its code has arrived, so a restart cannot cut that off
        page.evaluate("window.old = socket")
    mishap()
    for page in pages:
        page.wait_for_function("() => socket !== old && socket.readyState === 1")
        expect(page.get_by_test_id("offline")).to_have_count(0)


@pytest.mark.parametrize("game", SHORT)
def test_three_devices_finish_a_game_through_a_reload_a_dropped_link_and_a_restart(farm, game):
    farm.expected.append("Failed to load resource: net::")  # a font may be on its way as the server dies
    code, _ = farm.server.create(game, [OPEN] * 3, options=SHORT[game])
    pages = [arrive(farm, f"/t/{code.lower()}") for _ in range(3)]
    for page, animal in zip(pages, ["owl", "cat", "pig"], strict=True):
        click(page, f"animal-{animal}")
        expect(page.get_by_test_id("pick")).to_have_count(0)
        for other in pages:  # the animals close ranks, which must not happen in mid-click
            expect(other.get_by_test_id(f"animal-{animal}")).to_have_count(0)
    mishaps = [
        pages[0].reload,
        lambda: reconnect([pages[1]], lambda: pages[1].evaluate("socket.close()")),
        lambda: reconnect(pages, farm.server.restart),
    ]
    playing = list(pages)
    for _ in range(20_000):
        for page in list(playing):
            touch = page.evaluate("game => nextTouch(game)", game)
            if touch == "over":
                playing.remove(page)
            elif touch:
                page.mouse.click(touch["x"], touch["y"])
                while mishaps:
                    mishaps.pop(0)()
        if not playing:
            break
    assert not playing and not mishaps
    last = [farm.views(page)[-1] for page in pages]
    assert [view["you"] for view in last] == [[0], [1], [2]]
    assert last[0]["result"] == last[1]["result"] == last[2]["result"] is not None


def test_a_teacher_gathers_a_table_and_looks_after_its_seats_while_the_card_stays_secret(farm):
    host = farm.device(TABLET, **STILL)
    host.goto("/")
    host.evaluate("localStorage['hayloft.choices.moos-code'] = JSON.stringify({options: {host_taps: false}})")
    click(host, "game-moos-code", "all-remote", "add-child", "start")
    sees(host, "qr")
    sees(host, "loopback")
    expect(host.get_by_test_id("begin")).to_be_disabled()
    code = host.get_by_test_id("code").inner_text()

    ada = arrive(farm, "/")
    click(ada, "join")
    ada.get_by_test_id("code-field").fill(f" {code[:2].lower()} {code[2:]} ")
    click(ada, "enter")
    ada.get_by_test_id("own-name").fill("Ada")
    picking = Inspector(ada, sizes=[TABLET, PHONE])
    picking.look("pick")
    ada.get_by_test_id("animal-owl").evaluate("(owl) => { owl.click(); owl.click(); }")
    sees(ada, "lobby")
    twins = arrive(farm, f"/t/{code}")
    click(twins, "animal-cat", "sit", "animal-bear")
    projector = arrive(farm, f"/t/{code}")
    click(projector, "watch")
    expect(host.locator("[data-open=false]")).to_have_count(3)
    hosting = Inspector(host, sizes=[PHONE, TABLET])
    hosting.look("lobby")
    click(host, "begin")

    sees(ada, "peek")
    for page in (host, twins, projector):
        sees(page, "board")
        assert not any(view["private"] or view["legal"] for view in farm.views(page))
    assert list(farm.views(ada)[-1]["private"]) == ["0"]
    expect(host.get_by_test_id("mute")).to_have_attribute("aria-pressed", "false")
    expect(twins.get_by_test_id("mute")).to_have_attribute("aria-pressed", "true")
    click(twins, "mute")
    expect(twins.get_by_test_id("mute")).to_have_attribute("aria-pressed", "false")

    ada.goto("about:blank")
    expect(projector.locator("[data-dozing]").first).to_be_visible()
    click(host, "pause")
    hold(host, "devices")
    click(host, "robot-0")
    expect(host.get_by_test_id("state-0")).to_have_text("a robot plays")
    sees(host, "qr")
    hosting.look("seats", for_children=False, scrolls=True)
    click(host, "reopen-0", "done")
    click(projector, "sit", "animal-owl")
    click(host, "resume")
    sees(projector, "peek")
    assert farm.views(projector)[-1]["seats"][0]["name"] == "Ada"
    assert picking.faults == hosting.faults == {}
