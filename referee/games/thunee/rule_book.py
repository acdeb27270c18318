"""The words of each rule of Thunee that a finding cites, to be read out at the table."""

from referee.messages import Message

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
