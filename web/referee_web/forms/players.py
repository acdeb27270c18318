"""The names that a form gives for a match's seats."""

from collections.abc import Mapping

from referee.errors import RefereeError, about
from referee.messages import Message
from referee.rules.game import Game
from referee.rules.setup import Setup, player_name


def name_in(form: Mapping[str, str], field: str) -> str:
    with about(field):
        return player_name(form.get(field, ""))


def players_in(form: Mapping[str, str], game: Game) -> dict[str, str]:
    """By seat. A seat may be left without a name."""
    players: dict[str, str] = {}
    for seat in game.seats:
        name = name_in(form, seat)
        if name.casefold() in map(str.casefold, players.values()):
            with about(seat):
                raise RefereeError(
                    Message(
                        "{name} is in two seats. Add a surname if they are two people", name=name
                    )
                )
        if name:
            players[seat] = name
    return players


def check_sides_are_kept(setup: Setup, players: Mapping[str, str]) -> None:
    """The score belongs to a side's seats, so it cannot follow a player to the other side."""
    game = setup.game
    old_seats = {name.casefold(): seat for seat, name in setup.players.items()}
    for seat, name in players.items():
        if game.side_of(old_seats.get(name.casefold(), seat)) != game.side_of(seat):
            with about(seat):
                raise RefereeError(
                    Message(
                        "{name} cannot join the other side in mid-match. If the names were wrong "
                        "from the start, choose the whole match",
                        name=name,
                    )
                )
