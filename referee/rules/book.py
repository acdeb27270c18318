"""The words of each rule that a finding cites, to be read out at the table."""

from referee.messages import Message

RULE_BOOK = {
    "C2": Message("A player who has a card of the suit led must play that suit."),
    "C3": Message("Whoever takes a trick leads to the next."),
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
    "H5": Message("The player on the trump maker's right leads to the first trick."),
    "H9": Message(
        "A jodhi is the king and queen of one suit, with or without its jack, unplayed and in "
        "one hand. It is called straight after that side's first or third trick."
    ),
    "H10": Message(
        "Whoever calls Thunee leads, and must take every trick. It may not be called with six "
        "cards of one suit."
    ),
    "hidden-lead": Message(
        "By a house rule, the bidder may not be first to lead the hidden suit while holding "
        "another."
    ),
    "must-ask": Message(
        "By a house rule, the first player who cannot follow suit has to ask for trumps."
    ),
    "undercut": Message(
        "By a house rule, a trumped trick may be given a lower trump only from a hand of nothing "
        "but trumps."
    ),
    "P1": Message(
        "An offence that a person reports, such as a signal or a bad cut, loses the deal in "
        "Twenty-Nine and costs four balls in Thunee."
    ),
    "P2": Message(
        "Cards are played in turn, anticlockwise from the lead. A player who was skipped has "
        "done nothing wrong."
    ),
}
