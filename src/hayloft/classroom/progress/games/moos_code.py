"""Reads the children's rounds out of a stored game of Moo's Code."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from hayloft.classroom.progress.rounds import Counts, Note, Round
from hayloft.tables.setup import Setup, Team
from hayloft.tables.teams import CALLED


def rounds_of(
    setup: Setup, moves: Sequence[tuple[str, float]], notes: Sequence[Note], since: int
) -> Iterator[Round]:
    """`moves` come with their dates. Both they and the `notes` are in the order that they happened."""
    reader = _Reader(setup, moves, notes)
    for number, (move, _) in enumerate(moves[since:], since):
        if move.startswith("* card ") and (asked := reader.tiles.get(move.split()[2])):
            yield from (each._replace(number=number) for each in reader.round(number + 1, asked))


class _Reader:
    def __init__(self, setup: Setup, moves: Sequence[tuple[str, float]], notes: Sequence[Note]) -> None:
        self.tiles = {str(n): tuple(sorted(counts)) for n, counts in enumerate(setup.options["tiles"])}
        self._setup, self._moves = setup, moves
        self._children = {number: seat.child for number, seat in enumerate(setup.seats) if seat.child}
        holders = [seat.holder for seat in setup.seats]
        self._alone = [holders.count(holder) == 1 for holder in holders]
        self._notes: dict[tuple[int, int], list[Note]] = defaultdict(list)
        self._swaps: dict[int, list[Note]] = defaultdict(list)
        self._shown: set[tuple[int, int]] = set()
        for note in notes:
            if note.kind in ("stand_in", "hand_back"):
                self._swaps[note.seat].append(note)
            elif note.kind == "call_shown":
                self._shown.add((note.prompt, note.seat))
            else:
                self._notes[note.prompt, note.seat].append(note)

    def round(self, call: int, asked: Counts) -> Iterator[Round]:
        """`call` is the number of the move that taps the card out, which may be yet to come."""
        called = call < len(self._moves)
        move, at = self._moves[call if called else call - 1]
        caller = move.split()[0]
        searchers = [seat for seat in range(len(self._setup.seats)) if called and str(seat) != caller]
        for seat, child in self._children.items():
            # A call that stayed on the screen shows nothing of the child's ear, whatever the table's level.
            level = "see" if (call + 1, seat) in self._shown else self._setup.settings.level
            if seat in searchers:
                blank = Round(child, "searcher", at, asked, None, level=level)
                found = self._search(seat, searchers, call + 1, blank)
                team = self._setup.seats[seat].team
                yield from self._for_the_called(team, seat, call + 1, found) if team else found
            elif mistap := self._first_mistap(seat, call):
                yield Round(child, "tapper", at, asked, mistap, level=level)
            elif called and not self._stood_in(seat, call):
                yield Round(child, "tapper", at, asked, asked, level=level)

    def _for_the_called(self, team: Team, seat: int, prompt: int, found: Iterator[Round]) -> Iterator[Round]:
        """A team's answer is that of the child who was up. Their time includes a walk, so it is dropped."""
        calls = [note.detail for note in self._notes.get((prompt, seat), ()) if note.kind == CALLED]
        if calls and calls[-1]:
            child = team.members[int(calls[-1])].child
            yield from (each._replace(child=child, ms=None) for each in found)

    def _first_mistap(self, seat: int, prompt: int) -> Counts | None:
        """A try that broke off before the third word is a slip of the finger, and is passed over."""
        for note in self._notes.get((prompt, seat), ()):
            if note.kind == "mistap":
                counts = sorted(map(int, (note.detail or "").split()))
                if len(counts) == 3 and counts[0] > 0:
                    return tuple(counts)
        return None

    def _search(self, seat: int, searchers: list[int], prompt: int, blank: Round) -> Iterator[Round]:
        notes = self._notes.get((prompt, seat), ())
        away = self._stood_in(seat, prompt - 1) or self._stood_in(seat, prompt)
        if not notes and (away or prompt >= len(self._moves)):
            return
        repeats, given, ms = 0, None, None
        for note in notes:
            if note.kind == "again":
                repeats += 1
            elif given is None and (words := (note.detail or "").split())[1:2] == ["hand"]:
                given = () if words[2] == "mouse" else self.tiles.get(words[2])
                if given is not None and note.ms is not None:
                    ms = self._own_time(seat, searchers, prompt, note.ms)
        known = repeats or self._alone[seat]
        yield blank._replace(given=given, ms=ms, repeats=repeats if known else None)

    def _own_time(self, seat: int, searchers: list[int], prompt: int, ms: float) -> float | None:
        """The stored time runs from the race's opening, so it includes any wait for other children."""
        if self._setup.settings.calm:
            first = prompt < len(self._moves) and self._moves[prompt][0].startswith(f"{seat} ")
            return ms if first else None
        seats = self._setup.seats
        ms -= max(seats[other].help.head_start for other in searchers) - seats[seat].help.head_start
        return ms if ms >= 0 else None

    def _stood_in(self, seat: int, prompt: int) -> bool:
        swaps = self._swaps.get(seat)
        if not swaps:
            return self._setup.seats[seat].stood_in
        before = [swap.kind for swap in swaps if swap.prompt <= prompt]
        # A rematch can begin with a bot in the seat, and no note says so.
        return before[-1] == "stand_in" if before else swaps[0].kind == "hand_back"
