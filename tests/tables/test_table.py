import json

import pytest

import hayloft
from hayloft.games import NAMES
from hayloft.tables import saved
from hayloft.tables.registry import TURNED_AWAY
from tests.tables.rig import Device, people

COOKIES = "milk-and-cookies"


def milk(rig, device):
    return int([move for move in rig.moves(device) if "milk" in move][-1].split()[-1])


@pytest.mark.parametrize("game", NAMES)
def test_people_and_bots_play_to_a_result_that_the_stored_moves_bear_out(rig, game):
    host = rig.host(game, [{"name": "Ada"}, {"bot": "clever"}, {"open": True}, {"bot": "forgetful"}])
    result = rig.play_out(host, rig.guest(host.code))
    rules = hayloft.new(game, players=4)
    state = rules.start()
    for move in rig.moves(host):
        state = rules.apply(state, rules.parse(move))
    assert rules.turn(state) == (tuple(result["scores"]), tuple(result["winners"]))
    assert host.view["stage"] == "over"


def test_a_move_is_on_disk_before_anyone_hears_of_it(rig):
    host = rig.host(COOKIES, people(2))
    on_disk = []
    host.connection.send = lambda _: on_disk.append(rig.moves(host))
    host.move("0 dunk 1")
    assert "0 dunk 1" in on_disk[0]


def test_a_move_sent_twice_counts_once_and_draws_a_fresh_view(rig):
    host = rig.host(COOKIES, people(2), options={"cowbell": 0})
    prompt, move = host.view["prompt"], f"0 dunk {milk(rig, host)}"
    assert host.move(move, prompt=prompt) is None
    assert host.move(move, prompt=prompt) == "stale"
    assert [message["type"] for message in host.heard[-2:]] == ["error", "view"]
    assert rig.moves(host).count(move) == 1


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("1 dunk 0", "not_yours"),
        ("* milk 0", "not_yours"),
        ("0 dunk 9", "illegal"),
        ("0 moo moo", "malformed"),
    ],
)
def test_a_bad_move_is_named_and_changes_nothing(rig, move, code):
    host = rig.host(COOKIES, [{"name": "Ada"}, {"open": True}])
    rig.guest(host.code)
    assert host.move(move) == code
    assert len(rig.moves(host)) == 1


def test_play_waits_for_the_open_seat(rig):
    host = rig.host(COOKIES, [{"name": "Ada"}, {"open": True}])
    assert (host.view["stage"], host.view["legal"]) == ("lobby", [])
    assert host.move("0 dunk 0") == "not_playing"
    guest = rig.guest(host.code)
    assert (guest.view["you"], guest.view["legal"]) == ([1], [])
    assert len(host.view["legal"]) == 4


def test_the_host_arranges_the_seats_and_each_keeps_its_own_option(rig):
    host = rig.host("zoff-im-huehnerhof", people(2), arrange=True, options={"scatter": [0.2, 0.9]})
    assert host.send("control", action="start", order=[1, 1]) == "bad_request"
    assert host.send("control", action="start", order=[1, 0]) is None
    assert [seat["name"] for seat in host.view["seats"]] == ["Ben", "Ada"]
    assert host.view["table"]["options"]["scatter"] == [0.9, 0.2]


def test_a_wrong_token_is_turned_away(rig):
    code, _ = rig.create(COOKIES, people(2))
    stranger = Device(rig, code, "guess")
    assert ([message["code"] for message in stranger.heard], stranger.closed) == (["bad_token"], TURNED_AWAY)


@pytest.mark.parametrize("game", NAMES)
def test_a_restart_comes_back_to_the_same_position(rig, game):
    host = rig.host(game, people(3))
    for _ in range(7):
        rig.clock.run(10_000)
        if host.view["stage"] != "over":
            assert host.move(host.view["legal"][0]) is None
    rig.clock.run(100)
    rig.restart()
    back = rig.again(host)
    for key in ("prompt", "view", "legal", "private"):
        assert back.view[key] == host.view[key]
    assert back.view["events"] == []


def test_bots_wait_while_nobody_is_there_or_the_game_is_paused(rig):
    code, token = rig.create(COOKIES, [{"bot": "random"}, {"name": "Ada"}])
    rig.clock.run(60_000)
    assert len(saved.load_moves(rig.registry.database, code)) == 1
    host = Device(rig, code, token)
    host.send("control", action="pause")
    rig.clock.run(60_000)
    assert (host.view["stage"], len(rig.moves(host))) == ("paused", 1)
    host.send("control", action="resume")
    rig.clock.run(1000)
    assert host.view["asked"] == [1]


def test_a_bot_waits_for_a_screen_to_act_the_last_move_out(rig):
    host = rig.host(COOKIES, [{"name": "Ada"}, {"bot": "random"}], screen=True)
    host.move(f"0 dunk {(milk(rig, host) + 1) % 4}")
    rig.clock.run(1000)
    assert len(rig.moves(host)) == 2
    rig.clock.run(4000)
    assert rig.moves(host)[2].startswith("1 dunk")


def test_covered_plates_are_in_no_message(rig):
    host = rig.host(COOKIES, people(3), options={"cowbell": 1})
    host.move(f"0 dunk {milk(rig, host)}")
    for message in (host.view, rig.again(host).view):
        assert (message["view"]["plates"], message["view"]["jar"]) == ([1, None, None], None)
        assert message["private"] == {}
        assert "plates" not in json.dumps(message["events"])


def test_a_rematch_keeps_the_tokens_and_the_next_child_starts(rig):
    host = rig.host(COOKIES, [{"name": "Ada"}, {"bot": "random"}, {"open": True}], options={"simple": True})
    guest = rig.guest(host.code)
    assert host.send("control", action="rematch") == "not_playing"
    rig.play_out(host, guest)
    host.send("control", action="rematch")
    code = guest.view["next"]
    guest.send("control", action="rematch")
    assert host.view["next"] == code
    moved = Device(rig, code, guest.token)
    assert (moved.view["you"], moved.view["asked"]) == ([0], [0])
    assert Device(rig, code, host.token).view["you"] == [1]


def test_a_child_keeps_a_lasting_id_that_no_device_is_sent(rig):
    host = rig.host(COOKIES, [{"name": "Ada", "child": "lasting-id"}, {"name": "Ben"}])
    first, second = saved.load_setup(rig.registry.database, host.code).seats
    assert first.child == "lasting-id"
    assert second.child not in (None, "Ben")
    assert "lasting-id" not in json.dumps(host.heard)
