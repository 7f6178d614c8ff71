import io
import json
import sys

import pytest

import hayloft
from hayloft.cli import main
from hayloft.encodings import encoding_of
from hayloft.games import NAMES
from hayloft.simulation import Simulation


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command line in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", NAMES)
def test_simulated_records_replay_to_the_same_wins_and_an_altered_one_is_refused(run, tmp_path, name):
    players = encoding_of(hayloft.new(name)).tables[-1]
    summary = json.loads(
        run(f"simulate {name} --players {players} --games 12 --records games.jsonl --json")[1]
    )
    status, out, _ = run("replay games.jsonl --json")
    winners = [json.loads(line)["winners"] for line in out.splitlines()]
    assert (status, summary["games"], len(winners)) == (0, 12, 12)
    shares = [sum(1 / len(won) for won in winners if seat in won) / 12 for seat in range(players)]
    assert summary["wins"] == pytest.approx(shares)

    file = tmp_path / "games.jsonl"
    records = [json.loads(line) for line in file.read_text().splitlines()]
    altered = records[2]["moves"][1] = "9" + records[2]["moves"][1][1:]
    file.write_text("\n".join(map(json.dumps, records)))
    status, _, error = run("replay games.jsonl")
    assert status == 1
    assert "games.jsonl: line 3: move 2" in error
    assert altered in error


def test_a_game_depends_on_the_seed_and_its_number_alone():
    def simulation(seed):
        return Simulation(hayloft.new("milk-and-cookies"), ["forgetful"], seed)

    series = [played.moves for played in map(simulation(1).play, range(3))]
    assert simulation(1).play(2).moves == series[2] != series[1]
    assert simulation(2).play(1).moves not in series


def test_the_bots_named_fill_the_seats_and_options_are_json(run):
    line = "simulate zoff-im-huehnerhof --games 2 --bots random,clever,random --option scatter=[0,1,2]"
    summary = json.loads(run(line + " --json")[1])
    assert (summary["players"], summary["options"]["scatter"]) == (3, [0, 1, 2])
    assert ["1", "clever", f"{summary['wins'][1]:.1%}"] in [
        row.split()[:3] for row in run(line)[1].split("\n")
    ]


def test_games_that_are_cut_off_are_counted_apart_and_replay_as_unfinished(run):
    summary = json.loads(run("simulate milk-and-cookies --games 2 --max-moves 5 --records r --json")[1])
    assert (summary["games"], summary["cut_off"], summary["wins"]) == (2, 2, [0, 0])
    assert run("replay r --json") == (0, '{"scores": null, "winners": null}\n' * 2, "")
    assert run("replay r")[1] == "milk-and-cookies, 5 moves: unfinished\n" * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("replay missing.json", "cannot read missing.json"),
        ("replay .", "cannot read ."),
        ("simulate chess", "no game 'chess'"),
        ("simulate moos-code --players 9", "players must be"),
        ("simulate moos-code --games 0", "--games must be"),
        ("simulate moos-code --workers 0", "--workers must be"),
        ("simulate moos-code --chart wins.gif", ".png, .svg or .pdf"),
        ("simulate moos-code --chart nowhere/wins.png", "cannot write nowhere"),
        ("simulate moos-code --bots sly", "no bot 'sly'"),
        ("simulate moos-code --players 3 --bots clever,random", "2 bots for 3 players"),
        ("simulate moos-code --option ordered", "name=value"),
        ("simulate moos-code --option ordered=yes", "'ordered' must be JSON"),
        ("simulate moos-code --option players=3", "no option 'players'"),
        ("simulate milk-and-cookies --option cowbell=NaN", "cowbell must be"),
        ("simulate moos-code --records nowhere/games.jsonl", "cannot write nowhere"),
    ],
)
def test_bad_input_ends_in_one_line_that_names_the_cause(run, line, cause):
    status, out, error = run(line)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert cause in error


def test_a_refused_simulation_leaves_the_records_file_alone(run, tmp_path):
    (tmp_path / "kept").write_text("earlier games")
    assert run("simulate moos-code --bots sly --records kept")[0] == 1
    assert (tmp_path / "kept").read_text() == "earlier games"


def test_a_huge_file_or_stream_is_refused_without_reading_it_all(run, tmp_path, monkeypatch):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(256 * 1024**2 + 1)
    assert run("replay huge") == (1, "", "hayloft: huge: a file of records may be at most 256 MB; split it\n")
    monkeypatch.setattr("hayloft.cli.replay.FILE_BYTES", 1024**2)
    stream = io.BytesIO(b" " * 3 * 1024**2)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    assert "at most 1 MB" in run("replay -")[2]
    assert stream.tell() == 1024**2 + 1
