import json

import pytest

from hayloft import BadRecord
from hayloft.engine.record import make_record, replay_file
from hayloft.games import game_type

FINISHED = {
    "format": 1,
    "game": "moos-code",
    "players": 3,
    "options": {"target": 1},
    "moves": ["* card 7", "0 tap 4 1 3", "1 hand 7"],
    "result": {"scores": [0, 1, 0], "winners": [1]},
}
LINE = json.dumps(FINISHED)
PRETTY = json.dumps(FINISHED, indent=2)


def read(data):
    return [make_record(*played) for played in replay_file(data, game_type)]


def changed(**fields):
    return json.dumps(FINISHED | fields).encode()


def without(key):
    return json.dumps({name: value for name, value in FINISHED.items() if name != key}).encode()


def test_a_reader_fills_in_defaults_and_ignores_unknown_keys():
    (record,) = read(changed(note="Zażółć"))
    assert (record["rules"], record["result"]) == (1, FINISHED["result"])
    assert list(record["options"]) == ["target", "ordered", "mouse_penalty", "host_taps", "tiles", "cards"]
    assert "note" not in record


def test_a_record_that_states_no_result_gets_the_true_one():
    assert read(without("result"))[0]["result"] == FINISHED["result"]


SAVED = {
    "lines": f"{LINE}\n{LINE}\n".encode(),
    "crlf and blank lines": f"\r\n{LINE}\r\n\r\n{LINE}".encode(),
    "cr": f"{LINE}\r{LINE}".encode(),
    "pretty": f"{PRETTY}\n{PRETTY}".encode(),
    "whole numbers with a point": changed(format=1.0, players=3.0, options={"target": 1.0}) * 2,
    "a list": f"[{LINE}, {LINE}]".encode(),
    "joined files with marks": LINE.encode("utf-8-sig") * 2,
    "utf-16": f"{LINE}\r\n{LINE}".encode("utf-16"),
    "utf-16 with no mark": f"{LINE}\n{LINE}".encode("utf-16-be"),
    "a note in a code page": ('{"note": "Zażółć", ' + LINE[1:]).encode("cp1250") * 2,
}


@pytest.mark.parametrize("how", SAVED)
def test_records_read_alike_however_they_were_saved(how):
    assert read(SAVED[how]) == read(LINE.encode()) * 2


REFUSED = {
    "holds no record": b" \n",
    "not text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    r"line 2: not valid JSON \(line 2, column 1": f"{LINE}\nhello".encode(),
    "stops short": LINE[:-1].encode(),
    "nested too deeply": b"[" * 200_000,
    "too many digits": b"9" * 5000,
    "'players' is given twice": ('{"players": 4, ' + LINE[1:]).encode(),
    "a record is a JSON object, not 7": b"7",
    "line 1, record 2: a record is": f"[{LINE}, null]".encode(),
    'no "format"': without("format"),
    'no "game"': without("game"),
    'no "players"': without("players"),
    'no "moves"': without("moves"),
    "format 2": changed(format=2),
    "format True": changed(format=True),
    "rules 2": changed(rules=2),
    r"no game \['chess'\]": changed(game=["chess"]),
    "players must be .* not None": changed(players=None),
    '"options" must be': changed(options=[]),
    "no option 'players'": changed(options={"players": 3}),
    "cowbell must be .* not nan": changed(game="milk-and-cookies", options={"cowbell": float("nan")}),
    '"moves" must be a list': changed(moves="* card 7"),
    "move 1: 5 is not a move": changed(moves=[5]),
    "line 3: move 2: .*0 tap 1 1 1": f"{LINE}\r\n\r\n".encode() + changed(moves=["* card 7", "0 tap 1 1 1"]),
    "move 4: .*the game is over": changed(moves=[*FINISHED["moves"], "2 hand 7"]),
    r"wrong result: .*'winners': \[2\]": changed(result={"scores": [0, 1, 0], "winners": [2]}),
    "wrong result: .*True": changed(result={"scores": [0, True, 0], "winners": [1]}),
    "wrong result: .*unfinished": changed(result=None),
    "wrong result: .*do not finish": changed(moves=[]),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(BadRecord, match=cause):
        read(REFUSED[cause])
