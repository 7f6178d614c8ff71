import json
import socket
from random import Random

import pytest
from websockets.client import ClientProtocol
from websockets.sync.client import connect
from websockets.uri import parse_uri

from benchmarks import kills
from benchmarks.race import JITTER_MS, MARGIN_MS, SLOWEST_MS, ServerClock
from hayloft.tables.connection import GOING_AWAY, PING_MS, SILENCE_MS
from hayloft.tables.referee import CAP_MS
from tests.server.test_routes import next_view
from tests.serving import Server
from tests.tables.rig import Device, people
from tests.tables.test_race import COW, MOOS, card, hands, run_to

COOKIES = "milk-and-cookies"
ONE_OPEN = [{"name": "Ada"}, {"open": True}]


def away(view):
    return [seat["away"] for seat in view["seats"]]


def test_an_old_socket_that_closes_late_does_not_evict_the_new_one(rig):
    old = rig.host(COOKIES, ONE_OPEN)
    guest = rig.guest(old.code)
    new = rig.again(old)
    old.leave()
    assert away(guest.view) == [False, False]
    assert new.move(new.view["legal"][0]) is None and new.view["events"]
    new.leave()
    assert away(guest.view) == [True, False]


def test_two_tabs_with_one_token_are_one_player(rig):
    tab = rig.host(COOKIES, ONE_OPEN)
    rig.guest(tab.code)
    other = rig.again(tab)
    prompt, move = tab.view["prompt"], tab.view["legal"][0]
    assert tab.move(move) is None
    assert other.view == tab.view and other.view["you"] == [0]
    assert other.move(move, prompt=prompt) == "stale"
    assert hands(rig, tab) == [move]


def test_a_screen_that_falls_silent_is_shown_as_away(rig):
    asleep = rig.host(COOKIES, ONE_OPEN, rtt=None, screen=True)
    guest = rig.guest(asleep.code)
    rig.clock.run(SILENCE_MS + PING_MS)
    assert asleep.closed == GOING_AWAY and away(guest.view) == [True, False]


def test_a_socket_that_never_reads_is_cut_off_and_holds_nobody_up(tmp_path):
    with Server(tmp_path) as server, socket.socket() as deaf:
        server.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        code, token = server.create(COOKIES, ONE_OPEN)
        guest = server.request("POST", f"/api/tables/{code}/seats", json={"name": "Ben"}).json()["token"]
        url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket"
        deaf.connect(("127.0.0.1", server.port))
        protocol = ClientProtocol(parse_uri(url))
        protocol.send_request(protocol.connect())
        deaf.sendall(b"".join(protocol.data_to_send()))
        while not protocol.events_received():
            protocol.receive_data(deaf.recv(4096))
        protocol.send_text(json.dumps({"type": "hello", "token": guest}).encode())
        deaf.sendall(b"".join(protocol.data_to_send()))
        with connect(url, proxy=None) as host:
            host.send(json.dumps({"type": "hello", "token": token}))
            while away(view := next_view(host))[1]:
                pass
            for _ in range(5000):
                action = "pause" if view["stage"] == "playing" else "resume"
                host.send(json.dumps({"type": "control", "action": action}))
                if away(view := next_view(host))[1]:
                    break
            assert away(view) == [False, True]


def fail(*_):
    raise RuntimeError("hay fever")


def test_a_bot_that_cannot_choose_still_plays(rig, monkeypatch, caplog):
    device = rig.host(COOKIES, [{"name": "Ada"}, {"bot": "clever"}], options={"simple": True})
    monkeypatch.setattr(type(rig.registry.find(device.code).match.bots[1]), "choose", fail)
    assert rig.play_out(device) and "hay fever" in caplog.text


def test_a_failure_in_one_tables_timer_spares_the_others_and_its_own_moves(rig, monkeypatch):
    broken, sound = (rig.host(COOKIES, [{"bot": "clever"}] * 2) for _ in range(2))
    match = rig.registry.find(broken.code).match
    monkeypatch.setattr(type(match.bots[0]), "observe", lambda bot, _: bot is match.bots[0] and fail())
    with pytest.raises(RuntimeError, match="hay fever"):  # an event loop logs this and carries on
        rig.clock.run(1000)
    monkeypatch.undo()
    assert rig.play_out(sound)
    assert rig.moves(broken) == [str(move) for move in match.moves]
    assert rig.play_out(rig.again(broken))


def test_three_kills_lose_nothing_that_was_shown(tmp_path):
    tally = kills.trial(tmp_path, kills=3, tables=3, seed=1)
    assert tally["views shown"] and tally["tables"] >= 3
    assert tally["views lost"] == tally["tables unreadable"] == 0


def test_the_kill_trial_notices_a_lost_move(rig):
    device = rig.host(COOKIES, people(2))
    device.move(device.view["legal"][0])
    party = kills.Party(device.code, [], device.views)
    assert kills.unsaved(rig.registry.database, party) == 0
    rig.registry.database.rows("DELETE FROM moves WHERE number = (SELECT max(number) FROM moves)")
    assert kills.unsaved(rig.registry.database, party) == 1


class FarDevice(Device):
    """Behind a link that delays every message and keeps their order, with a clock of its own."""

    def __init__(self, rig, code, token, rtt, rng, pong_delay=0):
        self.rng, self.leg, self.pong_delay = rng, rtt / 2, pong_delay
        self.skew, self.estimate, self.due = rng.uniform(-1e6, 1e6), ServerClock(), {"up": 0, "down": 0}
        super().__init__(rig, code, token)

    def _carry(self, way, action):
        now = self.rig.clock.now()
        self.due[way] = max(self.due[way] + 1e-6, now + self.leg + self.rng.uniform(0, JITTER_MS))
        self.rig.clock.after(self.due[way] - now, action)

    def post(self, type, **fields):
        self._carry("up", lambda: Device.post(self, type, **fields))

    def _receive(self, text):
        self._carry("down", lambda: self._arrive(json.loads(text)))

    def _arrive(self, message):
        arrived = self.rig.clock.now() + self.skew
        if message["type"] == "ping":
            self.estimate.hear(message, arrived)
            self.rig.clock.after(self.pong_delay, lambda: self.post("pong", id=message["id"]))
            return
        self.heard.append(message)
        if "race" in message:
            self.opening = self.estimate.opening(message, arrived)

    def touch(self, **fields):
        """Returns when the hand will reach the server."""
        move = f"{self.view['you'][0]} hand {card(self.rig, self)}"
        ms = self.rig.clock.now() + self.skew - self.opening
        self.post("move", **{"prompt": self.view["prompt"], "move": move, "ms": ms, **fields})
        return self.due["up"]


def far_pair(rig, rtts, rng, pong_delay=0):
    host = rig.host(MOOS, ONE_OPEN, options=COW, arrange=True)
    guest = rig.guest(host.code)
    pair = [
        FarDevice(rig, host.code, each.token, rtt, rng, pong_delay)
        for each, rtt in zip((host, guest), rtts, strict=True)
    ]
    guest.leave()
    rig.clock.run(3000)
    host.send("control", action="start")
    host.leave()
    rig.clock.run(500)
    return pair


def test_a_hand_30_ms_quicker_wins_99_races_in_100_where_arrival_would_not(rig):
    rng, won, arrived_first = Random(1), 0, 0
    for _ in range(200):
        pair = far_pair(rig, rng.sample([0, rng.uniform(0, SLOWEST_MS)], 2), rng)
        for _ in range(5):
            quick, slow = rng.sample(pair, 2)
            played = len(hands(rig, quick))
            run_to(rig, quick, rng.uniform(500, 1200))
            arrives = quick.touch()
            rig.clock.run(MARGIN_MS)
            arrived_first += arrives < slow.touch()
            rig.clock.run(1000)
            won += int(hands(rig, quick)[played].split()[0]) in quick.view["you"]
        for device in pair:
            device.leave()
    assert won >= 990 and arrived_first < 700


@pytest.mark.parametrize(("pong_delay", "least", "most"), [(0, 0, 2 * JITTER_MS), (1000, 300, CAP_MS)])
def test_a_device_that_claims_0_ms_gains_no_more_than_its_delay_or_the_cap(rig, pong_delay, least, most):
    liar, _ = far_pair(rig, [0, 0], Random(1), pong_delay)
    run_to(rig, liar, 2000)
    liar.touch(ms=0)
    rig.clock.run(1000)
    assert least < 2000 - rig.observations()[0][3] <= most
