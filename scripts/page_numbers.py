"""The numbers that a game's board shares with its rules, as TypeScript. wire_types.py writes the files."""

import json
from collections.abc import Hashable, Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any

from hayloft import games
from hayloft.engine.errors import BadOption
from hayloft.engine.game import Ask, Chance, Game

TABLE_SIZES = range(1, 13)
SAMPLED_GAMES = 2


def constants(values: Mapping[str, object], suffix: str = "") -> str:
    return "".join(
        f"\nexport const {name} = {json.dumps(value)}{suffix};\n" for name, value in values.items()
    )


def numbers(name: str) -> str:
    """The game's defaults, its player counts, and each constant of its `timing` module, if it has one."""
    values: dict[str, object] = {"DEFAULTS": dict(games.game_type(name).defaults)}
    timing = f"hayloft.games.{games.module_name(name)}.timing"
    if find_spec(timing):
        values |= {key: value for key, value in vars(import_module(timing)).items() if _is_constant(key)}
    usual = player_counts(name, {})
    counts = {"PLAYERS": usual}
    for option, value in _switches(name):
        if (other := player_counts(name, {option: value})) != usual:
            counts[f"PLAYERS_{'WITH' if value else 'WITHOUT'}_{option.upper()}"] = other
    ranges = (f"\nexport const {key}: [number, number] = {list(span)};\n" for key, span in counts.items())
    return constants(values) + "".join(ranges)


def _is_constant(name: str) -> bool:
    return name.isupper() and not name.startswith("_")


def _switches(name: str) -> list[tuple[str, bool]]:
    """Each option that is on or off, with the value that is not its default."""
    return [(key, not value) for key, value in games.game_type(name).defaults.items() if type(value) is bool]


def player_counts(name: str, options: Mapping[str, Any]) -> tuple[int, int]:
    """The fewest and the most players that the rules accept."""
    accepted = []
    for players in TABLE_SIZES:
        try:
            accepted.append(games.new(name, players, **options).players)
        except BadOption:
            continue
    return accepted[0], accepted[-1]


def acting_samples(name: str) -> str:
    """One event of each shape, with the time that the rules allow for it. A test acts them on the board."""
    samples: dict[Hashable, object] = {}
    dice = Random(0)
    for options in [{}, *({option: value} for option, value in _switches(name))]:
        game = games.new(name, **options)
        for _ in range(SAMPLED_GAMES):
            for event in _events(game, dice):
                samples.setdefault(_shape(event), {"ms": game.acting_ms(event), "event": event})
    lines = "".join(f"  {json.dumps(sample)},\n" for sample in samples.values())
    return f"\nexport const SAMPLES = [\n{lines}];\n"


def _events(game: Game[Any], dice: Random) -> Iterator[Mapping[str, Any]]:
    """What an onlooker would be told of every move that is open during one game of random moves."""
    state = game.start()
    while isinstance(turn := game.turn(state), Ask | Chance):
        moves = turn.moves if isinstance(turn, Chance) else game.legal(state, turn.seats[0])
        for move in moves:
            yield game.event(state, move, game.apply(state, move))
        state = game.apply(state, dice.choices(moves)[0])


def _shape(value: object) -> Hashable:
    """A JSON value without its numbers, its coordinates, and the repeats in its lists."""
    if isinstance(value, dict):
        return tuple((key, _shape(each)) for key, each in value.items())
    if isinstance(value, list):
        return frozenset(map(_shape, value))
    return value if value is None or str(value).isalpha() else "number"
