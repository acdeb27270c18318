"""The rules of Twenty-Nine in words: those that a finding cites, and those of a Rules page."""

from collections.abc import Sequence

from referee.games.twenty_nine import options
from referee.games.twenty_nine.auction import bids_of
from referee.messages import Message
from referee.rules.rule_book import cards_in_words
from referee.rules.setup import Setup

RULES = {
    "T4": Message(
        "Trumps may be asked for only by the player on turn, after a lead, with no card of the "
        "suit led, and while they are still hidden."
    ),
    "T5": Message("The player who asked for trumps must trump that trick if able."),
    "T10": Message("With two players, the one who did not deal leads to the first trick."),
    "T14": Message(
        "The first lead is from the dealer's left, unless the house rules give it to another."
    ),
    "T17": Message(
        "A pair is the king and queen of trumps, both still in one hand. It may be shown once, "
        "after trumps are revealed."
    ),
    "hidden-lead": Message(
        "By a house rule, the bidder may not be first to lead the hidden suit while holding "
        "another."
    ),
    "must-ask": Message(
        "By a house rule, the first player who cannot follow suit has to ask for trumps."
    ),
}


def how_to_play(setup: Setup) -> dict[str, Sequence[str]]:
    bids = bids_of(setup)
    bidding = [
        Message(
            "Players bid on their first four cards, from {lowest} to {top}. A pass is final.",
            lowest=bids[0],
            top=bids[-1],
        ),
        Message("The highest bidder chooses trumps, and keeps them hidden."),
        Message("Before the first lead, a defender may double what the deal is worth."),
    ]
    trumps = [Message("Until somebody asks for them, no suit is trumps."), RULES["T4"]]
    if setup.on(options.ASKER_MUST_TRUMP):
        trumps.append(RULES["T5"])
    score = [
        Message("The bidders gain 1 if their card points reach the target, and lose 1 if not."),
        Message("The target is the bid. The bidders' pair takes 4 off it, and the others' adds 4."),
        Message("A side that fails to follow suit, or asks for trumps wrongly, loses the deal."),
    ]
    return {
        Message("The cards"): cards_in_words(setup.game),
        Message("Bidding"): bidding,
        Message("Trumps"): [*trumps, RULES["T17"]],
        Message("The score"): score,
    }
