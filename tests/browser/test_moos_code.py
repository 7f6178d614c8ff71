"""Moo's Code, played as a child with the sound off would: by counting the dots and finding their tile."""

import pytest
from playwright.sync_api import expect

from hayloft.games.moos_code.pieces import CLASSIC_TILES
from tests.browser.farm import LAPTOP, PHONE, TABLET, Fingers, centre

NAMES = ["Ada", "Ben", "Cleo", "Dora", "Emil", "Fay"]
READY = {"name": "aria-disabled", "value": "false"}


def device(farm, size, **more):
    """Without the idle animations, which are most of the cost of drawing with no graphics card."""
    return farm.device(size, reduced_motion="reduce", **more)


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


def peek(page):
    """Holds the card down, and returns its syllable counts: none for the mouse."""
    card = page.get_by_test_id("card")
    page.get_by_test_id("peek").hover()
    expect(card).to_have_count(0)
    page.mouse.down()
    counts = rows_of_dots(card)
    page.mouse.up()
    expect(card).to_have_count(0)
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
    called_tile(page, 0)
    replayed = labels.json_value()
    assert (replayed[0], replayed[-1]) == ("Listen!", heard)

    word = page.get_by_test_id("word-banana")
    lit = watch(word, "it => it.querySelectorAll('.lit').length")
    word.tap()
    expect(word).to_have_attribute("data-sounding", "false")
    assert max(lit.json_value()) == 3

    for cards in (1, 2):
        tile(page, called_tile(page, 0)).tap()
        expect_score(page, 0, cards)

    record = finish(farm, page, table)
    assert moves_with(record, "hand")[0] == f"0 hand {wrong}"
    assert moves_with(record, "pass") == ["0 pass"]
    assert record["result"] == {"scores": [2], "winners": [0]}


def test_two_children_slide_their_hands_at_once(farm):
    page = farm.device(TABLET, touch=True)
    table = sit(farm, page, 2)
    fingers = Fingers(page)
    homes = [centre(page.get_by_test_id(f"hand-{seat}")) for seat in (0, 1)]
    slid = []
    for cards in (1, 2):
        answer = called_tile(page, 1)
        for seat, home in enumerate(homes):
            hand = page.get_by_test_id(f"hand-{seat}")
            hand.evaluate("it => Promise.allSettled(it.getAnimations().map(glide => glide.finished))")
            fingers.down(seat, *home)
        for seat, goal in enumerate((other_than(answer), answer)):
            fingers.move(seat, *centre(tile(page, goal)))
            slid.append(f"{seat} hand {goal}")
        expect(page.locator(".moo-over")).to_have_count(2)
        fingers.up(0)
        expect(page.get_by_test_id("hand-0")).to_have_attribute("data-spent", "true")
        fingers.up(1)
        expect_score(page, 1, cards)

    record = finish(farm, page, table)
    assert moves_with(record, "hand") == slid
    assert record["result"] == {"scores": [0, 2], "winners": [1]}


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


def test_a_grown_up_can_make_the_call(farm):
    page = device(farm, PHONE)
    table = sit(farm, page, 1, target=1, settings={"host_calls": True})
    tap_out(page, peek(page))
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
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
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
