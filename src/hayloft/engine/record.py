"""Records: a game written down as JSON, and read back. docs/researchers/records.md gives the format."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from hayloft.engine.errors import BadRecord, HayloftError, quoted
from hayloft.engine.game import Game, Over
from hayloft.engine.moves import Move

FORMAT = 1

GameTypes = Callable[[str], type[Game[Any]]]
"""Finds a game by its name, or raises BadOption, as `hayloft.games.game_type` does."""

# Files that were joined keep a byte-order mark each.
_GAP = re.compile(r"[\s\ufeff]*")


class Played(NamedTuple):
    """A game from its start, and the position that its moves lead to."""

    game: Game[Any]
    moves: list[Move]
    state: Any


def result(game: Game[Any], state: Any) -> dict[str, list[int]] | None:
    """A record's `result`: None until the game is over."""
    turn = game.turn(state)
    return {"scores": list(turn.scores), "winners": list(turn.winners)} if isinstance(turn, Over) else None


def make_record(game: Game[Any], moves: Iterable[Move | str], state: Any) -> dict[str, Any]:
    """The record of `moves`, which led from the start to `state`."""
    options = deepcopy(game.options)
    for key in game.later_options:
        if options[key] == game.defaults[key]:
            del options[key]
    return {
        "format": FORMAT,
        "game": game.name,
        "rules": game.rules,
        "players": game.players,
        "options": options,
        "moves": [str(move) for move in moves],
        "result": result(game, state),
    }


def replay(record: object, game_types: GameTypes) -> Played:
    """Plays a record's moves by the rules, and checks its result. Raises BadRecord."""
    if not isinstance(record, Mapping):
        raise BadRecord(f"a record is a JSON object, not {quoted(record)}")
    game = _game_of(record, game_types)
    texts = _field(record, "moves")
    if not isinstance(texts, list):
        raise BadRecord(f'"moves" must be a list, not {quoted(texts)}')
    moves, state = [], game.start()
    for number, text in enumerate(texts, 1):
        try:
            moves.append(game.parse(text))
            state = game.apply(state, moves[-1])
        except HayloftError as error:
            raise BadRecord(f"move {number}: {error}") from error
    if "result" in record:
        _check_result(record["result"], result(game, state))
    return Played(game, moves, state)


def replay_file(data: bytes, game_types: GameTypes) -> Iterator[Played]:
    """Replays each record in a file's bytes. Raises BadRecord at the first fault, naming its line."""
    found = False
    for line, value in _values(data):
        listed = isinstance(value, list)
        for number, record in enumerate(value if listed else [value], 1):
            try:
                played = replay(record, game_types)
            except BadRecord as error:
                place = f"line {line}, record {number}" if listed else f"line {line}"
                raise BadRecord(f"{place}: {error}") from error
            found = True
            yield played
    if not found:
        raise BadRecord("the file holds no record")


def _field(record: Mapping[str, Any], key: str) -> Any:
    if key not in record:
        raise BadRecord(f'the record has no "{key}"')
    return record[key]


def _same(stated: object, true: object) -> bool:
    """Equality as JSON sees it, where true is not 1."""
    if isinstance(stated, list) and isinstance(true, list):
        return len(stated) == len(true) and all(map(_same, stated, true))
    return stated == true and not isinstance(stated, bool)


def _game_of(record: Mapping[str, Any], game_types: GameTypes) -> Game[Any]:
    version = _field(record, "format")
    if not _same(version, FORMAT):
        raise BadRecord(
            f"the record has format {quoted(version)}; this Hayloft reads only the number {FORMAT}"
        )
    options = record.get("options", {})
    if not isinstance(options, Mapping):
        raise BadRecord(f'"options" must be a JSON object, not {quoted(options)}')
    try:
        kind = game_types(_field(record, "game"))
        rules = record.get("rules", 1)
        if not _same(rules, kind.rules):
            raise BadRecord(f"the record follows rules {quoted(rules)}; this Hayloft has rules {kind.rules}")
        return kind(_field(record, "players"), options)
    except HayloftError as error:
        raise BadRecord(str(error)) from error


def _check_result(stated: object, true: dict[str, list[int]] | None) -> None:
    if true is None:
        if stated is not None:
            raise BadRecord("wrong result: the record gives one, but its moves do not finish the game")
    elif not isinstance(stated, Mapping) or not all(_same(stated.get(key), true[key]) for key in true):
        says = "that the game is unfinished" if stated is None else quoted(stated, 100)
        raise BadRecord(f"wrong result: the moves lead to {json.dumps(true)}, but the record says {says}")


def _values(data: bytes) -> Iterator[tuple[int, Any]]:
    """Each JSON value in a file, however it is laid out, with the line that it starts on."""
    # All that a reader uses is ASCII, so a note in an old code page does no harm.
    text = data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text:
        raise BadRecord("the file is not text; a record is JSON")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=_number)
    line, start, end = 1, 0, 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            cause = "it stops short" if error.pos >= len(text) else error.msg.removesuffix(" at")
            raise BadRecord(f"line {line}: not valid JSON ({place}: {cause})") from error
        except BadRecord as error:
            raise BadRecord(f"line {line}: {error}") from error
        except RecursionError as error:
            raise BadRecord(f"line {line}: the JSON is nested too deeply to be a record") from error
        except ValueError as error:
            raise BadRecord(f"line {line}: a number has too many digits") from error
        yield line, value


def _number(text: str) -> float:
    """JSON has one kind of number, so a tool that rewrites a record may turn 2 into 2.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise BadRecord(f"the key {quoted(key)} is given twice, with different values")
    return found
