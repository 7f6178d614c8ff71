"""A game that has rules, but no bots, demonstration or encoding yet."""

import subprocess
import sys
from pathlib import Path

import pytest

from hayloft import games
from hayloft.games import module_for
from tests.games import nim

SCRIPT = """
from tests.games import nim
nim.register()
import pyspiel, hayloft.gymnasium, hayloft.openspiel, hayloft.pettingzoo
from hayloft.bots import bot_type, levels
from hayloft.encodings import encoding_of
from hayloft.simulation import Simulation

print(pyspiel.load_game("hayloft_moos_code").num_players())
game = hayloft.new("nim")
for attempt in (
    lambda: levels("nim"),
    lambda: bot_type("nim", "clever"),
    lambda: Simulation(game, ["random"]),
    lambda: encoding_of(game),
    lambda: hayloft.pettingzoo.env("nim"),
    lambda: hayloft.gymnasium.env("nim"),
    lambda: pyspiel.load_game("hayloft_nim"),
):
    try:
        attempt()
    except hayloft.BadOption as error:
        print(str(error).partition(":")[0])
"""


def test_it_is_refused_clearly_and_the_other_games_still_load():
    run = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, cwd=Path(__file__).parents[2]
    )
    expected = ["3", *["nim has no bots yet"] * 3, *["nim has no encoding yet"] * 4]
    assert run.stdout.splitlines() == expected, run.stderr


def test_a_module_that_lacks_an_import_is_not_taken_for_a_missing_one(tmp_path, monkeypatch):
    (tmp_path / "half_made").mkdir()
    (tmp_path / "half_made" / "moos_code.py").write_text("import no_such_library")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ModuleNotFoundError, match="no_such_library"):
        module_for("moos-code", "half_made", "bots")


@pytest.mark.anyio
@pytest.mark.parametrize("as_package", [False, True])
async def test_the_routes_refuse_what_it_lacks_and_serve_the_rest(house, monkeypatch, tmp_path, as_package):
    monkeypatch.setitem(sys.modules, "hayloft.games.nim", nim)
    monkeypatch.setitem(games._REGISTRY, "nim", "Nim")
    if as_package:
        monkeypatch.setattr(nim, "__path__", [str(tmp_path)], raising=False)

    async def post(path, **body):
        return await house.post(f"http://localhost/api/{path}", json={"game": "nim", **body})

    with_bot = await post("tables", seats=[{"name": "Ada"}, {"bot": "clever"}])
    assert (with_bot.status_code, with_bot.json()["message"][:19]) == (400, "nim has no bots yet")
    shown = await post("demonstration")
    assert (shown.status_code, shown.json()["message"]) == (404, "nim has no demonstration yet")
    assert (await post("tables", seats=[{"name": "Ada"}, {"name": "Ben"}])).status_code == 201
