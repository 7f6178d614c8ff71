"""Circle time: a seat is a team, and the table calls one of its children up for each go."""

from collections.abc import Sequence

from hayloft.protocol.messages import Member, TeamView
from hayloft.protocol.refusal import Refusal
from hayloft.tables.match import Match
from hayloft.tables.setup import ERASED, Setup, Team

CALLED = "called"
"""The kind of observation whose detail is the place of the member who is up, or empty for nobody."""


def form(setup: Setup, teams: Sequence[list[Member]]) -> None:
    """Gives the seats to these teams. Such a seat is no child's, so it has no report of its own."""
    for seat, members in zip(setup.seats, teams, strict=False):
        seat.child, seat.team = ERASED, Team(members)


def call_up(team: Team, match: Match, seat: int) -> bool:
    """For a seat that is asked: calls the next child if a new go has begun, and says whether it did."""
    go = _go(match, seat)
    if team.go == go:
        return False
    team.go, team.up = go, _next(team)
    if team.up is not None:
        team.members[team.up].called = 1 + max(member.called for member in team.members)
    return True


def attend(team: Team | None, place: int | None, here: bool, asked: bool) -> None:
    """Marks a child as here or not. If the team is `asked`, an absent child's go passes to the next."""
    if team is None or place is None or place >= len(team.members) or team.members[place].child == ERASED:
        raise Refusal("bad_request", "there is no such child in this seat's team")
    team.members[place].here = here
    if asked and team.up == place and not here:
        team.members[place].called, team.go = 0, None
    elif team.up is None:
        team.go = None


def leave(team: Team, place: int) -> None:
    """Keeps an erased child's place, and nothing about them."""
    team.members[place] = Member(ERASED, "", "pig", "", here=False)
    if team.up == place:
        team.up = team.go = None


def shown(setup: Setup, asked: Sequence[int]) -> list[TeamView]:
    return [
        TeamView(
            seat.team.members,
            seat.team.up if number in asked and seat.team.go is not None else _next(seat.team),
        )
        for number, seat in enumerate(setup.seats)
        if seat.team
    ]


def _next(team: Team) -> int | None:
    """Whoever has waited longest."""
    here = [place for place, member in enumerate(team.members) if member.here]
    return min(here, key=lambda place: team.members[place].called, default=None)


def _go(match: Match, seat: int) -> int:
    """A race is one go. Otherwise a go lasts until another seat has moved."""
    if match.race:
        return match.prompt
    moves = match.moves
    return next((n + 1 for n in reversed(range(len(moves))) if moves[n].seat not in (None, seat)), 0)
