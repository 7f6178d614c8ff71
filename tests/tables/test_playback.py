from collections import Counter
from random import Random

import msgspec
import pytest

import hayloft
from hayloft.games import NAMES
from hayloft.protocol import messages
from hayloft.server.routes.playback import MOST_MOVES
from hayloft.tables.demonstrations import DemonstrationRequest, demonstrate
from hayloft.tables.playback import make_playback
from hayloft.tables.setup import new_setup
from tests.serving import Server

COOKIES, YARD, MOO = "milk-and-cookies", "zoff-im-huehnerhof", "moos-code"


def setup(game, players=2):
    return new_setup(messages.NewTable(game, [messages.SeatRequest(name="Ada")] * players), "", Random(0))


def shown(game, **options):
    reel = demonstrate(DemonstrationRequest(game, options))
    return [event for view in reel.views for event in view.events]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("reel")) as running:
        yield running


@pytest.mark.parametrize("language", ["en", "pl", "de"])
@pytest.mark.parametrize("game", NAMES)
def test_every_move_of_a_demonstration_is_on_offer_in_the_view_before_it(game, language):
    reel = demonstrate(DemonstrationRequest(game, language=language))
    assert reel.moves
    assert reel.views[0].table.game == game
    for view, move in zip(reel.views[:-1], reel.moves, strict=True):
        assert move in view.legal


def test_the_cookie_demonstration_swaps_plates_unless_the_game_is_the_simple_one():
    usual = ["dunk", "dunk", "moo", "milk", "dunk", "cowbell", "swap", "milk"]
    assert [event["type"] for event in shown(COOKIES)] == usual
    assert [event["type"] for event in shown(COOKIES, simple=True)] == usual[:6] + usual[7:]


def test_the_yard_demonstration_pecks_meets_the_fox_and_goes_home():
    forage, flee = (event for event in shown(YARD) if event["type"] == "walk")
    assert sum(step["grains"] for step in forage["steps"]) == 2
    assert forage["ending"]["fox"]
    assert flee["steps"][-1]["to"] == "home"


def test_the_kitchen_demonstration_finds_a_tile_and_the_mouse():
    hands = [(event["tile"], event["right"]) for event in shown(MOO) if event["type"] == "hand"]
    assert hands == [(2, True), ("mouse", True)]


def test_an_onlookers_reel_does_not_depend_on_where_the_milk_hides():
    one, other = (make_playback(setup(COOKIES), [f"* milk {glass}", "0 dunk 0"]) for glass in (1, 2))
    assert msgspec.json.encode(one) == msgspec.json.encode(other)
    assert [(view.you, view.legal, view.asked) for view in one.views] == [([], [], [0]), ([], [], [1])]


def test_a_race_opens_after_its_call_and_stays_open_after_a_wrong_hand():
    _, called, missed = make_playback(setup(MOO, 3), ["* card 0", "0 tap 1 1 2", "1 hand 5"]).views
    assert called.opens_in > called.race.call_ms == 8 * 500
    assert (missed.prompt, missed.opens_in) == (called.prompt, 0)


def test_a_rolled_throw_lands_by_the_odds_of_the_rules():
    game, yard, dice = hayloft.new(YARD), setup(YARD), Random(1)
    chance = game.turn(game.apply(game.start(), game.parse("0 throw 5,5")))
    odds = dict(zip(map(str, chance.moves), chance.odds, strict=True))
    ends = Counter(
        make_playback(yard, ["0 throw 5,5"], dice=dice).views[-1].events[-1].get("at") for _ in range(500)
    )
    assert ends["5,5"] / 500 == pytest.approx(odds["* land 5,5"], abs=0.07)
    assert ends[None] / 500 == pytest.approx(odds["* miss"], abs=0.07)


def views(server, **more):
    body = {"game": YARD, "seats": [{"name": "Ada"}, {"name": "Ben"}], **more}
    return server.request("POST", "/api/views", json=body)


@pytest.mark.parametrize(("roll", "events"), [(False, 1), (True, 2)])
def test_the_route_rolls_only_when_asked(server, roll, events):
    reel = views(server, moves=["0 throw 3,3"], roll=roll).json()
    assert reel["moves"] == ["0 throw 3,3"]
    assert len(reel["views"][1]["events"]) == events


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"moves": ["0 throw 3,3", "0 stay"]}, "illegal", "move 2"),
        ({"moves": ["hop"]}, "malformed", "move 1"),
        ({"moves": ["* miss"] * (MOST_MOVES + 1)}, "bad_request", "moves"),
        ({"game": "chess"}, "bad_request", "chess"),
        ({"options": {"slats": 0}}, "bad_request", "slats"),
    ],
)
def test_a_bad_request_for_views_is_refused_with_its_cause(server, body, code, cause):
    answer = views(server, **body)
    assert (answer.status_code, answer.json()["code"]) == (400, code)
    assert cause in answer.json()["message"]


def test_there_is_no_demonstration_of_an_unknown_game(server):
    answer = server.request("POST", "/api/demonstration", json={"game": "chess"})
    assert answer.status_code == 400
    assert "there is no game" in answer.json()["message"]
