"""Home, set-up, the frame round a board, and the winner."""

import json
import random

from playwright.sync_api import expect
from websockets.sync.client import connect

from hayloft.protocol.messages import ANIMALS
from tests.browser.farm import LAPTOP, PHONE, TABLET, hold
from tests.browser.inspection import settle

COOKIES, YARD, MOO = GAMES = ["milk-and-cookies", "zoff-im-huehnerhof", "moos-code"]
MARKUP = "<img src=x>&amp;"
PAIR = [{"name": "Ada"}, {"name": "Ben"}]

MISFITS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("[data-testid=winner]")
    ?? document.querySelector("main");
  return [...root.querySelectorAll("button, input, h1, h2, li")].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const faults = {
      outside: box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
      small: element.matches("button, input") && Math.min(element.offsetWidth, element.offsetHeight) < 44,
      overflows: element.matches("h1, h2, .door, .big") && element.scrollWidth > element.clientWidth + 1,
    };
    return Object.keys(faults).filter((fault) => faults[fault])
      .map((fault) => `${element.dataset.testid ?? element.textContent}: ${fault}`);
  });
}"""


def device(farm, *size, **more):
    """Still pictures are far cheaper to draw without a graphics card."""
    return farm.device(*size, reduced_motion="reduce", **more)


def click(page, *testids):
    for testid in testids:
        page.get_by_test_id(testid).click()


def start(page):
    """Starts the game that is set up, and returns the request that made it."""
    with page.expect_request("**/api/tables") as asked:
        click(page, "start")
    expect(page.get_by_test_id("board")).to_be_visible()
    return asked.value.post_data_json


def finished_table(farm, game, seats, **more):
    """Plays a table to its end without the page. Returns its code, token and result."""
    code, token = farm.server.create(game, seats, **more)
    dice, answered = random.Random(1), None
    with connect(f"ws://127.0.0.1:{farm.server.port}/api/tables/{code}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        while not (message := json.loads(socket.recv(60))).get("result"):
            if message["type"] == "ping":
                socket.send(json.dumps({"type": "pong", "id": message["id"]}))
            elif message["legal"] and message["prompt"] != answered:
                answered, move = message["prompt"], dice.choice(message["legal"])
                socket.send(json.dumps({"type": "move", "prompt": answered, "move": move}))
    return code, token, message["result"]


def test_two_taps_start_each_game_for_two_children(farm):
    page = device(farm, PHONE, touch=True, locale="pl")
    for game in GAMES:
        page.goto("/")
        page.get_by_test_id(f"game-{game}").tap()
        page.get_by_test_id("start").tap()
        expect(page.get_by_test_id("board")).to_be_visible()
        first = [view for view in farm.views(page) if "table" in view][-1]
        assert (first["table"]["game"], first["table"]["settings"]["language"]) == (game, "pl")
        assert first["you"] == [0, 1]


def test_set_up_choices_reach_the_table_and_are_remembered(farm):
    page = device(farm)
    page.goto(f"/new/{COOKIES}")
    page.get_by_test_id("name-0").fill(" Ada ")
    click(page, "seat-0", "animal-frog", "done", "add-bot", "seat-2", "kind-clever", "done")
    hold(page, "options")
    click(page, "option-simple", "done", "add-child")
    expect(page.get_by_test_id("add-child")).to_be_disabled()
    click(page, "remove-3")
    asked = start(page)
    view = farm.views(page)[0]
    seats = [(seat["animal"], seat["bot"]) for seat in view["seats"]]
    assert seats == [("frog", None), ("pig", None), ("cat", "clever")]
    assert view["seats"][0]["name"] == "Ada"
    assert view["table"]["options"]["simple"] is True

    page.goto(f"/new/{COOKIES}")
    assert start(page) == asked

    page.goto(f"/new/{COOKIES}")
    click(page, "seat-0", "animal-owl", "done")
    page.get_by_test_id("name-1").fill("Ben")
    before, after = ([seat["child"] for seat in request["seats"][:2]] for request in (asked, start(page)))
    assert after[0] == before[0]
    assert after[1] not in before


def test_dead_ends_and_refusals_are_explained_in_the_chosen_language(farm):
    farm.expected.append("Failed to load resource")
    page = device(farm)
    farm.visit(page, "GONE", "a-token")
    expect(page.get_by_test_id("notice-missing")).to_be_visible()
    page.goto("/t/ELSE")
    expect(page.get_by_test_id("notice-missing")).to_be_visible()
    page.evaluate(f"localStorage['hayloft.choices.{COOKIES}'] = JSON.stringify({{options: {{hay: 1}}}})")
    click(page, "home", "language-de", f"game-{COOKIES}", "start")
    expect(page.get_by_role("alert")).to_contain_text("kann das Spiel nicht beginnen")
    expect(page.get_by_role("alert")).to_contain_text("hay")

    hold(page, "options")
    click(page, "usual", "done")
    page.route("**/api/tables", lambda route: route.abort(), times=1)
    click(page, "start")
    expect(page.get_by_role("alert")).to_contain_text("Hayloft antwortet nicht")
    assert start(page)["settings"]["language"] == "de"


def test_a_game_comes_back_after_a_reload_a_restart_and_a_visit_home(farm):
    farm.expected.append("Failed to load resource")  # a font may be on its way as the server dies
    page = device(farm)
    code, _ = farm.sit(page, COOKIES, PAIR)
    with page.expect_websocket() as opened:
        page.reload()
    expect(page.get_by_test_id("glass-1")).to_be_enabled()
    with opened.value.expect_event("framereceived", lambda text: json.loads(text).get("events")):
        click(page, "glass-1")

    def position_after(action):
        heard = len(farm.views(page))
        action()
        expect(page.get_by_test_id("board")).to_be_visible()
        expect(page.locator("[data-testid=board] [data-hint]").first).to_be_attached()
        assert len(farm.views(page)) > heard
        return {key: farm.views(page)[-1][key] for key in ("view", "legal")}

    def restart():
        farm.server.kill()
        expect(page.get_by_test_id("offline")).to_be_visible()
        farm.server.start()
        expect(page.get_by_test_id("offline")).to_be_hidden()

    def go_home_and_resume():
        page.get_by_test_id("pause").click()
        page.get_by_test_id("leave").focus()
        page.keyboard.down("Enter")
        expect(page.get_by_test_id(f"resume-{code}")).to_be_visible()
        page.keyboard.up("Enter")
        click(page, f"resume-{code}")
        page.get_by_test_id("resume").click()

    position = position_after(page.reload)
    assert position["view"] != farm.views(page)[0]["view"]
    assert position_after(restart) == position
    assert position_after(go_home_and_resume) == position


def test_leaving_takes_a_hold_not_a_tap(farm):
    page = device(farm)
    page.clock.install()
    farm.sit(page, COOKIES, PAIR)
    page.get_by_test_id("pause").click()
    expect(page.get_by_test_id("paused")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 600)
    page.get_by_test_id("leave").click(force=True)
    page.clock.run_for(1500)
    expect(page.get_by_text("Hold to leave")).to_be_visible()
    page.mouse.down()
    page.clock.run_for(1500)
    expect(page.get_by_test_id(f"game-{COOKIES}")).to_be_visible()


def test_the_winner_is_named_as_text_and_play_again_lets_the_next_child_start(farm):
    names = [MARKUP, "Ben"]
    code, token, result = finished_table(farm, COOKIES, [{"name": name} for name in names])
    page = device(farm)
    farm.visit(page, code, token)
    [winner] = result["winners"]
    expect(page.get_by_test_id("winner").get_by_role("heading")).to_have_text(f"{names[winner]} wins!")
    for seat, score in enumerate(result["scores"]):
        row = page.get_by_test_id(f"result-{seat}")
        expect(row).to_have_text(f"{names[seat]}{score}")
        expect(row.locator(".winner-points > span")).to_have_count(score)

    click(page, "again")
    expect(page.get_by_test_id("winner")).to_be_hidden()
    expect(page.get_by_test_id("board")).to_be_visible()
    rematch = page.url.rsplit("/", 1)[1]
    assert [seat["name"] for seat in farm.views(page)[-1]["seats"]] == ["Ben", MARKUP]

    page.goto("/")
    expect(page.get_by_test_id(f"resume-{rematch}")).to_be_visible()
    expect(page.get_by_test_id(f"resume-{code}")).to_have_count(0)


def test_nothing_is_cut_off_or_too_small_in_any_language(farm):
    page = device(farm)
    code, token, _ = finished_table(farm, COOKIES, [{"name": "Maximiliane-Josefine"}] * 4)
    tokens = dict(farm.server.create(COOKIES, PAIR * 2) for _ in range(4))
    lineup = [{"animal": animal, "name": "", "bot": "forgetful"} for animal in ANIMALS[:6]]
    for key, value in {"tokens": {code: token, **tokens}, "lineup": lineup}.items():
        page.add_init_script(f"localStorage['hayloft.{key}'] = JSON.stringify({json.dumps(value)})")

    def check():
        for width, height in (PHONE, PHONE[::-1], LAPTOP, TABLET):
            page.set_viewport_size({"width": width, "height": height})
            settle(page)
            assert page.evaluate(MISFITS) == [], (language, width, height)

    page.goto("/")
    for language in ("en", "pl", "de"):
        click(page, f"language-{language}")
        expect(page.get_by_test_id("older")).to_be_visible()
        check()
        click(page, f"game-{MOO}")
        check()
        click(page, "seat-5")
        check()
        page.goto(f"/t/{code}")
        expect(page.get_by_test_id("again")).to_be_enabled()
        check()
        click(page, "home")
