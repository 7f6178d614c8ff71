import pytest

from hayloft.protocol import messages
from hayloft.tables.setup import fingerprint, new_token
from tests.serving import Server
from tests.tables.rig import Device, people

COOKIES, MOO, YARD = "milk-and-cookies", "moos-code", "zoff-im-huehnerhof"
OPEN = {"open": True}


def onlooker(rig, code):
    token = new_token()
    rig.registry.find(code).welcome(fingerprint(token))
    return Device(rig, code, token)


def test_an_onlooker_gets_no_secret_and_no_say_and_follows_a_rematch(rig):
    host = rig.host(MOO, people(3), options={"target": 1})
    watcher = onlooker(rig, host.code)
    assert host.view["private"]
    assert watcher.send("control", action="pause") == "not_yours"
    rig.play_out(host)
    assert not any(view["private"] or view["legal"] for view in watcher.views)
    watcher.leave()
    host.send("control", action="rematch")
    assert Device(rig, rig.again(watcher).view["next"], watcher.token).view["stage"] == "playing"


def test_the_start_drops_open_seats_only_if_enough_players_remain(rig):
    host = rig.host(YARD, [OPEN] * 4, arrange=True)
    rig.guest(host.code, name="Ada")
    assert host.send("control", action="start", order=[0]) == "not_ready"
    rig.registry.find(host.code).join(messages.Person("Ben"), "ben", {"scatter": 0.2})
    assert host.send("control", action="start", order=[1, 0]) is None
    assert [seat["name"] for seat in host.view["seats"]] == ["Ben", "Ada"]
    assert host.view["table"]["options"]["scatter"] == [0.2, 0.6]


def test_a_bot_takes_over_in_mid_race_and_its_hands_are_not_noted_as_the_childs(rig):
    host = rig.host(MOO, [OPEN], options={"host_taps": True, "target": 2})
    child = rig.guest(host.code)
    assert child.send("control", action="stand_in", seat=0) == "not_yours"
    assert host.view["race"]
    host.send("control", action="stand_in", seat=0, bot="clever")
    assert rig.play_out(host)["winners"] == [0]
    host.send("control", action="hand_back", seat=0)
    assert [kind for kind, *_ in rig.observations()] == ["stand_in", "hand_back"]
    rig.restart()
    assert rig.again(child).view["you"] == [0]


def test_a_reopened_seat_keeps_its_child_and_leaves_the_old_token(rig):
    host = rig.host(COOKIES, [OPEN, {"bot": "clever"}])
    old = rig.guest(host.code, name="Ada", child="ada", help={"marks": True})
    host.send("control", action="reopen", seat=0)
    new = rig.guest(host.code, name="Other", child="other")
    seat = rig.registry.find(host.code).setup.seats[0]
    assert (seat.name, seat.child, seat.help.marks) == ("Ada", "ada", True)
    assert (old.view["you"], new.view["you"]) == ([], [0])
    assert old.move(new.view["legal"][0]) == "not_yours"


@pytest.mark.parametrize("seat", [None, 1, 9])
def test_only_a_childs_seat_can_be_handed_over(rig, seat):
    host = rig.host(COOKIES, [*people(1), {"bot": "clever"}])
    assert host.send("control", action="reopen", seat=seat) == "bad_request"


def test_one_token_takes_a_seat_for_each_child_and_only_the_host_invites(tmp_path):
    with Server(tmp_path) as server:
        code, host = server.create(COOKIES, [OPEN] * 3)

        def ask(method, route, token, **body):
            headers = {"authorization": f"Bearer {token}"}
            return server.request(method, f"/api/tables/{code}/{route}", headers=headers, **body).json()

        token = ask("POST", "onlookers", "none", json={})["token"]
        assert ask("POST", "onlookers", "none", json={"tokens": ["stale", token]})["token"] == token
        assert [ask("POST", "seats", token, json={"child": child})["seat"] for child in "aab"] == [0, 0, 1]
        assert ask("GET", "invitation", token)["code"] == "not_yours"
        invitation = ask("GET", "invitation", host)
        assert [address["url"] for address in invitation["addresses"]] == [f"{server.url}/t/{code}"]
        assert not invitation["reachable"]
