"""The words of the rules that a finding in any game may cite, to be read out at the table."""

from referee.messages import Message, joined
from referee.rules.game import Game

COMMON_RULES = {
    "C2": Message("A player who has a card of the suit led must play that suit."),
    "C3": Message("Whoever takes a trick leads to the next."),
    "P1": Message(
        "An offence that a person reports, such as a signal or a bad cut, loses the deal in "
        "Twenty-Nine and costs four balls in Thunee."
    ),
    "P2": Message(
        "Cards are played in turn, anticlockwise from the lead. A player who was skipped has "
        "done nothing wrong."
    ),
}


def cards_in_words(game: Game) -> list[str]:
    worth = (f"{rank} = {points}" for rank, points in game.rank_points.items() if points)
    return [
        Message("From the strongest, each suit runs {ranks}.", ranks=" ".join(game.ranks)),
        Message(
            "The cards are worth {worth}, which makes {total} points in the pack.",
            worth=joined(", ", worth),
            total=game.pack_points,
        ),
        COMMON_RULES["C2"],
        Message("The highest trump takes the trick, or else the highest card of the suit led."),
        COMMON_RULES["C3"],
    ]
