"""Putting seats right: in the lobby, and from one game to the next."""

import pytest

from hayloft.protocol import messages
from hayloft.tables import saved_games
from tests.tables.rig import Device, people
from tests.tables.test_joining import MOO, OPEN, YARD, onlooker

COOKIES = "milk-and-cookies"


def control(device, action, **fields):
    return device.send("control", action=action, **fields)


def seats(device, field):
    return [seat[field] for seat in device.view["seats"]]


def test_the_host_adds_seats_up_to_the_games_limit_and_they_outlast_a_restart(rig):
    host = rig.host(YARD, [*people(1), OPEN], arrange=True, options={"scatter": [0.1, 0.6]})
    guest = rig.guest(host.code)
    assert control(guest, "add_seat") == "not_yours"
    assert [control(host, "add_seat") for _ in range(3)] == [None, None, "full"]
    rig.restart()
    host = rig.again(host)
    assert seats(host, "open") == [False, False, True, True]
    assert len(set(seats(host, "animal"))) == 4
    assert host.view["table"]["options"]["scatter"] == [0.1, 0.6, 0.6, 0.6]
    assert len(host.view["view"]["hens"]) == 4


def test_a_freed_seat_keeps_nothing_of_its_child_whose_device_may_sit_again(rig):
    host = rig.host(YARD, [OPEN] * 2, arrange=True)
    guest = rig.guest(host.code, name="Ada", help={"marks": True})
    rig.registry.find(host.code).join(messages.Person("Ben"), "ben", {"scatter": 0.2})
    assert control(guest, "free_seat", seat=1) == "not_yours"
    assert control(host, "free_seat", seat=2) == control(host, "free_seat") == "bad_request"
    control(host, "free_seat", seat=0)
    control(host, "free_seat", seat=1)
    assert (seats(host, "open"), seats(host, "name")) == ([True, True], ["", ""])
    assert not any(seat.get("reserved") or seat["help"]["marks"] for seat in host.view["seats"])
    assert host.view["table"]["options"]["scatter"] == [0.6, 0.6]
    assert rig.again(guest).view["you"] == []


def test_a_child_changes_only_their_own_animal_to_a_free_one_and_only_before_the_start(rig):
    host = rig.host(COOKIES, [*people(1), OPEN, OPEN], arrange=True)
    guest = rig.guest(host.code)
    assert seats(host, "animal") == ["pig", "frog", "cat"]
    assert control(guest, "change_animal", seat=0, animal="owl") == "not_yours"
    assert control(guest, "change_animal", seat=1, animal="pig") == "bad_request"
    control(guest, "change_animal", seat=1, animal="cat")
    control(host, "change_animal", seat=0, animal="owl")
    assert seats(guest, "animal") == ["owl", "cat", "frog"]
    control(host, "start", order=[0, 1])
    for action in ("add_seat", "free_seat", "change_animal"):
        assert control(host, action, seat=1, animal="bear") == "not_ready"


def test_the_host_knows_of_a_child_who_wants_a_seat_until_they_watch_or_leave(rig):
    host = rig.host(COOKIES, [OPEN] * 2, arrange=True)
    first, second = onlooker(rig, host.code), onlooker(rig, host.code)
    assert "seatless" not in host.view
    control(first, "want_seat")
    control(second, "want_seat")
    assert host.view["seatless"] == 2
    control(first, "watch")
    second.leave()
    assert "seatless" not in host.view
    host.leave()
    assert first.view["awaits_host"]


@pytest.mark.parametrize("back_before_the_rematch", [True, False])
def test_a_stand_in_leaves_the_rematch_to_a_child_who_is_back(rig, back_before_the_rematch):
    host = rig.host(COOKIES, [*people(1), OPEN], options={"simple": True})
    child = rig.guest(host.code)
    child.leave()
    control(host, "stand_in", seat=1)
    rig.play_out(host)
    if back_before_the_rematch:
        assert rig.again(child).view["stood_in"] == [1]
    control(host, "rematch")
    code = host.view["next"]
    host = Device(rig, code, host.token)
    assert any(seats(host, "bot")) != back_before_the_rematch
    child = Device(rig, code, child.token)
    assert len(child.view["you"]) == 1
    assert seats(host, "bot") == [None, None]
    assert rig.play_out(host, child)


def test_a_summary_names_the_rematch(rig):
    host = rig.host(COOKIES, [*people(1), OPEN], options={"simple": True})
    child = rig.guest(host.code)
    rig.play_out(host, child)
    control(host, "rematch")
    (summary,) = saved_games.known_to(rig.registry.database, {host.code: child.token})
    assert (summary.next, summary.shared) == (host.view["next"], True)


def test_after_a_pause_the_next_call_waits_for_what_the_screens_have_yet_to_act_out(rig):
    def wait_for_the_second_call(pause_ms):
        host = rig.host(MOO, people(1), screen=True, options={"host_taps": True, "target": 5})
        rig.clock.run(host.view["opens_in"])
        control(host, "show_answer")
        control(host, "pause")
        rig.clock.run(pause_ms)
        control(host, "resume")
        return host.view["opens_in"] - host.view["race"]["call_ms"]

    assert wait_for_the_second_call(60_000) == wait_for_the_second_call(0) > 1000
