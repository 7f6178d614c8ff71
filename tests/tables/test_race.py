import json

import pytest

from hayloft.tables.dealer import AWAY_MS, PICK_MS
from hayloft.tables.referee import CAP_MS
from tests.tables.rig import people

MOOS = "moos-code"
COW = {"host_taps": True}


def card(rig, device):
    return [move for move in rig.moves(device) if " card " in move][-1].split()[-1]


def wrong(rig, device):
    return "1" if card(rig, device) == "0" else "0"


def hands(rig, device):
    return [move for move in rig.moves(device) if not move.startswith("*")]


def run_to(rig, device, ms):
    """Turns the clock to `ms` after the opening."""
    rig.clock.run(device.view["race"]["opens_at"] + ms - rig.clock.now())


def pair(rig, rtt=0, options=COW, **more):
    """Seat 0 on a quick link, and seat 1 on one with this round trip."""
    near = rig.host(MOOS, [{"name": "Ada"}, {"open": True}], options=options, arrange=True, **more)
    far = rig.guest(near.code, rtt=rtt)
    rig.clock.run(5000)
    near.send("control", action="start")
    return near, far


def test_an_early_hand_is_refused_and_not_used_up(rig):
    near, _ = pair(rig)
    right = f"0 hand {card(rig, near)}"
    assert near.view["opens_in"] > 0
    assert near.move(right, ms=5) == "early"
    run_to(rig, near, 100)
    assert near.move(right, ms=-1) == "early"
    assert near.move(right, ms=100) is None
    rig.clock.run(CAP_MS)
    assert hands(rig, near) == [right]


def test_a_quicker_hand_on_a_slower_link_wins_and_the_beaten_one_is_noted(rig):
    near, far = pair(rig, rtt=300)
    tile = card(rig, near)
    run_to(rig, near, 1000)
    near.move(f"0 hand {tile}", ms=1000)
    rig.clock.run(270)
    far.move(f"1 hand {tile}", ms=970)
    assert hands(rig, near) == [f"1 hand {tile}"]
    assert rig.observations() == [("hand", 1, f"1 hand {tile}", 970), ("beaten", 0, f"0 hand {tile}", 1000)]


@pytest.mark.parametrize(("rtt", "credit"), [(0, 0), (120, 120), (900, CAP_MS)])
def test_a_claim_earns_no_more_than_the_links_delay_or_the_cap(rig, rtt, credit):
    _, far = pair(rig, rtt=rtt)
    run_to(rig, far, 2000)
    far.move(f"1 hand {wrong(rig, far)}", ms=0)
    assert rig.observations()[0][3] == pytest.approx(2000 - credit)


def test_a_right_hand_is_held_no_longer_than_the_cap(rig):
    near, _ = pair(rig, rtt=900)
    run_to(rig, near, 500)
    near.move(f"0 hand {card(rig, near)}", ms=500)
    rig.clock.run(CAP_MS - 1)
    assert hands(rig, near) == []
    rig.clock.run(1)
    assert len(hands(rig, near)) == 1


def test_a_rivals_wrong_hand_does_not_make_yours_stale_and_a_hand_cannot_move(rig):
    near, far = pair(rig)
    prompt, tile = near.view["prompt"], card(rig, near)
    run_to(rig, near, 500)
    far.move(f"1 hand {wrong(rig, far)}")
    assert far.move(f"1 hand {tile}") == "stale"
    assert near.move(f"0 hand {tile}", prompt=prompt) is None
    assert near.view["view"]["scores"] == [1, 0]
    assert near.view["prompt"] != prompt


def test_a_hand_that_arrives_after_the_round_is_noted_once(rig):
    near, far = pair(rig)
    prompt, tile = near.view["prompt"], card(rig, near)
    run_to(rig, near, 500)
    near.move(f"0 hand {tile}")
    rig.clock.run(CAP_MS)
    assert [far.move(f"1 hand {tile}", prompt=prompt, ms=800) for _ in range(2)] == ["stale"] * 2
    assert rig.observations()[1:] == [("beaten", 1, f"1 hand {tile}", 800)]


def test_a_head_start_delays_the_others(rig):
    host = rig.host(MOOS, [{"name": "Ada", "help": {"head_start": 2000}}, {"name": "Ben"}], options=COW)
    assert host.view["race"]["delays"] == [0, 2000]
    run_to(rig, host, 1500)
    assert host.move(f"1 hand {card(rig, host)}", ms=1500) == "early"
    assert host.move(f"0 hand {card(rig, host)}", ms=1500) is None


def test_a_buzz_holds_the_race_and_its_hand_takes_its_time(rig):
    near, far = pair(rig)
    tile = card(rig, near)
    run_to(rig, near, 500)
    near.send("signal", kind="buzz", seat=0, ms=500)
    assert [buzz["seat"] for buzz in far.view["race"]["buzzes"]] == [0]
    rig.clock.run(500)
    far.move(f"1 hand {tile}", ms=1000)
    rig.clock.run(3000)
    near.move(f"0 hand {tile}", ms=4000)
    assert rig.observations()[0] == ("hand", 0, f"0 hand {tile}", 500)
    assert near.view["view"]["scores"] == [1, 0]


def test_a_buzz_with_no_pick_passes(rig):
    near, _ = pair(rig)
    run_to(rig, near, 500)
    near.send("signal", kind="buzz", seat=0, ms=500)
    rig.clock.run(PICK_MS)
    assert hands(rig, near) == ["0 pass"]


def test_only_the_table_passes(rig):
    near, _ = pair(rig)
    run_to(rig, near, 500)
    assert not any("pass" in move for move in near.view["legal"])
    assert near.move("0 pass") == "illegal"
    rig.clock.run(600_000)
    assert hands(rig, near) == []
    near.send("control", action="show_answer")
    assert hands(rig, near) == ["0 pass", "1 pass"]


def test_the_time_limit_passes_and_hearing_the_call_again_costs_none_of_it(rig):
    near, far = pair(rig, settings={"time_limit": 10})
    call_ms = near.view["race"]["call_ms"]
    run_to(rig, near, 9000)
    far.send("signal", kind="again")
    assert {"type": "signal", "kind": "again", "seat": 1} in near.heard
    run_to(rig, near, 10_000 + call_ms - 1)
    assert hands(rig, near) == []
    rig.clock.run(1)
    assert hands(rig, near) == ["0 pass", "1 pass"]
    assert rig.observations()[0] == ("again", 1, None, None)


def test_a_seat_that_is_away_does_not_hold_up_the_round(rig):
    near, far = pair(rig)
    run_to(rig, near, 500)
    far.leave()
    assert [seat["away"] for seat in near.view["seats"]] == [False, True]
    near.move(f"0 hand {wrong(rig, near)}")
    rig.clock.run(AWAY_MS)
    assert hands(rig, near)[1] == "1 pass"


def test_a_restart_reopens_the_race_with_the_hands_already_played(rig):
    near, far = pair(rig)
    run_to(rig, near, 500)
    far.move(f"1 hand {wrong(rig, far)}")
    rig.restart()
    back = rig.again(near)
    assert back.view["opens_in"] >= back.view["race"]["call_ms"] > 0
    assert back.view["asked"] == [0]


def test_in_a_calm_race_children_take_turns_and_the_first_goes_round(rig):
    host = rig.host(MOOS, people(3), options=COW, settings={"calm": True})
    run_to(rig, host, 500)
    assert host.move(f"1 hand {card(rig, host)}") == "illegal"
    host.move(f"0 hand {wrong(rig, host)}")
    assert host.view["asked"] == [1]
    host.move(f"1 hand {wrong(rig, host)}")
    host.move(f"2 hand {card(rig, host)}")
    assert (host.view["view"]["scores"], host.view["asked"]) == ([0, 0, 1], [1])


def test_only_the_spoon_players_device_gets_the_card_and_only_its_taps_are_heard(rig):
    spoon = rig.host(MOOS, [{"name": "Ada"}, {"open": True}, {"bot": "clever"}])
    searcher = rig.guest(spoon.code)
    assert str(spoon.view["private"]["0"]["card"]) == card(rig, spoon)
    assert '"card":' not in json.dumps(searcher.heard)
    searcher.send("signal", kind="tap")
    spoon.send("signal", kind="mistap", counts=[1, 1, 1])
    assert [message for message in spoon.heard if message["type"] == "signal"] == []
    assert searcher.heard[-1] == {"type": "signal", "kind": "mistap", "seat": 0}
    assert rig.observations() == [("mistap", 0, "1 1 1", None)]


def test_a_host_who_taps_sees_the_card_and_the_race_opens_at_once(rig):
    near, far = pair(rig, settings={"host_calls": True})
    assert str(near.view["private"]["host"]["card"]) == card(rig, near) != "mouse"
    assert (far.view["private"], far.view["legal"]) == ({}, [])
    call = near.view["legal"][0]
    assert far.move(call) == "not_yours"
    assert near.move(call) is None
    assert (far.view["opens_in"], far.view["race"]["call_ms"]) == (0, 0)
