"""Seeded bad input for every route and the socket. HAYLOFT_FUZZ multiplies the amount."""

import json
import os
import re
from contextlib import suppress
from random import Random

from starlette.routing import Route
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hayloft.games import NAMES, game_type
from hayloft.server.app import create_app
from hayloft.server.key import HEADER, HouseKey
from tests.serving import Server
from tests.tables.rig import people

AMOUNT = int(os.environ.get("HAYLOFT_FUZZ", "1"))
ODD = [None, True, -1, 0, 1, 63, 2**63, 10**400, 1e308, -0.5, float("nan"), float("inf"), "", "\0", "\ud800"]
ODD += ["²", "a" * 300, "9" * 150, "../..", "0 0", [], {}, [[]], [None, 1], {"a": {}}, "DEEP", "DEEPER"]
ODD_PATHS = ["%00", "%ff", "%ed%a0%80", "a" * 3000, "..%2f..%2fhouse-key", "%20", "a.js"]
MESSAGES = [
    {"type": "hello", "token": "x", "screen": True},
    {"type": "pong", "id": 1},
    *({"type": "move", "prompt": prompt, "move": "0 roll", "ms": 5} for prompt in range(3)),
    *(
        {"type": "signal", "kind": kind, "seat": 0, "ms": 1, "counts": [1]}
        for kind in ("buzz", "mistap", "again")
    ),
    *(
        {"type": "control", "action": action, "order": [1, 0, 2]}
        for action in ("start", "pause", "resume", "rematch", "show_answer")
    ),
]


def spoil(value, rng):
    """Replaces one part, so that the rest gets past the first checks."""
    if isinstance(value, dict | list) and value and rng.random() < 0.93:
        copy = value.copy()
        at = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[at] = spoil(value[at], rng)
        return copy
    return rng.choice(ODD)


def garble(value, rng):
    text = json.dumps(spoil(value, rng) if rng.random() < 0.9 else value)
    text = text.replace('"DEEP"', "[" * 200 + "]" * 200).replace('"DEEPER"', "[" * 5000 + "]" * 5000)
    return rng.choices([text.encode(), text[:-2].encode(), rng.randbytes(20)], [18, 1, 1])[0]


def body(rng):
    game = rng.choice(NAMES)
    options = json.loads(json.dumps(dict(game_type(game)(3, {}).options)))
    table = {
        "game": game,
        "seats": people(3),
        "options": options,
        "settings": {"language": "en", "deck": "pantry"},
    }
    others = {"name": "Ada", "names": ["Ada"], "language": "pl", "tables": {"A": "b"}, "token": "x"}
    return garble(rng.choice([table, {**table, "moves": ["0 roll"]}, others]), rng)


def until(socket, wanted):
    while not wanted(message := json.loads(socket.recv(60))):
        pass
    return message


def test_bad_input_never_breaks_the_server_or_another_table(tmp_path):
    rng, app = Random(AMOUNT), create_app(tmp_path / "routes")
    app.state.registry.close()
    key = HouseKey(tmp_path).read()
    with Server(tmp_path) as server:

        def open_socket(code):
            return connect(
                f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket", proxy=None, max_queue=None
            )

        calm, calm_token = server.create("milk-and-cookies", people(2))
        for route in (route for route in app.routes if isinstance(route, Route)):
            code, token = server.create(rng.choice(NAMES), [*people(2), {"open": True}])
            headers = {HEADER: key, "authorization": f"Bearer {token}"}
            for _ in range((30 if "POST" in route.methods else 10) * AMOUNT):
                path = re.sub(r"\{.*?\}", rng.choice([code, code, rng.choice(ODD_PATHS)]), route.path)
                path += f"?page={rng.choice([*ODD_PATHS, '0', '²'])}"
                method, sent = rng.choice(sorted(route.methods)), body(rng)
                answer = server.http.request(method, path, content=sent, headers=headers)
                assert answer.status_code != 500, (method, path, sent[:500], server.log.read_text())
                assert key not in answer.text

        with open_socket(calm) as bystander:
            bystander.send(json.dumps({"type": "hello", "token": calm_token}))
            view = until(bystander, lambda message: message.get("legal"))
            for _ in range(20 * AMOUNT):
                code, token = server.create(rng.choice(NAMES), people(3), arrange=rng.random() < 0.3)
                with suppress(ConnectionClosed), open_socket(code) as socket:
                    if rng.random() < 0.8:
                        socket.send(json.dumps({"type": "hello", "token": token}))
                    for _ in range(40):
                        sent = garble(rng.choice(MESSAGES), rng)
                        socket.send(sent, text=sent.isascii() and rng.random() < 0.8)
                    socket.ping(ack_on_close=True).wait(60)
            bystander.send(json.dumps({"type": "move", "prompt": view["prompt"], "move": view["legal"][0]}))
            after = until(
                bystander,
                lambda message: message["type"] == "error" or message.get("prompt", 0) > view["prompt"],
            )
            assert after["type"] == "view"
