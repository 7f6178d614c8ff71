"""Levels, the lesson after a round, and what one child can and cannot do to another's round."""

import pytest

from hayloft.games.moos_code.timing import lesson_ms
from hayloft.tables.dealer import PICK_MS
from tests.tables.rig import Device, people
from tests.tables.test_race import COW, MOOS, card, hands, pair, run_to, wrong

LISTEN = {"level": "listen"}


def answer(rig, device, seat, right):
    run_to(rig, device, 100)
    assert device.move(f"{seat} hand {card(rig, device) if right else wrong(rig, device)}") is None
    rig.clock.run(100)


def test_a_table_with_no_level_is_at_see_and_know_changes_its_words(rig):
    plain = rig.host(MOOS, people(1), options=COW).view["table"]["settings"]
    assert (plain["level"], plain["deck"]) == ("see", "classic")
    first = rig.host(MOOS, people(1), options={**COW, "target": 1}, settings={"level": "know"})
    answer(rig, first, 0, True)
    first.send("control", action="rematch")
    second = Device(rig, first.view["next"], first.token)
    assert first.views[0]["table"]["deck"]["words"] != second.view["table"]["deck"]["words"]


def test_two_misses_running_show_the_next_call_also_after_a_restart(rig):
    ada = rig.host(MOOS, people(1), options=COW, settings=LISTEN)
    shown = []
    for right in (False, True, False, False, False, True):
        answer(rig, ada, 0, right)
        rig.restart()
        ada = rig.again(ada)
        shown.append(ada.view.get("see_call", False))
    assert shown == [False, False, False, True, True, False]


def test_the_call_is_shown_only_to_the_child_who_missed_and_only_once(rig):
    ada, ben = pair(rig, settings=LISTEN)
    for _ in range(2):
        answer(rig, ada, 0, False)
        answer(rig, ben, 1, True)
    assert (ada.view.get("see_call"), ben.view.get("see_call")) == (True, None)
    answer(rig, ben, 1, True)
    assert "see_call" not in ada.view


@pytest.mark.parametrize(("helped", "seats"), [(1, [1, 2]), (0, [])])
def test_one_searchers_help_is_noted_for_all_who_search_on_that_screen(rig, helped, seats):
    children = people(3)
    children[helped]["help"] = {"see_call": True}
    tablet = rig.host(MOOS, children, settings=LISTEN)
    assert tablet.view.get("see_call", False) == bool(seats)
    tablet.move(tablet.view["legal"][0])
    assert [seat for kind, seat, *_ in rig.observations() if kind == "call_shown"] == seats


def taught(rig):
    """Two screens, just after a round about a tile of 1, 2 and 4. It is long odds against the mouse."""
    options = {**COW, "tiles": [[1, 2, 4]], "cards": [0] * 200}
    ada, ben = pair(rig, options=options, screen=True, settings={"time_limit": 10})
    ben = Device(rig, ben.code, ben.token, screen=True)
    answer(rig, ada, 0, True)
    assert ada.view["teaching"]
    return ada, ben


def test_a_lesson_is_cut_short_only_when_every_child_has_moved_on(rig):
    ada, ben = taught(rig)
    before = ada.view["race"]
    ada.send("control", action="move_on")
    assert (ben.view["teaching"], ben.view["race"]) == (True, before)
    ben.send("control", action="move_on")
    ben.send("control", action="move_on")
    assert "teaching" not in ada.view
    for moment in ("opens_at", "closes_at"):
        assert before[moment] - ada.view["race"][moment] == pytest.approx(lesson_ms([1, 2, 4]))


def test_a_pause_ends_the_lesson_and_a_program_never_waits_for_one(rig):
    ada, _ = taught(rig)
    ada.send("control", action="pause")
    assert "teaching" not in ada.view
    program = rig.host(MOOS, people(1), options=COW)
    answer(rig, program, 0, True)
    assert "teaching" not in program.view
    assert program.view["opens_in"] == program.view["race"]["call_ms"]


def test_a_child_gives_up_for_their_own_seat_only(rig):
    ada, ben = pair(rig)
    run_to(rig, ada, 100)
    assert ada.send("control", action="show_answer", seat=1) == "not_yours"
    assert ada.send("control", action="show_answer", seat=0) is None
    assert ada.send("control", action="show_answer", seat=0) == "stale"
    assert hands(rig, ada) == ["0 pass"]
    assert ben.view["legal"]


def test_a_buzz_that_keeps_the_hand_lapses_and_holds_nobody_up(rig):
    ada, ben = pair(rig)
    run_to(rig, ada, 100)
    ada.send("signal", kind="buzz", keep_hand=True)
    rig.clock.run(PICK_MS)
    assert hands(rig, ada) == []
    ada.send("signal", kind="buzz", keep_hand=True)
    rig.clock.run(100)
    right = f"1 hand {card(rig, ben)}"
    ben.move(right)
    rig.clock.run(PICK_MS)
    assert hands(rig, ada) == [right]


def test_a_knock_is_relayed_with_the_call_so_far(rig):
    ada = rig.host(MOOS, [*people(2), {"open": True}])
    cleo = rig.guest(ada.code)
    ada.send("signal", kind="tap", seat=0, counts=[2, 1])
    assert cleo.heard[-1] == {"type": "signal", "kind": "tap", "seat": 0, "counts": [2, 1]}
