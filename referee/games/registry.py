"""The games that the referee knows."""

from referee.errors import RefereeError
from referee.games.thunee.variant import Thunee
from referee.games.twenty_nine.variant import TwentyNine
from referee.messages import Message
from referee.rules.game import ONE_AGAINST_ONE, PARTNERSHIPS
from referee.rules.variant import AnyVariant, CallCard

GAMES: dict[str, AnyVariant] = {}  # by name, in the order that the pages offer them


def register(game: AnyVariant) -> None:
    if game.name in GAMES:
        raise ValueError(f"there is already a game named {game.name}")
    for other in GAMES.values():
        if other.family != game.family and other.call_cards.keys() & game.call_cards.keys():
            raise ValueError(f"{game.name} and {other.name} have call cards of the same number")
    GAMES[game.name] = game


def game_named(name: str) -> AnyVariant:
    if name.lower() not in GAMES:
        raise RefereeError(
            Message(
                "unknown game {name!r}; the games are {choices}",
                name=name,
                choices=", ".join(GAMES),
            )
        )
    return GAMES[name.lower()]


def families() -> list[AnyVariant]:
    """The first game of each family. The others have the same house rules and call cards."""
    first: dict[str, AnyVariant] = {}
    for game in GAMES.values():
        first.setdefault(game.family, game)
    return list(first.values())


def all_call_cards() -> dict[int, CallCard]:
    """Those of every game, by the number of the marker."""
    return {marker: card for game in GAMES.values() for marker, card in game.call_cards.items()}


register(TwentyNine("twenty-nine", PARTNERSHIPS))
register(TwentyNine("twenty-nine-2", ONE_AGAINST_ONE))
register(Thunee("thunee", PARTNERSHIPS))
register(Thunee("thunee-2", ONE_AGAINST_ONE))
