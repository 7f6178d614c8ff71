"""Ages, help, presets and the starter on the set-up screen, and discarding a game."""

from playwright.sync_api import expect

from tests.browser.farm import PHONE, Fingers, centre, hold
from tests.browser.test_shell import COOKIES, MOO, PAIR, YARD, click, device, start


def open_settings(page):
    """As a screen reader does, with no wait."""
    page.get_by_test_id("options").dispatch_event("click")


def table(farm, page):
    """Starts the game. Returns what the server made of it: seats, options and settings."""
    start(page)
    view = [view for view in farm.views(page) if view.get("table")][-1]
    return view["seats"], view["table"]["options"], view["table"]["settings"]


def test_an_age_sets_help_and_options_and_follows_the_child(farm):
    page = device(farm, PHONE)
    page.goto(f"/new/{COOKIES}")
    open_settings(page)
    click(page, "age-0-four", "done")
    page.get_by_test_id("name-0").fill("Ada")
    expect(page.get_by_test_id("helped-0")).to_be_visible()
    expect(page.get_by_test_id("helped-1")).to_be_hidden()
    seats, options, _ = table(farm, page)
    assert [seat["help"]["marks"] for seat in seats] == [True, False]
    assert options["simple"] is True

    page.goto(f"/new/{YARD}")
    page.get_by_test_id("name-0").fill("Dad")
    page.get_by_test_id("name-1").fill("ada")
    open_settings(page)
    click(page, "scatter-1", "done")
    _, options, _ = table(farm, page)
    assert (options["scatter"], options["slats"]) == ([0.3, 1], 3)  # the youngest starts

    page.goto(f"/new/{MOO}")
    open_settings(page)
    click(page, "tiles-16", "calm", "head-start-1-5000", "done")
    page.reload()
    seats, options, settings = table(farm, page)
    assert [seat["help"]["head_start"] for seat in seats] == [0, 5000]
    assert (len(options["tiles"]), options["target"], options["ordered"]) == (16, 3, True)
    assert (settings["beat_ms"], settings["calm"]) == (750, False)


def test_a_table_preset_replaces_what_it_decides_and_calm_play_has_no_penalty(farm):
    page = device(farm, PHONE)
    page.goto(f"/new/{MOO}")
    open_settings(page)
    click(page, "mouse-penalty", "tiles-8", "limit-30", "preset-four")
    expect(page.get_by_test_id("mouse-penalty")).to_be_hidden()
    click(page, "deck-pantry", "done")
    _, options, settings = table(farm, page)
    assert (len(options["tiles"]), options["mouse_penalty"]) == (4, False)
    assert (settings["calm"], settings["time_limit"], settings["deck"]) == (True, 30, "pantry")


def test_the_starter_is_seated_first_with_their_help(farm):
    page = device(farm, PHONE)
    page.goto(f"/new/{YARD}")
    click(page, "add-bot")
    open_settings(page)
    click(page, "steady-1-1", "done", "starter")
    expect(page.get_by_role("dialog")).to_contain_text("Who crows loudest?")
    click(page, "starter-0", "starter-1", "done", "seat-1", "animal-owl", "done")
    expect(page.get_by_test_id("starts-1")).to_be_visible()
    seats, options, _ = table(farm, page)
    assert [seat["animal"] for seat in seats] == ["owl", "cat", "pig"]
    assert options["scatter"] == [0.36, 0.6, 0.6]


def test_a_held_finger_or_key_opens_the_settings_and_leaves_them_open(farm):
    page = device(farm, PHONE, touch=True)
    page.goto(f"/new/{COOKIES}")
    fingers = Fingers(page)
    fingers.down("thumb", *centre(page.get_by_test_id("options")))
    expect(page.get_by_role("dialog")).to_be_visible()
    fingers.up("thumb")
    page.get_by_test_id("age-0-five").tap()
    page.get_by_test_id("done").tap()
    expect(page.locator("dialog")).to_have_count(0)

    page.get_by_test_id("options").focus()
    page.keyboard.down("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.get_by_test_id("age-0-five")).to_be_visible()


def test_a_discarded_game_is_forgotten_by_this_device_alone(farm):
    page = device(farm, PHONE)
    tokens = dict(farm.server.create(COOKIES, PAIR) for _ in range(2))
    gone, kept = tokens
    page.goto("/")
    page.evaluate("tokens => { localStorage['hayloft.tokens'] = JSON.stringify(tokens) }", tokens)
    page.reload()
    hold(page, "discard")
    click(page, f"keep-{gone}", f"keep-{kept}", f"keep-{kept}", "done")
    expect(page.get_by_test_id(f"resume-{gone}")).to_be_hidden()
    page.reload()
    expect(page.get_by_test_id(f"resume-{kept}")).to_be_visible()
    expect(page.get_by_test_id(f"resume-{gone}")).to_be_hidden()
    assert len(farm.server.request("POST", "/api/summaries", json={"tables": tokens}).json()) == 2
