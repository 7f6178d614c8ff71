"""The tables need no web server, and the app needs no particular one."""

import subprocess
import sys

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from hayloft.protocol import limits
from hayloft.server.app import create_app
from tests.tables.rig import people

IMPORTS = """
import importlib, pkgutil, sys
import hayloft.tables, hayloft.classroom
for package in (hayloft.tables, hayloft.classroom):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
print(*sorted({"starlette", "uvicorn", "hayloft.tables.registry"} & set(sys.modules)))
"""


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(tmp_path, seed=1, pace=0), base_url="http://localhost") as running:
        yield running


def test_no_module_of_the_tables_or_the_classroom_loads_a_web_server():
    run = subprocess.run([sys.executable, "-c", IMPORTS], capture_output=True, text=True)
    assert run.stdout.split() == ["hayloft.tables.registry"], run.stderr


def test_a_game_is_played_to_its_end_through_starlettes_test_client(client):
    asked = {"game": "milk-and-cookies", "seats": [{"name": "Ada"}, {"bot": "clever"}]}
    code, token = client.post("/api/tables", json=asked).json().values()
    with client.websocket_connect(f"ws://localhost/api/tables/{code}/socket") as socket:
        socket.send_json({"type": "hello", "token": token})
        while not (heard := socket.receive_json()).get("result"):
            assert heard["type"] in ("view", "ping")
            if heard.get("legal"):
                socket.send_json({"type": "move", "prompt": heard["prompt"], "move": heard["legal"][0]})
    record = client.get(f"/api/tables/{code}/record", headers={"authorization": f"Bearer {token}"})
    assert record.json()["result"] == heard["result"]


def test_a_socket_that_says_no_hello_is_told_so_and_closed(client, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.2)
    code = client.post("/api/tables", json={"game": "milk-and-cookies", "seats": people(2)}).json()["code"]
    with client.websocket_connect(f"ws://localhost/api/tables/{code}/socket") as socket:
        assert socket.receive_json()["code"] == "no_hello"
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()


def test_whoever_reads_the_database_finds_the_moves_that_were_still_waiting(rig):
    device = rig.host("milk-and-cookies", people(2))
    rig.clock.run(10_000)
    stored = len(rig.moves(device))
    device.post("move", prompt=device.view["prompt"], move=device.view["legal"][0])
    assert len(rig.moves(device)) == stored
    assert rig.registry.database.rows("SELECT count(*) FROM moves")[0][0] > stored
