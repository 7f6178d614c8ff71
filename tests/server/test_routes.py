import json

import pytest
from websockets.sync.client import connect

from hayloft.engine.record import replay
from hayloft.games import game_type
from tests.serving import Server
from tests.tables.rig import people

COOKIES = "milk-and-cookies"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("routes")) as running:
        yield running


def next_view(socket):
    while (message := json.loads(socket.recv(60)))["type"] != "view":
        assert message["type"] == "ping"
    return message


def test_a_program_plays_a_bot_over_the_socket_and_gets_the_record_only_at_the_end(server):
    code, token = server.create(COOKIES, [{"name": "Ada"}, {"bot": "clever"}], options={"simple": True})
    path, bearer = f"/api/tables/{code}/record", {"authorization": f"Bearer {token}"}
    assert server.request("GET", path, headers=bearer).status_code == 409
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        while not (view := next_view(socket))["result"]:
            if view["legal"]:
                socket.send(json.dumps({"type": "move", "prompt": view["prompt"], "move": view["legal"][0]}))
    assert server.request("GET", path).status_code == 401
    assert server.request("GET", path, headers={"authorization": "Bearer guess"}).status_code == 403
    record = server.request("GET", path, headers=bearer).json()
    assert record["result"] == view["result"]
    played = replay(record, game_type)
    assert list(played.game.turn(played.state).scores) == view["result"]["scores"]


def test_an_open_seat_is_taken_once_by_a_code_typed_carelessly(server):
    code, _ = server.create(COOKIES, [{"name": "Ada"}, {"open": True}])
    typed = f" {code[:2].lower()} {code[2:]}"
    first, second = (server.request("POST", f"/api/tables/{typed}/seats", json={"name": "Ben"}) for _ in "12")
    assert (first.status_code, first.json()["seat"]) == (201, 1)
    assert (second.status_code, second.json()["code"]) == (409, "full")
    assert server.request("POST", "/api/tables/NONE/seats", json={"name": "Ben"}).status_code == 404


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"game": "chess", "seats": people(2)}, "chess"),
        ({"game": COOKIES, "seats": people(5)}, "players"),
        ({"game": COOKIES, "seats": people(2), "options": {"cowbell": 2}}, "cowbell"),
        ({"game": COOKIES, "seats": people(2), "options": {"players": 2}}, "players"),
        ({"game": COOKIES, "seats": [{"name": "Ada"}, {"bot": "wizard"}]}, "wizard"),
        ({"game": COOKIES, "seats": [{"name": "Ada"}, {}]}, "seat 1"),
        ({"game": COOKIES, "seats": [{"name": "A" * 41}, {"open": True}]}, "name"),
        ({"game": "moos-code", "seats": people(3), "settings": {"language": "xx"}}, "xx"),
        ({"game": COOKIES}, "seats"),
    ],
)
def test_a_bad_table_is_refused_by_name(server, body, named):
    answer = server.request("POST", "/api/tables", json=body)
    assert answer.status_code == 400
    assert named in answer.json()["message"]


def test_summaries_list_only_the_tables_whose_tokens_are_shown(server):
    (mine, token), (other, _) = server.create(COOKIES, people(2)), server.create(COOKIES, people(2))
    found = server.request(
        "POST", "/api/summaries", json={"tables": {mine: token, other: token, "X": ""}}
    ).json()
    assert [(each["code"], each["stage"], each["seats"][0]["name"]) for each in found] == [
        (mine, "playing", "Ada")
    ]


@pytest.mark.parametrize(
    "path", ["/%2e%2e/app.py", "/assets/%2e%2e/%2e%2e/app.py", "/%00.js", "/api/nothing"]
)
def test_only_the_pages_own_files_are_served(server, path):
    assert server.request("GET", path).status_code == 404
