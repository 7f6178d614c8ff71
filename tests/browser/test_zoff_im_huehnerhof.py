from playwright.sync_api import expect

from tests.browser.farm import PHONE, TABLET, Fingers, centre, hold

GAME = "zoff-im-huehnerhof"
ADA, BEN = {"name": "Ada"}, {"name": "Ben"}
OVER = '[data-testid="winner"]'


def touch(page, testid):
    page.touchscreen.tap(*centre(page.get_by_test_id(testid)))


def click(page, testid):
    page.mouse.click(*centre(page.get_by_test_id(testid)))


def asked(page, after=None):
    """Waits for a question later than `after`, and returns its prompt, or None once there is a winner."""
    ready = f'[data-testid="yard"][data-ready="true"]:not([data-prompt="{after}"])'
    expect(page.locator(f"{ready}, {OVER}")).to_be_visible()
    return None if page.locator(OVER).count() else page.get_by_test_id("yard").get_attribute("data-prompt")


def lit(page):
    return page.locator('[data-lit="true"]').evaluate_all("all => all.map(each => each.dataset.place)")


def play_to_the_winner(farm, page, press):
    """Aims at a feather with three flowers, and takes the shortest walk home, or else the first one."""
    prompt = None
    while prompt := asked(page, prompt):
        legal = [move.split()[1:] for move in farm.views(page)[-1]["legal"]]
        verb, *places = min(legal, key=lambda words: (words[-1] != "home", words == ["stay"], len(words)))
        for target in {"throw": ["square-3,2"], "stay": ["stay"]}.get(verb, [f"square-{p}" for p in places]):
            expect(page.get_by_test_id(target)).to_have_attribute("aria-disabled", "false")
            press(page, target)

    result = farm.views(page)[-1]["result"]
    expect(page.get_by_test_id(f"result-{result['winners'][0]}")).to_have_attribute("data-won", "true")
    for seat, score in enumerate(result["scores"]):
        expect(page.get_by_test_id(f"store-{seat}")).to_have_attribute("data-grains", str(score))
        expect(page.get_by_test_id(f"hen-{seat}")).to_have_attribute("data-at", "home")
    expect(page.get_by_test_id("fence")).to_have_attribute("data-fox", "true")


def test_two_people_play_from_the_home_screen_to_the_winner_by_mouse(farm):
    page = farm.device((800, 600), reduced_motion="reduce")
    page.goto("/")
    page.get_by_test_id(f"game-{GAME}").click()
    hold(page, "options")
    for choice in ("slats-3", "scatter-0"):
        page.get_by_test_id(choice).check()
    page.keyboard.press("Escape")
    page.get_by_test_id("start").click()
    play_to_the_winner(farm, page, click)
    assert farm.views(page)[-1]["view"]["raven"] == 3


def test_a_child_plays_a_bot_to_the_winner_by_touch(farm):
    page = farm.device(PHONE, touch=True)
    table = farm.sit(page, GAME, [ADA, {"bot": "clever"}], options={"slats": 2, "scatter": [0, 0.6]})
    play_to_the_winner(farm, page, touch)
    moves = farm.record(*table)["moves"]
    assert any(move.startswith("0 walk") for move in moves)


def test_a_miss_gives_the_grain_back(farm):
    page = farm.device(PHONE, reduced_motion="reduce")
    farm.sit(page, GAME, [ADA, BEN], options={"scatter": 3})
    prompt, told = asked(page), []
    while "miss" not in told:
        before = farm.views(page)[-1]["view"]
        click(page, "stay" if before["phase"] == "walk" else "square-5,5")
        prompt = asked(page, prompt)
        told = [event["type"] for event in farm.views(page)[-1]["events"]]
    store = page.get_by_test_id(f"store-{before['turn']}")
    expect(store).to_have_attribute("data-grains", str(before["stores"][before["turn"]]))
    expect(store).to_have_attribute("data-active", "true")
    expect(page.get_by_test_id("sight")).to_have_count(0)


def test_the_ladle_throws_at_the_sight_and_a_step_can_be_taken_back(farm):
    page = farm.device(TABLET, touch=True, reduced_motion="reduce")
    farm.sit(page, GAME, [ADA, BEN], options={"scatter": 0})
    prompt, fingers, hen = asked(page), Fingers(page), page.get_by_test_id("hen-0")
    square = page.get_by_test_id("square-3,2").bounding_box()["width"]
    assert square >= 76

    touch(page, "ladle")
    expect(page.get_by_test_id("caption")).to_contain_text("Pull the ladle back")
    x, y = centre(page.get_by_test_id("ladle"))
    fingers.down("thumb", x, y)
    fingers.move("thumb", x + 0.68 * square, y - 0.13 * square)
    expect(page.get_by_test_id("sight")).to_have_attribute("data-at", "3,2")
    fingers.up("thumb")
    prompt = asked(page, prompt)
    assert farm.views(page)[-1]["view"]["landed"] == "3,2"
    assert lit(page) == ["0,3", "1,0", "1,1", "1,2"]

    for target, place in [("square-1,0", "1,0"), ("back", "roof"), ("square-1,2", "1,2")]:
        touch(page, target)
        expect(hen).to_have_attribute("data-at", place)
    touch(page, "square-5,5")
    assert lit(page) == ["1,1", "1,3", "2,2"]
    page.set_viewport_size({"width": TABLET[1], "height": TABLET[0]})
    for place in ("2,2", "3,2"):
        page.get_by_test_id(f"square-{place}").tap()
        expect(hen).to_have_attribute("data-at", place)
    asked(page, prompt)
    expect(page.get_by_test_id("store-0")).to_have_attribute("data-grains", "11")
    expect(page.get_by_test_id("store-1")).to_have_attribute("data-active", "true")
    expect(page.get_by_test_id("fence")).to_have_attribute("data-raven", "1")


def test_keys_alone_throw_stay_and_stop_a_walk_early(farm):
    page = farm.device(PHONE, reduced_motion="reduce")
    farm.sit(page, GAME, [ADA, BEN], options={"scatter": 0, "up_to": True})
    prompt = asked(page)
    assert page.get_by_test_id("square-3,2").bounding_box()["width"] >= 44

    def keys(start, *names):
        page.get_by_test_id(start).focus()
        for name in names:
            page.keyboard.press(name)

    keys("ladle", "Enter", "ArrowLeft", "Enter")
    prompt = asked(page, prompt)
    keys("square-3,2", "ArrowUp", "ArrowUp", "Space")
    expect(page.get_by_test_id("hen-0")).to_have_attribute("data-at", "1,2")
    for control in ("stay", "square-3,2", "stay"):
        keys(control, "Enter")
        prompt = asked(page, prompt)
    view = farm.views(page)[-1]["view"]
    assert (view["hens"], view["raven"], view["turn"]) == (["1,2", "roof"], 2, 0)
