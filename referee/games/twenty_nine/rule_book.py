"""The words of each rule of Twenty-Nine that a finding cites, to be read out at the table."""

from referee.messages import Message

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
