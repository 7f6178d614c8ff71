"""What a tournament's records add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from hayloft.tournament.ratings import ratings
from hayloft.tournament.referee import Terms


class Standings:
    def __init__(self, terms: Terms, bots: Sequence[str], games_each: int) -> None:
        self._terms, self._bots, self._games_each = terms, bots, games_each
        self._wins = {bot: {other: 0.0 for other in bots if other != bot} for bot in bots}
        self._games: Counter[str] = Counter()
        self._ties: Counter[str] = Counter()
        self._cut_off = 0
        self._forfeited: list[dict[str, Any]] = []

    def add(self, record: dict[str, Any]) -> None:
        """A tie, or a game that was cut off, is half a win for each."""
        bots = record["bots"]
        self._games.update(bots)
        if "forfeit" in record:
            self._forfeited.append(record)
            winners = [1 - record["forfeit"]["seat"]]
        else:
            self._cut_off += record["result"] is None
            winners = (record["result"] and record["result"]["winners"]) or [0, 1]
        if len(winners) > 1:
            self._ties.update(bots)
        for seat in winners:
            self._wins[bots[seat]][bots[1 - seat]] += 1 / len(winners)

    def summary(self) -> dict[str, Any]:
        terms, bots = self._terms, self._bots
        fitted = ratings([[self._wins[bot].get(other, 0) for other in bots] for bot in bots])
        forfeits = Counter(record["bots"][record["forfeit"]["seat"]] for record in self._forfeited)
        rows: list[dict[str, Any]] = [
            {
                "bot": bot,
                "rating": round(rating, 1),
                "interval": [round(rating - reach, 1), round(rating + reach, 1)],
                "wins": sum(self._wins[bot].values()),
                "forfeits": forfeits[bot],
                "ties": self._ties[bot],
                "games": self._games[bot],
            }
            for bot, (rating, reach) in zip(bots, fitted, strict=True)
        ]
        return {
            "standings": sorted(rows, key=lambda row: (-row["rating"], row["forfeits"])),
            "cross": self._wins,
            "games": self._games.total() // 2,
            "cut_off": self._cut_off,
            "game": terms.game.name,
            "options": terms.game.options,
            "bots": list(bots),
            "games_each": self._games_each,
            "seed": terms.seed,
            "move_time": terms.move_time,
            "start_time": terms.start_time,
            "max_moves": terms.max_moves,
            "forfeited": self._forfeited,
        }
