import json
from random import Random

import pytest

import hayloft
from hayloft.engine.game import Chance, Over
from hayloft.engine.playout import MOVE_LIMIT, draw
from hayloft.engine.record import make_record
from hayloft.games import NAMES
from hayloft.protocol import limits

pytestmark = pytest.mark.anyio
API = "http://localhost/api"


def random_record(name, seed=0, **options):
    game, rng, moves = hayloft.games.new(name, **options), Random(seed), []
    state = game.start()
    while not isinstance(turn := game.turn(state), Over):
        by_chance = isinstance(turn, Chance)
        moves.append(draw(turn, rng) if by_chance else rng.choice(game.legal(state, turn.seats[0])))
        state = game.apply(state, moves[-1])
    return make_record(game, moves, state)


async def send(house, *records, **query):
    return await house.post(f"{API}/replay", params=query, content="\n".join(map(json.dumps, records)))


@pytest.mark.parametrize("name", NAMES)
async def test_a_replay_holds_every_move_of_a_random_game_and_ends_with_its_result(house, name):
    record = random_record(name)
    reel = (await send(house, record)).json()["reel"]
    assert [move for step in reel["backstage"] for move in step["moves"]] == record["moves"]
    assert len(reel["backstage"]) == len(reel["views"])
    assert reel["views"][-1]["result"] == record["result"]
    assert not any(seat["open"] for seat in reel["views"][0]["seats"])


async def test_a_replay_shows_the_milk_and_the_covered_plates(house):
    moves = ["* milk 2", "0 dunk 2", "* cowbell", "0 swap 1", "* milk 0"]
    record = {"format": 1, "game": "milk-and-cookies", "players": 2, "moves": moves}
    assert [step["secrets"] for step in (await send(house, record)).json()["reel"]["backstage"]] == [
        {"milk": 2, "plates": [0, 0], "jar": 17},
        {"milk": None, "plates": [1, 0], "jar": 16},
        {"milk": 0, "plates": [0, 1], "jar": 16},
    ]


async def test_a_file_gets_a_deck_that_fits_any_tiles_and_shows_the_card(house):
    tiles = [[1, 5, 12], [4, 4, 7]]
    reel = (await send(house, random_record("moos-code", tiles=tiles), language="pl")).json()["reel"]
    deck, first = reel["views"][0]["table"]["deck"], reel["backstage"][0]
    assert [[len(deck["words"][word]["syllables"]) for word in tile] for tile in deck["tiles"]] == tiles
    assert first["moves"] == [f"* card {first['secrets']['card']}"]


async def test_a_file_lists_its_games_and_any_can_be_chosen(house):
    records = [random_record("milk-and-cookies"), random_record("moos-code")]
    listed = (await send(house, *records)).json()["games"]
    assert listed == [{"game": each["game"], "scores": each["result"]["scores"]} for each in records]
    assert (await send(house, *records, game=2)).json()["reel"]["views"][0]["table"]["game"] == "moos-code"
    assert "games are 1 to 2" in (await send(house, *records, game=3)).json()["message"]


async def test_a_bad_file_is_refused_by_its_line_and_move(house):
    good = random_record("milk-and-cookies")
    said = (await send(house, good, good | {"moves": ["* milk 1", "1 dunk 1"]})).json()
    assert said["code"] == "bad_record"
    assert said["message"].startswith("line 2: move 2: '1 dunk 1' is illegal")


@pytest.mark.parametrize("limit", ["RECORD_FILE_BYTES", "RECORD_FILE_GAMES", "REPLAY_MOVES", "REPLAYS"])
async def test_each_limit_refuses(house, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 0)
    said = (await send(house, random_record("milk-and-cookies"))).json()
    assert said["code"] == ("busy" if limit == "REPLAYS" else "too_large")


def test_a_game_that_a_simulation_cuts_off_is_not_too_long():
    assert limits.REPLAY_MOVES >= MOVE_LIMIT


async def test_a_table_in_play_keeps_its_secrets(house):
    table = {"game": "milk-and-cookies", "seats": [{"name": "Ada"}, {"name": "Ben"}]}
    made = (await house.post(f"{API}/tables", json=table)).json()
    address = f"{API}/tables/{made['code']}/replay"
    answers = [
        await house.get(address, headers={"authorization": f"Bearer {made['token']}"}),
        await house.get(f"games/{made['code']}/replay"),
        await house.get(address, headers={"authorization": "Bearer wrong"}),
        await house.post(f"{API}/views", json=table | {"moves": ["* milk 1"]}),
    ]
    assert [each.json().get("code") for each in answers] == ["not_over", "not_over", "bad_token", None]
    assert "backstage" not in answers[-1].json()
