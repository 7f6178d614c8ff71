"""What children's fingers do to Moo's Code, and what its board then says."""

from playwright.sync_api import expect

from tests.browser.farm import PHONE, TABLET, Fingers, centre
from tests.browser.inspection import SIZES
from tests.browser.test_learning import NOTE_CLICKS, watch
from tests.browser.test_moos_code import (
    READY,
    called_tile,
    device,
    expect_score,
    miss,
    other_than,
    rows_of_dots,
    sit,
    slide,
    tap_out,
    tile,
    turn,
)
from tests.browser.test_shell import MOO


def hands(farm, code):
    return [move for move in farm.stored_moves(code) if not move.startswith("*")]


def own_phones(farm, count, **options):
    """A child on each."""
    code, _ = farm.server.create(MOO, [{"open": True}] * count, options=options)
    pages = [device(farm, PHONE) for _ in range(count)]
    for page in pages:
        farm.visit(
            page, code, farm.server.request("POST", f"/api/tables/{code}/seats", json={}).json()["token"]
        )
    return code, pages


def test_a_glove_that_rests_on_a_tile_is_down_and_moving_on_starts_its_ring_again(farm):
    page = device(farm, TABLET, touch=True)
    code, _ = sit(farm, page, 2)
    answer, fingers = called_tile(page, 0), Fingers(page)
    slide(page, fingers, {0: other_than(answer)})
    page.wait_for_function("() => rings.length")
    page.evaluate("rings[0].currentTime = 700")
    fingers.move(0, *centre(tile(page, answer)))
    page.wait_for_function("() => rings.length > 1")
    assert page.evaluate("rings.slice(0, -1).every(ring => ring.playState === 'idle')")
    assert page.evaluate("rings.at(-1).effect.getTiming().duration") == 800
    expect(page.get_by_test_id("resting")).to_be_visible()
    assert hands(farm, code) == []

    page.evaluate("rings.at(-1).play()")
    expect_score(page, 0, 1)
    fingers.up(0)
    assert hands(farm, code) == [f"0 hand {answer}"]


def test_the_last_searcher_only_taps_the_tile_but_nobody_gives_up_for_them(farm):
    page = device(farm, TABLET, touch=True)
    code, _ = sit(farm, page, 2)
    answer, fingers = called_tile(page, 0), Fingers(page)
    slide(page, fingers, {0: other_than(answer)})
    miss(page, fingers, 0)
    page.get_by_test_id("show-answer").tap()
    expect(page.get_by_test_id("caption")).to_contain_text("Tap your hand first")
    tile(page, answer).tap()
    expect_score(page, 1, 1)
    assert hands(farm, code) == [f"0 hand {other_than(answer)}", f"1 hand {answer}"]


def test_a_double_tap_on_a_wrong_tile_does_not_spend_the_last_searchers_hand(farm):
    page = device(farm, TABLET)
    code, _ = sit(farm, page, 2)
    answer = called_tile(page, 0)
    page.keyboard.press("a")
    expect(page.get_by_test_id("buzzed")).to_be_visible()
    tile(page, other_than(answer)).evaluate("""async (it) => {
      const taps = [0, 1].map(() => new MouseEvent("click", {bubbles: true}));
      it.dispatchEvent(taps[0]);
      while (document.querySelector("[data-testid=hand-0]").dataset.spent !== "true")
        await new Promise(requestAnimationFrame);
      it.dispatchEvent(taps[1]);
    }""")
    tile(page, answer).click()
    expect_score(page, 1, 1)
    assert hands(farm, code) == [f"0 hand {other_than(answer)}", f"1 hand {answer}"]


def test_a_buzz_with_no_pick_is_remarked_on_and_the_child_keeps_their_hand(farm):
    page = device(farm, TABLET)
    buzzes = []

    def keep_back_the_first_buzz(socket):
        """A test's server waits 20 times as long for a pick, so the page is left to its own count."""
        server = socket.connect_to_server()

        def pass_on(text):
            if '"buzz"' in text:
                buzzes.append(text)
            if buzzes != [text]:
                server.send(text)

        socket.on_message(pass_on)

    page.route_web_socket("**", keep_back_the_first_buzz)
    code, _ = sit(farm, page, 2)
    answer = called_tile(page, 0)
    page.get_by_test_id("hand-0").click()
    expect(page.get_by_test_id("caption")).to_have_text("Ada, no tile yet. Have another go!")
    assert ['"keep_hand":true' in text for text in buzzes] == [True]
    expect(page.get_by_test_id("hand-0")).to_have_attribute(**READY)
    assert hands(farm, code) == []
    page.get_by_test_id("hand-0").click()
    expect(page.get_by_test_id("caption")).to_have_text("Ada, pick a tile!")
    tile(page, answer).click()
    expect_score(page, 0, 1)


def test_the_bulb_cannot_end_another_childs_head_start(farm):
    page = device(farm, TABLET, touch=True)
    seats = [{"name": "Ada", "help": {"head_start": 5000}}, {"name": "Ben"}]
    code, _ = farm.sit(page, MOO, seats, options={"host_taps": True})
    answer = called_tile(page, 0)
    page.get_by_test_id("show-answer").tap()
    expect(page.get_by_test_id("caption")).to_contain_text("Tap your hand first")
    page.get_by_test_id("hand-0").tap()
    page.get_by_test_id("show-answer").tap()
    expect(page.get_by_test_id("hand-0")).to_have_attribute("aria-disabled", "true")
    expect(page.get_by_test_id("hand-1")).to_have_attribute(**READY)
    tile(page, answer).tap()
    expect_score(page, 1, 1)
    assert hands(farm, code) == ["0 pass", f"1 hand {answer}"]


def test_a_childs_own_phone_marks_their_place_and_speaks_only_of_their_own_miss(farm):
    code, (ada, ben, cleo) = own_phones(farm, 3, host_taps=True)
    for seat, page in enumerate((ada, ben, cleo)):
        answer = called_tile(page, seat)
        expect(page.locator("[data-testid^=yours-]")).to_have_attribute("data-testid", f"yours-{seat}")
    tile(ada, other_than(answer)).click()
    expect(ada.get_by_test_id("caption")).to_contain_text("Not that one")
    expect(ben.get_by_test_id("hand-0")).to_have_attribute("data-spent", "true")
    expect(ben.get_by_test_id("caption")).to_have_text("Which tile is it?")
    ben.get_by_test_id("show-answer").click()
    expect(ben.get_by_test_id("caption")).to_have_text("The others are still looking.")
    expect(cleo.get_by_test_id("caption")).to_have_text("Which tile is it?")
    tile(cleo, answer).click()
    expect_score(ada, 2, 1)
    assert hands(farm, code) == [f"0 hand {other_than(answer)}", "1 pass", f"2 hand {answer}"]


def test_half_a_call_is_wiped_from_every_screen_when_the_tapper_reloads(farm):
    _, (tapper, ben, _) = own_phones(farm, 3, tiles=[[4, 4, 4], [1, 1, 1]], cards=[0] * 200)
    call = ben.get_by_test_id("call")
    expect(call).to_be_visible()
    tap_out(tapper, [2, 3])
    expect(call.locator(".moo-knock")).to_have_count(5)
    tapper.reload()
    expect(call.locator(".moo-knock")).to_have_count(0)
    tap_out(tapper, [2, 3])
    expect(call.locator(".moo-knock")).to_have_count(5)
    assert rows_of_dots(call) == [2, 3]


def test_the_demonstration_for_a_child_alone_has_no_gloves(farm):
    alone = """localStorage["hayloft.lineup"] = JSON.stringify([{animal: "pig", name: "", bot: null}]);"""
    assert watch(farm, MOO, NOTE_CLICKS + alone) == ["tile-2", "tile-mouse"]


def test_the_magnifier_covers_nothing_of_the_pantrys_sheet(farm):
    page = device(farm, TABLET)
    sit(farm, page, 2, settings={"deck": "pantry"})
    for size in SIZES:
        turn(page, *size)
        covered = page.get_by_test_id("sheet").evaluate("""(sheet) => {
          const lens = sheet.querySelector(".moo-lens").getBoundingClientRect();
          return [...sheet.querySelectorAll(".moo-knock, .moo-food")].map((part) => {
            const box = part.getBoundingClientRect();
            const across = box.left < lens.right && box.right > lens.left;
            return across && box.top < lens.bottom && box.bottom > lens.top;
          });
        }""")
        assert set(covered) == {False}, size
