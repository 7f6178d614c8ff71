import asyncio
import json
import mimetypes

import httpx
import pytest
from starlette.requests import Request
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from hayloft.cli import main
from hayloft.games import NAMES
from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.server import page_files
from hayloft.server.app import create_app
from hayloft.server.http import raw_body
from hayloft.server.invitations import qr_rows
from hayloft.server.key import HEADER, PASS_HEADER, HouseKey
from hayloft.server.routes import ROUTES
from hayloft.tables import saved, saved_games
from tests.serving import Server
from tests.tables.rig import Device, people

TABLE = {"game": "milk-and-cookies", "seats": [{"name": "Ada"}, {"open": True}]}


class Site:
    """The app with no network, on a clock that moves only when `ms` is set."""

    def __init__(self, folder):
        self.app = create_app(folder, hosts=["Farm.example"])
        self.key = {HEADER: HouseKey(folder).read()}
        self.ms = 0
        self.app.state.registry.clock.now = lambda: self.ms
        self.runner = asyncio.Runner()

    def ask(self, method, path, address="127.0.0.1", **more):
        transport = httpx.ASGITransport(self.app, client=(address, 1))
        client = httpx.AsyncClient(transport=transport, base_url="http://localhost")
        return self.runner.run(client.request(method, path, **more))

    def code(self, *request, **more):
        return self.ask(*request, **more).json().get("code")

    def create(self):
        return self.ask("POST", "/api/tables", json=TABLE).json().values()


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.app.state.registry.close()
    site.runner.close()


def test_only_known_hosts_and_their_own_pages_are_answered(site):
    for host in ["192.168.1.7:80", "[::1]:8000", "LOCALHOST.", "barn.local:1", "farm.example:8000"]:
        assert site.code("GET", "/api/x", headers={"host": host, "origin": f"http://{host}"}) == "not_found"
    for host in ["other.example", "localhost.other.example", "127.0.0.1.example", "a@localhost", ""]:
        assert site.code("GET", "/api/x", headers={"host": host}) == "bad_host"
    for origin in ["null", "http://other.example", "http://localhost:81"]:
        assert site.code("GET", "/api/x", headers={"origin": origin}) == "bad_origin"
    assert site.code("GET", "/api/tables") == "bad_method"


def test_scripts_keep_their_type_whatever_the_system_says(site, tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    monkeypatch.setattr(page_files, "PAGE", tmp_path)
    (tmp_path / "a.js").write_text("")
    headers = site.ask("GET", "/a.js").headers
    assert headers["content-type"].startswith("text/javascript")
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]


def test_the_house_needs_the_key_and_a_new_key_counts_at_once(site, tmp_path, capsys):
    for route in (route for route in ROUTES if route.path.startswith("/api/house/")):
        for method in route.methods - {"HEAD"}:
            assert site.code(method, route.path) == "no_key"
            assert site.code(method, route.path, headers={HEADER: b"\xe9"}) == "bad_key"
    assert site.ask("GET", "/api/house/key", headers=site.key).status_code == 200
    with pytest.raises(SystemExit):
        main(["key", "--new", "--data-dir", str(tmp_path)])
    assert f"/house#key={HouseKey(tmp_path).read()}" in capsys.readouterr().out
    assert site.code("GET", "/api/house/key", headers=site.key) == "bad_key"
    assert (tmp_path / "house-key").stat().st_mode & 0o077 == 0


def test_guessing_is_slowed_but_right_tokens_and_other_addresses_are_not(site):
    code, token = site.create()
    own = {"authorization": f"Bearer {token}"}
    for _ in range(limits.MISSES_BURST):
        assert site.code("GET", f"/api/tables/{code}/record", headers=own) == "not_over"
        assert site.code("POST", "/api/tables/AAAAA/seats", json={}) == "no_table"
    for guess in (code, "AAAAA"):
        assert site.code("POST", f"/api/tables/{guess}/seats", json={}) == "too_many_guesses"
    assert site.code("GET", f"/api/tables/{code}/record", headers=own) == "not_over"
    assert site.ask("GET", "/api/house/key", headers=site.key).status_code == 200
    assert site.code("POST", "/api/tables/AAAAA/seats", "127.0.0.2", json={}) == "no_table"
    site.ms += 1000 / limits.MISSES_A_SECOND + 1
    assert site.ask("POST", f"/api/tables/{code}/seats", json={}).status_code == 201


def test_a_class_that_mistypes_gets_in_and_an_invitation_always_does(site):
    (code, token), (other, _) = site.create(), site.create()

    def enter(code, scanned=""):
        return site.code("POST", f"/api/tables/{code}/onlookers", json={}, headers={PASS_HEADER: scanned})

    for _ in range(30):
        assert [enter(typed) for typed in ("AAAAA", "AAAAB", "AAAAE", "AAAAG")] == ["no_table"] * 4
        assert enter(code) == code
    while enter("AAAAA") == "no_table":
        pass
    own = site.ask(
        "GET", f"/api/tables/{code}/invitation", headers={"authorization": f"Bearer {token}"}
    ).json()
    assert site.ask("GET", f"/api/house/games/{code}/invitation", headers=site.key).json() == own
    address, scanned = own["addresses"][0]["link"].split("#pass=")
    assert own["addresses"][0]["qr"] == qr_rows(own["addresses"][0]["link"])
    assert address.endswith(f"/t/{code}")
    assert enter(code, scanned) == code
    assert {enter(code), enter(code, scanned[::-1]), enter(other, scanned)} == {"too_many_guesses"}


def test_the_socket_checks_origin_and_hides_codes_from_a_guesser(tmp_path):
    with Server(tmp_path) as server:
        code, token = server.create(**TABLE)

        def hello(code, token, **more):
            with connect(
                f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket", proxy=None, **more
            ) as socket:
                socket.send(json.dumps({"type": "hello", "token": token}))
                return json.loads(socket.recv(60))

        with pytest.raises(InvalidStatus, match="403"):
            hello(code, token, origin="http://other.example")
        for guess in (code, "AAAAA"):
            assert any(hello(guess, "wrong")["code"] == "too_many_guesses" for _ in range(500))
        assert hello(code, token)["type"] == "view"
        assert token not in server.log.read_text()


def test_each_limit_has_its_refusal(site, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES_BURST", 3)
    deep = b'{"tables": {}, "x": ' + b"[" * 40 + b"]" * 40 + b"}"
    assert site.code("POST", "/api/tables", content=b" " * 70_000) == "too_large"
    assert (
        site.code("POST", "/api/tables", json={**TABLE, "seats": [{"name": "a" * 41}] * 2}) == "bad_request"
    )
    assert site.code("POST", "/api/summaries", content=deep) == "too_deep"
    assert site.ask("POST", "/api/summaries", json={"tables": {'"' + "[" * 40: ""}}).json() == []
    assert [site.ask("POST", "/api/tables", json=TABLE).status_code for _ in range(2)] == [201, 429]
    with pytest.raises(Refusal, match="must arrive within"):
        site.runner.run(raw_body(Request({"type": "http"}, asyncio.Event().wait), seconds=0))


def test_saved_games_are_paged_taken_over_and_deleted(site):
    made = [tuple(site.create()) for _ in range(saved_games.PAGE + 1)]
    code, old = made[0]
    last = site.ask("GET", "/api/house/games?page=9", headers=site.key).json()
    assert (last["page"], [game["code"] for game in last["games"]]) == (1, [code])
    assert site.code("GET", f"/api/house/games/{code}/record", headers=site.key) == "not_over"
    new = site.ask("POST", f"/api/house/games/{code}/host", headers=site.key, json={}).json()["token"]

    def record(token):
        return site.code("GET", f"/api/tables/{code}/record", headers={"authorization": f"Bearer {token}"})

    assert (record(old), record(new)) == ("bad_token", "not_over")
    site.ask("DELETE", f"/api/house/games/{code}", headers=site.key)
    assert record(new) == "no_table"
    assert site.ask("GET", "/api/house/games", headers=site.key).json()["pages"] == 1


@pytest.mark.parametrize("game", NAMES)
def test_no_message_holds_a_token_a_seed_or_another_seats_view(rig, game):
    host = rig.host(game, [*people(2), {"open": True}])
    guest = rig.guest(host.code)
    rig.play_out(host, guest)
    late = Device(rig, host.code, guest.token)
    setup = saved.load_setup(rig.registry.database, host.code)
    hidden = [host.token, guest.token, "seed", *(seat.holder for seat in setup.seats)]
    for device, own in ((host, {"0", "1", "host"}), (guest, {"2"}), (late, {"2"})):
        said = json.dumps(device.heard)
        assert [secret for secret in hidden if secret in said] == []
        assert {seat for view in device.views for seat in view["private"]} <= own
