"""Every game at its smallest and largest tables, and with each of its switches on."""

from hayloft.games import NAMES, game_type

TABLES = [
    ("milk-and-cookies", 2, {}),
    ("milk-and-cookies", 4, {}),
    ("milk-and-cookies", 3, {"cookies": 4, "glasses": 3, "dry_dunks": False}),
    ("zoff-im-huehnerhof", 2, {}),
    ("zoff-im-huehnerhof", 4, {}),
    ("moos-code", 3, {}),
    ("moos-code", 6, {}),
    ("moos-code", 1, {"host_taps": True}),
    ("moos-code", 6, {"host_taps": True}),
    *(
        (name, 3, {option: True for option, default in game_type(name).defaults.items() if default is False})
        for name in NAMES
    ),
]
