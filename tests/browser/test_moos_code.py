"""Moo's Code, played as a child with the sound off would: by counting the knocks and finding their tile."""

import pytest
from playwright.sync_api import expect

from hayloft.games.moos_code.pieces import CLASSIC_TILES
from tests.browser.farm import LAPTOP, PHONE, TABLET, Fingers, centre

NAMES = ["Ada", "Ben", "Cleo", "Dora", "Emil", "Fay"]
READY = {"name": "aria-disabled", "value": "false"}
STILL_RINGS = """window.rings = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  const animation = animate.apply(this, how);
  if (this.closest("[data-testid=resting]")) {
    animation.pause();
    rings.push(animation);
  }
  return animation;
};"""
"""A resting glove's ring waits in `rings` for the test, so that a slow machine puts no hand down."""


def device(farm, size, **more):
    """Without the idle animations, which are most of the cost of drawing with no graphics card."""
    page = farm.device(size, **{"reduced_motion": "reduce", **more})
    page.add_init_script(STILL_RINGS)
    return page


def sit(farm, page, players, *, bots=(), settings=None, **options):
    seats = [{"name": name} for name in NAMES[:players]] + [{"bot": bot} for bot in bots]
    options = {"host_taps": True, "target": 2, **options}
    return farm.sit(page, "moos-code", seats, options=options, settings=settings or {})


def rows_of_dots(locator):
    return locator.evaluate("it => [...it.querySelectorAll('.moo-dots')].map(row => row.children.length)")


def watch(locator, read):
    """A handle on a list that gains what `read` finds whenever the element changes."""
    return locator.evaluate_handle(
        f"""it => {{
          const seen = [];
          const note = () => seen.push(({read})(it));
          new MutationObserver(note).observe(it, {{attributes: true, subtree: true}});
          return seen;
        }}"""
    )


def called_tile(page, seat):
    """Waits until `seat` may search, and reads the answer from the cow's bubble."""
    expect(page.get_by_test_id(f"hand-{seat}")).to_have_attribute(**READY)
    expect(page.get_by_test_id("call-again")).to_have_attribute(**READY)
    counts = rows_of_dots(page.get_by_test_id("call"))
    return CLASSIC_TILES.index(sorted(counts)) if counts else "mouse"


def drawn_card(farm, page, code):
    """Waits until seat 0 may search, and reads the answer from the database."""
    expect(page.get_by_test_id("hand-0")).to_have_attribute(**READY)
    expect(page.get_by_test_id("call-again")).to_have_attribute(**READY)
    card = farm.stored_moves(code)[-2].removeprefix("* card ")
    return card if card == "mouse" else int(card)


def tile(page, which):
    return page.get_by_test_id(f"tile-{which}")


def other_than(which):
    return 1 if which == 0 else 0


def expect_score(page, seat, cards):
    expect(page.get_by_test_id(f"score-{seat}").locator("svg")).to_have_count(cards)


def finish(farm, page, table):
    """The record, once the winner is on screen."""
    expect(page.get_by_test_id("winner")).to_be_visible()
    return farm.record(*table)


def moves_with(record, verb):
    return [move for move in record["moves"] if move.split()[1] == verb]


def pointed_at(page):
    fingered = page.get_by_test_id("tapper").locator("button:has(.moo-finger)")
    return fingered.evaluate_all("all => all.map(each => each.dataset.testid)")


def peek(page):
    """Holds the card down, and returns its syllable counts: none for the mouse."""
    card = page.get_by_test_id("card")
    page.get_by_test_id("peek").hover()
    expect(card).to_have_count(0)
    page.mouse.down()
    counts = rows_of_dots(card)
    assert pointed_at(page) == (["pot"] if counts else ["shoo"])
    page.mouse.up()
    expect(card).to_have_count(0)
    assert pointed_at(page) == ["pot", "shoo"]
    return counts


def tap_out(page, counts):
    if not counts:
        page.get_by_test_id("shoo").click()
        return
    pot, stir = (centre(page.get_by_test_id(name)) for name in ("pot", "stir"))
    for word, count in enumerate(counts):
        if word:
            page.mouse.click(*stir)
        for _ in range(count):
            page.mouse.click(*pot)


def turn(page, width, height):
    """Returns once the board has been laid out afresh."""
    page.set_viewport_size({"width": width, "height": height})
    table = page.locator(".moo-table").element_handle()
    page.wait_for_function(
        "([it, width]) => Math.abs(it.getBoundingClientRect().right - width) < 1", arg=[table, width]
    )


def slide(page, fingers, goals):
    """Every seat in `goals` takes its hand at once and holds it over its tile."""
    for seat in goals:
        hand = page.get_by_test_id(f"hand-{seat}")
        hand.evaluate("it => Promise.allSettled(it.getAnimations().map(glide => glide.finished))")
        fingers.down(seat, *centre(hand))
    for seat, goal in goals.items():
        fingers.move(seat, *centre(tile(page, goal)))
    expect(page.locator(".moo-over")).to_have_count(len(goals))


def miss(page, fingers, seat):
    fingers.up(seat)
    expect(page.get_by_test_id(f"hand-{seat}")).to_have_attribute("data-spent", "true")


def key_to(page, name, key="Tab"):
    for _ in range(20):
        if page.evaluate("document.activeElement.dataset.testid") == name:
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} does not reach {name}")


def call_by_keys(page):
    """From the card, which has the focus."""
    card = page.get_by_test_id("card")
    page.keyboard.down("Space")
    counts = rows_of_dots(card)
    page.keyboard.up("Space")
    expect(card).to_have_count(0)
    if not counts:
        key_to(page, "shoo")
        page.keyboard.press("Enter")
    for word, count in enumerate(counts):
        if word:
            key_to(page, "stir")
            page.keyboard.press("Enter")
        key_to(page, "pot", "Shift+Tab" if word else "Tab")
        for _ in range(count):
            page.keyboard.press("Space")


def test_a_lone_child_misses_asks_for_every_kind_of_help_and_wins(farm):
    page = device(farm, PHONE, touch=True)
    table = sit(farm, page, 1)
    stack = page.get_by_test_id("stack")

    wrong = other_than(called_tile(page, 0))
    tile(page, wrong).tap()
    expect(stack).to_have_attribute("aria-label", "23 cards left")
    called_tile(page, 0)
    page.get_by_test_id("show-answer").tap()
    expect(stack).to_have_attribute("aria-label", "22 cards left")
    expect_score(page, 0, 0)

    called_tile(page, 0)
    call = page.get_by_test_id("call")
    heard = call.get_attribute("aria-label")
    labels = watch(call, "it => it.ariaLabel")
    page.get_by_test_id("call-again").tap()
    page.wait_for_function("seen => seen.length", arg=labels)
    called_tile(page, 0)
    replayed = labels.json_value()
    assert (replayed[0], replayed[-1]) == ("Listen!", heard)

    word = page.get_by_test_id("word-banana")
    lit = watch(word, "it => it.querySelectorAll('.lit').length")
    word.tap()
    page.wait_for_function("seen => seen.includes(3)", arg=lit)
    expect(word).to_have_attribute("data-sounding", "false")
    assert max(lit.json_value()) == 3

    for cards in (1, 2):
        tile(page, called_tile(page, 0)).tap()
        expect_score(page, 0, cards)

    record = finish(farm, page, table)
    assert moves_with(record, "hand")[0] == f"0 hand {wrong}"
    assert moves_with(record, "pass") == ["0 pass"]
    assert record["result"] == {"scores": [2], "winners": [0]}


def test_three_of_six_children_race_at_once_while_a_fourth_finger_rests_on_a_tile(farm):
    page = device(farm, TABLET, touch=True)
    table = sit(farm, page, 6, target=1)
    fingers = Fingers(page)
    answer = called_tile(page, 0)
    first, second, rested_on = [each for each in range(4) if each != answer][:3]

    fingers.down("resting", *centre(tile(page, rested_on)))
    expect(tile(page, rested_on)).to_have_attribute("data-pressed", "")
    slide(page, fingers, {0: first, 3: answer, 5: second})
    miss(page, fingers, 5)
    miss(page, fingers, 0)
    fingers.up(3)

    record = finish(farm, page, table)
    assert moves_with(record, "hand") == [f"5 hand {second}", f"0 hand {first}", f"3 hand {answer}"]
    assert record["result"]["winners"] == [3]


def test_two_children_race_on_a_phone_that_is_turned_in_mid_round(farm):
    page = device(farm, PHONE, touch=True, reduced_motion="no-preference")
    table = sit(farm, page, 2)
    fingers = Fingers(page)
    slid = []
    for cards, size in ((1, PHONE[::-1]), (2, PHONE)):
        answer = called_tile(page, 1)
        slide(page, fingers, {0: other_than(answer)})
        miss(page, fingers, 0)
        turn(page, *size)
        slide(page, fingers, {1: answer})
        fingers.up(1)
        slid += [f"0 hand {other_than(answer)}", f"1 hand {answer}"]
        expect_score(page, 1, cards)

    record = finish(farm, page, table)
    assert moves_with(record, "hand") == slid
    assert record["result"] == {"scores": [0, 2], "winners": [1]}


def test_a_whole_game_is_played_by_keys_alone_as_the_spoon_passes(farm):
    page = device(farm, TABLET)
    table = sit(farm, page, 3, host_taps=False)
    expect(page.get_by_test_id("tapper")).to_be_visible()
    key_to(page, "peek")

    for seat, buzzer in ((1, "l"), (2, "v"), (1, "l")):
        expect(page.get_by_test_id("peek")).to_be_focused()
        call_by_keys(page)
        answer = called_tile(page, seat)
        page.keyboard.press(buzzer)
        expect(page.get_by_test_id("buzzed")).to_be_visible()
        first, second = page.locator(".moo-tile").all()[:2]
        expect(first).to_be_focused()
        page.keyboard.press("ArrowRight")
        expect(second).to_be_focused()
        behind = first.get_attribute("data-testid") == f"tile-{answer}"
        key_to(page, f"tile-{answer}", "Shift+Tab" if behind else "Tab")
        page.keyboard.press("Enter")

    record = finish(farm, page, table)
    assert [move[0] for move in record["moves"] if move.split()[1] in ("tap", "shoo")] == ["0", "1", "2"]
    assert record["result"] == {"scores": [0, 2, 1], "winners": [1]}


def test_the_first_to_buzz_by_key_or_by_their_hand_picks_the_tile(farm):
    page = device(farm, LAPTOP)
    table = sit(farm, page, 2)

    first = called_tile(page, 1)
    tile(page, first).click(force=True)
    expect(page.get_by_test_id("caption")).to_contain_text("tap your hand first")
    tile(page, first).focus()
    page.keyboard.type("la\n")
    expect_score(page, 1, 1)

    second = called_tile(page, 1)
    for spot in [centre(page.get_by_test_id("hand-1")), centre(tile(page, second))]:
        page.mouse.click(*spot)

    record = finish(farm, page, table)
    assert moves_with(record, "hand") == [f"1 hand {first}", f"1 hand {second}"]


def test_the_spoon_passes_to_the_winner_and_a_mistap_is_no_move(farm):
    page = device(farm, TABLET)
    table = sit(farm, page, 3, host_taps=False, settings={"calm": True})

    expect(page.get_by_test_id("tapper")).to_be_visible()
    tap_out(page, [1, 1, 1])
    page.get_by_test_id("stir").click()
    expect(page.get_by_test_id("caption")).to_contain_text("Peek again")
    assert rows_of_dots(page.get_by_test_id("call")) == []

    spoon, scores, calls = 0, [0, 0, 0], []
    while max(scores) < 2:
        counts = peek(page)
        tap_out(page, counts)
        calls.append(f"{spoon} tap {' '.join(map(str, counts))}" if counts else f"{spoon} shoo")
        asked = page.locator("[data-testid^=hand-][aria-disabled=false]")
        spoon = int(asked.get_attribute("data-testid").removeprefix("hand-"))
        tile(page, called_tile(page, spoon)).click()
        scores[spoon] += 1
        expect_score(page, spoon, scores[spoon])

    record = finish(farm, page, table)
    assert [move for move in record["moves"] if move.split()[1] in ("tap", "shoo")] == calls
    assert record["result"]["scores"] == scores


def test_a_grown_up_can_make_the_call_while_holding_the_card_open(farm):
    page = device(farm, PHONE, touch=True)
    table = sit(farm, page, 1, target=1, settings={"host_calls": True})
    fingers = Fingers(page)
    expect(page.get_by_test_id("tapper")).to_be_visible()
    fingers.down("card", *centre(page.get_by_test_id("peek")))
    card = page.get_by_test_id("card")
    counts, shown = rows_of_dots(card), card.bounding_box()
    assert shown["x"] + shown["width"] <= page.get_by_test_id("pot").bounding_box()["x"]
    tap_out(page, counts)
    expect(page.get_by_test_id("tapper")).to_have_count(0)
    fingers.up("card")
    tile(page, called_tile(page, 0)).click()
    assert finish(farm, page, table)["result"]["winners"] == [0]


def test_a_child_takes_turns_with_a_bot(farm):
    page = device(farm, PHONE, touch=True)
    table = sit(farm, page, 1, bots=["clever"], settings={"calm": True})
    tile(page, called_tile(page, 0)).tap()
    expect_score(page, 0, 1)
    expect_score(page, 1, 1)
    tile(page, called_tile(page, 0)).tap()
    assert finish(farm, page, table)["result"] == {"scores": [2, 1], "winners": [0]}


@pytest.mark.parametrize(("sizes", "least"), [(TABLET, 76), (PHONE, 44)])
def test_controls_are_big_on_screen_and_apart_either_way_up(farm, sizes, least):
    page = device(farm, sizes, touch=True)
    sit(farm, page, 6)
    called_tile(page, 0)
    for width, height in (sizes, sizes[::-1]):
        turn(page, width, height)
        boxes = page.locator(".moo button").evaluate_all(
            "all => all.map(it => ({name: it.dataset.testid, ...it.getBoundingClientRect().toJSON()}))"
        )
        assert len(boxes) == 17 + 4 + 2 + 6
        for index, box in enumerate(boxes):
            assert min(box["width"], box["height"]) >= least - 0.1, box
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0, box
            for other in boxes[:index]:
                across = min(box["right"], other["right"]) - max(box["left"], other["left"])
                down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
                assert min(across, down) <= 0, (box, other)
