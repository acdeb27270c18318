"""The rules of Thunee in words: those that a finding cites, and those of a Rules page."""

from collections.abc import Sequence

from referee.games.thunee.scoring import count_needed
from referee.messages import Message
from referee.rules.rule_book import cards_in_words
from referee.rules.setup import Setup

RULES = {
    "H5": Message("The player on the trump maker's right leads to the first trick."),
    "H9": Message(
        "A jodhi is the king and queen of one suit, with or without its jack, unplayed and in "
        "one hand. It is called straight after that side's first or third trick."
    ),
    "H10": Message(
        "Whoever calls Thunee leads, and must take every trick. It may not be called with six "
        "cards of one suit."
    ),
    "undercut": Message(
        "By a house rule, a trumped trick may be given a lower trump only from a hand of nothing "
        "but trumps."
    ),
}


def how_to_play(setup: Setup) -> dict[str, Sequence[str]]:
    cards = cards_in_words(setup.game)
    if not setup.game.has_partners:
        cards.append(Message("Two players have two hands of six cards, with the same trumps."))
    trumps = [
        Message("The player on the dealer's right makes trumps, unless somebody bids for that."),
        Message("Bids go in tens up to 100, and then 104."),
        RULES["H5"],
    ]
    calls = [
        RULES["H9"],
        Message("A jodhi is worth 20, or 30 with the jack. In trumps it is worth 20 more."),
        RULES["H10"],
        Message("The first card that the caller leads sets trumps."),
        Message("A Thunee opens 4 balls: for the caller if it is made, and if not for the others."),
        Message(
            "A side with every trick so far may call Double on leading to the last. If the caller "
            "takes it, they open 2 balls."
        ),
        Message(
            "A side with a jodhi may call Khanuck in the last trick. They open 3 balls if the "
            "caller takes it, and the others' cards and jodhis come to less than the calling "
            "side's jodhis plus 10."
        ),
    ]
    score = [
        Message("The points of the match are called balls, and a side that wins one “opens” it."),
        Message(
            "The trump maker's opponents count their card points, the bid, and their jodhis, and "
            "take off the other side's jodhis. The last trick adds 10, and losing it takes off 10."
        ),
        Message(
            "With {needed} or more they win the deal. Otherwise the trump maker's side "
            "opens 1 ball.",
            needed=count_needed(setup.game),
        ),
        Message("A house rule says when the counting side opens 2 balls, and not 1."),
        Message("A failed Double or Khanuck gives the other side 4 balls, and so does an offence."),
    ]
    return {
        Message("The cards"): cards,
        Message("Trumps"): trumps,
        Message("Calls"): calls,
        Message("The score"): score,
    }
