"""The words of each rule that a finding cites, to be read out at the table."""

from referee.words import Words

RULE_BOOK = {
    "C2": Words("A player who has a card of the suit led must play that suit."),
    "C3": Words("Whoever takes a trick leads to the next."),
    "T4": Words(
        "Trumps may be asked for only by the player on turn, after a lead, with no card of the "
        "suit led, and while they are still hidden."
    ),
    "T5": Words("The player who asked for trumps must trump that trick if able."),
    "T10": Words("With two players, the one who did not deal leads to the first trick."),
    "T14": Words(
        "The first lead is from the dealer's left, unless the house rules give it to another."
    ),
    "T17": Words(
        "A pair is the king and queen of trumps, both still in one hand. It may be shown once, "
        "after trumps are revealed."
    ),
    "H5": Words("The player on the trump maker's right leads to the first trick."),
    "H9": Words(
        "A jodhi is the king and queen of one suit, with or without its jack, unplayed and in "
        "one hand. It is called straight after that side's first or third trick."
    ),
    "H10": Words(
        "Whoever calls Thunee leads, and must take every trick. It may not be called with six "
        "cards of one suit."
    ),
    "hidden-lead": Words(
        "By a house rule, the bidder may not be first to lead the hidden suit while holding "
        "another."
    ),
    "must-ask": Words(
        "By a house rule, the first player who cannot follow suit has to ask for trumps."
    ),
    "undercut": Words(
        "By a house rule, a trumped trick may be given a lower trump only from a hand of nothing "
        "but trumps."
    ),
    "P1": Words(
        "An offence that a person reports, such as a signal or a bad cut, loses the deal in "
        "Twenty-Nine and costs four balls in Thunee."
    ),
    "P2": Words(
        "Cards are played in turn, anticlockwise from the lead. A player who was skipped has "
        "done nothing wrong."
    ),
}
